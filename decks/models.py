"""Stored decks, their versions, and house formats. `decks.entry_rows` makes `DeckList`s of them."""

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse

from base.stored_sentences import RetoldJSON
from base.words import _
from cards.models import Card, Printing
from decks.decklist import DeckList
from decks.differences import Difference
from decks.formats import FORMATS, Format
from decks.formats.house import derive
from decks.formats.house_rules import HouseRules
from decks.formats.verdicts import Verdict


class _OutsideTheBin(models.Manager["Deck"]):
    def get_queryset(self) -> models.QuerySet["Deck"]:
        return super().get_queryset().filter(binned=None)


class Deck(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="decks")
    name = models.CharField(max_length=200)
    game = models.CharField(max_length=16)
    format = models.CharField(max_length=120)
    notes = models.TextField(blank=True)  # Markdown
    folder = models.CharField(max_length=80, blank=True)  # a folder exists while it has a deck
    binned = models.DateTimeField(null=True)
    revision = models.PositiveIntegerField(default=0)  # one more with every change
    # The last verdict, kept only to notice a deck's fall. What is shown is `judging.verdict_of`.
    legal = models.BooleanField(default=False, null=True)
    # Legal until the catalogue, a ban list or its format changed; cleared by the next edit.
    made_illegal = models.BooleanField(default=False)
    # What the reader said of the last list that was pasted or uploaded, until it is dismissed.
    remarks = RetoldJSON(default=list)
    # By an opposing deck's id, the copies of each card that come in from the sideboard, or go out.
    guide = models.JSONField(default=dict)
    created = models.DateTimeField(auto_now_add=True)
    updated = models.DateTimeField(auto_now=True)

    # Not stored: what an edit has just saved through this very object, and its verdict.
    just_saved: tuple[DeckList, Verdict] | None = None

    objects = _OutsideTheBin()  # first, so that `owner.decks` leaves the bin out too
    with_binned = models.Manager["Deck"]()

    class Meta:
        ordering = ["-updated", "-id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("deck", args=[self.id])


class DeckEntry(models.Model):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="entries")
    position = models.PositiveIntegerField()
    zone = models.CharField(max_length=16)
    count = models.PositiveIntegerField()
    name = models.TextField()  # all that there is of a card that the catalogue lacks
    card = models.ForeignKey(Card, models.PROTECT, null=True, related_name="deck_entries")
    printing = models.ForeignKey(Printing, models.PROTECT, null=True, related_name="deck_entries")
    finish = models.TextField(blank=True)
    tags = models.JSONField(default=list)

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return f"{self.count} {self.name}"


class Version(models.Model):
    """A deck as one change left it. Only its `name` is ever written again."""

    class Cause(models.TextChoices):
        CREATED = "created"
        EDIT = "edit"
        UNDO = "undo"
        REDO = "redo"
        RESTORE = "restore"

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()  # the deck's revision
    name = models.CharField(max_length=200, blank=True)
    created = models.DateTimeField(auto_now_add=True)
    cause = models.CharField(max_length=16, choices=Cause)
    format = models.CharField(max_length=120)
    contents = models.JSONField()
    change = models.JSONField()  # a `Difference` from the version before
    # The numbers of the versions that undo and redo lead to from here.
    undo_to = models.PositiveIntegerField(null=True)
    redo_to = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["deck", "number"], name="version_number")]

    def __str__(self) -> str:
        return self.name or _("Version {number}").format(number=self.number)

    @property
    def difference(self) -> Difference:
        return msgspec.convert(self.change, Difference)


class HouseFormat(models.Model):
    """A format that a user has derived from a built-in one."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="formats")
    slug = models.CharField(max_length=120)  # its format id, which a new name does not change
    name = models.CharField(max_length=80)
    base = models.CharField(max_length=40)
    rules = models.JSONField()

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["owner", "slug"], name="house_format_slug")]

    def __str__(self) -> str:
        return self.name

    @property
    def format(self) -> Format:
        rules = msgspec.convert(self.rules, HouseRules)
        return derive(FORMATS[self.base], self.slug, self.name, rules)


class SamplesGiven(models.Model):
    """Marks that a user has had the sample decks, so that deleted ones do not come back."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE)

    def __str__(self) -> str:
        return str(self.owner)
