"""The routes of shared decks."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
api: list[URLPattern] = []
