"""A deck's read-only link. Revoking it deletes the row, so its address never works again."""

import secrets

from django.db import models
from django.urls import reverse

from decks.models import Deck


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Link(models.Model):
    deck = models.OneToOneField(Deck, models.CASCADE, related_name="link")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Link to {self.deck}"

    def get_absolute_url(self) -> str:
        return reverse("shared-deck", args=[self.token])
