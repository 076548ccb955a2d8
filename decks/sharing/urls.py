"""The routes of links and pictures."""

from django.urls import path

from decks.sharing import views
from decks.sharing.api import ImageView, LinkView, PublicDecksView, SharedDeckView

urlpatterns = [
    path("decks/<int:deck_id>/share/", views.share, name="deck-share"),
    path("decks/<int:deck_id>/share/image.png", views.image, name="deck-image"),
    path("shared/<slug:token>/", views.shared_deck, name="shared-deck"),
    path("shared/<slug:token>/image.png", views.shared_image, name="shared-image"),
    path("shared/<slug:token>/list.txt", views.shared_list, name="shared-list"),
    path("shared/<slug:token>/copy/", views.copy_shared, name="copy-shared"),
    path("public/", views.public_list, name="public-decks"),
]
api = [
    path("decks/<int:id>/link/", LinkView.as_view(), name="deck-link"),
    path("decks/<int:id>/image/", ImageView.as_view(), name="deck-image"),
    path("public-decks/", PublicDecksView.as_view(), name="public-decks"),
    path("shared/<slug:token>/", SharedDeckView.as_view(), name="shared-deck"),
]
