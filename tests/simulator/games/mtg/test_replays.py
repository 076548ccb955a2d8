"""What a replay says of each kind of play."""

from dataclasses import replace

import pytest

from simulator.core.codes import Zone
from simulator.core.interpreter import answer, run
from simulator.effects.tree import w
from simulator.engine.replays import Event
from simulator.games.mtg.codes import Step
from simulator.games.mtg.replays.names import Names, player_names
from simulator.games.mtg.replays.narration import Narrator
from tests.simulator.games.mtg import positions
from tests.simulator.games.mtg.cards import creature, made_up, real_card
from tests.simulator.games.mtg.positions import Position
from tests.simulator.games.mtg.printed import MAGIC, plan_of, sorcery

BEAR = creature("Bear", 2, 2)


@pytest.fixture
def told(monkeypatch):
    """Sets up a position, and gives it with the list that its lines go to."""

    def set_up(**zones):
        position, lines = Position(mana=20, **zones), []
        faces = [f for c in zones.get("hand", ()) if isinstance(c, str) for f in real_card(c).faces]
        narrator = Narrator(Names(position.game, position.linker, player_names(2), faces))

        def apply(game, option):
            answer(game, option)
            run(game)
            while game.journal.count:
                for each in game.journal.entries[: game.journal.count]:
                    it, seat = each.event, game.now.active - 1
                    event = Event(1, seat, each.what, it.subject, it.amount, (it.other, it.detail))
                    lines.extend(filter(None, [narrator.sentence(event)]))
                game.journal.count = 0
                run(game)

        position.game.journal.on = True
        monkeypatch.setattr(positions, "apply", apply)
        return position, lines

    return set_up


@pytest.mark.parametrize(
    ("zones", "answers", "expected"),
    [
        (
            {"hand": ["Abrade"], "their_battlefield": [BEAR]},
            ["Abrade"],
            [
                "Casts Abrade (“Abrade deals 3 damage to target creature”; targeting Bear).",
                "Abrade deals 3 to Bear.",
                "Bear dies.",
            ],
        ),
        (
            {"hand": ["Burst Lightning"]},
            ["Burst Lightning", 1, "them"],
            [
                "Casts Burst Lightning (kicker; targeting Opponent).",
                "Burst Lightning deals 4 to Opponent.",
            ],
        ),
        (
            {"graveyard": ["Think Twice"]},
            ["Think Twice"],
            [
                "Casts Think Twice (from the graveyard; flashback).",
                "Draws Filler.",
                "Think Twice is exiled.",
            ],
        ),
        (
            {"hand": ["Rampant Growth"], "library": ["Forest"]},
            ["Rampant Growth", "Forest"],
            [
                "Casts Rampant Growth.",
                "Searches the library.",
                "Forest enters the battlefield tapped (from the library).",
            ],
        ),
        (
            {"hand": ["Act of Treason"], "their_battlefield": [BEAR]},
            ["Act of Treason"],
            ["Casts Act of Treason (targeting Bear).", "Player gains control of Bear."],
        ),
        (
            {"hand": ["Dark Ritual"]},
            ["Dark Ritual"],
            ["Casts Dark Ritual.", "Adds 3 mana with Dark Ritual."],
        ),
        (
            {"hand": [made_up("Crown", w.spell(w.become_monarch))]},
            ["Crown"],
            ["Casts Crown.", "Becomes the monarch."],
        ),
    ],
    ids=["mode", "kicker", "way", "search", "control", "ritual", "monarch"],
)
def test_a_play_is_told_with_all_that_was_chosen(told, zones, answers, expected):
    game, lines = told(**zones)
    game.play(*answers)
    assert lines == expected


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        (w.for_free, "without paying its mana cost"),
        (w.costs(w.for_free, w.mana("{2}")), "alternative cost"),
    ],
)
def test_only_a_spell_that_costs_no_mana_is_told_as_free(told, terms, said):
    granting = made_up("Grant", w.spell(w.allow(w.cards(w.you, Zone.EXILE), w.end_of_turn, terms)))
    game, lines = told(hand=[granting], exile=[BEAR])
    game.play("Grant")
    game.play("Bear")
    assert lines[-1] == f"Casts Bear (from exile; {said})."


def test_cycling_is_no_second_activation(told):
    game, lines = told(hand=["Barren Moor"])
    game.play(("Barren Moor", 1))
    assert lines == ["Discards Barren Moor.", "Cycles Barren Moor.", "Draws Filler."]


def test_a_transformation_names_both_faces(told):
    larva = creature("Larva", 1, 1, w.activated(w.mana("{1}"), w.transform(w.self)))
    game, lines = told(battlefield=[replace(larva, other_face=creature("Moth", 3, 3))])
    game.play("Larva")
    assert lines == ["Activates Larva.", "Larva transforms into Moth."]


def test_a_revealed_hand_is_one_line(told):
    game, lines = told(hand=["Duress"], their_hand=[BEAR, BEAR, "Shock"])
    game.play("Duress")
    assert [line for line in lines if "Reveals" in line] == ["Opponent: Reveals 2 × Bear · Shock."]


def test_a_copy_says_what_it_is(told):
    game, lines = told(hand=["Clone"], their_battlefield=[BEAR])
    game.play("Clone", 1)
    assert lines == ["Casts Clone.", "Clone enters as a copy of Bear."]


@pytest.mark.parametrize(
    ("taking", "name"),
    [(w.become_monarch, "The monarch's ability"), (w.take_initiative, "The initiative")],
)
def test_a_designation_triggers_under_its_own_name(told, taking, name):
    game, lines = told(hand=[made_up("Crown", w.spell(taking))])
    game.answer("Crown")
    game.pass_until(Step.UPKEEP, positions.THEM)
    assert {line.split(": ")[-1] for line in lines if "triggers" in line} == {f"{name} triggers."}


def test_an_extra_turn_says_so(told):
    game, lines = told(hand=["Time Walk"])
    game.play("Time Walk")
    game.pass_until(Step.DRAW)
    assert "Takes an extra turn." in lines


def test_a_crowd_is_one_line_and_one_piece():
    swarm = sorcery("Swarm", "{0}", "Create 200 1/1 green Elk creature tokens.")
    replay = MAGIC.replay(plan_of((swarm, 1), (real_card("Forest"), 9), keep=()), 0, boards=True)
    lines = [line for turn in replay.turns for line in turn.lines]
    board = replay.boards[lines.index("Elk enters as a token. (×200)")]
    assert [(it.name, it.count) for it in board.sides[0].places[0].pieces] == [("200 × Elk", 200)]


def test_a_game_that_outgrows_the_table_says_so():
    swarm = sorcery("Swarm", "{0}", "Create 999 1/1 green Elk creature tokens.")
    replay = MAGIC.replay(plan_of((swarm, 60), keep=()), 0)
    assert replay.ending == "Cut short. Too many objects at once."
