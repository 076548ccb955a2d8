"""The links of a chain, which phase nests, as a list."""

import re
from itertools import takewhile
from typing import TypeAlias

from simulator.games.mtg.text.reading import Line, Tree
from simulator.games.mtg.text.trees import given, kind_of, mentions, rewritten, says, wording

Link: TypeAlias = dict[str, Tree]

IF_YOU_DO = {"type": "EffectOutcome", "signal": "OptionalEffectPerformed"}
IF_YOU_DONT = {"type": "Not", "condition": IF_YOU_DO}

# These only repeat what the rest of the tree says.
_HINTS = {
    "kind",
    "description",
    "target_prompt",
    "is_mana_ability",
    "forward_result",
    "declares_chosen_group",
    "sub_ability",
}


def links_of(line: Line, ability: Tree) -> list[Link]:
    """Each has only the fields that say something, and is the caller's to change."""
    links, asks = [], mentions(ability, "EffectOutcome", "WhenYouDo")
    while ability:
        links.append({name: each for name, each in given(ability).items() if name not in _HINTS})
        ability = _with_pronouns_mended(line, ability["effect"], ability.get("sub_ability"))
    if not asks and len(links) > 1:
        _restore_outcome(line, links)
    return links


def _with_pronouns_mended(line: Line, effect: Tree, rest: Tree) -> Tree:
    if _exiles(effect) and not says(line, "exiled with"):  # "them" is not all that it ever has
        return rewritten(rest, {"type": "ExiledBySource"}, {"type": "TrackedSet", "id": 0})
    if kind_of(effect) == "Sacrifice" and not says(line, r"^[^.]*(sacrifice|discard|exile)[^.]*:"):
        return rewritten(rest, {"type": "CostPaidObject"}, {"type": "Demonstrative"})
    if kind_of(effect) == "LoseLife" and says(line, "for each 1 life"):
        return rewritten(rest, {"type": "TrackedSetSize"}, {"type": "PreviousEffectAmount"})
    return rest


def _restore_outcome(line: Line, links: list[Link]) -> None:
    """phase loses an "if you do" beside another condition, and "if that player can't"."""
    sentences = [link for link in links if starts_sentence(link)]
    if len(sentences) != 1 or len(re.findall(r"\. ", wording(line))) != 1:
        return
    (second,) = sentences
    if "optional" in links[0] and "condition" in second and says(line, r"\. If you do, "):
        second["condition"] = {"type": "And", "conditions": [IF_YOU_DO, second["condition"]]}
    elif "condition" not in second and says(line, r"\. If (you|they|th\w+ player) can't, "):
        second["condition"] = IF_YOU_DONT


def _exiles(effect: Tree) -> bool:
    return kind_of(effect).startswith("Exile") or effect.get("destination") == "Exile"


def starts_sentence(link: Link) -> bool:
    return "sub_link" in link


def continuation(links: list[Link]) -> list[Link]:
    return list(takewhile(lambda link: not starts_sentence(link), links))


def take_next(line: Line, kind: str, *terms: str) -> Tree:
    """For an effect that does the next link's too: that one, if it has no terms but these."""
    links = line.instruction.following
    if not links or kind_of(links[0]["effect"]) != kind:
        return None
    if links[0].keys() - {"effect", "sub_link", "target_choice_timing", *terms}:
        return None
    return given(links.pop(0)["effect"])
