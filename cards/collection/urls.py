"""The routes of the collection."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
api: list[URLPattern] = []
