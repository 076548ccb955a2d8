"""The site's routes: each app's pages, and the REST API."""

from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.routers import DefaultRouter

from cards.api import BanListViewSet, CardViewSet
from decks.api import questions
from decks.api.decks import DeckViewSet
from decks.api.formats import FormatViewSet
from deckwright.jobs import views as jobs
from deckwright.jobs.api import JobViewSet
from simulator import api as simulator

router = DefaultRouter()
router.include_format_suffixes = False
router.register("cards", CardViewSet)
router.register("ban-lists", BanListViewSet, basename="ban-list")
router.register("decks", DeckViewSet)
router.register("formats", FormatViewSet, basename="format")
router.register("jobs", JobViewSet)

api = [
    *router.urls,
    path("validate/", questions.validate, name="validate"),
    path("validate/many/", questions.validate_many, name="validate-many"),
    path("convert/", questions.convert, name="convert"),
    path("squad/", questions.squad, name="squad"),
    path("odds/", simulator.odds, name="odds"),
    path("simulations/", simulator.simulate, name="simulate"),
    path("simulations/<uuid:job_id>/", simulator.results, name="results"),
    path("simulations/<uuid:job_id>/csv/", simulator.results_csv, name="results-csv"),
    path("simulations/<uuid:job_id>/replay/", simulator.replay, name="replay"),
]

urlpatterns = [
    path("", include("cards.urls")),
    path("", include("decks.urls")),
    path("", include("simulator.urls")),
    path("jobs/", jobs.job_list, name="jobs"),
    path("jobs/<uuid:job_id>/", jobs.job_page, name="job"),
    path("jobs/<uuid:job_id>/cancel/", jobs.cancel_job, name="cancel-job"),
    path("healthz", jobs.health, name="health"),
    path("api/", include((api, "api"))),
    path("api/schema/", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="api-docs"),
]
