"""Which of thousands of cards are worth a place in a race."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from cards.games.berserk import BerserkCard
from decks.decklist import Zone
from simulator.advisor.bench import Bench
from simulator.advisor.colors import colors_played
from simulator.advisor.likeness import Likeness
from simulator.engine.plan import PlanCard

_CHEAP = 2  # up to this cost, cards are tried equally often; dearer ones ever less
_OFF_COLOUR = 0.02  # how often a card of another colour is tried, for each of the deck's own
_PASSED_OVER = 0.1  # of a place in its queue: what a card that is not listed costs the next
_LOOKS_A_PLACE = 6  # cards read, at most: reading a whole catalogue would eat the time
_FEWEST_LOOKS = 400


class Shortlist:
    """Hands out modelled cards that may join the deck, each once.

    Of cards that would play alike, only the first is listed.
    """

    def __init__(
        self, bench: Bench, pool: Iterable[PlanCard], may_join: Callable[[PlanCard], bool]
    ) -> None:
        self._bench, self._may_join = bench, may_join
        self._deck = bench.plan.within(Zone.MAIN)
        self._held = {line.card.key for line in self._deck}
        # A creature of negative power lives only by other cards' help, or does no harm.
        self._unread = {line.card.key: line for line in pool if (line.card.power or 0) >= 0}
        self._likeness = Likeness(list(self._unread.values()))
        self._listed: set[str] = set()
        self._manners: set[object] = set()

    def varied(self, size: int) -> list[PlanCard]:
        """The deck's own cards, then some of each cost and type."""
        own = self._take([it for key, it in self._unread.items() if key in self._held], size // 2)
        colors = colors_played(self._bench.simulation, self._bench.plan.cards)
        kinds: Counter[str] = Counter()
        for line in self._deck:
            kinds[line.card.kind] += line.count
        groups: dict[tuple[int, str, bool], list[PlanCard]] = defaultdict(list)
        for line in self._unread.values():
            card = line.card
            groups[card.cost or 0, card.kind, colors.issuperset(card.colors)].append(line)
        kinship = self._likeness.kinship(self._deck, self._unread.values())

        def queue(cost: int, kind: str, in_color: bool) -> Iterator[tuple[float, str, PlanCard]]:
            weight = (0.1 + kinds[kind] / max(1, kinds.total())) / (1 + max(0, cost - _CHEAP))
            weight *= 1 if in_color else _OFF_COLOUR
            place = 1.0
            for line in _promising_first(groups[cost, kind, in_color], kinship):
                yield place / weight, line.card.key, line
                place += 1 if line.card.key in self._listed else _PASSED_OVER

        others = (line for *_, line in heapq.merge(*(queue(*group) for group in sorted(groups))))
        return own + self._take(others, size - len(own))

    def like_the_best(self, tried: Sequence[tuple[PlanCard, float]], size: int) -> list[PlanCard]:
        """The cards of which the gains of those tried so far promise most."""
        if not (tried and self._unread):
            return []
        hopes = self._likeness.forecast(tried, self._unread.values())
        ranked = sorted(self._unread.values(), key=lambda line: -hopes[line.card.key])
        return self._take(ranked, size)

    def _take(self, lines: Iterable[PlanCard], size: int) -> list[PlanCard]:
        looked_at = islice(lines, max(_FEWEST_LOOKS, size * _LOOKS_A_PLACE))
        return list(islice(filter(self._admit, looked_at), size))

    def _admit(self, line: PlanCard) -> bool:
        key, duel = line.card.key, self._bench.goal.measure.duel
        del self._unread[key]
        left_out = self._bench.simulation.unplayed(line, duel=duel)
        idle = () if left_out.is_played else left_out.irrelevant
        manner = key if key in self._held else _manner(line, idle, duel=duel)
        if left_out.ignored or manner in self._manners or not self._may_join(line):
            return False
        self._manners.add(manner)
        self._listed.add(key)
        return True


def _promising_first(lines: Sequence[PlanCard], kinship: Mapping[str, float]) -> list[PlanCard]:
    """The most powerful and the most akin to the deck, by turns."""
    strong = sorted(lines, key=lambda it: (-(it.card.power or 0), len(it.card.text), it.card.key))
    akin = sorted(strong, key=lambda line: -kinship[line.card.key])
    by_turns = chain.from_iterable(zip(strong, akin, strict=True))
    return list({line.card.key: line for line in by_turns}.values())


def _manner(line: PlanCard, irrelevant: Sequence[str], *, duel: bool) -> tuple[object, ...]:
    """Equal for cards that differ in nothing but name, and figures and text that cannot matter."""
    card, text = line.card, line.text
    for idle in irrelevant:
        text = text.replace(idle, "")
    played = " ".join(text.replace(card.name, "").split())
    price = card.cost, card.front.mana_cost, isinstance(card, BerserkCard) and card.elite
    return price, card.colors, card.front.types, played, duel and card.stats
