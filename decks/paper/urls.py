"""The routes of proxies and deck sheets."""

from django.urls import path

from decks.paper import views
from decks.paper.api import DeckSheetView, ProxiesView

urlpatterns = [
    path("decks/<int:deck_id>/paper/", views.paper, name="deck-paper"),
    path("decks/<int:deck_id>/paper/proxies/", views.proxies, name="deck-proxies"),
    path("decks/<int:deck_id>/paper/colour/", views.colour_proxies, name="deck-colour-proxies"),
    path("decks/<int:deck_id>/paper/sheet/", views.deck_sheet, name="deck-sheet"),
]
api = [
    path("decks/<int:id>/proxies/", ProxiesView.as_view(), name="deck-proxies"),
    path("decks/<int:id>/sheet/", DeckSheetView.as_view(), name="deck-sheet"),
]
