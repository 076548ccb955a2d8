"""Inputs of the kinds that users of other tools have reported, run through the command line."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from tests.realdata import REAL_FILES
from tests.shared import shared
from tests.site import Home

FOLDER = shared("cases/reported")
CASES = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
_SEARCH = "the search language does not have these forms of Scryfall's yet"
LEFT_OUT = {
    "search-regex-in-name": _SEARCH,
    "search-documented-forms": _SEARCH,
}
# A case that changes the data runs after every case that takes it as it was imported.
NAMES = sorted(CASES.keys() - LEFT_OUT.keys(), key=lambda name: ("before" in CASES[name], name))


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    """For each case, the results of the commands before it and then of its own."""
    commands = {
        "catalogues": [
            ["cards", "import", game, *(str(shared(f"data/{file}")) for file in files)]
            for game, files in REAL_FILES.items()
        ]
    }
    for name in NAMES:
        lines = [*CASES[name].get("before", ()), CASES[name]["command"]]
        commands[name] = list(map(shlex.split, lines))
    runner = [sys.executable, "-P", Path(__file__).with_name("commands.py")]
    home = Home(tmp_path_factory.mktemp("reported") / "home", runner)
    done = home.run(FOLDER, stdin=json.dumps([each for some in commands.values() for each in some]))
    assert done.returncode == 0, done.stderr
    ran = iter(json.loads(done.stdout))
    return {name: [next(ran) for _command in some] for name, some in commands.items()}


def value_at(path, answer):
    """A path is as in `results[0].on_curve[name=Shock].share`."""
    if path == "codes":
        return sorted({violation["code"] for violation in answer["violations"]})
    if path == "owned":
        return answer["copies"] - answer["wished"]
    for key, index, field, wanted in re.findall(r"(\w+)|\[(\d+)\]|\[(\w+)=([^\]]+)\]", path):
        if field:
            [answer] = [each for each in answer if each[field] == wanted]
        else:
            answer = answer[key or int(index)]
    return answer


def test_only_cases_that_exist_are_left_out():
    assert LEFT_OUT.keys() <= CASES.keys()


@pytest.mark.parametrize("name", NAMES)
def test_a_reported_case_gives_its_expected_answer(results, name):
    *before, done = results[name]
    for each in [*results["catalogues"], *before]:
        assert each["status"] == 0, each["stderr"]
    expected = dict(CASES[name]["expect"])
    status = expected.pop("exit", None)
    # 3 is for a card that the old catalogue cannot confirm.
    assert done["status"] in {None: (0, 1, 3), 0: (0, 3)}.get(status, (status,)), done
    for path, wanted in expected.items():
        found = value_at(path, json.loads(done["stdout"]))
        if path == "codes":
            assert found == sorted(wanted)
        elif isinstance(wanted, list):
            assert wanted[0] <= found <= wanted[1], path
        else:
            assert found == wanted, path
