"""Sideboard guides in the REST API."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from base.web.rest import checked
from decks.models import Deck
from simulator.runs import guides
from simulator.web.api import MovesField, stored_decks


class NewPlanSerializer(serializers.Serializer[Any]):
    swaps = MovesField(allow_null=True, default=None)
    revision = serializers.CharField(required=False, help_text="Refuse if the plan has changed.")


class SideboardPlanSerializer(serializers.Serializer[Any]):
    opponent = serializers.IntegerField(help_text="The opposing deck's id.")
    name = serializers.CharField(help_text="And its name.")
    swaps = MovesField(allow_null=True)
    revision = serializers.CharField()
    fault = serializers.CharField(allow_blank=True, help_text="Why it no longer fits the deck.")


class GuideSerializer(serializers.Serializer[Any]):
    plans = SideboardPlanSerializer(many=True)


@extend_schema(responses=GuideSerializer, operation_id="decks_guide")
@api_view(["GET"])
def guide(request: Request, deck_id: int) -> Response:
    """The deck's in-and-out plans, which its matches follow."""
    [deck] = stored_decks(request, [deck_id])
    opponents = deck.owner.decks.filter(id__in=[*deck.guide]).order_by("name")
    return Response({"plans": _plans(deck, *opponents)})


@extend_schema(request=NewPlanSerializer, responses=SideboardPlanSerializer)
@api_view(["GET", "PUT"])
def plan(request: Request, deck_id: int, opponent_id: int) -> Response:
    """The plan for one opposing deck. With `swaps` null there is none, and a match finds one."""
    deck, opponent = stored_decks(request, [deck_id, opponent_id])
    if request.method == "PUT":
        asked = checked(NewPlanSerializer, request.data)
        deck = guides.keep_plan(deck, opponent, asked["swaps"], asked.get("revision"))
    return Response(_plans(deck, opponent)[0])


def _plans(deck: Deck, *opponents: Deck) -> list[dict[str, Any]]:
    seat = guides.seat_of(deck)
    return [
        {
            "opponent": each.id,
            "name": each.name,
            "swaps": (moves := guides.moves_against(deck, each)),
            "revision": guides.revision_against(deck, each),
            "fault": guides.fault_of(moves or {}, seat),
        }
        for each in opponents
    ]
