"""One link's own effect, with the choices that it needs and the player who does it."""

from simulator.effects.tree import w
from simulator.games.mtg.text.effects.links import Link
from simulator.games.mtg.text.effects.objects import by, declare_named_player
from simulator.games.mtg.text.effects.outcomes import in_turn
from simulator.games.mtg.text.reading import EFFECTS, Instruction, Line, UnreadError
from simulator.games.mtg.text.trees import kind_of

# `offers` reads these, unless the effect has.
_OFFERS = {"optional", "optional_player", "unless_pay"}


def instruction(line: Line, link: Link, following: list[Link]) -> Instruction:
    terms = {name: each for name, each in link.items() if name not in ("effect", "sub_link")}
    outer, step = line.instruction, Instruction(terms, following)
    line.instruction = step
    try:
        declare_named_player(line, link["effect"])
        step.effect = EFFECTS(line, {"type": "Modal"} if "modal" in terms else link["effect"])
    finally:
        line.instruction = outer
    if odd := terms.keys() - _OFFERS:
        raise UnreadError(f"{kind_of(link['effect'])} with {', '.join(sorted(odd))}")
    step.whole = by(line, step.actor, in_turn(*step.choices, step.effect))
    if step.result is not None:
        step.whole = w.noting(step.result, step.whole)
    return step
