"""How the apps above this one hear that cards have changed."""

from django.dispatch import Signal

from cards.games.game import Game

# Sent with `game` once an import that changed something, or a new ban list, is committed.
# Each receiver returns the names of the decks that the change made illegal.
catalogue_changed = Signal()


def announce_change(game: Game) -> tuple[str, ...]:
    """Send `catalogue_changed`, and return the names of the decks that became illegal."""
    answers = catalogue_changed.send(sender=Game, game=game)
    return tuple(name for _, names in answers for name in names or ())
