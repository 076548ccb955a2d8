"""The real settings, pointed at a scratch data folder so that no test touches a user's."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

_scratch = tempfile.mkdtemp(prefix="deckwright-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
os.environ["DECKWRIGHT_HOME"] = _scratch
# Compiled kernels outlive the scratch folder, or every run would compile them again.
os.environ.setdefault("DECKWRIGHT_KERNEL_CACHE", str(Path(__file__).parents[1] / ".kernel_cache"))
os.environ["CELERY_BROKER_URL"] = os.environ.get("TEST_BROKER_URL", "")
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from deckwright.settings import *  # noqa: E402, F403

if not os.environ["DATABASE_URL"]:
    # A file, not memory: threads must meet SQLite's real locking.
    DATABASES["default"]["TEST"] = {"NAME": f"{_scratch}/test.sqlite3"}  # noqa: F405

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # the real one is slow
