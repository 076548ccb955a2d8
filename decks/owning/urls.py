"""The routes of where decks meet the collection."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
api: list[URLPattern] = []
