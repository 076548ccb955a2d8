"""Hashes of the simulator's own source, which name its results and its compiled code."""

import hashlib
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from deckwright.home import data_folder

_ENGINE = Path(__file__).parent
_GAMES = _ENGINE.parent / "games"


@cache
def version() -> str:
    """Changes whenever the engine or any game does, and so whenever a result might."""
    return _digest(_ENGINE, _GAMES)


def cache_folder(package: Path) -> Path:
    """Where the compiled kernels of a game, or of any package within it, are kept.

    Numba notices an edit to an entry's own file only, so the name covers all that it can call.
    """
    package = next((each for each in package.parents if each.parent == _GAMES), package)
    root = Path(os.environ.get("DECKWRIGHT_KERNEL_CACHE") or data_folder() / "kernels")
    checked = "-checked" if os.environ.get("NUMBA_BOUNDSCHECK", "0") != "0" else ""
    return root / f"{package.name}-{_digest(_ENGINE, package)}{checked}"


def is_cached(package: Path, entries: Iterable[str]) -> bool:
    """Whether a game's entries, each named `module.function`, are compiled. It needs no Numba."""
    compiled = {path.name.partition("-")[0] for path in cache_folder(package).glob("*.nbc")}
    return compiled.issuperset(entries)


@cache
def _digest(*folders: Path) -> str:
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*.py")):
            digest.update(path.relative_to(folder).as_posix().encode() + b"\0")
            digest.update(path.read_bytes() + b"\0")
    return digest.hexdigest()[:16]
