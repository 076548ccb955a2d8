"""Instant actions and the windows within an attack, by their lines in the rules text."""

import pytest

from simulator.games.berserk.battle import turns
from tests.decks.squads.cards import card
from tests.simulator.games.berserk.battles import ANSWERED_HARD, MISS, STRONG, WEAK, Battle

SQUIRE = "{instant}: Перенаправить атаку со стоящего рядом существа в себя (1 раз за ход)."
LUCK = "{instant}{tap}: Воздействие удача +1 или -1 к броску кубика, или перебросить кубик."
STING = "{instant}{tap}: Воздействие ранить существо противника на 1."
SHOOTER = card(text="Shot 3.")
HARD = card(hit=(1, 4, 7))


def duel(mine, theirs):
    return Battle(mine, theirs, duel=True)


def test_an_instant_waits_for_the_end_of_the_opponents_turn_and_closes_its_card():
    """Line 238."""
    battle = duel({"A1": card(move=0)}, {"E6": card(text=STING)})
    battle.turn()
    assert (battle["A1"].life, battle["E6"].closed) == (7, True)


def test_a_response_is_carried_out_first_and_cancels_the_action_of_a_card_that_it_kills():
    """Lines 432 and 611."""
    mine = {"C3": card(life=1), "A1": card()}
    battle = duel(mine, {"C4": card(), "E6": card(text=STING)})
    battle.attack("C3", "C4")
    assert (battle["C3"].alive, battle["C4"].life) == (False, 8)


def test_a_card_that_is_closed_in_response_does_not_strike():
    """Lines 365 and 611."""
    frost = "{instant}{tap}: Закрыть существо, которое не передвигалось в этот ход."
    still = duel({"C3": card()}, {"C4": card(), "E6": card(text=frost)})
    still.attack("C3", "C4")
    moved = duel({"C2": card()}, {"C4": card(), "E6": card(text=frost)})
    moved.move("C2", "C3")
    moved.attack("C2", "C4", *WEAK)
    assert (still["C4"].life, still["C3"].closed, moved["C4"].life) == (8, True, 7)


def test_a_closed_card_cannot_pay_for_a_response():
    """Line 224."""
    battle = duel({"C3": card(life=1)}, {"C4": card(), "E6": card(text=STING)})
    battle["E6"].closed = True
    battle.attack("C3", "C4", *WEAK)
    assert battle.lives("C3", "C4") == (1, 7)


def test_an_instant_may_wait_for_an_event_and_is_paid_for_then():
    """Line 638."""
    ambush = "{instant}{tap}: При перемещении существа противника ранить его на 2."
    battle = duel({"A1": card()}, {"E6": card(text=ambush)})
    battle.move("A1", "A2")
    battle.move("A1", "A3")
    assert (battle["A1"].life, battle["E6"].closed) == (6, True)


def test_an_attack_is_redirected_before_the_dice_as_often_as_the_card_says():
    """Line 461."""
    battle = duel({"C1": SHOOTER}, {"C4": card(life=3), "C5": card(text=SQUIRE, life=20)})
    battle.attack("C1", "C4", action=1)
    assert battle.lives("C4", "C5") == (3, 17)
    battle.attack("C1", "C4", action=1)
    assert battle.lives("C4", "C5") == (0, 17)


def test_an_attack_is_redirected_only_once():
    """Line 461."""
    weak, sturdy = card(text=SQUIRE, life=6), card(text=SQUIRE, life=40)
    battle = duel({"C1": SHOOTER}, {"C4": card(life=3), "C5": weak, "C6": sturdy})
    battle.attack("C1", "C4", action=1)
    assert battle.lives("C4", "C5", "C6") == (3, 3, 40)


def test_a_strike_on_a_defender_has_been_redirected_already():
    """Lines 292 and 461."""
    theirs = {"C4": card(life=1), "D4": card(life=6), "E5": card(text=SQUIRE, life=40)}
    battle = duel({"C3": card()}, theirs)
    battle.attack("C3", "C4", *WEAK)
    assert battle.lives("C4", "D4", "E5") == (1, 5, 40)


def test_a_precise_attack_is_not_redirected():
    """Line 776."""
    theirs = {"C4": card(life=3), "C5": card(text=SQUIRE, life=20)}
    battle = duel({"C1": card(text="Shot 3. Точность.")}, theirs)
    battle.attack("C1", "C4", action=1)
    assert battle.lives("C4", "C5") == (0, 20)


def test_a_blocked_attack_does_nothing_and_is_still_paid_for():
    """Lines 461 and 615."""
    gunner = card(text="{counter}{tap}: Выстрел на 3, при этом атакованный получает проклятие.")
    battle = duel({"C1": gunner}, {"C4": card(text="Блокирует первые две атаки по себе за бой.")})
    battle["C1"].counters, seen = 3, []
    for _ in range(3):
        battle.attack("C1", "C4", action=1)
        seen.append((battle["C4"].life, battle["C4"].held_count, battle["C1"].counters))
    assert (seen, battle["C1"].closed) == ([(8, 0, 2), (8, 0, 1), (5, 1, 0)], True)


def test_a_fight_may_be_decided_without_dice():
    """Line 463, by the cards' text."""
    truce = (
        "{instant}{tap}: Когда сражаются два открытых существа сделать результатом сражения "
        "промах-промах (вместо бросков кубика)."
    )
    battle = duel({"C3": HARD}, {"C4": card(), "E6": card(text=truce)})
    battle.attack("C3", "C4")
    assert (battle.lives("C3", "C4"), battle["E6"].closed) == ((8, 8), True)


@pytest.mark.parametrize(
    ("text", "rolls", "life"),
    [
        (LUCK, (4,), 7),  # One less makes it weak.
        (LUCK, (6, 2), 7),  # One less would leave it medium, so it is rolled again.
        ("{instant}{tap}: Перевернуть кубик на противоположную грань.", (6,), 7),
        ("{instant}{tap}: Свести выбранный бросок кубика существа к 1.", (5,), 7),
        ("{instant}{tap}: Уменьшить выбранный бросок кубика на 2.", (6,), 4),
    ],
)
def test_a_die_is_changed_after_it_is_rolled_and_before_the_result(text, rolls, life):
    """Lines 463 and 464."""
    battle = duel({"C3": HARD}, {"C4": card(), "E6": card(text=text)})
    battle["C4"].closed = True
    battle.attack("C3", "C4", *rolls)
    assert (battle["C4"].life, battle["E6"].closed) == (life, True)


def test_a_response_is_kept_when_it_would_gain_nothing():
    battle = duel({"C3": HARD}, {"C4": card(), "E6": card(text=LUCK)})
    battle["C4"].closed = True
    battle.attack("C3", "C4", 1)
    assert not battle["E6"].closed


def test_the_active_player_responds_first_and_again_after_the_other():
    """Line 433: content with a 6, it lets the other flip it, and flips it back."""
    cheat = card(text="{instant}{tap}: Перевернуть кубик на противоположную грань.")
    battle = duel({"C3": HARD, "A1": cheat}, {"C4": card(), "E6": cheat})
    battle["C4"].closed = True
    battle.attack("C3", "C4", 6)
    assert (battle["C4"].life, battle["A1"].closed, battle["E6"].closed) == (1, True, True)


def test_a_blow_is_made_strong_once_it_is_known_to_land():
    """Line 467."""
    ost = card(
        text="{instant}{tap}: Воздействие дар силы свести {strike} вашего существа к сильному."
    )
    battle = duel({"C3": HARD, "A1": ost}, {"C4": card()})
    battle.attack("C3", "C4", *MISS)
    assert not battle["A1"].closed
    battle.attack("C3", "C4", *WEAK)
    assert battle["C4"].life == 1


def test_a_blow_is_lessened_and_the_rest_of_the_response_follows():
    """Line 467."""
    wail = "{instant}{tap}: Уменьшить величину выбранного удара на 2, при этом получить {counter}."
    battle = duel({"C3": HARD}, {"C4": card(), "E6": card(text=wail)})
    battle.attack("C3", "C4", *STRONG)
    assert (battle["C4"].life, battle["E6"].counters) == (3, 1)


def test_a_block_of_a_given_size_waits_for_the_wounds_to_be_known():
    """Line 467."""
    grove = card(text="{instant}{tap}: Заблокировать атаку величиной 1.")
    for rolls, life in [(WEAK, 1), (STRONG, 0)]:
        battle = duel({"C3": card()}, {"C4": card(life=1), "E6": grove})
        battle.attack("C3", "C4", *rolls)
        assert max(battle["C4"].life, 0) == life


def test_the_wounds_of_an_answer_are_redistributed_as_they_are_dealt():
    """Line 763."""
    trader = (
        "Когда ваше стоящее рядом существо получает раны от ответного удара может "
        "перераспределить их на себя."
    )
    battle = duel({"C3": card(life=2), "C2": card(text=trader, life=20)}, {"C4": card()})
    battle.attack("C3", "C4", *ANSWERED_HARD)
    assert battle.lives("C3", "C2") == (2, 18)


def test_nobody_responds_before_the_first_turn():
    """Line 496."""
    runner = card(text="Блокирует первые две атаки по себе за бой.")
    battle = Battle({"C3": card(text="Авангард.")}, {"C4": runner}, 6, duel=True)
    assert battle["C4"].life == 5


def test_a_goldfish_has_no_responses():
    battle = Battle({"C3": card(text=STING, move=0)}, {"E6": card()})
    battle.table.step = 2
    turns.take_turn(battle.table, 1)
    assert (battle["E6"].life, battle["C3"].closed) == (8, False)
