"""Setting up, and the steps of a turn other than the attack, for either seat."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import come_by, develop, note
from simulator.engine.state import EARLY_TURNS, NO_CARD, Log
from simulator.engine.streams import CHOICES, DICE, open_stream
from simulator.games.dm import codes, events, paying, places
from simulator.games.dm.bits import lowest, preferring, size
from simulator.games.dm.effects import check_deck
from simulator.games.dm.policy import playing
from simulator.games.dm.resolving import put_into_play, resolve
from simulator.games.dm.state import MOST_ACTIONS, NOBODY, OPENING_HAND, OPENING_SHIELDS, Seat
from simulator.games.dm.triggers import announce


@kernel
def gather(me: Seat, seed: int, game: int) -> None:
    """Take all the cards back, and shuffle."""
    if me.passive:
        me.shields.count = OPENING_SHIELDS
        me.lost = False
        return
    places.clear(me)
    for place in range(me.listed_hyperspatial.count):
        places.add(me.hyperspatial, me.listed_hyperspatial.cards[place])
    zones.reset(me.deck, seed, game, me.number)
    for place in range(me.listed_outside.count):
        places.add_to_hand(me, me.listed_outside.cards[place])
    if me.index.gambles:
        open_stream(me.dice, seed, game, me.number, DICE)
        open_stream(me.lots, seed, game, me.number, CHOICES)


@kernel
def _start_forbidden_cards(log: Log, me: Seat, foe: Seat) -> None:
    for place in range(me.listed_outside.count):
        card = me.listed_outside.cards[place]
        if me.faces[card].traits & codes.STARTS_IN_PLAY:
            places.remove(me.hand, card)
            put_into_play(log, me, foe, card, events.STARTS, 0)
    resolve(log, me, foe)


@kernel
def deal(log: Log, me: Seat, foe: Seat) -> None:
    """Forbidden cards and their seals, then five shields, then a hand of five."""
    if me.listed_outside.count:
        _start_forbidden_cards(log, me, foe)
    if me.deck.count <= OPENING_SHIELDS + OPENING_HAND - me.hand.count:
        me.lost = True
        note(log, events.DECKS_OUT, NO_CARD, 0, me.number)
        return
    for _ in range(OPENING_SHIELDS):
        zones.add(me.shields, zones.draw(me.deck))
    for _ in range(OPENING_HAND - me.hand.count):
        draw(log, me)


@kernel
def draw(log: Log, me: Seat) -> None:
    """The deck is never empty here: the player would have lost already."""
    card = zones.draw(me.deck)
    places.add_to_hand(me, card)
    note(log, events.DRAWS, card, 0, me.number)
    if me.number == 0:
        come_by(log, card)
    if me.deck.count == 0:
        check_deck(log, me)


@kernel
def start_turn(log: Log, me: Seat, foe: Seat) -> None:
    me.on_turn, foe.on_turn = True, False
    me.mana.untapped = me.mana.slots
    me.battle.tapped = me.battle.fresh = 0
    me.attacks = me.triggered = me.resolved = foe.triggered = foe.resolved = 0
    me.unsealed = foe.unsealed = False
    announce(me, foe, codes.TURN_STARTS, 0, NOBODY)
    resolve(log, me, foe)


@kernel
def charge(log: Log, me: Seat, card: int) -> None:
    if card != NO_CARD:
        places.remove(me.hand, card)
        places.add_mana(me, card, False)
        note(log, events.CHARGES, card, 0, me.number)


@kernel
def pay(me: Seat, price: int, civs: int) -> None:
    """Tap a card of each civilization and then any others, for a price that can be paid."""
    mana = me.mana
    left = size(mana.untapped) - price
    if left == 0:
        mana.untapped = 0
        return
    spared = playing.mana_to_spare(me, left)
    while civs:
        sources = mana.of_civ[lowest(civs)] & mana.untapped
        civs &= civs - 1
        slot = lowest(preferring(sources, ~spared))
        while civs and not paying.supplies(mana, mana.untapped ^ (1 << slot), civs):
            sources ^= 1 << slot
            slot = lowest(preferring(sources, ~spared))
        mana.untapped ^= 1 << slot
    while size(mana.untapped) > left:
        mana.untapped ^= 1 << lowest(preferring(mana.untapped, ~spared))


@kernel
def play(log: Log, me: Seat, foe: Seat, row: int) -> None:
    """Play a face that is in hand and `playable`."""
    face, price = me.faces[row], paying.price_of(me, foe, row)
    places.remove(me.hand, face.card)
    if price != paying.FREE:
        pay(me, price, face.civs)
    me.played |= 1 << row
    if me.number == 0 and log.turn <= EARLY_TURNS:
        develop(log, face.cost)
    put_into_play(log, me, foe, row, events.PLAYS, max(price, 0))
    resolve(log, me, foe)


@kernel
def cross_gear(log: Log, me: Seat, foe: Seat) -> None:
    """Crossing costs the gear's mana again, of any civilization."""
    gear = me.battle.gear
    while gear:
        slot = lowest(gear)
        gear &= gear - 1
        piece = me.battle.pieces[slot]
        cost = me.faces[piece.face].cost
        if cost > size(me.mana.untapped):
            continue
        host = playing.creature_to_cross(me, foe, slot)
        if host != NOBODY:
            pay(me, cost, 0)
            piece.host = host
            note(log, events.CROSSES, piece.face, me.battle.pieces[host].face, me.number)


@kernel
def play_cards(log: Log, me: Seat, foe: Seat, playable: int) -> None:
    for _ in range(MOST_ACTIONS):
        row = playing.face_to_play(me, foe, playable) if playable else NO_CARD
        if row == NO_CARD:
            break
        play(log, me, foe, row)
        if me.lost or foe.lost:
            return
        playable = paying.playable(me, foe, paying.with_halves(me, me.hand.cards))
    if me.battle.gear:
        cross_gear(log, me, foe)


@kernel
def _wear_off(me: Seat) -> None:
    battle, slots = me.battle, me.battle.boosted
    me.granted = 0
    while slots:
        piece = battle.pieces[lowest(slots)]
        piece.granted = piece.lasting
        piece.bonus = piece.attack_bonus = piece.lasting = 0
        battle.boosted ^= int(piece.granted == 0) << lowest(slots)
        slots &= slots - 1


@kernel
def end_turn(log: Log, me: Seat, foe: Seat) -> None:
    announce(me, foe, codes.TURN_ENDS, 0, NOBODY)
    resolve(log, me, foe)
    if me.battle.boosted | foe.battle.boosted | me.granted | foe.granted:
        _wear_off(me)
        _wear_off(me if foe.passive else foe)  # a goldfish's turn goes by too
