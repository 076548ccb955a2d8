"""The routes of the collection."""

from django.urls import URLPattern, path

from cards.collection.views import frame

urlpatterns = [path("collection/", frame.last_game, name="collection")]
api: list[URLPattern] = []
