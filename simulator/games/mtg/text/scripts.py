"""Scripts in place of printed text: a user's own, and ours for cards that the parser misreads.

Ours are the `.cards` files of `scripts/`. Two statements there are no abilities: `checked` says
that the parser's tree is right despite its warning, and `unplayed` that the lines are misread and
have no script yet.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from cards.facts import Face
from simulator.core.vocabulary import Sort
from simulator.effects.limits import limited
from simulator.effects.mistakes import TreeError
from simulator.effects.resolving import Resolver
from simulator.effects.scripts import CardScript, Script, digest_of, read_card_scripts, read_script
from simulator.effects.tree import Node, w
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.text.casting.faces import Gap
from simulator.games.mtg.text.trees import is_spell

_FOLDER = Path(__file__).parents[1] / "scripts"


@dataclass(frozen=True)
class Scripted:
    face: Face  # with the text that is left to the parser
    abilities: tuple[Node, ...] = ()
    gaps: tuple[Gap, ...] = ()
    is_checked: bool = False


@cache
def our_scripts() -> dict[str, CardScript]:
    files = (path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob("*.cards")))
    return {each.name: each for text in files for each in read_card_scripts(text)}


def by_our_script(face: Face) -> Scripted:
    if not (ours := our_scripts().get(face.name)):
        return Scripted(face)
    if ours.digest != digest_of(face.text):
        return Scripted(face, gaps=(Gap(face.text, "its script was written for another text"),))
    if ours.script.abilities == (w.checked,):
        return Scripted(face, is_checked=True)
    lines = dict(enumerate(face.text.splitlines(), start=1))
    numbers = ours.lines or tuple(lines)
    covered = [lines.pop(number) for number in numbers]
    lines[numbers[0]] = "\n".join(ours.script.wording)
    face = replace(face, text="\n".join(filter(None, (lines[number] for number in sorted(lines)))))
    if ours.script.abilities == (w.unplayed,):
        return Scripted(face, gaps=tuple(Gap(line, "the parser misreads it") for line in covered))
    return Scripted(face, abilities_of(face, ours.script))


def by_own_script(face: Face, text: str) -> Scripted:
    """One with a mistake was saved for other words, or another game's: the card is not played."""
    try:
        script = read_script(text)
        abilities = abilities_of(face, script)
    except TreeError as error:
        return Scripted(replace(face, text=""), (w.uncastable,), (Gap(text, str(error)),))
    wording = re.sub("~", lambda _: face.name, "\n".join(script.wording))
    return Scripted(replace(face, text=wording), abilities)


def abilities_of(face: Face, script: Script) -> tuple[Node, ...]:
    """A bare effect is what a spell does, or a permanent as it enters. Raises TreeError."""
    abilities = tuple(_as_ability(face, statement) for statement in script.abilities)
    with limited():
        Resolver(LEXICON).abilities(abilities)
    return abilities


def _as_ability(face: Face, statement: Node) -> Node:
    word = LEXICON.words.get(statement.word)
    if not word or word.sort is not Sort.EFFECT:
        return statement
    return w.spell(statement) if is_spell(face) else w.when(w.enters, statement)
