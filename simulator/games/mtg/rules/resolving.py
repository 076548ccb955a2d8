"""Plays a spell or ability from start to finish: its card, its cost, and then its effects."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import develop, note
from simulator.engine.state import EARLY_TURNS, NO_CARD
from simulator.games.mtg.policy import choices
from simulator.games.mtg.rulebook import AbilityRow, EffectRow
from simulator.games.mtg.rules.amounts import amount_of, can_tap, reaches
from simulator.games.mtg.rules.board import add_counters, enter, leave, put_away
from simulator.games.mtg.rules.card_effects import move_cards
from simulator.games.mtg.rules.paying import can_pay, pay
from simulator.games.mtg.rules.purse import count_mana
from simulator.games.mtg.rules.stack import fire, gain_life
from simulator.games.mtg.state import (
    ACTIVATES,
    CASTS,
    CYCLES,
    DEALS,
    FROM_ASIDE,
    FROM_HAND,
    MOST_MANA,
    NOWHERE,
    ON_BOARD,
    Play,
    Seat,
    Table,
)
from simulator.games.mtg.vocabulary import (
    GENERIC,
    INFECT,
    LIFELINK,
    MANY,
    UNFILTERED,
    Op,
    When,
    Who,
)


@kernel
def resolve(table: Table, me: Seat) -> None:
    """Play out `me.resolving`. Nobody responds, so nothing comes between cost and effect."""
    play = me.resolving
    ability = me.book.abilities[play.ability]
    paying = True
    if ability.when < When.STATIC:
        _announce(table, me, play, ability)
    elif ability.has_cost:
        count_mana(me)
        paying = can_pay(me, play) and choices.can_spare_life(me, ability.cost.life)
    if paying and (ability.has_cost or play.zone != ON_BOARD):
        pay(table, me, play)
    if paying == ability.unless_paid:
        return
    is_spell = ability.when == When.CAST or ability.when == When.FLASHBACK
    if is_spell:
        me.spells_cast += 1
        if me.number == 0 and table.log.turn <= EARLY_TURNS:
            develop(table.log, me.book.faces[ability.face].mana_value)
        me.commander_casts[me.book.faces[play.card].commander] += play.zone == FROM_ASIDE
        fire(me, When.SPELL_CAST, ability.face, 0)
    for row in range(ability.first_effect, ability.end_effect):
        _apply(table, me, me.book.effects[row], play)
    if is_spell and me.book.faces[ability.face].is_permanent:
        enter(me, play.card, ability.face, False, play.x)
    elif play.zone != ON_BOARD:
        put_away(me, play.card, ability.afterwards)


@kernel
def _announce(table: Table, me: Seat, play: Play, ability: AbilityRow) -> None:
    if play.zone == ON_BOARD:
        me.board[play.slot].used |= ability.bit
        note(table.log, ACTIVATES, ability.face, play.x)
        return
    pile = me.hand if play.zone == FROM_HAND else me.graveyard
    pile = me.aside if play.zone == FROM_ASIDE else pile
    zones.take(pile, zones.place_of(pile, play.card))
    x = play.x if ability.cost.xs else 0
    note(table.log, CYCLES if ability.when == When.CYCLE else CASTS, ability.face, x)


@kernel
def _apply(table: Table, me: Seat, effect: EffectRow, play: Play) -> None:
    if amount_of(me, effect.condition, play.slot, play.x) == 0:
        return
    amount = amount_of(me, effect.amount, play.slot, play.x)
    if effect.op < Op.DRAW:
        _affect_players(table, me, effect, max(amount, 0), play)
    elif effect.op < Op.PUMP:
        move_cards(table, me, effect, amount, play)
    elif effect.op == Op.REMOVE:
        _remove(table, me, effect, amount, play)
    else:
        _affect_permanents(me, effect, amount, play)


@kernel
def deal_damage(table: Table, me: Seat, damage: int, keywords: int) -> None:
    foe = table.seats[1 - me.number]
    if keywords & INFECT:
        foe.poison += damage
    else:
        foe.life -= damage
        me.life_taken += damage
    if keywords & LIFELINK:
        gain_life(me, damage)


@kernel
def _affect_players(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> None:
    foe = table.seats[1 - me.number]
    if effect.op == Op.DAMAGE:
        by_source = effect.who == Who.SELF and play.slot != NOWHERE
        deal_damage(table, me, amount, me.board[play.slot].keywords if by_source else 0)
        note(table.log, DEALS, me.book.abilities[play.ability].face, amount)
    elif effect.op == Op.POISON:
        foe.poison += amount
    elif effect.op == Op.GAIN_LIFE:
        gain_life(me, amount)
    elif effect.op == Op.LOSE_LIFE:
        me.life -= amount
    elif effect.op == Op.ENERGY:
        me.energy += amount
    elif effect.op == Op.MANA:
        _add_to_pool(me, effect.bits, amount)
    else:
        _proliferate(me, foe)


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


@kernel
def _remove(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> None:
    for _ in range(amount):
        slot = play.slot
        if effect.who != Who.SELF:
            slot = choices.least_missed(me, effect.kind, play.slot)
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


@kernel
def _affect_permanents(me: Seat, effect: EffectRow, amount: int, play: Play) -> None:
    second = amount_of(me, effect.second, play.slot, play.x)
    if effect.who == Who.TARGET:
        play.that = choices.target_for(me, effect, play.slot)
    chosen = effect.who == Who.TARGET or effect.who == Who.THAT
    for slot in range(me.slots):
        if not (
            slot == play.that if chosen else reaches(me, effect.who, effect.kind, slot, play.slot)
        ):
            continue
        it = me.board[slot]
        if effect.op == Op.PUMP:
            it.extra_power = min(it.extra_power + amount, MANY)
            it.extra_toughness = min(it.extra_toughness + second, MANY)
            it.extra_keywords |= effect.bits
        elif effect.op == Op.COUNTERS:
            add_counters(me, it, amount)
        elif effect.op == Op.CHARGE:
            it.charges += amount
        elif effect.op == Op.ANIMATE:
            it.face = effect.face
        elif play.slot != NOWHERE and play.slot != slot:
            me.board[play.slot].host = slot
