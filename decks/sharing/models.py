"""A deck's read-only link. A deck that has none is private."""

import secrets

from django.db import models
from django.urls import reverse
from django.utils.translation import pgettext_lazy

from decks.models import Deck


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Visibility(models.TextChoices):
    PRIVATE = "private", pgettext_lazy("deck", "Private")
    UNLISTED = "unlisted", pgettext_lazy("deck", "Unlisted")
    PUBLIC = "public", pgettext_lazy("deck", "Public")


class Link(models.Model):
    deck = models.OneToOneField(Deck, models.CASCADE, related_name="link")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    public = models.BooleanField(default=False, db_index=True)  # or else unlisted
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Link to {self.deck}"

    def get_absolute_url(self) -> str:
        return reverse("shared-deck", args=[self.token])

    @property
    def visibility(self) -> Visibility:
        return Visibility.PUBLIC if self.public else Visibility.UNLISTED
