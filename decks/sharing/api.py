"""Links and pictures in the REST API."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from decks.paper.api import FileView
from decks.sharing.models import Link
from decks.sharing.picture import picture_of
from decks.sharing.shown import ShownDeck
from decks.views.forms import own_deck
from deckwright.pages import download


class LinkSerializer(serializers.ModelSerializer[Link]):
    url = serializers.SerializerMethodField()

    class Meta:
        model = Link
        fields = ["url", "token", "created"]
        read_only_fields = fields

    def get_url(self, link: Link) -> str:
        request: Request = self.context["request"]
        return request.build_absolute_uri(link.get_absolute_url())


class SharedEntrySerializer(serializers.Serializer[Any]):
    zone = serializers.CharField()
    count = serializers.IntegerField()
    name = serializers.CharField()


class SharedDeckSerializer(serializers.Serializer[ShownDeck]):
    name = serializers.CharField(source="contents.name")
    game = serializers.CharField(source="format.game.id")
    format = serializers.CharField(source="format.id")
    legal = serializers.BooleanField()
    notes = serializers.CharField(source="contents.notes")
    entries = SharedEntrySerializer(source="contents.entries", many=True)
    text = serializers.CharField(help_text="The deck as a list to import.")


class LinkView(APIView):
    @extend_schema(responses=LinkSerializer)
    def get(self, request: Request, id: int) -> Response:
        """The deck's read-only link; 404 if it has none."""
        link = get_object_or_404(Link, deck=own_deck(request, id))
        return Response(LinkSerializer(link, context={"request": request}).data)

    @extend_schema(request=None, responses={200: LinkSerializer, 201: LinkSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Make the link, or return the one that the deck has."""
        link, made = Link.objects.get_or_create(deck=own_deck(request, id))
        return Response(
            LinkSerializer(link, context={"request": request}).data, 201 if made else 200
        )

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Revoke the link. A later one has another address."""
        Link.objects.filter(deck=own_deck(request, id)).delete()
        return Response(status=204)


class ImageView(FileView):
    @extend_schema(responses={(200, "image/png"): OpenApiTypes.BINARY})
    def get(self, request: Request, id: int) -> HttpResponse:
        """The deck as one picture to post."""
        deck = own_deck(request, id)
        return download(picture_of(ShownDeck.of(deck)), "image/png", f"{deck.name}.png")


class SharedDeckView(APIView):
    authentication_classes = ()
    permission_classes = ()

    @extend_schema(responses=SharedDeckSerializer)
    def get(self, request: Request, token: str) -> Response:
        """The deck behind a link. The token is all that this needs."""
        shown = SharedDeckSerializer(ShownDeck.behind(token)).data
        return Response(shown, headers={"Cache-Control": "no-store"})
