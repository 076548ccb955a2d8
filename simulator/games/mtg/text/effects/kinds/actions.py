"""Life, coins and dice, and the keyword actions that are one word each (CR 701)."""

from dataclasses import replace

from simulator.effects.tree import NOTHING, Node, w
from simulator.games.mtg.text.effects.chains import chain, steps
from simulator.games.mtg.text.effects.counts import count_of
from simulator.games.mtg.text.effects.links import IF_YOU_DO
from simulator.games.mtg.text.effects.objects import acted_on, have_do
from simulator.games.mtg.text.effects.outcomes import tracked
from simulator.games.mtg.text.nouns.references import one_object
from simulator.games.mtg.text.reading import EFFECTS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import expect, mentions, says

EFFECTS.reads_as({"Learn": w.learn, "Proliferate": w.proliferate})


@EFFECTS.reads("GainLife")
def _gain_life(line: Line, amount: Tree, player: Tree = None) -> Node:
    have_do(line, player, "gain" if says(line, r"gains (\w+ |that much )?life") else "")
    return tracked(line, w.gain_life(count_of(line, amount)), in_passing=True)


@EFFECTS.reads("LoseLife")
def _lose_life(line: Line, amount: Tree, target: Tree = None) -> Node:
    have_do(line, target, "lose")
    return tracked(line, w.lose_life(count_of(line, amount)), in_passing=True)


@EFFECTS.reads("SetLifeTotal")
def _set_life(line: Line, amount: Tree, target: Tree) -> Node:
    have_do(line, target)
    return w.set_life(count_of(line, amount))


@EFFECTS.reads("Adapt")
def _adapt(line: Line, count: Tree) -> Node:
    return w.adapt(count_of(line, count))


@EFFECTS.reads("Monstrosity")
def _monstrosity(line: Line, count: Tree) -> Node:
    return w.monstrosity(count_of(line, count))


@EFFECTS.reads("Bolster")
def _bolster(line: Line, count: Tree) -> Node:
    return w.bolster(count_of(line, count))


@EFFECTS.reads("Incubate")
def _incubate(line: Line, count: Tree) -> Node:
    return w.incubate(count_of(line, count))


@EFFECTS.reads("Amass")
def _amass(line: Line, subtype: str, count: Tree) -> Node:
    expect("who amasses", says(line, "amasses"), False)
    effect, line.that = w.amass(subtype, count_of(line, count)), w.those("army")
    return effect


@EFFECTS.reads("Investigate")
def _investigate(line: Line) -> Node:
    expect("who investigates", says(line, "investigates") and not line.is_for_each_player, False)
    return w.investigate


@EFFECTS.reads("Populate")
def _populate(line: Line) -> Node:
    tracked(line, NOTHING, in_passing=True)
    line.created = w.those(line.result)
    return w.populate


@EFFECTS.reads("Explore")
def _explore(line: Line) -> Node:
    """phase does not say what does."""
    if says(line, r"(~|this creature) explores|When(ever)? ~ [^,]*, it explores"):
        return w.explore
    if line.that == w.self and line.event_object is None:
        raise UnreadError("what explores")
    return w.explore(one_object(line, "Anaphoric"))


@EFFECTS.reads("Connive")
def _connive(line: Line, target: Tree, count: Tree) -> Node:
    creature, amount = acted_on(line, target), count_of(line, count)
    if creature == w.self:
        return w.connive(creature, amount)
    return w.for_each("conniver", creature, w.connive(w.those("conniver"), amount))


@EFFECTS.reads("Endure")
def _endure(line: Line, amount: Tree, subject: Tree) -> Node:
    return w.endure(acted_on(line, subject), count_of(line, amount))


@EFFECTS.reads("Clash")
def _clash(line: Line) -> Node:
    line.instruction.done = w.number("clash") >= 1
    return w.clash


@EFFECTS.reads("RegisterBending")
def _bend(line: Line, kind: str) -> Node:
    """The links before it have done the bending. No ability that waits for it is played."""
    return NOTHING


@EFFECTS.reads("FlipCoin")
def _flip(line: Line, win_effect: Tree = None, lose_effect: Tree = None) -> Node:
    later = line.instruction.following or []
    if mentions(later, "FlipCoin"):
        raise UnreadError("the outcomes of one flip, apart")
    if later and win_effect and later[0].get("condition") == IF_YOU_DO:
        expect("a flip", (len(later), win_effect.get("sub_ability")), (1, None))
        win_effect = win_effect | {"sub_ability": later.pop()}
    expect("text after a flip", bool(later) and not says(line, "Then flip|\\n"), False)
    won, lost = (
        chain(replace(line), each) if each else NOTHING for each in (win_effect, lose_effect)
    )
    return w.flip_coin(won, lost)


@EFFECTS.reads("RollDie")
def _roll(line: Line, count: Tree, sides: int, results: Tree = ()) -> Node:
    expect("dice", count_of(line, count), 1)
    name = line.variable("roll")
    result = line.that_much = w.number(name)
    table = [
        w.if_((result >= row["min"]) & (result <= row["max"]), steps(replace(line), row["effect"]))
        for row in results
    ]
    return w.do(w.roll_die(name, sides), *table)
