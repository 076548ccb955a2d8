"""The balances that decide a deck's mana, each as a curve."""

from dataclasses import dataclass

from deckwright.words import _
from simulator.advisor.bench import Bench
from simulator.advisor.gains import Gain
from simulator.advisor.shifting import gain_of_shift

STEPS = 8  # on each side of the deck as it is


@dataclass(frozen=True)
class Curve:
    label: str
    now: int
    gains: dict[int, Gain]  # by the copies of the labelled cards

    @property
    def best(self) -> int:
        """As it is now, unless another count is clearly better."""
        clear = [copies for copies, gain in self.gains.items() if gain.is_clear(len(self.gains))]
        return max(clear, key=lambda copies: self.gains[copies].mean, default=self.now)


def curves(bench: Bench) -> tuple[Gain, list[Curve]]:
    """The deck's own score, and a curve for each of its game's mixes."""
    listed = bench.trial(bench.plan).listed
    mixes = bench.simulation.mixes(bench.plan)
    sizes = [[sum(key in side for key in listed) for side in (m.these, m.those)] for m in mixes]
    points = [
        (number, by) for number, (these, those) in enumerate(sizes) for by in _shifts(these, those)
    ]
    [before] = bench.fresh_scores([bench.plan], bench.share(1, len(points) + 1), (0, 0.05))

    def gain(point: tuple[int, int]) -> Gain:
        mix, by = mixes[point[0]], point[1]
        return gain_of_shift(bench, before, mix.these, mix.those, by) if by else Gain(0, 0)

    gains = bench.each(gain, points, _("Trying other mixes"), (0.05, 1))
    found = [Curve(mix.label, these, {}) for mix, (these, those) in zip(mixes, sizes, strict=True)]
    for (number, by), each in zip(points, gains, strict=True):
        found[number].gains[found[number].now + by] = each
    return Gain.of(before), [curve for curve in found if curve.gains]


def _shifts(these: int, those: int) -> list[int]:
    if not (these and those):
        return []
    return list(range(-min(these, STEPS), min(those, STEPS) + 1))
