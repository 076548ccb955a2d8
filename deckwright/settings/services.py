"""The database and the broker."""

import os

import dj_database_url

from deckwright.home import data_folder

DATA_FOLDER = data_folder()

DATABASES = {
    "default": dj_database_url.parse(os.environ["DATABASE_URL"])
    if os.environ.get("DATABASE_URL")
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": str(DATA_FOLDER / "deckwright.sqlite3")}
}
DATABASES["default"].update({"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True})
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL",
        # A transaction that takes the write lock at once waits its turn. One that reads first
        # fails with "database is locked" when it comes to write.
        "transaction_mode": "IMMEDIATE",
        "timeout": 120,
    }

JOB_KINDS = {
    "import": "cards.jobs.ImportJob",
    "sync": "cards.jobs.SyncJob",
    "simulation": "simulator.jobs.SimulationJob",
    "gauntlet": "simulator.jobs.GauntletJob",
    "study": "simulator.studies.jobs.StudyJob",
}

CELERY_BROKER_URL = os.environ.get("CELERY_BROKER_URL") or "filesystem://localhost"
if CELERY_BROKER_URL.startswith("filesystem://"):
    CELERY_BROKER_TRANSPORT = "deckwright.jobs.broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "data_folder_in": str(DATA_FOLDER / "broker"),
        "data_folder_out": str(DATA_FOLDER / "broker"),
        "polling_interval": 0.05,
    }
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
