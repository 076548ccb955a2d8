"""Registers the catalogue's background jobs."""

from django.apps import AppConfig


class CardsConfig(AppConfig):
    name = "cards"

    def ready(self) -> None:
        from cards.jobs import ImportJob, SyncJob
        from deckwright.jobs.kinds import register

        register(ImportJob())
        register(SyncJob())
