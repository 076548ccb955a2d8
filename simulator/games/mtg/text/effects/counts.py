"""How many: the numbers of an effect, as the player who does it must find them."""

from simulator.core.state import MOST_OBJECTS
from simulator.effects.tree import Node, w
from simulator.games.mtg.text.effects.descriptions import NAMED_PLAYERS
from simulator.games.mtg.text.reading import AMOUNTS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import kind_of, mentions, says

ANY_NUMBER = MOST_OBJECTS
Count = Node | int


def count_of(line: Line, amount: Tree) -> Count:
    """An amount in which "you" are still you, though another player does the effect."""
    if isinstance(amount, int):
        return min(amount, ANY_NUMBER)
    if kind_of(amount) == "Fixed":
        return count_of(line, amount["value"])
    number, actor = AMOUNTS(line, amount), line.instruction.actor
    is_casters = line.is_for_each_player and _speaks_of_the_caster(line, amount)
    if (actor is None and not is_casters) or number.word in ("x", "number", "that_much"):
        return number
    if line.that in line.several and mentions(amount, *NAMED_PLAYERS):
        raise UnreadError("an amount for each of several targets")
    name = line.variable("amount")
    setting = w.let(name, number)
    line.instruction.before.append(
        w.as_player(w.controller(w.this), setting) if is_casters else setting
    )
    return w.number(name)


def _speaks_of_the_caster(line: Line, amount: Tree) -> bool:
    """In "each opponent loses …", phase has one word for "you" and for that opponent."""
    if not says(line, r"(equal to|where X is|for each)[^.]*\byour?\b"):
        return False
    if mentions(amount, "ScopedPlayer") and mentions(amount, "You", "Controller"):
        raise UnreadError("an amount that speaks of you and of each player")
    return not mentions(amount, "ScopedPlayer")


def range_of(line: Line, amount: Tree) -> tuple[Count, Count]:
    """The least and the most of a count that may say "up to"."""
    if kind_of(amount) == "UpTo":
        return 0, count_of(line, amount["max"])
    count = count_of(line, amount)
    return count, count


def bounds_of(line: Line, bounds: Tree) -> tuple[Count, Count]:
    """The least and the most of an ability's `multi_target`."""
    if bounds is None:
        return 1, 1
    most = bounds.get("max")
    return count_of(line, bounds["min"]), ANY_NUMBER if most is None else count_of(line, most)
