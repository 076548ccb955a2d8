"""The processor time that a thread has used, with what workers have used on its behalf."""

import time
from contextvars import ContextVar

_elsewhere = ContextVar("elsewhere", default=0.0)


def used() -> float:
    return time.thread_time() + _elsewhere.get()


def charge(seconds: float) -> None:
    _elsewhere.set(_elsewhere.get() + seconds)
