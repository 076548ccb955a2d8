"""Battle the Field among Magic's ways to play. Its goldfish is Magic's own, with no grid."""

from typing import cast

from base.words import _, later
from simulator.effects.linking import Linker
from simulator.effects.parts import Ability
from simulator.effects.tree import Node
from simulator.engine import duels, trust
from simulator.engine.estimates import Json, figure, share_of
from simulator.engine.plan import Plan
from simulator.engine.sections import Figure, Section
from simulator.engine.simulation import Setting
from simulator.engine.tally import Tally
from simulator.games.mtg.field import course, state
from simulator.games.mtg.field.game import play_battles
from simulator.games.mtg.field.replays import FieldNarrator, FieldPainter
from simulator.games.mtg.field.state import CELLS_A_PLAYER, MOST_PLAYERS, FieldTable
from simulator.games.mtg.lexicon import RULES
from simulator.games.mtg.running.seating import DAMAGE_ORDER
from simulator.games.mtg.running.variant import Variant
from simulator.games.mtg.state import Table
from simulator.players.prospects import JUDGES

JUDGES.cases[state.FIELD_RULES] = JUDGES.cases[RULES]  # cards are worth the same on the grid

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
    *("Cephalid", "Crab", "Crocodile", "Fish", "Frog", "Homarid", "Jellyfish", "Kraken"),
    *("Leviathan", "Merfolk", "Nautilus", "Octopus", "Otter", "Oyster", "Seal", "Serpent"),
    *("Shark", "Sponge", "Squid", "Starfish", "Turtle", "Whale"),
)


class BattleTheField(Variant):
    most_opponents = MOST_PLAYERS - 1
    settings = SETTINGS
    record, lexicon, entry = FieldTable, course.LEXICON, staticmethod(play_battles)
    narrator, painter = FieldNarrator, FieldPainter

    def course(self, plan: Plan) -> Node:
        return course.course()

    def rules(self, plan: Plan, linker: Linker) -> list[Node | Ability]:
        return course.rules(linker, _has_terrain(plan) and bool(HOME_GROUND.of(plan)))

    def lay_out(self, table: Table, plan: Plan) -> Linker:
        linker = super().lay_out(table, plan)
        agree(cast(FieldTable, table), linker, plan)
        return linker

    def details(self, plan: Plan, tally: Tally) -> Json:
        field = {
            "width": CELLS_A_PLAYER * len(plan.seats),
            "rounds": tally.at("variant", state.ROUNDS) / tally.games if tally.games else None,
            "piece_died": share_of(tally.at("variant", state.FALLS), tally.games),
            "won_without_piece": share_of(tally.at("variant", state.COMEBACKS), tally.games),
        }
        return super().details(plan, tally) | {"field": field}

    def sections(self, report: Json) -> list[Section]:
        field = report["field"]
        note = _(
            "Played on {width} by {width} cells. A player whose piece dies fights on with their "
            "creatures, and loses when those are dead too."
        )
        figures = (
            Figure(_("Mean turns in a game"), field["rounds"]),
            figure(_("Own piece died"), field["piece_died"]),
            figure(_("Won all the same"), field["won_without_piece"]),
        )
        own = Section(
            key="field",
            title=_("On the field"),
            note=note.format(**field),
            figures=figures,
            doubts=trust.reasons(report),
        )
        return duels.sections(report, [own])


def _has_terrain(plan: Plan) -> bool:
    return bool(TERRAIN.of(plan) or SCENERY.of(plan))


def agree(table: FieldTable, linker: Linker, plan: Plan) -> None:
    """Write the plan's settings on a table whose players are seated."""
    terms, table.width = table.terms, CELLS_A_PLAYER * table.setup.players
    table.combat.ordered, table.setup.first_draws = bool(ORDER.of(plan)), table.setup.players > 2
    terms.piece_range, terms.scenery = PIECE_RANGE.of(plan), SCENERY.of(plan)
    terms.lands_mark = bool(TERRAIN.of(plan))
    terms.landwalk = _has_terrain(plan) and bool(LANDWALK.of(plan))
    terms.deep_water = _has_terrain(plan) and bool(DEEP_WATER.of(plan))
    for row, face in enumerate(linker.definitions):
        terms.swimmers[row] = any(each in _SWIMMERS for each in face.subtypes)
