"""`deckwright serve`, as real processes."""

import os
import signal
import socket
import subprocess

import pytest

from decks.samples import SAMPLES
from deckwright import serving
from tests.faults.traps import wait_for
from tests.site import Home

DECK = next(path for path in SAMPLES if path.name == "forge-rush.txt")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return Home(tmp_path_factory.mktemp("serving") / "home")


def simulate(site, games):
    return site.post("/api/simulations/", format="dm-casual", text=DECK.read_text(), games=games)


def under_way(job):
    return (job["share"] or 0) > 0


def counts(answer):
    return answer["results"][0]["win_turn"]["counts"]


def test_ctrl_c_stops_every_part(home):
    with home.serve() as site:
        assert site.client.get("/healthz").status_code == 200
    assert site.process.returncode == 0
    with pytest.raises(ProcessLookupError):
        os.killpg(site.process.pid, 0)
    assert "Traceback" not in site.log.read_text()


def test_a_job_outlives_a_restart_and_gives_the_commands_counts(home):
    with home.serve() as site:
        job = site.job_when(simulate(site, 3_000_000), under_way)
    assert job["state"] == "running"
    with home.serve() as site:
        job = site.job_when(job)
    alone = home.ask("simulate", DECK, "--format", "dm-casual", "--games", 3_000_000)
    assert counts(job["result"]) == counts(alone)


def test_a_worker_that_dies_is_started_again(home):
    with home.serve() as site:
        kill = ["pkill", "-KILL", "-P", str(site.process.pid), "-f", "deckwright worker"]
        subprocess.run(kill, check=True)
        assert site.job_when(simulate(site, 1000))["state"] == "done"
        site.process.send_signal(signal.SIGTERM)
        assert site.process.wait(30) == 0


def test_a_port_in_use_is_named(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = home.run("serve", "--port", port)
    assert done.returncode == 2
    assert f"Port {port} cannot be used (address already in use)" in done.stderr


def test_the_health_command_follows_a_web_server_and_a_worker_apart(home):
    with home.serve("--no-worker", "--processes", 1) as site:
        port = site.client.base_url.port
        assert home.run("health", "--port", port).returncode == 0
        assert home.run("health", "--worker").returncode == 1
        with home.worker():
            wait_for(lambda: home.run("health", "--worker").returncode == 0)
    assert home.run("health", "--port", port).returncode == 1


def test_a_public_address_needs_an_account_first(home):
    public = Home(home.folder, DECKWRIGHT_URL="https://decks.example.org")
    with public.running("serve", "--port", 0) as refused:
        assert (refused.stdout.readline(), refused.wait()) == ("", 2)
    assert "deckwright accounts add" in public.log.read_text().splitlines()[-1]


def test_an_address_beyond_loopback_is_refused(home):
    done = home.run("serve", "--host", "0.0.0.0")
    assert done.returncode == 2
    assert "no login" in done.stderr


def test_ctrl_c_leaves_a_part_that_is_still_starting_for_serve_to_stop(tmp_path):
    started = tmp_path / "started"
    slow_start = f"import pathlib, time; pathlib.Path({str(started)!r}).touch(); time.sleep(60)"
    with serving._child(["timeit", slow_start]) as part:
        wait_for(started.exists)
        part.send_signal(signal.SIGINT)
        with pytest.raises(subprocess.TimeoutExpired):
            part.wait(0.5)
    assert part.returncode == -signal.SIGTERM
