"""Asking the advisor, reading its answer, and making what it proposes."""

from typing import Any
from uuid import UUID

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from base.errors import UserError
from base.jobs.views import own_job
from base.web.pages import errors_on
from base.words import _, later
from cards.models import Card
from decks.entry_rows import list_of
from decks.user_formats import format_named
from decks.views.forms import own_deck
from simulator.advisor.goals import MEASURES
from simulator.engine import trust
from simulator.engine.plan import Plan
from simulator.models import DeckStudy
from simulator.runs.fingerprints import fingerprint, fingerprint_now
from simulator.runs.studies import wording
from simulator.runs.studies.applying import applied_proposals, apply_proposal
from simulator.runs.studies.asking import goals_for, refusal_for
from simulator.runs.studies.asking_again import question_like
from simulator.runs.studies.jobs import StudyJob, study_deck
from simulator.runs.studies.kinds import KINDS
from simulator.web.studies.forms import StudyForm
from simulator.web.studies.plots import plot_of

_RECENT = 8

# Each kind's route, and what its page says of it.
_PAGES = {
    "improve": (
        "improve",
        later("Candidates race on the same shuffles, and the best are measured on fresh ones."),
    ),
    "worth": (
        "card-worth",
        later("What each card does in the opening hand, and what one copy more or fewer does."),
    ),
    "mana": ("mana", later("How the result moves with the balance of the deck's mana.")),
    "compare": (
        "compare-play",
        later("Both decks play the same shuffles, so a small difference shows."),
    ),
    "complete": ("complete", later("Fill the deck to a legal size with cards that you own.")),
}


@require_http_methods(["GET", "HEAD", "POST"])
def ask(request: HttpRequest, deck_id: int, kind: str) -> HttpResponse:
    deck = own_deck(request, deck_id)
    deck_format = format_named(deck.format, deck.owner)
    goals = goals_for(deck_format)
    goal = chosen if (chosen := request.GET.get("goal")) in goals else goals[0]
    question = question_like(deck, request.GET.get("like", ""))
    form = StudyForm(request, deck, kind, str(goal), question)
    if form.is_valid():
        with errors_on(form):
            against = list(form.cleaned_data.get("against", ()))
            return redirect(study_deck(kind, form.side(), form.asked(), against, form.other()))
    recent = deck.studies.select_related("job").defer("job__order", "job__total", "job__result")
    context = {
        "deck": deck,
        "form": form,
        "missing": question.missing,
        "refusal": refusal_for(deck_format),
        "kind": kind,
        "again": _PAGES[kind][0],
        "label": _(KINDS[kind].label),
        "about": _(_PAGES[kind][1]),
        "kinds": [(key, route, _(KINDS[key].label)) for key, (route, about) in _PAGES.items()],
        "goals": [(each, _(MEASURES[each].aim)) for each in goals],
        "reasons": [] if kind == "complete" else form.reasons(),
        "recent": recent.order_by("-id")[:_RECENT],
    }
    return render(request, "studies/ask.html", context)


@require_safe
def study(request: HttpRequest, job_id: UUID) -> HttpResponse:
    job = own_job(request, job_id, StudyJob)
    stored = DeckStudy.objects.filter(job=job, deck__in=job.owner.decks.all()).first()
    context: dict[str, Any] = {"job": job, "deck": stored and stored.deck}
    if answer := job.result:
        context |= {
            "answer": answer,
            "warnings": trust.other_warnings(answer),
            "reasons": trust.reasons(answer),
            "aim": _(MEASURES[answer["goal"]].aim),
            "again": _PAGES[answer["study"]][0],
            "summary": wording.summary(answer),
            "players": wording.players(answer),
            "proposals": _with_cards(wording.proposals(answer), job.order["deck"]["game"]),
            "plots": [plot_of(curve, answer["goal"]) for curve in answer.get("curves", ())],
            "sections": wording.sections(answer),
        }
        if stored and (deck := stored.deck):
            context["applied"] = applied_proposals(stored, list_of(deck))
            studied = fingerprint(msgspec.convert(job.order["deck"]["plan"], Plan))
            context["changed_since"] = studied != fingerprint_now(deck)
    return render(request, "studies/study.html", context)


@require_POST
def apply(request: HttpRequest, job_id: UUID, number: int) -> HttpResponse:
    job = own_job(request, job_id, StudyJob)
    try:
        apply_proposal(job, number)
    except UserError as error:
        messages.error(request, str(error))
    else:
        messages.success(
            request, _("The deck has a new version. Undo in the builder takes it back.")
        )
    return redirect("study", job.id)


def _with_cards(
    proposals: list[wording.Proposal], game: str
) -> list[tuple[wording.Proposal, list[tuple[Card, int]]]]:
    keys = [key for proposal in proposals for key in proposal.changes]
    cards = {card.key: card for card in Card.objects.filter(game=game, key__in=keys)}
    return [
        (
            proposal,
            [
                (cards[key], n)
                for key, n in sorted(proposal.changes.items(), key=lambda each: each[1])
            ],
        )
        for proposal in proposals
    ]
