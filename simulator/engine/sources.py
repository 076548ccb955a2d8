"""Hashes of the simulator's own source, which name its results and its compiled code."""

import hashlib
import os
import re
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

from base.data_folder import data_folder

_SIMULATOR = Path(__file__).parent.parent
_GAMES = _SIMULATOR / "games"
_CORE = _SIMULATOR / "core"
_MAKES_KERNEL = re.compile(
    r"^ *@(kernel|entry|compiled_as|verb|amount|condition|reference|selector|change)\b",
    re.MULTILINE,
)
_PLAYING = ("engine", "core", "effects", "players", "games")  # the folders that decide a result
_CARD_READER = "phase-python"
# A test forbids relative imports. Parsing every file would slow each start.
_IMPORT = re.compile(r"^ *(?:from (\S+) )?import (\([^)]*\)|.*)", re.MULTILINE)


@cache
def version() -> str:
    """Changes whenever the engine, a game or a card's script does: whenever a result might."""
    texts = {
        path.relative_to(_SIMULATOR).as_posix(): _read(path)
        for folder in _PLAYING
        for pattern in ("*.py", "*.cards")
        for path in (_SIMULATOR / folder).rglob(pattern)
    }
    texts[_CARD_READER] = str([each.version for each in metadata.distributions(name=_CARD_READER)])
    return _digest(texts)


def cache_root() -> Path:
    """Of all that is derived and kept: it can be deleted at any time."""
    return Path(os.environ.get("DECKWRIGHT_KERNEL_CACHE") or data_folder() / "kernels")


def cache_folder(package: Path) -> Path:
    """Where the compiled kernels of a game, or of any package within it, are kept."""
    package = next((each for each in package.parents if each.parent == _GAMES), package)
    return cache_root() / f"{package.name}-{_kernels_digest(package)}"


def is_cached(package: Path, entries: Iterable[str]) -> bool:
    """Whether a game's entries, each named `module.function`, are compiled. It needs no Numba."""
    compiled = {path.name.partition("-")[0] for path in cache_folder(package).glob("*.o")}
    return compiled.issuperset(entries)


@cache
def _kernels_digest(package: Path) -> str:
    return _digest(kernel_sources(package))


def kernel_sources(package: Path) -> dict[str, str]:
    """The modules that hold kernels, and all that they import: so no reader and no report."""
    texts: dict[str, str] = {}
    more = list(_kernel_files(package))
    while more:
        path = more.pop()
        root = package.parent if path.is_relative_to(package) else _SIMULATOR.parent
        if (name := path.relative_to(root).as_posix()) not in texts:
            texts[name] = _read(path)
            more += (each for module in _imports(texts[name]) for each in _files(module, package))
            if path.is_relative_to(_CORE):  # whose words are found by walking it, not by imports
                more += _kernel_files(_CORE)
    return texts


@cache
def _kernel_files(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*.py") if _MAKES_KERNEL.search(_read(path))]


def _imports(source: str) -> set[str]:
    """Every dotted name that may be of an imported module."""
    names = set()
    for origin, imported in _IMPORT.findall(source):
        for name in re.findall(r"[\w.]+", imported):
            names |= {origin, f"{origin}.{name}".lstrip(".")}
    return names


@cache
def _files(module: str, package: Path) -> list[Path]:
    """The file of a module, if it is the simulator's or the package's."""
    parts = module.split(".")
    if parts[0] == _SIMULATOR.name:
        place = _SIMULATOR.joinpath(*parts[1:])
    elif package.name in parts:
        place = package.joinpath(*parts[parts.index(package.name) + 1 :])
    else:
        return []
    # A game's own `__init__` offers its `Simulation`, which is built on the kernels.
    if _GAMES in (place, place.parent):
        return []
    return [path for path in (place.with_suffix(".py"), place / "__init__.py") if path.is_file()]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _digest(texts: dict[str, str]) -> str:
    return hashlib.sha256(repr(sorted(texts.items())).encode()).hexdigest()[:16]
