"""Choosing blocks: those required, those that pay, and those that save the game."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.blocking import (
    add_block,
    fewest_blockers,
    keep_blocks,
    may_add,
    numbers_hold,
)
from simulator.games.mtg.combat.requirements import block_as_required
from simulator.games.mtg.combat.state import NOBODY, PLAYER, Combat
from simulator.games.mtg.policy.combat.forecast import (
    exchange,
    harm,
    is_lethal,
    margin,
    pain,
    punch,
)

_SURVIVAL = 1_000  # what a point of damage weighs when the attack would be lethal


@kernel
def choose_blocks(combat: Combat) -> None:
    if combat.defenders == 0:
        return
    block_as_required(combat)
    required = combat.blocks
    # First as if the game were not at stake. If it then is, again, with damage above all else
    # for as long as the attack is lethal.
    for attempt in range(2):
        keep_blocks(combat, required)
        attacker = _next_threat(combat, NOBODY)
        while attacker != NOBODY:
            _block(combat, attacker, attempt == 1 and is_lethal(combat))
            attacker = _next_threat(combat, attacker)
        if not numbers_hold(combat):
            keep_blocks(combat, required)
        if not is_lethal(combat):
            return


@kernel
def _next_threat(combat: Combat, after: int) -> int:
    """The attackers, from the one that hits hardest down."""
    limit = _threat(combat, after) if after != NOBODY else 1 << 60
    found, greatest = NOBODY, -1
    for index in range(combat.count):
        if combat.fighters[index].target != NOBODY and greatest < _threat(combat, index) < limit:
            found, greatest = index, _threat(combat, index)
    return found


@kernel
def _threat(combat: Combat, attacker: int) -> int:
    it = combat.fighters[attacker]
    return punch(it) * (2 if it.keywords & kw.INFECT else 1) * combat.count + attacker


@kernel
def _cost(combat: Combat, attacker: int, desperate: bool) -> int:
    """What this attacker, as it is blocked now, takes from the defending player."""
    it, player = combat.fighters[attacker], combat.targets[PLAYER]
    worth, through = exchange(combat, attacker)
    if it.target != PLAYER:
        return worth + (0 if desperate else 2 * min(through, combat.targets[it.target].life))
    if desperate:
        return worth + _SURVIVAL * through
    if it.keywords & kw.INFECT:
        return worth + pain(2 * through, margin(20, player.poison))
    return worth + pain(through, player.life)


@kernel
def _block(combat: Combat, attacker: int, desperate: bool) -> None:
    """Add the one blocker, or the gang, that costs least, if that is less than adding none."""
    it = combat.fighters[attacker]
    start = combat.blocks
    least, single = _cost(combat, attacker, desperate), NOBODY
    if it.foes + 1 >= fewest_blockers(it):
        for blocker in range(combat.count):
            if may_add(combat, blocker, attacker):
                add_block(combat, blocker, attacker)
                cost = _cost(combat, attacker, desperate)
                keep_blocks(combat, start)
                if cost < least or (cost == least and _is_cheaper(combat, blocker, single)):
                    least, single = cost, blocker
    gang = start
    for _ in range(4):
        recruit = _best_recruit(combat, attacker)
        if recruit == NOBODY:
            break
        add_block(combat, recruit, attacker)
        cost = _cost(combat, attacker, desperate)
        # A gang ties up more creatures, so it has to do clearly better.
        if it.foes >= max(2, it.fewest) and cost + 1 < least:
            least, gang = cost, combat.blocks
    keep_blocks(combat, gang)
    if gang == start and single != NOBODY:
        add_block(combat, single, attacker)


@kernel
def _is_cheaper(combat: Combat, blocker: int, other: int) -> bool:
    return other != NOBODY and combat.fighters[blocker].worth < combat.fighters[other].worth


@kernel
def _best_recruit(combat: Combat, attacker: int) -> int:
    """The free blocker that harms the attacker most for its worth."""
    found, best = NOBODY, -1
    for blocker in range(combat.count):
        if may_add(combat, blocker, attacker):
            it = combat.fighters[blocker]
            score = 16 * (harm(combat, it, combat.fighters[attacker]) + 1) // max(it.worth, 1)
            if score > best:
                found, best = blocker, score
    return found
