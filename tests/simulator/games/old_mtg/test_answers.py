"""Killing and saving creatures with priority: lines 64 and 85 of magic-combat.ru.txt."""

import pytest

from simulator.games.old_mtg.compiler import compile_card
from tests.simulator.games.old_mtg.table import (
    BEAR,
    BOLT,
    FOREST,
    MOUNTAIN,
    SWAMP,
    Duel,
    Player,
    card,
    creature,
    instant,
    sorcery,
)

GROWS = "Target creature gets +3/+3 until end of turn."
HIDES = "Target creature you control gains hexproof until end of turn."
REGENERATES = "Regenerate target creature."
BURNS = "Spell deals 3 damage to target creature."
DESTROYS = "Destroy target creature."
GROWTH = instant("Growth", "{G}", GROWS)
OGRE = creature("Ogre", "{2}{R}", "3/3")


def answered(removal, answer, *theirs):
    me = Player([sorcery("Spell", "{B}", removal)], [SWAMP])
    return Duel(me, Player([instant("Answer", "{G}", answer)], [FOREST, *theirs])).turn()


@pytest.mark.parametrize(
    ("removal", "answer"),
    [
        (BURNS, GROWS),
        (BURNS, "Put a +1/+1 counter on target creature."),
        (BURNS, "Prevent the next 1 damage that would be dealt to target creature this turn."),
        (BURNS, "Creatures you control get +0/+1 until end of turn."),
        ("Target creature gets -3/-3 until end of turn.", GROWS),
        ("Destroy target creature with power 3 or less.", GROWS),
        (DESTROYS, REGENERATES),
        (DESTROYS, "Target creature gains indestructible until end of turn."),
        (DESTROYS, "Target creature gains protection from black until end of turn."),
        ("Exile target creature.", HIDES),
    ],
)
def test_a_creature_is_saved_from_removal(removal, answer):
    duel = answered(removal, answer, OGRE)
    assert (duel.foe.board, duel.foe.pile("hand")) == (["Forest", "Ogre"], [])
    assert duel.me.pile("graveyard") == ["Spell"]


@pytest.mark.parametrize(
    ("removal", "answer"),
    [
        (DESTROYS, GROWS),
        ("Spell deals 6 damage to target creature.", GROWS),
        ("Exile target creature.", REGENERATES),
        (f"{DESTROYS} It can't be regenerated.", REGENERATES),
        ("Destroy all creatures.", HIDES),
    ],
)
def test_an_answer_that_would_save_nothing_is_kept(removal, answer):
    duel = answered(removal, answer, OGRE, OGRE)
    assert duel.foe.board.count("Ogre") < 2
    assert duel.foe.pile("hand") == ["Answer"]


def test_a_spell_keeps_its_target_though_another_would_now_be_better():
    duel = answered(BURNS, GROWS, BEAR, OGRE)
    assert duel.foe.board == ["Bear", "Forest", "Ogre"]
    assert duel.log[:5] == [
        "Casts Spell.",
        "Spell targets Ogre.",
        "Opponent: Casts Answer.",
        "Opponent: Answer targets Ogre.",
        "Spell deals 3 to Ogre.",
    ]


def test_a_spell_that_has_lost_its_target_does_nothing_else_either():
    duel = answered(f"You gain 2 life. {DESTROYS}", HIDES, OGRE)
    assert (duel.me.life, "Spell has lost its target." in duel.log) == (20, True)


def test_the_best_creature_is_saved_from_a_sweeper():
    duel = answered("Spell deals 3 damage to each creature.", GROWS, BEAR, OGRE)
    assert duel.foe.board == ["Forest", "Ogre"]


def test_a_creature_regenerates_itself_once_for_each_threat():
    troll = creature("Troll", "{2}{G}", "3/3", "{G}: Regenerate this creature.")
    duel = Duel(Player([BOLT], [MOUNTAIN]), Player(board=[troll, FOREST, FOREST])).turn()
    assert (duel.log.count("Opponent: Activates Troll."), "Troll" in duel.foe.board) == (1, True)


def test_a_doomed_creature_is_sacrificed_for_what_it_can_do_line_9():
    text = "Sacrifice this creature: It deals 1 damage to any target."
    duel = answered(DESTROYS, "Draw a card.", creature("Fanatic", "{R}", "4/4", text))
    assert (duel.me.life, "Spell has lost its target." in duel.log) == (19, True)


@pytest.mark.parametrize(
    "boost",
    [
        sorcery("Boost", "{G}", GROWS),
        card(
            "Boost", "Enchantment — Aura", "{G}", "Enchant creature\nEnchanted creature gets +3/+3."
        ),
    ],
)
def test_removal_answers_a_pump_or_an_aura_and_takes_both_cards(boost):
    duel = Duel(Player([boost], [FOREST, BEAR]), Player([BOLT], [MOUNTAIN])).turn()
    assert (duel.me.pile("graveyard"), duel.foe.life) == (["Bear", "Boost"], 20)


def test_a_pump_that_answers_burn_is_answered_by_more():
    me = Player([BOLT, BOLT], [MOUNTAIN] * 2)
    duel = Duel(me, Player([GROWTH], [FOREST, OGRE])).turn()
    assert duel.foe.pile("graveyard") == ["Growth", "Ogre"]
    assert duel.log.count("Bolt has lost its target.") == 1


def test_a_fight_is_off_when_one_of_the_two_has_gone():
    text = "Target creature you control fights target creature you don't control."
    me = Player([sorcery("Brawl", "{G}", text)], [FOREST, OGRE])
    duel = Duel(me, Player([BOLT], [MOUNTAIN, BEAR])).turn()
    assert (me.pile("graveyard"), duel.foe.board) == (["Brawl", "Ogre"], ["Bear", "Mountain"])


def test_a_creature_fights_at_the_size_that_the_spell_gives_it():
    text = (
        "Target creature you control gets +2/+2 until end of turn. "
        "It fights target creature you don't control."
    )
    me = Player([sorcery("Brawl", "{G}", text)], [FOREST, BEAR])
    cub = creature("Cub", "{G}", "1/1")
    assert Duel(me, Player(board=[cub, OGRE])).turn().foe.board == ["Cub"]


def test_gaining_hexproof_counts_as_modelled():
    assert compile_card(instant("Hide", "{G}", HIDES), duel=True).ignored == ()
