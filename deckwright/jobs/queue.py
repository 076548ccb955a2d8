"""Putting jobs in the queue, and ending them."""

import logging
from collections.abc import Sequence
from typing import IO

from django.db import transaction
from django.utils import timezone, translation

from deckwright.accounts.models import User
from deckwright.jobs import files
from deckwright.jobs.kinds import JobKind, Json
from deckwright.jobs.models import Chunk, FilePart, Job

logger = logging.getLogger(__name__)

# Each message sets one thread to work until the queue is empty. Further idle threads are woken
# by their own worker's next heartbeat.
_MOST_WAKE_UPS = 16


def submit(
    kind: type[JobKind],
    owner: User,
    title: str,
    order: Json,
    *,
    chunks: int = 1,
    uploads: Sequence[IO[bytes]] = (),
) -> Job:
    with transaction.atomic():
        job = Job.objects.create(
            kind=kind.name,
            owner=owner,
            title=title,
            language=translation.get_language() or "en",
            order=order,
            size=chunks,
        )
        files.attach(job, uploads)
        Chunk.objects.bulk_create(Chunk(job=job, index=index) for index in range(chunks))
        transaction.on_commit(lambda: wake(min(chunks, _MOST_WAKE_UPS)))
    return job


def wake(threads: int) -> None:
    # Imported here, because commands that queue nothing should not wait for Celery to load.
    from kombu.exceptions import OperationalError

    from deckwright.celery import app

    try:
        for _ in range(threads):
            app.send_task("deckwright.work", retry=False, ignore_result=True)
    except (OperationalError, OSError) as error:
        logger.warning("The broker cannot be reached, so the job waits for it: %s", error)


def cancel(job: Job) -> None:
    """Stop a job that has not ended. What its finished chunks found is kept."""
    end(job, Job.State.CANCELLED)


def end(job: Job, state: Job.State, **outcome: object) -> None:
    """Give an active job its last state; a job that has ended already keeps the one it has."""
    with transaction.atomic():
        Job.objects.filter(id=job.id, state__in=Job.ACTIVE).update(
            state=state, doing="", finished=timezone.now(), **outcome
        )
        Chunk.objects.filter(job=job).delete()
        FilePart.objects.filter(job=job).delete()
    job.refresh_from_db()
