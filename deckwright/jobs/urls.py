"""The routes of jobs, and the health check."""

from django.urls import path
from rest_framework.routers import SimpleRouter

from deckwright.jobs import views
from deckwright.jobs.api import JobViewSet

urlpatterns = [
    path("jobs/", views.job_list, name="jobs"),
    path("jobs/<uuid:job_id>/", views.job_page, name="job"),
    path("jobs/<uuid:job_id>/cancel/", views.cancel_job, name="cancel-job"),
    path("healthz", views.health, name="health"),
]

router = SimpleRouter()
router.register("jobs", JobViewSet)
api = router.urls
