"""How far a game's compile has come, for the process that does it and for any that waits."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from base.progress import Progress
from base.words import _
from simulator.engine.native.progress import reporting
from simulator.engine.sources import cache_folder, is_cached
from simulator.engine.sweeping import sweep_beside

_SHARE_OF_KERNELS = 0.75  # of an entry's time; optimising the whole takes the rest, and is silent


@contextmanager
def watching(
    package: Path, entries: Sequence[str], game: str, progress: Progress
) -> Iterator[None]:
    """Tell of whatever compiles meanwhile: these entries of the game's package, or others."""
    begun, share = 0, 0.0

    def hear(done: int, known: int) -> None:
        nonlocal begun, share
        begun += not done
        # Kernels become known as their callers are compiled. The square keeps pace with the time.
        of_this_entry = _SHARE_OF_KERNELS * (done / known) ** 2
        share = max(share, (begun - 1 + of_this_entry) / max(missing, begun))
        with suppress(OSError):
            _file(package).write_text(f"{share:.4f}")
        progress(sentence(game, share), share)

    missing = sum(not is_cached(package, [entry]) for entry in entries)
    try:
        with reporting(hear):
            yield
    finally:
        if begun:
            _file(package).unlink(missing_ok=True)
            sweep_beside(cache_folder(package))


def share_compiled(package: Path) -> float:
    """By whichever process is at it. Before one has begun, that is 0."""
    try:
        return float(_file(package).read_text())
    except (OSError, ValueError):
        return 0


def sentence(game: str, share: float) -> str:
    message = _("Compiling the {game} simulator, which happens only once: {percent}%")
    return message.format(game=game, percent=int(100 * share))


def _file(package: Path) -> Path:
    return cache_folder(package) / "progress"
