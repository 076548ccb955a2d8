"""Real cards' combat and damage, from their text."""

import pytest

from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Step, Type
from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg import printed
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEAR, ELF, OX = creature("Bear", 2, 2), creature("Elf", 1, 1), creature("Ox", 2, 6)


def test_a_creature_that_was_cast_blocks_only_its_attacker():
    game = Position(hand=[OX], their_battlefield=[BEAR])
    game.play("Ox")
    game.pass_until(Step.BEGINNING_OF_COMBAT, THEM)
    game.attack("Bear")
    game.block("Ox")
    game.finish_combat()
    assert (game["Ox"].damage, game.names(Zone.GRAVEYARD, THEM)) == (2, ["Bear"])


def test_attackers_make_none_of_the_mana_that_their_attack_costs():
    game = Position(
        battlefield=[BEAR, "Llanowar Elves", "Forest"], their_battlefield=["Propaganda"]
    )
    game.pass_priority()
    assert game.options == ["Bear", None]
    game.answer("Bear")
    game.finish_combat()
    assert game.life(THEM) == 18
    assert game.is_tapped("Forest")
    assert game.is_tapped("Llanowar Elves")


def test_no_more_than_two_attack_through_a_crawlspace():
    game = Position(battlefield=[BEAR] * 3, their_battlefield=["Crawlspace"])
    game.attack("Bear", "Bear")
    assert game.game.now.phase == Step.DECLARE_ATTACKERS
    assert "Bear" not in game.options


def test_mobilized_tokens_attack_and_are_sacrificed():
    game = Position(battlefield=["Voice of Victory"])
    game.attack("Voice of Victory")
    game.finish_combat()
    assert game.life(THEM) == 17
    game.pass_until(Step.UPKEEP, THEM)
    assert game.names(Zone.BATTLEFIELD) == ["Voice of Victory"]


def test_damage_dealt_at_once_triggers_once():
    game = Position(battlefield=["Jackal Pup"], their_battlefield=[BEAR, ELF])
    game.attack("Jackal Pup")
    game.block("Bear", "Elf")
    game.pass_priority()
    game.answer(2)
    assert game.game.piles[Zone.STACK].count == 1
    game.resolve()
    assert game.life() == 17


def test_a_maze_prevents_damage_both_ways():
    game = Position(battlefield=[BEAR], their_battlefield=[BEAR, "Maze of Ith"])
    game.attack("Bear")
    game.block("Bear")
    game.answer(None, "Maze of Ith")
    game.finish_combat()
    assert game.names(Zone.GRAVEYARD) == game.names(Zone.GRAVEYARD, THEM) == []


def test_a_circle_of_protection_stops_its_chosen_source_once():
    game = Position(hand=["Lightning Bolt"] * 2, battlefield=["Circle of Protection: Red"], mana=3)
    game.answer("Lightning Bolt", "me")
    game.play("Circle of Protection: Red")
    game.play("Lightning Bolt", "me")
    assert game.life() == 17


def test_each_player_is_dealt_damage_by_their_own_lands():
    game = Position(hand=["Price of Progress"], mana=2, their_battlefield=["Maze of Ith", "Forest"])
    game.play("Price of Progress")
    assert (game.life(), game.life(THEM)) == (20, 18)


def test_nothing_fights_if_one_fighter_has_gone():
    sweep = made_up("Sweep", w.spell(w.destroy(w.named("Bear"))), types=Type.INSTANT)
    brawl = made_up("Brawl", w.spell(w.fight(w.target(w.named("Bear")), w.target(w.named("Ox")))))
    game = Position(hand=[brawl, brawl, sweep], battlefield=[BEAR, BEAR], their_battlefield=[OX])
    game.play("Brawl", "Bear")
    game.answer("Brawl", "Sweep")
    game.resolve()
    assert game["Ox"].damage == 2


@pytest.mark.parametrize(("burn", "left"), [("Lightning Bolt", ["Troll"]), ("Incinerate", [])])
def test_what_cannot_be_regenerated_dies_through_its_shield(burn, left):
    troll = creature("Troll", 2, 2, w.activated(w.mana("{0}"), w.regenerate))
    game = Position(hand=[burn], battlefield=[troll], mana=2)
    game.play("Troll")
    game.play(burn, "Troll")
    assert game.names(Zone.BATTLEFIELD) == left


def test_an_exerted_creature_misses_one_untap():
    game = Position(battlefield=["Glorybringer"], their_battlefield=[BEAR])
    game.attack("Glorybringer", 1)
    game.finish_combat()
    assert game.names(Zone.GRAVEYARD, THEM) == ["Bear"]
    for is_tapped in (True, False):
        game.pass_until(Step.END, THEM)
        game.pass_until(Step.UPKEEP, ME)
        assert game.is_tapped("Glorybringer") == is_tapped


def test_an_enlisted_creature_lends_its_power():
    game = Position(battlefield=[creature("Guard", 2, 2, w.enlist), OX])
    game.attack("Guard", None, "Ox")
    game.finish_combat()
    assert (game.life(THEM), game.is_tapped("Ox")) == (16, True)


@pytest.mark.parametrize(
    ("keyword", "size", "life"),
    [
        (w.flanking, (2, 2), 20),
        (w.bushido(2), (4, 4), 20),
        (w.rampage(3), (5, 5), 20),
        (w.exalted, (3, 3), 20),
        (w.afflict(2), (2, 2), 18),
    ],
)
def test_keywords_that_trigger_in_a_double_block(keyword, size, life):
    game = Position(battlefield=[creature("Hero", 2, 2, keyword)], their_battlefield=[BEAR, OX])
    game.attack("Hero")
    game.block("Bear", "Ox")
    game.resolve()
    assert (game.size("Hero"), game.life(THEM)) == (size, life)
    assert game.size("Ox") == ((1, 5) if keyword == w.flanking else (2, 6))


def test_annihilator_is_paid_by_the_player_who_is_attacked():
    game = Position(
        battlefield=[creature("Titan", 9, 9, w.annihilator(2))], their_battlefield=[BEAR, ELF, OX]
    )
    game.attack("Titan")
    game.resolve("Elf", "Bear")
    assert game.names(Zone.BATTLEFIELD, THEM) == ["Ox"]


def test_a_goaded_creature_attacks_another_player():
    taunt = made_up("Taunt", w.spell(w.goad(w.creature)))
    game = Position(players=3, hand=[taunt], their_battlefield=[BEAR])
    game.play("Taunt")
    game.pass_until(Step.SECOND_MAIN, THEM)
    assert (game.life(), game.life(3)) == (20, 18)


def test_damage_that_cannot_be_prevented_passes_protection():
    knight = creature("Knight", 2, 2, w.protection(w.creature))
    game = Position(
        battlefield=[creature("Lynx", 2, 3, w.cant_be_prevented)], their_battlefield=[knight]
    )
    game.attack("Lynx")
    game.block("Knight")
    game.finish_combat()
    assert game.names(Zone.GRAVEYARD, THEM) == ["Knight"]


@pytest.mark.parametrize(
    "text",
    [
        "Prevent all damage that would be dealt to this creature by creatures with first strike.",
        "Whenever a creature deals damage to enchanted planeswalker, destroy that creature.",
        "Whenever this creature becomes blocked, prevent all combat damage that would be dealt "
        "by it this turn.",
    ],
)
def test_a_limit_that_the_parser_drops_leaves_the_line_unread(text):
    assert read_card(printed.creature("Odd", "{1}", "1/1", text)).gaps
