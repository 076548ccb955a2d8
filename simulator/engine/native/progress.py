"""How far a compilation has come, for whoever waits for it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[int, int], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def reporting(listener: Listener) -> Iterator[None]:
    """Have entries that compile meanwhile tell how many kernels are done, and how many are known.

    More become known as it goes. Once the two are equal, what is left is to optimise the whole.
    """
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(done: int, known: int) -> None:
    if listener := _listener.get():
        listener(done, known)
