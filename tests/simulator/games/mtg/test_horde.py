"""Horde Magic, as rules/magic.md gives it in the four points of its last section."""

import re

import msgspec
import pytest
from msgspec.structs import replace

from base.errors import UserError
from decks.formats import FORMATS
from simulator.engine.duels import outcomes
from simulator.engine.replays import Replay
from simulator.engine.running import run
from tests.simulator.games.mtg.printed import (
    BLANK,
    FOREST,
    MAGIC,
    MOUNTAIN,
    card,
    creature,
    plan_of,
    sorcery,
)

HORDE, SURVIVORS = 0, 1  # as a replay numbers seats
ZOMBIE = card("Zombie", "Token Creature — Zombie", body="2/2")
GHOUL = creature("Ghoul", "{7}{B}", "3/3")
IDLE = plan_of((FOREST, 24), (BLANK, 36))
ELKS = plan_of((FOREST, 24), (creature("Elk", "{1}{G}", "3/3"), 36))


def horde(*survivors, lines=((ZOMBIE, 60), (GHOUL, 40)), **settings):
    return plan_of(*lines, format="mtg-horde", against=survivors, settings=settings, games=300)


def turns_of(plan, seat, game=0):
    return [t for t in MAGIC.replay(plan, game).turns if t.seat == seat and t.number]


def spelled_out(lines):
    """A replay says "(×3)" for three lines that are alike."""
    parts = (line.removesuffix(")").partition(" (×") for line in lines)
    return [line for line, _, times in parts for _ in range(int(times or 1))]


def win_rate(plan):
    return run(MAGIC, plan)["duel"]["win_rate"]


@pytest.mark.parametrize(("survivors", "cards"), [(1, 45), (2, 60), (3, 75), (4, 100)])
def test_the_horde_and_the_shared_life_grow_with_the_survivors(survivors, cards):  # point 2
    runner, seen = MAGIC.runner_for(horde(*[IDLE] * survivors, head_start=1)), []
    runner.watch(0, lambda event: seen.append(runner.sentence(event)))
    assert f"The survivors' life: {20 * survivors}. Cards left to the Horde: {cards}." in seen


@pytest.mark.parametrize("head_start", [0, 1, 3])
def test_the_survivors_take_their_head_start(head_start):  # point 2
    turns = MAGIC.replay(horde(IDLE, head_start=head_start), 0).turns
    seats = [turn.seat for turn in turns if turn.number]
    assert seats[: head_start + 3] == [SURVIVORS] * head_start + [0, 1, 0]


@pytest.mark.parametrize("waves", [1, 2])
def test_it_reveals_up_to_a_card_that_is_no_token_and_all_attack_at_once(waves):  # point 3
    for game in range(4):
        lines = spelled_out(turns_of(horde(IDLE, waves=waves), HORDE, game)[0].lines)
        told = " ".join(line for line in lines if line.startswith("Reveals"))
        counted = re.findall(r"(?:(\d+) × )?(Zombie|Ghoul)", told)
        shown = [name for count, name in counted for _ in range(int(count or 1))]
        cast = [line.split()[1].rstrip(".") for line in lines if line.startswith("Casts")]
        assert (cast[-1], shown.count("Ghoul")) == ("Ghoul", waves)
        assert sorted(cast) == sorted(shown)
        assert lines.count("Zombie enters as a token.") == shown.count("Zombie")
        assert sum(line.endswith("attacks.") for line in lines) == len(shown)


def test_damage_to_any_survivor_comes_off_the_shared_life():  # point 2
    lines = [(sorcery("Plague", "{9}", "Each opponent loses 3 life."), 60)]
    first = turns_of(horde(IDLE, IDLE, lines=lines), HORDE)[0]
    assert first.lines[-1].startswith("The survivors' life: 34.")


def test_damage_mills_it_and_an_empty_horde_has_lost():  # point 4
    blast = sorcery("Blast", "{R}", "Blast deals 15 damage to each opponent.")
    replay = MAGIC.replay(horde(plan_of((MOUNTAIN, 24), (blast, 36))), 0)
    assert sum(turn.lines.count("Blast deals 15 to Horde.") for turn in replay.turns) == 3
    replay = msgspec.json.decode(msgspec.json.encode(replay), type=Replay)  # as a job stores it
    assert replay.ending == "The survivors won on turn 2."
    assert replay.turns[-1].heading == "The survivors' turn 2"


def test_it_fights_on_with_its_creatures_when_its_library_is_gone():  # point 4
    plan = horde(IDLE, lines=[(ZOMBIE, 45)], horde_cards=2)
    replay = MAGIC.replay(plan, 0)
    assert (replay.result, len(turns_of(plan, HORDE))) == ("lost", 5)


def test_it_picks_its_targets_at_random():  # point 3
    lines = [(sorcery("Doom", "{9}", "Destroy target land."), 60)]
    plan = horde(plan_of((FOREST, 24), (MOUNTAIN, 24)), lines=lines, head_start=6)
    first_turns = (turns_of(plan, HORDE, game)[0] for game in range(6))
    aimed = {
        line.partition("targeting ")[2]
        for turn in first_turns
        for line in turn.lines
        if "targeting" in line
    }
    assert aimed == {"Forest).", "Mountain)."}


def test_any_survivors_creature_blocks_for_all():  # point 2
    lines = [line for turn in turns_of(horde(IDLE, ELKS), HORDE) for line in turn.lines]
    assert "Elk blocks Zombie." in spelled_out(lines)


def test_the_report_is_the_survivors_and_says_so():
    report = run(MAGIC, horde(IDLE))
    assert (report["duel"]["wins"], report["duel"]["losses"]) == (0, 300)
    (result,) = (each for each in MAGIC.sections(report) if each.key == "duel")
    assert result.title == "The survivors' win rate"
    assert [(bar.label, bar.value) for bar in result.bars][1] == ("The Horde won", 1)


def test_each_setting_moves_the_difficulty_the_way_it_should():
    usual = win_rate(horde(ELKS, head_start=4))
    assert 0.05 < usual < 0.95
    assert win_rate(horde(ELKS, head_start=6)) > usual
    assert win_rate(horde(ELKS, head_start=4, life=100)) > usual
    assert win_rate(horde(ELKS, head_start=4, waves=3)) < usual
    assert win_rate(horde(ELKS, head_start=4, horde_cards=10)) > usual


@pytest.mark.parametrize(
    ("plan", "complaint"),
    [
        (horde(), "not played alone"),
        (horde(*[IDLE] * 5), "4 at most"),
        (horde(IDLE, horde_cards=101), "its deck has 100"),
        (replace(horde(IDLE), keep=()), "no keep rule"),
        (horde(plan_of((FOREST, 6))), "has 6"),
    ],
)
def test_what_cannot_be_played_is_refused(plan, complaint):
    with pytest.raises(UserError, match=complaint):
        MAGIC.check(plan)


def test_survivors_bring_ordinary_decks():  # point 2
    assert MAGIC.opposing_format(FORMATS["mtg-horde"]).id == "mtg-casual"


def test_a_hundred_tokens_attack_into_a_row_of_walls():
    walls = plan_of((creature("Wall", "{0}", "0/9", "Defender"), 60))
    plan = horde(walls, lines=[(ZOMBIE, 100)], horde_cards=100, head_start=10)
    assert outcomes(MAGIC.play(plan, 0, 3))["losses"] == 3
