"""Verdicts and formats as JSON, for the REST API and the command line alike."""

from typing import Any

import msgspec
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cards.serializers import names
from decks.checking import Checked
from decks.converting import Converted
from decks.formats import Format
from decks.verdicts import Caution, Verdict, Violation


class MendSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    label = serializers.CharField(read_only=True)  # type: ignore[assignment]


class CautionSerializer(serializers.Serializer[Caution]):
    code = serializers.CharField()
    message = serializers.CharField()
    cards = names()


class ViolationSerializer(serializers.Serializer[Violation]):
    code = serializers.CharField()
    message = serializers.CharField()
    cards = names()
    suggestions = names()
    mends = serializers.SerializerMethodField()

    @extend_schema_field(MendSerializer(many=True))
    def get_mends(self, violation: Violation) -> list[dict[str, str]]:
        return [{"id": id, "label": mend.label} for id, mend in violation.mends_by_id.items()]


class VerdictSerializer(serializers.Serializer[Verdict]):
    legal = serializers.BooleanField()
    format = serializers.CharField()
    counts = serializers.DictField(child=serializers.IntegerField())
    violations = ViolationSerializer(many=True)
    warnings = CautionSerializer(many=True)
    ban_list_date = serializers.DateField(allow_null=True)


class CheckedSerializer(VerdictSerializer):
    """A file's verdict. One that cannot be read has `error`, and is not legal."""

    file = serializers.CharField()
    title = serializers.CharField(allow_null=True)
    error = serializers.CharField(allow_null=True)


def checked_json(checked: Checked, deck_format: Format) -> dict[str, Any]:
    verdict = checked.verdict or Verdict(deck_format.id, {}, (), ())
    about = {"file": checked.file, "title": checked.title, "error": checked.error}
    return dict(CheckedSerializer(vars(verdict) | about | {"legal": checked.legal}).data)  # type: ignore[arg-type]


class ConvertedSerializer(serializers.Serializer[Converted]):
    text = serializers.CharField()
    warnings = CautionSerializer(many=True)


class FormatSerializer(serializers.Serializer[Format]):
    id = serializers.CharField()
    name = serializers.CharField()
    game = serializers.CharField(source="game.id")
    summary = serializers.CharField()
    zones = names()
    base = serializers.CharField(source="base_id")
    rules = serializers.SerializerMethodField(help_text="What a house format changes; else null.")

    def get_rules(self, deck_format: Format) -> dict[str, Any] | None:
        return None if deck_format.house is None else dict(msgspec.to_builtins(deck_format.house))
