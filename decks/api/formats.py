"""Formats in the REST API: all can be read, and house formats can be written."""

from typing import Any

import msgspec
from django.db import transaction
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers, viewsets
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from base.accounts.local import owner_of
from base.errors import UserError
from base.web.rest import RevisionSerializer, checked
from base.web.revisions import require_revision
from base.words import _
from decks.api.serializers import FormatSerializer
from decks.formats import FORMATS
from decks.formats.house_rules import HouseRules
from decks.models import HouseFormat
from decks.stored.house_formats import delete_house, locked_revision, save_house
from decks.user_formats import formats_for


class HouseSerializer(RevisionSerializer):
    name = serializers.CharField(max_length=80)
    base = serializers.ChoiceField(list(FORMATS))
    rules = serializers.DictField(default=dict, help_text=", ".join(HouseRules.__struct_fields__))

    def validate_rules(self, rules: dict[str, Any]) -> HouseRules:
        if unknown := sorted(set(rules) - set(HouseRules.__struct_fields__)):
            raise serializers.ValidationError(
                _("There is no setting {names}.").format(names=", ".join(unknown))
            )
        try:
            return msgspec.convert(rules, HouseRules)
        except msgspec.ValidationError as error:
            raise serializers.ValidationError(str(error)) from error


_BY_ID = extend_schema(parameters=[OpenApiParameter("format_id", str, OpenApiParameter.PATH)])


@extend_schema_view(retrieve=_BY_ID, update=_BY_ID, destroy=_BY_ID)
class FormatViewSet(viewsets.GenericViewSet[Any]):
    """The built-in formats, and the user's house formats."""

    serializer_class = FormatSerializer
    lookup_url_kwarg = "format_id"

    def list(self, request: Request) -> Response:
        page = self.paginate_queryset(formats_for(owner_of(request)))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    def retrieve(self, request: Request, format_id: str) -> Response:
        for each in formats_for(owner_of(request)):
            if each.id == format_id:
                return Response(FormatSerializer(each).data)
        raise NotFound(_("There is no format “{format_id}”.").format(format_id=format_id))

    @extend_schema(request=HouseSerializer)
    def create(self, request: Request) -> Response:
        return Response(_saved(HouseFormat(owner=owner_of(request)), request), status=201)

    @extend_schema(request=HouseSerializer)
    def update(self, request: Request, format_id: str) -> Response:
        return Response(_saved(_house(request, format_id), request))

    def destroy(self, request: Request, format_id: str) -> Response:
        delete_house(_house(request, format_id))
        return Response(status=204)


def _house(request: Request, format_id: str) -> HouseFormat:
    if format_id in FORMATS:
        raise UserError(_("A built-in format cannot be changed; derive a house format from it."))
    return get_object_or_404(owner_of(request).formats, slug=format_id)


@transaction.atomic
def _saved(house: HouseFormat, request: Request) -> dict[str, Any]:
    asked = checked(HouseSerializer, request.data)
    if house.id:
        require_revision(asked.get("revision"), locked_revision(house))
    save_house(house, asked["name"], FORMATS[asked["base"]], asked["rules"])
    return dict(FormatSerializer(house.format).data)
