import re
from datetime import date
from pathlib import Path

import pytest

import decks
from cards.games import GAMES
from cards.sources import practice
from decks.files import read_deck
from decks.formats import FORMATS, validate
from decks.formats.context import Context
from tests.realdata import REAL_FILES, practice_catalogue, real_catalogue

SAMPLES = sorted((Path(decks.__file__).parent / "samples").glob("*/*.txt"))


@pytest.mark.parametrize("game", GAMES)
def test_every_row_is_a_practice_card(game):
    batch = practice.read(GAMES[game])
    rows = practice.file_of(GAMES[game]).read_text(encoding="utf-8").splitlines()[1:]
    assert sum(card.practice for card in batch.cards.values()) == len(rows)
    assert sum(path.parent.name == game for path in SAMPLES) >= 2


@pytest.mark.parametrize("game", REAL_FILES)
def test_no_real_card_has_a_practice_cards_name(game):
    assert not practice_catalogue(game).all_names().keys() & real_catalogue(game).all_names().keys()


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_deck_is_legal(path):
    deck_format = FORMATS[re.search(r"# Format: (\S+)", path.read_text(encoding="utf-8"))[1]]
    catalogue = practice_catalogue(path.parent.name)
    deck = read_deck(path.read_bytes(), deck_format, catalogue).deck
    context = Context(
        catalogue=catalogue, ban_list=None, today=date(2026, 1, 1), matching=lambda *_: frozenset()
    )
    assert list(validate(deck, deck_format, context).violations) == []
