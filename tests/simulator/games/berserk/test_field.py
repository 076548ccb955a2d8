"""Deploying, moving and aiming. Line numbers are those of the rules text."""

from simulator.games.berserk.battle import field
from simulator.games.berserk.state import BESIDE
from tests.decks.squads.cards import card
from tests.simulator.games.berserk.battles import Battle, cell, cells

FAR = {"E6": card()}


def squad(size):
    return {f"#{place}": card() for place in range(size)}


def held(battle, seat=0):
    return cells(battle.table.seats[seat].held)


def test_the_first_player_fills_the_middle_columns_before_the_edges():
    """Lines 327, 520 and 521."""
    middle = {f"{column}{row}" for column in "BCD" for row in "123"}
    assert held(Battle(squad(9), FAR)) == middle
    assert held(Battle(squad(13), FAR)) == middle | {"A1", "E1", "A2", "E2"}
    assert len(held(Battle(squad(15), FAR))) == 15


def test_the_second_player_also_has_the_whole_front_row():
    """Line 327."""
    assert held(Battle(squad(5), FAR, second=True)) == {"A3", "B3", "C3", "D3", "E3"}
    assert len(held(Battle(squad(15), FAR, second=True))) == 15


def test_the_other_seat_deploys_facing_the_first():
    assert held(Battle({"A1": card()}, squad(4)), seat=1) == {"B4", "C4", "D4", "C5"}


def test_strikers_stand_before_shooters_and_artifacts():
    mine = {"cart": card(kind="Artifact"), "archer": card(text="Shot 2."), **squad(3)}
    battle = Battle(mine, FAR)
    assert (battle["archer"].cell, battle["cart"].cell) == (cell("C2"), cell("B2"))


def test_flyers_and_terrain_stand_beside_the_field():
    """Lines 384 and 396."""
    battle = Battle({"bird": card(kind="Flyer"), "marsh": card(kind="Terrain")}, FAR)
    assert (battle["bird"].cell, battle["marsh"].cell, held(battle)) == (BESIDE, BESIDE, set())
    assert battle.table.seats[0].creatures == 1


def test_a_creature_moves_orthogonally_and_not_through_cards():
    """Line 799."""
    battle = Battle({"A1": card(move=2), "B1": card()}, FAR)
    assert battle.destinations("A1") == {"A1", "A2", "A3", "B2"}


def test_no_move_leaves_by_one_edge_and_enters_by_the_other():
    assert Battle({"E2": card()}, FAR).destinations("E2") == {"E1", "E2", "E3", "D2"}


def test_jumps_diagonals_and_the_incorporeal_get_past_a_wall():
    """Lines 729, 766 and 774."""

    def walled_in(text, move=1):
        mine = {"A1": card(text=text, move=move), "B1": card(), "A2": card()}
        return Battle(mine, FAR).destinations("A1") - {"A1"}

    assert walled_in("") == set()
    assert walled_in("Может двигаться по диагонали.") == {"B2"}
    assert walled_in("Бестелесный.", move=2) == {"A3", "B2", "C1"}
    assert walled_in("Прыжок, дальность 2.") == {"A3", "B2", "B3", "C1", "C2", "C3"}
    assert len(walled_in("Телепортация.")) == 30 - 4


def test_a_strike_reaches_the_eight_neighbours():
    """Line 339."""
    near = cells(Battle({"A1": card()}, {"C4": card()}).stations("A1", "C4"))
    assert near - {"C4"} == {"B3", "C3", "D3", "B4", "D4", "B5", "C5", "D5"}


def test_a_shot_reaches_its_range_but_no_neighbour():
    """Line 737."""
    battle = Battle({"A1": card(text="{tap}: Выстрел на 1, дальность 2.")}, FAR)
    assert cells(battle.stations("A1", "E6", action=1)) == {"C4", "D4", "E4", "C5", "C6"}


def test_a_strike_across_a_row_passes_a_friend_but_not_a_foe():
    """Line 779."""
    mine = {"A1": card(text="{tap}: {uchr} на 2."), "C3": card()}
    battle = Battle(mine, {"C4": card(), "D4": card()})
    assert cells(battle.stations("A1", "C4", action=1)) == {"C2", "A4", "C6"}
    assert cells(field.across_a_cell(cell("B1"), 0)) == {"D1", "B3"}


def test_a_flyer_strikes_anything_and_is_reached_only_by_flyers_and_ranged_attacks():
    """Lines 387, 390 and 737."""
    mine = {"C3": card(text="Throw 1, range 2."), "hawk": card(kind="Flyer")}
    battle = Battle(mine, {"owl": card(kind="Flyer"), **FAR})
    assert battle.stations("hawk", "E6") >> BESIDE == battle.stations("hawk", "owl") >> BESIDE == 1
    assert cells(battle.stations("C3", "owl")) == set()
    assert len(cells(battle.stations("C3", "owl", action=1))) == 30


def test_terrain_cannot_be_attacked():
    """Line 394."""
    battle = Battle({"hawk": card(kind="Flyer")}, {"marsh": card(kind="Terrain"), **FAR})
    assert battle.stations("hawk", "marsh") == 0
