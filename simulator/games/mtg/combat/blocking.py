"""Declaring blocks, and the restrictions on them: evasion above all."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.state import MOST_BLOCKS, NOBODY, Combat, Fault, Fighter


@kernel
def protects(keywords: int, traits: int) -> bool:
    return (keywords >> kw.PROTECTION) & kw.TRAITS & traits != 0


@kernel
def block_fault(blocker: Fighter, attacker: Fighter, lands: int) -> Fault:
    """Why one creature cannot block another, whatever the others do."""
    if blocker.tapped and blocker.keywords & kw.BLOCKS_TAPPED == 0:
        return Fault.TAPPED
    if blocker.keywords & kw.CANT_BLOCK:
        return Fault.CANT_BLOCK
    if blocker.keywords & kw.BLOCKS_ONLY_FLYERS and attacker.keywords & kw.FLYING == 0:
        return Fault.BLOCKS_ONLY_FLYERS
    if attacker.keywords & kw.UNBLOCKABLE:
        return Fault.UNBLOCKABLE
    if (attacker.keywords >> kw.LANDWALK) & kw.COLORS & lands:
        return Fault.LANDWALK
    if protects(attacker.keywords, blocker.traits):
        return Fault.PROTECTION
    return _evasion(blocker, attacker)


@kernel
def _evasion(blocker: Fighter, attacker: Fighter) -> Fault:
    has = attacker.keywords
    if has & kw.FLYING and blocker.keywords & (kw.FLYING | kw.REACH) == 0:
        return Fault.FLYING
    if (has ^ blocker.keywords) & kw.SHADOW:
        return Fault.SHADOW
    if has & kw.FEAR and blocker.traits & (kw.BLACK | kw.ARTIFACT) == 0:
        return Fault.FEAR
    if has & kw.INTIMIDATE and blocker.traits & (attacker.traits & kw.COLORS | kw.ARTIFACT) == 0:
        return Fault.INTIMIDATE
    if has & ~blocker.keywords & kw.HORSEMANSHIP:
        return Fault.HORSEMANSHIP
    if has & kw.SKULK and blocker.power > attacker.power:
        return Fault.SKULK
    return Fault.NONE


@kernel
def could_block(combat: Combat, blocker: int, attacker: int) -> bool:
    """Whether it is a defending creature that the other, if it attacks, does not evade."""
    it = combat.fighters[blocker]
    if it.active or not it.present:
        return False
    if combat.has_bars and combat.barred[attacker * combat.count + blocker]:
        return False
    return block_fault(it, combat.fighters[attacker], combat.lands) == Fault.NONE


@kernel
def room(it: Fighter) -> int:
    """How many more creatures it may block, or be blocked by."""
    if it.active:
        return (1 if it.keywords & kw.ONE_BLOCKER else MOST_BLOCKS) - it.foes
    if it.keywords & kw.BLOCKS_ANY_NUMBER:
        return MOST_BLOCKS - it.foes
    return (2 if it.keywords & kw.BLOCKS_TWO else 1) - it.foes


@kernel
def fewest_blockers(attacker: Fighter) -> int:
    return max(attacker.fewest, 2 if attacker.keywords & kw.MENACE else 1)


@kernel
def lacks_blockers(attacker: Fighter) -> bool:
    """Whether it is blocked by some, but too few."""
    return 0 < attacker.foes < fewest_blockers(attacker)


@kernel
def may_add(combat: Combat, blocker: int, attacker: int) -> bool:
    """Whether this block can join those declared. Menace and blocking alone are judged last."""
    foe = combat.fighters[attacker]
    if foe.target == NOBODY or not foe.present or combat.blocks == MOST_BLOCKS:
        return False
    if room(foe) <= 0 or room(combat.fighters[blocker]) <= 0:
        return False
    if not could_block(combat, blocker, attacker):
        return False
    return combat.fighters[blocker].foes == 0 or not is_blocking(combat, blocker, attacker)


@kernel
def is_blocking(combat: Combat, blocker: int, attacker: int) -> bool:
    for block in range(combat.blocks):
        strike = combat.strikes[2 * block]
        if strike.source == attacker and strike.victim == blocker:
            return True
    return False


@kernel
def add_block(combat: Combat, blocker: int, attacker: int) -> None:
    """Each goes last in the other's damage assignment order. Nothing is checked here."""
    for side in range(2):
        strike = combat.strikes[2 * combat.blocks + side]
        strike.source = blocker if side else attacker
        strike.victim = attacker if side else blocker
        strike.rank, strike.amount, strike.dealt = combat.fighters[strike.source].foes, 0, 0
        combat.fighters[strike.source].foes += 1
    combat.fighters[attacker].blocked = True
    combat.blocks += 1


@kernel
def keep_blocks(combat: Combat, blocks: int) -> None:
    """Take back all but the first so many, while blocks are still being chosen."""
    while combat.blocks > blocks:
        combat.blocks -= 1
        strike = combat.strikes[2 * combat.blocks]
        attacker = combat.fighters[strike.source]
        attacker.foes -= 1
        attacker.blocked = attacker.foes > 0
        combat.fighters[strike.victim].foes -= 1


@kernel
def number_fault(combat: Combat, fighter: int) -> Fault:
    """What is wrong with the number of blocks that a creature is part of."""
    it = combat.fighters[fighter]
    if it.active:
        if lacks_blockers(it):
            return Fault.MENACE
        return Fault.ONE_BLOCKER if room(it) < 0 else Fault.NONE
    if it.keywords & kw.CANT_BLOCK_ALONE and 0 < it.foes == combat.blocks:
        return Fault.BLOCKS_ALONE
    return Fault.BLOCKS_TOO_MANY if room(it) < 0 else Fault.NONE


@kernel
def numbers_hold(combat: Combat) -> bool:
    for index in range(combat.count):  # noqa: SIM110 (a kernel has no generators)
        if number_fault(combat, index) != Fault.NONE:
            return False
    return True
