"""Schemathesis over the whole API of a real server and worker, on both stacks side by side."""

import argparse
import re
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from tests.fuzzing.fence import fence
from tests.fuzzing.run import AWKWARD, Run
from tests.fuzzing.things import Server
from tests.servers import Postgres, Redis
from tests.site import Home

STACKS = ("sqlite", "postgres")
# A fuzzer is faster than any user, and a refusal for that would hide what lies behind it.
UNLIMITED = {
    f"DECKWRIGHT_LIMIT_{name}": "1000000"
    for name in ("REQUESTS_A_USER", "PROCESSOR_SECONDS", "FORMATS_A_USER", "DECKS_A_USER")
}


def fuzz(asked: argparse.Namespace, stack: str) -> list[str]:
    """The faults that are found."""
    with ExitStack() as running:
        scratch = Path(running.enter_context(tempfile.TemporaryDirectory()))
        variables = running.enter_context(fence()) | UNLIMITED
        if stack == "postgres":
            variables["DATABASE_URL"] = running.enter_context(Postgres()).url
            variables["CELERY_BROKER_URL"] = running.enter_context(Redis()).url
        home = Home(scratch / "home", **variables)
        home.run("accounts", "add", "fuzzer", stdin="a long enough password\n" * 2)
        token, _spare = (home.run("accounts", "token", "fuzzer").stdout.strip() for _ in range(2))
        site = running.enter_context(home.serve())
        site.client.headers["Authorization"] = f"Bearer {token}"
        run = Run(Server(site.client, partial(time.sleep, 0.1)))
        for operation in run.operations:
            if re.search(asked.only, operation.label):
                run.fuzz(operation, asked.examples, AWKWARD[: asked.awkward], asked.seed)
        statuses = sum(run.answers.values(), Counter())
        counts = ", ".join(f"{count:,} × {status}" for status, count in sorted(statuses.items()))
        print(f"{stack}: {len(run.answers)} operations, {statuses.total():,} requests: {counts}")
        faults = [f"{what}\n{how}" for what, how in run.faults.items()]
        faults += [f"{label} never succeeded" for label in run.never_succeeded()]
        if "Traceback" in (log := site.log.read_text()):
            faults.append(f"The log has a traceback:\n{log}")
        return [f"{stack}: {fault}" for fault in faults]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=20, help="drawn for each operation")
    parser.add_argument("--awkward", type=int, default=6, help=f"of {len(AWKWARD)}, for each field")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="a pattern for operations: 'POST /api/decks'")
    parser.add_argument("--stack", choices=STACKS)
    asked = parser.parse_args()
    with ProcessPoolExecutor(len(STACKS)) as pool:
        found = pool.map(partial(fuzz, asked), [asked.stack] if asked.stack else STACKS)
        faults = [fault for each in found for fault in each]
    if faults:
        raise SystemExit("\n\n".join(faults))
    print("No server error, and no answer that breaks the schema.")


if __name__ == "__main__":
    main()
