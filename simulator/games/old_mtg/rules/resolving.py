"""Casting a spell or activating an ability, and resolving whatever is on top of the stack."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import develop, note
from simulator.engine.state import EARLY_TURNS, NO_CARD
from simulator.games.old_mtg.policy import choices
from simulator.games.old_mtg.rulebook import NO_AMOUNT, EffectRow
from simulator.games.old_mtg.rules.amounts import amount_of, can_tap
from simulator.games.old_mtg.rules.board import add_counters, enter, leave, put_away
from simulator.games.old_mtg.rules.card_effects import move_cards
from simulator.games.old_mtg.rules.harm import burn_player, hurt_player
from simulator.games.old_mtg.rules.paying import can_pay, pay, pay_tax
from simulator.games.old_mtg.rules.permanent_effects import affect_permanents
from simulator.games.old_mtg.rules.purse import count_mana
from simulator.games.old_mtg.rules.stack import copy_play, fire, gain_life, is_spell
from simulator.games.old_mtg.rules.targets import fizzles
from simulator.games.old_mtg.state import (
    ACTIVATES,
    CASTS,
    COUNTERS,
    CYCLES,
    DRAINS,
    FIZZLES,
    FROM_ASIDE,
    FROM_GRAVEYARD,
    FROM_HAND,
    MOST_MANA,
    NOWHERE,
    ON_BOARD,
    Play,
    Seat,
    Table,
)
from simulator.games.old_mtg.vocabulary import (
    GENERIC,
    UNCOUNTERABLE,
    UNFILTERED,
    Op,
    Place,
    Player,
    When,
    Who,
)


@kernel
def announce(table: Table, me: Seat) -> None:
    """Put `thoughts.choice` on the stack and pay for it, from the purse that was just counted."""
    play = table.stack[table.waiting]
    copy_play(me.thoughts.choice, play)
    table.waiting += 1
    ability = me.book.abilities[play.ability]
    if play.zone == ON_BOARD:
        me.board[play.slot].used |= ability.bit
    else:
        pile = me.hand if play.zone == FROM_HAND else me.graveyard
        pile = me.aside if play.zone == FROM_ASIDE else pile
        zones.take(pile, zones.place_of(pile, play.card))
    what = ACTIVATES if play.zone == ON_BOARD else CYCLES if ability.when == When.CYCLE else CASTS
    note(table.log, what, ability.face, play.x if ability.cost.xs else 0, me.number)
    if not me.is_horde:
        pay(table, me, play)
    if ability.when <= When.FLASHBACK:
        me.spells_cast += 1
        me.commander_casts[me.book.faces[play.card].commander] += play.zone == FROM_ASIDE
        if me.number == 0 and table.log.turn <= EARLY_TURNS:
            develop(table.log, me.book.faces[ability.face].mana_value)
        fire(table, me, When.SPELL_CAST, ability.face, 0)


@kernel
def resolve(table: Table) -> None:
    table.waiting -= 1
    play = table.resolving
    copy_play(table.stack[table.waiting], play)
    me = table.seats[play.seat]
    ability = me.book.abilities[play.ability]
    if play.aimed and fizzles(table, me, play):
        note(table.log, FIZZLES, ability.face, 0, me.number)
        _discard_unresolved(table, play)
        return
    if ability.when > When.STATIC and ability.has_cost:
        count_mana(me)
        paying = can_pay(me, play) and choices.can_spare_life(me, ability.cost.life)
        if paying:
            pay(table, me, play)
        if paying == ability.unless_paid:
            return
    for row in range(ability.first_effect, ability.end_effect):
        if not _apply(table, me, row, play):
            break
    if ability.when <= When.FLASHBACK and me.book.faces[ability.face].is_permanent:
        enter(table, me, play.card, ability.face, False, play.x)
    elif play.zone != ON_BOARD:
        put_away(me, play.card, ability.afterwards)


@kernel
def drop_top(table: Table) -> None:
    """Take the top of the stack away unresolved."""
    table.waiting -= 1
    _discard_unresolved(table, table.stack[table.waiting])


@kernel
def _discard_unresolved(table: Table, play: Play) -> None:
    if play.zone != ON_BOARD:
        place = Place.EXILE.value if play.zone == FROM_GRAVEYARD else Place.GRAVEYARD.value
        put_away(table.seats[play.seat], play.card, place)


@kernel
def _apply(table: Table, me: Seat, row: int, play: Play) -> bool:
    effect = me.book.effects[row]
    if amount_of(me, effect.condition, play.slot, play.x) == 0:
        return True
    amount = amount_of(me, effect.amount, play.slot, play.x)
    if effect.op >= Op.PUMP:
        return affect_permanents(table, me, row, amount, play)
    for seat in range(table.players):
        them = table.seats[seat]
        if not _is_meant(me, them, effect.player, play):
            continue
        if effect.op < Op.DRAW:
            _affect_player(table, me, them, effect, max(amount, 0), play)
        elif effect.op == Op.REMOVE:
            _remove(table, them, effect, amount, play)
        elif not them.passive:
            move_cards(table, them, effect, amount, play)
    return True


@kernel
def _is_meant(me: Seat, them: Seat, player: int, play: Play) -> bool:
    if them.fallen:
        return False
    if player == Player.YOU:
        return them.number == me.number
    if player == Player.OPPONENT:
        return them.number == me.foe
    if player == Player.CONTROLLER:
        return them.number == play.that_seat
    return player == Player.EVERYONE or them.team != me.team


@kernel
def _affect_player(
    table: Table, me: Seat, them: Seat, effect: EffectRow, amount: int, play: Play
) -> None:
    if effect.op == Op.DAMAGE:
        burn_player(table, me, play, them, amount)
    elif effect.op == Op.LOSE_LIFE:
        hurt_player(me, them, amount, 0)
        note(table.log, DRAINS, NO_CARD, amount, them.number)
    elif effect.op == Op.POISON:
        them.poison += amount
    elif effect.op == Op.GAIN_LIFE:
        gain_life(table, them, amount)
    elif effect.op == Op.ENERGY:
        me.energy += amount
    elif effect.op == Op.MANA:
        _add_to_pool(me, effect.bits, amount)
    elif effect.op == Op.FOG:
        table.fog = True
    elif effect.op == Op.COUNTER:
        _counter(table, me, effect, amount, play)
    else:
        _proliferate(me, table.seats[me.foe])


@kernel
def _counter(table: Table, me: Seat, effect: EffectRow, tax: int, play: Play) -> None:
    """Only the top of the stack is ever answered, so that is where its target now lies."""
    if table.waiting == 0 or not is_spell(table, table.stack[table.waiting - 1]):
        return
    spell = table.stack[table.waiting - 1]
    them = table.seats[spell.seat]
    face = them.book.abilities[spell.ability].face
    play.that, play.that_seat = NOWHERE, them.number
    if them.book.faces[face].keywords & UNCOUNTERABLE:
        return
    if effect.second != NO_AMOUNT and pay_tax(table, them, tax):
        return
    drop_top(table)
    me.countered += 1
    note(table.log, COUNTERS, me.book.abilities[play.ability].face, 0, me.number, spell.seat, face)


@kernel
def _add_to_pool(me: Seat, kinds: int, amount: int) -> None:
    for _ in range(min(amount, MOST_MANA - me.pool.count)):
        zones.add(me.pool, kinds | GENERIC | UNFILTERED)


@kernel
def _proliferate(me: Seat, foe: Seat) -> None:
    foe.poison += foe.poison > 0
    me.energy += me.energy > 0
    for slot in range(me.slots):
        it = me.board[slot]
        if it.face != NO_CARD:
            add_counters(me, it, min(it.counters, 1))
            # A lore counter added this way would skip its chapter.
            is_saga = me.book.faces[it.face].whens >> When.FIRST_MAIN.value & 1
            it.charges += it.charges > 0 and not is_saga
    for slot in range(foe.slots):
        foe.board[slot].counters -= foe.board[slot].counters < 0


@kernel
def _remove(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> None:
    for _ in range(amount):
        slot = play.slot if play.seat == me.number else NOWHERE
        if effect.who != Who.SELF:
            slot = choices.least_missed(me, effect.kind, slot)
        if slot == NOWHERE:
            return
        face = me.book.faces[me.board[slot].face]
        if face.is_land and face.sources and can_tap(me, me.board[slot]):
            _tap_in_response(me, slot)
        leave(table, me, slot, effect.place)


@kernel
def _tap_in_response(me: Seat, slot: int) -> None:
    """A land on its way out still gives its mana, if that costs nothing else."""
    source = me.book.faces[me.board[slot].face].source[0]
    tolls = source.life + source.energy + source.charges + source.signet + source.one_color
    if tolls == 0 and amount_of(me, source.condition, slot, 0):
        for index in range(source.made):
            _add_to_pool(me, source.kinds[index], amount_of(me, source.times, slot, 0))
