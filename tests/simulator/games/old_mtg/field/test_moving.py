import pytest

from simulator.games.old_mtg.state import UPKEEP
from tests.simulator.games.old_mtg.field.battles import Battle, facing
from tests.simulator.games.old_mtg.table import BEAR, FOREST, ISLAND, Player, card, creature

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
    field = Battle(*(Player() for _ in range(players))).runner.board().field
    assert (field.width, field.height) == (width, width)


def test_creatures_enter_next_to_the_piece_and_then_tapped_further_off():  # line 31
    battle = Battle(Player(hand=[BEAR], board=[MOUSE, BIRD, FISH]), Player())
    assert {battle.where(name) for name in ("Mouse", "Bird", "Fish")} == {"A2", "B1", "B2"}
    bear = battle.enter(BEAR)
    assert battle.where("Bear") in square("ABC", (1, 2, 3)) - square("AB", (1, 2))
    assert [bear.tapped, *(battle.steps([UPKEEP])["Bear"].tapped for _ in range(2))] == [
        True,
        True,
        False,
    ]


def test_a_defender_enters_untapped_within_five_cells_and_never_moves():  # lines 33 and 45
    battle = Battle(Player(hand=[WALL] * 30), Player())
    battle.table.seats[0].at_random = True
    assert not any(battle.enter(WALL).tapped for _ in range(30))
    cells = {battle.name(spot["cell"]) for spot in battle.table.armies[0].spots[:30]}
    assert len(cells) == 30
    assert cells < square("ABCDEF", range(1, 7))
    assert facing([WALL]).put(Wall="E5").reachable("Wall") == {"E5"}


def test_a_creature_moves_as_far_as_its_current_life():  # lines 23 and 37
    battle = facing([BEAR]).put(Bear="E5")
    assert battle.reachable("Bear") == square("CDEFG", range(3, 8))
    battle["Bear"].damage = 1
    assert battle.reachable("Bear") == square("DEF", range(4, 7))


def test_a_flyer_adds_its_printed_toughness():  # line 37
    battle = facing([BIRD]).put(Bird="E5")
    battle["Bird"].counters = 1
    assert battle.settle().reachable("Bird") == square("BCDEFGH", range(2, 9))


def test_only_a_flyer_passes_over_a_taken_cell_and_none_stops_there():  # lines 39 and 41
    for runner, reachable in (
        (BEAR, {"A10"}),
        (BIRD, square("ABC", (8, 9, 10)) - {"A9", "B9", "B10"}),
    ):
        battle = facing([runner, MOUSE], [WALL], cells=("A1", "B10"))
        battle.put(**{runner.name: "A10"}, Mouse="A9", Wall="B9")
        assert battle.reachable(runner.name) == reachable


def test_a_tapped_creature_takes_no_cell_and_does_not_move():  # lines 41 and 53
    battle = facing([BEAR], [MOUSE]).put(Bear="E5", Mouse="E6")
    battle["Mouse"].tapped = True
    assert "E6" in battle.reachable("Bear")
    battle["Bear"].tapped = battle["Bear"].frozen = True
    assert battle.turn().where("Bear") == "E5"


def test_shadows_share_cells_with_others_but_not_with_each_other():  # line 43
    battle = facing([SHADE, MOUSE], [GHOST]).put(Shade="E5", Mouse="E6", Ghost="D5")
    assert {"E6", "D5"} & battle.reachable("Shade") == {"E6"}
    assert {"E5", "D5"} <= battle.reachable("Mouse")


def test_a_piece_moves_as_far_as_its_life_unless_the_setting_is_less():  # line 37
    assert len(facing().reachable(0)) == 99
    assert facing(piece_range=2).reachable(0) == square("ABC", (1, 2, 3))
    assert Battle(Player(life=1), Player()).reachable(0) == square("AB", (1, 2))


def test_lands_mark_the_pieces_cell_and_then_the_nearest():  # line 103
    cells = facing([FOREST, ISLAND], terrain=1).runner.board().field.cells
    marked = {cell.ground: (cell.column, cell.row) for cell in cells if cell.ground}
    assert marked == {"green": (0, 0), "blue": (1, 1)}
    assert not any(cell.ground for cell in facing([FOREST]).runner.board().field.cells)


def test_terrain_of_its_colour_gives_a_creature_power_while_untapped():  # lines 111 and 114
    battle = facing([FOREST, BEAR, BIRD], terrain=1).move_piece(0, "E5")
    assert battle.put(Bird="A1")["Bird"].power == 1
    assert battle.put(Bird="C1", Bear="A1")["Bear"].power == 3
    battle["Forest"].tapped = True
    assert battle.settle()["Bear"].power == 2


def test_only_water_creatures_stand_on_an_island():  # line 112
    battle = facing([ISLAND, MOUSE, BIRD, FISH], terrain=1, cells=("E5", "J10"))
    battle.move_piece(0, "A1").put(Mouse="D5", Bird="F5", Fish="E4")
    assert [name for name in ("Mouse", "Bird", "Fish") if "E5" in battle.reachable(name)] == [
        "Fish"
    ]


def test_a_landwalker_on_its_land_attacks_but_cannot_be_attacked():  # line 110
    dryad = creature("Dryad", "{G}", "1/1", "Forestwalk")
    battle = facing([FOREST, dryad], [BEAR], terrain=1).move_piece(0, "E5")
    battle.put(Dryad="A1", Bear="B2")
    assert (battle.can_strike("Dryad", "Bear"), battle.can_strike("Bear", "Dryad")) == (True, False)
    assert battle.put(Dryad="A2").can_strike("Bear", "Dryad")


def test_the_piece_runs_from_a_creature_and_the_creature_after_it():
    battle = facing([], [BEAR], cells=("E5", "J10"), piece_range=2).put(Bear="E7")
    assert battle.turn(0).turn(1).players[0].life == 20
    assert battle.where("Bear") != "E7"


@pytest.mark.parametrize(("body", "baited"), [("1/2", True), ("5/2", False)])
def test_the_piece_offers_itself_to_a_last_creature_that_would_die_of_attacking_it(body, baited):
    battle = facing(theirs=[creature("Moth", "{U}", body, "Flying")]).put(Moth="H8")
    battle.players[1].seat.life = 0
    assert battle.settle().turn().can_strike("Moth", 0) == baited
