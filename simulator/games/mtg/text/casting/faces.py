"""All the abilities of one face, from its tree, and the lines of it that are not played."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from rapidfuzz import fuzz

from base.errors import UserError
from cards.facts import Face
from cards.games.mtg import MagicCard
from simulator.effects.resolving import Resolver
from simulator.effects.tree import Node, w
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.text.audit import Read, omissions
from simulator.games.mtg.text.casting.abilities import ability
from simulator.games.mtg.text.casting.expansions import said_once
from simulator.games.mtg.text.casting.options import (
    additional_cost,
    casting_option,
    restriction,
    strive,
)
from simulator.games.mtg.text.casting.paragraphs import (
    SPELL_FIELDS,
    paragraphs,
    whole_spell,
    wordings,
)
from simulator.games.mtg.text.reading import (
    KEYWORDS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.statics.modifications import static
from simulator.games.mtg.text.trees import is_spell, own_names
from simulator.games.mtg.text.triggers.replacements import replacement
from simulator.games.mtg.text.triggers.shared import trigger


@dataclass(frozen=True)
class Gap:
    text: str  # of the card
    reason: str  # for those who extend the readers
    is_played: bool = False  # all the same, though not quite by the rules


@dataclass(frozen=True)
class Reading:
    abilities: tuple[Node, ...]  # but for the ways to cast it that its layout and cost give
    gaps: tuple[Gap, ...] = ()

    @staticmethod
    def unread(face: Face, reason: str) -> "Reading":
        return Reading((w.uncastable,), (Gap(face.text, reason),))


# The fields of a face that give abilities: one, or one for each item of a list.
FACE_FIELDS: dict[str, Callable[[Line, Tree], Node]] = {
    "keywords": KEYWORDS,
    "additional_cost": additional_cost,
    "casting_options": casting_option,
    "casting_restrictions": restriction,
    "strive_cost": strive,
    "abilities": ability,
    "triggers": trigger,
    "static_abilities": static,
    "replacements": replacement,
}
# These only repeat the card's facts.
_FACTS = {
    *("name", "mana_cost", "card_type", "power", "toughness", "loyalty", "defense", "oracle_text"),
    *("non_ability_text", "flavor_name", "color_override", "color_identity", "scryfall_oracle_id"),
    *("brawl_commander", "is_commander", "is_oathbreaker"),
}
_CUES = {
    "additional_cost": "additional cost|kicker",
    "casting_options": "rather than pay|without paying|as though it had flash",
    "strive_cost": "for each target beyond",
    "casting_restrictions": "cast this spell only|spend only",
}
# The wordings for which phase gives a warning of each kind, though its tree has all of them.
HARMLESS = {
    "Replacement_Instead": r"^\{T\}: Add [^.]*\. If [^.]*, add [^.]* instead\.$",
    "DynamicQty": r"amount of \{E\} equal to its mana value|exiled this way, copy it",
}
_DRAWBACK = re.compile(
    r"^(defender|echo|cumulative upkeep|fading|vanishing|phasing|champion|epic|decayed|enchant)\b"
    r"|as an additional cost to cast this spell, (?!you may)|cast this spell only|spend only"
    r"|this spell costs [^.]* more|\bskip your|\byou (can't|lose the game)"
    r"|(^|\. )~ (can't (attack|block)|doesn't untap|attacks each combat|enters tapped|gets -)"
    r"|^(when|at|if)[^:]*(sacrifice (~|it\b)|\byou lose|damage to you\b)",
    re.IGNORECASE,
)

_Piece = tuple[str, Callable[[Line], Node]]  # its text, and how to read it


def read_face(card: MagicCard, face: Face, tree: Tree) -> Reading:
    """A face with an unread cost or drawback is not played at all, lest it be the better for it."""
    try:
        gaps, unread = list(_warnings(face, tree)), list(_pieces(card, face, tree))
    except (UnreadError, LookupError, TypeError) as error:
        return Reading.unread(face, f"a tree of an unknown shape: {error!r}")
    pieces: list[Read] = []
    misread = {gap.text for gap in gaps}
    for text, read in unread:
        printed = _printed(face, text)
        if any(each in printed or printed in each for each in misread):
            continue
        try:
            node = read(Line(card, face, text))
            pieces.append(Read(text, node, Resolver(LEXICON).abilities(node)))
        except (UnreadError, UserError) as error:
            gaps.append(Gap(printed, str(error)))
        except Exception as error:  # a tree of a shape that its reader did not foresee
            gaps.append(Gap(printed, f"a reader failed: {error!r}"))
    for printed, lacking, own in [] if gaps else list(omissions(face, pieces)):
        gaps.append(Gap(printed, f"the parser dropped this, without a warning: {lacking}"))
        pieces = [each for each in pieces if each not in own]
    abilities = [each.written for each in pieces]
    if re.search(r"^Converge\b", face.text, re.MULTILINE):
        abilities.append(w.converge)
    drawbacks = [gap.text for gap in gaps if _is_drawback(face, gap.text)]
    if drawbacks:
        is_tapland = "Land" in face.types and all("enters tapped" in text for text in drawbacks)
        abilities.append(w.enters_tapped if is_tapland else w.uncastable)
    if gaps and is_spell(face):
        played = {each.text for each in pieces}
        for text, _read in paragraphs(card, face, said_once(tree)):
            gaps += [] if text in played else _lost_along(face, wordings(tree, text), gaps)
    return Reading(tuple(abilities), tuple(gaps))


def _lost_along(face: Face, texts: Iterable[str], gaps: list[Gap]) -> list[Gap]:
    """The parser may make one effect of several lines, of which all are played or none."""
    lost = {line for text in texts for line in _printed(face, text).splitlines()}
    lost -= {line for gap in gaps for line in gap.text.splitlines()}
    reason = "it is one effect with a line that is not played"
    return [Gap(line, reason) for line in face.text.splitlines() if line in lost]


def _pieces(card: MagicCard, face: Face, tree: Tree) -> Iterator[_Piece]:
    tree = said_once(tree)
    if is_spell(face):
        yield from paragraphs(card, face, tree)
        tree = {name: each for name, each in tree.items() if name not in SPELL_FIELDS}
        tree["abilities"] = [each for each in tree["abilities"] if each["kind"] != "Spell"]
        tree["keywords"] = [each for each in tree["keywords"] if not whole_spell(each)]
    for name, given in tree.items():
        if given and name not in _FACTS and name != "parse_warnings":
            for part in given if isinstance(given, list) else [given]:
                yield _text_of(face, name, part), partial(_read_field, name, part)


def _read_field(name: str, part: Tree, line: Line) -> Node:
    if name not in FACE_FIELDS:
        raise UnreadError(f"face: {name}")
    return FACE_FIELDS[name](line, part)


def _text_of(face: Face, name: str, part: Tree) -> str:
    if name == "keywords":
        cue = re.sub(r"(?<=[a-z])(?=[A-Z])", ".?", kind_and_fields(part)[0]).removeprefix("Type")
    elif isinstance(part, dict) and part.get("description"):
        return str(part["description"])
    else:
        cue = _CUES.get(name, "$^")
    lines = (each for each in face.text.splitlines() if re.search(cue, each, re.IGNORECASE))
    return next(lines, face.text)


def _printed(face: Face, text: str) -> str:
    """The line of the card that phase's wording of it stands for."""
    if "\n" in text or not face.text:
        return text
    return max(face.text.splitlines(), key=lambda line: fuzz.token_set_ratio(line, text))


def _warnings(face: Face, tree: Tree) -> Iterator[Gap]:
    for warning in tree.get("parse_warnings") or ():
        lines, index = face.text.splitlines(), warning.get("line_index")
        text = lines[index] if index in range(len(lines)) else face.text
        detector = warning.get("detector") or warning["type"]
        if not re.search(HARMLESS.get(detector, "$^"), text):
            yield Gap(text, f"the parser dropped a clause: {detector}")


def _is_drawback(face: Face, text: str) -> bool:
    itself = rf"\b(this (?!spell|turn|way)\w+|{own_names(face)})\b"
    lines = re.sub(r'\(.*?\)|".*?"', "", text).splitlines()
    return any(_DRAWBACK.search(re.sub(itself, "~", each, flags=re.IGNORECASE)) for each in lines)
