"""A whole card as a definition, with the lines of it that are not played."""

import dataclasses
import re
from functools import cache, lru_cache

from msgspec import json
from msgspec.structs import replace

from base.errors import UserError
from cards.games.mtg import MagicCard
from simulator.effects.lexicon import import_all
from simulator.effects.parts import Definition
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.text.approximations import approximations
from simulator.games.mtg.text.casting.faces import Gap, Reading, read_face
from simulator.games.mtg.text.casting.layouts import put_together
from simulator.games.mtg.text.parser import trees_of
from simulator.games.mtg.text.scripts import Scripted, by_our_script, by_own_script
from simulator.games.mtg.text.trees import is_spell

__all__ = ["Gap", "ReadCard", "read_card"]


@dataclasses.dataclass(frozen=True)
class ReadCard:
    definition: Definition  # as it is written, not resolved
    gaps: tuple[Gap, ...]

    @property
    def left_out(self) -> tuple[Gap, ...]:
        return tuple(gap for gap in self.gaps if not gap.is_played)


def read_card(card: MagicCard, script: str | None = None) -> ReadCard:
    """It raises only for want of a parser. `script` is a user's, in place of the printed text."""
    return _read(json.encode(card), script)


@lru_cache(maxsize=4096)
def _read(facts: bytes, script: str | None) -> ReadCard:
    card = json.decode(facts, type=MagicCard)
    _load_readers()
    faces = [_without_companion(by_our_script(face)) for face in card.faces]
    if script is not None:
        faces[0] = _with_deeds(card, by_own_script(card.front, script))
    readings = list(zip(_readings(card, faces), faces, strict=True))
    definition, gaps = put_together(card, [(*a.abilities, *b.abilities) for a, b in readings])
    gaps += (gap for a, b in readings for gap in (*a.gaps, *b.gaps))
    worded = card.faces if script is None else (faces[0].face, *card.faces[1:])
    unread = {gap.text for gap in gaps}
    gaps += (gap for face in worded for gap in approximations(face) if gap.text not in unread)
    return ReadCard(definition, tuple(gaps))


def _without_companion(scripted: Scripted) -> Scripted:
    """It does nothing for a card in the deck, and reports name a chosen companion by its zone."""
    text = re.sub(r"^Companion — .*\n?", "", scripted.face.text)
    return dataclasses.replace(scripted, face=replace(scripted.face, text=text))


def _readings(card: MagicCard, scripted: list[Scripted]) -> list[Reading]:
    faces = tuple(each.face for each in scripted)
    if faces != card.faces:  # the parser would give it the keywords of the lines that are gone
        card = replace(card, faces=faces, keywords=())
    try:
        trees = trees_of(card)
    except (KeyboardInterrupt, SystemExit, UserError):
        raise
    except BaseException as error:  # a panic of the parser is no `Exception`
        return [Reading.unread(face, f"the parser failed: {error}") for face in faces]
    return [
        read_face(card, each.face, tree | {"parse_warnings": None} if each.is_checked else tree)
        for each, tree in zip(scripted, trees, strict=True)
    ]


def _with_deeds(card: MagicCard, own: Scripted) -> Scripted:
    """A user's "Draw a card" on a permanent means when it enters."""

    def is_read(text: str) -> bool:
        alone = replace(card, faces=(replace(own.face, text=text),), keywords=())
        return not _readings(alone, [Scripted(alone.front)])[0].gaps

    if is_spell(own.face) or is_read(own.face.text):
        return own
    lines = own.face.text.splitlines()
    entering = [f"When {own.face.name} enters, {line[:1].lower()}{line[1:]}" for line in lines]
    pairs = zip(lines, entering, strict=True)
    text = "\n".join(new if not is_read(old) and is_read(new) else old for old, new in pairs)
    return Scripted(replace(own.face, text=text), own.abilities, own.gaps)


@cache
def _load_readers() -> None:
    """A word or a reader that is there twice is our fault, not a card's, so this may raise."""
    import_all(__package__)
    _ = LEXICON.words
