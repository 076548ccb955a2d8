"""The few swaps that most improve a deck, each legal and each with its measured gain."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from itertools import islice

from decks.decklist import Zone
from simulator.advisor.bench import Bench
from simulator.advisor.cuts import weakest_first
from simulator.advisor.gains import Gain
from simulator.advisor.racing import race
from simulator.advisor.swaps import Swap, swaps_for
from simulator.advisor.waves import run_waves
from simulator.engine.plan import PlanCard

_CUTS_RACED = 9

# Where each stage begins, as a share of the budget. The deck's own cards are weighed first.
_WAVES, _PAIRING, _PROOF = 0.12, 0.62, 0.87
_CUTS_PART = 0.75  # of a newcomer's pairing; the rest finds its count


@dataclass(frozen=True)
class Advice:
    swaps: list[tuple[Swap, Gain]]  # only those that are clearly better, the best first
    baseline: Gain
    spared: list[PlanCard]  # not cut, because the goldfish cannot use them well
    cuts: int  # cards that might have left
    tried: int  # cards that might have come in
    games: int  # behind each gain


def advise(
    bench: Bench,
    pool: Sequence[PlanCard],
    locked: Container[str],
    is_legal: Callable[[Swap], bool],
    most: int,
    unlocked: Container[str] = (),
) -> Advice:
    """Each card of the pool is counted as often as it may be added.

    The cards that the user has `unlocked` may be cut even if the goal cannot see their use.
    """
    measuring, bench = bench, bench.for_searching()
    free = [line for line in bench.plan.within(Zone.MAIN) if line.card.key not in locked]
    weighed = weakest_first(bench, free, (0, _WAVES))
    misplayed = [each.line for each in weighed if bench.goal.id == "speed" and each.is_misplayed]
    spared = [line for line in misplayed if line.card.key not in unlocked]
    cuts = [each.line for each in weighed if each.line not in spared]
    waves = run_waves(
        bench, pool if cuts else (), cuts, is_legal, keep=2 * most, span=(_WAVES, _PAIRING)
    )
    chosen: list[Swap] = []
    part = (_PROOF - _PAIRING) / most
    for card in waves.best:
        used = {line.card.key for swap in chosen for line in (swap.out, swap.into)}
        if len(chosen) < most and card.card.key not in used:
            left = [out for out in cuts if out.card.key not in used]
            start = _PAIRING + part * len(chosen)
            chosen += _paired(bench, card, left, is_legal, (start, start + part))

    games = measuring.share(1 - _PROOF, len(chosen) + 1)
    plans = [measuring.plan, *(swap.applied(measuring.plan) for swap in chosen)]
    before, *after = measuring.fresh_scores(plans, games, (_PROOF, 1))
    gains = zip(chosen, (Gain.of(scores - before) for scores in after), strict=True)
    clear = [(swap, gain) for swap, gain in gains if gain.is_clear(among=len(chosen))]
    clear.sort(key=lambda each: -each[1].mean)
    return Advice(clear, Gain.of(before), spared, len(cuts), waves.tried, games)


def _paired(
    bench: Bench,
    card: PlanCard,
    cuts: Sequence[PlanCard],
    is_legal: Callable[[Swap], bool],
    span: tuple[float, float],
) -> list[Swap]:
    """The newcomer's best swap, if it has any.

    The weakest card leaves, unless cutting another is clearly better. They are compared by one
    copy each, so that a dead card goes before a numerous one; and then the counts race.
    """
    singles = (swap for swap in swaps_for(bench, cuts, card) if swap.count == 1)
    legal = list(islice(filter(is_legal, singles), _CUTS_RACED))
    if not legal:
        return []
    middle = span[0] + (span[1] - span[0]) * _CUTS_PART
    cut, others = legal[0], {swap.entrant: swap for swap in legal[1:]}
    best = race(bench, list(others), keep=1, span=(span[0], middle), rival=cut.entrant)
    for entrant, played in best.items():
        if played.gain.is_clear(among=len(others)):
            cut = others[entrant]
    counts = {swap.entrant: swap for swap in filter(is_legal, swaps_for(bench, [cut.out], card))}
    return [counts[each] for each in race(bench, list(counts), keep=1, span=(middle, span[1]))]
