"""The study of the balances in a deck's mana."""

from simulator.advisor.mixes import curves
from simulator.engine.estimates import Json
from simulator.studies.study import Study


def answer(study: Study) -> Json:
    bench = study.bench()
    baseline, found = curves(bench)
    return {
        "baseline": baseline.as_value(bench.goal.measure),
        "cut_short": bench.cut_short,
        "curves": [
            {
                "label": curve.label,
                "now": curve.now,
                "best": curve.best,
                "points": [{"count": n, **gain.as_json()} for n, gain in curve.gains.items()],
            }
            for curve in found
        ],
    }
