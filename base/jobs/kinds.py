"""What an app writes to have work done in the background."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from django.conf import settings
from django.utils.module_loading import import_string

from base.jobs.models import Job
from base.progress import Progress

Json = dict[str, Any]


class JobKind(ABC):
    """A chunk may be run twice if its worker dies, but its result is only ever added once."""

    name: ClassVar[str]  # its key in the JOB_KINDS setting
    label: ClassVar[str]  # what staff know it as, marked with `later`
    page: ClassVar[str]  # the name of the route that shows such a job, by its id
    long: ClassVar[bool] = False  # whether a chunk may hold its thread for more than a second

    @abstractmethod
    def run(self, job: Job, index: int, progress: Progress) -> Json:
        """Do one chunk, or raise `UserError` to fail the job with that reason."""

    def prepare(self, job: Job) -> None:
        """Raise `NotReadyError` while this machine does something slow that the job needs.

        The job shows its message, and holds no thread meanwhile. `run` must work without this.
        """
        return

    def add(self, total: Json, result: Json) -> Json:
        """Fold a chunk's result into those of the others, which come in any order."""
        return total | result

    def conclude(self, job: Job, total: Json) -> Json:
        """The job's result, from all its chunks' results."""
        return total


def kind_of(job: Job) -> JobKind:
    return kind_named(job.kind)


def kind_named(name: str) -> JobKind:
    """Imported on first use, so that a command loads only the apps that it needs."""
    kind: type[JobKind] = import_string(settings.JOB_KINDS[name])
    return kind()


def own_version() -> str:
    """Machines that differ in this would not get the same results from the same job."""
    return str(import_string(settings.JOB_VERSION)())
