"""The live figures, as the builder's panel and in the REST API."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from base.errors import UserError
from base.web.rest import checked
from decks.api.serializers import CautionSerializer
from decks.views.forms import number_in, own_deck
from simulator.engine.sections import show
from simulator.runs.live.for_decks import live_figures


class SinceSerializer(serializers.Serializer[Any]):
    since = serializers.IntegerField(
        required=False, help_text="A version's number; by default, the one before the last edit."
    )


class ReadingSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    value = serializers.FloatField()
    change = serializers.FloatField(allow_null=True)
    margin = serializers.FloatField(allow_null=True, help_text="Half of its 95% interval.")
    trend = serializers.CharField(allow_null=True, help_text="better, worse or unclear.")
    trusted = serializers.BooleanField()
    turn = serializers.IntegerField(allow_null=True, help_text="That of `won_by`.")


class LiveFiguresSerializer(serializers.Serializer[Any]):
    state = serializers.CharField(help_text="ready; or compiling or loading, so ask again.")
    doing = serializers.CharField(source="wait", allow_null=True, help_text="What it waits for.")
    share = serializers.FloatField(
        source="wait.share", allow_null=True, help_text="How much is compiled, from 0 to 1."
    )
    since = serializers.IntegerField(source="since.number", allow_null=True)
    games = serializers.IntegerField(source="report.games", allow_null=True)
    coverage = serializers.DictField(source="report.coverage", allow_null=True)
    trusted = serializers.BooleanField(source="report.trusted", allow_null=True)
    warnings = CautionSerializer(many=True)
    figures = ReadingSerializer(many=True)


@require_safe
def panel(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    context: dict[str, Any] = {"deck": deck}
    try:
        context["live_figures"] = seen = live_figures(deck, number_in(request.GET, "since"))
    except UserError as error:
        context["refusal"] = error
    else:
        if seen.report:
            context["sound"] = [each for each in seen.figures if each.trusted]
            context["held_back"] = [each for each in seen.figures if not each.trusted]
            context["cards"] = [
                (each, *(show(each[odds]["share"], "share") for odds in ("if_drawn", "overall")))
                for each in seen.report.get("on_curve", ())
            ]
    return render(request, "decks/builder/live.html", context)


@extend_schema(parameters=[SinceSerializer], responses=LiveFiguresSerializer)
@api_view(["GET"])
def live(request: Request, deck_id: int) -> Response:
    """A deck's headline figures from a short run, and their change. It makes no job."""
    since = checked(SinceSerializer, request.query_params).get("since")
    return Response(LiveFiguresSerializer(live_figures(own_deck(request, deck_id), since)).data)
