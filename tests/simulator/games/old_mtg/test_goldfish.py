"""Turns against an opponent who does nothing. The rules are in rules/magic.md, "A game"."""

import pytest

from simulator.games.old_mtg.rules.board import leave
from simulator.games.old_mtg.rules.settling import refresh
from simulator.games.old_mtg.vocabulary import Place
from tests.simulator.games.old_mtg.table import (
    BEAR,
    BLANK,
    BOLT,
    FOREST,
    ISLAND,
    MOUNTAIN,
    Game,
    card,
    creature,
    instant,
    sorcery,
)

LEADER = card("Leader", "Legendary Creature — Elk", "{1}{G}", body="7/7")


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("", [0, 2]),
        ("Haste", [2, 2]),
        ("Double strike", [0, 4]),
        ("Haste, double strike", [4, 4]),
        ("First strike", [0, 2]),
        ("Defender", [0, 0]),
        ("Whenever this creature attacks, it gets +1/+0 until end of turn.", [0, 3]),
        ("When this creature enters, it deals 1 damage to each opponent.", [1, 2]),
        ("{G}: This creature gets +1/+0 until end of turn.", [0, 3]),
        ("Exalted", [0, 3]),
    ],
)
def test_a_two_power_creature_over_two_turns(text, damage):
    game = Game([creature("Elk", "{G}", "2/2", text)], [FOREST])
    assert [game.turn(), game.turn()] == damage


def test_a_draw_spell_finds_cards_that_are_played_at_once():
    game = Game([sorcery("Study", "{U}", "Draw two cards.")], [ISLAND], [MOUNTAIN, BOLT])
    assert game.turn() == 3


def test_tokens_attack_and_an_anthem_lifts_them():
    raise_two = sorcery("Muster", "{G}", "Create two 1/1 green Elf creature tokens.")
    anthem = card("Anthem", "Enchantment", "{G}", "Creatures you control get +1/+1.")
    game = Game([raise_two, anthem], [FOREST] * 2)
    assert [game.turn(), game.turn()] == [0, 4]


def test_a_lord_lifts_only_the_others_of_its_kind():
    lord = card("Lord", "Creature — Elf", "{G}", "Other Elves you control get +1/+1.", "1/1")
    elf = card("Elf", "Creature — Elf", "{G}", body="1/1")
    assert Game(board=[lord, elf, BEAR]).turn() == 1 + 2 + 2


def test_a_pump_lasts_one_turn():
    growth = instant("Growth", "{G}", "Target creature gets +3/+3 until end of turn.")
    game = Game([growth], [BEAR, FOREST])
    assert [game.turn(), game.turn()] == [5, 2]


def test_equipment_and_auras_stay():
    sword = card("Sword", "Artifact — Equipment", "{1}", "Equipped creature gets +2/+0.\nEquip {1}")
    aura = card(
        "Aura", "Enchantment — Aura", "{G}", "Enchant creature\nEnchanted creature gets +1/+1."
    )
    game = Game([sword, aura], [BEAR, *[FOREST] * 3])
    assert [game.turn(), game.turn()] == [5, 5]


def test_the_kill_comes_before_the_better_card():
    game = Game([creature("Ogre", "{R}", "5/5"), BOLT], [MOUNTAIN, BEAR])
    game.goldfish.life = 5
    assert (game.turn(), game.over) == (5, True)


def test_a_permanent_that_does_nothing_gets_only_spare_mana():
    game = Game([card("Relic", "Artifact", "{4}"), BEAR], [FOREST] * 4)
    game.turn()
    assert game.me.pile("hand") == ["Relic"]


def test_the_hand_is_cut_to_seven():
    game = Game([BLANK] * 9)
    game.turn()
    assert (len(game.me.pile("hand")), len(game.me.pile("graveyard"))) == (7, 2)


def test_the_legend_rule_leaves_one():
    game = Game(board=[LEADER, LEADER])
    game.me.permanents[1].sick = True
    refresh(game.table)
    assert (game.me.board, game.me.pile("graveyard")) == (["Leader"], ["Leader"])


def test_ten_poison_counters_win():
    game = Game(board=[creature("Blight", "{G}", "5/5", "Infect")])
    assert (game.turn(), game.over) == (0, False)
    assert (game.turn(), game.over) == (0, True)


def test_drawing_from_an_empty_library_loses():
    game = Game()
    game.me.seat.deck.count = 0
    game.turn()
    assert not game.over
    game.turn(draws=True)
    assert game.over


def test_twenty_one_commander_damage_wins_through_forty_life():
    game = Game(board=[FOREST] * 2, commander=LEADER)
    assert [game.turn() for _ in range(4)] == [0, 7, 7, 7]
    assert (game.over, game.goldfish.life) == (True, 19)


@pytest.mark.parametrize(("lands", "recast"), [(3, False), (4, True)])
def test_a_commander_costs_two_more_the_second_time(lands, recast):
    game = Game(board=[FOREST] * lands, commander=LEADER)
    game.turn()
    leave(game.table, game.me.seat, lands, Place.GRAVEYARD)
    assert game.me.pile("aside") == ["Leader"]
    game.turn()
    assert ("Leader" in game.me.board) == recast


def test_a_vehicle_is_not_crewed_by_creatures_that_would_hit_harder_alone():
    text = "At the beginning of combat on your turn, Smith gets +2/+1 until end of turn."
    cart = card("Cart", "Artifact — Vehicle", "{2}", "Crew 2", "4/4")
    assert Game(board=[cart, *[creature("Smith", "{W}", "1/1", text)] * 2]).turn() == 6


def test_a_discard_for_each_player_takes_the_players_own_card():
    text = "At the beginning of each player's upkeep, that player discards a card."
    game = Game([BEAR], [card("Mists", "Enchantment", "{B}", text)])
    game.turn()
    assert game.me.pile("graveyard") == ["Bear"]


def test_a_curse_is_not_cast_on_the_players_own_creature_for_its_side_effect():
    text = "Enchant creature\nWhen Melt enters, you get {E}.\nEnchanted creature gets -4/-0."
    game = Game([card("Melt", "Enchantment — Aura", "{G}", text)], [FOREST, BEAR])
    game.turn()
    assert game.me.pile("hand") == ["Melt"]


def test_a_spell_that_only_defends_is_cycled():
    faith = sorcery("Faith", "{G}", "You gain 6 life.\nCycling {G}")
    game = Game([faith], [FOREST], [FOREST])
    game.turn()
    assert "Cycles Faith." in game.log


def test_a_land_that_costs_two_others_waits_for_two_plain_ones():
    text = "When Field enters, sacrifice two lands.\n{T}: Add three mana of any one color."
    field = card("Field", "Land", text=text)
    grazer = creature(
        "Grazer",
        "{G}",
        "0/3",
        "When Grazer enters, you may put a land card from your hand onto the battlefield tapped.",
    )
    game = Game([field, grazer], [field, FOREST])
    game.turn()
    assert (game.me.board, game.me.pile("hand")) == (["Field", "Forest", "Grazer"], ["Field"])


@pytest.mark.parametrize(
    ("price", "spare", "lands", "is_cast"),
    [
        ("sacrifice a Forest", [], [MOUNTAIN], False),
        ("sacrifice a Forest", [], [FOREST], True),
        ("discard a card", [], [FOREST], False),
        ("discard a card", [BLANK], [FOREST], True),
    ],
)
def test_a_creature_waits_until_its_price_can_be_paid(price, spare, lands, is_cast):
    rogue = creature("Rogue", "{1}", "3/3", f"When Rogue enters, sacrifice it unless you {price}.")
    game = Game([rogue, *spare], lands, [])
    game.turn()
    assert ("Rogue" in game.me.board, "Rogue" in game.me.pile("hand")) == (is_cast, not is_cast)
