from tests.decks.squads.cards import card
from tests.simulator.games.berserk.battles import Battle, cell


def test_a_companion_moves_with_its_host_and_strikes_from_its_cell():
    battle = Battle({"C2": card(), "pet": card(kind="Companion")}, {"C4": card()})
    battle.turn(1, 1, 1, 1)
    assert (battle["pet"].cell, battle["C4"].life) == (cell("C3"), 6)


def test_a_symbiote_dies_with_its_host():
    battle = Battle({"C3": card(life=1), "pet": card(kind="Companion")}, {"C4": card()})
    battle.attack("C3", "C4", 1, 6)
    assert (battle["pet"].alive, battle.table.seats[0].creatures) == (False, 0)


def test_a_host_is_a_plain_creature_and_carries_one():
    pets = {name: card(kind="Companion") for name in ("first", "second")}
    hosts = {"C3": card(), "bird": card(kind="Flyer"), "A1": card(kind="Artifact")}
    battle = Battle(hosts | pets, {"C4": card()})
    assert [battle[name].alive for name in pets] == [True, False]


def test_a_parasite_rides_a_foe_and_strikes_its_host_last():
    theirs = {"B5": card(), "C5": card(life=2), "D5": card()}
    battle = Battle({"tick": card(kind="Parasite")}, theirs)
    battle.turn(1, 1)
    assert (battle["tick"].cell, battle["C5"].life) == (cell("C5"), 2)
