"""Cards, imports and ban lists in the REST API."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from msgspec import structs
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from base.accounts.api import OnlyStaffChange
from base.accounts.local import owner_of
from base.jobs.api import JobSerializer, accepted
from base.web.rest import RevisionSerializer, checked
from base.web.revisions import require_revision
from base.words import _
from cards.api.serializers import CardDetailSerializer, CardSerializer, names
from cards.bans.banlists import read_ban_list
from cards.catalogue import (
    ban_list,
    ban_list_revision,
    ban_list_text,
    confirm_ban_list,
    set_own_ban_list,
)
from cards.games import GAMES
from cards.games.game import Game
from cards.importing import jobs
from cards.models import Card
from cards.search.finding import find_cards
from cards.search.keywords import Scope


class GameSerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(list(GAMES))


class SearchSerializer(GameSerializer):
    q = serializers.CharField(default="", allow_blank=True, trim_whitespace=False)


class UploadSerializer(GameSerializer):
    files = serializers.ListField(child=serializers.FileField(), min_length=1)


@extend_schema_view(
    list=extend_schema(parameters=[SearchSerializer]),
    retrieve=extend_schema(responses=CardDetailSerializer),
)
class CardViewSet(viewsets.ReadOnlyModelViewSet[Card]):
    """The catalogue. `q` is a query in Scryfall's syntax. Only staff import and sync."""

    queryset = Card.objects.all()
    permission_classes = [OnlyStaffChange]

    def get_serializer_class(self) -> type[CardSerializer]:
        return CardSerializer if self.action == "list" else CardDetailSerializer

    def get_queryset(self) -> QuerySet[Card]:
        if self.action != "list":
            return super().get_queryset()
        asked = checked(SearchSerializer, self.request.query_params)
        return find_cards(asked["q"], Scope(GAMES[asked["game"]], owner_of(self.request)))

    @extend_schema(request=UploadSerializer, responses={202: JobSerializer})
    @action(detail=False, methods=["post"], url_path="import", parser_classes=[MultiPartParser])
    def import_files(self, request: Request) -> Response:
        """Start a job that imports card files."""
        asked = checked(UploadSerializer, request.data)
        return accepted(jobs.start_import(GAMES[asked["game"]], asked["files"], owner_of(request)))

    @extend_schema(request=GameSerializer, responses={202: JobSerializer})
    @action(detail=False, methods=["post"])
    def sync(self, request: Request) -> Response:
        """Start a job that downloads a game's cards from its sources."""
        game = GAMES[checked(GameSerializer, request.data)["game"]]
        return accepted(jobs.start_sync(game, owner_of(request)))


class BanListSerializer(RevisionSerializer):
    text = serializers.CharField(help_text="The list, as in a ban list file.")
    as_of = serializers.DateField(read_only=True)
    confirmed = serializers.DateField(read_only=True, allow_null=True)
    banned = names(read_only=True)
    restricted = names(read_only=True)
    pairs = serializers.ListField(child=names(), read_only=True)
    banned_in = serializers.DictField(child=names(), read_only=True, help_text="By format.")
    decks_made_illegal = names(read_only=True, help_text="Of your decks, by this request.")


class BanListViewSet(viewsets.ViewSet):
    """A game's ban list: the one that staff saved while there is one, or else its source's."""

    serializer_class = BanListSerializer
    permission_classes = [OnlyStaffChange]
    lookup_url_kwarg = "game"
    lookup_value_regex = "|".join(game.id for game in GAMES.values() if game.has_ban_list)

    def retrieve(self, request: Request, game: str) -> Response:
        return _ban_list(GAMES[game], fallen=())

    @transaction.atomic
    def update(self, request: Request, game: str) -> Response:
        asked = checked(BanListSerializer, request.data)
        require_revision(asked.get("revision"), ban_list_revision(GAMES[game], lock=True))
        own = read_ban_list(asked["text"])
        fallen = set_own_ban_list(GAMES[game], own, text=asked["text"], by=owner_of(request))
        return _ban_list(GAMES[game], fallen)

    @extend_schema(request=RevisionSerializer)
    @action(detail=True, methods=["post"])
    @transaction.atomic
    def confirm(self, request: Request, game: str) -> Response:
        """Say that the list still holds, so that it is trusted for a year from today."""
        seen = checked(RevisionSerializer, request.data).get("revision")
        require_revision(seen, ban_list_revision(GAMES[game], lock=True))
        confirm_ban_list(GAMES[game])
        return _ban_list(GAMES[game], fallen=())

    def destroy(self, request: Request, game: str) -> Response:
        """Remove this site's own list."""
        set_own_ban_list(GAMES[game], None)
        return Response(status=204)


def _ban_list(game: Game, fallen: tuple[str, ...]) -> Response:
    if (current := ban_list(game)) is None:
        raise NotFound(_("No ban list of {game} is loaded.").format(game=game.name))
    written = {"text": ban_list_text(game), "revision": ban_list_revision(game)}
    fields = structs.asdict(current) | written | {"decks_made_illegal": fallen}
    return Response(BanListSerializer(fields).data)
