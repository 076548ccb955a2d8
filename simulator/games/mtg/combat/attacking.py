"""Which creatures may attack, which must, and what declaring them does."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.state import NOBODY, PLAYER, Combat, Fault, Fighter


@kernel
def attack_fault(it: Fighter) -> Fault:
    """Why a creature cannot attack, whatever the others do."""
    if it.tapped:
        return Fault.TAPPED
    if it.sick and it.keywords & kw.HASTE == 0:
        return Fault.SUMMONING_SICK
    if it.keywords & (kw.DEFENDER | kw.IGNORES_DEFENDER) == kw.DEFENDER:
        return Fault.DEFENDER
    if it.keywords & kw.CANT_ATTACK:
        return Fault.CANT_ATTACK
    return Fault.NONE


@kernel
def can_attack(it: Fighter) -> bool:
    return it.active and it.present and attack_fault(it) == Fault.NONE


@kernel
def lone_attacker(combat: Combat) -> int:
    """The creature that is chosen to attack alone and cannot, or NOBODY."""
    found = NOBODY
    for index in range(combat.count):
        it = combat.fighters[index]
        if it.target != NOBODY:
            if found != NOBODY or it.keywords & kw.CANT_ATTACK_ALONE == 0:
                return NOBODY
            found = index
    return found


@kernel
def is_forced(combat: Combat, fighter: int) -> bool:
    """Whether every legal attack includes this creature by its own requirement."""
    it = combat.fighters[fighter]
    if it.keywords & kw.MUST_ATTACK == 0 or not can_attack(it):
        return False
    return it.keywords & kw.CANT_ATTACK_ALONE == 0 or _companion(combat, fighter) != NOBODY


@kernel
def _companion(combat: Combat, fighter: int) -> int:
    """The toughest other creature that could attack."""
    best = NOBODY
    for index in range(combat.count):
        it = combat.fighters[index]
        if index == fighter or not can_attack(it):
            continue
        if best == NOBODY or it.toughness > combat.fighters[best].toughness:
            best = index
    return best


@kernel
def mend_attack(combat: Combat) -> None:
    """Make a choice among able creatures legal, changing as little as possible."""
    for index in range(combat.count):
        if combat.fighters[index].target == NOBODY and is_forced(combat, index):
            combat.fighters[index].target = PLAYER
    lone = lone_attacker(combat)
    if lone == NOBODY:
        return
    if is_forced(combat, lone):
        combat.fighters[_companion(combat, lone)].target = PLAYER
    else:
        combat.fighters[lone].target = NOBODY


@kernel
def declare_attackers(combat: Combat) -> None:
    """Those with a target become attacking creatures."""
    for index in range(combat.count):
        it = combat.fighters[index]
        if it.target != NOBODY:
            it.tapped = it.keywords & kw.VIGILANCE == 0
            combat.attackers += 1
