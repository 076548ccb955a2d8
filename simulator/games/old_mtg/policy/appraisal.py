"""Puts numbers on each thing that the player could do: its worth, and its damage this turn."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.combat.keywords import DEFENDER, HASTE
from simulator.games.old_mtg.policy import aiming, choices
from simulator.games.old_mtg.policy.choices import DAMAGE_WORTH, POWER_WORTH, attack_of
from simulator.games.old_mtg.policy.effect_worth import (
    ABILITIES,
    AFTER_COMBAT,
    MANA_FIRST,
    PERMANENTS,
    POINTLESS,
    SPELLS,
    appraise_effect,
    mana_worth,
)
from simulator.games.old_mtg.rulebook import ANY_CARD, AbilityRow, EffectRow, FaceRow
from simulator.games.old_mtg.rules.amounts import amount_of, count_on_board, is_a, strikes
from simulator.games.old_mtg.rules.board import has_namesake
from simulator.games.old_mtg.state import ATTACK, BLOCK, FROM_HAND, NOWHERE, Option, Seat, Table
from simulator.games.old_mtg.vocabulary import Count, Op, Side, When, Who

_DESPERATE = 6  # with no more life than this, nothing is saved for later
_WORTH_A_CURSE = 32  # more than a 1/1 for one mana threatens
_FULL_HAND = 5  # with as many cards, there is no shortage of burn


@kernel
def appraise(table: Table, me: Seat, option: Option) -> None:
    play, foe = option.play, table.seats[me.foe]
    ability = me.book.abilities[play.ability]
    option.worth, option.punch, option.burn, option.legal = 0, 0, 0, True
    option.order = ABILITIES if ability.when == When.ACTIVATE else SPELLS
    stays = ability.when <= When.FLASHBACK and me.book.faces[ability.face].is_permanent
    if stays:
        _appraise_permanent(table, me, option, ability.face)
    for row in range(ability.first_effect, ability.end_effect):
        appraise_effect(table, me, option, me.book.effects[row])
    if ability.cost.xs and option.worth == 0:  # it grows with the mana, so it is kept to finish
        option.worth = -aiming.damage_worth(foe, option.burn + max(option.punch, 0))
    if ability.when == When.CYCLE:
        option.worth -= choices.card_worth(me, play.card, True)
    elif table.duel and ability.waits and play.zone == FROM_HAND:
        option.worth -= _worth_of_waiting(me, foe, option, ability)
    _appraise_cost(me, option, ability)
    if option.worth < POINTLESS // 2 or not option.legal:
        option.worth, option.punch, option.burn = POINTLESS, 0, 0
    option.worth += aiming.damage_worth(foe, option.burn)
    if option.punch <= 0 or not table.duel:
        option.worth += DAMAGE_WORTH * option.punch
    elif me.step == BLOCK:
        option.worth += aiming.damage_worth(foe, option.punch)
    elif stays or not (ability.is_instant and ability.reacts):  # a trick waits for the blocks
        option.worth += DAMAGE_WORTH * option.punch // (2 if me.thoughts.contested else 1)
    if not choices.can_spare_life(me, ability.cost.life):
        option.worth = POINTLESS


@kernel
def _worth_of_waiting(me: Seat, foe: Seat, option: Option, ability: AbilityRow) -> int:
    """What removal, a trick or a counterspell might do later, and so must beat now."""
    pressing = foe.life <= aiming.LOW_LIFE - 2 or (me.hand.count >= _FULL_HAND and not foe.is_horde)
    if (option.burn and pressing) or (me.life <= _DESPERATE and not option.burn):
        return 0
    return 10 + 4 * me.book.faces[ability.face].mana_value + 40 * ability.sweeps


@kernel
def _appraise_permanent(table: Table, me: Seat, option: Option, row: int) -> None:
    face, x = me.book.faces[row], option.play.x
    counters = amount_of(me, face.counters, NOWHERE, x)
    option.order = PERMANENTS
    power = face.power + counters
    power += _power_from_text(me, face) if face.whens >> When.STATIC.value & 1 else 0
    # One that does nothing may still be counted or sacrificed, so it takes any spare mana.
    works = face.role and (face.earns_keep or (face.is_creature and power > 0))
    option.worth = 10 + 10 * min(face.mana_value, 8) + x if works else 1
    if face.is_legendary and has_namesake(me, row, NOWHERE):
        option.worth = POINTLESS
    if face.is_creature and table.duel:
        option.worth += 3 * (face.toughness + counters)
    if face.is_creature and face.keywords & DEFENDER == 0:
        option.worth += POWER_WORTH * power * strikes(face.keywords)
        if face.keywords & HASTE and me.is_active and me.step < ATTACK:
            option.punch += power * strikes(face.keywords)
    if face.sources:
        option.worth += mana_worth(me) * face.source[0].made
        if not face.is_creature and face.untapped_if and not face.source[0].sacrifice:
            option.mana = max(0, option.mana - face.source[0].made + face.source[0].signet)
            option.order = MANA_FIRST
    for index in range(face.first_ability, face.end_ability):
        ability = me.book.abilities[index]
        arrives = ability.when == When.ENTERS and ability.who == Who.SELF and not ability.has_cost
        if (arrives or ability.when == When.STATIC) and amount_of(
            me, ability.condition, NOWHERE, x
        ):
            for effect in range(ability.first_effect, ability.end_effect):
                _appraise_arrival(table, me, option, row, me.book.effects[effect])
        if ability.when == When.ENTERS and ability.unless_paid and _lacks_its_price(me, ability):
            option.worth += POINTLESS


@kernel
def _lacks_its_price(me: Seat, ability: AbilityRow) -> bool:
    """Whether a card that stays only for a sacrifice or a discard would find none to make."""
    cost = ability.cost
    if cost.sacrifices and count_on_board(me, cost.fodder, NOWHERE) < cost.sacrifices:
        return True
    return cost.discards > 0 and cost.discards >= me.hand.count


@kernel
def _power_from_text(me: Seat, face: FaceRow) -> int:
    """What its own static abilities would add to it, once it had left the hand."""
    power = 0
    for index in range(face.first_ability, face.end_ability):
        ability = me.book.abilities[index]
        if ability.when != When.STATIC:
            continue
        for row in range(ability.first_effect, ability.end_effect):
            effect = me.book.effects[row]
            own = effect.op == Op.PUMP and effect.who == Who.SELF
            if own and amount_of(me, effect.condition, NOWHERE, 0):
                amount = me.book.amounts[effect.amount]
                power += amount_of(me, effect.amount, NOWHERE, 0)
                power -= amount.times if amount.count == Count.HAND else 0
    return power


@kernel
def _appraise_arrival(table: Table, me: Seat, option: Option, row: int, effect: EffectRow) -> None:
    """A permanent is worth casting even when what it does on entering is not, unless that is
    all it is for, or would turn on the player's own side."""
    face, before, legal = me.book.faces[row], option.worth, option.legal
    appraise_effect(table, me, option, effect)
    if face.needs_host and (effect.op == Op.ATTACH or effect.op == Op.CURSE):
        wasted = effect.op == Op.CURSE and option.worth - before < _WORTH_A_CURSE
        option.worth += POINTLESS if wasted else 0
        return
    harms = effect.op >= Op.BURN and effect.who == Who.TARGET and not effect.or_player
    if harms and option.worth <= before:
        hits_itself = effect.side != Side.THEIRS and is_a(me.book, row, effect.kind)
        backfires = option.worth < before or (hits_itself and not effect.optional)
        removes = effect.op == Op.BURN or Op.DESTROY <= effect.op <= Op.JAIL
        before += POINTLESS if removes and (backfires or not face.is_creature) else 0
        option.worth = before
    option.worth, option.legal = max(option.worth, before), legal


@kernel
def _appraise_cost(me: Seat, option: Option, ability: AbilityRow) -> None:
    cost, slot = ability.cost, option.play.slot
    option.worth -= cost.life + POWER_WORTH * cost.counters + 3 * cost.charges
    option.worth -= choices.CARD_WORTH * 2 * cost.pitches
    if cost.discards:
        worst = me.hand.cards[choices.card_to_discard(me, ANY_CARD)]
        option.worth -= cost.discards * choices.card_worth(me, worst, True)
    if cost.crew:
        option.punch -= choices.crew(me, slot, cost.crew, False)
    victim = slot if cost.sacrifice_self else NOWHERE
    if cost.sacrifices:
        victim = choices.least_missed(me, cost.fodder, slot)
    # Burn that costs creatures or their counters loses no attack if it waits until after combat.
    if option.burn and not cost.tap and (victim != NOWHERE or cost.counters or ability.sweeps):
        option.order = AFTER_COMBAT
    elif cost.tap or victim != NOWHERE:
        option.punch -= attack_of(me, me.board[slot if victim == NOWHERE else victim])
    if victim != NOWHERE:
        option.worth -= choices.permanent_worth(me, me.board[victim]) * max(cost.sacrifices, 1)
    if ability.keeps_source and me.book.faces[ability.face].sources:
        option.mana += 1  # the mana that it could have made


@kernel
def times_usable(me: Seat, option: Option) -> int:
    """How often an ability could be used this turn, were there mana enough."""
    ability = me.book.abilities[option.play.ability]
    cost, times = ability.cost, 12
    if ability.when != When.ACTIVATE or ability.keeps_source or ability.once_a_turn or cost.xs:
        return 1
    for row in range(ability.first_effect, ability.end_effect):
        effect = me.book.effects[row]
        if cost.sacrifice_self or effect.op == Op.ATTACH or (effect.op == Op.PUMP and effect.bits):
            return 1
    it = me.board[option.play.slot]
    for have, need in (
        (me.life - 1, cost.life),
        (me.energy, cost.energy),
        (me.hand.count, cost.discards),
        (it.counters, cost.counters),
        (it.charges, cost.charges),
    ):
        times = min(times, have // need) if need > 0 else times
    if cost.sacrifices:
        times = min(times, count_on_board(me, cost.fodder, option.play.slot) // cost.sacrifices)
    return times
