"""What is logged, and how."""

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # Only faults are logged, and /healthz answering 503 while the worker starts is none.
    "filters": {"faults": {"()": lambda: lambda record: record.exc_info is not None}},
    "loggers": {"django.request": {"filters": ["faults"]}},
}
