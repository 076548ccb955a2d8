"""Which worker holds which chunk."""

from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from deckwright.jobs.models import LEASE, Chunk, Job, Worker


def waiting_chunks() -> QuerySet[Chunk]:
    return Chunk.objects.filter(worker=None)


def renew(worker_id: UUID) -> None:
    """Keep this worker's chunks, and queue again those of workers that have gone silent."""
    with transaction.atomic():
        now = timezone.now()
        Worker.objects.update_or_create(id=worker_id, defaults={"seen": now})
        Worker.objects.filter(seen__lt=now - LEASE).delete()


def leave(worker_id: UUID) -> None:
    """Hand back this worker's chunks. An orderly stop is not held against them."""
    with transaction.atomic():
        Chunk.objects.filter(worker=worker_id).update(worker=None, attempts=F("attempts") - 1)
        Worker.objects.filter(id=worker_id).delete()


def claim(worker_id: UUID) -> Chunk | None:
    """The next chunk. Jobs take turns, so that a small one never waits for a large one to end."""
    waiting = (
        Job.objects.filter(
            Exists(waiting_chunks().filter(job=OuterRef("id"))), state__in=Job.ACTIVE
        )
        .defer("order", "result")
        .order_by(F("served").asc(nulls_first=True), "created")
    )
    while job := waiting.first():
        with transaction.atomic():
            # The job's row is written first: on PostgreSQL its lock puts claims of one job in turn.
            Job.objects.filter(id=job.id, state__in=Job.ACTIVE).update(
                state=Job.State.RUNNING, served=timezone.now()
            )
            if not Worker.objects.filter(id=worker_id).exists():
                return None
            if chunk := job.chunks.filter(worker=None).order_by("index").first():
                chunk.worker_id = worker_id
                chunk.attempts += 1
                chunk.save(update_fields=["worker", "attempts"])
                return chunk
    return None
