"""The small choices that rules and effects ask for: discards, searches, sacrifices.

Worth is in points. A point of damage now is 6, and a point of power on the board 12.
"""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.engine.streams import below
from simulator.games.mtg.combat.keywords import INFECT
from simulator.games.old_mtg.policy.opening import bit_count
from simulator.games.old_mtg.rulebook import EffectRow, FaceRow
from simulator.games.old_mtg.rules.amounts import (
    amount_of,
    can_attack,
    fits,
    is_a,
    is_creature,
    strikes,
)
from simulator.games.old_mtg.state import ATTACK, BLOCK, NOWHERE, Mana, Permanent, Seat
from simulator.games.old_mtg.vocabulary import (
    ANY_COLOR,
    UNFILTERED,
    Op,
    Place,
    Role,
    When,
    Who,
)

DAMAGE_WORTH, POWER_WORTH, CARD_WORTH, MANA_WORTH = 6, 12, 15, 45
ENOUGH_LANDS = 7
LOWEST_LIFE = 4  # the player pays no life that would leave less, unless it wins


@kernel
def survey(me: Seat) -> None:
    """Take stock of lands, colours and attackers, for the choices that follow."""
    mind = me.thoughts
    mind.lands = mind.lands_in_hand = mind.colors_wanted = mind.colors_had = mind.attack = 0
    mind.waiting_mana = 0
    for place in range(me.hand.count):
        face = me.book.faces[me.hand.cards[place]]
        mind.lands_in_hand += face.land.kinds != 0
        mind.colors_wanted |= face.colors_wanted if face.role else 0
        mind.waiting_mana += face.mana_value if face.role == Role.ACTION else 0
    for place in range(me.aside.count):
        face = me.book.faces[me.aside.cards[place]]
        mind.colors_wanted |= face.colors_wanted
        mind.waiting_mana += face.mana_value
    for slot in range(me.slots):
        it = me.board[slot]
        if it.face != NO_CARD:
            face = me.book.faces[it.face]
            mind.lands += face.land.mana if face.is_land else 0
            mind.colors_had |= face.land.kinds
            if face.is_creature and it.keywords & INFECT == 0:
                mind.attack += attack_of(me, it)


@kernel
def will_attack(me: Seat, it: Permanent) -> bool:
    """Whether it has yet to attack this turn, or has got past the blockers."""
    if me.step == BLOCK:
        return it.attacking and not it.blocked
    return me.is_active and me.step < ATTACK and can_attack(me, it)


@kernel
def attack_of(me: Seat, it: Permanent) -> int:
    return max(it.power, 0) * strikes(it.keywords) if will_attack(me, it) else 0


@kernel
def rank_of(me: Seat, worth: int) -> int:
    """What a choice is ranked by: its worth, or for a player who picks at random, a lot."""
    return below(me.dice, 1 << 20) - (1 << 19) if me.at_random else worth


@kernel
def can_spare_life(me: Seat, life: int) -> bool:
    return life == 0 or me.life - life >= LOWEST_LIFE


@kernel
def color_to_make(me: Seat) -> int:
    """For a source whose mana is all of one colour: that of the best card that is within reach."""
    wanted, highest = me.thoughts.colors_wanted & ANY_COLOR, 0
    for place in range(me.hand.count):
        face = me.book.faces[me.hand.cards[place]]
        rank = 100 * face.role + face.mana_value if face.role else 0
        colors = face.colors_wanted & ANY_COLOR
        if rank > highest and colors and face.mana_value <= me.thoughts.lands:
            wanted, highest = colors, rank
    return wanted & -wanted if wanted else 1


@kernel
def new_colors_worth(me: Seat, kinds: int) -> int:
    new = kinds & ~me.thoughts.colors_had
    wanted = me.thoughts.colors_wanted
    return (
        6 * bit_count(new & wanted)
        + bit_count(new & me.book.colors_wanted)
        + bit_count(kinds & wanted)
    )


@kernel
def card_worth(me: Seat, card: int, held: bool) -> int:
    """How much the player wants to have a card, which it may be holding already."""
    face, mind = me.book.faces[card], me.thoughts
    lands = mind.lands + mind.lands_in_hand - (held and face.land.kinds != 0)
    worth = 0
    if face.role == Role.RAMP and mind.waiting_mana <= 2 * lands and lands >= 3:
        worth = 6  # it would hurry nothing along
    elif face.role:
        worth = 22 if face.role == Role.ACTION else 17
        worth = max(
            8, worth + min(face.mana_value, lands) - 4 * max(0, face.mana_value - lands - 1)
        )
    if face.land.kinds:
        short = lands < 3 or (lands < ENOUGH_LANDS - 1 and lands == mind.lands)
        worth = max(
            worth, (32 if short else 12 if lands < 5 else 3) + new_colors_worth(me, face.land.kinds)
        )
    return worth


@kernel
def is_welcome(me: Seat, card: int) -> bool:
    """Whether to leave a card on top of the library."""
    if me.thoughts.lands + me.thoughts.lands_in_hand < 2 and not me.book.faces[card].land.kinds:
        return False
    return card_worth(me, card, False) > CARD_WORTH


@kernel
def card_to_discard(me: Seat, kind: int) -> int:
    """A place in the hand, or -1. A card with flashback is still of use in the graveyard."""
    survey(me)
    chosen, lowest = -1, 1 << 30
    for place in range(me.hand.count):
        card = me.hand.cards[place]
        worth = card_worth(me, card, True)
        worth -= CARD_WORTH * (me.book.faces[card].whens >> When.FLASHBACK.value & 1)
        rank = rank_of(me, worth) if me.is_horde else worth
        if is_a(me.book, card, kind) and rank < lowest:
            chosen, lowest = place, rank
    return chosen


@kernel
def card_to_strip(victim: Seat, kind: int) -> int:
    """The place in a revealed hand of the card that its holder wants most, or -1."""
    survey(victim)
    chosen, highest = -1, -1
    for place in range(victim.hand.count):
        card = victim.hand.cards[place]
        if is_a(victim.book, card, kind) and card_worth(victim, card, True) > highest:
            chosen, highest = place, card_worth(victim, card, True)
    return chosen


@kernel
def best_looked_at(me: Seat, kind: int, cards: int) -> int:
    survey(me)
    chosen, highest = -1, -1
    for index in range(cards):
        card = me.looked_at[index]
        if is_a(me.book, card, kind) and card_worth(me, card, False) > highest:
            chosen, highest = index, card_worth(me, card, False)
    return chosen


@kernel
def card_to_fetch(me: Seat, effect: EffectRow, source_face: int) -> int:
    """The best card that an effect can take, or NO_CARD. Ties go by row, never by position."""
    survey(me)
    pile = me.graveyard if effect.op == Op.RECOVER else me.hand
    chosen, highest = NO_CARD, -1
    for place in range(me.deck.count if effect.op == Op.SEARCH else pile.count):
        card = me.deck.cards[place] if effect.op == Op.SEARCH else pile.cards[place]
        if card == chosen or not is_a(me.book, card, effect.kind):
            continue
        if card == source_face and me.book.kinds[effect.kind].other:
            continue
        worth = _worth_in(me, card, effect.place)
        if worth > highest or (worth == highest and card < chosen):
            chosen, highest = card, worth
    return chosen


@kernel
def _worth_in(me: Seat, card: int, place: int) -> int:
    face = me.book.faces[card]
    if place == Place.HAND:
        return card_worth(me, card, False)
    if place != Place.GRAVEYARD and not face.is_permanent:
        return -1
    if face.is_land and place != Place.GRAVEYARD and not has_lands_to_spare(me, face):
        return -1
    if face.is_land:
        return 2 * new_colors_worth(me, face.land.kinds) + (face.untapped_if != 0)
    return POWER_WORTH * max(face.power, 0) + face.mana_value


@kernel
def has_lands_to_spare(me: Seat, land: FaceRow) -> bool:
    """For a land that costs others as it enters. One that makes more mana is not given up."""
    needed = land.land.lands_needed
    for slot in range(me.slots if needed else 0):
        face = me.board[slot].face
        if face != NO_CARD and me.book.faces[face].is_land:
            needed -= me.book.faces[face].land.mana <= 1
    return needed <= 0


@kernel
def permanent_worth(me: Seat, it: Permanent) -> int:
    face = me.book.faces[it.face]
    worth = 10 + POWER_WORTH * max(it.power, 0) if face.is_creature else 0
    if face.sources:
        worth += (MANA_WORTH - 5 if me.thoughts.lands < ENOUGH_LANDS else 10) * face.source[0].made
    elif not face.is_land and it.card != NO_CARD:
        worth += face.mana_value
    return worth


@kernel
def least_missed(me: Seat, kind: int, source: int) -> int:
    """The slot of the permanent to give up, or NOWHERE. The source itself goes last."""
    chosen, lowest = NOWHERE, 1 << 30
    for slot in range(me.slots):
        if fits(me, kind, slot, source):
            it = me.board[slot]
            worth = permanent_worth(me, it) + attack_of(me, it) + 1000 * (slot == source)
            worth += me.book.faces[it.face].untapped_if == 0  # slow to play again
            rank = rank_of(me, worth) if me.is_horde else worth
            if rank < lowest:
                chosen, lowest = slot, rank
    return chosen


@kernel
def crew(me: Seat, vehicle: int, power: int, tap: bool) -> int:
    """The attack that is given up to crew a Vehicle: first those that cannot attack anyway."""
    given_up = 0
    for attackers in range(2):
        for slot in range(me.slots):
            it = me.board[slot]
            if power <= 0 or slot == vehicle or not is_creature(me, it) or it.tapped:
                continue
            if it.power > 0 and int(will_attack(me, it)) == attackers:
                power -= it.power
                given_up += attack_of(me, it) + attackers * _power_to_come(me, slot)
                it.tapped = tap
    return given_up


@kernel
def _power_to_come(me: Seat, slot: int) -> int:
    """What a creature's own text will add to it as combat begins and as it attacks."""
    face = me.book.faces[me.board[slot].face]
    power = face.attack_bonus
    for index in range(face.first_ability, face.end_ability):
        ability = me.book.abilities[index]
        if ability.when == When.COMBAT and amount_of(me, ability.condition, slot, 0):
            for row in range(ability.first_effect, ability.end_effect):
                effect = me.book.effects[row]
                if effect.op == Op.PUMP and effect.who == Who.SELF:
                    power += amount_of(me, effect.amount, slot, 0)
    return power


@kernel
def mana_worth_keeping(me: Seat, mana: Mana) -> int:
    """How much the player would like to leave this mana unspent, whatever colours are wanted."""
    worth = bit_count(mana.kinds & ANY_COLOR)
    if mana.slot == NOWHERE or mana.kinds & UNFILTERED == 0:
        return worth - 6  # it is made whether it is spent or not, and will not keep
    it = me.board[mana.slot]
    face = me.book.faces[it.face]
    worth += 100 * face.source[0].sacrifice + 4 * face.source[0].life + 10 * face.source[0].charges
    worth += (1 if me.thoughts.contested else 20) * attack_of(me, it)
    return worth + 2 * (face.whens >> When.ACTIVATE.value & 1)


@kernel
def mana_to_hold_back(me: Seat, wanted: int) -> int:
    """The most precious mana in the purse that has not been weighed yet, or -1."""
    chosen, highest = -1, -1000
    for index in range(me.purse.count):
        mana = me.purse.mana[index]
        worth = mana.worth + 8 * (mana.kinds & wanted != 0)
        if not mana.weighed and worth > highest:
            chosen, highest = index, worth
    return chosen
