"""The Celery worker: its one task, and the step that gives it its threads and their heartbeat."""

import os
import threading
from typing import Any

from celery import bootsteps, signals

from base.jobs.celery_app import app
from base.jobs.worker.errand_threads import ErrandThreads
from base.jobs.worker.threads import WorkerThreads

_SECONDS_TO_LEAVE = 3


def default_threads() -> int:
    """One a core, and one more to play on while another waits for the database or an import."""
    return (os.cpu_count() or 1) + 1


def run_worker(threads: int) -> None:
    # Threads, not processes: the kernels release the GIL, and one copy of them serves all. The
    # pool's spare thread takes the messages that come while all are busy, so that none pile up.
    app.worker_main(
        ["--quiet", "worker", "--pool=threads", f"--concurrency={threads + 1}"]
        + [f"--without-{chatter}" for chatter in ("gossip", "mingle", "heartbeat")]
    )


class Heartbeat(bootsteps.StartStopStep):
    """Starts with the pool, before the broker is reached, because it works without one."""

    requires = ("celery.worker.components:Pool",)
    threads: WorkerThreads

    def start(self, parent: Any) -> None:
        Heartbeat.threads = WorkerThreads(max(1, parent.concurrency - 1), parent.pool.apply_async)
        self.thread = threading.Thread(
            target=self.threads.keep_leases, name="heartbeat", daemon=True
        )
        self.thread.start()
        ErrandThreads(self.threads.stopping).start()

    def close(self, parent: Any) -> None:
        if hasattr(self, "thread"):  # Celery closes a step that has not started, too
            self.threads.stopping.set()
            self.thread.join(_SECONDS_TO_LEAVE)


app.steps["worker"].add(Heartbeat)


@app.task(name="deckwright.work")
def work() -> None:
    """Run chunks until none waits. The message says nothing, so losing or repeating it is safe."""
    Heartbeat.threads.work()


@signals.setup_logging.connect
def _keep_djangos_logging(**_: object) -> None:
    """Celery sets up logging of its own unless something listens for this."""
