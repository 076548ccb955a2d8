"""The installed command and the real server, run on a data folder of their own."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx

from cards.games import GAMES
from cards.sources import sources_of

COMMAND = [sys.executable, "-m", "deckwright"]
NOWHERE = "http://127.0.0.1:9/"  # loopback, and nothing listens there


class Home:
    """A data folder. Every source's address is loopback unless a test gives another."""

    def __init__(self, folder, command=COMMAND, **variables):
        self.folder, self.command = folder, command
        sources = [source for game in GAMES.values() for source in sources_of(game)]
        self.environment = {
            **os.environ,
            **{source.setting: NOWHERE for source in sources},
            "DECKWRIGHT_HOME": str(folder),
            "DATABASE_URL": "",
            "CELERY_BROKER_URL": "",
            **variables,
        }

    def run(self, *arguments, stdin=None):
        return subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.environment,
            cwd=self.folder.parent,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=600,
            check=False,
        )

    def ask(self, *arguments, status=0, stdin=None):
        """A command's JSON, given that it ends with this status."""
        done = self.run(*arguments, "--json", stdin=stdin)
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout)

    @property
    def log(self):
        return self.folder.parent / f"{self.folder.name}-server.log"

    @contextmanager
    def running(self, *arguments):
        """A command in a process group of its own, which gets a Ctrl-C at the end."""
        with self.log.open("a") as errors:
            process = subprocess.Popen(
                [*self.command, *map(str, arguments)],
                env=self.environment,
                cwd=self.folder.parent,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                start_new_session=True,
            )
        with process:
            try:
                yield process
            finally:
                if process.poll() is None:
                    os.killpg(process.pid, signal.SIGINT)
                try:
                    process.wait(60)
                except subprocess.TimeoutExpired:
                    os.killpg(process.pid, signal.SIGKILL)
                    raise

    def worker(self, *options):
        return self.running("worker", *options)

    @contextmanager
    def serve(self, *options):
        with self.running("serve", "--port", 0, *options) as server:
            address = re.search(r"http://\S+(?=/)", server.stdout.readline())
            assert address, self.log.read_text()
            with httpx.Client(base_url=address[0], trust_env=False, timeout=60) as client:
                yield Site(self, server, client, self.log)


class Site:
    def __init__(self, home, process, client, log):
        self.home, self.process, self.client, self.log = home, process, client, log
        self.url = str(client.base_url).rstrip("/")

    def post(self, path, **body):
        response = self.client.post(path, json=body)
        assert response.is_success, response.text
        return response.json()

    def job_when(self, job, ready=lambda job: job["state"] not in ("queued", "running")):
        """The job once it is ready: by default, once it has ended."""
        deadline = time.monotonic() + 400  # room for compiling on a busy machine
        while not ready(job := self.client.get(f"/api/jobs/{job['id']}/").json()):
            assert time.monotonic() < deadline, job
            time.sleep(0.05)
        return job
