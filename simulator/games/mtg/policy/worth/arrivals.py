"""Imagines a card as a spell or permanent, to weigh what it would do as that."""

from simulator.core.codes import NONE, Kind, Status, Zone
from simulator.core.events import look_at
from simulator.core.objects import add, pile_of
from simulator.engine.kernels import kernel
from simulator.engine.records import assign
from simulator.games.mtg.codes import PERMANENT, Type
from simulator.games.mtg.policy.mind import CARD
from simulator.games.mtg.policy.worth.cards import colors_worth, has_namesake, on_battlefield
from simulator.games.mtg.policy.worth.life import worth_of_hit
from simulator.games.mtg.policy.worth.spending import count_mana, worth_of_mana
from simulator.games.mtg.policy.worth.survey import can_attack, is_before_attack, punch_of
from simulator.games.mtg.rules.course.stops import Moment
from simulator.games.mtg.state import Table
from simulator.players.weighing import imagine, side_of, weigh

MOST_IMAGINED = 4  # one within another


@kernel
def imagine_card(game: Table, definition: int, player: int) -> int:
    """As a spell. To undo it, lower `thought.objects`."""
    it = imagine(game, NONE, player)
    thing = game.objects[it]
    thing.kind, thing.source, thing.card, thing.definition = Kind.CARD, it, definition, definition
    thing.turn, thing.came_from = game.now.turn, Zone.HAND
    assign(thing.traits, game.program.definitions[definition].traits)
    return it


@kernel
def is_imagined(game: Table, it: int) -> bool:
    return it >= game.now.made


@kernel
def weigh_arrival(game: Table, it: int, prospect: int, is_tapped: bool = False) -> int:
    """Of an imagined permanent, with a prospect of what it does as it enters."""
    thing, battlefield = game.objects[it], game.piles[Zone.BATTLEFIELD]
    if thing.traits.types & PERMANENT == 0:
        return weigh(game, it, prospect)
    thing.zone, thing.status = Zone.BATTLEFIELD, Status.SICK | Status.ARRIVING
    worth = 0 if has_namesake(game, it) else _bare_arrival(game, it, is_tapped)
    if prospect == NONE or game.thought.objects > MOST_IMAGINED:
        return worth
    count_mana(game)  # before it is among the permanents
    thing.status |= Status.TAPPED if is_tapped else 0
    count = battlefield.count
    add(battlefield, it)
    look_at(game, it, NONE, 1, 0)
    arrival = weigh(game, it, prospect)
    game.nested, battlefield.count = game.nested - 1, count
    return worth + (-2 * CARD if arrival < -2 * CARD and _can_stifle(game, it) else arrival)


@kernel
def _can_stifle(game: Table, it: int) -> bool:
    """Whether the thinker, having cast it, could counter what it triggers as it enters."""
    hand = pile_of(game, Zone.HAND, game.thought.me)
    for place in range(hand.count if game.mind.playing != NONE and game.objects[it].ability else 0):
        card = hand.things[place]
        way = game.mind.cards[game.objects[card].card].way
        is_left = game.mind.plays[way].mana <= game.mind.mana - game.mind.paying
        if game.stops.moments[way] & Moment.OWN_ABILITY and is_left:
            return True
    return False


@kernel
def _bare_arrival(game: Table, it: int, is_tapped: bool) -> int:
    thing, hint = game.objects[it], game.mind.cards[game.objects[it].definition]
    if game.mind.is_reacting and thing.ability != NONE:
        return -CARD // 2
    if hint.is_bodiless:
        return 0
    worth = side_of(game, thing.controller) * on_battlefield(game, it)
    if thing.controller != game.thought.me:
        return worth
    if hint.kinds:
        worth += colors_worth(game, hint.kinds, game.mind.sides[thing.controller].kinds)
    return worth if is_tapped else worth + worth_untapped(game, it)


@kernel
def worth_untapped(game: Table, it: int) -> int:
    """What the thinker's imagined permanent does on the turn on which it arrives."""
    thing, hint = game.objects[it], game.mind.cards[game.objects[it].definition]
    if thing.traits.types & Type.LAND and hint.makes and not hint.is_late:
        return worth_of_mana(game, hint.makes, hint.kinds)
    if can_attack(thing) and is_before_attack(game, thing.controller):
        is_open = game.mind.sides[game.mind.foe].blockers == 0
        return worth_of_hit(game, thing.controller, punch_of(thing)) if is_open else 0
    return 0


@kernel
def worth_of_new(game: Table, definition: int, player: int, is_tapped: bool) -> int:
    """Of a permanent that is put onto the battlefield."""
    it = imagine_card(game, definition, player)
    worth = weigh_arrival(game, it, game.mind.cards[definition].enters, is_tapped)
    game.thought.objects -= 1
    return worth


@kernel
def weigh_ability(game: Table, source: int, prospect: int, subject: int, other: int) -> int:
    """Of a triggered ability, for an event between two objects."""
    if prospect == NONE or game.thought.objects > MOST_IMAGINED:
        return 0
    it = imagine(game, source, game.objects[source].controller)
    event = game.objects[it].event
    event.subject, event.other, event.amount = subject, other, 1
    worth = weigh(game, it, prospect)
    game.thought.objects -= 1
    return worth
