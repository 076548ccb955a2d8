"""What Horde Magic needs beyond the words of cards."""

from simulator.core.codes import Kind, Zone
from simulator.core.library import card_at
from simulator.core.moving import relocate
from simulator.core.objects import pile_of
from simulator.core.state import Frame
from simulator.core.vocabulary import Each, reference, verb
from simulator.games.mtg.state import FIRST_SEAT, Table

HORDE, FIRST_SURVIVOR = FIRST_SEAT, FIRST_SEAT + 1

# The Horde's life never changes. This much makes a player take it for a healthy opponent.
_HORDE_LIFE = 60


@reference
def horde(game: Table, scope: int, it: int) -> int:
    """In Horde Magic."""
    return HORDE


@verb
def gather_horde(game: Table, frame: Frame, cards: int) -> None:
    """The survivors become a team, and the Horde sets aside at random all but so many cards."""
    for player in range(FIRST_SURVIVOR, game.now.players + 1):
        game.now.seats[player].team = FIRST_SURVIVOR
    game.now.seats[HORDE].life = _HORDE_LIFE
    while pile_of(game, Zone.LIBRARY, HORDE).count > cards:
        relocate(game, card_at(game, HORDE, 0), Zone.OUTSIDE, frame.scope)


@verb
def become_token(game: Table, frame: Frame, it: Each) -> None:
    """A Horde's token is cast as a card. Its spell then resolves as a copy would (CR 608.3f)."""
    game.objects[it].kind = Kind.COPY
