"""The database and the broker."""

import os
from datetime import timedelta

from base.data_folder import data_folder, database_file
from base.errors import UserError
from deckwright.settings.addresses import given_broker, given_database

DATA_FOLDER = data_folder()

DATABASES = {
    "default": given_database()
    or {"ENGINE": "django.db.backends.sqlite3", "NAME": str(database_file(DATA_FOLDER))}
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
else:
    # A server that has vanished is given up on in seconds. The URL's own options win.
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 5,
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        "tcp_user_timeout": 30_000,
    } | DATABASES["default"].get("OPTIONS", {})

JOB_KINDS = {
    "import": "cards.importing.jobs.ImportJob",
    "sync": "cards.importing.jobs.SyncJob",
    "simulation": "simulator.runs.jobs.SimulationJob",
    "gauntlet": "simulator.runs.jobs.GauntletJob",
    "study": "simulator.runs.studies.jobs.StudyJob",
}
ERRANDS = {"simulator.runs.live.playing.play", "simulator.runs.replaying.play"}
JOB_VERSION = "simulator.engine.version"

# A worker that has been silent for this long is taken for dead, and loses its chunks.
_lease = os.environ.get("DECKWRIGHT_LEASE_SECONDS") or "30"
if not (_lease.isdecimal() and len(_lease) < 5 and int(_lease) > 0):
    raise UserError(f"DECKWRIGHT_LEASE_SECONDS must be from 1 to 9999, not “{_lease}”.")
JOB_LEASE = timedelta(seconds=int(_lease))

# Without a broker, workers look for work often, and Celery listens to a queue that stays empty.
HAS_BROKER = bool(_broker := given_broker())
CELERY_BROKER_URL = _broker or "memory://localhost"
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "socket_connect_timeout": 5,
    "socket_timeout": 5,
    "socket_keepalive": True,
}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # a worker waits for its broker, and works meanwhile
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
