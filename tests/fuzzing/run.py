"""Schemathesis over every operation of a server's API, with real ids, so as to get past 404s."""

from collections import Counter, defaultdict

import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.fuzzing.things import Things, good_values, real_path, uses_up

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
# Values that a random draw seldom gives, each tried in every field of a request that is good.
AWKWARD = [10**30, "\0", "²", 2**31, 2**63, -1, 0, 1e308, "nan", "", None, "\ud800", "x" * 3000]
AWKWARD += [
    "9" * 30,
    "9" * 5000,
    "0001-01-01",
    '\r\n"<{0}%s\x1b',
    [],
    [10**30],
    [""],
    {"a": 10**30},
]
_JSON = "application/json"


class Run:
    def __init__(self, server):
        self.server, self.faults, self.answers = server, {}, defaultdict(Counter)
        client = server.client
        document = client.get("/api/schema/", params={"format": "json"}).json()
        self.schema = schemathesis.openapi.from_dict(document)
        self.schema.config.generation.update(with_security_parameters=False)
        self.operations = [each.ok() for each in self.schema.get_all_operations()]
        # First, because saving a format judges every deck again, and the run makes hundreds.
        self.operations.sort(key=lambda each: not each.path.startswith("/api/formats/"))
        # Last, because a drawn id may be that of the very token in use.
        self.operations.sort(key=lambda each: each.label == "DELETE /api/tokens/{id}/")
        self._session = requests.Session()
        self._session.trust_env = False
        self._headers = {k: v for k, v in client.headers.items() if k == "authorization"}

    def never_succeeded(self):
        return [label for label, seen in self.answers.items() if min(seen) >= 300]

    def fuzz(self, operation, examples, awkward, seed_value):
        self._things = Things(self.server)
        self._send(operation, self._good(operation))
        for place, value in ((p, v) for p in self._places(operation) for v in awkward):
            self._send(operation, _with(self._good(operation), place, value))

        @seed(seed_value)
        @settings(
            max_examples=examples,
            phases=[Phase.generate],
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(_cases(operation), st.randoms(use_true_random=True))
        def draw(case, dice):
            self._send(operation, self._mixed(operation, case, dice))

        draw()
        self.server.cancel()

    def _good(self, operation):
        parts = {"path_parameters": real_path(operation, self._things)}
        values = good_values(operation, self._things)
        if not (types := [body.media_type for body in operation.body]):
            return parts | {"query": values}
        return parts | {"body": values, "media_type": _JSON if _JSON in types else types[0]}

    def _places(self, operation):
        good = self._good(operation)
        yield from (("path_parameters", name) for name in good["path_parameters"])
        yield from (("query", each.name) for each in operation.query)
        if good.get("media_type") == _JSON:
            shape = operation.definition.raw["requestBody"]["content"][_JSON]["schema"]
            named = self.schema.raw_schema["components"]["schemas"][shape["$ref"].split("/")[-1]]
            for name in named["properties"]:
                yield "body", name
                if isinstance(inner := good["body"].get(name), dict):
                    yield from (("body", name, key) for key in inner)

    def _mixed(self, operation, case, dice):
        """A drawn request: as it is, at a real path, or with the good values in most fields."""
        drawn = {"query": case.query, "body": case.body, "media_type": case.media_type}
        if (chance := dice.random()) < 0.1:
            return drawn | {"path_parameters": case.path_parameters}
        good = self._good(operation)
        for part in ("query", "body"):
            if chance > 0.3 and isinstance(drawn[part], dict):
                some = {key: value for key, value in drawn[part].items() if dice.random() < 0.4}
                drawn[part] = good.get(part, {}) | some
        return drawn | {"path_parameters": good["path_parameters"]}

    def _send(self, operation, parts):
        case = operation.Case(**parts)
        try:
            response = case.call(
                str(self.server.client.base_url),
                self._session,
                self._headers,
                allow_redirects=False,
                timeout=300,
            )
        except UnicodeEncodeError:  # half a character can be written in JSON alone
            return
        self.answers[operation.label][response.status_code] += 1
        assert response.status_code != 429, "the server's rates would hide what lies behind them"
        try:
            case.validate_response(response, checks=CHECKS)
        except FailureGroup as group:
            for failure in group.exceptions:
                shown = f"{failure.message[:400]}\n{parts!a:.600}"
                self.faults.setdefault(f"{operation.label}: {failure.title}", shown)
        if response.status_code < 300 and uses_up(operation):
            self._things = Things(self.server)
        if response.status_code == 202:
            self.server.started(response.json())


def _cases(operation):
    modes = [GenerationMode.POSITIVE]
    if operation.body or operation.query:
        modes.append(GenerationMode.NEGATIVE)
    return st.one_of([operation.as_strategy(mode) for mode in modes])


def _with(parts, place, value):
    first, *rest = place
    if first == "path_parameters":  # anything else would lead to another operation
        value = requests.utils.quote(str(value)[:60], safe="", errors="replace") or "-"
    return parts | {first: _with(parts.get(first, {}), rest, value) if rest else value}
