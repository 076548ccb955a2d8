"""Running one chunk, and adding its result to its job exactly once."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.utils import translation

from base import logs, outages
from base.errors import NotReadyError, UserError
from base.jobs.kinds import Json, kind_of
from base.jobs.models import Chunk, Job
from base.jobs.queue import end
from base.jobs.transactions import brief_transaction
from base.words import _, remembering

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 5  # a lost database costs one, as a dead worker does
_SECONDS_BETWEEN_REPORTS = 0.25


class _AbandonedError(Exception):
    """The chunk is no longer ours: its job was cancelled, or this worker is stopping."""


class _StoredProgress:
    def __init__(self, chunk: Chunk) -> None:
        self.chunk = chunk
        self.next_report = 0.0

    def __call__(self, doing: str, share: float | None = None) -> None:
        if time.monotonic() < self.next_report:
            return
        self.next_report = time.monotonic() + _SECONDS_BETWEEN_REPORTS
        if not Chunk.objects.filter(id=self.chunk.id, worker=self.chunk.worker_id).exists():
            raise _AbandonedError
        Job.objects.filter(id=self.chunk.job_id, state__in=Job.ACTIVE).update(
            doing=doing, share=share
        )


def run_chunk(chunk: Chunk) -> None:
    """Raises only if the database is lost on the way. The chunk is then still to be done."""
    # A job is deleted with its owner.
    with suppress(_AbandonedError, Job.DoesNotExist), _at_work_on(chunk, "order") as job:
        _run(job, chunk)


def must_wait(chunk: Chunk) -> bool:
    """Whether its job is still being prepared. Any fault is left for `run_chunk` to report."""
    with suppress(Exception), _at_work_on(chunk, "order", "total") as job:
        try:
            kind_of(job).prepare(job)
        except NotReadyError as wait:
            _StoredProgress(chunk)(wait.args[0], wait.share)
            return True
    return False


@contextmanager
def _at_work_on(chunk: Chunk, *read_when_used: str) -> Iterator[Job]:
    job = Job.objects.defer(*read_when_used).get(id=chunk.job_id)
    about = {"job": str(job.id), "kind": job.kind, "chunk": chunk.index, "user": job.owner_id}
    with translation.override(job.language), remembering(), logs.fields(**about):
        yield job


def _run(job: Job, chunk: Chunk) -> None:
    try:
        if chunk.attempts > MOST_ATTEMPTS:
            raise UserError(_("The worker keeps dying on this job; it may be short of memory."))
        store(chunk, kind_of(job).run(job, chunk.index, _StoredProgress(chunk)))
    except (_AbandonedError, Job.DoesNotExist):
        raise
    except UserError as error:
        end(job, Job.State.FAILED, error=str(error))
    except Exception as error:
        if outages.is_database_away(error):
            raise
        logger.exception("Job %s failed", job.id)
        outages.reclaim_space(error)
        end(job, Job.State.FAILED, error=outages.explanation_of(error))


def store(chunk: Chunk, result: Json) -> None:
    with brief_transaction():
        job = Job.objects.select_for_update().defer("order").get(id=chunk.job_id)
        if not Chunk.objects.filter(id=chunk.id).delete()[0]:
            return  # stored already by another worker, or cancelled
        kind = kind_of(job)
        total = result if job.total is None else kind.add(job.total, result)
        if left := job.chunks.count():
            Job.objects.filter(id=job.id).update(total=total, doing="", share=1 - left / job.size)
        else:
            end(job, Job.State.DONE, total=total, result=kind.conclude(job, total), share=1)
