"""The worker's part of live figures: all that needs kernels, or reads cards' text."""

from contextlib import suppress
from dataclasses import dataclass

from base.errors import UserError
from simulator.engine import trust
from simulator.engine.estimates import Json
from simulator.engine.plan import Plan
from simulator.games import SIMULATIONS
from simulator.runs.compiling import require_compiled
from simulator.runs.live.figures import Reading, readings, run_of


@dataclass(frozen=True)
class Played:
    figures: list[Reading]
    report: Json
    warnings: list[Json]  # why some figures are not trusted
    compared: bool  # with the earlier plan


def play(game_id: str, plan: Plan, earlier: Plan | None) -> Played:
    simulation = SIMULATIONS[game_id]
    simulation.check(plan)
    require_compiled(simulation, plan)
    now, before = run_of(simulation, plan), None
    if earlier:
        with suppress(UserError):  # there is no change to show from what cannot be played
            simulation.check(earlier)
            require_compiled(simulation, earlier)
            before = run_of(simulation, earlier, beside=now)
    # The run is shared by decks of any name, so its own warnings name none.
    warnings = trust.verdict(simulation.doubts([plan], duel=False))["warnings"]
    return Played(readings(now, before), now.report, warnings, before is not None)
