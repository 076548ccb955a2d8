"""The routes of the combat calculator."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
api: list[URLPattern] = []
