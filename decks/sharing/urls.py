"""The routes of links and pictures."""

from django.urls import path

from decks.sharing import views
from decks.sharing.api import ImageView, LinkView, SharedDeckView

urlpatterns = [
    path("decks/<int:deck_id>/share/", views.share, name="deck-share"),
    path("decks/<int:deck_id>/share/link/", views.make_link, name="make-link"),
    path("decks/<int:deck_id>/share/revoke/", views.revoke_link, name="revoke-link"),
    path("decks/<int:deck_id>/share/image.png", views.image, name="deck-image"),
    path("shared/<slug:token>/", views.shared_deck, name="shared-deck"),
    path("shared/<slug:token>/image.png", views.shared_image, name="shared-image"),
    path("shared/<slug:token>/list.txt", views.shared_list, name="shared-list"),
]
api = [
    path("decks/<int:id>/link/", LinkView.as_view(), name="deck-link"),
    path("decks/<int:id>/image/", ImageView.as_view(), name="deck-image"),
    path("shared/<slug:token>/", SharedDeckView.as_view(), name="shared-deck"),
]
