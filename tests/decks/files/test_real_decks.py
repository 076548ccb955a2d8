import json
import re

import pytest

from tests.decks.files.reading import codes, read, write
from tests.shared import shared

CASES = json.loads(shared("cases/decks/expected.json").read_text(encoding="utf-8"))
FOLDERS = {
    "duel-masters/decks": "dm-casual",
    "magic/decks/commander": "mtg-commander",
    "magic/decks/challenger": "mtg-casual",
    "magic/decks/worlds": "mtg-casual",
    "berserk/decks": "berserk",
}


def decks_in(folder):
    return sorted(shared(f"data/{folder}").iterdir())


def copies_in(path):
    """Counted without the readers."""
    text = path.read_text(encoding="utf-8").partition("Display Commander")[0]
    return sum(map(int, re.findall(r'(?:^|^COMMANDER: |"count": )(\d+)', text, re.M)))


@pytest.mark.parametrize("name", CASES)
def test_each_case_has_its_counts(name):
    case = CASES[name]
    deck = read(shared(f"cases/decks/{name}").read_bytes(), case["format"]).deck
    assert deck.counts() == case["counts"]
    assert bool(deck.unknown) == ("unknown-card" in case["codes"])


@pytest.mark.parametrize(("folder", "format_id"), FOLDERS.items())
def test_every_real_deck_reads_whole_and_survives_as_text(folder, format_id):
    unknown = set()
    for path in decks_in(folder):
        reading = read(path.read_bytes(), format_id)
        assert sum(reading.deck.counts().values()) == copies_in(path), path.name
        assert set(codes(reading)) <= {"left-out", "ambiguous-name"}, path.name
        again = read(write(reading.deck, "text", format_id).data, format_id)
        assert (again.deck, codes(again)) == (reading.deck, []), path.name
        unknown |= {entry.name for entry in reading.deck.unknown}
    assert len(unknown) == (9 if format_id == "dm-casual" else 0)


@pytest.mark.parametrize("to", ["arena", "mtgo", "moxfield", "archidekt", "cod", "forge", "xmage"])
def test_a_published_commander_deck_keeps_its_commander_in_every_client(to):
    for path in decks_in("magic/decks/commander"):
        deck = read(path.read_bytes(), "mtg-commander").deck
        again = read(write(deck, to, "mtg-commander").data, "mtg-commander").deck
        assert again.counts() == {"commander": 1, "main": 99}
