"""Jobs, the chunks that they are cut into, the workers that hold those, and workers' errands."""

import uuid

from django.conf import settings
from django.db import models
from django.db.models.functions import Now
from django.urls import reverse
from django.utils.translation import gettext_lazy, pgettext_lazy

from base.stored_sentences import RetoldJSON, RetoldText


def leases_ago(leases: float = 1) -> models.Expression:
    """A past moment by the database's clock, the only one that all machines agree on."""
    return Now() - settings.JOB_LEASE * leases


class Job(models.Model):
    class State(models.TextChoices):
        QUEUED = "queued", pgettext_lazy("job", "Queued")
        RUNNING = "running", pgettext_lazy("job", "Running")
        DONE = "done", pgettext_lazy("job", "Done")
        FAILED = "failed", pgettext_lazy("job", "Failed")
        CANCELLED = "cancelled", pgettext_lazy("job", "Cancelled")

    ACTIVE = (State.QUEUED, State.RUNNING)

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="jobs",
        verbose_name=gettext_lazy("owner"),
    )
    kind = models.CharField(pgettext_lazy("job", "kind"), max_length=32)
    long = models.BooleanField(default=False)  # as its kind is
    version = models.CharField(max_length=64, blank=True)  # of the simulator that queued it
    title = RetoldText()
    language = models.CharField(max_length=16, default="en")  # its owner's, when they asked for it
    order = models.JSONField()  # all that the work needs, frozen when it was asked for
    size = models.PositiveIntegerField(default=1)  # in chunks
    state = models.CharField(
        gettext_lazy("state"), max_length=16, choices=State, default=State.QUEUED, db_index=True
    )
    doing = RetoldText(blank=True)
    share = models.FloatField(null=True)  # how much is done, from 0 to 1, where that is known
    total = models.JSONField(null=True)  # the results of the finished chunks, added up
    result = RetoldJSON(null=True)
    error = RetoldText(blank=True)
    created = models.DateTimeField(pgettext_lazy("job", "created"), db_default=Now())
    served = models.DateTimeField(null=True)  # when a worker last took one of its chunks
    finished = models.DateTimeField(pgettext_lazy("job", "finished"), null=True)

    class Meta:
        verbose_name = gettext_lazy("job")
        verbose_name_plural = gettext_lazy("jobs")
        ordering = ["-created"]
        indexes = [models.Index(fields=["owner", "served"], name="job_owner_served")]

    def __str__(self) -> str:
        return str(self.id)[:8]  # staff see this, and a title is private

    def get_absolute_url(self) -> str:
        return reverse("job", args=[self.id])

    @property
    def active(self) -> bool:
        return self.state in self.ACTIVE

    @property
    def stranded(self) -> bool:
        """Whether it waits with no worker running."""
        return self.active and not Worker.alive().exists()


class Worker(models.Model):
    """A running worker process. Its heartbeat renews the lease on every chunk that it holds."""

    id = models.UUIDField(primary_key=True)
    name = models.TextField(gettext_lazy("name"), default="")  # its machine and its process
    # The version of its simulator.
    version = models.CharField(gettext_lazy("version"), max_length=64, default="")
    threads = models.PositiveIntegerField(gettext_lazy("threads"), default=1)
    seen = models.DateTimeField(gettext_lazy("last heard"))

    class Meta:
        verbose_name = gettext_lazy("worker")
        verbose_name_plural = gettext_lazy("workers")

    def __str__(self) -> str:
        return self.name

    @classmethod
    def alive(cls) -> "models.QuerySet[Worker]":
        return cls.objects.filter(seen__gt=leases_ago())


class Chunk(models.Model):
    """A piece of a job that is still to be done. Storing its result deletes it."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="chunks")
    index = models.PositiveIntegerField()
    worker = models.ForeignKey(Worker, models.SET_NULL, null=True, related_name="chunks")
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["job", "index"], name="chunk_index")]

    def __str__(self) -> str:
        return f"chunk {self.index} of {self.job_id}"


class FilePart(models.Model):
    """A compressed slice of an upload. It is kept here because a worker may share no disk."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="file_parts")
    file = models.PositiveSmallIntegerField()
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"part of file {self.file} of {self.job_id}"


class Errand(models.Model):
    """A call that a request waits for a worker to make. It is deleted once it is answered."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    version = models.CharField(max_length=64)  # of the simulator that may answer it
    call = models.BinaryField()
    taken = models.BooleanField(default=False)
    outcome = models.BinaryField(null=True)
    created = models.DateTimeField(db_default=Now())

    def __str__(self) -> str:
        return f"errand {self.id}"
