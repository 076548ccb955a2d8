"""Static abilities that bend a rule of the turn or of the zones."""

from simulator.effects.tree import Node, w
from simulator.games.mtg.text.nouns.conditions import while_
from simulator.games.mtg.text.nouns.references import whose
from simulator.games.mtg.text.reading import FILTERS, STATICS, Line, Tree


@STATICS.reads("CantUntap")
def _cant_untap(line: Line, affected: Tree, condition: Tree = None) -> Node:
    return while_(line, condition, w.doesnt_untap(FILTERS(line, affected)))


@STATICS.reads("NoMaximumHandSize")
def _no_maximum(line: Line, affected: Tree = "Controller", condition: Tree = None) -> Node:
    return while_(line, condition, w.no_maximum_hand_size(FILTERS(line, affected)))


@STATICS.reads("PerTurnDrawLimit")
def _draw_limit(line: Line, who: Tree, max_: int) -> Node:
    return w.draws_at_most(max_, whose(line, who))


@STATICS.reads("CantEnterBattlefieldFrom")
def _cant_enter(line: Line, affected: Tree) -> Node:
    return w.cant_enter(FILTERS(line, affected))


@STATICS.reads("MayLookAtTopOfLibrary")
def _may_look(line: Line, affected: Tree) -> Node:
    """It changes nothing but what a player knows, which ours do not use."""
    return w.abilities()
