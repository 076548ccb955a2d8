"""Deleting what earlier versions left in the cache."""

import re
import shutil
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

SPARED_FOR = timedelta(days=7)  # two versions may share a cache for a while

# A user may have named any folder as the cache, so only names of our own making are deleted.
_VERSIONED = re.compile(r"(\w+)-([0-9a-f]{16}|\d+(?:\.\d+)+)(?:-checked)?")


def sweep_beside(current: Path) -> None:
    """Delete the folders that hold other versions of what this one does."""
    if not (own := _VERSIONED.fullmatch(current.name)):
        return
    for folder in current.parent.glob(f"{own[1]}-*"):
        other = _VERSIONED.fullmatch(folder.name)
        with suppress(OSError):
            age = timedelta(seconds=time.time() - folder.stat().st_mtime)
            if other and other[2] != own[2] and age > SPARED_FOR:
                shutil.rmtree(folder)
