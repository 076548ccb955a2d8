"""Which decks are built."""

from django.db import models

from decks.models import Deck


class BuiltDeck(models.Model):
    """A deck that is sleeved up. `reserving` works out which copies are in it."""

    deck = models.OneToOneField(Deck, models.CASCADE, related_name="built")
    # The copies that it had, by card id, when a built deck last changed. It has first call on them.
    claims = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.deck)
