"""What all of the REST API shares: its pages of results, its input and its errors."""

from typing import Any

from rest_framework.pagination import PageNumberPagination
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer, CharField, Serializer

from base.errors import UserError


class Pagination(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 500


class RevisionSerializer(Serializer[Any]):
    revision = CharField(
        required=False, help_text="As it was last read. If it has changed since, the answer is 409."
    )


def checked(
    shape: type[BaseSerializer[Any]], data: Any, *, partial: bool = False
) -> dict[str, Any]:
    """A request's values; if they do not fit the shape, the answer is a 400 that says where."""
    serializer = shape(data=data, partial=partial)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def answer_error(error: Exception, context: dict[str, Any]) -> Response | None:
    # Imported here, because DRF's views load this module while they are being defined.
    from rest_framework.views import exception_handler

    if isinstance(error, UserError):
        return Response({"detail": str(error)}, status=error.status)
    return exception_handler(error, context)
