"""Resolving abilities, in the order that they were set off."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import come_by, note
from simulator.engine.state import NO_CARD, Log
from simulator.games.dm import battle_zone, board, codes, places, policy
from simulator.games.dm.bits import has, lowest, preferring
from simulator.games.dm.state import FULL, NOBODY, Effect, Seat, Waiting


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
    while rows and me.battle.slots != FULL:
        row = lowest(rows)
        rows &= rows - 1
        borne = me.faces[row].kind != codes.WEAPON or has(me.battle.creatures, bearer)
        able |= int(borne and board.has_its_place(me, row)) << row
    return able


@kernel
def _take_chosen(me: Seat, effect: Effect, source: int) -> int:
    """Take the card that the policy picks from a zone that it may look through."""
    options = _cards_within(me, effect.source)
    if effect.target == codes.BATTLE:
        options = _able_to_enter(me, options, effect.faces, source)
    options &= effect.faces
    if effect.source == codes.DECK:
        zones.shuffle(me.deck)
    if options == 0:
        return NO_CARD
    row = policy.card_to_move(me, options, effect.target)
    if effect.source == codes.MANA:
        slots = board.mana_among(me, options if effect.target == codes.GRAVEYARD else 1 << row)
        return places.take_mana(me, lowest(preferring(slots, ~me.mana.untapped)))
    if effect.source == codes.DECK:
        zones.search_out(me.deck, me.faces[row].card)
    else:
        places.remove(places.bag_of(me, effect.source), me.faces[row].card)
    return row


@kernel
def _move_card(log: Log, me: Seat, foe: Seat, effect: Effect, source: int) -> bool:
    if effect.source == codes.TOP:
        row = zones.draw(me.deck)
    elif effect.source == codes.SHIELDS:
        row = battle_zone.take_shield(log, me) if me.shields.count else NO_CARD
    else:
        row = _take_chosen(me, effect, source)
    if row == NO_CARD:
        return False
    note(log, codes.MOVES, row, effect.source << codes.ZONE_BITS | effect.target)
    unseen = effect.source <= codes.SHOWN or effect.source == codes.SHIELDS
    if me.number == 0 and unseen and effect.target in (codes.HAND, codes.BATTLE):
        come_by(log, me.faces[row].card)
    if effect.target == codes.BATTLE:
        battle_zone.enter(log, me, foe, row, source)
    else:
        places.put_away(me, row, effect.target)
    return True


@kernel
def _touched(me: Seat, effect: Effect, waiting: Waiting) -> int:
    """The slots that an effect may touch."""
    battle = me.battle
    if effect.scope == codes.SELF:
        return battle.slots & ~battle.beneath & (1 << waiting.source)
    if effect.scope == codes.HOST:
        return battle.creatures & (1 << battle.pieces[waiting.source].host)
    if effect.scope == codes.IT:
        return battle.creatures & (1 << waiting.subject)
    slots = board.creatures_among(me, effect.faces)
    return slots & ~(1 << waiting.source) if effect.scope == codes.OTHERS else slots


@kernel
def _touch(log: Log, me: Seat, foe: Seat, effect: Effect, slots: int) -> int:
    """Apply an effect to one of these pieces, and say which."""
    battle, slot = me.battle, lowest(slots)
    if effect.does == codes.MOVE:
        slot = policy.least_creature(me, slots)
        battle_zone.leave(log, me, slot, effect.target)
    elif effect.does == codes.GRANT:
        slot = lowest(preferring(slots, policy.helped_by(me, foe, effect.traits)))
        battle.pieces[slot].granted |= effect.traits
        battle.boosted |= 1 << slot
        note(log, codes.GAINS, battle.pieces[slot].face, effect.traits)
    elif effect.does == codes.FLIP:
        battle_zone.flip(log, me, slot)
    else:
        battle.tapped &= ~(1 << slot)
    return slot


@kernel
def _apply(log: Log, me: Seat, foe: Seat, effect: Effect, waiting: Waiting) -> bool:
    """Do as much of an effect as can be done, and say whether that was anything."""
    if effect.does == codes.BREAK:
        battle_zone.break_shields(log, foe, NO_CARD, effect.amount)
        return True
    if effect.scope == codes.PLAYER:
        me.granted |= effect.traits
        return True
    of_cards = effect.does == codes.MOVE and effect.source != codes.BATTLE
    slots = 0 if of_cards else _touched(me, effect, waiting)
    done = 0
    while done < effect.amount and (not effect.optional or policy.accepts(me, effect)):
        if slots:
            slots ^= 1 << _touch(log, me, foe, effect, slots)
        elif not (of_cards and _move_card(log, me, foe, effect, waiting.source)):
            break
        done += 1
    return done > 0


@kernel
def _resolve_waiting(log: Log, me: Seat, foe: Seat) -> None:
    while me.resolved < me.triggered and not me.lost:
        waiting = me.waiting[me.resolved]
        me.resolved += 1
        ability = me.abilities[waiting.ability]
        if not _still_applies(me, foe, waiting):
            continue
        done = True
        for index in range(ability.first_effect, ability.end_effect):
            effect = me.effects[index]
            if done or not effect.chained:
                did = _apply(log, me, foe, effect, waiting)
                done = done if effect.chained else did
            # Cards that are only being looked at are still in the deck.
            me.lost = me.lost or me.deck.count + me.shown.count == 0


@kernel
def _still_applies(me: Seat, foe: Seat, waiting: Waiting) -> bool:
    """Whether an ability's condition holds, and a card that it would flip has not flipped."""
    ability = me.abilities[waiting.ability]
    if waiting.source != NOBODY and me.effects[ability.first_effect].does == codes.FLIP:
        face = me.faces[me.battle.pieces[waiting.source].face]
        if not face.first_ability <= waiting.ability < face.end_ability:
            return False
    return board.holds(me, foe, ability.condition, waiting.source)


@kernel
def resolve(log: Log, me: Seat, foe: Seat) -> None:
    if me.resolved < me.triggered:
        _resolve_waiting(log, me, foe)
