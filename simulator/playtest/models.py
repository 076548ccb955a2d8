"""The positions that a deck's playtest has been in. The last is the table as it stands."""

from django.db import models

from decks.models import Deck


class Position(models.Model):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="playtest_positions")
    table = models.JSONField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Position {self.id} of {self.deck}"
