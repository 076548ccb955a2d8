"""What the rules say of a position: traits, prices, and what may be played. Nothing here acts.

The policy learns of the game through these, and none looks into the deck or under a shield.
"""

from simulator.engine.kernels import kernel
from simulator.games.dm import codes
from simulator.games.dm.bits import has, lowest, size
from simulator.games.dm.places import bag_of
from simulator.games.dm.state import FULL, NOBODY, Ability, Condition, Mana, Seat

FREE = -1  # in place of a price: no mana, and no civilizations
FORBIDDEN = 1000
_EVERY_SHIELD = 1000


@kernel
def creatures_among(me: Seat, faces: int) -> int:
    """The slots of the creatures that have one of these faces."""
    found, slots = 0, me.battle.creatures
    while slots:
        slot = lowest(slots)
        found |= ((faces >> me.battle.pieces[slot].face) & 1) << slot
        slots &= slots - 1
    return found


@kernel
def mana_among(me: Seat, cards: int) -> int:
    found, slots = 0, me.mana.slots
    while slots:
        slot = lowest(slots)
        found |= ((cards >> me.mana.cards[slot]) & 1) << slot
        slots &= slots - 1
    return found


@kernel
def attached_to(me: Seat, hosts: int) -> int:
    """The slots of the cards that lie beneath these creatures, are crossed with or equip them."""
    found, slots = 0, me.battle.slots & ~me.battle.creatures
    while slots:
        slot = lowest(slots)
        found |= ((hosts >> me.battle.pieces[slot].host) & 1) << slot
        slots &= slots - 1
    return found


@kernel
def _cards_in(me: Seat, zone: int, faces: int) -> int:
    if zone == codes.BATTLE:
        return size(creatures_among(me, faces))
    if zone == codes.MANA:
        return size(mana_among(me, faces))
    if zone == codes.SHIELDS:
        return me.shields.count
    bag = bag_of(me, zone)
    total, cards = 0, bag.cards & faces
    while cards:
        total += bag.copies[lowest(cards)]
        cards &= cards - 1
    return total


@kernel
def counted(me: Seat, foe: Seat, condition: Condition, source: int) -> int:
    what = condition.counts
    if what < codes.NOTHING:
        return _cards_in(me, what, condition.faces)
    if what == codes.FOE_SHIELDS:
        return foe.shields.count
    if what == codes.FOE_CREATURES:
        return size(foe.battle.creatures)
    if what == codes.FOE_MANA_LEAD:
        return max(0, size(foe.mana.slots) - size(me.mana.slots))
    if what == codes.FOE_CREATURE_LEAD:
        return max(0, size(foe.battle.creatures) - size(me.battle.creatures))
    if what == codes.TAPPED_HOSTS:
        return (me.battle.tapped >> me.battle.pieces[source].host) & 1
    if what == codes.CARDS_BENEATH:
        return size(attached_to(me, 1 << source) & me.battle.beneath)
    return me.attacks


@kernel
def holds(me: Seat, foe: Seat, condition: Condition, source: int) -> bool:
    if condition.counts == codes.NOTHING:
        return True
    return condition.at_least <= counted(me, foe, condition, source) <= condition.at_most


@kernel
def watches(me: Seat, ability: Ability, source: int, subject: int, face: int) -> bool:
    """Whether an ability of the piece in `source` concerns the one in `subject`."""
    if ability.scope == codes.SELF:
        return subject == source
    if ability.scope == codes.HOST:
        return subject != NOBODY and subject == me.battle.pieces[source].host
    if ability.scope == codes.PLAYER:
        return True
    return has(ability.faces, face) and (ability.scope == codes.ALL or subject != source)


@kernel
def _static_traits(me: Seat, foe: Seat, slot: int) -> int:
    traits, sources = 0, me.battle.active
    while sources:
        source = lowest(sources)
        sources &= sources - 1
        face = me.faces[me.battle.pieces[source].face]
        for index in range(face.first_ability, face.end_ability):
            ability = me.abilities[index]
            if (
                ability.when == codes.STATIC
                and watches(me, ability, source, slot, me.battle.pieces[slot].face)
                and holds(me, foe, ability.condition, source)
            ):
                traits |= me.effects[ability.first_effect].traits
    return traits


@kernel
def traits_of(me: Seat, foe: Seat, slot: int) -> int:
    piece = me.battle.pieces[slot]
    traits = me.faces[piece.face].traits | piece.granted | me.granted
    if has(me.battle.moments, codes.STATIC):
        traits |= _static_traits(me, foe, slot)
    return traits


@kernel
def shields_broken(traits: int) -> int:
    if traits & codes.BREAKERS == 0:
        return 1
    if traits & codes.WORLD_BREAKER:
        return _EVERY_SHIELD
    breaks = 2 if traits & codes.DOUBLE_BREAKER else 1
    breaks = 3 if traits & codes.TRIPLE_BREAKER else breaks
    breaks = 4 if traits & codes.QUADRUPLE_BREAKER else breaks
    return breaks + 1 if traits & codes.ONE_MORE_SHIELD else breaks


@kernel
def may_attack(me: Seat, slot: int, traits: int, barring: int) -> bool:
    """Whether an untapped creature with these traits is ready, and has none of `barring`."""
    if traits & codes.UNLEASHED:
        return True
    ready = traits & codes.SPEED_ATTACKER != 0 or not has(me.battle.fresh, slot)
    return ready and traits & barring == 0


@kernel
def plain_attackers(me: Seat) -> int:
    """The creatures that can attack the opponent, going by their own keywords alone."""
    battle = me.battle
    return battle.creatures & ~(battle.tapped | battle.fresh | battle.walls)


@kernel
def _repriced(me: Seat, foe: Seat, ability: Ability, source: int, price: int) -> int:
    effect = me.effects[ability.first_effect]
    if price == FORBIDDEN or not holds(me, foe, ability.condition, source):
        return price
    if effect.does == codes.FORBID:
        return FORBIDDEN
    if effect.does == codes.WAIVE or price == FREE:
        return FREE
    times = counted(me, foe, ability.condition, source) if ability.scaled else 1
    return max(price - effect.amount * times, min(price, effect.floor))


@kernel
def _changed_price(me: Seat, foe: Seat, row: int) -> int:
    price = me.faces[row].cost
    sources = me.battle.active | (1 << NOBODY)  # NOBODY stands for the card itself
    while sources:
        source = lowest(sources)
        sources &= sources - 1
        face = me.faces[row if source == NOBODY else me.battle.pieces[source].face]
        when = codes.OWN_PRICE if source == NOBODY else codes.PRICES
        for index in range(face.first_ability, face.end_ability):
            ability = me.abilities[index]
            if ability.when == when and has(ability.faces, row):
                price = _repriced(me, foe, ability, source, price)
    return price if price == FREE else max(price, size(me.faces[row].civs))


@kernel
def price_of(me: Seat, foe: Seat, row: int) -> int:
    """The mana to tap for a face, or FREE. No discount excuses one of its civilizations."""
    if has(me.battle.moments, codes.PRICES) or has(me.index.self_priced, row):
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
    """Whether an evolution has a base, and a castle a shield."""
    face = me.faces[row]
    if face.traits & codes.EVOLUTION:
        return has(me.battle.evolvable, row)
    return face.kind != codes.UNKNOWN and (face.kind != codes.CASTLE or me.shields.count > 0)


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
    civs = 0
    for civ in range(5):
        civs |= int(mana.of_civ[civ] & mana.untapped != 0) << civ
    repriced = FULL if has(me.battle.moments, codes.PRICES) else index.self_priced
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
