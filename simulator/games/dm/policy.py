"""How a sensible player charges and plays in a race, from what that player can see.

Faces are numbered from the least worth to the most, so the best of a set is its highest.
"""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.dm import board, codes
from simulator.games.dm.bits import has, highest, lowest, preferring, size
from simulator.games.dm.state import ALL_CIVS, NOBODY, Effect, Seat

# Reasons to charge one card and not another, on the scale of `Opinion.keep`.
_PER_WORTH_PLAYED_NOW = 12
_PER_TURN_AWAY = 10
_MOST_TURNS_AWAY = 4  # or being rid of a dear card would outweigh a play
_NO_BASE_IN_SIGHT = 60
_UNLOCKS_A_CARD = 25
_MULTICOLOURED = 8  # it enters tapped, so the time to charge it is when that costs nothing
_SECOND_COPY = 6
_NEW_CIVILIZATION = 5
_LEAVES_ANY_PLAY = 12

# A score and its face are packed into one number, so that `max` picks the best face.
_ROW_BITS = 6
_ROW_MASK = (1 << _ROW_BITS) - 1

_DECK_RESERVE = 4  # cards left undrawn, for the turns that winning still takes
_WALLS_WORTH_UNLEASHING = 3


@kernel
def _stranded(me: Seat, card: int) -> int:
    """1 for an evolution that has no base, in play or in hand; else 0."""
    in_hand = me.faces[card].bases & me.hand.cards & ~me.index.evolutions
    return (board.baseless(me) >> card) & int(in_hand == 0)


@kernel
def _urge_to_charge(me: Seat, card: int) -> int:
    """Written without branches: this is the hottest code in the game."""
    face, index, mana = me.faces[card], me.index, size(me.mana.slots)
    spare = int(me.hand.copies[card] > 1)
    rest = board.with_halves(me, me.hand.cards ^ ((1 - spare) << card))
    tapped = int(size(face.mana_civs) > 1)
    before = index.within[me.mana.civs & ALL_CIVS]
    after = index.within[(me.mana.civs | face.mana_civs) & ALL_CIVS]
    usable = before | (after & (tapped - 1))
    plays = rest & usable & index.costing[mana + 1 - tapped] & ~board.baseless(me)
    best_play = me.faces[highest(plays | 1)].opinion.worth
    return (
        (_PER_WORTH_PLAYED_NOW * best_play + _LEAVES_ANY_PLAY) * (plays != 0)
        + _PER_TURN_AWAY * min(max(0, face.cost - mana - 1), _MOST_TURNS_AWAY)
        + _NO_BASE_IN_SIGHT * _stranded(me, card)
        + _UNLOCKS_A_CARD * (rest & index.useful & after & ~before != 0)
        + _MULTICOLOURED * tapped
        + _SECOND_COPY * spare
        + _NEW_CIVILIZATION * (after != before)
        - face.opinion.keep
    )


@kernel
def _needed_in_hand(me: Seat, card: int) -> bool:
    """Whether even the most expendable card does more as a play than as mana."""
    mana, hand = size(me.mana.slots), me.hand
    if hand.cards & ~me.index.within[me.mana.civs]:
        return False
    if hand.count == 1:
        return me.faces[card].cost <= mana + 2
    total, cards = 0, hand.cards
    while cards:
        total += me.faces[lowest(cards)].cost * hand.copies[lowest(cards)]
        cards &= cards - 1
    return total <= mana or (hand.count == 2 and hand.cards & ~me.index.costing[mana] == 0)


@kernel
def card_to_charge(me: Seat) -> int:
    """The card whose loss leaves the best turn and the best hand, or NO_CARD."""
    cards = me.hand.cards
    if cards == 0:
        return NO_CARD
    strongest = -(1 << 40)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        strongest = max(strongest, _urge_to_charge(me, card) << _ROW_BITS | card)
    card = strongest & _ROW_MASK
    wanted = (me.index.useful >> card) & (1 - _stranded(me, card))
    return NO_CARD if wanted and _needed_in_hand(me, card) else card


@kernel
def helped_by(me: Seat, foe: Seat, traits: int) -> int:
    """The creatures whose attack this turn would break more, or happen at all, with the traits."""
    found, slots = 0, me.battle.creatures & ~me.battle.tapped
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        now = board.traits_of(me, foe, slot)
        if not board.may_attack(me, slot, now | traits, codes.HELD_BACK):
            continue
        more = min(board.shields_broken(now | traits), foe.shields.count)
        if more > board.shields_broken(now) or not board.may_attack(me, slot, now, codes.HELD_BACK):
            found |= 1 << slot
    return found


@kernel
def _suits(me: Seat, foe: Seat, row: int) -> bool:
    """Whether this is the time for a card that is not always worth playing."""
    face = me.faces[row]
    opinion = face.opinion
    if opinion.digs and me.deck.count - opinion.digs < _DECK_RESERVE:
        return False
    if opinion.sweeps:
        swept = board.creatures_among(me, opinion.sweeps) & ~me.battle.walls
        return size(swept) < board.shields_broken(face.traits)
    if opinion.boosts and face.kind == codes.SPELL:
        helped = size(helped_by(me, foe, opinion.boosts))
        if opinion.boosts & codes.UNLEASHED and helped < _WALLS_WORTH_UNLEASHING:
            return helped > 0 and helped + size(board.plain_attackers(me)) > foe.shields.count
        return helped > 0
    return True


@kernel
def _win_in_reach(me: Seat, foe: Seat) -> bool:
    """Whether one more attack might end the game this turn."""
    attackers = board.plain_attackers(me)
    return size(attackers) + size(attackers & me.battle.notable) >= foe.shields.count


@kernel
def face_to_play(me: Seat, foe: Seat, playable: int) -> int:
    """The first of the best pair of plays that the mana allows, or NO_CARD."""
    options = playable & me.index.useful
    doubtful = options & me.index.situational
    while doubtful:
        row = lowest(doubtful)
        doubtful &= doubtful - 1
        options ^= int(not _suits(me, foe, row)) << row
    if options == 0:
        return NO_CARD
    options = preferring(options, me.index.sudden * _win_in_reach(me, foe))
    best, rows = 0, options
    while rows:
        row = lowest(rows)
        rows &= rows - 1
        face = me.faces[row]
        others = options | (me.hand.cards & face.base_of)
        others &= ~(face.sides * (me.hand.copies[face.card] == 1))
        others &= me.index.costing[max(0, size(me.mana.untapped) - face.cost)]
        second = me.faces[highest(others | 1)].opinion.worth * (others != 0)
        score = (face.opinion.worth + second) * 4 + face.opinion.early
        best = max(best, score << _ROW_BITS | row)
    return best & _ROW_MASK


@kernel
def mana_to_spare(me: Seat, left: int) -> int:
    """The mana cards to leave untapped if possible: the civilizations of the next plays."""
    spared = 0
    rows = board.with_halves(me, me.hand.cards) & me.index.useful & me.index.costing[left]
    while rows:
        row = highest(rows)
        face = me.faces[row]
        for _ in range(me.hand.copies[face.card]):
            if face.cost > left:
                break
            left -= face.cost
            civs = face.civs
            while civs:
                sources = me.mana.of_civ[lowest(civs)] & me.mana.untapped & ~spared
                spared |= sources & -sources
                civs &= civs - 1
        rows &= me.index.costing[left] & ~(1 << row)
    return spared


@kernel
def least_creature(me: Seat, slots: int) -> int:
    """Of some creatures, the one that the attack would miss least."""
    slots = preferring(preferring(slots, me.battle.walls), me.battle.fresh | me.battle.tapped)
    least = lowest(slots)
    while slots:
        if me.battle.pieces[lowest(slots)].face < me.battle.pieces[least].face:
            least = lowest(slots)
        slots &= slots - 1
    return least


@kernel
def base_for(me: Seat, foe: Seat, row: int) -> int:
    """The creature to evolve. A neo creature stands alone, as NOBODY, unless haste is worth it."""
    bases = board.creatures_among(me, me.faces[row].bases)
    if me.faces[row].traits & codes.NEO:
        bases &= me.battle.walls | (me.battle.fresh if _win_in_reach(me, foe) else 0)
    return least_creature(me, bases) if bases else NOBODY


@kernel
def creature_to_cross(me: Seat, foe: Seat, gear: int) -> int:
    """The creature worth paying to cross a gear with, or NOBODY."""
    piece = me.battle.pieces[gear]
    opinion = me.faces[piece.face].opinion
    attackers = board.plain_attackers(me)
    if opinion.boosts == 0:
        return lowest(attackers) if attackers and piece.host == NOBODY else NOBODY
    # Speed is spent after one turn, so that gear moves on; any other stays with its attacker.
    if piece.host != NOBODY and (
        opinion.boosts & codes.BREAKERS or has(me.battle.fresh, piece.host)
    ):
        return NOBODY
    helped = helped_by(me, foe, opinion.boosts)
    return lowest(preferring(helped, me.battle.notable)) if helped else NOBODY


@kernel
def next_attacker(me: Seat, foe: Seat, slots: int) -> int:
    """The biggest breaker first, which leaves the small ones for the last shield and the win."""
    if not has(me.battle.moments, codes.STATIC):
        slots = preferring(slots, me.battle.notable | me.battle.boosted)
        if slots & (me.battle.notable | me.battle.boosted) == 0:
            return lowest(slots)
    best, most = NOBODY, -1
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        face = me.faces[me.battle.pieces[slot].face]
        # A creature with a condition or a tap ability goes while that can still count.
        special = face.opinion.tap_worth > 0 or has(face.moments, codes.STATIC)
        rank = 2 * board.shields_broken(board.traits_of(me, foe, slot)) + special
        if rank > most:
            best, most = slot, rank
    return best


@kernel
def prefers_tap_ability(me: Seat, foe: Seat, slot: int, could_attack: bool) -> bool:
    face = me.faces[me.battle.pieces[slot].face]
    if face.opinion.tap_worth <= 0 or me.deck.count <= 2 * _DECK_RESERVE:
        return False
    if not could_attack:
        return True
    return face.opinion.tap_worth > 10 * board.shields_broken(face.traits) and not _win_in_reach(
        me, foe
    )


@kernel
def accepts(me: Seat, effect: Effect) -> bool:
    """Whether to do what a card says that its player may do."""
    if effect.does == codes.MOVE and effect.source in (codes.TOP, codes.DECK):
        return effect.welcome and me.deck.count > _DECK_RESERVE
    if effect.does == codes.MOVE and effect.source == codes.HAND and effect.target != codes.BATTLE:
        return effect.welcome and me.hand.cards & effect.faces & ~me.index.useful != 0
    return effect.welcome


@kernel
def card_to_move(me: Seat, cards: int, target: int) -> int:
    """The best card for the hand or the battle zone, and the worst for anywhere else."""
    if target == codes.BATTLE:
        return highest(cards)
    if target != codes.HAND:
        return lowest(cards)
    cards = preferring(cards, me.index.useful & ~board.baseless(me))
    cards = preferring(cards, me.index.within[me.mana.civs])
    return highest(preferring(cards, me.index.costing[size(me.mana.slots) + 1]))
