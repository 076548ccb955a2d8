"""The site's routes. Each area lists its pages in `urlpatterns`, and its REST routes in `api`."""

from importlib import import_module

from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.i18n import set_language
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

_AREAS = (
    "base.accounts",
    "base.jobs",
    "deckwright.account_export",
    "cards",
    "cards.collection",
    "decks",
    "decks.owning",
    "decks.paper",
    "decks.sharing",
    "simulator.web",
    "simulator.web.calculator",
    "simulator.web.guides",
    "simulator.web.live",
    "simulator.web.playtest",
    "simulator.web.studies",
)
_areas = [import_module(f"{area}.urls") for area in _AREAS]
_api_docs = SpectacularSwaggerSplitView.as_view(url_name="schema", template_name="api_docs.html")

urlpatterns = [
    *(route for area in _areas for route in area.urlpatterns),
    path("language/", login_not_required(set_language), name="set-language"),
    path("admin/", admin.site.urls),
    path("api/", include(([route for area in _areas for route in area.api], "api"))),
    path("api/schema/", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs/", _api_docs, name="api-docs"),
]

handler400 = "base.web.refusals.bad_request"
handler403 = "base.web.refusals.forbidden"
handler404 = "base.web.refusals.not_found"
handler500 = "base.web.server_errors.answer"
