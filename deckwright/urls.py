"""The site's routes. Each area lists its pages in `urlpatterns`, and its REST routes in `api`."""

from importlib import import_module

from django.urls import include, path
from django.views.i18n import set_language
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

_AREAS = (
    "deckwright.jobs",
    "cards",
    "cards.collection",
    "decks",
    "decks.owning",
    "decks.paper",
    "decks.sharing",
    "simulator",
    "simulator.calculator",
    "simulator.live",
    "simulator.playtest",
    "simulator.studies",
)
_areas = [import_module(f"{area}.urls") for area in _AREAS]

urlpatterns = [
    *(route for area in _areas for route in area.urlpatterns),
    path("language/", set_language, name="set-language"),
    path("api/", include(([route for area in _areas for route in area.api], "api"))),
    path("api/schema/", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="api-docs"),
]
handler500 = "deckwright.server_errors.answer"
