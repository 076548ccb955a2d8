"""The advisor in the REST API."""

from typing import Any
from uuid import UUID

import msgspec
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from base.accounts.local import owner_of
from base.errors import UserError
from base.jobs.api import JobSerializer, accepted
from base.jobs.views import own_job
from base.web.rest import checked
from base.words import _
from cards.api.serializers import names
from decks.api.inputs import DeckFileSerializer, file_in, format_in
from decks.decklist import DeckList
from decks.formats import Format
from decks.stored.comparing import Side, side_of
from decks.user_files import DeckFile, read_to_answer
from simulator.advisor.goals import MEASURES
from simulator.runs.options import Options
from simulator.runs.planning import prepare_each
from simulator.runs.studies.applying import apply_proposal
from simulator.runs.studies.asking import Asked
from simulator.runs.studies.jobs import StudyJob, labelled, start_study, study_deck
from simulator.runs.studies.kinds import KINDS
from simulator.runs.studies.study import Order
from simulator.web.api import PlayersSerializer, StoredDecksField, stored_decks

_USUAL = Asked()


class AdviceSerializer(DeckFileSerializer, PlayersSerializer):
    format = serializers.CharField(required=False, help_text="The format of `text` or `file`.")
    deck = serializers.CharField(
        required=False, help_text="In place of `format`: a deck, `12`, or a version of it, `12.5`."
    )
    study = serializers.ChoiceField(list(KINDS), default="improve")
    goal = serializers.ChoiceField(list(MEASURES), required=False)
    wants = names(default=list, help_text="To assemble: `t:dragon>=1`.")
    turn = serializers.IntegerField(default=_USUAL.turn, help_text="To assemble them by.")
    against = StoredDecksField(default=list, help_text="The stored decks to beat.")
    seed = serializers.IntegerField(default=_USUAL.seed)
    draw = serializers.BooleanField(default=False)
    seconds = serializers.FloatField(default=_USUAL.seconds)
    swaps = serializers.IntegerField(default=_USUAL.swaps)
    query = serializers.CharField(default="", allow_blank=True, help_text="Finds the candidates.")
    owned = serializers.BooleanField(default=False)
    price = serializers.FloatField(required=False, help_text="The most for a copy, in US dollars.")
    lock = names(default=list, help_text="Cards that must not be cut.")
    unlock = names(default=list, help_text="Cards that may be cut, though they start locked.")
    other = serializers.CharField(required=False, help_text="The deck or version to compare with.")
    other_text = serializers.CharField(required=False, help_text="The list to compare with.")


class ProposalSerializer(serializers.Serializer[Any]):
    proposal = serializers.IntegerField(default=0, help_text="Its place in `swaps`, from 0.")


class AppliedSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(help_text="The deck's.")
    revision = serializers.IntegerField(help_text="The number of its new version.")


@extend_schema(request=AdviceSerializer, responses={202: JobSerializer})
@api_view(["POST"])
def advice(request: Request) -> Response:
    """Start a study of a stored deck or of a list. Its `result` is the command's JSON."""
    given, owner = checked(AdviceSerializer, request.data), owner_of(request)
    asked, against = msgspec.convert(given, Asked), stored_decks(request, given["against"])
    if ("deck" in given) == ("format" in given):
        raise UserError(_("Give either “deck”, or a “format” with “text” or “file”."))
    if "deck" in given:
        side = side_of(owner, given["deck"])
        other = _other(request, given, side.format)
        return accepted(study_deck(given["study"], side, asked, against, other))
    deck_format = format_in(given, request)
    contents = read_to_answer(file_in(given), deck_format).deck
    others = prepare_each(against, Options())
    other = _other(request, given, deck_format)
    other = labelled(other) if isinstance(other, Side) else other
    order = Order.of(given["study"], contents, deck_format, owner, asked, others, other)
    return accepted(start_study(order, owner))


@extend_schema(request=ProposalSerializer, responses=AppliedSerializer)
@api_view(["POST"])
def apply(request: Request, job_id: UUID) -> Response:
    """Make one proposal of a finished study, as a new version of its deck."""
    number = checked(ProposalSerializer, request.data)["proposal"]
    deck = apply_proposal(own_job(request, job_id, StudyJob), number)
    return Response(AppliedSerializer(deck).data)


def _other(request: Request, given: dict[str, Any], deck_format: Format) -> Side | DeckList | None:
    if "other_text" in given:
        return read_to_answer(DeckFile.typed(given["other_text"]), deck_format).deck
    return side_of(owner_of(request), given["other"]) if "other" in given else None
