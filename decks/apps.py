"""Where decks hook into the catalogue, which knows nothing of them."""

from django.apps import AppConfig


class DecksConfig(AppConfig):
    name = "decks"

    def ready(self) -> None:
        from cards.search.keywords import KEYWORDS
        from cards.signals import catalogue_changed
        from decks.rejudging import after_catalogue_change
        from decks.searching import DECK_KEYWORDS

        KEYWORDS.update(DECK_KEYWORDS)
        catalogue_changed.connect(after_catalogue_change)
