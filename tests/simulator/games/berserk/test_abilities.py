import pytest

from tests.decks.squads.cards import card
from tests.simulator.games.berserk.battles import Battle, cell

STRONG, WEAK, STRONG_AND_ANSWERED, ANSWERED_HARD = (6, 1), (1, 1), (5, 1), (1, 6)


def duel(mine, theirs=None, **others):
    return Battle({"C3": mine, **others}, {"C4": theirs or card(life=20)})


@pytest.mark.parametrize(
    ("text", "rolls", "wounds"),
    [
        ("+2 к {strike}.", WEAK, 3),
        ("+2 к сильному {strike}.", WEAK, 1),
        ("+2 к сильному {strike}.", STRONG, 5),
        ("{ova} 2.", (4, 1), 3),
        ("Неповоротливость.", (1, 2), 0),
        ("Безответный удар.", (6,), 3),
        ("{first}: +1 к {strike}.", WEAK, 2),
        ("{second}: +1 к {strike}.", WEAK, 1),
    ],
)
def test_text_changes_a_strike_of_1_2_3(text, rolls, wounds):
    battle = duel(card(text=text))
    battle.attack("C3", "C4", *rolls)
    assert battle["C4"].life == 20 - wounds


def test_experience_counts_from_an_icon_too():
    battle = duel(card(icons={"ova": 1}), card(life=20, icons={"ovz": 2}))
    battle.attack("C3", "C4", 6, 1)
    assert (battle["C4"].life, battle["C3"].life) == (20 - 3, 8 - 1)


def test_armour_stops_the_first_wounds_of_each_turn_but_no_magic():
    battle = duel(card(text="Magic strike 2."), card(life=20, icons={"armor": 4}))
    lives = []
    for step, attack, rolls in [(1, 0, STRONG), (1, 1, ()), (1, 0, STRONG), (2, 0, STRONG)]:
        battle.table.step = step
        battle.attack("C3", "C4", *rolls, attack=attack)
        lives.append(battle["C4"].life)
    assert lives == [20, 18, 16, 16]


@pytest.mark.parametrize(
    ("text", "foe", "wounds"),
    [
        ("-1 от {strike}.", "C4", 3),
        ("-2 от ударов по диагонали.", "C4", 4),
        ("-2 от ударов по диагонали.", "D4", 2),
        ("Бестелесный: все немагические атаки по Туману сводятся к 1.", "C4", 1),
    ],
)
def test_text_softens_an_answer_of_4(text, foe, wounds):
    battle = Battle({"C3": card(text=text)}, {foe: card(hit=(4, 4, 4))})
    battle.attack("C3", foe, *ANSWERED_HARD)
    assert battle["C3"].life == 8 - wounds


@pytest.mark.parametrize(("friend", "wounds"), [("B3", 3), ("B2", 1)])
def test_formation_needs_a_like_friend_straight_beside(friend, wounds):
    battle = duel(card(text="Строй: +2 к {strike}."), **{friend: card(text="Строй: {zov}.")})
    battle.attack("C3", "C4", *WEAK)
    assert battle["C4"].life == 20 - wounds


def test_a_shot_rolls_one_die_with_shooting_experience():
    battle = Battle({"C1": card(text="{tap}: Выстрел на 1-2-4.", icons={"ovs": 1})}, {"C4": card()})
    battle.turn(5)
    assert (battle["C4"].life, battle["C1"].closed) == (4, True)


def test_a_shot_may_follow_a_strike():
    mine = card(text="При {strike} выстрел на 2, дальность 3.", move=0)
    battle = Battle({"C3": mine}, {"C4": card(), "C6": card()})
    battle.turn(*WEAK)
    assert (battle["C4"].life, battle["C6"].life) == (7, 6)


def test_both_blows_of_an_exchange_land_even_if_both_kill():
    battle = duel(card(life=1), card(life=3))
    battle.attack("C3", "C4", *STRONG_AND_ANSWERED)
    assert [battle.table.seats[seat].creatures for seat in range(2)] == [0, 0]


def test_poison_wounds_at_the_start_of_its_victims_turn():
    battle = duel(card(text="При слабом {strike} атакованный получает отравление на 2."))
    battle.attack("C3", "C4", *STRONG)
    battle.turn(seat=1)
    assert battle["C4"].life == 17
    battle.attack("C3", "C4", *WEAK)
    battle.turn(seat=1)
    assert battle["C4"].life == 14


def test_a_vampire_gains_what_it_deals_up_to_its_limit():
    battle = duel(card(text="Вампиризм. Максимум 10 {health}."))
    battle.attack("C3", "C4", *STRONG)
    assert battle["C3"].life == 10


def test_a_corpse_eater_is_healed_by_a_kill():
    battle = duel(card(text="Трупоедство."), card(life=1))
    battle["C3"].life = 2
    battle.attack("C3", "C4", *WEAK)
    assert battle["C3"].life == 8


def test_regeneration_and_healing_stop_at_full_life():
    mine = {"A1": card(icons={"regen": 2}, move=0), "B1": card(text="Heal 3.", move=0)}
    battle = Battle(mine, {"E6": card()})
    battle["A1"].life = 1
    battle.turn()
    assert battle["A1"].life == 6
    battle.turn()
    assert battle["A1"].life == 8


def test_finishing_off_needs_a_creature_with_no_more_life_than_its_number():
    battle = duel(card(text="{tap}: Добивание на 3.", hit=(0, 0, 0)), card(life=4))
    battle.turn()
    assert battle["C4"].alive
    battle["C4"].life = 3
    battle.turn()
    assert not battle["C4"].alive


def test_counters_are_saved_by_closing_and_spent_by_the_attack():
    battle = Battle({"C1": card(text="2{counter}{tap}: Разряд на 5.", move=0)}, {"C6": card()})
    history = []
    for _ in range(3):
        battle.turn()
        history.append((battle["C1"].counters, battle["C6"].life))
    assert history == [(1, 8), (2, 8), (0, 3)]


def test_a_card_incarnates_once_closed_in_the_back_row():
    battle = duel(card(text="Инкарнация 2.", life=1), A1=card(move=0))
    battle.attack("C3", "C4", *ANSWERED_HARD)
    battle.turn()
    assert not battle["C3"].alive
    battle.turn()
    assert (battle["C3"].alive, battle["C3"].closed, battle["C3"].cell) == (True, True, cell("E1"))
    battle.attack("C3", "C4", *ANSWERED_HARD)
    battle.turn()
    battle.turn()
    assert not battle["C3"].alive


def test_terrain_and_artifacts_act_from_where_they_are():
    mine = {
        "desert": card(kind="Terrain", text="{tap}: Воздействие зной ранить существо на 1."),
        "A1": card(kind="Artifact", text="{tap}: Выстрел на 2."),
        "B1": card(move=0),
    }
    battle = Battle(mine, {"E6": card()})
    battle.turn()
    assert (battle["E6"].life, battle["A1"].cell) == (5, cell("A1"))
