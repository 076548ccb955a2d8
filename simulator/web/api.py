"""Odds, simulations and replays in the REST API."""

from typing import Any
from uuid import UUID

import msgspec
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from base import limits
from base.accounts.local import owner_of
from base.errors import UserError
from base.jobs.api import JobSerializer, accepted
from base.jobs.views import own_job
from base.web.pages import download
from base.web.rest import checked
from base.words import _, remembering
from cards.api.serializers import names
from decks.api.inputs import DeckFileSerializer, file_in, format_in
from decks.models import Deck
from decks.user_files import DeckFile
from simulator.engine.state import MOST_CARDS
from simulator.runs.jobs import KINDS, simulate_decks, simulate_seated, start_gauntlet
from simulator.runs.odds import odds_of_file
from simulator.runs.options import FOR_A_DECK, FOR_A_PAIR, FOR_A_POD, PLAYERS, Options, read_options
from simulator.runs.outcomes import outcomes_of
from simulator.runs.planning import prepare_each, prepare_file, prepare_opponents
from simulator.runs.replaying import replay_of
from simulator.runs.tables import as_csv
from simulator.web.serializers import OddsSerializer

_DEFAULTS = Options()


class OddsQuestionSerializer(DeckFileSerializer):
    wants = names(help_text="Each a query and a count: `t:land>=3`.")
    turn = serializers.IntegerField(help_text="0 is the opening hand.")
    draw = serializers.BooleanField(default=False)


class StoredDecksField(serializers.ListField):
    child = serializers.IntegerField(min_value=1, max_value=2**63 - 1)

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=limits.DECKS_A_JOB, **options)


class MovesField(serializers.DictField):
    child = serializers.IntegerField(min_value=-MOST_CARDS, max_value=MOST_CARDS)

    def __init__(self, **options: Any) -> None:
        told = "A sideboard plan. By a card's name: copies that come in or, below 0, that go out."
        super().__init__(help_text=told, **options)


class PlayersSerializer(serializers.Serializer[Any]):
    player = serializers.ChoiceField(
        PLAYERS, default=_DEFAULTS.player, help_text="`deep` looks ahead, and only plays Magic."
    )
    opponent_player = serializers.ChoiceField(
        PLAYERS, required=False, help_text="Of the other seats; the same if left out."
    )


class GauntletSerializer(PlayersSerializer):
    decks = StoredDecksField(help_text="Stored decks' ids.")
    games = serializers.IntegerField(
        required=False, help_text="For each pair: {:,}, or {:,} with `deep`.".format(*FOR_A_PAIR)
    )
    seed = serializers.IntegerField(default=_DEFAULTS.seed)
    settings = serializers.DictField(
        child=serializers.IntegerField(), default=dict, help_text="The format's own, for duels."
    )
    best_of = serializers.ChoiceField(
        (1, 3), default=1, help_text="3 plays matches with sideboards; `games` then counts those."
    )
    refine = serializers.IntegerField(
        default=0, min_value=0, help_text="Games that `deep` then plays, for each `refined` report."
    )


class SimulationSerializer(DeckFileSerializer, GauntletSerializer):
    format = serializers.CharField(required=False, help_text="The format of `text` or `file`.")
    decks = StoredDecksField(required=False, help_text="Stored decks' ids.")
    games = serializers.IntegerField(
        required=False,
        help_text="For each deck: {:,}, or {:,} with `deep`; in a pod, {:,} or {:,}.".format(
            *FOR_A_DECK, *FOR_A_POD
        ),
    )
    swaps = MovesField(required=False)
    pod = serializers.BooleanField(
        default=False, help_text="In Commander: seat two or three other decks at one table."
    )
    draw = serializers.BooleanField(default=False)
    keep = names(default=list, help_text="Wants that an opening hand must meet to be kept.")
    against = StoredDecksField(default=list, help_text="The stored decks in the other seats.")
    against_text = serializers.ListField(
        child=serializers.CharField(trim_whitespace=False),
        default=list,
        max_length=limits.DECKS_A_GAUNTLET,
        help_text="Lists for the other seats, when the deck is given as `text` or `file`.",
    )


class ReplayQuestionSerializer(serializers.Serializer[Any]):
    game = serializers.IntegerField(help_text="The game's number, from 0.")
    deck = serializers.IntegerField(
        default=0, help_text="The deck's place in the job, from 0.", min_value=0, max_value=10_000
    )
    boards = serializers.BooleanField(default=False, help_text="Add the board after each line.")
    refined = serializers.BooleanField(default=False, help_text="A game of the `refined` report.")


@extend_schema(request=OddsQuestionSerializer, responses=OddsSerializer)
@api_view(["POST"])
def odds(request: Request) -> Response:
    """The exact chance that all the wants hold by a turn, with no mulligan."""
    asked = checked(OddsQuestionSerializer, request.data)
    answer = odds_of_file(
        file_in(asked),
        format_in(asked, request),
        owner_of(request),
        asked["wants"],
        asked["turn"],
        asked["draw"],
    )
    return Response(OddsSerializer(answer).data)


@extend_schema(request=SimulationSerializer, responses={202: JobSerializer})
@api_view(["POST"])
@remembering()
def simulate(request: Request) -> Response:
    """Start a job that plays stored `decks`, or a list. Its `result` is `{"results": [report]}`."""
    asked, owner = checked(SimulationSerializer, request.data), owner_of(request)
    options = read_options(asked)
    if ("decks" in asked) == ("format" in asked):
        raise UserError(_("Give either “decks”, or a “format” with “text” or “file”."))
    against = stored_decks(request, asked["against"])
    if "decks" in asked:
        if asked["against_text"]:
            raise UserError(_("Stored decks play against stored decks: give them as “against”."))
        decks = stored_decks(request, asked["decks"])
        return accepted(simulate_decks(decks, owner, options, against))
    table = format_in(asked, request)
    others = [
        *prepare_each(against, Options()),
        *prepare_opponents(map(DeckFile.typed, asked["against_text"]), table, owner),
    ]
    seated = prepare_file(file_in(asked), table, owner, options).facing(others)
    seating = [None, *against, *[None] * len(asked["against_text"])]
    return accepted(simulate_seated([seated], owner, options, [seating]))


@extend_schema(request=GauntletSerializer, responses={202: JobSerializer})
@api_view(["POST"])
def gauntlet(request: Request) -> Response:
    """Start a job that plays every deck against every other. Its `result` adds `standings`."""
    asked = checked(GauntletSerializer, request.data)
    options = read_options(asked, FOR_A_PAIR)
    decks = stored_decks(request, asked["decks"])
    return accepted(start_gauntlet(decks, owner_of(request), options))


def stored_decks(request: Request, ids: list[int]) -> list[Deck]:
    return [get_object_or_404(owner_of(request).decks, id=deck_id) for deck_id in ids]


@extend_schema(responses=OpenApiTypes.OBJECT)
@api_view(["GET"])
def results(request: Request, job_id: UUID) -> Response:
    """The reports on the games that a job has played so far."""
    outcomes = outcomes_of(own_job(request, job_id, *KINDS))
    return Response({"results": [outcome.report for outcome in outcomes]})


@extend_schema(responses={(200, "text/csv"): OpenApiTypes.STR})
@api_view(["GET"])
def results_csv(request: Request, job_id: UUID) -> HttpResponse:
    """Every figure of a job's reports, one a row."""
    job = own_job(request, job_id, *KINDS)
    text = as_csv((each.title, each.sections) for each in outcomes_of(job))
    return download(text.encode("utf-8-sig"), "text/csv; charset=utf-8", f"{job.title}.csv")


@extend_schema(parameters=[ReplayQuestionSerializer], responses=OpenApiTypes.OBJECT)
@api_view(["GET"])
def replay(request: Request, job_id: UUID) -> Response:
    """One of a job's games again, turn by turn. A worker plays it: with none ready, a 503."""
    job = own_job(request, job_id, *KINDS)
    asked = checked(ReplayQuestionSerializer, request.query_params)
    run = get_object_or_404(job.runs, position=asked["deck"])
    played = replay_of(run, asked["game"], boards=asked["boards"], by_deep=asked["refined"])
    return Response(msgspec.to_builtins(played))
