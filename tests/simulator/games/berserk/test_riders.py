"""Symbiotes and equipment, by their lines in the rules text."""

from msgspec.structs import replace

from tests.decks.squads.cards import card
from tests.simulator.games.berserk.battles import Battle, cell


def test_a_companion_moves_with_its_host_and_strikes_from_its_cell():
    """Lines 376 and 377."""
    battle = Battle({"C2": card(), "pet": card(kind="Companion")}, {"C4": card()})
    battle.turn(1, 1, 1, 1)
    assert (battle["pet"].cell, battle["C4"].life) == (cell("C3"), 6)


def test_a_symbiote_dies_with_its_host():
    """Line 374."""
    battle = Battle({"C3": card(life=1), "pet": card(kind="Companion")}, {"C4": card()})
    battle.attack("C3", "C4", 1, 6)
    assert (battle["pet"].alive, battle.table.seats[0].creatures) == (False, 0)


def test_a_host_is_a_plain_creature_and_carries_one():
    """Lines 371 and 372."""
    pets = {name: card(kind="Companion") for name in ("first", "second")}
    hosts = {"C3": card(), "bird": card(kind="Flyer"), "A1": card(kind="Artifact")}
    battle = Battle(hosts | pets, {"C4": card()})
    assert [battle[name].alive for name in pets] == [True, False]


def test_a_parasite_rides_a_foe_and_strikes_its_host_last():
    theirs = {"B5": card(), "C5": card(life=2), "D5": card()}
    battle = Battle({"tick": card(kind="Parasite")}, theirs)
    battle.turn(1, 1)
    assert (battle["tick"].cell, battle["C5"].life) == (cell("C5"), 2)


def test_an_incorporeal_host_takes_only_an_incorporeal_symbiote():
    """Line 373."""
    pets = {"solid": card(kind="Companion"), "misty": card(kind="Companion", text="Бестелесный.")}
    battle = Battle({"C3": card(text="Бестелесный."), **pets}, {"C4": card()})
    assert [battle[name].alive for name in pets] == [False, True]


def classed(name, **facts):
    plain = card(**facts)
    return replace(plain, faces=(replace(plain.front, subtypes=(name,)),))


def test_a_creature_with_a_class_wears_one_piece_of_equipment_of_each_class():
    """Lines 404 and 412."""
    classes = {"axe": "Оружие", "sword": "Оружие", "shield": "Щит"}
    gear = {name: classed(kind, kind="Equipment") for name, kind in classes.items()}
    battle = Battle({"C3": classed("Воин"), "B3": card(), **gear}, {"C4": card()})
    assert [battle[name].alive for name in gear] == [True, False, True]


def test_equipment_helps_its_owner_cannot_be_attacked_and_is_lost_with_it():
    """Lines 410 and 413."""
    axe = classed("Оружие", kind="Equipment", text="Хозяин имеет +2 к {strike}.")
    battle = Battle({"C3": classed("Воин", life=1), "axe": axe}, {"C4": card()})
    assert battle.stations("C4", "axe") == 0
    battle.attack("C3", "C4", 1, 1)
    battle.attack("C3", "C4", 1, 6)
    assert (battle["C4"].life, battle["axe"].alive) == (5, False)
