"""Defenders, pulled blows and face-down cards, by their lines in the rules text."""

import pytest

from simulator.games.berserk import state
from tests.decks.squads.cards import card
from tests.simulator.games.berserk.battles import STRONG, WEAK, Battle


def guarded(attacker=None, guard=None, at="B4", duel=True, mine="C3"):
    """The strike would kill the card on C4, so its player would like to step in."""
    theirs = {"C4": card(life=1), at: guard or card(life=20)}
    return Battle({mine: attacker or card()}, theirs, duel=duel)


def test_an_open_neighbour_of_both_steps_in_fights_as_an_open_card_and_closes():
    """Lines 281, 292 and 456."""
    battle = guarded()
    battle.attack("C3", "C4", *STRONG)
    assert (*battle.lives("C4", "B4"), battle["B4"].closed) == (1, 17, True)


@pytest.mark.parametrize(
    "setting",
    [
        {"at": "C5"},
        {"attacker": card(text="{direct}")},  # line 753
        {"guard": card(life=20, text="Не может выступать защитником.")},
        {"guard": card(life=20, kind="Artifact")},
        {"guard": card(life=20, kind="Flyer"), "at": "owl"},  # line 388
        {"duel": False},
    ],
)
def test_who_cannot_step_in(setting):
    battle = guarded(**setting)
    battle.attack("C3", "C4", *STRONG)
    assert not battle["C4"].alive


def test_nobody_steps_in_against_anything_but_a_simple_strike():
    """Line 292."""
    battle = guarded(card(text="Special strike 2."))
    battle.attack("C3", "C4", action=1)
    assert not battle["C4"].alive


@pytest.mark.parametrize(("kind", "at"), [("Flyer", "owl"), ("Creature", "C5")])
def test_a_flyer_or_any_neighbour_of_its_target_steps_in_against_a_flyer(kind, at):
    """Line 388."""
    battle = guarded(card(kind="Flyer"), card(life=20, kind=kind), at, mine="hawk")
    battle.attack("hawk", "C4", *STRONG)
    assert battle.lives("C4", at) == (1, 17)


def test_a_defender_that_stays_open_steps_in_again_only_if_its_text_says_so():
    stays = "Выступая защитником, не закрывается."
    for text, alive in [
        (stays, False),
        (f"{stays} Может выступать защитником любое число раз за ход.", True),
    ]:
        battle = guarded(guard=card(life=20, text=text))
        battle.attack("C3", "C4", *WEAK)
        battle.attack("C3", "C4", *WEAK)
        assert (battle["C4"].alive, battle["B4"].closed) == (alive, False)


def test_what_a_defender_gains_counts_in_that_fight():
    text = "Когда становится защитником, получает +2 к {strike} до конца хода."
    battle = guarded(guard=card(life=20, text=text))
    battle.attack("C3", "C4", 1, 6)
    assert battle["C3"].life == 8 - 4


@pytest.mark.parametrize(
    ("hit", "life", "rolls", "lives"),
    [
        ((1, 2, 3), 1, (3, 1), (1, 19)),  # the answer would kill
        ((2, 2, 3), 8, (3, 1), (8, 18)),  # the weak blow is as good
        ((1, 2, 9), 8, (5, 1), (7, 11)),  # the strong blow is worth a wound
    ],
)
def test_the_higher_roll_may_take_the_row_above(hit, life, rolls, lives):
    """Line 465."""
    battle = Battle({"C3": card(hit=hit, life=life)}, {"C4": card(life=20)}, duel=True)
    battle.attack("C3", "C4", *rolls)
    assert battle.lives("C3", "C4") == lives


def test_both_blows_of_an_exchange_land_even_if_both_kill():
    """Lines 211 and 294."""
    battle = Battle({"C3": card(life=1, hit=(0, 0, 9))}, {"C4": card(life=9, hit=(9, 9, 9))})
    battle.table.seats[0].passive = True  # It cannot choose to pull its blow.
    battle.attack("C3", "C4", 5, 1)
    assert [battle.table.seats[seat].creatures for seat in range(2)] == [0, 0]


def test_against_flyers_alone_a_creature_closes_one_turn_to_strike_the_next():
    """Line 391."""
    battle = Battle({"C3": card()}, {"owl": card(kind="Flyer")})
    battle.turn()
    battle.turn(*STRONG)
    assert battle["owl"].life == 5


def test_a_card_that_must_strike_a_closed_creature_does_not_take_the_better_target():
    text = (
        "Если в свой ход может атаковать простым ударом закрытое существо противника, "
        "он обязан это сделать."
    )
    battle = Battle({"C3": card(text=text)}, {"C4": card(life=1), "B4": card(icons={"armor": 9})})
    battle["B4"].closed = True
    battle.turn(6)
    assert battle["C4"].alive


def hiding(last, mine=None):
    """The second player has eight cards in its first two rows, and `last` in the third."""
    theirs = {f"#{place}": card(life=30) for place in range(8)} | {"last": last}
    return Battle({"C1": mine or card(move=0)}, theirs, duel=True, hiding=True)


def test_the_second_players_third_row_is_face_down_until_its_turn():
    """Line 523."""
    battle = hiding(card(life=3))
    assert [place for place in battle.indexes if battle[place].card == state.FACE_DOWN] == ["last"]
    battle.table.seats[1].passive = True
    battle.turn(seat=1)
    assert battle["last"].life == 3


def test_a_card_whose_text_works_from_the_start_is_not_hidden():
    """Line 654."""
    battle = hiding(card(life=3, text="Ваши существа имеют {ova} 1."))
    assert battle["last"].card != state.FACE_DOWN


def test_a_hidden_target_is_turned_up_and_blocks_what_could_not_be_aimed_at_it():
    """Lines 654, 656 and 659."""
    for kind, life in [("Creature", 1), ("Artifact", 3)]:
        battle = hiding(card(life=3, kind=kind), card(text="Wound a creature for 2."))
        battle.attack("C1", "last", action=1)
        assert (battle["last"].life, battle["C1"].closed) == (life, True)


def test_stealth_hides_a_card_in_any_row():
    """Line 769."""
    battle = Battle({"C3": card()}, {"spy": card(text="Скрытность.")}, duel=True, hiding=True)
    assert battle["spy"].card == state.FACE_DOWN
