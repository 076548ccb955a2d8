"""Compiling a game's kernels in a process of their own, for a worker that has other jobs to run.

Numba compiles with the GIL, and never gives its memory back: a worker is spared both.
"""

import inspect
import os
import subprocess
import sys
import threading

import msgspec

from base.errors import NotReadyError
from base.progress import silent
from simulator.engine import preparing
from simulator.engine.plan import Plan
from simulator.engine.simulation import Simulation
from simulator.engine.sources import is_cached
from simulator.games import SIMULATIONS

_lock = threading.Lock()
_entries: dict[tuple[str, str, bool], str] = {}  # by game, format, and whether it is a duel
_compiled: dict[tuple[str, tuple[str, ...]], threading.Event] = {}  # by game and entries
_shares: dict[threading.Event, float] = {}


def require_compiled(simulation: Simulation, plan: Plan) -> None:
    """Raise NotReadyError until the plan's kernels only have to load. It starts the compiler."""
    # The game's usual entries come first, because laying a table out may call one.
    _require(simulation, plan, simulation.entries)
    if entry := _entry_of(simulation, plan):
        _require(simulation, plan, (entry,))


def _require(simulation: Simulation, plan: Plan, entries: tuple[str, ...]) -> None:
    game, package = simulation.game, simulation.package
    with _lock:
        if not (compiled := _compiled.get((game.id, entries))):
            compiled = _compiled[game.id, entries] = threading.Event()
            if is_cached(package, entries):
                compiled.set()
            else:
                threading.Thread(target=_watch, args=(game.id, plan, compiled), daemon=True).start()
    if not compiled.is_set():
        # The file says nothing while it is rewritten, nor while the compiler is leaving.
        share = max(_shares.get(compiled, 0), preparing.share_compiled(package))
        _shares[compiled] = share
        raise NotReadyError(preparing.sentence(game.name, share), share)


def _entry_of(simulation: Simulation, plan: Plan) -> str:
    """As the cache names it. Empty when Numba is switched off, and there is nothing to compile."""
    table = simulation.game.id, plan.format, bool(plan.against)
    if table not in _entries:
        entry = simulation.runner_for(plan).entry
        name = f"{entry.__module__.rpartition('.')[2]}.{entry.__name__}"
        _entries[table] = "" if inspect.unwrap(entry) is entry else name
    return _entries[table]


def _watch(game: str, plan: Plan, compiled: threading.Event) -> None:
    """If the child fails, the worker compiles for itself, and so reports whatever is wrong."""
    try:
        command = [sys.executable, "-P", "-m", __name__, game]
        # Ctrl-C is the worker's to handle; the child stops when the worker's pipe closes.
        with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as child:
            assert child.stdin
            child.stdin.write(msgspec.json.encode(plan) + b"\n")
            child.stdin.flush()
            child.wait()
    finally:
        compiled.set()


def _compile(game: str) -> None:
    def stop_with_the_worker() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(1)

    plan = msgspec.json.decode(sys.stdin.buffer.readline(), type=Plan)
    threading.Thread(target=stop_with_the_worker, daemon=True).start()
    with SIMULATIONS[game].compiling(silent):
        SIMULATIONS[game].warm_up()
        SIMULATIONS[game].play(plan, 0, 0)


if __name__ == "__main__":
    _compile(sys.argv[1])
