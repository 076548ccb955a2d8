"""A condition that a column is among many ids, quick enough to try on every holding."""

from typing import Any

import msgspec
from django.db import connection
from django.db.models import Aggregate, BinaryField, F, Func, Q, QuerySet, TextField, Value
from django.db.models.lookups import Exact


def among(column: str, rows: QuerySet[Any]) -> Q:
    """Never null, so it can be negated.

    SQLite would run a subquery once to count the holdings and again to list them, and build a
    tree of its ids each time. So it is run here, and becomes a string with a byte for each id.
    """
    is_set = Q(**{f"{column}__isnull": False})
    if connection.vendor != "sqlite":
        return is_set & Q(**{f"{column}__in": rows.values("id")})
    listed = Aggregate("id", function="json_group_array", output_field=TextField())
    ids = msgspec.json.decode(rows.aggregate(ids=listed)["ids"] or "[]", type=list[int])
    first = min(ids, default=1)
    marks = bytearray(max(ids, default=1) - first + 1)
    for each in ids:
        marks[each - first] = 1
    place = F(column) - (first - 1)  # from 1; a lower one would count from the string's end
    mark = Func(Value(bytes(marks)), place, 1, function="substr", output_field=BinaryField())
    return is_set & Q(**{f"{column}__gte": first}) & Q(Exact(mark, Value(b"\1")))
