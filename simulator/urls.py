"""The routes of the simulator's pages."""

from django.urls import path

from simulator.views import effects, odds, reports, starting

urlpatterns = [
    path("decks/<int:deck_id>/odds/", odds.odds_panel, name="deck-odds"),
    path("decks/<int:deck_id>/simulate/", starting.simulate_again, name="simulate-again"),
    path("decks/<int:deck_id>/simulations/", starting.simulations, name="simulations"),
    path("decks/<int:deck_id>/effects/", effects.deck_effects, name="deck-effects"),
    path("decks/<int:deck_id>/effects/<int:card_id>/", effects.card_effects, name="card-effects"),
    path("simulations/new/", starting.batch, name="batch"),
    path("simulations/<uuid:job_id>/", reports.simulation, name="simulation"),
    path("runs/<int:run_id>/", reports.run_report, name="run"),
    path("runs/<int:run_id>/replay/", reports.replay, name="replay"),
]
