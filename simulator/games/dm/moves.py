"""Effects that move cards from any zone but the battle zone."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import come_by, note
from simulator.engine.state import NO_CARD, Log
from simulator.engine.streams import below
from simulator.games.dm import battle_zone, board, codes, events, paying, places, shields
from simulator.games.dm.bits import has, lowest, preferring
from simulator.games.dm.policy import aiming, sorting
from simulator.games.dm.state import Effect, Seat


@kernel
def _cards_within(me: Seat, zone: int) -> int:
    """The cards that a player sees on looking through a zone."""
    cards = 0
    if zone == codes.DECK:
        for place in range(me.deck.count):
            cards |= 1 << me.deck.cards[place]
    elif zone == codes.MANA:
        slots = me.mana.slots
        while slots:
            cards |= 1 << me.mana.cards[lowest(slots)]
            slots &= slots - 1
    else:
        cards = places.bag_of(me, zone).cards
    return cards


@kernel
def _able_to_enter(me: Seat, cards: int, faces: int, bearer: int) -> int:
    """Which of `faces` these cards can enter as. A hyperspatial card may show any side."""
    sides = 0
    while cards:
        face = me.faces[lowest(cards)]
        sides |= face.sides if face.traits & codes.HYPERSPATIAL_CARD else 1 << face.card
        cards &= cards - 1
    able, rows = 0, sides & faces & me.index.permanents
    while rows:
        row = lowest(rows)
        rows &= rows - 1
        borne = me.faces[row].kind != codes.WEAPON or has(me.battle.creatures, bearer)
        able |= int(borne and paying.has_its_place(me, row)) << row
    return able


@kernel
def _card_at_random(me: Seat) -> int:
    """From a hand that is not empty, each copy as likely as the next."""
    place, cards = below(me.dice, me.hand.count), me.hand.cards
    while place >= me.hand.copies[lowest(cards)]:
        place -= me.hand.copies[lowest(cards)]
        cards &= cards - 1
    return lowest(cards)


@kernel
def _take_chosen(me: Seat, owner: Seat, effect: Effect, source: int) -> int:
    """Take the card that I pick from a zone of `owner`'s that I may look through."""
    faces = effect.picks.faces if effect.side == codes.MINE else effect.picks.foe_faces
    options = _cards_within(owner, effect.source)
    if effect.target == codes.BATTLE:
        options = _able_to_enter(owner, options, faces, source)
    options &= faces
    if effect.source == codes.DECK:
        zones.shuffle(owner.deck)
    if options == 0:
        return NO_CARD
    if effect.at_random:
        row = _card_at_random(owner)
    else:
        row = sorting.card_to_move(me, owner, effect, options)
    if effect.source == codes.MANA:
        slots = board.mana_among(owner, 1 << owner.faces[row].card)
        places.take_mana(owner, lowest(preferring(slots, ~owner.mana.untapped)))
    elif effect.source == codes.DECK:
        zones.search_out(owner.deck, owner.faces[row].card)
    else:
        places.remove(places.bag_of(owner, effect.source), owner.faces[row].card)
    return row


@kernel
def move_card(log: Log, me: Seat, foe: Seat, effect: Effect, source: int) -> bool:
    """Move one card as an effect says, if there is one to move."""
    owner, other = (me, foe) if effect.side == codes.MINE else (foe, me)
    route = effect.source << events.ZONE_BITS | effect.target
    if effect.source == codes.TOP:
        row = zones.draw(owner.deck)
    elif effect.source != codes.SHIELDS:
        row = _take_chosen(me, owner, effect, source)
    elif owner.shields.count == 0:
        row = NO_CARD
    elif owner.passive:
        owner.shields.count -= 1
        note(log, events.MOVES, NO_CARD, route, owner.number)
        return True
    else:
        place = aiming.shield_to_take(me, owner, effect.side == codes.THEIRS)
        row = shields.take(log, owner, other, place)
    if row == NO_CARD:
        return False
    unseen = effect.source <= codes.SHOWN or effect.source == codes.SHIELDS
    if owner.number == 0 and unseen and effect.target in (codes.HAND, codes.BATTLE):
        come_by(log, owner.faces[row].card)
    if effect.target == codes.BATTLE:
        slot = battle_zone.arrive(owner, row)
        note(log, events.MOVES, row, route, owner.number)
        battle_zone.settle(log, owner, other, slot, source)
    else:
        places.put_away(owner, row, effect.target)
        note(log, events.MOVES, row, route, owner.number)
    return True
