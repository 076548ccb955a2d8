"""An attack with a strike."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.heroes import effects, state, wounds
from simulator.games.heroes.board import attack_of, has, tell
from simulator.games.heroes.policy import fighting
from simulator.games.heroes.state import NOBODY, InPlay, Seat, Table


@kernel
def attack(table: Table, me: Seat, foe: Seat, place: int, target: int) -> None:
    attacker, struck = me.board[place], foe.board[target]
    attacker.fought, attacker.closed = True, not has(me, attacker, state.ATTACK_EXPERIENCE)
    note(table.log, state.ATTACKS, attacker.card, struck.card, me.index, foe.index)
    if foe.passive:  # A lone hero, with no armour and no answer.
        dealt = attack_of(me, attacker)
        wounds.wound(table, foe, struck, dealt)
        _drain(table, me, attacker, dealt)
    else:
        _fight(table, me, attacker, foe, target)
    effects.trigger(table, me, foe, attacker.card, place, state.ATTACKING)
    effects.sweep(table, me, foe)


@kernel
def _fight(table: Table, me: Seat, attacker: InPlay, foe: Seat, target: int) -> None:
    struck = foe.board[target]
    if target and not struck.closed and has(me, attacker, state.SUPPRESSION):
        struck.closed = True
        tell(table, state.CLOSED, foe, struck.card, 0)
    defender = NOBODY
    if foe.in_play > 1 and not has(me, attacker, state.DIRECT):
        defender = fighting.defender(me, attacker, foe, target)
    if defender != NOBODY:
        struck = foe.board[defender]
        tell(table, state.DEFENDS, foe, struck.card, 0)
    dealt, taken = wounds.blows(me, attacker, foe, struck)
    dealt = _land(table, foe, struck, dealt)
    if taken:
        tell(table, state.STRIKES_BACK, foe, struck.card, 0)
        _drain(table, foe, struck, _land(table, me, attacker, taken))
    _drain(table, me, attacker, dealt)
    if defender != NOBODY:
        struck.fought, struck.closed = True, not has(foe, struck, state.DEFENCE_EXPERIENCE)


@kernel
def _land(table: Table, owner: Seat, struck: InPlay, power: int) -> int:
    dealt = wounds.past_armour(owner, struck, power)
    wounds.wound(table, owner, struck, dealt)
    return dealt


@kernel
def _drain(table: Table, me: Seat, striker: InPlay, dealt: int) -> None:
    """A vampire that wounds is healed, and keeps what is left over as extra life."""
    life = me.cards[striker.card].vampirism
    if life and dealt and striker.life > 0:
        left_over = life - (striker.full_life - striker.life)
        wounds.heal(table, me, striker, life)
        wounds.enlarge(table, me, striker, left_over)
