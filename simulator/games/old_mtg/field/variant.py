"""Battle the Field among Magic's ways to play. Its goldfish is Magic's own, with no grid."""

from functools import cache

from msgspec.structs import replace

from base.words import _
from simulator.engine import duels, trust
from simulator.engine.estimates import Json, figure, share_of
from simulator.engine.plan import Plan
from simulator.engine.replays import Replay
from simulator.engine.runner import Runner
from simulator.engine.sections import Figure, Section
from simulator.engine.tally import Tally
from simulator.games.old_mtg.field.layout import SETTINGS, lay_out
from simulator.games.old_mtg.field.narration import FieldNarrator
from simulator.games.old_mtg.field.picture import board_of
from simulator.games.old_mtg.field.state import CELLS_A_PLAYER, MOST_PLAYERS
from simulator.games.old_mtg.layout import faces_of, lines_of
from simulator.games.old_mtg.variant import Variant


class BattleTheField(Variant):
    most_opponents = MOST_PLAYERS - 1
    settings = SETTINGS

    def runner_for(self, plan: Plan) -> Runner:
        if not plan.against:
            return super().runner_for(plan)
        from simulator.games.old_mtg.field.game import play_battles  # Numba is slow to import.

        table = lay_out(plan)
        narrator = cache(lambda: FieldNarrator(table, faces_of(plan)))
        return Runner(
            table,
            play_battles,
            [line.card.key for line in lines_of(plan)],
            lambda event: narrator().sentence(event),
            lambda: board_of(table, narrator().faces),
        )

    def retold(self, replay: Replay) -> Replay:
        """At a table of more than two, seats go by their numbers, as in the log's lines."""
        if all(turn.seat < 2 for turn in replay.turns):
            return replay
        turns = tuple(replace(turn, title=turn.numbered_heading) for turn in replay.turns)
        return replace(replay, turns=turns)

    def details(self, plan: Plan, tally: Tally) -> Json:
        field = {
            "width": CELLS_A_PLAYER * len(plan.seats),
            "rounds": tally.at("rounds") / tally.games if tally.games else None,
            "piece_died": share_of(tally.at("falls"), tally.games),
            "won_without_piece": share_of(tally.at("comebacks"), tally.games),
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
