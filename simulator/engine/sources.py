"""Hashes of the simulator's own source, which name its results and its compiled code."""

import hashlib
from functools import cache
from pathlib import Path

_ENGINE = Path(__file__).parent
_GAMES = _ENGINE.parent / "games"


@cache
def version() -> str:
    """Changes whenever the engine or any game does, and so whenever a result might."""
    return _digest(_ENGINE, _GAMES)


def kernel_version(source: Path) -> str:
    """Changes with anything that the kernels in this file can call: its folder and the engine."""
    return _digest(_ENGINE, source.parent)


def _digest(*folders: Path) -> str:
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*.py")):
            digest.update(path.relative_to(folder).as_posix().encode() + b"\0")
            digest.update(path.read_bytes() + b"\0")
    return digest.hexdigest()[:16]
