"""The sample decks of practice cards that a new user starts with."""

import re
from pathlib import Path

from django.db import transaction

from decks.editing import import_deck
from decks.formats import FORMATS
from decks.models import SamplesGiven
from decks.reading import DeckFile
from deckwright.accounts.models import User

SAMPLES = sorted(Path(__file__).parent.glob("*/*.txt"))


def give_samples(owner: User) -> None:
    """Once for each user."""
    if SamplesGiven.objects.filter(owner=owner).exists():
        return
    with transaction.atomic():
        SamplesGiven.objects.create(owner=owner)
        for path in SAMPLES:
            text = path.read_text(encoding="utf-8")
            [(name, format_id)] = re.findall(r"\A# (.+)\n# Format: (\S+)", text)
            import_deck(owner, FORMATS[format_id], DeckFile.typed(text), name)
