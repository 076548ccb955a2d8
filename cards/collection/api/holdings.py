"""Holdings in the REST API: searching, adding, and changing one or many."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from base.accounts.local import owner_of
from base.errors import UserError
from base.web.rest import RevisionSerializer, checked
from base.web.revisions import require_revision
from base.words import _
from cards.collection.api.serializers import DetailsSerializer, HoldingSerializer, TouchedSerializer
from cards.collection.changes import editing
from cards.collection.changes.typed_lines import Pile, add_typed
from cards.collection.models import Collection, Holding
from cards.collection.searching import LISTS, SORTS, Listing, Selection, select
from cards.games import GAMES

_A_CARD = "A name, `Name (SET) 149` or `SET 149`."


class SelectionSerializer(serializers.Serializer[Any]):
    list = serializers.ChoiceField([*LISTS], default="owned")
    q = serializers.CharField(default="", allow_blank=True, trim_whitespace=False)
    binder = serializers.CharField(required=False, allow_blank=True, help_text="Empty for none.")


def selection_in(asked: dict[str, Any]) -> Selection:
    return Selection(asked["list"], asked["q"], asked.get("binder"))


class HoldingSearchSerializer(SelectionSerializer):
    game = serializers.ChoiceField(list(GAMES))
    sort = serializers.ChoiceField(list(SORTS), default="name")


class NewHoldingSerializer(DetailsSerializer):
    game = serializers.ChoiceField(list(GAMES))
    card = serializers.CharField(help_text=f"{_A_CARD} A count may lead.")


class HoldingChangeSerializer(DetailsSerializer, RevisionSerializer):
    card = serializers.CharField(required=False, help_text=f"Another card or printing. {_A_CARD}")
    only = serializers.IntegerField(
        required=False, help_text="Split off and change so many copies."
    )


class ChosenHoldingsSerializer(SelectionSerializer):
    game = serializers.ChoiceField(list(GAMES))
    ids = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=2**62), required=False, max_length=500
    )
    every = serializers.BooleanField(default=False, help_text="All that are selected, not `ids`.")


class ManyChangesSerializer(ChosenHoldingsSerializer):
    to = DetailsSerializer()


class TouchedHoldingSerializer(HoldingSerializer, TouchedSerializer):
    """The holding that the copies are now in, and how many the change touched."""


class HoldingViewSet(mixins.RetrieveModelMixin, viewsets.GenericViewSet[Holding]):
    """Copies of a card that are alike in every way, owned or wished for."""

    queryset = Holding.objects.none()
    serializer_class = HoldingSerializer

    def get_queryset(self) -> QuerySet[Holding]:
        return editing.holdings_of(owner_of(self.request))

    @extend_schema(parameters=[HoldingSearchSerializer])
    def list(self, request: Request) -> Response:
        """`q` is a query. Beside `count`, the answer has the `copies` that were found."""
        asked = checked(HoldingSearchSerializer, request.query_params)
        game, selection = GAMES[asked["game"]], selection_in(asked)
        listing: Any = Listing(owner_of(request), game, selection, asked["sort"])
        page = HoldingSerializer(self.paginate_queryset(listing), many=True)
        response = self.get_paginated_response(page.data)
        response.data["copies"] = listing.copies
        return response

    @extend_schema(request=NewHoldingSerializer, responses={201: TouchedHoldingSerializer})
    def create(self, request: Request) -> Response:
        asked = checked(NewHoldingSerializer, request.data)
        added = add_typed(owner_of(request), GAMES[asked.pop("game")], [asked.pop("card")], asked)
        return Response(_touched(added), status=201)

    @extend_schema(request=HoldingChangeSerializer, responses=TouchedHoldingSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        asked = checked(HoldingChangeSerializer, request.data, partial=True)
        owner_of(request).lock()
        holding, line, only = self.get_object(), asked.pop("card", ""), asked.pop("only", None)
        require_revision(asked.pop("revision", None), holding.revision)
        card = (
            Pile(owner_of(request), holding.collection.game).exact_pick(line).row if line else None
        )
        edited = editing.edit(holding, asked, card=card, only=only)
        return Response(_touched(edited))

    def destroy(self, request: Request, pk: str) -> Response:
        """Headers say how many went, `Deckwright-Copies`, and what to undo, `Deckwright-Change`."""
        holding = self.get_object()
        change = editing.remove(holding.collection, Holding.objects.filter(id=holding.id))
        headers = {"Deckwright-Copies": str(change.copies), "Deckwright-Change": str(change.id)}
        return Response(status=204, headers=headers)

    @extend_schema(request=ManyChangesSerializer, responses=TouchedSerializer)
    @action(detail=False, methods=["post"])
    def change(self, request: Request) -> Response:
        """Give many holdings the details in `to`."""
        asked = checked(ManyChangesSerializer, request.data)
        for_trade = selection_in(asked).for_trade
        change = editing.change(*_chosen(request, asked), asked["to"], for_trade=for_trade)
        return Response(TouchedSerializer(change).data)

    @extend_schema(request=ChosenHoldingsSerializer, responses=TouchedSerializer)
    @action(detail=False, methods=["post"])
    def remove(self, request: Request) -> Response:
        """Remove many holdings or, from the trade list, their copies that are for trade."""
        asked = checked(ChosenHoldingsSerializer, request.data)
        change = editing.remove(*_chosen(request, asked), for_trade=selection_in(asked).for_trade)
        return Response(TouchedSerializer(change).data)


def _touched(done: editing.Outcome) -> dict[str, Any]:
    return {**HoldingSerializer(done.holding).data, **TouchedSerializer(done.change).data}


def _chosen(request: Request, asked: dict[str, Any]) -> tuple[Collection, QuerySet[Holding]]:
    if asked["every"] == ("ids" in asked):
        raise UserError(_("Choose the holdings with either “ids” or “every”."))
    owner, game = owner_of(request), GAMES[asked["game"]]
    selected = select(owner, game, selection_in(asked))
    chosen = selected if asked["every"] else selected.filter(id__in=asked["ids"])
    return Collection.of(owner, game), chosen
