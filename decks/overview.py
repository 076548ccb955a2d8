"""A deck at a glance: its cards in groups, its curve and its colours."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from cards.games.game import Game
from decks.lists import DeckList, Entry, Zone

UNKNOWN = "Unknown"
COLORLESS = "colorless"

_LAST_COLUMN = 8  # dearer cards share the curve's last column


@dataclass(frozen=True)
class Group:
    """The cards of one kind in one zone, cheapest first."""

    kind: str
    entries: tuple[Entry, ...]

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.entries)


@dataclass(frozen=True)
class Share:
    color: str
    label: str
    copies: int


@dataclass(frozen=True)
class Column:
    """One cost in the curve. Multicoloured cards are one share of it, not one for each colour."""

    label: str
    copies: int
    shares: tuple[Share, ...]


def groups(deck: DeckList, zone: Zone) -> list[Group]:
    """Unknown cards first, since they need the player; lands and their like last."""
    kinds: dict[str, list[Entry]] = defaultdict(list)
    for entry in sorted(deck.within(zone), key=_by_cost):
        kinds[entry.card.kind if entry.card else UNKNOWN].append(entry)
    found = [Group(kind, tuple(entries)) for kind, entries in kinds.items()]
    # Ordered by kind, not by size, so that a group never jumps away from the pointer.
    return sorted(found, key=lambda group: (group.kind != UNKNOWN, _is_free(group), group.kind))


def curve(deck: DeckList) -> list[Column]:
    columns: dict[int, Counter[str]] = defaultdict(Counter)
    for entry in deck.within(Zone.MAIN):
        if entry.card and entry.card.on_curve and entry.card.cost is not None:
            columns[min(entry.card.cost, _LAST_COLUMN)][entry.card.tone] += entry.count
    return [
        Column(
            label=f"{cost}+" if cost == _LAST_COLUMN else str(cost),
            copies=columns[cost].total(),
            shares=tuple(Share(tone, tone, n) for tone, n in sorted(columns[cost].items())),
        )
        for cost in range(0 if 0 in columns else 1, _LAST_COLUMN + 1)
    ]


def colors(deck: DeckList, game: Game) -> list[Share]:
    """Copies of each colour; a multicoloured card counts for each of its own."""
    copies: Counter[str] = Counter()
    for entry in deck.within(Zone.MAIN):
        if entry.card and entry.card.on_curve:
            copies.update(dict.fromkeys(entry.card.colors or [COLORLESS], entry.count))
    labels = {color.id: color.name for color in game.colors} | {COLORLESS: f"No {game.color_word}"}
    return [Share(color, label, copies[color]) for color, label in labels.items() if copies[color]]


def average_cost(entries: Iterable[Entry]) -> float | None:
    costs = [
        (entry.card.cost, entry.count)
        for entry in entries
        if entry.card and entry.card.on_curve and entry.card.cost is not None
    ]
    copies = sum(count for _, count in costs)
    return sum(cost * count for cost, count in costs) / copies if copies else None


def stars(deck: DeckList) -> list[str]:
    """A few names that a deck is known by: its leaders, or else where most of its mana goes."""
    if leaders := deck.within(Zone.COMMANDER, Zone.HERO):
        return [entry.name for entry in leaders]
    spent = sorted(deck.within(Zone.MAIN), key=lambda entry: -entry.count * _by_cost(entry)[0])
    return [entry.name for entry in spent[:3]]


def _by_cost(entry: Entry) -> tuple[int, str]:
    return (entry.card and entry.card.cost) or 0, entry.name.casefold()


def _is_free(group: Group) -> bool:
    return not any(entry.card and entry.card.on_curve for entry in group.entries)
