"""Studies as background jobs."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec
from django.db import transaction

from base import stored_sentences
from base.accounts.models import User
from base.jobs.cores import fair_cores
from base.jobs.kinds import JobKind, Json
from base.jobs.models import Job
from base.jobs.queue import submit
from base.progress import Progress
from base.words import _, later, remembering
from decks.decklist import DeckList
from decks.models import Deck
from decks.stored.comparing import Side
from simulator.advisor.bench import Cores
from simulator.models import DeckStudy
from simulator.runs.compiling import require_compiled
from simulator.runs.options import Options
from simulator.runs.planning import prepare_each
from simulator.runs.studies.answers import answer
from simulator.runs.studies.asking import Asked
from simulator.runs.studies.kinds import KINDS
from simulator.runs.studies.study import Order, Sources, Study


class StudyJob(JobKind):
    """One chunk, because each round of a race follows from the last."""

    name = "study"
    label = later("Advisor's study")
    page = "study"
    long = True

    def prepare(self, job: Job) -> None:
        order = msgspec.convert(job.order, Order)
        plan, other = order.deck.plan, (*order.against, order.deck)[0].plan
        table = msgspec.structs.replace(plan, against=(other,)) if order.in_duels else plan
        require_compiled(order.deck.simulation, table)

    def run(self, job: Job, index: int, progress: Progress) -> Json:
        order = msgspec.convert(stored_sentences.retold(job.order), Order)
        return answer(Study(order, job.owner, Cores(share=lambda: fair_cores(job)), progress))


def start_study(order: Order, owner: User, stored: DeckStudy | None = None) -> Job:
    """What cannot be answered is refused now, and not after a wait.

    `stored` is saved with the job, for a study of a stored deck.
    """
    kind = KINDS[order.kind]
    kind.check(Study(order, owner))  # before the transaction, which on SQLite stops all writers
    other = order.other.plan.deck if order.other else ""
    with remembering(), transaction.atomic():
        title = _(kind.title).format(deck=order.deck.plan.deck, other=other)
        job = submit(StudyJob, owner, title, stored_sentences.stored(msgspec.to_builtins(order)))
        if stored:
            stored.job = job
            stored.save()
    return job


@remembering()
def study_deck(
    kind: str,
    side: Side,
    asked: Asked,
    against: Sequence[Deck] = (),
    other: Side | DeckList | None = None,
) -> Job:
    """A study of a stored deck, or of one of its versions."""
    deck, others = side.deck, prepare_each(against, Options())
    after, other = (other.address, labelled(other)) if isinstance(other, Side) else ("", other)
    order = Order.of(kind, labelled(side), side.format, deck.owner, asked, others, other)
    sources = Sources(side.address, after, tuple(each.id for each in against))
    order = msgspec.structs.replace(order, sources=sources)
    stored = DeckStudy(deck=deck)
    return start_study(order, deck.owner, stored)


def labelled(side: Side) -> DeckList:
    return replace(side.contents, name=side.label)
