"""Imports 100,000 Scryfall printings twice, beside the time that only parsing the file takes.

Run as `python -m benchmarks.import_cards [PRINTINGS]`. It uses a scratch data folder, and fails
if an import takes a minute or the process 500 MB.
"""

import gzip
import json
import os
import resource
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

from cards.games.mtg import MAGIC, POOLS
from tests.shared import SHARED

PRINTINGS = 100_000
MOST_SECONDS = 60
MOST_MEGABYTES = 500
# Today's records all have prices and 22 legalities; the assembled catalogue mostly lacks them.
PRICES = {"usd": "0.25", "usd_foil": "1.10", "eur": "0.20", "eur_foil": "0.90", "tix": "0.03"}
FORMATS = [*POOLS, *(f"format{number}" for number in range(15))]


def write_bulk_file(path: Path, printings: int) -> None:
    """The real catalogue, over again with new ids until there are enough."""

    def records() -> Iterator[dict[str, Any]]:
        for _ in count():
            with gzip.open(SHARED / "data/magic/catalogue.jsonl.gz") as real:
                yield from map(json.loads, real)

    with gzip.open(path, "wt", compresslevel=1) as bulk:
        for number, record in enumerate(islice(records(), printings)):
            record["id"] = str(uuid.uuid5(uuid.NAMESPACE_OID, str(number)))
            record["prices"] = PRICES
            record["legalities"] = dict.fromkeys(FORMATS, "legal") | record["legalities"]
            bulk.write(json.dumps(record) + "\n")


def parse_only(path: Path) -> None:
    with gzip.open(path) as bulk:
        for line in bulk:
            json.loads(line)


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def measure(folder: Path, printings: int) -> bool:
    os.environ.update(
        DECKWRIGHT_HOME=str(folder), DATABASE_URL="", DJANGO_SETTINGS_MODULE="deckwright.settings"
    )
    import django
    from django.core.management import call_command

    django.setup()
    call_command("migrate", verbosity=0, skip_checks=True)
    from cards.importing import import_files

    path = folder / "default-cards.jsonl.gz"
    write_bulk_file(path, printings)
    parsing = cpu_seconds(lambda: parse_only(path))
    print(f"{printings:,} printings; json.loads alone takes {parsing:.1f} s of CPU")
    slowest = 0.0
    reported: list[float] = []

    def progress(doing: str, share: float | None = None) -> None:
        reported.append(time.process_time())  # the last comes just before the transaction

    for label in ("first import", "second import"):
        seconds = cpu_seconds(lambda: import_files(MAGIC, [(path.name, path)], progress))
        writing = time.process_time() - reported[-1]
        print(f"{label}: {seconds:.1f} s ({seconds / parsing:.1f}x), {writing:.1f} s of it writing")
        slowest = max(slowest, seconds)
    print(f"slowest import: {slowest:.1f} s (target: under {MOST_SECONDS})")
    print(f"peak memory: {peak_megabytes():.0f} MB (target: under {MOST_MEGABYTES})")
    return slowest < MOST_SECONDS and peak_megabytes() < MOST_MEGABYTES


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        within = measure(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else PRINTINGS)
    sys.exit(0 if within else 1)
