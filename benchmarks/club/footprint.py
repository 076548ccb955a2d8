"""What running programs use, as Linux, PostgreSQL and Redis count it."""

import ctypes
import re
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import Popen
from typing import Any

import psycopg
from psycopg.sql import SQL, Identifier

from tests.servers import Postgres, Redis

# Without PostgreSQL's own checks of foreign keys.
_SENT = "pg_stat_statements WHERE query !~ 'FOR KEY SHARE OF x'"


def family(pid: int) -> Iterator[int]:
    """A process and all that it has started."""
    yield pid
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # it has ended since
            for child in children.read_text().split():
                yield from family(int(child))


def processor_seconds(process: Popen[Any]) -> dict[int, float]:
    """For each of its family. The times in /proc go in steps longer than most requests."""
    seconds, clock = {}, ctypes.c_int()
    for pid in family(process.pid):
        with suppress(OSError):
            if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) == 0:
                seconds[pid] = time.clock_gettime(clock.value)
    return seconds


def memory(process: Popen[Any]) -> str:
    """Of each of its family, with pages that several processes share divided among those."""
    sizes = []
    for pid in family(process.pid):
        with suppress(OSError):
            name = re.search(r"-m\0(deckwright\0)?(\w+)", Path(f"/proc/{pid}/cmdline").read_text())
            size = re.search(r"Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())
            if name and size:
                sizes.append(f"{name[2]} {int(size[1]) / 1024:.0f} MB")
    return ", ".join(sizes)


class Meters:
    """On a database and a broker that nothing else uses. Making them restarts the database."""

    def __init__(self, database: Postgres, broker: Redis) -> None:
        with psycopg.connect(database.url, autocommit=True) as connection:
            connection.execute("ALTER SYSTEM SET shared_preload_libraries = pg_stat_statements")
            connection.execute("ALTER SYSTEM SET autovacuum = off")  # it would blur single costs
            connection.execute("CHECKPOINT")
        database.kill()
        database.start()
        self.url = database.new_database()
        self.sql = psycopg.connect(self.url, autocommit=True)
        self.sql.execute("CREATE EXTENSION pg_stat_statements")
        self.sql.execute("SET pg_stat_statements.track = none")
        self.redis = broker.client()
        self.processes = [("database ms", database.process)]

    def watch(self, name: str, process: Popen[Any]) -> None:
        """Count a program's processor time under this name."""
        self.processes.append((name, process))

    @contextmanager
    def reading(self) -> Iterator[Counter[str]]:
        """What is used within the block, filled in as it ends."""
        used: Counter[str] = Counter()
        counts, times = self._counts(), self._times()
        yield used
        for (name, pid), seconds in self._times().items():
            used[name] += 1000 * (seconds - times.get((name, pid), 0))
        used.update({name: count - counts[name] for name, count in self._counts().items()})

    def connections(self, program: str) -> int:
        """Of a program that has this name in PGAPPNAME."""
        open_to = "SELECT count(*) FROM pg_stat_activity WHERE application_name = %s"
        return self._number(open_to, program)

    def stored_bytes(self) -> int:
        """Of all but the catalogue, with indexes and without dead rows."""
        tables = "pg_stat_user_tables WHERE relname !~ '^cards_'"
        for (name,) in self.sql.execute(f"SELECT relname FROM {tables}").fetchall():
            self.sql.execute(SQL("VACUUM FULL {}").format(Identifier(name)))
        return self._number(f"SELECT sum(pg_total_relation_size(relid)) FROM {tables}")

    def rows(self, table: str) -> int:
        return self._number(f"SELECT count(*) FROM {table}")

    def _times(self) -> dict[tuple[str, int], float]:
        return {
            (name, pid): seconds
            for name, process in self.processes
            for pid, seconds in processor_seconds(process).items()
            if pid != self.sql.info.backend_pid
        }

    def _counts(self) -> dict[str, float]:
        commands: Any = self.redis.info("commandstats")
        others = [each["calls"] for name, each in commands.items() if name != "cmdstat_info"]
        return {
            "statements": self._number(f"SELECT coalesce(sum(calls), 0) FROM {_SENT}"),
            "WAL kB": self._number("SELECT pg_current_wal_insert_lsn() - '0/0'") / 1000,
            "to broker": sum(others),
        }

    def _number(self, query: str, *values: object) -> int:
        [(number,)] = self.sql.execute(query, values)
        return int(number)
