"""Effects that put counters on objects and players, or take them off."""

from simulator.effects.tree import Node, w
from simulator.games.mtg.combat.keywords import KEYWORDS
from simulator.games.mtg.text.effects.counts import count_of
from simulator.games.mtg.text.effects.descriptions import is_description
from simulator.games.mtg.text.effects.objects import acted_on, divided, have_do
from simulator.games.mtg.text.effects.outcomes import tracked
from simulator.games.mtg.text.nouns.terms import counter_named
from simulator.games.mtg.text.reading import AMOUNTS, EFFECTS, GROUPS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import expect, kind_of, says

# These have rules of their own (CR 122.1), which the simulator does not have.
_UNPLAYED = {"rad", "decayed", "exalted", "shadow", "ticket"} - KEYWORDS.keys()


def counter_kind(name: Tree) -> str:
    kind = counter_named(name)
    if kind in _UNPLAYED:
        raise UnreadError(f"{kind} counters")
    return kind


def _putting(line: Line, what: Node, counter_type: Tree, count: Node | int) -> Node:
    kind = counter_kind(counter_type)
    effect = w.put_counters(what, kind) if count == 1 else w.put_counters(what, kind, count)
    return tracked(line, effect, in_passing=True)


@EFFECTS.reads("PutCounter")
def _put(line: Line, counter_type: Tree, count: Tree, target: Tree) -> Node:
    if "distribute" in line.instruction.terms:
        what, share = divided(line, target, AMOUNTS(line, count))
        return _putting(line, what, counter_type, share)
    what = acted_on(line, target)
    if not is_description(target):
        line.instruction.possible = w.exists(w.now(what))
    return _putting(line, what, counter_type, _settled(line, what, count))


@EFFECTS.reads("PutCounterAll")
def _put_on_all(line: Line, counter_type: Tree, count: Tree, target: Tree) -> Node:
    what = acted_on(line, target, every=True)
    if says(line, r"on each [^.]*(equal to (its|that)|for each [^.]* on it)"):
        raise UnreadError("a number of counters for each")
    return _putting(line, what, counter_type, _settled(line, what, count))


def _settled(line: Line, what: Node, count: Tree) -> Node | int:
    """The number is worked out once, before the first of them changes it (CR 608.2h)."""
    amount = count_of(line, count)
    if isinstance(amount, int) or amount == w.x or what == w.self:
        return amount
    name = line.variable("amount")
    line.instruction.choices.append(w.let(name, amount))
    return w.number(name)


@EFFECTS.reads("RemoveCounter")
def _remove(line: Line, count: Tree, target: Tree, counter_type: Tree = None) -> Node:
    expect("from what", kind_of(target) == "Any", False)
    expect("how many", says(line, r"remove (up to|any number)"), False)
    what, amount = acted_on(line, target), count_of(line, count)
    if counter_type is None:
        expect("counters of any kind", amount, 1, -1)
        had, effect = w.all_counters, w.remove_a_counter(what)
        effect = w.remove_every_counter(what) if amount == -1 else effect
    else:
        had = w.counters(counter_kind(counter_type))
        effect = w.remove_counters(
            what, counter_kind(counter_type), had if amount == -1 else amount
        )
    if not is_description(target) and amount != -1:
        line.instruction.possible = w.exists(w.where(w.now(what), had >= amount))
    return tracked(line, effect)


@EFFECTS.reads("MultiplyCounter")
def _multiply(line: Line, counter_type: Tree, multiplier: int, target: Tree) -> Node:
    expect("multiplier", multiplier, 2)
    what = acted_on(line, target, every=says(line, r"counters on each (?!of)"))
    return _putting(line, what, counter_type, w.counters(counter_kind(counter_type)))


@EFFECTS.reads("Double")
def _double(line: Line, target_kind: Tree, target: Tree) -> Node:
    expect(
        "doubling", (kind_of(target_kind), says(line, "each kind of counter")), ("Counters", True)
    )
    return w.put_same_counters(acted_on(line, target), w.it)


@EFFECTS.reads("MoveCounters")
def _move(
    line: Line,
    source: Tree,
    target: Tree,
    mode: Tree,
    selection: Tree,
    counter_type: Tree = None,
    count: Tree = None,
) -> Node:
    expect("counters moved", (kind_of(source), kind_of(selection)), ("SelfRef", "StackTarget"))
    giver, taker = GROUPS(line, source), acted_on(line, target)
    if kind_of(mode) == "Put" and not (counter_type or count):
        return w.put_same_counters(taker, giver)
    expect("counters moved", (kind_of(mode), counter_type is None), ("Move", False))
    kind = counter_kind(counter_type)
    amount = count_of(line, count) if count else w.counters(kind)
    taking = w.noting("moved", w.remove_counters(w.where(giver, w.still_there), kind, amount))
    moving = w.do(taking, w.put_counters(taker, kind, w.number("moved")))
    return w.if_(w.exists(w.now(taker)), moving)  # CR 122.5


@EFFECTS.reads("GainEnergy")
def _energy(line: Line, amount: Tree) -> Node:
    return w.get_energy(count_of(line, amount))


@EFFECTS.reads("GivePlayerCounter")
def _give(line: Line, counter_kind: Tree, count: Tree, target: Tree) -> Node:
    have_do(line, target)
    return _putting(line, w.you, counter_kind, count_of(line, count))
