"""Choosing attackers, by trying a few attacks against the blocks that this policy would make."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.attacking import can_attack, mend_attack
from simulator.games.mtg.combat.blocking import block_fault, keep_blocks
from simulator.games.mtg.combat.state import NOBODY, PLAYER, Combat, Fault, Fighter
from simulator.games.mtg.policy.combat.blocks import choose_blocks
from simulator.games.mtg.policy.combat.forecast import (
    exchange,
    is_lethal,
    margin,
    outcome,
    pain,
    punch,
)

_WIN = 1_000_000
_DEFEAT = 200  # being open to a lethal attack in return, which is a risk and not a certainty
_MOST_TRIALS = 12
_CROWD = 40  # with more creatures than this, only the whole attack and a few less are tried


@kernel
def choose_attackers(combat: Combat) -> None:
    """Give each attacker its target. Enlist tapped creatures too: they can attack in return."""
    for index in range(combat.count):
        it = combat.fighters[index]
        it.target = PLAYER if can_attack(it) and it.power > 0 else NOBODY
    if combat.defenders:
        _hold_back(combat)
    if combat.target_count > 1:
        _turn_on_planeswalkers(combat)
    mend_attack(combat)


@kernel
def _hold_back(combat: Combat) -> None:
    """Start with all, call creatures home one by one, and keep the best attack seen.

    While this runs, `through` is the trial from which a creature stays home.
    """
    best, best_trial = -_WIN, 0
    trials = _MOST_TRIALS if combat.count <= _CROWD else 3
    for trial in range(trials + 1):
        choose_blocks(combat)
        value = _value(combat)
        worst = _worst_attacker(combat)
        keep_blocks(combat, 0)
        if value > best:
            best, best_trial = value, trial
        if worst == NOBODY or value >= _WIN:
            break
        for index in range(combat.count):
            it = combat.fighters[index]
            if it.target != NOBODY and (index == worst or trial == trials - 1):
                it.target, it.through = NOBODY, trial + 1
    for index in range(combat.count):
        it = combat.fighters[index]
        if it.through > best_trial:
            it.target = PLAYER
        it.through = 0


@kernel
def _value(combat: Combat) -> int:
    player = combat.targets[PLAYER]
    gain, life, poison = outcome(combat)
    if margin(life, poison) <= 0:
        return _WIN
    gain += pain(player.life - life, player.life)
    gain += pain(2 * (poison - player.poison), margin(20, player.poison))
    own, back = margin(combat.life, combat.poison), _return_blow(combat)
    # They may not want to race, so their blow counts for half.
    return 2 * gain - (_DEFEAT if back >= own else pain(back, own))


@kernel
def _worst_attacker(combat: Combat) -> int:
    """The one that fares worst against the blocks; among equals, the best at guarding."""
    found, least = NOBODY, _WIN
    for index in range(combat.count):
        it = combat.fighters[index]
        if it.target != NOBODY and it.keywords & kw.MUST_ATTACK == 0:
            worth, through = exchange(combat, index)
            guards = it.keywords & (kw.VIGILANCE | kw.CANT_BLOCK) == 0
            score = 4 * worth + 2 * through - (it.toughness if guards else -8)
            if score < least:
                found, least = index, score
    return found


@kernel
def _return_blow(combat: Combat) -> int:
    """The damage that their whole army would get past the creatures left at home.

    While this runs, `hit` marks the guards that are taken.
    """
    blow = 0
    for index in range(combat.count):
        it = combat.fighters[index]
        if it.active or not it.present or it.keywords & (kw.DEFENDER | kw.CANT_ATTACK):
            continue
        guard = _free_guard(combat, it)
        if guard == NOBODY:
            blow += punch(it) * (2 if it.keywords & kw.INFECT else 1)
            continue
        combat.fighters[guard].hit = 1
        if it.keywords & kw.TRAMPLE:
            blow += max(punch(it) - combat.fighters[guard].toughness, 0)
    for index in range(combat.count):
        combat.fighters[index].hit = 0
    return blow


@kernel
def _free_guard(combat: Combat, raider: Fighter) -> int:
    for index in range(combat.count):
        it = combat.fighters[index]
        at_home = it.target == NOBODY or it.keywords & kw.VIGILANCE != 0
        if it.active and at_home and it.hit == 0 and block_fault(it, raider, 0) == Fault.NONE:
            return index
    return NOBODY


@kernel
def _turn_on_planeswalkers(combat: Combat) -> None:
    """Unless the player could fall at once, send each planeswalker enough to kill it."""
    if is_lethal(combat):
        return
    for target in range(PLAYER + 1, combat.target_count):
        loyalty = combat.targets[target].life
        for index in range(combat.count):
            it = combat.fighters[index]
            if it.target == PLAYER and loyalty > 0:
                it.target = target
                loyalty -= punch(it)
