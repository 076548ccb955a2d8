"""The routes of sideboard guides."""

from django.urls import path

from simulator.web.guides import api as rest
from simulator.web.guides import views

urlpatterns = [
    path("decks/<int:deck_id>/guide/", views.guide, name="guide"),
    path("decks/<int:deck_id>/guide/<int:opponent_id>/", views.plan, name="guide-plan"),
]

api = [
    path("decks/<int:deck_id>/guide/", rest.guide, name="guide"),
    path("decks/<int:deck_id>/guide/<int:opponent_id>/", rest.plan, name="guide-plan"),
]
