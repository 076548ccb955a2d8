"""Words that name objects and groups, and the filters that every game has."""

from simulator.core.codes import NONE, Kind, Status, Zone
from simulator.core.evaluating import collect, contains, event_of, find, holds, value, visit
from simulator.core.library import card_at
from simulator.core.objects import (
    are_opponents,
    is_active,
    is_there,
    pile_of,
    present,
    you_in,
    zone_of,
)
from simulator.core.state import OWN_ZONES, Game, Pile
from simulator.core.vocabulary import (
    Amount,
    Group,
    Name,
    One,
    Subtype,
    Test,
    Variable,
    condition,
    reference,
    selector,
)
from simulator.engine.kernels import kernel


@reference
def it(game: Game, scope: int, it: int) -> int:
    """The object that a filter is looking at, or that an amount is about."""
    return it


@reference
def self(game: Game, scope: int, it: int) -> int:
    """The card or token whose text this is."""
    return game.objects[scope].source


@reference
def this(game: Game, scope: int, it: int) -> int:
    """The spell, ability or effect itself."""
    return scope


@reference
def you(game: Game, scope: int, it: int) -> int:
    return you_in(game, scope)


@reference
def active_player(game: Game, scope: int, it: int) -> int:
    return game.now.active


@reference
def subject(game: Game, scope: int, it: int) -> int:
    """What the event is about: what enters, dies, is cast or is dealt damage."""
    return event_of(game, scope).subject


@reference
def other_party(game: Game, scope: int, it: int) -> int:
    """The event's second object: who casts or draws, or the source of damage."""
    return event_of(game, scope).other


@reference
def controller(game: Game, scope: int, it: int, thing: One) -> int:
    """A player is their own."""
    return game.objects[value(game, scope, it, thing)].controller


@reference
def owner(game: Game, scope: int, it: int, thing: One) -> int:
    return game.objects[value(game, scope, it, thing)].owner


@reference
def source(game: Game, scope: int, it: int, thing: One) -> int:
    """Of an ability: the card or token that it comes from."""
    return game.objects[value(game, scope, it, thing)].source


@reference
def host(game: Game, scope: int, it: int, thing: One) -> int:
    """What it is attached to. Of an ability: the object that has it."""
    return game.objects[value(game, scope, it, thing)].host


@reference
def first(game: Game, scope: int, it: int, group: Group) -> int:
    """The first member. That of a graveyard is its bottom card."""
    start, end = find(game, scope, it, group)
    game.found_count = start
    return game.found[start] if end > start else NONE


@selector
def just(game: Game, scope: int, it: int, thing: One) -> None:
    member = value(game, scope, it, thing)
    if member != NONE:
        collect(game, member)


@selector
def each(game: Game, scope: int, it: int, test: Test, zone: Zone = Zone.BATTLEFIELD) -> None:
    """All in a zone that pass a filter."""
    if zone > OWN_ZONES:
        _collect_passing(game, scope, game.piles[zone], test)
        return
    for player in range(1, game.now.players + 1):
        _collect_passing(game, scope, pile_of(game, zone, player), test)


@selector
def cards(game: Game, scope: int, it: int, player: One, zone: Zone, test: Test = True) -> None:
    """Those in one player's hand, library or graveyard."""
    holder = game.objects[value(game, scope, it, player)].controller
    _collect_passing(game, scope, pile_of(game, zone, holder), test)


@kernel
def _collect_passing(game: Game, scope: int, pile: Pile, test: int) -> None:
    needed = game.program.nodes[max(NONE, test)]
    for place in range(pile.count):
        traits = game.objects[pile.things[place]].traits
        if needed.types and traits.types & needed.types == 0:
            continue
        if needed.subtypes and traits.subtypes & needed.subtypes == 0:
            continue
        if holds(game, scope, pile.things[place], test):
            collect(game, pile.things[place])


@selector
def players(game: Game, scope: int, it: int, test: Test = True) -> None:
    """In turn order, from the active player."""
    for offset in range(game.now.players):
        player = (max(1, game.now.active) - 1 + offset) % game.now.players + 1
        if not game.now.seats[player].lost and holds(game, scope, player, test):
            collect(game, player)


@selector
def top(game: Game, scope: int, it: int, player: One, count: Amount = 1) -> None:
    """Of a library, from the top down."""
    holder = game.objects[value(game, scope, it, player)].controller
    for depth in range(
        min(value(game, scope, it, count), pile_of(game, Zone.LIBRARY, holder).count)
    ):
        collect(game, card_at(game, holder, depth))


@selector
def those(game: Game, scope: int, it: int, name: Variable) -> None:
    """A variable's members, as they were when they last were in that zone."""
    _collect_variable(game, scope, name)


@selector
def linked(game: Game, scope: int, it: int, name: Variable) -> None:
    """What `link` or `imprint` has kept for this card: `linked("exiled")`."""
    _collect_variable(game, game.objects[scope].source, name)


@kernel
def _collect_variable(game: Game, holder: int, name: int) -> None:
    row = game.objects[holder].memory
    while row != NONE:
        memo = game.memos[row]
        if memo.name == name and memo.thing != NONE:
            collect(game, memo.thing)
        row = memo.next


@selector
def where(game: Game, scope: int, it: int, group: Group, test: Test) -> None:
    """The members that pass a filter."""
    start, end = find(game, scope, it, group)
    kept = start
    for place in range(start, end):
        if holds(game, scope, game.found[place], test):
            game.found[kept] = game.found[place]
            kept += 1
    game.found_count = kept


@selector
def now(game: Game, scope: int, it: int, group: Group) -> None:
    """The members that this text can still find, as they are now."""
    start, end = find(game, scope, it, group)
    game.found_count = start
    for place in range(start, end):
        member = present(game, scope, game.found[place])
        if member != NONE:
            collect(game, member)


@selector
def together(game: Game, scope: int, it: int, left: Group, right: Group) -> None:
    """The members of both groups."""
    visit(game, scope, it, left)
    visit(game, scope, it, right)


@selector
def backwards(game: Game, scope: int, it: int, group: Group) -> None:
    """The same members, last first."""
    start, end = find(game, scope, it, group)
    for offset in range((end - start) // 2):
        low, high = start + offset, end - 1 - offset
        game.found[low], game.found[high] = game.found[high], game.found[low]


@condition
def among(game: Game, scope: int, it: int, group: Group) -> bool:
    """It is a member of the group."""
    return contains(game, scope, it, group)


@condition
def same(game: Game, scope: int, it: int, thing: One) -> bool:
    """It is that very object."""
    return it != NONE and it == value(game, scope, it, thing)


@condition
def yours(game: Game, scope: int, it: int) -> bool:
    """It is you, or you control it. Cards outside play are their owners'."""
    return game.objects[it].controller == you_in(game, scope)


@condition
def opponents(game: Game, scope: int, it: int) -> bool:
    """It is an opponent, or an opponent controls it."""
    return are_opponents(game, game.objects[it].controller, you_in(game, scope))


@condition
def your_turn(game: Game, scope: int, it: int) -> bool:
    return is_active(game, you_in(game, scope))


@condition
def in_zone(game: Game, scope: int, it: int, zone: Zone) -> bool:
    """It is there, or was when it left."""
    return zone_of(game.objects[it]) == zone


@condition
def came_from(game: Game, scope: int, it: int, zone: Zone) -> bool:
    """The zone that it was in before this one."""
    return game.objects[it].came_from == zone


@condition
def went_to(game: Game, scope: int, it: int, zone: Zone) -> bool:
    """Of an object that has left its zone: where it went."""
    return game.objects[it].went_to == zone


@condition
def still_there(game: Game, scope: int, it: int) -> bool:
    """It has not left the zone in which it was found."""
    return is_there(game.objects[it])


@condition
def new_this_turn(game: Game, scope: int, it: int) -> bool:
    """It came to its zone on this turn."""
    return game.objects[it].turn == game.now.turn


@condition
def of_kind(game: Game, scope: int, it: int, kind: Kind) -> bool:
    """It is a card, a token, a copy, an ability, an effect or a player."""
    return game.objects[it].kind == kind


@condition
def with_status(game: Game, scope: int, it: int, status: Status) -> bool:
    """Such as tapped, or arriving: on the battlefield, but not done entering."""
    return game.objects[it].status & status != 0


@condition
def subtype(game: Game, scope: int, it: int, which: Subtype) -> bool:
    return game.objects[it].traits.subtypes & which != 0


@condition
def named(game: Game, scope: int, it: int, name: Name) -> bool:
    return game.objects[it].traits.name == name
