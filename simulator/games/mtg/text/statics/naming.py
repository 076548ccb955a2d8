"""Choosing a colour, a type, a name, a side or a player."""

import re

from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.codes import Type
from simulator.games.mtg.text.nouns.filters import all_of, type_test
from simulator.games.mtg.text.nouns.terms import colors_named, types_named
from simulator.games.mtg.text.reading import EFFECTS, Line, Tree, UnreadError, kind_and_fields
from simulator.games.mtg.text.trees import says

_PLAIN = {"CreatureType": w.choose_type, "BasicLandType": w.choose_land_type}


@EFFECTS.reads("Choose")
def _choose(line: Line, choice_type: Tree, persist: bool = False) -> Node:
    line.take("duration")  # phase repeats here that of the effect that needs the choice
    kind, fields = kind_and_fields(choice_type)
    fields = {name: each for name, each in fields.items() if each}
    if says(line, "at random|secretly|color or colors"):
        raise UnreadError("a choice that is not open, or not of one")
    if kind == "Color" and fields.keys() <= {"excluded"}:
        but = colors_named(fields.get("excluded", ()))
        return w.choose_color(but=but) if but else w.choose_color
    if kind == "Labeled":
        return _side(fields["options"])
    if fields:
        raise UnreadError(f"choose {kind}: {', '.join(fields)}")
    if kind in ("Opponent", "Player"):
        line.variable("chosen player")
        if says(line, r"choose an? (opponent|player)\b.* that player"):
            line.event_player = w.those("chosen player")
        return w.choose_player(w.each_opponent if kind == "Opponent" else w.players)
    if kind == "CardName":
        return w.choose_name(_nameable(line))
    if kind == "CardType" and not says(line, "other than"):
        return w.choose_card_type
    if kind in _PLAIN and not says(line, "type other than"):
        return _PLAIN[kind]
    raise UnreadError(f"choose {kind}")


def _side(options: list[str]) -> Node:
    if all(each.upper() in Type.__members__ for each in options):
        return w.choose_card_type(types_named(options))
    return w.either(*(w.label(w.self, each.lower()) for each in options))


def _nameable(line: Line) -> Node:
    """phase drops the "nonland" of "choose a nonland card name"."""
    said = re.search(r"chooses? an? ([\w, ]*)card name( other)?", line.text, re.IGNORECASE)
    if not said or said[2]:
        raise UnreadError("a name")
    tests = (
        ~type_test(word[3:]) if word.startswith("non") else type_test(word)
        for word in re.findall(r"\w+", said[1])
    )
    return all_of(ALWAYS, *tests)
