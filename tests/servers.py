"""Throwaway PostgreSQL and Redis servers, for tests and benchmarks.

`python -m tests.servers COMMAND…` runs a command with one of each, in TEST_DATABASE_URL and
TEST_BROKER_URL.
"""

import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import psycopg
import pytest
import redis


class NotInstalledError(Exception):
    pass


class _Server:
    """Runs inside a `with` block. Between `kill` and `start` it keeps its address and its files."""

    user = None
    fatal_signal = signal.SIGKILL

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="deckwright-server-"))
        self.process = None
        try:
            self._prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.folder)

    def start(self):
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, user=self.user, stdout=output, stderr=output
            )
        deadline = time.monotonic() + 60
        while True:
            with suppress(psycopg.OperationalError, redis.ConnectionError):
                return self._greet()
            assert self.process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)

    def kill(self):
        """End it at once, as a crash would."""
        if self.process:
            self.process.send_signal(self.fatal_signal)
            self.process.wait()


class Postgres(_Server):
    """Listens on a socket in its own folder. It waits for the disk only if it is `durable`."""

    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    fatal_signal = signal.SIGQUIT  # its "immediate shutdown", which takes its children along

    def __init__(self, durable=False):
        self.durable = durable
        self._numbers = itertools.count(1)

    @property
    def url(self):
        return self._url_of("postgres")

    def new_database(self):
        """The URL of a new, empty database."""
        name = f"deckwright_{next(self._numbers)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url_of(name)

    def _url_of(self, name):
        return f"postgres://deckwright@{quote(str(self.folder), safe='')}/{name}"

    def _prepare(self):
        debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        initdb, postgres = _program("initdb", *debians), _program("postgres", *debians)
        if self.user:
            shutil.chown(self.folder, self.user)
        # The C locale folds no Cyrillic, so a search that leaned on the database for it would fail.
        options = ["-U", "deckwright", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        subprocess.run(
            [initdb, "data", *options],
            cwd=self.folder,
            user=self.user,
            stdout=subprocess.DEVNULL,
            check=True,
        )
        self.command = [postgres, "-D", "data", "-k", self.folder, "--listen_addresses="]
        self.command.append(f"--fsync={self.durable}")

    def _greet(self):
        psycopg.connect(self.url).close()


class Redis(_Server):
    """Listens on a free loopback port, behind a password, and keeps nothing on disk."""

    def client(self):
        return redis.Redis.from_url(self.url)

    def _prepare(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.password = secrets.token_hex()
        self.url = f"redis://:{self.password}@127.0.0.1:{port}/0"
        self.command = [_program("redis-server"), "--bind", "127.0.0.1", "--port", str(port)]
        self.command += ["--requirepass", self.password, "--save", ""]

    def _greet(self):
        with self.client() as client:
            client.ping()


@contextmanager
def for_tests(server):
    """Runs a server. If it is not installed a test is skipped, except in CI, where it fails."""
    with ExitStack() as running:
        try:
            running.enter_context(server)
        except NotInstalledError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
        yield server


def _program(name, *folders):
    path = os.pathsep.join([*map(str, folders), *os.get_exec_path()])
    if found := shutil.which(name, path=path):
        return found
    raise NotInstalledError(f"{name} is not installed")


if __name__ == "__main__":
    with Postgres() as database, Redis() as broker:
        addresses = {"TEST_DATABASE_URL": database.url, "TEST_BROKER_URL": broker.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | addresses))
