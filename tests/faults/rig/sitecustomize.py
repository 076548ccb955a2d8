"""Lets a test stop a real process at an exact place; `tests.faults.traps` is the other end.

Python runs this file in every process that has its folder on PYTHONPATH.
"""

import functools
import os
import pkgutil
import time
from contextlib import suppress
from pathlib import Path

import django


def _guarded(function, trap):
    @functools.wraps(function)
    def guarded(*arguments, **named):
        with suppress(FileNotFoundError):
            if not _takes_a_pass(trap):
                (trap / "set").rename(trap / "sprung")  # only one caller succeeds
                while (trap / "sprung").exists():
                    time.sleep(0.01)
        return function(*arguments, **named)

    return guarded


def _takes_a_pass(trap):
    for each in trap.glob("pass-*"):
        with suppress(FileNotFoundError):
            each.unlink()
            return True
    return False


@functools.cache
def _lay_traps():
    for trap in Path(os.environ["TEST_TRAPS"]).iterdir():
        path, _, name = trap.name.rpartition(".")
        holder = pkgutil.resolve_name(path)
        setattr(holder, name, _guarded(getattr(holder, name), trap))


def _set_up(*arguments, real=django.setup, **named):
    real(*arguments, **named)
    _lay_traps()


django.setup = _set_up
