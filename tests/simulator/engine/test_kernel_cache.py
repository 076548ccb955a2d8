import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import simulator
from simulator.effects.lexicon import import_all
from simulator.engine.kernels import BODIES
from simulator.engine.sources import cache_folder, is_cached, kernel_sources
from simulator.games import SIMULATIONS

ENTRY = """
from simulator.engine.kernels import entry
from toy.rules import answer

@entry
def ask() -> int:
    return answer()
"""
RULES = """
from simulator.engine.kernels import kernel

@kernel
def answer() -> int:
    return {}
"""


def test_an_edit_to_a_kernel_in_another_file_is_noticed_and_no_edit_is_not(tmp_path):
    toy, cache = tmp_path / "toy", tmp_path / "cache"
    toy.mkdir()
    (toy / "entry.py").write_text(ENTRY)
    script = (
        f"import sys; sys.path.append({str(tmp_path)!r}); import toy.entry as e;"
        "print(e.ask(), 'numba' in sys.modules)"
    )
    settings = {"DECKWRIGHT_KERNEL_CACHE": str(cache)}

    def ask(answer):
        (toy / "rules.py").write_text(RULES.format(answer))
        said = subprocess.check_output(
            [sys.executable, "-B", "-c", script], env=os.environ | settings, text=True
        )
        return said.strip()

    assert [ask(1), ask(2), ask(1)] == ["1 True", "2 True", "1 False"]


def test_a_game_is_compiled_only_once_all_of_its_entries_are(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKWRIGHT_KERNEL_CACHE", str(tmp_path / "cache"))
    (toy := tmp_path / "toy").mkdir()
    for name in ("one", "two"):
        (toy / f"{name}.py").write_text(ENTRY)
    (toy / "rules.py").write_text(RULES.format(1))
    seen = []
    for name in ("one", "two"):
        script = f"import sys; sys.path.append({str(tmp_path)!r}); import toy.{name} as e; e.ask()"
        subprocess.run([sys.executable, "-B", "-c", script], check=True)
        seen.append(is_cached(toy, ["one.ask", "two.ask"]))
    assert seen == [False, True]


@pytest.mark.parametrize("simulation", SIMULATIONS.values(), ids=SIMULATIONS)
def test_warming_up_compiles_the_entries_that_a_game_names(simulation):
    simulation.warm_up()
    assert simulation.is_compiled()


def test_the_cache_follows_the_constants_of_kernels_and_not_the_modules_around_them(tmp_path):
    def key(place, **changed):
        (toy := tmp_path / place / "toy").mkdir(parents=True)
        rules = "from toy import (\n    limits,\n)" + RULES.format("limits.MOST")
        modules = {"entry": ENTRY, "rules": rules, "limits": "from toy.sizes import MOST"}
        for name, text in (modules | {"sizes": "MOST = 1", "report": ""} | changed).items():
            (toy / f"{name}.py").write_text(text)
        return cache_folder(toy).name

    assert key("a") == key("b", report="TITLE = 'Wins'") != key("c", sizes="MOST = 2")


def test_magics_cache_follows_every_kernel_and_no_card_reader():
    packages = ("simulator.core", "simulator.players", "simulator.games.mtg")
    modules = {name for package in packages for name in import_all(package)}
    files = {
        each.__module__.removeprefix("simulator.games.").replace(".", "/")
        for each in BODIES
        if each.__module__ in modules
    }
    followed = {
        name.removesuffix(".py").removesuffix("/__init__")
        for name in kernel_sources(Path(simulator.__file__).parent / "games/mtg")
    }
    assert "mtg/rules/course/priority" in files
    assert files <= followed
    assert [name for name in followed if name.startswith("mtg/text")] == []


def test_no_import_is_relative_since_the_cache_would_not_follow_it():
    sources = Path(simulator.__file__).parent.rglob("*.py")
    assert [path for path in sources if re.search(r"^ *from \.", path.read_text(), re.M)] == []
