"""Everything that decides a simulation's result, as a value that a job can freeze."""

from typing import TYPE_CHECKING, Literal, Self, cast

from msgspec import Struct, structs

from base.errors import UserError
from base.words import _
from cards.games import AnyCard
from decks.decklist import DeckList, Entry, Zone
from decks.formats import FORMATS, Format
from decks.formats.house import derive
from decks.formats.house_rules import HouseRules

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

MOST_GAMES = 10**10
LARGEST_SEED = 2**53 - 1  # the largest whole number that every reader of JSON keeps exact

# `quick` goes by rules of thumb, `deep` looks ahead, and `random` is their yardstick.
Player = Literal["quick", "deep", "random"]

# By the card's key: the copies that come in from the sideboard or, below 0, that go out to it.
Swaps = dict[str, int]

_UNPLAYED = (Zone.SIDE, Zone.MAYBE)


class Want(Struct, frozen=True):
    """From `at_least` to `at_most` cards of some kind."""

    label: str
    cards: frozenset[str]  # the keys of the cards that count
    at_least: int = 0
    at_most: int | None = None


class PlanCard(Struct, frozen=True):
    card: AnyCard
    count: int
    zone: Zone = Zone.MAIN
    as_text: str | None = None  # the user's own effects, compiled in place of the printed text

    @property
    def text(self) -> str:
        """That by which it is played."""
        return self.card.text if self.as_text is None else self.as_text


class Plan(Struct, frozen=True, kw_only=True):
    deck: str  # its name
    format: str  # a built-in format's id: for a house format, that of its base
    house: HouseRules | None = None
    house_id: str = ""
    cards: tuple[PlanCard, ...]
    sideboard: tuple[PlanCard, ...] = ()  # for matches, and for cards that fetch from it
    games: int = 100_000
    seed: int = 1
    on_the_draw: bool = False
    keep: tuple[Want, ...] | None = None  # the user's keep rule; None for the game's own
    # The other seats, each with its own cards and keep rule. With none, this is a goldfish;
    # with any, the first turn goes round the seats from game to game.
    against: tuple["Plan", ...] = ()
    settings: dict[str, int] = {}  # the user's choices among `Simulation.settings`
    player: Player = "quick"  # of this seat
    pod: bool = False  # three or four decks of a format that is otherwise played in duels
    best_of: int = 1  # with 3, `games` counts matches
    swaps: Swaps | None = None  # of this seat, after a match's first game; None to have them found

    @classmethod
    def of(
        cls,
        deck: DeckList,
        format: Format,
        *,
        games: int = 100_000,
        seed: int = 1,
        on_the_draw: bool = False,
        keep: tuple[Want, ...] | None = None,
        texts: "Mapping[str, str] | None" = None,
    ) -> Self:
        """`texts` are the user's own effects, by card key."""
        return cls(
            deck=deck.name,
            format=format.base_id,
            house=format.house,
            house_id=format.id if format.house else "",
            cards=plan_cards(deck, texts or {}),
            sideboard=_lines(deck.within(Zone.SIDE), texts or {}),
            games=games,
            seed=seed,
            on_the_draw=on_the_draw,
            keep=keep,
        )

    @property
    def table_format(self) -> Format:
        """With its house's rules, though not its house's name."""
        base = FORMATS[self.format]
        if not self.house:
            return base
        name = _("{format} with house rules").format(format=base.name)
        return derive(base, self.house_id, name, self.house)

    @property
    def at_random(self) -> bool:
        return self.player == "random"

    @property
    def looks_ahead(self) -> bool:
        """Whether `deep` has any seat."""
        return any(seat.player == "deep" for seat in self.seats)

    @property
    def seats(self) -> tuple["Plan", ...]:
        return (self, *self.against)

    def played_by(self, player: Player) -> Self:
        """In every seat."""
        against = tuple(seat.played_by(player) for seat in self.against)
        return structs.replace(self, player=player, against=against)

    def within(self, *zones: Zone) -> tuple[PlanCard, ...]:
        return tuple(each for each in self.cards if each.zone in zones)

    def size(self, *zones: Zone) -> int:
        return sum(each.count for each in self.within(*zones))


def plan_cards(deck: DeckList, texts: "Mapping[str, str]") -> tuple[PlanCard, ...]:
    """The cards that are played, one line for each card in each zone, in the deck's order."""
    played = [entry for entry in deck.entries if entry.zone not in _UNPLAYED and entry.count > 0]
    if unknown := dict.fromkeys(f"“{entry.name}”" for entry in played if entry.card is None):
        message = _("A deck with unknown cards cannot be played: {cards}.")
        raise UserError(message.format(cards=", ".join(unknown)))
    return _lines(played, texts)


def _lines(entries: "Iterable[Entry]", texts: "Mapping[str, str]") -> tuple[PlanCard, ...]:
    lines: dict[tuple[str, Zone], PlanCard] = {}
    for entry in entries:
        if entry.card is None or entry.count < 1:
            continue
        card = cast(AnyCard, entry.card)
        earlier = lines.get((card.key, entry.zone))
        count = entry.count + (earlier.count if earlier else 0)
        lines[card.key, entry.zone] = PlanCard(card, count, entry.zone, texts.get(card.key))
    return tuple(lines.values())
