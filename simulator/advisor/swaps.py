"""The few swaps that most improve a deck, each legal and each with its measured gain."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from msgspec.structs import replace

from decks.lists import Zone
from simulator.advisor.bench import Bench
from simulator.advisor.gains import Gain
from simulator.advisor.racing import race
from simulator.advisor.shortlist import shortlist
from simulator.advisor.worth import opening_worth
from simulator.engine.plan import Plan, PlanCard

_MOST_COPIES = 4
_CANDIDATES_A_SECOND = 12
_GAMES_A_CANDIDATE = 4000  # of the budget; with fewer, the first round would be a lottery
_FEWEST_CANDIDATES = 24
_CUTS_IN_HEATS = 3  # a card that can replace none of these is most likely not allowed at all
_CUTS_RACED = 20
_FEWEST_OPENINGS = 1000

# Where each stage begins, as a share of the budget.
_HEATS, _PAIRING, _PROOF = 0.02, 0.4, 0.85
_CUTS_PART = 0.85  # of a newcomer's pairing; the rest finds its count


@dataclass(frozen=True)
class Swap:
    out: PlanCard
    into: PlanCard
    count: int

    def applied(self, plan: Plan) -> Plan:
        changes = {self.out.card.key: -self.count, self.into.card.key: self.count}
        lines = [
            replace(line, count=line.count + changes.pop(line.card.key, 0))
            if line.zone is Zone.MAIN
            else line
            for line in plan.cards
        ]
        if changes:
            lines.append(replace(self.into, count=self.count))
        return replace(plan, cards=tuple(line for line in lines if line.count))


@dataclass(frozen=True)
class Advice:
    swaps: list[tuple[Swap, Gain]]  # only those that are clearly better, the best first
    baseline: Gain
    cuts: int  # cards that might have left
    tried: int  # cards that might have come in
    games: int  # behind each gain


def advise(
    bench: Bench,
    pool: Sequence[PlanCard],
    locked: Container[str],
    is_legal: Callable[[Swap], bool],
    most: int,
) -> Advice:
    """Each card of the pool is counted as often as it may be added.

    Newcomers race in the place of a weak card. For each of the best, the cuts then race with
    one copy each, so that a dead card goes before a numerous one; and last the counts do.
    """

    def best(swaps: Iterable[Swap], keep: int, start: float, part: float) -> list[Swap]:
        entrants = [(swap, swap.applied(bench.plan)) for swap in swaps]
        return race(bench, entrants, keep=keep, span=(start, start + part))

    cuts = _weakest_first(bench, locked)[:_CUTS_RACED]
    heats = _heats(bench, pool, cuts, is_legal) if cuts else []
    chosen: list[Swap] = []
    part = (_PROOF - _PAIRING) / most
    for heat in best(heats, 2 * most, _HEATS, _PAIRING - _HEATS):
        used = {line.card.key for swap in chosen for line in (swap.out, swap.into)}
        if len(chosen) == most or heat.into.card.key in used:
            continue
        free = [out for out in cuts if out.card.key not in used]
        singles = (swap for swap in _swaps(bench, free, heat.into) if swap.count == 1)
        start = _PAIRING + part * len(chosen)
        for pair in best(filter(is_legal, singles), 1, start, part * _CUTS_PART):
            counts = filter(is_legal, _swaps(bench, [pair.out], pair.into))
            chosen += best(counts, 1, start + part * _CUTS_PART, part * (1 - _CUTS_PART))

    games = bench.share(1 - _PROOF, len(chosen) + 1)
    plans = [bench.plan, *(swap.applied(bench.plan) for swap in chosen)]
    before, *after = bench.fresh_scores(plans, games, (_PROOF, 1))
    gains = zip(chosen, (Gain.of(scores - before) for scores in after), strict=True)
    clear = [(swap, gain) for swap, gain in gains if gain.is_clear(among=len(chosen))]
    clear.sort(key=lambda each: -each[1].mean)
    return Advice(clear, Gain.of(before), len(cuts), len(heats), games)


def _weakest_first(bench: Bench, locked: Container[str]) -> list[PlanCard]:
    """By their worth in the opening hand, which is rough but costs one short run."""
    games = bench.unplayed_games(max(_FEWEST_OPENINGS, bench.share(_HEATS)))
    worth = opening_worth(bench.trial(bench.plan), games.start, len(games))
    free = [line for line in bench.plan.within(Zone.MAIN) if line.card.key not in locked]
    return sorted(
        (line for line in free if line.card.key in worth),
        key=lambda line: gain.mean if (gain := worth[line.card.key]) else 0,
    )


def _heats(
    bench: Bench,
    pool: Sequence[PlanCard],
    cuts: Sequence[PlanCard],
    is_legal: Callable[[Swap], bool],
) -> list[Swap]:
    """Each card of a shortlist in the first legal place; one that has none takes up no room."""
    entries: dict[str, Swap] = {}

    def may_join(card: PlanCard) -> bool:
        outs = islice((out for out in cuts if _most_copies(bench, out, card)), _CUTS_IN_HEATS)
        if swap := next(filter(is_legal, _swaps(bench, outs, card)), None):
            entries[card.card.key] = swap
        return bool(swap)

    size = min(int(bench.seconds * _CANDIDATES_A_SECOND), bench.games // _GAMES_A_CANDIDATE)
    listed = shortlist(bench, pool, may_join, max(size, _FEWEST_CANDIDATES))
    return [entries[card.card.key] for card in listed]


def _swaps(bench: Bench, cuts: Iterable[PlanCard], card: PlanCard) -> Iterator[Swap]:
    """Cut by cut, from the most copies to one."""
    for out in cuts:
        for count in range(_most_copies(bench, out, card), 0, -1):
            yield Swap(out, card, count)


def _most_copies(bench: Bench, out: PlanCard, card: PlanCard) -> int:
    """Lands give way to spells only down to their usual share: short games undersell them."""
    most = 0 if out.card.key == card.card.key else min(out.count, card.count, _MOST_COPIES)
    if out.card.on_curve or not card.card.on_curve:
        return most
    lands = sum(line.count for line in bench.plan.within(Zone.MAIN) if not line.card.on_curve)
    usual = round(bench.plan.size(Zone.MAIN) * bench.simulation.land_share)
    return max(0, min(most, lands - usual))
