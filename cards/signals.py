"""How the apps above this one hear that cards have changed."""

from django.dispatch import Signal

from cards.games.game import Game
from deckwright.accounts.models import User

# Sent with `game` and `by`, who asked for it, once an import that changed something, or a new ban
# list, is committed. Each receiver returns the names of that user's decks that became illegal.
catalogue_changed = Signal()


def announce_change(game: Game, by: User | None) -> tuple[str, ...]:
    """Send `catalogue_changed`, and name those of `by`'s decks that became illegal."""
    answers = catalogue_changed.send(sender=Game, game=game, by=by)
    return tuple(name for _, names in answers for name in names or ())
