"""The records that every game builds its table from, and the limits that size them."""

from typing import Annotated

from simulator.engine.records import Array, Record

MOST_CARDS = 250  # in one seat's deck, over all the zones that are played
MOST_TURNS = 60  # of each player; a game that lasts longer is unfinished
MOST_MULLIGANS = 15
MOST_WANTS = 12  # in a keep rule
MOST_EVENTS = 4096  # in one game's log

NO_CARD = -1
UNFINISHED = 0  # in place of a win turn


class Stream(Record):
    """Random numbers that depend on nothing but a key and how many were taken before."""

    key: int
    taken: int


class Pile(Record):
    """A hand, a graveyard or any other zone. A card is its row in the seat's table of cards."""

    count: int
    cards: Annotated[Array[int], MOST_CARDS]


class Deck(Record):
    """A deck that is shuffled only as far as it is looked at.

    `cards[:count]` runs from the bottom to the top. The lowest `on_bottom` and the highest
    `on_top` lie in a settled order; those between have no order yet.
    """

    count: int
    on_top: int
    on_bottom: int
    stream: Stream
    cards: Annotated[Array[int], MOST_CARDS]
    listed: Pile  # the deck as each game begins


class KeepRule(Record):
    """A hand is kept if it holds from `at_least` to `at_most` cards of each want."""

    wants: int
    at_least: Annotated[Array[int], MOST_WANTS]
    at_most: Annotated[Array[int], MOST_WANTS]
    wanted_by: Annotated[Array[int], MOST_CARDS]  # for each card, a bit for each want it meets


class Event(Record):
    turn: int
    seat: int
    what: int  # one of the game's own kinds of event
    card: int
    amount: int


class Log(Record):
    """What happened in one game. It is written only while `on`, which is only for a replay."""

    on: bool
    turn: int  # whose turn it is, and which; new events are stamped with both
    seat: int
    count: int
    events: Annotated[Array[Event], MOST_EVENTS]


class Counts(Record):
    """What every game counts. A game's subclass adds its own fields; `Tally.of` reads them all."""

    games: int
    win_turns: Annotated[Array[int], MOST_TURNS + 1]
    examples: Annotated[Array[int], MOST_TURNS + 1]  # the first game with each win turn
    mulligans: Annotated[Array[int], MOST_MULLIGANS + 1]  # games, by the mulligans taken
    # For each card, the games in which it was drawn by its turn, and could also be paid for then.
    drawn_on_curve: Annotated[Array[int], MOST_CARDS]
    playable_on_curve: Annotated[Array[int], MOST_CARDS]
