"""What the queue costs: a job on the real server and worker, beside the bare kernel.

Both play the same ten million games of a real deck, on as many threads as there are cores.
"""

import statistics
import tempfile
import time
from datetime import datetime
from pathlib import Path

from tests.shared import shared
from tests.site import Home, Site

GAMES = 10_000_000
ROUNDS = 7
DECK = "data/duel-masters/decks/WN 1st place GenCon 2004.txt"


def queued_seconds(site: Site, games: int) -> float:
    """From the request to the stored report, followed as often as the job's page follows it."""
    job = site.post(
        "/api/simulations/", format="dm-tcg", text=shared(DECK).read_text(), games=games
    )
    while job["state"] in ("queued", "running"):
        time.sleep(0.4)
        job = site.client.get(f"/api/jobs/{job['id']}/").json()
    if job["state"] != "done":
        raise SystemExit(job["error"])
    created, finished = (datetime.fromisoformat(job[key]) for key in ("created", "finished"))
    return (finished - created).total_seconds()


def bare_seconds(home: Home) -> float:
    answer = home.ask("simulate", shared(DECK), "--format", "dm-tcg", "--games", GAMES)
    return answer["results"][0]["seconds"]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        home = Home(Path(scratch, "home"))
        home.ask("cards", "import", "dm", shared("data/duel-masters/DuelMastersCards.json"))
        home.run("compile")
        with home.serve() as site:
            queued_seconds(site, 1)  # loads the kernels
            rounds = [(bare_seconds(home), queued_seconds(site, GAMES)) for _ in range(ROUNDS)]
    for bare, queued in rounds:
        print(f"bare {bare:6.2f} s   queued {queued:6.2f} s   ratio {queued / bare:.3f}")
    print(f"median ratio {statistics.median(queued / bare for bare, queued in rounds):.3f}")


if __name__ == "__main__":
    main()
