"""The file by which a container tells that its worker is well, without loading Django."""

import os
import time
from datetime import timedelta
from pathlib import Path

from deckwright.home import data_folder


def give(lasting: timedelta) -> None:
    """The file is dated when the pulse runs out."""
    until = time.time() + lasting.total_seconds()
    if not _file().exists():  # touching it every time would date it now for a moment
        _file().touch()
    os.utime(_file(), (until, until))


def stop() -> None:
    _file().unlink(missing_ok=True)


def is_felt() -> bool:
    try:
        return _file().stat().st_mtime > time.time()
    except FileNotFoundError:
        return False


def _file() -> Path:
    return data_folder() / "worker-pulse"
