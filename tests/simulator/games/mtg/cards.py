"""Today's real cards, read one at a time, and cards made up for a test."""

import gzip
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from cards.games import GAMES
from cards.sources import source_of
from cards.sources.batch import CardFile
from simulator.effects.parts import Definition
from simulator.effects.tree import w
from simulator.games.mtg.codes import Type
from simulator.games.mtg.prices import price_of
from tests.shared import shared


@cache
def _records():
    lines = gzip.decompress(shared("data/magic/today/cards.jsonl.gz").read_bytes()).splitlines()
    named = [(re.search(rb'"name":"((?:[^"\\]|\\.)*)"', line)[1].decode(), line) for line in lines]
    backs, fronts = ({name.split(" // ")[n]: line for name, line in named} for n in (-1, 0))
    return backs | fronts | dict(named)


@cache
def real_card(name):
    with TemporaryDirectory() as folder:
        file = CardFile(GAMES["mtg"], "card.jsonl", Path(folder, "card.jsonl"))
        file.path.write_bytes(_records()[name])
        (card,) = source_of(file).load(file).cards.values()
    return card


def unscripted(name):
    """A real card under another name, so that its text is left to the parser."""
    card, other = real_card(name), f"Other {name}"
    face = replace(card.front, name=other, text=card.front.text.replace(name, other))
    return replace(card, name=other, faces=(face,))


def made_up(name, *abilities, types=Type.SORCERY, cost="{0}", **traits):
    ways = (w.cast_for(w.mana(cost)),)
    return Definition(
        name=name, types=types, price=price_of(cost), abilities=(*ways, *abilities), **traits
    )


def creature(name, power, toughness, *abilities, **traits):
    return made_up(
        name, *abilities, types=Type.CREATURE, power=power, toughness=toughness, **traits
    )
