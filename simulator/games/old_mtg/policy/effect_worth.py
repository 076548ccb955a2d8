"""What each effect would add to an option: its worth, and its damage this turn."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.mtg.combat.keywords import HASTE
from simulator.games.old_mtg.policy import aiming, choices, tricks
from simulator.games.old_mtg.policy.choices import (
    CARD_WORTH,
    DAMAGE_WORTH,
    ENOUGH_LANDS,
    MANA_WORTH,
    POWER_WORTH,
    attack_of,
    will_attack,
)
from simulator.games.old_mtg.rulebook import EffectRow
from simulator.games.old_mtg.rules.amounts import KEPT_HOME, amount_of, fits, is_creature, strikes
from simulator.games.old_mtg.state import (
    ATTACK,
    MOST_TOKENS,
    NOWHERE,
    Option,
    Permanent,
    Seat,
    Table,
)
from simulator.games.old_mtg.vocabulary import Op, Place, Player, Side, When, Who

POINTLESS = -100_000

# The order in which the chosen things are done. The last only keeps mana for a counterspell.
MANA_FIRST, PERMANENTS, SPELLS, ABILITIES, AFTER_COMBAT, HELD_BACK = range(6)


@kernel
def mana_worth(me: Seat) -> int:
    """Of one more mana each turn: far less while no card is waiting for it."""
    mind = me.thoughts
    if mind.lands >= ENOUGH_LANDS:
        return 8
    return MANA_WORTH if mind.waiting_mana > mind.lands + 1 else 15


@kernel
def appraise_effect(table: Table, me: Seat, option: Option, effect: EffectRow) -> None:
    play = option.play
    if amount_of(me, effect.condition, play.slot, play.x) == 0:
        return
    amount = amount_of(me, effect.amount, play.slot, play.x)
    if effect.op >= Op.DISCOUNT or effect.op == Op.CHARGE:
        option.worth += 3
    elif effect.op >= Op.BURN:
        _appraise_harm(table, me, option, effect, amount)
    elif effect.op >= Op.PUMP:
        _appraise_boost(table, me, option, effect, amount)
    elif effect.op == Op.COUNTER:
        option.legal = option.legal and tricks.can_counter(table, effect)
        worth = tricks.counter_worth(table, effect, amount)
        option.worth += worth if worth else POINTLESS
    else:
        if effect.player != Player.YOU:
            _appraise_theirs(table.seats[me.foe], option, effect, amount)
        if effect.player == Player.YOU or effect.player == Player.EVERYONE:
            _appraise_own(table, me, option, effect, amount)


@kernel
def _appraise_harm(table: Table, me: Seat, option: Option, effect: EffectRow, amount: int) -> None:
    if effect.who != Who.TARGET:
        if effect.who != Who.THAT:
            option.worth += aiming.sweep_worth(table, me, effect, amount, option.play)
        return
    _, slot, worth = aiming.aim(table, me, effect, amount, option.play)
    if effect.or_player:
        option.burn += amount
        worth = max(0, worth - aiming.damage_worth(table.seats[me.foe], amount))
    elif slot == NOWHERE and not effect.optional:
        option.legal = False
    option.worth += worth


@kernel
def _appraise_theirs(foe: Seat, option: Option, effect: EffectRow, amount: int) -> None:
    if effect.op == Op.DAMAGE or effect.op == Op.LOSE_LIFE:
        option.burn += amount
    elif effect.op == Op.POISON:
        option.worth += 2 * DAMAGE_WORTH * amount
    elif Op.DISCARD <= effect.op <= Op.STRIP:
        option.worth += (30 if effect.op == Op.STRIP else 18) * min(amount, foe.hand.count)
    elif effect.op == Op.MILL:
        option.worth += amount * (3 if foe.is_horde or foe.deck.count < 20 else 1)
    elif effect.op == Op.DRAW and not foe.passive:
        option.worth -= 8 * amount
    elif effect.op == Op.REMOVE:
        victim = choices.least_missed(foe, effect.kind, NOWHERE)
        option.worth += 0 if victim == NOWHERE else aiming.threat(foe, foe.board[victim]) * amount


@kernel
def _appraise_own(table: Table, me: Seat, option: Option, effect: EffectRow, amount: int) -> None:
    if effect.op == Op.MANA:
        option.worth += _ritual_worth(me, amount - option.mana)
        option.order = MANA_FIRST
    elif effect.op == Op.TOKEN:
        token, made = me.book.faces[effect.face], min(amount, MOST_TOKENS - me.tokens)
        option.worth += made * (8 + POWER_WORTH * token.power)
        if token.keywords & HASTE and me.is_active and me.step < ATTACK:
            option.punch += made * token.power
    elif Op.SEARCH <= effect.op <= Op.PUT_FROM_HAND:
        option.worth += _fetch_worth(me, option, effect) * amount
    elif effect.op == Op.FOG:
        option.worth += tricks.fog_worth(table, me)
    elif effect.op == Op.GAIN_LIFE:
        option.worth += 8 if me.book.whens >> When.LIFE_GAINED.value & 1 else 0
        option.worth += amount * (4 if me.life <= aiming.LOW_LIFE else 0) * table.duel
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
    if effect.op == Op.DISCARD or effect.op == Op.DISCARD_AT_RANDOM:
        return -8 * min(amount, me.hand.count)
    if effect.op == Op.LOSE_LIFE or effect.op == Op.DAMAGE:
        return -amount if choices.can_spare_life(me, amount) else POINTLESS
    if effect.op == Op.REMOVE:
        spared = (
            effect.player == Player.EVERYONE and choices.least_missed(me, effect.kind, NOWHERE) < 0
        )
        return 0 if spared else -MANA_WORTH * amount
    return 0 if effect.op == Op.MILL or effect.op == Op.POISON else 3


@kernel
def _ritual_worth(me: Seat, gain: int) -> int:
    """Mana that does not last is worth having only if the hand can spend it."""
    wanted = 0
    for place in range(me.hand.count + me.aside.count):
        held = place < me.hand.count
        face = me.book.faces[
            me.hand.cards[place] if held else me.aside.cards[place - me.hand.count]
        ]
        if face.role and face.is_permanent and face.mana_value <= me.purse.count + gain:
            wanted += face.mana_value
    return 20 * max(0, min(gain, wanted - me.purse.count + me.purse.signets))


@kernel
def _fetch_worth(me: Seat, option: Option, effect: EffectRow) -> int:
    card = choices.card_to_fetch(me, effect, me.book.abilities[option.play.ability].face)
    if card == NO_CARD:
        return 0
    face = me.book.faces[card]
    if effect.place == Place.HAND:
        if effect.op == Op.RECOVER and face.mana_value > me.thoughts.lands + 1:
            return 0  # it can wait in the graveyard, where other cards may have a use for it
        return choices.card_worth(me, card, False)
    if effect.place == Place.GRAVEYARD:
        return 3
    if face.is_land:
        if effect.place == Place.BATTLEFIELD:  # a tapped land pays for nothing else this turn
            option.order = MANA_FIRST
        return mana_worth(me)
    return 10 + 10 * face.mana_value + POWER_WORTH * max(face.power, 0)


@kernel
def _appraise_boost(table: Table, me: Seat, option: Option, effect: EffectRow, amount: int) -> None:
    play, source = option.play, option.play.slot
    if effect.who == Who.EACH:
        for slot in range(0 if effect.side == Side.THEIRS else me.slots):
            if fits(me, effect.kind, slot, source):
                _boost(table, me, option, effect, amount, me.board[slot])
        return
    if effect.who == Who.TARGET:
        play.that = tricks.target_for(table, me, effect, amount, play)
        option.legal = option.legal and play.that != NOWHERE
    slot = source if effect.who == Who.SELF else play.that
    if effect.who == Who.HOST and source != NOWHERE:
        slot = me.board[source].host if me.board[source].host_seat == me.number else NOWHERE
    if slot != NOWHERE:
        _boost(table, me, option, effect, amount, me.board[slot])


@kernel
def _boost(
    table: Table, me: Seat, option: Option, effect: EffectRow, amount: int, it: Permanent
) -> None:
    if effect.op == Op.ATTACH:
        _appraise_equipping(me, option, it)
    elif effect.op == Op.ANIMATE:
        body = me.book.faces[effect.face]
        ready = not it.tapped and (not it.sick or body.keywords & HASTE != 0)
        if ready and me.is_active and me.step < ATTACK and not is_creature(me, it):
            option.punch += (body.power + it.counters) * strikes(body.keywords)
        elif not me.is_active and me.step == ATTACK and not is_creature(me, it):
            option.worth += tricks.blocker_worth(table, me, option.play, body)
    elif effect.op != Op.UNTAP:
        option.worth += tricks.trick_worth(table, me, effect, amount, option.play, it)
        option.punch += 0 if effect.op == Op.SHIELD else _attack_gained(me, it, amount, effect.bits)
        toughness = amount_of(me, effect.second, option.play.slot, option.play.x)
        if effect.op == Op.COUNTERS:
            option.worth += POWER_WORTH * amount
        elif toughness < 0:
            option.worth += POINTLESS if it.toughness + toughness <= it.damage else 0


@kernel
def _attack_gained(me: Seat, it: Permanent, power: int, keywords: int) -> int:
    hastened = keywords & HASTE != 0 and not it.tapped and it.keywords & KEPT_HOME == 0
    if not (
        will_attack(me, it)
        or (hastened and me.is_active and me.step < ATTACK and is_creature(me, it))
    ):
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
