"""Takes the real catalogues from SQLite to PostgreSQL and back, beside a command that does nothing.

Run as `python -m benchmarks.backups`. Each step is the command in a process of its own. The CPU
time and memory of PostgreSQL's server are not counted.
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from tests.realdata import REAL_FILES
from tests.servers import Postgres
from tests.shared import shared
from tests.site import Home


def measure(step: str, home: Home, *arguments: object) -> None:
    command, started = [*home.command, *map(str, arguments)], time.perf_counter()
    with subprocess.Popen(command, env=home.environment, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, step
    seconds, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    print(f"{step:24}{seconds:6.1f} s{cpu:6.1f} s of CPU{usage.ru_maxrss / 1024:6.0f} MB")


def main(folder: Path, postgres: Postgres) -> None:
    laptop, file = Home(folder / "laptop"), folder / "club.backup"
    server = Home(folder / "server", DATABASE_URL=postgres.new_database())
    for game, names in REAL_FILES.items():
        files = [shared(f"data/{name}") for name in names]
        measure(f"import {game}", laptop, "cards", "import", game, *files)
    measure("start, and do nothing", laptop, "accounts", "list")
    measure("back up SQLite", laptop, "backup", file)
    measure("restore to PostgreSQL", server, "restore", file)
    measure("back up PostgreSQL", server, "backup", file)
    measure("restore to SQLite", Home(folder / "another"), "restore", file)
    rows = laptop.ask("backup", file)["rows"]
    stored, packed = (each.stat().st_size for each in (laptop.folder / "deckwright.sqlite3", file))
    print(f"{rows:,} rows: {stored / 2**20:.0f} MB in SQLite, {packed / 2**20:.0f} MB backed up")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Postgres(durable=True) as database:
        main(Path(scratch), database)
