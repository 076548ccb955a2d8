import pytest

from simulator.core.codes import Status
from simulator.effects.tree import w
from simulator.games.mtg.state import Skill
from tests.simulator.games.mtg.field.battles import Battle
from tests.simulator.games.mtg.positions import ME, THEM
from tests.simulator.games.mtg.printed import BEAR, FOREST, ISLAND, card, creature

MOUSE = creature("Mouse", "{G}", "1/1")
BIRD = creature("Bird", "{U}", "1/1", "Flying")
SHADE = creature("Shade", "{B}", "1/1", "Shadow")
GHOST = creature("Ghost", "{B}", "1/1", "Shadow")
WALL = creature("Wall", "{1}", "0/4", "Defender")
FISH = card("Fish", "Creature — Fish", "{U}", "", "1/1")


def square(columns, rows):
    return {f"{column}{row}" for column in columns for row in rows}


@pytest.mark.parametrize(("players", "width"), [(2, 10), (3, 15), (4, 20)])
def test_the_grid_has_five_cells_a_player_each_way(players, width):  # line 9
    field = Battle(cells=("A1", "J10", "A10", "J1")[:players]).picture()
    assert (field.width, field.height) == (width, width)


def test_creatures_enter_next_to_the_piece_and_then_tapped_further_off():  # line 31
    battle = Battle([MOUSE, BIRD, FISH], hand=[BEAR])
    assert {battle.where(name) for name in ("Mouse", "Bird", "Fish")} == {"A2", "B1", "B2"}
    battle.enter("Bear")
    assert battle.where("Bear") in square("ABC", (1, 2, 3)) - square("AB", (1, 2))
    assert battle.is_tapped("Bear")
    assert [battle.do(w.untap_step).is_tapped("Bear") for _ in range(2)] == [True, False]


def test_a_defender_enters_untapped_within_five_cells_and_never_moves():  # lines 33 and 45
    battle = Battle(hand=[WALL] * 30)
    battle.game.setup.habits[ME].player = Skill.RANDOM
    walls = [battle.enter("Wall") for _ in range(30)]
    assert not any(battle.game.objects[it].status & Status.TAPPED for it in walls)
    cells = {battle.where(it) for it in walls}
    assert len(cells) == 30
    assert cells < square("ABCDEF", range(1, 7))
    assert Battle([WALL]).put(Wall="E5").reachable("Wall") == {"E5"}


def test_a_creature_moves_as_far_as_its_current_life():  # lines 23 and 37
    battle = Battle([BEAR]).put(Bear="E5")
    assert battle.reachable("Bear") == square("CDEFG", range(3, 8))
    battle["Bear"].damage = 1
    assert battle.reachable("Bear") == square("DEF", range(4, 7))


def test_a_flyer_adds_its_printed_toughness():  # line 37
    battle = Battle([BIRD]).put(Bird="E5")
    battle.do(w.put_counters(w.creature, "+1/+1"))
    assert battle.settle().reachable("Bird") == square("BCDEFGH", range(2, 9))


def test_only_a_flyer_passes_over_a_taken_cell_and_none_stops_there():  # lines 39 and 41
    for runner, reachable in (
        (BEAR, {"A10"}),
        (BIRD, square("ABC", (8, 9, 10)) - {"A9", "B9", "B10"}),
    ):
        battle = Battle([runner, MOUSE], [WALL], cells=("A1", "B10"))
        battle.put(**{runner.name: "A10"}, Mouse="A9", Wall="B9")
        assert battle.reachable(runner.name) == reachable


def test_a_tapped_creature_takes_no_cell_and_does_not_move():  # lines 41 and 53
    battle = Battle([BEAR], [MOUSE]).put(Bear="E5", Mouse="E6").tap("Mouse")
    assert "E6" in battle.reachable("Bear")
    assert battle.tap("Bear").do(w.freeze(w.creature)).turn().where("Bear") == "E5"


def test_shadows_share_cells_with_others_but_not_with_each_other():  # line 43
    battle = Battle([SHADE, MOUSE], [GHOST]).put(Shade="E5", Mouse="E6", Ghost="D5")
    assert {"E6", "D5"} & battle.reachable("Shade") == {"E6"}
    assert {"E5", "D5"} <= battle.reachable("Mouse")


def test_a_piece_moves_as_far_as_its_life_unless_the_setting_is_less():  # line 37
    assert len(Battle().reachable(ME)) == 99
    assert Battle(piece_range=2).reachable(ME) == square("ABC", (1, 2, 3))
    assert Battle().do(w.lose_life(19)).reachable(ME) == square("AB", (1, 2))


def test_lands_mark_the_pieces_cell_and_then_the_nearest():  # line 103
    cells = Battle([FOREST, ISLAND], terrain=1).picture().cells
    marked = {cell.ground: (cell.column, cell.row) for cell in cells if cell.ground}
    assert marked == {"green": (0, 0), "blue": (1, 1)}
    assert not any(cell.ground for cell in Battle([FOREST]).picture().cells)


def test_terrain_of_its_colour_gives_a_creature_power_while_untapped():  # lines 111 and 114
    battle = Battle([FOREST, BEAR, BIRD], terrain=1).move_piece(ME, "E5")
    assert battle.put(Bird="A1")["Bird"].traits.power == 1
    assert battle.put(Bird="C1", Bear="A1")["Bear"].traits.power == 3
    assert battle.tap("Forest")["Bear"].traits.power == 2


def test_only_water_creatures_stand_on_an_island():  # line 112
    battle = Battle([ISLAND, MOUSE, BIRD, FISH], terrain=1, cells=("E5", "J10"))
    battle.move_piece(ME, "A1").put(Mouse="D5", Bird="F5", Fish="E4")
    assert [name for name in ("Mouse", "Bird", "Fish") if "E5" in battle.reachable(name)] == [
        "Fish"
    ]


def test_a_landwalker_on_its_land_attacks_but_cannot_be_attacked():  # line 110
    dryad = creature("Dryad", "{G}", "1/1", "Forestwalk")
    battle = Battle([FOREST, dryad], [BEAR], terrain=1).move_piece(ME, "E5")
    battle.put(Dryad="A1", Bear="B2")
    assert (battle.can_strike("Dryad", "Bear"), battle.can_strike("Bear", "Dryad")) == (True, False)
    assert battle.put(Dryad="A2").can_strike("Bear", "Dryad")


def test_the_piece_runs_from_a_creature_and_the_creature_after_it():
    battle = Battle([], [BEAR], cells=("E5", "J10"), piece_range=2).put(Bear="E7")
    assert battle.turn().turn(THEM).life() == 20
    assert battle.where("Bear") != "E7"


@pytest.mark.parametrize(("body", "baited"), [("1/2", True), ("5/2", False)])
def test_the_piece_offers_itself_to_a_last_creature_that_would_die_of_attacking_it(body, baited):
    battle = Battle(theirs=[creature("Moth", "{U}", body, "Flying")]).put(Moth="H8")
    assert battle.kill_piece(THEM).turn().can_strike("Moth", ME) == baited
