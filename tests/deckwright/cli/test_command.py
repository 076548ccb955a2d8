"""The command line's contract: names, keys and exit codes, on the real Duel Masters cards."""

import json
from math import comb
from pathlib import Path

import pytest

from decks.samples import SAMPLES
from tests.shared import shared
from tests.site import Home

RUSH = "40 Burning Mane"


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    return Home(tmp_path_factory.mktemp("fresh") / "home")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("command") / "home")
    files = [
        shared(f"data/duel-masters/{name}") for name in ("DuelMastersCards.json", "ocg-octgn.zip")
    ]
    assert {"cards", "printings", "skipped"} <= set(home.ask("cards", "import", "dm", *files))
    return home


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["validate", "-", "--format", "dm-tcg"], "catalogue is not imported yet"),
        (["validate", "-", "--format", "dm-tgc"], "no format “dm-tgc”"),
        (["validate", "lost.txt", "--format", "dm-tcg"], "lost.txt cannot be read"),
        (["validate", "-"], "--format"),
        (["cards", "search", "chess", "rook"], "no game “chess”"),
        (["cards", "search", "dm", "cost<"], "at character 1"),
        (["cards", "import", "dm", "lost.json"], "lost.json"),
        (["squad", "-", "--format", "dm-tcg"], "has no squads"),
    ],
)
def test_what_cannot_be_done_is_one_sentence_and_status_2(fresh, arguments, cause):
    done = fresh.run(*arguments, "--json", stdin=RUSH)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert cause in done.stderr


def test_a_command_that_does_not_simulate_never_imports_numba(fresh):
    traced = Home(fresh.folder, PYTHONPROFILEIMPORTTIME="1")
    want = ["--format", "dm-casual", "--want", "cost=1>=1", "--turn", "1"]
    done = traced.run("odds", "-", *want, stdin="40 Burrwood Cub")
    assert done.returncode == 0
    assert "simulator.games" in done.stderr
    assert "numba" not in done.stderr


def test_a_command_leaves_the_database_in_one_file(fresh):
    fresh.ask("formats")
    assert [path.name for path in fresh.folder.glob("*.sqlite3*")] == ["deckwright.sqlite3"]


def test_squad_checks_a_list_or_recruits_from_it(fresh):
    deck = next(path for path in SAMPLES if path.parent.name == "berserk")
    deal = "\n".join(deck.read_text().splitlines()[2:7])
    best = fresh.ask("squad", "-", "--format", "berserk", "--second", stdin=deal)
    assert best["crystals"] == best["gold"]["spent"] + best["silver"]["spent"] > 0
    assert best["silver"]["budget"] == 23
    whole = fresh.ask("squad", deck, "--format", "berserk", "--check", status=1)
    assert "squad-size" in {each["code"] for each in whole["violations"]}


def test_samples_are_written_as_files_and_replace_nothing(fresh, tmp_path):
    files = fresh.ask("samples", tmp_path / "new")["files"]
    (horde,) = (each["file"] for each in files if each["format"] == "mtg-horde")
    assert fresh.ask("validate", horde, "--format", "mtg-horde")["legal"]
    Path(horde).write_text("45 Bog Straggler")
    refused = fresh.run("samples", tmp_path / "new")
    assert (refused.returncode, Path(horde).read_text()) == (2, "45 Bog Straggler")
    assert horde in refused.stderr


def test_search_counts_all_and_lists_some(home):
    found = home.ask("cards", "search", "dm", "-t:spell bolshack f:dm-tcg", "--limit", 1)
    assert (found["count"], [card["name"] for card in found["cards"]]) == (1, ["Bolshack Dragon"])
    assert home.ask("cards", "search", "dm", '!"Soulswap" f:dm-ocg')["count"] == 0


def test_an_illegal_deck_is_status_1_with_its_faults(home):
    verdict = home.ask(
        "validate", shared("cases/decks/dm-typo.txt"), "--format", "dm-tcg", status=1
    )
    [fault] = verdict["violations"]
    assert (verdict["legal"], verdict["counts"]) == (False, {"main": 40})
    assert (fault["code"], fault["suggestions"][0]) == ("unknown-card", "Illusionary Merfolk")


def test_every_real_deck_gets_a_verdict_and_the_legal_ones_simulate(home):
    decks = sorted(shared("data/duel-masters/decks").iterdir())
    verdicts = home.ask("validate", *decks, "--format", "dm-casual", status=1)["results"]
    legal = [verdict["file"] for verdict in verdicts if verdict["legal"]]
    faults = {each["code"] for verdict in verdicts for each in verdict["violations"]}
    assert (len(verdicts), len(legal), faults) == (67, 55, {"deck-size", "unknown-card"})
    reports = home.ask("simulate", *legal, "--format", "dm-casual", "--games", 500)["results"]
    for report in reports:
        wins = report["win_turn"]
        assert sum(wins["counts"].values()) + wins["unfinished"] == 500, report["deck"]
    assert len(reports) == 55


def test_a_file_that_cannot_be_opened_is_a_row_of_the_table(home):
    files = ["lost.txt", shared("cases/decks/dm-typed.txt")]
    lost, typed = home.ask("validate", *files, "--format", "dm-tcg", status=2)["results"]
    assert ("cannot be read" in lost["error"], typed["legal"]) == (True, True)


def test_convert_writes_what_reads_back(home):
    typed = shared("cases/decks/dm-typed.txt")
    own = home.ask("convert", typed, "--format", "dm-tcg", "--to", "json")
    text = home.run("convert", "-", "--format", "dm-tcg", "--to", "text", stdin=json.dumps(own))
    assert "4 Immortal Baron, Vorg" in text.stdout
    assert home.ask("validate", "-", "--format", "dm-tcg", stdin=text.stdout)["legal"]


def test_odds_are_the_hypergeometric_ones(home):
    want = ["--format", "dm-tcg", "--want", "(cost<=4 t:spell)>=1", "--turn", 2, "--draw"]
    odds = home.ask("odds", "-", *want, stdin="36 Burning Mane\n4 Holy Awe\n4 Solar Ray")
    assert odds["cards_seen"] == 7
    assert odds["probability"] == pytest.approx(1 - comb(40, 7) / comb(44, 7))


def test_a_simulation_has_the_contracts_keys_and_replays(home):
    options = ["-", "--format", "dm-tcg", "--seed", 7]
    [report] = home.ask("simulate", *options, "--games", 300, stdin=RUSH)["results"]
    assert report["win_turn"] == {
        "mean": 5,
        "interval": [5, 5],
        "counts": {"5": 300},
        "unfinished": 0,
        "lost": 0,
        "won_by": {"5": 1},
    }
    assert (report["games"], report["seed"], report["coverage"]["modelled"]) == (300, 7, 40)
    assert [warning["code"] for warning in report["warnings"]] == ["illegal-deck"]
    assert home.run("replay", *options, "--game", 3, stdin=RUSH).stdout.endswith("Won on turn 5.\n")


def test_people_get_tables(home):
    done = home.run("simulate", "-", "--format", "dm-tcg", "--games", 10, stdin=RUSH)
    assert "COVERAGE" in done.stdout
    done = home.run("validate", "-", "--format", "dm-tcg", stdin=RUSH)
    assert done.stdout.startswith("Not legal in dm-tcg: 40 in the main deck.")


def test_a_ban_list_is_replaced_from_a_file_and_reset(home):
    home.ask("bans", "import", "dm", "-", stdin="Date: 2026-01-02\nBanned:\nBurning Mane")
    verdict = home.ask("validate", "-", "--format", "dm-ocg", stdin=RUSH, status=1)
    assert verdict["ban_list_date"] == "2026-01-02"
    assert "banned" in {each["code"] for each in verdict["violations"]}
    home.ask("bans", "reset", "dm")
    assert home.ask("bans", "show", "dm")["as_of"] == "2026-08-10"


def test_each_seat_has_the_player_that_is_asked_for(home, tmp_path):
    (rush := tmp_path / "rush.txt").write_text(RUSH)
    duel = ["simulate", rush, "--against", rush, "--format", "dm-casual", "--games", 200]
    [report] = home.ask(*duel, "--player", "random", "--opponent-player", "quick")["results"]
    assert (report["player"], report["against"][0]["player"]) == ("random", "quick")
    assert report["duel"]["win_rate"] < 0.3
    refused = home.run(*duel, "--player", "wise")
    assert (refused.returncode, "the players are quick, deep" in refused.stderr) == (2, True)
