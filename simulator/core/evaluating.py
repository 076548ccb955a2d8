"""Working out amounts, tests and groups. None of this changes the state.

`scope` is the object whose text a node is, and `it` the object that a filter is asked about.
"""

from simulator.core.codes import NONE, Capacity, Kind
from simulator.core.objects import outgrow
from simulator.core.program import CONSTANT
from simulator.core.state import MOST_FOUND, MOST_SEARCHES, Game, Happening
from simulator.core.vocabulary import VALUES, VISITS
from simulator.engine.kernels import kernel


@kernel
def value(game: Game, scope: int, it: int, node: int) -> int:
    """Of an amount, a test or a reference."""
    if node < 0:
        return node + CONSTANT
    row = game.program.nodes[node]
    return int(VALUES(game.program.rules, row.word, row.arguments, game, scope, it))


@kernel
def holds(game: Game, scope: int, it: int, test: int) -> bool:
    return value(game, scope, it, test) != 0


@kernel
def visit(game: Game, scope: int, it: int, node: int) -> None:
    """Make a change, or collect a group."""
    if node != NONE:
        row = game.program.nodes[node]
        VISITS(game.program.rules, row.word, row.arguments, game, scope, it)


@kernel
def find(game: Game, scope: int, it: int, group: int) -> tuple[int, int]:
    """Put a group's members in `found[start:end]`.

    They stay until the step ends. A caller that may run often in one step sets `found_count` back.
    """
    start = game.found_count
    game.searches += 1
    if game.searches > MOST_SEARCHES:
        outgrow(game, Capacity.STEPS)
    else:
        visit(game, scope, it, group)
    return start, game.found_count


@kernel
def collect(game: Game, member: int) -> None:
    if game.found_count == MOST_FOUND:
        outgrow(game, Capacity.OBJECTS)
    else:
        game.found[game.found_count] = member
        game.found_count += 1


@kernel
def contains(game: Game, scope: int, it: int, group: int) -> bool:
    start, end = find(game, scope, it, group)
    game.found_count = start
    while start < end and game.found[start] != it:
        start += 1
    return start < end


@kernel
def event_of(game: Game, scope: int) -> Happening:
    """The event that triggered an ability; for other text, the one that is being looked at."""
    effect = game.objects[scope]
    return effect.event if effect.kind == Kind.ABILITY else game.events[game.nested]
