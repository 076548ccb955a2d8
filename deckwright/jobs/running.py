"""Running one chunk, and adding its result to its job exactly once."""

import logging
import time

from django.db import transaction

from deckwright.errors import UserError
from deckwright.jobs.kinds import Json, kind_of
from deckwright.jobs.models import Chunk, Job
from deckwright.jobs.queue import end

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 3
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
    job = chunk.job
    try:
        if chunk.attempts > MOST_ATTEMPTS:
            raise UserError(
                f"The worker died {MOST_ATTEMPTS} times on this job; it may have run out of memory."
            )
        store(chunk, kind_of(job).run(job, chunk.index, _StoredProgress(chunk)))
    except _AbandonedError:
        pass
    except UserError as error:
        end(job, Job.State.FAILED, error=str(error))
    except Exception as error:
        logger.exception("Job %s failed", job.id)
        end(job, Job.State.FAILED, error=f"Deckwright failed ({type(error).__name__}: {error}).")


def store(chunk: Chunk, result: Json) -> None:
    with transaction.atomic():
        job = Job.objects.select_for_update().defer("order").get(id=chunk.job_id)
        deleted, _ = Chunk.objects.filter(id=chunk.id).delete()
        if not deleted:  # stored already by another worker, or cancelled
            return
        kind = kind_of(job)
        total = result if job.total is None else kind.add(job.total, result)
        if left := job.chunks.count():
            Job.objects.filter(id=job.id).update(total=total, doing="", share=1 - left / job.size)
        else:
            end(job, Job.State.DONE, total=total, result=kind.conclude(job, total), share=1)
