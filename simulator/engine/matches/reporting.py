"""What a report of matches has beside a duel's, as JSON."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from simulator.engine import duels
from simulator.engine.estimates import Json
from simulator.engine.matches.playing import RESULTS
from simulator.engine.matches.sideboarding import in_main
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.tally import Tally

if TYPE_CHECKING:
    from simulator.engine.simulation import Simulation


def details(simulation: "Simulation", plan: Plan, tally: Tally) -> Json:
    """These take the places of the `duel` and `examples` of first games."""

    def counts(name: str) -> list[int]:
        return [tally.at(name, place) for place in range(len(RESULTS))]

    def moved(name: str, lines: Sequence[PlanCard]) -> list[Json]:
        return [
            {
                "name": line.card.name,
                "count": copies // tally.games,
                "modelled": not simulation.unplayed(in_main(line), duel=True).ignored,
            }
            for line, copies in zip(lines, tally.row(name), strict=False)
            if copies
        ]

    plans = [
        {
            "deck": seat.deck,
            "found": seat.swaps is None,
            "in": moved(f"sided_in.{number}", seat.sideboard),
            "out": moved(f"sided_out.{number}", seat.cards),
        }
        for number, seat in enumerate(plan.seats)
    ]
    return {
        "duel": duels.by_seat(counts("matches"), counts("matches_going_first")),
        "examples": {
            RESULTS[place]: {"game": match, "turn": None} for place, match in tally.examples.items()
        },
        "match": {
            "first_games": duels.outcomes(tally),
            "later_games": duels.rated(*counts("later_games")),
            "sideboarding": plans,
        },
    }
