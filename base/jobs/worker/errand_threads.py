"""The threads that a worker keeps for errands, so that none waits behind a job."""

import logging
import os
import threading
import time
from datetime import timedelta

from django.db import Error, close_old_connections, connection
from django.db.models.functions import Now

from base import limits
from base.jobs.errands import carry_out
from base.jobs.kinds import own_version
from base.jobs.models import Errand

logger = logging.getLogger(__name__)

# A broker would be no quicker than looking, and errands must not be slower without one.
_SECONDS_BETWEEN_LOOKS = 0.2
_SECONDS_BETWEEN_KEEN_LOOKS = 0.02
_SECONDS_KEEN = 60  # after an errand, because someone who has made one edit will make more
_SECONDS_WITHOUT_A_DATABASE = 1
_FEWEST_THREADS = 4  # so that a few slow errands do not hold up the quick ones


class ErrandThreads:
    """The threads take turns to keep watch: whichever finds an errand leaves to run it."""

    def __init__(self, stopping: threading.Event) -> None:
        self._stopping = stopping
        self._watch = threading.Lock()
        self._keen_until = 0.0

    def start(self) -> list[threading.Thread]:
        count = max(_FEWEST_THREADS, os.cpu_count() or 1)
        threads = [threading.Thread(target=self._serve, daemon=True) for _ in range(count)]
        for thread in threads:
            thread.start()
        return threads

    def _serve(self) -> None:
        while not self._stopping.is_set():
            try:
                with self._watch:
                    errand = self._await_one()
                if errand:
                    _run(errand)
            except Error as error:
                logger.debug("No errand can be run for now: %s", error)  # the heartbeat warns
                self._stopping.wait(_SECONDS_WITHOUT_A_DATABASE)
            finally:
                connection.close()  # so that idle threads hold none

    def _await_one(self) -> Errand | None:
        close_old_connections()
        while not self._stopping.is_set():
            if errand := _take():
                self._keen_until = time.monotonic() + _SECONDS_KEEN
                return errand
            keen = time.monotonic() < self._keen_until
            self._stopping.wait(_SECONDS_BETWEEN_KEEN_LOOKS if keen else _SECONDS_BETWEEN_LOOKS)
        return None


def _take() -> Errand | None:
    waiting = Errand.objects.filter(taken=False, version=own_version())
    while errand := waiting.order_by("created").first():
        if waiting.filter(id=errand.id).update(taken=True):
            return errand
    return None


def _run(errand: Errand) -> None:
    Errand.objects.filter(id=errand.id).update(outcome=carry_out(bytes(errand.call)))
    # Whoever asks deletes their errand, unless their process is killed first.
    forsaken = Errand.objects.filter(
        created__lt=Now() - timedelta(seconds=2 * limits.ERRAND_SECONDS)
    )
    if forsaken.exists():
        forsaken.delete()
