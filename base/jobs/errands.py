"""Having a worker call a function at once, while a request waits for what it returns.

An errand is for a second's work that needs what only workers load. It has threads of its own there,
so no job is ever ahead of it. Arguments and answers travel as their annotations describe them.
"""

import logging
import operator
import time
import zlib
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast, get_type_hints

import msgspec
from django.conf import settings
from django.db import transaction
from django.utils import translation
from django.utils.module_loading import import_string
from msgspec import Raw, Struct

from base import limits, outages
from base.errors import NotReadyError, UserError
from base.jobs.kinds import own_version
from base.jobs.models import Errand, Worker
from base.limiting import processor_time
from base.words import _

logger = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

_SECONDS_BETWEEN_LOOKS = 0.02


class _Call(Struct, frozen=True):
    function: str
    arguments: Raw
    language: str


class _Outcome(Struct):
    """An answer, or else the error that was raised in its place."""

    answer: Raw = Raw()
    error: str = ""
    status: int = UserError.status
    share: float | None = None
    seconds: float = 0  # of the worker's processor


def ask(
    function: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Answer:
    """What a function of the ERRANDS setting returns in a worker, in the reader's language.

    Its `UserError` is raised here. With no worker to answer in time, so is `NotReadyError`.
    """
    name = f"{function.__module__}.{function.__name__}"
    named = dict(zip(get_type_hints(function), args, strict=False)) | kwargs
    call = _Call(name, Raw(_encoded(named)), translation.get_language() or "en")
    outcome = msgspec.msgpack.decode(zlib.decompress(send(_encoded(call))), type=_Outcome)
    processor_time.charge(outcome.seconds)
    if outcome.status == NotReadyError.status:
        raise NotReadyError(outcome.error, outcome.share)
    if outcome.error:
        error = UserError(outcome.error)
        error.status = outcome.status
        raise error
    shape = get_type_hints(function)["return"]
    return cast(Answer, msgspec.msgpack.decode(outcome.answer, type=shape, strict=False))


def send(call: bytes) -> bytes:
    """Leave a call in the database, and wait there for what `carry_out` makes of it."""
    _require_a_worker()
    with transaction.atomic(durable=True):  # or no worker could see it
        row = Errand.objects.create(version=own_version(), call=call)
    errand, started = Errand.objects.filter(id=row.id), time.monotonic()
    try:
        while seen := errand.values_list("taken", "outcome").first():
            taken, outcome = seen
            if outcome is not None:
                return bytes(outcome)
            patience = limits.ERRAND_SECONDS if taken else limits.ERRAND_QUEUE_SECONDS
            if time.monotonic() - started > patience:
                break
            time.sleep(_SECONDS_BETWEEN_LOOKS)
    finally:
        errand.delete()
    raise NotReadyError(_("The worker is taking too long to answer; it may be busy."))


def carry_out(encoded: bytes) -> bytes:
    """The worker's part. Whatever goes wrong is told to whoever asked."""
    call, started = msgspec.msgpack.decode(encoded, type=_Call), time.thread_time()
    with translation.override(call.language):
        try:
            outcome = _Outcome(Raw(_encoded(_result_of(call))))
        except NotReadyError as error:
            outcome = _Outcome(error=str(error), status=error.status, share=error.share)
        except UserError as error:
            outcome = _Outcome(error=str(error), status=error.status)
        except Exception as error:
            logger.exception("The errand %s failed", call.function)
            outcome = _Outcome(error=outages.explanation_of(error), status=500)
    outcome.seconds = time.thread_time() - started
    outcome.answer = outcome.answer or Raw(_encoded(None))
    return zlib.compress(_encoded(outcome), level=1)


def _result_of(call: _Call) -> object:
    if call.function not in settings.ERRANDS:
        raise LookupError(f"{call.function} is not in the ERRANDS setting")
    function = import_string(call.function)
    shapes = get_type_hints(function)
    given = msgspec.msgpack.decode(call.arguments, type=dict[str, Raw])
    return function(
        **{name: msgspec.msgpack.decode(each, type=shapes[name]) for name, each in given.items()}
    )


def _require_a_worker() -> None:
    versions = set(Worker.alive().values_list("version", flat=True))
    if not versions:
        raise NotReadyError(_("No worker is running. Start one with “deckwright worker”."))
    if own_version() not in versions:
        raise NotReadyError(_("The worker runs another version of Deckwright. Restart both."))


def _encoded(value: object) -> bytes:
    return msgspec.msgpack.encode(value, enc_hook=_plain_number)


def _plain_number(number: Any) -> object:
    """msgspec takes neither NumPy's scalars nor a subclass of `int`."""
    return number.item() if hasattr(number, "item") else operator.index(number)
