"""Puts two numbers on each thing that the player could do: its worth, and its damage this turn."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.mtg.policy import choices
from simulator.games.mtg.policy.choices import (
    CARD_WORTH,
    DAMAGE_WORTH,
    ENOUGH_LANDS,
    MANA_WORTH,
    POWER_WORTH,
    attack_of,
    will_attack,
)
from simulator.games.mtg.rulebook import AbilityRow, EffectRow
from simulator.games.mtg.rules.amounts import (
    amount_of,
    count_on_board,
    fits,
    is_creature,
    strikes,
)
from simulator.games.mtg.rules.board import has_namesake
from simulator.games.mtg.state import ATTACK, MOST_TOKENS, NOWHERE, Option, Permanent, Seat
from simulator.games.mtg.vocabulary import DEFENDER, HASTE, Op, Place, When, Who

POINTLESS = -100_000

# The order in which the chosen things are done.
MANA_FIRST, PERMANENTS, SPELLS, ABILITIES, AFTER_COMBAT = range(5)


@kernel
def appraise(me: Seat, option: Option) -> None:
    play = option.play
    ability = me.book.abilities[play.ability]
    option.worth = option.punch = 0
    option.order = ABILITIES if ability.when == When.ACTIVATE else SPELLS
    if ability.when <= When.FLASHBACK and me.book.faces[ability.face].is_permanent:
        _appraise_permanent(me, option, ability.face)
    for row in range(ability.first_effect, ability.end_effect):
        _appraise_effect(me, option, me.book.effects[row])
    if ability.cost.xs and option.punch > 0 and option.worth == 0:
        option.worth = (
            -DAMAGE_WORTH * option.punch
        )  # it grows with the mana, so it is kept to finish
    if ability.when == When.CYCLE:
        option.worth -= choices.card_worth(me, play.card, True)
    _appraise_cost(me, option, ability)
    if option.worth < POINTLESS // 2:
        option.punch = 0
    option.worth += DAMAGE_WORTH * option.punch
    if not choices.can_spare_life(me, ability.cost.life):
        option.worth = POINTLESS


@kernel
def _appraise_permanent(me: Seat, option: Option, row: int) -> None:
    face, x = me.book.faces[row], option.play.x
    counters = amount_of(me, face.counters, NOWHERE, x)
    option.order = PERMANENTS
    option.worth = 10 + 10 * min(face.mana_value, 8) + x
    if face.is_legendary and has_namesake(me, row, NOWHERE):
        option.worth = POINTLESS
    if face.is_creature and face.keywords & DEFENDER == 0:
        option.worth += POWER_WORTH * (face.power + counters) * strikes(face.keywords)
        if face.keywords & HASTE and me.step < ATTACK:
            option.punch += (face.power + counters) * strikes(face.keywords)
    if face.sources:
        option.worth += _mana_worth(me) * face.source[0].made
        if not face.is_creature and face.untapped_if and not face.source[0].sacrifice:
            option.mana = max(0, option.mana - face.source[0].made + face.source[0].signet)
            option.order = MANA_FIRST
    _appraise_arrival(me, option, row)


@kernel
def _appraise_arrival(me: Seat, option: Option, row: int) -> None:
    """A permanent is worth casting even when what it does on entering is not."""
    face = me.book.faces[row]
    for index in range(face.first_ability, face.end_ability):
        ability = me.book.abilities[index]
        arrives = ability.when == When.ENTERS and ability.who == Who.SELF and not ability.has_cost
        if not (arrives or ability.when == When.STATIC):
            continue
        if amount_of(me, ability.condition, NOWHERE, option.play.x) == 0:
            continue
        for effect in range(ability.first_effect, ability.end_effect):
            before = option.worth
            _appraise_effect(me, option, me.book.effects[effect])
            if not (face.needs_host and me.book.effects[effect].op == Op.ATTACH):
                option.worth = max(option.worth, before)


@kernel
def _mana_worth(me: Seat) -> int:
    return MANA_WORTH if me.thoughts.lands < ENOUGH_LANDS else 8


@kernel
def _appraise_effect(me: Seat, option: Option, effect: EffectRow) -> None:
    play = option.play
    if amount_of(me, effect.condition, play.slot, play.x) == 0:
        return
    amount = amount_of(me, effect.amount, play.slot, play.x)
    if effect.op == Op.DAMAGE:
        option.punch += amount
    elif effect.op == Op.MANA:
        option.worth += _ritual_worth(me, amount - option.mana)
        option.order = MANA_FIRST
    elif effect.op == Op.TOKEN:
        token, made = me.book.faces[effect.face], min(amount, MOST_TOKENS - me.tokens)
        option.worth += made * (8 + POWER_WORTH * token.power)
        if token.keywords & HASTE and me.step < ATTACK:
            option.punch += made * token.power
    elif Op.SEARCH <= effect.op <= Op.PUT_FROM_HAND:
        option.worth += _fetch_worth(me, option, effect) * amount
    elif Op.PUMP <= effect.op <= Op.ANIMATE and effect.op != Op.CHARGE:
        _appraise_boost(me, option, effect, amount)
    else:
        option.worth += _plain_worth(me, effect, amount)


@kernel
def _plain_worth(me: Seat, effect: EffectRow, amount: int) -> int:
    if effect.op == Op.DRAW or effect.op == Op.DIG:
        if amount >= me.deck.count - 2:
            return POINTLESS
        # Cards that would only be discarded are worth little.
        room = max(0, min(amount, me.hand_limit + 2 - me.hand.count))
        return CARD_WORTH * room + min(amount - room, 1) + 3 * (effect.op == Op.DIG)
    if effect.op == Op.DISCARD:
        return -8 * min(amount, me.hand.count)
    if effect.op == Op.LOSE_LIFE:
        return -amount if choices.can_spare_life(me, amount) else POINTLESS
    if effect.op == Op.GAIN_LIFE:
        return 8 if me.book.whens >> When.LIFE_GAINED.value & 1 else 0
    if effect.op == Op.POISON:
        return 2 * DAMAGE_WORTH * amount
    if effect.op == Op.REMOVE:
        return -MANA_WORTH * amount
    return 0 if effect.op == Op.MILL else 3


@kernel
def _ritual_worth(me: Seat, gain: int) -> int:
    """Mana that does not last is worth having only if the hand can spend it."""
    wanted = 0
    for place in range(me.hand.count + me.aside.count):
        held = place < me.hand.count
        face = me.book.faces[
            me.hand.cards[place] if held else me.aside.cards[place - me.hand.count]
        ]
        if face.useful and face.is_permanent and face.mana_value <= me.purse.count + gain:
            wanted += face.mana_value
    return 20 * max(0, min(gain, wanted - me.purse.count + me.purse.signets))


@kernel
def _fetch_worth(me: Seat, option: Option, effect: EffectRow) -> int:
    card = choices.card_to_fetch(me, effect, me.book.abilities[option.play.ability].face)
    if card == NO_CARD:
        return 0
    face = me.book.faces[card]
    if effect.place == Place.HAND:
        return choices.card_worth(me, card, False)
    if effect.place == Place.GRAVEYARD:
        return 3
    if face.is_land:
        option.order = MANA_FIRST
        return _mana_worth(me)
    return 10 + 10 * face.mana_value + POWER_WORTH * max(face.power, 0)


@kernel
def _appraise_boost(me: Seat, option: Option, effect: EffectRow, amount: int) -> None:
    source = option.play.slot
    if effect.who == Who.EACH or effect.who == Who.ATTACKERS:
        for slot in range(me.slots):
            if fits(me, effect.kind, slot, source):
                _boost(me, option, effect, amount, me.board[slot])
        return
    if effect.who == Who.TARGET:
        option.play.that = choices.target_for(me, effect, source)
        if option.play.that == NOWHERE:
            option.worth += POINTLESS
    slot = source if effect.who == Who.SELF else option.play.that
    if effect.who == Who.HOST and source != NOWHERE:
        slot = me.board[source].host
    if slot != NOWHERE:
        _boost(me, option, effect, amount, me.board[slot])


@kernel
def _boost(me: Seat, option: Option, effect: EffectRow, amount: int, it: Permanent) -> None:
    if effect.op == Op.ATTACH:
        _appraise_equipping(me, option, it)
    elif effect.op == Op.ANIMATE:
        body = me.book.faces[effect.face]
        ready = not it.tapped and (not it.sick or body.keywords & HASTE != 0)
        if ready and me.step < ATTACK and not is_creature(me, it):
            option.punch += (body.power + it.counters) * strikes(body.keywords)
    else:
        option.punch += _attack_gained(me, it, amount, effect.bits)
        if effect.op == Op.COUNTERS:
            option.worth += POWER_WORTH * amount
        elif it.toughness + amount_of(me, effect.second, option.play.slot, option.play.x) <= 0:
            option.worth += POINTLESS


@kernel
def _attack_gained(me: Seat, it: Permanent, power: int, keywords: int) -> int:
    hastened = keywords & HASTE != 0 and not it.tapped and it.keywords & DEFENDER == 0
    if not (will_attack(me, it) or (hastened and me.step < ATTACK and is_creature(me, it))):
        return 0
    return max(it.power + power, 0) * strikes(it.keywords | keywords) - attack_of(me, it)


@kernel
def _appraise_equipping(me: Seat, option: Option, wearer: Permanent) -> None:
    """Equipment moves at most once a turn, and never off a creature that is about to attack."""
    if option.play.slot == NOWHERE:
        return
    it = me.board[option.play.slot]
    face = me.book.faces[it.face]
    power = 0
    for index in range(face.first_ability, face.end_ability):
        ability = me.book.abilities[index]
        for row in range(ability.first_effect, ability.end_effect):
            effect = me.book.effects[row]
            if ability.when == When.STATIC and effect.who == Who.HOST:
                power += amount_of(me, effect.amount, option.play.slot, 0)
                if wearer.toughness + amount_of(me, effect.second, option.play.slot, 0) <= 0:
                    power -= wearer.power + 1  # it would die of it
    gained = _attack_gained(me, wearer, power, face.grants)
    if it.host == NOWHERE:
        option.worth += 4 + POWER_WORTH * power
        option.punch += gained
    elif it.used == 0 and (power == 0 or not will_attack(me, me.board[it.host])):
        option.punch += gained


@kernel
def _appraise_cost(me: Seat, option: Option, ability: AbilityRow) -> None:
    cost, slot = ability.cost, option.play.slot
    option.worth -= cost.life + POWER_WORTH * cost.counters + 3 * cost.charges
    if cost.discards:
        worst = me.hand.cards[choices.card_to_discard(me)]
        option.worth -= cost.discards * choices.card_worth(me, worst, True)
    if cost.crew:
        option.punch -= choices.crew(me, slot, cost.crew, False)
    victim = slot if cost.sacrifice_self else NOWHERE
    if cost.sacrifices:
        victim = choices.least_missed(me, cost.fodder, slot)
    # Burn that costs a creature or its counters loses no attack if it waits until after combat.
    burns = ability.end_effect > ability.first_effect
    burns = burns and me.book.effects[ability.first_effect].op == Op.DAMAGE and not cost.tap
    if burns and (victim != NOWHERE or cost.counters):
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
        times = min(
            times, count_on_board(me, cost.fodder, option.play.slot, False) // cost.sacrifices
        )
    return times
