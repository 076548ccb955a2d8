"""What a card costs just now, and what may be played. Nothing here acts."""

from simulator.engine.kernels import kernel
from simulator.games.dm import board, codes
from simulator.games.dm.bits import has, lowest, size
from simulator.games.dm.state import FULL, NOBODY, Ability, Mana, Seat

FREE = -1  # in place of a price: no mana, and no civilizations
FORBIDDEN = 100_000


@kernel
def _repriced(giver: Seat, other: Seat, ability: Ability, source: int, price: int) -> int:
    effect = giver.effects[ability.first_effect]
    if price == FORBIDDEN or not board.holds(giver, other, ability.condition, source):
        return price
    if effect.does == codes.FORBID:
        return FORBIDDEN
    if effect.does == codes.WAIVE or price == FREE:
        return FREE
    less = effect.amount * board.times(giver, other, effect.per, source)
    return max(price - less, min(price, effect.floor))


@kernel
def _priced_from_play(giver: Seat, other: Seat, side: int, row: int, price: int) -> int:
    sources = giver.battle.active if has(giver.battle.moments, codes.PRICES) else 0
    while sources:
        source = lowest(sources)
        sources &= sources - 1
        face = giver.faces[giver.battle.pieces[source].face]
        for index in range(face.first_ability, face.end_ability):
            ability = giver.abilities[index]
            faces = ability.picks.faces if side == codes.MINE else ability.picks.foe_faces
            if ability.when == codes.PRICES and ability.side & side and has(faces, row):
                price = _repriced(giver, other, ability, source, price)
    return price


@kernel
def _changed_price(me: Seat, foe: Seat, row: int) -> int:
    face = me.faces[row]
    price = _priced_from_play(foe, me, codes.THEIRS, row, face.cost)
    price = _priced_from_play(me, foe, codes.MINE, row, price)
    for index in range(face.first_ability, face.end_ability):
        if me.abilities[index].when == codes.OWN_PRICE:
            price = _repriced(me, foe, me.abilities[index], NOBODY, price)
    return price if price == FREE else max(price, size(face.civs))


@kernel
def _open_to_change(me: Seat, foe: Seat) -> int:
    """The faces whose price may not be their cost."""
    anything = has(me.battle.moments | foe.battle.moments, codes.PRICES)
    return FULL if anything else me.index.self_priced


@kernel
def price_of(me: Seat, foe: Seat, row: int) -> int:
    """The mana to tap for a face, or FREE. No discount excuses one of its civilizations."""
    if has(_open_to_change(me, foe), row):
        return _changed_price(me, foe, row)
    return me.faces[row].cost


@kernel
def supplies(mana: Mana, slots: int, civs: int) -> bool:
    """Whether these mana cards can give each civilization a card of its own.

    By Hall's theorem they can if every group of the civilizations has that many cards.
    """
    group = civs
    while group:
        sources = 0
        for civ in range(5):
            sources |= mana.of_civ[civ] * ((group >> civ) & 1)
        if size(sources & slots) < size(group):
            return False
        group = (group - 1) & civs
    return True


@kernel
def has_its_place(me: Seat, row: int) -> bool:
    """Whether a permanent has room, an evolution a base, and a castle a shield."""
    face = me.faces[row]
    if face.kind == codes.UNKNOWN or (face.kind != codes.SPELL and me.battle.slots == FULL):
        return False
    if face.traits & codes.EVOLUTION:
        return has(me.battle.evolvable, row)
    return face.kind != codes.CASTLE or me.shields.count > 0


@kernel
def baseless(me: Seat) -> int:
    """The evolutions that have no base in play."""
    return me.index.evolutions & ~me.battle.evolvable


@kernel
def with_halves(me: Seat, cards: int) -> int:
    """The faces that these cards can be played as."""
    return cards | ((cards & me.index.twinpacts) << 1)


@kernel
def _can_play(me: Seat, foe: Seat, row: int) -> bool:
    if not has_its_place(me, row):
        return False
    price, mana = price_of(me, foe, row), me.mana
    if price == FREE:
        return True
    return price <= size(mana.untapped) and supplies(mana, mana.untapped, me.faces[row].civs)


@kernel
def playable(me: Seat, foe: Seat, faces: int) -> int:
    """Those of these faces that could be played now, were they in hand."""
    mana, index = me.mana, me.index
    repriced = _open_to_change(me, foe)
    if faces & (index.costing[size(mana.untapped)] | repriced) == 0:
        return 0
    civs = 0
    for civ in range(5):
        civs |= int(mana.of_civ[civ] & mana.untapped != 0) << civ
    found = faces & ((index.costing[size(mana.untapped)] & index.within[civs]) | repriced)
    found &= ~baseless(me)
    if me.battle.slots == FULL:
        found &= ~index.permanents
    doubtful = found & (index.fussy | repriced)
    while doubtful:
        row = lowest(doubtful)
        doubtful &= doubtful - 1
        if not _can_play(me, foe, row):
            found ^= 1 << row
    return found
