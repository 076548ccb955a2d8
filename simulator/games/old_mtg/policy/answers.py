"""What may be played in answer to the top of the stack, and what it gains by being played now."""

from simulator.engine.kernels import kernel
from simulator.games.old_mtg.policy import aiming
from simulator.games.old_mtg.policy.choices import permanent_worth
from simulator.games.old_mtg.policy.effect_worth import ABILITIES
from simulator.games.old_mtg.policy.rescues import peril, rescue_worth
from simulator.games.old_mtg.rulebook import EffectRow
from simulator.games.old_mtg.rules.amounts import amount_of, fits
from simulator.games.old_mtg.rules.stack import is_spell
from simulator.games.old_mtg.state import NOWHERE, Option, Play, Seat, Table
from simulator.games.old_mtg.vocabulary import Op, Side, Who


@kernel
def may_counter(table: Table, me: Seat) -> bool:
    top = table.stack[table.waiting - 1]
    return me.book.has_answers and me.out_of_earshot >> top.seat & 1 == 0 and is_spell(table, top)


@kernel
def invites_an_answer(table: Table, me: Seat) -> bool:
    """Whether the top of the stack helps an opposing permanent, or may harm one of the player's."""
    top = table.stack[table.waiting - 1]
    if top.helped.slot >= 0 or (top.harmed.slot >= 0 and top.harmed.seat == me.number):
        return True
    return table.seats[top.seat].book.abilities[top.ability].sweeps


@kernel
def appraise_answer(table: Table, me: Seat, option: Option) -> bool:
    """Add what an appraised option saves. False if it has nothing to do with the stack."""
    play, saved, foils = option.play, 0, False
    ability = me.book.abilities[play.ability]
    for row in range(ability.first_effect, ability.end_effect):
        effect = me.book.effects[row]
        if effect.op < Op.PUMP or amount_of(me, effect.condition, play.slot, play.x) == 0:
            continue
        amount = amount_of(me, effect.amount, play.slot, play.x)
        if effect.op < Op.BURN:
            saved = max(saved, _saved_by(table, me, effect, amount, play))
        elif effect.who == Who.TARGET:
            seat, slot, worth = aiming.aim(table, me, effect, amount, play)
            foils |= worth > 0 and slot != NOWHERE and aiming.spoils(table, me, seat, slot) > 0
    if ability.cost.sacrifice_self and _is_doomed(table, me, play.slot):
        saved += permanent_worth(me, me.board[play.slot])  # it costs nothing now
    option.worth, option.order = option.worth + saved, ABILITIES
    return foils or saved > 0


@kernel
def _is_doomed(table: Table, me: Seat, slot: int) -> bool:
    return slot != NOWHERE and peril(table, me, slot) >= aiming.threat(me, me.board[slot])


@kernel
def _saved_by(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> int:
    chosen = play.slot if effect.who == Who.SELF else play.that
    if effect.who == Who.HOST and play.slot != NOWHERE:
        source = me.board[play.slot]
        chosen = source.host if source.host_seat == me.number else NOWHERE
    saved = 0
    for slot in range(0 if effect.side == Side.THEIRS else me.slots):
        if fits(me, effect.kind, slot, play.slot) if effect.who == Who.EACH else slot == chosen:
            saved += rescue_worth(table, me, effect, amount, play, slot)
    return saved
