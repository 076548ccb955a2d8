"""The routes of where decks meet the collection."""

from django.urls import path
from rest_framework.routers import SimpleRouter

from decks.owning import api as rest
from decks.owning.views import building, sets, shopping

urlpatterns = [
    path("decks/<int:deck_id>/owned/", building.deck_panel, name="deck-owned"),
    path("decks/<int:deck_id>/built/", building.build, name="deck-built"),
    path("collection/<game:game>/decks/", building.what_can_i_build, name="buildable"),
    path("collection/<game:game>/shopping/", shopping.shopping, name="shopping"),
    path("collection/<game:game>/sets/", sets.sets, name="collection-sets"),
    path("collection/<game:game>/sets/<path:code>/", sets.binder, name="set-binder"),
    path("collection/<game:game>/spares/", sets.spares, name="spares"),
]

router = SimpleRouter()
router.register("collections", rest.OwningViewSet, basename="owning")
api = [
    *router.urls,
    path("missing/", rest.missing, name="missing"),
    path("shopping-list/", rest.shopping, name="shopping-list"),
    path("decks/<int:deck_id>/built/", rest.built, name="deck-built"),
    path("cards/<int:card_id>/copies/", rest.copies, name="card-copies"),
]
