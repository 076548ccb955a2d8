import pytest

from cards.games import GAMES
from tests.realdata import practice_catalogue, real_catalogue


@pytest.mark.parametrize("game", GAMES)
def test_a_card_has_only_flags_that_its_game_lists(game):
    cards = (practice_catalogue if game == "heroes" else real_catalogue)(game).cards.values()
    used = {flag for card in cards for flag in card.flags() if ":" not in flag}
    assert len(used) >= 5
    assert used <= set(GAMES[game].flags)


@pytest.mark.parametrize(
    ("game", "name", "flag", "holds"),
    [
        ("dm", "La Ura Giga, Sky Guardian", "blocker", True),
        ("dm", "Scarlet Skyterror", "blocker", False),  # it only speaks of blockers
        ("dm", "Terror Pit", "trigger", True),
        ("dm", "Alcadeias, Lord of Spirits", "evolution", True),
        ("mtg", "Krenko, Mob Boss", "commander", True),
        ("mtg", "Teferi, Temporal Archmage", "commander", True),
        ("mtg", "Jace Beleren", "commander", False),
        ("mtg", "Shock", "permanent", False),
    ],
)
def test_flags(game, name, flag, holds):
    assert (flag in real_catalogue(game).find(name).flags()) is holds


def test_headings_and_charts():
    dm, magic = real_catalogue("dm"), real_catalogue("mtg")
    assert dm.find("Bolshack Dragon").tone == "fire"
    cards = [magic.find(name) for name in ("Ornithopter", "Dryad Arbor", "Lightning Helix")]
    assert [(card.kind, card.on_curve, card.tone, card.stats) for card in cards] == [
        ("Creature", True, "colorless", "0/2"),
        ("Land", False, "green", "1/1"),
        ("Instant", True, "multicolor", ""),
    ]
