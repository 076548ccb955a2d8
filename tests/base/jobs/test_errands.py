"""A request has a worker call a function, and waits for its answer."""

import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import timedelta
from itertools import count

import numpy as np
import pytest
from django.db import connection, transaction
from django.utils import timezone, translation

from base import limits
from base.errors import ConflictError, NotReadyError, UserError
from base.jobs.errands import ask
from base.jobs.models import Errand, Worker
from base.jobs.worker import leases
from base.limiting import processor_time
from base.words import _
from tests.errands import answering

meeting = threading.Barrier(2)


@dataclass
class Hand:
    cards: tuple[str, ...]
    size: int
    said: str


def deal(cards: tuple[str, ...], size: int) -> Hand:
    return Hand(cards[:size], np.int8(size), _("Lost."))


def fail(how: str) -> None:
    errors = {"wait": NotReadyError("Compiling", 0.5), "conflict": ConflictError("Outdated")}
    raise errors[how]


def meet() -> int:
    return meeting.wait(30)


@pytest.fixture(autouse=True)
def errands_at_hand(transactional_db, settings):
    settings.ERRANDS = {f"{__name__}.{name}" for name in ("deal", "fail", "meet")}


@pytest.fixture
def worker():
    with answering():
        yield


def test_the_answer_has_its_own_types_and_the_readers_language_and_leaves_nothing(worker):
    with translation.override("ru"):
        assert ask(deal, ("a", "b", "c"), size=2) == Hand(("a", "b"), 2, _("Lost."))
        assert _("Lost.") != "Lost."
    assert not Errand.objects.exists()


def test_errors_come_back_as_they_were_raised_and_a_bug_is_named(worker):
    with pytest.raises(NotReadyError, match="Compiling") as wait:
        ask(fail, "wait")
    with pytest.raises(UserError, match="Outdated") as conflict:
        ask(fail, "conflict")
    with pytest.raises(UserError, match="KeyError: 'oddly'") as bug:
        ask(fail, "oddly")
    assert (wait.value.share, conflict.value.status, bug.value.status) == (0.5, 409, 500)


def test_a_worker_calls_only_what_the_settings_list(worker, settings):
    settings.ERRANDS = set()
    with pytest.raises(UserError, match="not in the ERRANDS setting"):
        ask(deal, (), 0)


def test_a_slow_errand_holds_up_no_other(worker):
    def asked(_):
        try:
            return ask(meet)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(asked, range(2))) == [0, 1]


def test_the_workers_time_counts_against_whoever_asked(worker, monkeypatch):
    before, mine, clock = processor_time.used(), threading.get_ident(), count(step=70)
    with monkeypatch.context() as patch:
        patch.setattr(
            "time.thread_time", lambda: 0 if threading.get_ident() == mine else next(clock)
        )
        ask(deal, (), 0)
    assert processor_time.used() - before >= 70


def test_with_no_worker_to_answer_the_reason_is_given(monkeypatch):
    with pytest.raises(NotReadyError, match="No worker is running"):
        ask(deal, (), 0)
    leases.renew(uuid.uuid4())
    monkeypatch.setattr(limits, "ERRAND_QUEUE_SECONDS", 0)
    with pytest.raises(NotReadyError, match="taking too long"):
        ask(deal, (), 0)
    Worker.objects.update(version="older")
    with pytest.raises(NotReadyError, match="another version"):
        ask(deal, (), 0)
    assert not Errand.objects.exists()


def test_an_errand_is_not_sent_from_a_transaction_which_would_hide_it(worker):
    with pytest.raises(RuntimeError, match="durable"), transaction.atomic():
        ask(deal, (), 0)


def test_another_versions_errand_is_left_alone_and_a_forsaken_one_is_cleared_away():
    theirs = Errand.objects.create(version="newer", call=b"")
    Errand.objects.create(taken=True, call=b"", created=timezone.now() - timedelta(hours=1))
    with answering():
        ask(deal, (), 0)
    assert list(Errand.objects.values_list("id", "taken")) == [(theirs.id, False)]
