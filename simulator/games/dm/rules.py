"""A turn of Duel Masters, for either seat."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import come_by, develop, note
from simulator.engine.state import EARLY_TURNS, NO_CARD, Log
from simulator.games.dm import battle_zone, board, codes, places, policy
from simulator.games.dm.bits import has, lowest, preferring, size
from simulator.games.dm.effects import resolve
from simulator.games.dm.state import MOST_ACTIONS, NOBODY, OPENING_HAND, OPENING_SHIELDS, Seat


@kernel
def set_up(log: Log, me: Seat, seed: int, game: int, seat: int) -> None:
    if me.passive:
        me.shields.count = OPENING_SHIELDS
        return
    places.clear(me)
    for place in range(me.listed_hyperspatial.count):
        places.add(me.hyperspatial, me.listed_hyperspatial.cards[place])
    zones.reset(me.deck, seed, game, seat)
    for _ in range(OPENING_SHIELDS):
        zones.add(me.shields, zones.draw(me.deck))
    for _ in range(OPENING_HAND):
        draw(log, me)


@kernel
def draw(log: Log, me: Seat) -> None:
    """The deck is never empty here: the player would have lost already."""
    card = zones.draw(me.deck)
    places.add_to_hand(me, card)
    note(log, codes.DRAWS, card, 0)
    if me.number == 0:
        come_by(log, card)
    me.lost = me.deck.count == 0


@kernel
def untap(me: Seat) -> None:
    me.mana.untapped = me.mana.slots
    me.battle.tapped = me.battle.fresh = 0
    me.attacks = me.triggered = me.resolved = 0
    battle_zone.announce(me, codes.TURN_STARTS, 0, NOBODY)


@kernel
def charge(log: Log, me: Seat, card: int) -> None:
    if card != NO_CARD:
        places.remove(me.hand, card)
        places.add_mana(me, card, False)
        note(log, codes.CHARGES, card, 0)


@kernel
def pay(me: Seat, price: int, civs: int) -> None:
    """Tap a card of each civilization and then any others, for a price that can be paid."""
    mana = me.mana
    left = size(mana.untapped) - price
    if left == 0:
        mana.untapped = 0
        return
    spared = policy.mana_to_spare(me, left)
    while civs:
        sources = mana.of_civ[lowest(civs)] & mana.untapped
        civs &= civs - 1
        slot = lowest(preferring(sources, ~spared))
        while civs and not board.supplies(mana, mana.untapped ^ (1 << slot), civs):
            sources ^= 1 << slot
            slot = lowest(preferring(sources, ~spared))
        mana.untapped ^= 1 << slot
    while size(mana.untapped) > left:
        mana.untapped ^= 1 << lowest(preferring(mana.untapped, ~spared))


@kernel
def play(log: Log, me: Seat, foe: Seat, row: int) -> None:
    """Play a face that is in hand and `playable`."""
    face, price = me.faces[row], board.price_of(me, foe, row)
    places.remove(me.hand, face.card)
    if price != board.FREE:
        pay(me, price, face.civs)
    note(log, codes.PLAYS, row, max(price, 0))
    me.played |= 1 << row
    if me.number == 0 and log.turn <= EARLY_TURNS:
        develop(log, face.cost)
    if face.kind == codes.SPELL:
        battle_zone.trigger_own(me, codes.PLAYED, row, NOBODY)
        battle_zone.announce(me, codes.CASTS, row, NOBODY)
    else:
        battle_zone.enter(log, me, foe, row, NOBODY)
    resolve(log, me, foe)
    if face.kind == codes.SPELL and face.traits & codes.CHARGER:
        places.add_mana(me, face.card, False)
        note(log, codes.MOVES, row, codes.HAND << codes.ZONE_BITS | codes.MANA)
    elif face.kind == codes.SPELL:
        places.add(me.graveyard, face.card)


@kernel
def cross_gear(log: Log, me: Seat, foe: Seat) -> None:
    """Crossing costs the gear's mana again, of any civilization."""
    gear = me.battle.gear
    while gear:
        slot = lowest(gear)
        gear &= gear - 1
        piece = me.battle.pieces[slot]
        cost = me.faces[piece.face].cost
        host = policy.creature_to_cross(me, foe, slot)
        if host != NOBODY and cost <= size(me.mana.untapped):
            pay(me, cost, 0)
            piece.host = host
            note(log, codes.CROSSES, piece.face, me.battle.pieces[host].face)


@kernel
def play_cards(log: Log, me: Seat, foe: Seat, playable: int) -> None:
    for _ in range(MOST_ACTIONS):
        row = policy.face_to_play(me, foe, playable)
        if row == NO_CARD or me.lost:
            break
        play(log, me, foe, row)
        playable = board.playable(me, foe, board.with_halves(me, me.hand.cards))
    if me.battle.gear and not me.lost:
        cross_gear(log, me, foe)


@kernel
def _attack_with(log: Log, me: Seat, foe: Seat, slot: int) -> None:
    row = me.battle.pieces[slot].face
    me.battle.tapped |= 1 << slot
    me.attacks += 1
    battle_zone.announce(me, codes.ATTACKS, row, slot)
    resolve(log, me, foe)
    if me.lost or not has(me.battle.creatures, slot):
        return
    if foe.shields.count == 0:
        note(log, codes.WINS, row, 0)
        foe.lost = True
        return
    battle_zone.break_shields(log, foe, row, board.shields_broken(board.traits_of(me, foe, slot)))
    battle_zone.announce(me, codes.AFTER_ATTACK, row, slot)


@kernel
def _might_act(me: Seat) -> int:
    """The creatures worth asking: all the untapped ones, once anything bends the keywords."""
    battle = me.battle
    bent = (
        battle.moments & (1 << codes.STATIC | 1 << codes.TAP_ABILITY) | battle.boosted | me.granted
    )
    return battle.creatures & ~battle.tapped if bent else board.plain_attackers(me)


@kernel
def attack(log: Log, me: Seat, foe: Seat) -> None:
    """Each creature that can attacks the opponent, or uses its tap ability instead."""
    passed = 0
    for _ in range(MOST_ACTIONS):
        slots = _might_act(me) & ~passed
        if slots == 0 or me.lost or foe.lost:
            return
        slot = policy.next_attacker(me, foe, slots)
        row, traits = me.battle.pieces[slot].face, board.traits_of(me, foe, slot)
        able = board.may_attack(me, slot, traits, codes.HELD_BACK)
        if policy.prefers_tap_ability(me, foe, slot, able) and board.may_attack(
            me, slot, traits & ~codes.UNLEASHED, codes.CANNOT_ATTACK
        ):
            me.battle.tapped |= 1 << slot
            note(log, codes.TAPS, row, 0)
            battle_zone.trigger_own(me, codes.TAP_ABILITY, row, slot)
        elif able:
            _attack_with(log, me, foe, slot)
        else:
            passed |= 1 << slot
        if me.resolved < me.triggered and not foe.lost:
            resolve(log, me, foe)
            passed = 0


@kernel
def end_turn(log: Log, me: Seat, foe: Seat) -> None:
    battle_zone.announce(me, codes.TURN_ENDS, 0, NOBODY)
    resolve(log, me, foe)
    me.granted = 0
    while me.battle.boosted:
        me.battle.pieces[lowest(me.battle.boosted)].granted = 0
        me.battle.boosted &= me.battle.boosted - 1
