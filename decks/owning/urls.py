"""The routes of where decks meet the collection."""

from django.urls import URLPattern, path

from decks.owning.views import building, shopping

urlpatterns = [
    path("decks/<int:deck_id>/owned/", building.deck_panel, name="deck-owned"),
    path("decks/<int:deck_id>/built/", building.build, name="deck-built"),
    path("collection/<game:game>/decks/", building.what_can_i_build, name="buildable"),
    path("collection/<game:game>/shopping/", shopping.shopping, name="shopping"),
]
api: list[URLPattern] = []
