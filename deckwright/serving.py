"""Running the web server and a worker as one program."""

import ctypes
import errno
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

from base.errors import UserError

# A server that listens on every address is asked, and shown, at loopback.
_REACHED_AT = {"0.0.0.0": "127.0.0.1", "::": "::1"}

# -P keeps the current folder off the import path: a user's `decks/` must not shadow ours.
_PYTHON = (sys.executable, "-P", "-m")
_SECONDS_TO_STOP = 4
_SECONDS_TO_START = 120
_PR_SET_PDEATHSIG = 1


def serve(
    host: str, port: int, say: Callable[[str], None], *, processes: int, worker: bool
) -> None:
    """Run until Ctrl-C or SIGTERM. A part that dies after it has started is started again."""
    stopping = threading.Event()
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda *_: stopping.set())

    with _listen(host, port) as listener, ExitStack() as running:
        address = _address(host, listener.getsockname()[1])
        starters: dict[str, Callable[[], AbstractContextManager[subprocess.Popen[bytes]]]] = {
            "web server": lambda: _child(_gunicorn(listener, processes), listener)
        }
        if worker:
            starters["worker"] = lambda: _child(["deckwright", "worker"])
        parts = {name: running.enter_context(start()) for name, start in starters.items()}
        if _await_health(address + ("healthz" if worker else "livez"), parts, stopping):
            say(f"Deckwright is running at {address} (Ctrl-C stops it).")
            if worker:
                running.enter_context(_child(["deckwright", "compile"]))
        while not stopping.wait(1):
            for name, part in parts.items():
                if part.poll() is not None and not stopping.wait(1):
                    say(f"The {name} stopped (status {part.returncode}); starting it again.")
                    parts[name] = running.enter_context(starters[name]())
        for part in parts.values():
            part.terminate()  # all at once, so that they stop side by side


def is_alive(host: str, port: int) -> bool:
    """Whether the web server at this address answers."""
    with _client() as client:
        return _answers(client, f"{_address(host, port)}livez")


def _address(host: str, port: int) -> str:
    host = _REACHED_AT.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _client() -> httpx.Client:
    return httpx.Client(trust_env=False, timeout=5)


def _answers(client: httpx.Client, url: str) -> bool:
    try:
        return client.get(url).is_success
    except (httpx.TransportError, httpx.InvalidURL):
        return False


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise UserError(f"{host} is not an address of this machine.") from error
        raise UserError(
            f"Port {port} cannot be used ({cause}); pick another with --port."
        ) from error


def _gunicorn(listener: socket.socket, processes: int) -> list[str]:
    return [
        *("gunicorn", "deckwright.wsgi", "--config=python:deckwright.gunicorn_settings"),
        *(f"--bind=fd://{listener.fileno()}", f"--workers={processes}"),
    ]


@contextmanager
def _child(module: list[str], *sockets: socket.socket) -> Iterator[subprocess.Popen[bytes]]:
    child = subprocess.Popen(
        [*_PYTHON, *module],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        pass_fds=[each.fileno() for each in sockets],
        preexec_fn=_stop_with_parent,
    )
    try:
        yield child
    finally:
        child.terminate()
        with suppress(subprocess.TimeoutExpired):
            child.wait(_SECONDS_TO_STOP)
        child.kill()
        child.wait()


def _stop_with_parent() -> None:
    """`serve` stops its parts: Ctrl-C would reach one that is still importing as a traceback.

    If `serve` alone is killed, its parts must not live on and keep the port.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)


def _await_health(
    url: str, parts: dict[str, subprocess.Popen[bytes]], stopping: threading.Event
) -> bool:
    """True once the parts answer; false if the user stopped them first."""
    deadline = time.monotonic() + _SECONDS_TO_START
    with _client() as client:
        while not stopping.wait(0.1):
            if _answers(client, url):
                return True
            for name, part in parts.items():
                if part.poll() is not None and not stopping.is_set():
                    raise UserError(f"The {name} could not start; its own message is above.")
            if time.monotonic() > deadline:
                raise UserError(f"Deckwright did not come up in {_SECONDS_TO_START} seconds.")
    return False
