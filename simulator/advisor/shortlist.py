"""Which of thousands of cards are worth a place in a race."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from cards.games.berserk import BerserkCard
from decks.lists import Zone
from simulator.advisor.bench import Bench
from simulator.advisor.colors import colors_played
from simulator.engine.plan import PlanCard

_CHEAP = 2  # up to this cost, cards are tried equally often; dearer ones ever less
_OFF_COLOUR = 0.02  # how often a card of another colour is tried, for each of the deck's own
_PASSED_OVER = 0.1  # of a place in its queue: what a card that is not listed costs the next
_LOOKS_A_PLACE = 20  # cards read, at most: reading a whole catalogue would eat the time


def shortlist(
    bench: Bench, pool: Iterable[PlanCard], may_join: Callable[[PlanCard], bool], size: int
) -> list[PlanCard]:
    """Modelled cards that may join: the deck's own first, then some of each cost and type.

    Of cards that would play alike, only the first is listed, and that is the most powerful.
    """
    simulation, main = bench.simulation, bench.plan.within(Zone.MAIN)
    held = {line.card.key for line in main}
    colors = colors_played(simulation, bench.plan.cards)
    kinds: Counter[str] = Counter()
    for line in main:
        kinds[line.card.kind] += line.count
    own: list[PlanCard] = []
    groups: dict[tuple[int, str, bool], list[PlanCard]] = defaultdict(list)
    for line in pool:
        if (line.card.power or 0) < 0:  # it lives only by other cards' help, or does no harm
            continue
        group = groups[line.card.cost or 0, line.card.kind, colors.issuperset(line.card.colors)]
        (own if line.card.key in held else group).append(line)
    seen: set[object] = set()
    listed: dict[str, PlanCard] = {}

    def consider(line: PlanCard) -> None:
        left_out = simulation.unplayed(line, duel=bool(bench.goal.against))
        manner = _manner(line, left_out.irrelevant, with_stats=bench.goal.measure.sees_stats)
        likeness = line.card.key if line.card.key in held else manner
        if not left_out.ignored and likeness not in seen and may_join(line):
            seen.add(likeness)
            listed[line.card.key] = line

    def queue(cost: int, kind: str, in_color: bool) -> Iterator[tuple[float, str, PlanCard]]:
        weight = (0.1 + kinds[kind] / max(1, kinds.total())) / (1 + max(0, cost - _CHEAP))
        weight *= 1 if in_color else _OFF_COLOUR
        place = 1.0
        for line in _promising_first(groups[cost, kind, in_color]):
            yield place / weight, line.card.key, line
            place += 1 if line.card.key in listed else _PASSED_OVER

    others = (line for *_, line in heapq.merge(*(queue(*group) for group in sorted(groups))))
    for lines, room in ((own, size // 2), (islice(others, size * _LOOKS_A_PLACE), size)):
        for line in lines:
            if len(listed) >= room:
                break
            consider(line)
    return list(listed.values())


def _promising_first(lines: Sequence[PlanCard]) -> list[PlanCard]:
    """The most powerful and the most simply worded, by turns."""

    def power(line: PlanCard) -> int:
        return -(line.card.power or 0)

    strong = sorted(lines, key=lambda line: (power(line), len(line.card.text), line.card.key))
    simple = sorted(lines, key=lambda line: (len(line.card.text), power(line), line.card.key))
    by_turns = chain.from_iterable(zip(strong, simple, strict=True))
    return list({line.card.key: line for line in by_turns}.values())


def _manner(line: PlanCard, irrelevant: Sequence[str], *, with_stats: bool) -> tuple[object, ...]:
    """Equal for cards that differ in nothing but name, and stats and text that hardly matter."""
    card = line.card
    text = card.text if line.as_text is None else line.as_text
    for idle in irrelevant:
        text = text.replace(idle, "")
    played = " ".join(text.replace(card.name, "").split())
    price = card.cost, card.front.mana_cost, isinstance(card, BerserkCard) and card.elite
    return price, card.colors, card.front.types, played, with_stats and card.stats
