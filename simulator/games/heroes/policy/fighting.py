"""Choosing attacks and defenders."""

from simulator.engine.kernels import kernel
from simulator.games.heroes import board, state, wounds
from simulator.games.heroes.board import attack_of, can_attack, can_defend, has
from simulator.games.heroes.policy import worth
from simulator.games.heroes.policy.worth import GAME, rate
from simulator.games.heroes.state import NOBODY, InPlay, Seat

_CLOSING = 1  # what it costs a defender to be unable to answer for the rest of the turn


@kernel
def next_attack(me: Seat, foe: Seat, last: int) -> tuple[int, int]:
    """As (attacker, target). Against a lone hero, all attack, from the last place down."""
    if foe.passive and not me.at_random:
        for place in range(min(last, me.in_play) - 1, 0, -1):
            if can_attack(me, me.board[place]):
                return place, 0
        return NOBODY, 0
    return _best_attack(me, foe)


@kernel
def _best_attack(me: Seat, foe: Seat) -> tuple[int, int]:
    """Each attack is judged by the defender's best reply, and by what closing lays open."""
    all_in = not me.at_random and sure_wounds(me, foe) >= foe.board[0].life
    chosen, aimed, best = NOBODY, 0, rate(me, 0)
    for place in range(1, me.in_play):
        attacker = me.board[place]
        if not can_attack(me, attacker):
            continue
        if all_in:
            return place, 0
        must = 4 * GAME if has(me, attacker, state.FRENZY) else 0
        exposure = _exposure(me, attacker, foe)
        for target in range(foe.in_play):
            if target == 0 or board.is_creature(foe, foe.board[target]):
                value = must + rate(me, _reply(me, attacker, foe, target, False)[1] - exposure)
                if value > best:
                    chosen, aimed, best = place, target, value
    return chosen, aimed


@kernel
def defender(foe: Seat, attacker: InPlay, me: Seat, target: int) -> int:
    return _reply(foe, attacker, me, target, me.at_random)[0]


@kernel
def _reply(me: Seat, attacker: InPlay, foe: Seat, target: int, by_lot: bool) -> tuple[int, int]:
    """The defender, or NOBODY, that leaves the attacker least; and what it is then left."""
    chosen, least = NOBODY, rate(foe, 0) if by_lot else _outcome(me, attacker, foe, target)
    for place in range(1, 0 if has(me, attacker, state.DIRECT) else foe.in_play):
        if place != target and can_defend(foe, foe.board[place]):
            value = rate(foe, 0) if by_lot else _outcome(me, attacker, foe, place) + _CLOSING
            if value < least:
                chosen, least = place, value
    return chosen, least


@kernel
def _outcome(me: Seat, attacker: InPlay, foe: Seat, place: int) -> int:
    struck = foe.board[place]
    dealt, taken = wounds.blows(me, attacker, foe, struck)
    theirs = worth.loss(foe, struck, dealt - wounds.armour_left(foe, struck))
    return theirs - worth.loss(me, attacker, taken - wounds.armour_left(me, attacker))


@kernel
def _exposure(me: Seat, attacker: InPlay, foe: Seat) -> int:
    """A closed creature neither answers nor defends in the other's turn."""
    if has(me, attacker, state.ATTACK_EXPERIENCE):
        return 0
    total = strongest = threats = guards = 0
    for place in range(1, foe.in_play):
        held = foe.board[place]
        if foe.cards[held.card].kind == state.CREATURE and not held.stunned:
            power = attack_of(foe, held)
            total, strongest, threats = total + power, max(strongest, power), threats + 1
    for place in range(1, me.in_play):
        guards += 1 if can_defend(me, me.board[place]) else 0
    unstopped = total * max(threats - guards + 1, 0) // max(threats, 1)
    if unstopped >= me.board[0].life:
        return GAME // 2
    return attack_of(me, attacker) // 2 if strongest >= attacker.life else 0


@kernel
def sure_wounds(me: Seat, foe: Seat) -> int:
    """What the attacks deal the other hero if its defenders stop the strongest of them."""
    guards = total = 0
    for place in range(1, foe.in_play):
        guards += 1 if can_defend(foe, foe.board[place]) else 0
    for place in range(1, me.in_play):
        held = me.board[place]
        if can_attack(me, held) and (has(me, held, state.DIRECT) or _rank(me, place) >= guards):
            total += attack_of(me, held)
    return total - wounds.armour_left(foe, foe.board[0])


@kernel
def _rank(me: Seat, place: int) -> int:
    """How many attackers that a defender can stop come before this one in strength."""
    power, before = attack_of(me, me.board[place]), 0
    for other in range(1, me.in_play):
        held = me.board[other]
        if can_attack(me, held) and not has(me, held, state.DIRECT):
            before += 1 if attack_of(me, held) - (other >= place) >= power else 0
    return before
