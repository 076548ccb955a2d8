"""The Celery app. Its one task is `deckwright.jobs.worker.work`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "deckwright.settings")

app = Celery("deckwright", include=["deckwright.jobs.worker"])
app.config_from_object("django.conf:settings", namespace="CELERY")
