"""The lands, spells and abilities that a player may play now (CR 305, 601.3, 602.5).

An option's `ability` is the way to play its `thing`. If it takes a permission, `other` has that,
and `number` is its row.
"""

from simulator.core.codes import NONE, Event, Kind, Role, Zone
from simulator.core.evaluating import find, holds, value
from simulator.core.events import collect_abilities, happened, is_heard, is_ruled, listeners, ruling
from simulator.core.frames import offer
from simulator.core.memory import recall
from simulator.core.objects import is_active, is_there
from simulator.core.program import Ability
from simulator.engine.kernels import kernel
from simulator.engine.records import assign
from simulator.games.mtg.codes import Act, Feature, Step, Tally, Timing, Type
from simulator.games.mtg.rules.casting.terms import COST, GIVEN_UP, can_complete, draw_up_bill
from simulator.games.mtg.rules.course.stops import NO_STOPS, is_stopped_for
from simulator.games.mtg.rules.mana import hold_sources, open_bill
from simulator.games.mtg.rules.mana.sources import can_tap
from simulator.games.mtg.state import Table

_PLAYABLE, _PERMITS = Role.RULE + Act.PLAYABLE, Role.RULE + Act.PERMITS

# When it is: instants only, sorceries too, or while an effect that says to play it resolves.
_ANY_TIME, _AT_LEISURE, WHEN_TOLD = range(3)


@kernel
def offer_plays(game: Table, player: int, moment: int) -> None:
    if moment != NO_STOPS and moment & game.stops.any_moments == 0:
        return
    time = _AT_LEISURE if is_at_leisure(game, player) else _ANY_TIME
    hold_sources(game, True)
    first, end = listeners(game, _PLAYABLE, player)
    for place in range(first, end, 2):
        it, row = game.found[place], game.found[place + 1]
        marks = game.program.abilities[row].marks
        if not is_stopped_for(game, row, moment):
            continue
        if marks & Timing.CASTS:
            _offer_cast(game, player, it, row, NONE, NONE, time)
        elif (
            time == _AT_LEISURE or marks & Timing.AS_SORCERY == 0 or _is_quickened(game, it, marks)
        ):
            _offer_activation(game, player, it, row)
    game.found_count = first
    commanders = game.piles[Zone.COMMAND]
    for place in range(commanders.count):
        thing = game.objects[commanders.things[place]]
        if thing.owner == player and thing.kind == Kind.CARD:
            offer_card(game, player, commanders.things[place], NONE, NONE, time, moment)
    if is_heard(game, _PERMITS):
        _offer_permitted(game, player, time, moment)
    hold_sources(game, False)


@kernel
def is_at_leisure(game: Table, player: int) -> bool:
    """Whether they could cast a sorcery (CR 307.5)."""
    in_main = game.now.phase in (Step.FIRST_MAIN, Step.SECOND_MAIN)
    return in_main and is_active(game, player) and game.piles[Zone.STACK].count == 0


@kernel
def _is_quickened(game: Table, it: int, marks: int) -> bool:
    return marks & Timing.LOYALTY != 0 and is_ruled(game, Act.LOYAL_ANY_TIME, it, NONE)


@kernel
def _offer_permitted(game: Table, player: int, time: int, moment: int) -> None:
    first, end = listeners(game, _PERMITS, player)
    for place in range(first, end, 2):
        grantor, permit = game.found[place], game.found[place + 1]
        terms = game.program.abilities[permit]
        if terms.marks & Timing.AS_SORCERY and time == _ANY_TIME:
            continue
        start, stop = find(game, grantor, NONE, terms.group)
        for member in range(start, stop):
            offer_card(game, player, game.found[member], grantor, permit, time, moment)
        game.found_count = start
    game.found_count = first


@kernel
def offer_card(
    game: Table, player: int, it: int, grantor: int, permit: int, time: int, moment: int = NO_STOPS
) -> None:
    """In each way in which it could be played from a hand, and which the permission leaves open."""
    zone = game.objects[it].zone
    if not is_there(game.objects[it]) or zone in (Zone.BATTLEFIELD, Zone.STACK):
        return
    first, taken = game.found_count, game.program.abilities[permit].marks & Timing.ALTERNATIVE
    collect_abilities(game, it, _PLAYABLE, 1 << Zone.HAND)
    for place in range(first + 1, game.found_count, 2):
        marks = game.program.abilities[game.found[place]].marks
        is_open = marks & Timing.CASTS != 0 and marks & taken == 0
        if is_open and is_stopped_for(game, game.found[place], moment):
            _offer_cast(game, player, it, game.found[place], grantor, permit, time)
    game.found_count = first


@kernel
def _offer_activation(game: Table, player: int, it: int, row: int) -> None:
    thing, way = game.objects[it], game.program.abilities[row]
    if (way.marks & Timing.TAPS and not can_tap(thing)) or not holds(game, it, it, way.test):
        return
    makes_mana = way.marks & Timing.MAKES_MANA != 0
    is_ability = makes_mana or way.marks & Timing.SPECIAL == 0
    if is_ability and ruling(game, Act.CANT_ACTIVATE, it, player, 0, makes_mana) > 0:
        return
    if not _has_twin(game, it, row, NONE) and _passes_trial(game, it, row, NONE, NONE):
        offer(game, it, row, NONE, 0)


@kernel
def _offer_cast(
    game: Table, player: int, it: int, row: int, grantor: int, permit: int, time: int
) -> None:
    """Text looks at the card as the spell that it would be: that face, and this player's."""
    thing, way = game.objects[it], game.program.abilities[row]
    face = face_of(game, it, way)
    turned = face != thing.definition
    traits = game.program.definitions[face].traits if turned else thing.traits
    if traits.types & Type.LAND:
        if not _may_play_land(game, player, permit, time):
            return
    elif time == _ANY_TIME and not (
        traits.types & Type.INSTANT
        or traits.features & Feature.FLASH
        or way.marks & Timing.AS_FLASH
        or is_heard(game, Role.RULE + Act.AS_FLASH)
    ):
        return
    if _has_twin(game, it, row, permit):
        return
    controller, thing.controller = thing.controller, player
    if turned:
        assign(game.magic.play.traits, thing.traits)
        assign(thing.traits, traits)
    if _may_cast(game, it, row, grantor, permit, time):
        offer(game, it, row, grantor, permit)
    if turned:
        assign(thing.traits, game.magic.play.traits)
    thing.controller = controller


@kernel
def _may_play_land(game: Table, player: int, permit: int, time: int) -> bool:
    if time == _ANY_TIME or not is_active(game, player):
        return False
    if permit != NONE and game.program.abilities[permit].marks & Timing.LANDS_TOO == 0:
        return False
    lands = 1 + ruling(game, Act.MORE_LANDS, player, NONE, 0, 0)
    return game.now.seats[player].this_turn[Tally.LANDS_PLAYED] < lands


@kernel
def _may_cast(game: Table, it: int, row: int, grantor: int, permit: int, time: int) -> bool:
    thing, way, terms = (
        game.objects[it],
        game.program.abilities[row],
        game.program.abilities[permit],
    )
    if not holds(game, it, it, way.test):
        return False
    if permit != NONE and not holds(game, grantor, it, terms.test):
        return False
    if thing.traits.types & Type.LAND:
        return True
    if way.marks & Timing.UNPRICED and terms.marks & Timing.WAIVES == 0:
        return False
    is_quick = thing.traits.types & Type.INSTANT != 0 or thing.traits.features & Feature.FLASH != 0
    if time == _ANY_TIME and not (
        is_quick or way.marks & Timing.AS_FLASH or is_ruled(game, Act.AS_FLASH, it, NONE)
    ):
        return False
    if is_ruled(game, Act.CANT_CAST, it, thing.controller):
        return False
    return _passes_trial(game, it, row, grantor, permit)


@kernel
def _passes_trial(game: Table, it: int, row: int, grantor: int, permit: int) -> bool:
    """Whether there are choices with which it can be announced and paid for."""
    thing, play = game.objects[it], game.magic.play
    if thing.memory != NONE and recall(game, it, GIVEN_UP) == this_step(game):
        return False
    ability, x, status = thing.ability, thing.x, thing.status
    thing.ability, thing.x = row, 0
    play.it, play.grantor, play.permit = it, grantor, permit
    play.has_x = draw_up_bill(game, it, thing.zone)
    possible = can_complete(game, it) or _needs_an_extra(game, it)
    thing.ability, thing.x, thing.status, play.it = ability, x, status, NONE
    open_bill(game, 0, NONE, 0)
    return possible


@kernel
def _needs_an_extra(game: Table, it: int) -> bool:
    """Whether an optional cost makes it possible, as a kicker that allows other targets does."""
    if game.objects[it].traits.hears & game.program.topic_bits[COST] == 0:
        return False
    first, helps = game.found_count, False
    if game.program.abilities[game.objects[it].ability].marks & Timing.CASTS:
        collect_abilities(game, it, COST, 1 << Zone.NOWHERE)
    for place in range(first + 1, game.found_count, 2):
        helps = helps or holds(game, it, it, game.program.abilities[game.found[place]].amount)
    game.found_count = first
    return helps


@kernel
def _has_twin(game: Table, it: int, row: int, permit: int) -> bool:
    """Whether the same play is among the options already, maybe with another copy in the hand."""
    in_hand = game.objects[it].zone == Zone.HAND
    for index in range(game.now.option_count):
        option = game.options[index]
        if option.ability == row and option.number == permit:
            other, thing = game.objects[option.thing], game.objects[it]
            if option.thing == it or (
                in_hand and other.zone == Zone.HAND and other.card == thing.card
            ):
                return True
    return False


@kernel
def this_step(game: Table) -> int:
    """A number that no other step of the game has."""
    return game.now.turn * (Step.CLEANUP + 1) + game.now.phase


@kernel
def face_of(game: Table, it: int, way: Ability) -> int:
    card = game.objects[it].card
    if way.marks & Timing.OWN_FACE:
        return value(game, it, it, way.amount)
    return game.program.definitions[card].other_face if way.marks & Timing.OTHER_FACE else card


@kernel
def say_targets(game: Table, it: int) -> None:
    """Each becomes its target once, however often it was chosen (CR 115.3)."""
    row = game.objects[it].memory
    while row != NONE:
        memo = game.memos[row]
        if memo.legal != NONE and not _is_aimed_at(game, memo.next, memo.thing):
            happened(game, Event.TARGETS, memo.thing, it, 1, 0)
        row = memo.next


@kernel
def _is_aimed_at(game: Table, row: int, it: int) -> bool:
    """By this memo or a later one."""
    while row != NONE and (game.memos[row].legal == NONE or game.memos[row].thing != it):
        row = game.memos[row].next
    return row != NONE
