"""Arithmetic, logic, and amounts that are read from objects. A test counts as 1 or 0."""

from simulator.core.codes import NONE, Event, Layer, Role, Zone
from simulator.core.evaluating import event_of, find, holds, value, visit
from simulator.core.events import collect_abilities
from simulator.core.memory import memo_of, recall
from simulator.core.objects import counters_on, zone_of
from simulator.core.state import COUNTER_KINDS, Game
from simulator.core.vocabulary import (
    Amount,
    Counter,
    Group,
    One,
    Test,
    Variable,
    amount,
    condition,
)
from simulator.engine.kernels import kernel

LARGEST = 1 << 24  # a product stops here, far above any life total, so that nothing overflows


@amount
def plus(game: Game, scope: int, it: int, left: Amount, right: Amount) -> int:
    return value(game, scope, it, left) + value(game, scope, it, right)


@amount
def minus(game: Game, scope: int, it: int, left: Amount, right: Amount) -> int:
    return value(game, scope, it, left) - value(game, scope, it, right)


@amount
def times(game: Game, scope: int, it: int, left: Amount, right: Amount) -> int:
    return max(-LARGEST, min(LARGEST, value(game, scope, it, left) * value(game, scope, it, right)))


@amount
def divided(game: Game, scope: int, it: int, whole: Amount, by: int) -> int:
    """Rounded down."""
    return value(game, scope, it, whole) // max(1, by)


@amount
def larger(game: Game, scope: int, it: int, left: Amount, right: Amount) -> int:
    """The larger of two amounts."""
    return max(value(game, scope, it, left), value(game, scope, it, right))


@amount
def smaller(game: Game, scope: int, it: int, left: Amount, right: Amount) -> int:
    """The smaller of two amounts."""
    return min(value(game, scope, it, left), value(game, scope, it, right))


@amount
def depending(game: Game, scope: int, it: int, test: Test, yes: Amount, no: Amount) -> int:
    """One of two amounts, as a test holds or not."""
    return value(game, scope, it, yes if holds(game, scope, it, test) else no)


@condition
def at_least(game: Game, scope: int, it: int, left: Amount, right: Amount) -> bool:
    return value(game, scope, it, left) >= value(game, scope, it, right)


@condition
def equal(game: Game, scope: int, it: int, left: Amount, right: Amount) -> bool:
    return value(game, scope, it, left) == value(game, scope, it, right)


@condition
def and_(game: Game, scope: int, it: int, left: Test, right: Test) -> bool:
    return holds(game, scope, it, left) and holds(game, scope, it, right)


@condition
def or_(game: Game, scope: int, it: int, left: Test, right: Test) -> bool:
    return holds(game, scope, it, left) or holds(game, scope, it, right)


@condition
def not_(game: Game, scope: int, it: int, test: Test) -> bool:
    return not holds(game, scope, it, test)


@amount
def count(game: Game, scope: int, it: int, group: Group) -> int:
    """The members of a group."""
    first, end = find(game, scope, it, group)
    game.found_count = first
    return end - first


@amount
def total(game: Game, scope: int, it: int, group: Group, each: Amount) -> int:
    """The sum of an amount, with each member as `it`."""
    first, end = find(game, scope, it, group)
    result = 0
    for place in range(first, end):
        result += value(game, scope, game.found[place], each)
    game.found_count = first
    return result


@amount
def greatest(game: Game, scope: int, it: int, group: Group, each: Amount) -> int:
    """It is 0 for no members."""
    first, end = find(game, scope, it, group)
    result = 0
    for place in range(first, end):
        number = value(game, scope, game.found[place], each)
        result = number if place == first else max(result, number)
    game.found_count = first
    return result


@amount
def of(game: Game, scope: int, it: int, thing: One, number: Amount) -> int:
    """An amount, with another object as `it`: `of(self, power)`."""
    return value(game, scope, value(game, scope, it, thing), number)


@condition
def is_(game: Game, scope: int, it: int, thing: One, test: Test) -> bool:
    """Whether there is such an object, and it passes a filter."""
    other = value(game, scope, it, thing)
    return other != NONE and holds(game, scope, other, test)


@amount
def number(game: Game, scope: int, it: int, name: Variable) -> int:
    """What `let` or `choose_number` has put in a variable, or how much a `noting` did."""
    return recall(game, scope, name)


@amount
def share(game: Game, scope: int, it: int, name: Variable) -> int:
    """The number that a variable has for `it`, such as what `divide` has given it."""
    row = memo_of(game, scope, name, it)
    return game.memos[row].number if row != NONE else 0


@amount
def label_of(game: Game, scope: int, it: int, thing: One, name: Variable) -> int:
    """A permanent also has the variables of the spell that it was: how it was cast, and paid."""
    return recall(game, value(game, scope, it, thing), name)


@amount
def x(game: Game, scope: int, it: int) -> int:
    """As it was chosen for this spell or ability."""
    return game.objects[scope].x


@amount
def that_much(game: Game, scope: int, it: int) -> int:
    """The event's amount, such as the damage dealt or the life gained."""
    return event_of(game, scope).amount


@amount
def detail(game: Game, scope: int, it: int) -> int:
    """What more an event says: its step, its kind of counter, or 1 for combat damage."""
    return event_of(game, scope).detail


@amount
def power(game: Game, scope: int, it: int) -> int:
    """Of `it`: `of(self, power)`."""
    return _size(game, it)[0]


@amount
def toughness(game: Game, scope: int, it: int) -> int:
    """Of `it`: `of(self, toughness)`."""
    return _size(game, it)[1]


@kernel
def _size(game: Game, it: int) -> tuple[int, int]:
    """A `*` counts in every zone (CR 604.3). Where the layers do not look, it is worked out now."""
    thing, topic = game.objects[it], Role.RULE + Event.CHANGES
    traits = thing.traits
    power, toughness, hears = int(traits.power), int(traits.toughness), traits.hears
    is_layered = zone_of(thing) in (Zone.BATTLEFIELD, Zone.GRAVEYARD)
    if is_layered or hears & game.program.topic_bits[topic] == 0:
        return power, toughness
    first, traits.hears = game.found_count, 0  # lest a size be defined by itself
    collect_abilities(game, it, topic, 1 << Zone.BATTLEFIELD)
    for place in range(first + 1, game.found_count, 2):
        ability = game.program.abilities[game.found[place]]
        if ability.layer == Layer.DEFINE_SIZE:
            visit(game, it, it, ability.effect)
    size = int(traits.power), int(traits.toughness)
    game.found_count, traits.power, traits.toughness, traits.hears = first, power, toughness, hears
    return size


@amount
def life(game: Game, scope: int, it: int) -> int:
    """The life total of `it`, a player: `of(you, life)`."""
    return game.now.seats[game.objects[it].controller].life


@amount
def turns_taken(game: Game, scope: int, it: int) -> int:
    """By `it`, a player, this one included."""
    return game.now.seats[game.objects[it].controller].turns


@amount
def counters(game: Game, scope: int, it: int, kind: Counter) -> int:
    """Of one kind, on `it`."""
    return counters_on(game.objects[it], kind)


@amount
def all_counters(game: Game, scope: int, it: int) -> int:
    """The number of counters of all kinds on `it`."""
    result = 0
    for slot in range(COUNTER_KINDS):
        result += game.objects[it].counters[slot]
    return result


@amount
def counter_kind(game: Game, scope: int, it: int, kind: Counter) -> int:
    """As an event's `detail` gives it."""
    return kind
