"""The routes of proxies, deck sheets and pictures."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
api: list[URLPattern] = []
