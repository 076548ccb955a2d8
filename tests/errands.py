"""Errands that go through the database, to threads of this process."""

import threading
import uuid
from contextlib import contextmanager

from django.db import connection

from base.jobs.worker import leases
from base.jobs.worker.errand_threads import ErrandThreads


@contextmanager
def answering():
    leases.renew(worker := uuid.uuid4())
    threads = ErrandThreads(stopping := threading.Event()).start()

    def stay_alive():
        while not stopping.wait(5):
            leases.renew(worker)
        connection.close()

    (heart := threading.Thread(target=stay_alive)).start()
    try:
        yield
    finally:
        stopping.set()
        for thread in (*threads, heart):
            thread.join()
        leases.leave(worker)
