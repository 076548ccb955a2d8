"""Django's and Celery's settings. `docs/running.md` lists the variables that change them."""

import os
from pathlib import Path

import dj_database_url

from deckwright.home import data_folder, secret_key

PACKAGE = Path(__file__).resolve().parent
DATA_FOLDER = data_folder()

SECRET_KEY = secret_key(DATA_FOLDER)
DEBUG = os.environ.get("DECKWRIGHT_DEBUG") == "1"
# There is no login, so a page served under any other name (DNS rebinding) must get no answer.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "deckwright",
    "deckwright.accounts",
    "deckwright.jobs",
    "cards",
    "cards.collection",
    "decks",
    "decks.owning",
    "decks.sharing",
    "simulator",
    "simulator.playtest",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "deckwright.accounts.local.local_owner_middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "deckwright.pages.UserErrorMiddleware",
]

ROOT_URLCONF = "deckwright.urls"
AUTH_USER_MODEL = "accounts.User"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]
LOCALE_PATHS = [PACKAGE / "locale"]
LANGUAGE_COOKIE_AGE = 10 * 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside this package; a checkout has them beside it.
        "DIRS": [
            PACKAGE / "templates"
            if (PACKAGE / "templates").is_dir()
            else PACKAGE.parent / "templates"
        ],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.contrib.humanize.templatetags.humanize",
                "deckwright.charts",
            ],
        },
    }
]

STATIC_URL = "/static/"
# Files are served from where they are installed, so there is no collectstatic step to forget.
WHITENOISE_USE_FINDERS = True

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

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["deckwright.accounts.api.LocalOwnerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PAGINATION_CLASS": "deckwright.rest.Pages",
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "deckwright.rest.answer_error",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Deckwright",
    "DESCRIPTION": "Cards, decks, verdicts and simulations, in the same JSON as the command line.",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SCHEMA_PATH_PREFIX": "/api",
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # Only faults are logged, and /healthz answering 503 while the worker starts is none.
    "filters": {"faults": {"()": lambda: lambda record: record.exc_info is not None}},
    "loggers": {"django.request": {"filters": ["faults"]}},
}

# A tournament's deck files come in one upload, and a pasted list is percent-encoded.
DATA_UPLOAD_MAX_NUMBER_FILES = 1000
DATA_UPLOAD_MAX_MEMORY_SIZE = 20 * 1024 * 1024
