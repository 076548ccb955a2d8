"""Errands that go through the database, to threads of this process."""

import threading
import uuid
from contextlib import contextmanager

from base.jobs.worker import leases
from base.jobs.worker.errand_threads import ErrandThreads


@contextmanager
def answering():
    leases.renew(worker := uuid.uuid4())
    threads = ErrandThreads(stopping := threading.Event()).start()
    try:
        yield
    finally:
        stopping.set()
        for thread in threads:
            thread.join()
        leases.leave(worker)
