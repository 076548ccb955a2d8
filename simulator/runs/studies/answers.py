"""A study's JSON: its kind's own keys, and those that all share."""

import time

from msgspec.structs import replace

from simulator.engine import trust
from simulator.engine.estimates import Json
from simulator.runs.studies.kinds import KINDS
from simulator.runs.studies.study import Study
from simulator.runs.studies.wording import summary


def answer(study: Study) -> Json:
    """Of a study that has passed its kind's check."""
    order, started = study.order, time.perf_counter()
    own = KINDS[order.kind].answer(study)
    seats = [order.deck, *order.against, *([order.other] if order.other else [])]
    coverages = [each.simulation.coverage(each.plan, duel=order.in_duels) for each in seats]
    shared = {
        "study": order.kind,
        "deck": order.deck.plan.deck,
        "goal": order.asked.goal,
        "seed": order.asked.seed,
        "player": order.asked.player,
        "opponent_player": order.asked.opponent_player or order.asked.player,
        "unmodelled": sorted({card.name for each in coverages for card in each.unmodelled}),
        "seconds": round(time.perf_counter() - started, 2),
        **trust.verdict(study.doubts),
    }
    # That a deck to be completed is short of cards needs no saying.
    warnings = () if order.kind == "complete" else order.deck.warnings
    warned = replace(order.deck, warnings=warnings)
    found = warned.warned_of(seats[1:]).with_warnings(shared | own)
    return found | {"summary": summary(found)}
