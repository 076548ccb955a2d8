"""Sets the table for Battle the Field: Magic's seats, the grid, and the options agreed on."""

from base.words import later
from simulator.engine.loading import once_per_plan
from simulator.engine.plan import Plan
from simulator.engine.records import fill, new
from simulator.engine.simulation import Setting
from simulator.games.mtg.combat.keywords import KEYWORDS
from simulator.games.old_mtg.abilities import CompiledFace
from simulator.games.old_mtg.field import state
from simulator.games.old_mtg.field.state import BLANK, CELLS_A_PLAYER, FieldTable
from simulator.games.old_mtg.layout import DAMAGE_ORDER, faces_of, seat_players

PIECE_RANGE = Setting(
    "piece_range", later("Cells that a player's piece may move (0: as many as its life)"), 0, 0, 20
)
TERRAIN = Setting("terrain", later("Terrain: each land that is played marks a cell"), 0)
SCENERY = Setting(
    "scenery", later("Terrain: cells that each player marks at random before the game"), 0, 0, 25
)
LANDWALK = Setting("landwalk", later("On terrain, a landwalker cannot be attacked"), 1)
HOME_GROUND = Setting("home_ground", later("On terrain of its colour, a creature gets +1/+0"), 1)
DEEP_WATER = Setting("deep_water", later("Only water creatures can stand on an Island"), 1)
ORDER = Setting(DAMAGE_ORDER.key, DAMAGE_ORDER.label, 1)
SETTINGS = (PIECE_RANGE, TERRAIN, SCENERY, LANDWALK, HOME_GROUND, DEEP_WATER, ORDER)

# The rules do not say what a water creature is. We take islandwalkers, and these types.
_SWIMMERS = (
    *("cephalid", "crab", "crocodile", "fish", "frog", "homarid", "jellyfish", "kraken"),
    *("leviathan", "merfolk", "nautilus", "octopus", "otter", "oyster", "seal", "serpent"),
    *("shark", "sponge", "squid", "starfish", "turtle", "whale"),
)
_NATURES = {"artifact": state.ARTIFACT, "enchantment": state.ENCHANTMENT, "world": state.WORLD}


@once_per_plan
def lay_out(plan: Plan) -> FieldTable:
    table = new(FieldTable)
    seat_players(table, plan)
    table.width = CELLS_A_PLAYER * table.players
    table.damage_stays = table.no_blocks = table.plays_on = True
    table.combat.ordered = bool(ORDER.of(plan))
    options, terrain = table.options, bool(TERRAIN.of(plan) or SCENERY.of(plan))
    options.piece_range, options.scenery = PIECE_RANGE.of(plan), SCENERY.of(plan)
    options.lands_mark = bool(TERRAIN.of(plan))
    options.landwalk = terrain and bool(LANDWALK.of(plan))
    options.home_ground = terrain and bool(HOME_GROUND.of(plan))
    options.deep_water = terrain and bool(DEEP_WATER.of(plan))
    for seat, faces in enumerate(faces_of(plan)):
        table.armies[seat].facing = -1 if seat and table.players == 2 else 1
        fill(table.armies[seat].natures, [_nature(face) for face in faces])
        table.seats[seat].wounds_kill = True
        blank = table.seats[seat].book.faces[BLANK]
        blank.rests_as = blank.name = BLANK
    return table


def _nature(face: CompiledFace) -> int:
    kin = any(face.is_a(f"subtype:{name}") for name in _SWIMMERS)
    swims = state.SWIMS if kin or face.keywords & KEYWORDS["islandwalk"] else 0
    return swims + sum(bit for word, bit in _NATURES.items() if face.is_a(word))
