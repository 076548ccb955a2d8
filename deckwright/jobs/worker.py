"""The Celery worker: its one task, and the heartbeat that keeps its leases."""

import logging
import os
import threading
import uuid

from celery import signals
from django.db import DatabaseError, close_old_connections

from deckwright.celery import app
from deckwright.jobs import leases
from deckwright.jobs.queue import wake
from deckwright.jobs.running import run_chunk

logger = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 2

_worker_id = uuid.uuid4()
_stopping = threading.Event()
_busy_threads: set[int] = set()


def default_threads() -> int:
    """One a core, and one more to play on while another waits for the database or an import."""
    return (os.cpu_count() or 1) + 1


def run_worker(threads: int) -> None:
    # Threads, not processes: the kernels release the GIL, and one copy of them serves all.
    app.worker_main(
        ["--quiet", "worker", "--pool=threads", f"--concurrency={threads}", "--loglevel=WARNING"]
        + [f"--without-{chatter}" for chatter in ("gossip", "mingle", "heartbeat")]
    )


@app.task(name="deckwright.work")
def work() -> None:
    """Run chunks until none waits. The message says nothing, so losing or repeating it is safe."""
    _busy_threads.add(threading.get_ident())
    try:
        while not _stopping.is_set() and (chunk := leases.claim(_worker_id)):
            run_chunk(chunk)
    finally:
        _busy_threads.discard(threading.get_ident())


@signals.worker_ready.connect
def _start_heartbeat(sender: object, **_: object) -> None:
    threads: int = sender.controller.concurrency  # type: ignore[attr-defined]
    threading.Thread(target=_beat, args=[threads], name="heartbeat", daemon=True).start()


@signals.worker_shutting_down.connect
def _leave(**_: object) -> None:
    if not _stopping.is_set():
        _stopping.set()
        leases.leave(_worker_id)


def _beat(threads: int) -> None:
    while not _stopping.is_set():
        try:
            leases.renew(_worker_id)
            if leases.waiting_chunks().exists():
                wake(threads - len(_busy_threads))
        except DatabaseError as error:
            logger.warning("The worker cannot reach the database, and will try again: %s", error)
            close_old_connections()
        _stopping.wait(_HEARTBEAT_SECONDS)
