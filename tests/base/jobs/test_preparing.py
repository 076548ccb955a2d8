"""A job that waits for a preparation shows its progress, holds no thread, and loses no attempt."""

from types import SimpleNamespace

from base.errors import NotReadyError
from base.jobs.worker import leases, threads
from base.jobs.worker.threads import WorkerThreads
from tests.base.jobs.sums import Sum, now


def test_one_thread_runs_other_jobs_while_one_is_being_prepared(submit, monkeypatch):
    shares, clock = [0.25, 0.5], SimpleNamespace(now=0, monotonic=lambda: clock.now)

    def prepare(self, job):
        if job.order.get("slow") and shares:
            raise NotReadyError("Compiling", shares.pop(0))

    monkeypatch.setattr(Sum, "prepare", prepare)
    monkeypatch.setattr(threads, "time", clock)
    monkeypatch.setattr(threads, "close_old_connections", lambda: None)  # the test's transaction
    slow, other = submit(3, slow=True), submit(2)
    worker = WorkerThreads(1, start_thread=lambda work: None)
    leases.renew(worker.id)
    worker.work()
    assert (now(other).result, now(slow).result, now(slow).doing) == ({"sum": 3}, None, "Compiling")
    assert set(slow.chunks.values_list("worker", "attempts")) == {(None, 0)}
    for share in (0.25, 0.5):
        assert now(slow).share == share
        clock.now += 2
        worker.work()
    assert now(slow).result == {"sum": 6}
