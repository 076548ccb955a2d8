"""The queue's promises, with a kind of job that adds up its chunks' numbers."""

import io
import uuid

import pytest
from django.utils import timezone

from deckwright.errors import UserError
from deckwright.jobs import files, leases, queue
from deckwright.jobs.kinds import JobKind
from deckwright.jobs.models import LEASE, Chunk, FilePart, Job, Worker
from deckwright.jobs.running import MOST_ATTEMPTS, run_chunk, store


class Sum(JobKind):
    name = "sum"

    def run(self, job, index, progress):
        progress("Adding")
        if job.order.get("refuse") == index:
            raise UserError("That number is unlucky.")
        return {"sum": (index + 1) // job.order.get("divisor", 1)}

    def add(self, total, result):
        return {"sum": total["sum"] + result["sum"]}


@pytest.fixture
def submit(owner, settings):
    settings.JOB_KINDS = {"sum": f"{__name__}.Sum"}
    return lambda chunks, uploads=(), **order: queue.submit(
        Sum, owner, "A sum", order, chunks=chunks, uploads=uploads
    )


def new_worker():
    leases.renew(worker := uuid.uuid4())
    return worker


def fall_silent(worker):
    Worker.objects.filter(id=worker).update(seen=timezone.now() - 2 * LEASE)


def now(job):
    return Job.objects.get(id=job.id)


def test_a_job_is_the_sum_of_its_chunks(submit, work):
    job = submit(4)
    run_chunk(leases.claim(new_worker()))
    assert (now(job).state, now(job).share, now(job).total) == ("running", 0.25, {"sum": 1})
    work()
    assert (now(job).state, now(job).result) == ("done", {"sum": 10})


def test_a_small_job_does_not_wait_for_a_large_one(submit):
    large, worker = submit(100), new_worker()
    run_chunk(leases.claim(worker))
    small = submit(2)
    assert [leases.claim(worker).job for _ in range(4)] == [small, large, small, large]


def test_a_held_chunk_is_not_given_to_another_worker(submit):
    submit(1)
    assert leases.claim(new_worker())
    assert leases.claim(new_worker()) is None


def test_a_silent_workers_chunk_is_run_again_and_counted_once(submit, work):
    job, slow = submit(3), new_worker()
    held = leases.claim(slow)
    fall_silent(slow)
    run_chunk(leases.claim(new_worker()))
    store(held, {"sum": 1})
    work()
    assert now(job).result == {"sum": 6}


def test_a_chunk_that_keeps_killing_workers_fails_its_job(submit, work):
    job = submit(1)
    for _ in range(MOST_ATTEMPTS):
        leases.claim(doomed := new_worker())
        fall_silent(doomed)
    work()
    assert now(job).state == "failed"
    assert "keeps dying" in now(job).error


def test_orderly_stops_are_not_held_against_a_chunk(submit, work):
    job = submit(1)
    for _ in range(MOST_ATTEMPTS + 1):
        leases.claim(worker := new_worker())
        leases.leave(worker)
    work()
    assert now(job).state == "done"


def test_cancelling_keeps_what_is_done_and_stops_the_rest(submit, work):
    job, worker = submit(5), new_worker()
    run_chunk(leases.claim(worker))
    under_way = leases.claim(worker)
    queue.cancel(job)
    run_chunk(under_way)
    work()
    assert (now(job).state, now(job).total, Chunk.objects.count()) == ("cancelled", {"sum": 1}, 0)


def test_cancelling_a_finished_job_changes_nothing(submit, work):
    job = submit(1)
    work()
    queue.cancel(job)
    assert now(job).state == "done"


@pytest.mark.parametrize(
    ("order", "reason"), [({"refuse": 1}, "is unlucky"), ({"divisor": 0}, "ZeroDivisionError")]
)
def test_a_failed_job_says_why(submit, work, order, reason):
    job = submit(3, **order)
    work()
    assert now(job).state == "failed"
    assert reason in now(job).error


def test_uploads_reach_the_worker_whole_and_are_then_dropped(submit, work):
    contents = [bytes(range(256)) * 40_000, b"", b"third"]
    job = submit(1, uploads=[io.BytesIO(each) for each in contents])
    with files.unpacked(job, 3) as paths:
        assert [path.read_bytes() for path in paths] == contents
    work()
    assert not FilePart.objects.exists()


def test_health_needs_a_live_worker(client, db):
    assert client.get("/healthz").status_code == 503
    worker = new_worker()
    assert client.get("/healthz").status_code == 200
    fall_silent(worker)
    assert client.get("/healthz").status_code == 503
