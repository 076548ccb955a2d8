"""Registers simulations as a kind of background job."""

from django.apps import AppConfig


class SimulatorConfig(AppConfig):
    name = "simulator"

    def ready(self) -> None:
        from deckwright.jobs.kinds import register
        from simulator.jobs import SimulationJob

        register(SimulationJob())
