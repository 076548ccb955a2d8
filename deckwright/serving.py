"""Running the web server and a worker as one program."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress

import httpx

from deckwright.errors import UserError

LOOPBACK = {"127.0.0.1": "127.0.0.1", "localhost": "127.0.0.1", "::1": "::1"}

# -P keeps the current folder off the import path: a user's `decks/` must not shadow ours.
_PYTHON = (sys.executable, "-P", "-m")
_SECONDS_TO_STOP = 4
_SECONDS_TO_START = 120


def serve(host: str, port: int, say: Callable[[str], None]) -> None:
    """Run until Ctrl-C or SIGTERM. A part that dies after it has started is started again."""
    stopping = threading.Event()
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda *_: stopping.set())

    with _listen(host, port) as listener, ExitStack() as running:
        shown_host = f"[{host}]" if ":" in host else host
        address = f"http://{shown_host}:{listener.getsockname()[1]}/"
        starters: dict[str, Callable[[], AbstractContextManager[subprocess.Popen[bytes]]]] = {
            "web server": lambda: _child(_gunicorn(listener), listener),
            "worker": lambda: _child(["deckwright", "worker"]),
        }
        parts = {name: running.enter_context(start()) for name, start in starters.items()}
        if _await_health(address, parts, stopping):
            say(f"Deckwright is running at {address} (Ctrl-C stops it).")
            running.enter_context(_child(["deckwright", "compile"]))
        while not stopping.wait(1):
            for name, part in parts.items():
                if part.poll() is not None and not stopping.wait(1):
                    say(f"The {name} stopped (status {part.returncode}); starting it again.")
                    parts[name] = running.enter_context(starters[name]())
        for part in parts.values():
            part.terminate()  # all at once, so that they stop side by side


def _listen(host: str, port: int) -> socket.socket:
    if host not in LOOPBACK:
        raise UserError(
            f"Deckwright has no login, so it listens on {', '.join(LOOPBACK)} only, not on {host}."
        )
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((LOOPBACK[host], port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        raise UserError(
            f"Port {port} cannot be used ({cause}); pick another with --port."
        ) from error


def _gunicorn(listener: socket.socket) -> list[str]:
    config = "python:deckwright.gunicorn_settings"
    return ["gunicorn", "deckwright.wsgi", f"--bind=fd://{listener.fileno()}", f"--config={config}"]


@contextmanager
def _child(module: list[str], *sockets: socket.socket) -> Iterator[subprocess.Popen[bytes]]:
    child = subprocess.Popen(
        [*_PYTHON, *module],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        pass_fds=[each.fileno() for each in sockets],
    )
    try:
        yield child
    finally:
        child.terminate()
        with suppress(subprocess.TimeoutExpired):
            child.wait(_SECONDS_TO_STOP)
        child.kill()
        child.wait()


def _await_health(
    address: str, parts: dict[str, subprocess.Popen[bytes]], stopping: threading.Event
) -> bool:
    """True once both parts answer; false if the user stopped them first."""
    deadline = time.monotonic() + _SECONDS_TO_START
    with httpx.Client(trust_env=False, timeout=1) as client:
        while not stopping.wait(0.1):
            with suppress(httpx.TransportError):
                if client.get(f"{address}healthz").is_success:
                    return True
            for name, part in parts.items():
                if part.poll() is not None and not stopping.is_set():
                    raise UserError(f"The {name} could not start; its own message is above.")
            if time.monotonic() > deadline:
                raise UserError("The worker did not come up; check that its broker is running.")
    return False
