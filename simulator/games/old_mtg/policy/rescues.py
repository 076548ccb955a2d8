"""What the opponent's spell or ability on the stack would take, and what would save it."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.combat.keywords import INDESTRUCTIBLE
from simulator.games.old_mtg.policy.aiming import harm_worth
from simulator.games.old_mtg.rulebook import EffectRow
from simulator.games.old_mtg.rules.amounts import amount_of, growth, is_legal, reaches, takes_in
from simulator.games.old_mtg.rules.stack import is_aimed_at, last_opposing
from simulator.games.old_mtg.state import Play, Seat, Table
from simulator.games.old_mtg.vocabulary import CANT_REGENERATE, REGENERATES, Op, Who


@kernel
def peril(table: Table, me: Seat, slot: int) -> int:
    """The worth that the player stands to lose in this permanent."""
    index = last_opposing(table, me)
    if index < 0:
        return 0
    play, it = table.stack[index], me.board[slot]
    foe, keywords, worth = table.seats[play.seat], it.keywords, 0
    ability = foe.book.abilities[play.ability]
    for row in range(ability.first_effect, ability.end_effect):
        effect = foe.book.effects[row]
        if effect.op < Op.BURN or not _is_hit(table, play, row, me, slot):
            continue
        if (keywords | effect.bits) & (REGENERATES | CANT_REGENERATE) == REGENERATES:
            it.keywords |= INDESTRUCTIBLE
        that, that_seat = play.that, play.that_seat
        if play.helped.slot >= 0:  # the creature that is to fight
            play.that, play.that_seat = play.helped.slot, play.seat
        amount = amount_of(foe, effect.amount, play.slot, play.x)
        worth += max(harm_worth(foe, effect, amount, play, me, it), 0)
        play.that, play.that_seat, it.keywords = that, that_seat, keywords
    return worth


@kernel
def _is_hit(table: Table, play: Play, row: int, me: Seat, slot: int) -> bool:
    if row == play.harmed.effect:
        return is_aimed_at(play.harmed, me.number, slot) and is_legal(table, play, play.harmed)
    foe = table.seats[play.seat]
    effect = foe.book.effects[row]
    if effect.who != Who.EACH or amount_of(foe, effect.condition, play.slot, play.x) == 0:
        return False
    named = reaches(foe, play.slot, effect.who, effect.kind, me, slot)
    return named and takes_in(effect.side, foe, me)


@kernel
def rescue_worth(
    table: Table, me: Seat, effect: EffectRow, amount: int, play: Play, slot: int
) -> int:
    """Of a pump, counters, a shield or regeneration that takes the permanent out of all peril."""
    at_stake = peril(table, me, slot) if Op.PUMP <= effect.op <= Op.SHIELD else 0
    if at_stake == 0:
        return 0
    it = me.board[slot]
    power, toughness, keywords, shield = it.power, it.toughness, it.keywords, it.shield
    more_power, more_toughness = growth(me, effect, amount, play)
    it.power, it.toughness = power + more_power, toughness + more_toughness
    it.keywords |= effect.bits
    it.shield += amount if effect.op == Op.SHIELD else 0
    saved = peril(table, me, slot) == 0
    it.power, it.toughness, it.keywords, it.shield = power, toughness, keywords, shield
    return at_stake if saved else 0
