"""One worker's threads: they run chunks, keep their leases, and outlast a lost database."""

import logging
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.db import Error, close_old_connections, connection

from base import outages
from base.jobs.models import Chunk
from base.jobs.worker import heartbeat_file, leases
from base.jobs.worker.running import must_wait, run_chunk

logger = logging.getLogger(__name__)

_FEWEST_BEATS_A_LEASE = 8
_LONGEST_BEAT = 2.0  # seconds
_SECONDS_PUT_OFF = 1
_LOOKS_A_BEAT = 10  # with no broker to say that work has come


class WorkerThreads:
    """`start_thread` has a function called on a thread of the worker's pool."""

    def __init__(self, threads: int, start_thread: Callable[[Callable[[], None]], object]) -> None:
        self.id = uuid.uuid4()
        self.threads = threads
        self.stopping = threading.Event()
        self._start_thread = start_thread
        self._beat = min(_LONGEST_BEAT, settings.JOB_LEASE.total_seconds() / _FEWEST_BEATS_A_LEASE)
        self._idle = threading.BoundedSemaphore(threads)
        self._claiming = threading.Lock()
        self._in_hand: dict[int, int] = {}  # the id of each busy thread's chunk
        self._put_off: dict[uuid.UUID, float] = {}  # jobs being prepared, and when to ask again

    def work(self) -> None:
        """Run chunks until none waits. If every thread is at it already, there is nothing to do."""
        if self._idle.acquire(blocking=False):
            self._work()

    def keep_leases(self) -> None:
        """Beat until told to stop. Each beat looks for work too, so no job depends on a message."""
        while not self.stopping.is_set():
            try:
                leases.renew(self.id, self.threads)
                heartbeat_file.renew(lasting=settings.JOB_LEASE)
                self._look_for_work_until_the_next_beat()
            except (Error, OSError) as error:
                logger.warning("The worker cannot renew its lease, and will try again: %s", error)
                outages.reclaim_space(error)
                connection.close()
                self.stopping.wait(self._beat)
        with suppress(Error), self._claiming:  # without the database, the lease lapses by itself
            leases.leave(self.id)
        heartbeat_file.remove()

    def _look_for_work_until_the_next_beat(self) -> None:
        looks = 1 if settings.HAS_BROKER else _LOOKS_A_BEAT
        for _look in range(looks):
            if Chunk.objects.filter(worker=None).exists():
                self._rouse_another()
            if self.stopping.wait(self._beat / looks):
                return

    def _rouse_another(self) -> None:
        if not self.stopping.is_set() and self._idle.acquire(blocking=False):
            self._start_thread(self._work)

    def _work(self) -> None:
        try:
            close_old_connections()
            while chunk := self._claim():
                self._rouse_another()
                if must_wait(chunk):
                    self._wait_aside(chunk)
                else:
                    run_chunk(chunk)
        except Exception as error:
            expected = isinstance(error, Error)
            logger.warning("A chunk is handed back: %s", error, exc_info=not expected)
            self._hand_back()
        finally:
            self._idle.release()

    def _claim(self) -> Chunk | None:
        with self._claiming:
            self._in_hand.pop(threading.get_ident(), None)
            now = time.monotonic()
            self._put_off = {job: until for job, until in self._put_off.items() if until > now}
            chunk = None if self.stopping.is_set() else leases.claim(self.id, self._put_off)
            if chunk:
                self._in_hand[threading.get_ident()] = chunk.id
            return chunk

    def _wait_aside(self, chunk: Chunk) -> None:
        """Other workers may take the job meanwhile."""
        with self._claiming:
            self._put_off[chunk.job_id] = time.monotonic() + _SECONDS_PUT_OFF
            leases.put_back(chunk)

    def _hand_back(self) -> None:
        """Give up whatever no other thread runs: a claim may commit although its answer is lost."""
        while not self.stopping.wait(self._beat):
            connection.close()
            with suppress(Error), self._claiming:
                self._in_hand.pop(threading.get_ident(), None)
                leases.hand_back(self.id, keeping=list(self._in_hand.values()))
                return
