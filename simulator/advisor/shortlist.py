"""Which of thousands of cards are worth a place in a race."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from decks.lists import Zone
from simulator.engine.coverage import Unplayed
from simulator.engine.plan import Plan, PlanCard

_CHEAP = 2  # up to this cost, cards are tried equally often; dearer ones ever less


def shortlist(
    plan: Plan, pool: Iterable[PlanCard], unplayed: Callable[[PlanCard], Unplayed], size: int
) -> list[PlanCard]:
    """Modelled cards only: the deck's own first, then some of each cost and type.

    Of cards that would play alike, only the first is listed, and that is the most powerful.
    """
    main = plan.within(Zone.MAIN)
    held = {line.card.key for line in main}
    kinds: Counter[str] = Counter()
    for line in main:
        kinds[line.card.kind] += line.count
    own: list[PlanCard] = []
    groups: dict[tuple[int, str], list[PlanCard]] = defaultdict(list)
    for line in pool:
        group = groups[line.card.cost or 0, line.card.kind]
        (own if line.card.key in held else group).append(line)
    seen: set[object] = set()

    def is_new(line: PlanCard) -> bool:
        left_out = unplayed(line)
        manner = line.card.key if line.card.key in held else _manner(line, left_out.irrelevant)
        new = not left_out.ignored and manner not in seen
        seen.add(manner if new else None)
        return new

    def queue(cost: int, kind: str) -> Iterator[tuple[float, str, PlanCard]]:
        weight = (0.1 + kinds[kind] / max(1, kinds.total())) / (1 + max(0, cost - _CHEAP))
        for place, line in enumerate(filter(is_new, _promising_first(groups[cost, kind])), start=1):
            yield place / weight, line.card.key, line

    others = (line for *_, line in heapq.merge(*(queue(*group) for group in sorted(groups))))
    return list(islice(chain(islice(filter(is_new, own), size // 2), others), size))


def _promising_first(lines: Sequence[PlanCard]) -> list[PlanCard]:
    """The most powerful and the most simply worded, by turns."""

    def power(line: PlanCard) -> int:
        return -(line.card.power or 0)

    strong = sorted(lines, key=lambda line: (power(line), len(line.card.text), line.card.key))
    simple = sorted(lines, key=lambda line: (len(line.card.text), power(line), line.card.key))
    by_turns = chain.from_iterable(zip(strong, simple, strict=True))
    return list({line.card.key: line for line in by_turns}.values())


def _manner(line: PlanCard, irrelevant: Sequence[str]) -> tuple[object, ...]:
    """Equal for cards that differ in nothing but name, power and text that cannot matter."""
    card = line.card
    text = card.text if line.as_text is None else line.as_text
    for idle in irrelevant:
        text = text.replace(idle, "")
    played = " ".join(text.replace(card.name, "").split())
    return card.cost, card.front.mana_cost, card.colors, card.front.types, played
