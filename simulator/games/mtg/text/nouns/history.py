"""Amounts of what has happened this turn, which are read from the objects that it has left."""

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.codes import Tally
from simulator.games.mtg.text.nouns.filters import all_of, typed
from simulator.games.mtg.text.nouns.references import one_object, whose
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import AMOUNTS, FILTERS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import says


@AMOUNTS.reads("ZoneChangeCountThisTurn")
def _moved(line: Line, filter_: Tree, from_: Tree = None, to: Tree = None) -> Node:
    if not (from_ or to):
        raise UnreadError("a move from anywhere to anywhere")
    origin = w.in_zone(zone_named(from_)) if from_ else ALWAYS
    destination = w.went_to(zone_named(to)) if to else ALWAYS
    return w.count(w.each(all_of(origin, destination, FILTERS(line, filter_)), Zone.PAST))


@AMOUNTS.reads("EnteredThisTurn", "BattlefieldEntriesThisTurn")
def _entered(line: Line, filter_: Tree, player: Tree = "All") -> Node:
    return w.count(w.entered_this_turn(all_of(whose(line, player), FILTERS(line, filter_))))


@AMOUNTS.reads("TokensCreatedThisTurn")
def _created(line: Line, filter_: Tree, player: Tree) -> Node:
    own = w.is_(w.owner(w.it), whose(line, player))
    return w.count(w.entered_this_turn(all_of(w.token, own, FILTERS(line, filter_))))


@AMOUNTS.reads("AttachmentsOnLeavingObject")
def _worn(line: Line, kind: str, controller: Tree = None) -> Node:
    worn = typed(line, [{"Subtype": kind}], controller)
    worn &= w.in_zone(Zone.BATTLEFIELD) & w.attached_to(one_object(line, "EventSource"))
    return w.count(w.together(w.each(worn), w.each(worn, Zone.PAST)))


@AMOUNTS.reads("SpellsCastLastTurn")
def _spells_last_turn(line: Line) -> Node:
    """By the player who cast the most, which is all that werewolves ask."""
    if not says(line, "no spells were cast last turn|a player cast two or more spells last turn"):
        raise UnreadError("whose spells last turn")
    return w.greatest(w.players, w.spells_last_turn)


@AMOUNTS.reads("SpellsCastThisTurn")
def _spells_cast(line: Line, scope: Tree, filter_: Tree = None) -> Node:
    if filter_ is None:
        return w.total(w.players(whose(line, scope)), w.this_turn(Tally.SPELLS_CAST))
    return w.count(w.cast_this_turn(all_of(whose(line, scope), _as_cast(FILTERS(line, filter_)))))


def _as_cast(test: Node) -> Node:
    """A zone is the one that a spell was cast from, and "another" is not what this card was."""
    if test.word == "in_zone":
        return w.came_from(*test.arguments)
    if test == w.another:
        return w.another & ~w.is_(w.successor(w.it), w.self)
    if test.word in ("all_of", "any_of", "not"):
        return test(*(_as_cast(each) for each in test.arguments if isinstance(each, Node)))
    return test
