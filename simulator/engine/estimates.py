"""Means and shares of counted games, with their 95% intervals."""

from collections.abc import Mapping
from math import sqrt
from typing import Any

from simulator.engine.sections import Figure, Unit

Json = dict[str, Any]

_Z = 1.959964


def mean_of(counts: Mapping[int, int]) -> Json:
    """`{"mean", "interval"}` of values that each came up so many times; None for too few."""
    games = sum(counts.values())
    if games == 0:
        return {"mean": None, "interval": None}
    total = sum(value * times for value, times in counts.items())
    mean = total / games
    if games == 1:
        return {"mean": mean, "interval": None}
    squares = sum(value * value * times for value, times in counts.items())
    error = sqrt((squares * games - total * total) / (games * games * (games - 1)))
    return {"mean": round(mean, 6), "interval": _rounded(mean - _Z * error, mean + _Z * error)}


def share_of(hits: int, games: int) -> Json:
    """`{"share", "interval"}`, by Wilson's method, which holds for shares near 0 and 1 too."""
    if games == 0:
        return {"share": None, "interval": None}
    weight = games + _Z * _Z
    centre = (hits + _Z * _Z / 2) / weight
    reach = _Z * sqrt(hits * (games - hits) / games + _Z * _Z / 4) / weight
    return {"share": hits / games, "interval": _rounded(max(0.0, centre - reach), centre + reach)}


def figure(label: str, estimate: Json) -> Figure:
    """What `mean_of` or `share_of` gave, ready to draw."""
    unit: Unit = "share" if "share" in estimate else "number"
    ends = estimate["interval"]
    value = estimate["share" if unit == "share" else "mean"]
    return Figure(label, value, unit, (ends[0], ends[1]) if ends else None)


def _rounded(low: float, high: float) -> list[float]:
    return [round(low, 6), round(high, 6)]
