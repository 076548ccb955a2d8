"""What the policy wants to draw, keep and cast: no card should do worse than a dead one."""

import pytest

from simulator.games.old_mtg.compiler import compile_card
from simulator.games.old_mtg.roles import role_of
from simulator.games.old_mtg.vocabulary import Role
from tests.simulator.games.old_mtg.table import (
    BEAR,
    BLANK,
    FOREST,
    ISLAND,
    MAGIC,
    SWAMP,
    Game,
    card,
    creature,
    land,
    plan_of,
    sorcery,
)

PUTS_A_LAND = "When ~ enters, you may put a land card from your hand onto the battlefield tapped."
GRAZER = creature("Grazer", "{G}", "0/3", PUTS_A_LAND)
FINDS = "Search your library for a {} card, reveal it, put it into your hand, then shuffle."
RETURNS = "return target creature card from your graveyard to your hand."
GIANT = creature("Giant", "{6}{G}", "7/7")


@pytest.mark.parametrize(
    ("played", "role"),
    [
        (GRAZER, Role.RAMP),
        (creature("Scout", "{G}", "1/1", PUTS_A_LAND), Role.ACTION),
        (card("Stone", "Artifact", "{2}", "{T}: Add {C}."), Role.RAMP),
        (sorcery("Scrying", "{G}", FINDS.format("land")), Role.RAMP),
        (sorcery("Tutor", "{G}", FINDS.format("creature")), Role.SIFTING),
        (sorcery("Peek", "{U}", "Scry 1. Draw a card."), Role.SIFTING),
        (sorcery("Zap", "{R}", "Zap deals 1 damage to any target. Draw a card."), Role.ACTION),
        (sorcery("Balm", "{W}", "You gain 3 life."), Role.NONE),
    ],
)
def test_a_card_is_known_for_what_it_does(played, role):
    assert role_of(compile_card(played).faces[0]) == role


@pytest.mark.parametrize(("waiting", "drawn"), [([], "Blank"), ([GIANT], "Grazer")])
def test_ramp_is_left_on_top_only_while_a_card_waits_for_it(waiting, drawn):
    peek = sorcery("Peek", "{U}{U}{U}", "Scry 1. Draw a card.")
    game = Game([peek, *waiting], [ISLAND] * 3, [GRAZER])
    game.turn()
    assert f"Draws {drawn}." in game.log


def test_a_threat_is_taken_before_a_card_that_only_draws():
    text = "Look at the top two cards of your library. Put one of them into your hand"
    dig = sorcery("Dig", "{1}{U}", f"{text} and the rest into your graveyard.")
    game = Game([dig], [ISLAND] * 2, [dig, BEAR])
    game.turn()
    assert game.me.pile("hand") == ["Bear"]


def test_ramp_that_hurries_nothing_comes_after_a_threat():
    game = Game([GRAZER, creature("Cub", "{G}", "1/1"), ISLAND, ISLAND], [FOREST])
    game.turn()
    assert "Cub" in game.me.board


def test_a_creature_with_no_power_yet_comes_after_one_that_has_some():
    text = "~'s power and toughness are each equal to the number of cards in your hand."
    for held, cast in (([], "Cub"), ([BLANK] * 4, "Sage")):
        hand = [creature("Sage", "{1}{G}", "*/*", text), creature("Cub", "{1}{G}", "2/2"), *held]
        game = Game(hand, [FOREST] * 2)
        game.turn()
        assert cast in game.me.board


def test_a_permanent_that_would_find_the_graveyard_empty_gets_only_spare_mana():
    shrine = card("Shrine", "Enchantment", "{4}{G}", f"When ~ enters, {RETURNS}")
    game = Game([shrine, BEAR], [FOREST] * 5)
    game.turn()
    assert game.me.pile("hand") == ["Shrine"]


@pytest.mark.parametrize(("lands", "buried"), [(2, True), (6, False)])
def test_a_card_stays_in_the_graveyard_until_it_could_be_cast(lands, buried):
    hand = [
        sorcery("Stitch", "{B}", RETURNS.capitalize()),
        sorcery("Dig", "{B}", "Mill a card. Draw a card."),
    ]
    game = Game(hand, [SWAMP] * lands, [GIANT])
    game.turn()
    assert ("Giant" in game.me.pile("graveyard")) == buried


def test_mana_of_one_colour_is_made_for_a_card_that_can_be_cast():
    lotus = land("Lotus", "{T}: Add three mana of any one color.")
    game = Game([creature("Whale", "{7}{U}", "8/8"), BEAR], [lotus])
    game.turn()
    assert "Bear" in game.me.board


def test_a_land_that_gives_no_mana_is_no_reason_to_keep_a_hand():
    plan = plan_of((land("Maze", ""), 24), (BEAR, 36))
    for game in range(3):
        opening = MAGIC.replay(plan, game).turns[0].lines
        assert sum(line.startswith("Keeps") for line in opening) == 4
