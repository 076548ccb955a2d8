"""What cards' text does. Line numbers are those of rules/texts/berserk-and-heroes.hu.txt."""

import pytest

from simulator.games.berserk import state
from simulator.games.berserk.battle import turns
from tests.decks.squads.cards import card
from tests.simulator.games.berserk.battles import (
    ANSWERED_HARD,
    MEDIUM,
    MISS,
    STRONG,
    WEAK,
    Battle,
    cell,
)


def facing(mine, theirs=None, **others):
    return Battle({"C3": mine, **others}, {"C4": theirs or card(life=20)})


def still(text="", **facts):
    return card(text=text, move=0, **facts)


@pytest.mark.parametrize(
    ("text", "rolls", "wounds"),
    [
        ("+2 к {strike}.", WEAK, 3),
        ("+2 к сильному {strike}.", WEAK, 1),
        ("+2 к сильному {strike}.", STRONG, 5),
        ("{ova} 2.", MEDIUM, 3),  # line 755
        ("{ova} 1. {ova} 1.", (3, 1), 2),  # of two alike, one counts: line 644
        ("Неповоротливость.", (1, 2), 0),  # line 754
        ("Благословение.", (5, 1), 3),  # line 730
        ("Проклятие.", (1, 2), 0),  # line 765
        ("Безответный удар.", (6,), 3),  # line 728
        ("{first}: +1 к {strike}.", WEAK, 2),
        ("{second}: +1 к {strike}.", WEAK, 1),
        ("+2 к {strike} по болотным.", WEAK, 3),
        ("+2 к {strike} по горным и лесным.", WEAK, 1),
        ("+1 к {strike} по существам стоимостью 3 или менее.", WEAK, 2),
        ("+1 к {strike} по существам стоимостью 4 или более.", WEAK, 1),
        ("+1 к {strike}, пока стоит в центральном столбце.", WEAK, 2),
        ("+1 к {strike}, пока имеет раны.", WEAK, 1),
        ("+1 к {strike}, пока в отряде противника нет летающих существ.", WEAK, 2),
        ("+2 к {strike} за каждую стоящую рядом карту противника (максимум +1).", WEAK, 2),
        ("{strike} сводятся к сильному.", WEAK, 3),  # line 817
        ("-5 к {strike}.", WEAK, 0),  # never below nothing: line 233
    ],
)
def test_text_changes_a_strike_of_1_2_3(text, rolls, wounds):
    battle = facing(card(text=text), card(3, "swamp", life=20))
    battle.attack("C3", "C4", *rolls)
    assert battle["C4"].life == 20 - wounds


def test_experience_counts_from_an_icon_too():
    """Lines 755 and 756."""
    battle = facing(card(icons={"ova": 1}), card(life=20, icons={"ovz": 2}))
    battle.attack("C3", "C4", 6, 1)
    assert battle.lives("C4", "C3") == (20 - 3, 8 - 1)


@pytest.mark.parametrize(
    ("attack", "experience"),
    [("Выстрел", "Опыт в стрельбе"), ("Метание", "Опыт в метании"), ("Разряд", "Опыт в разряде")],
)
def test_a_ranged_attack_rolls_one_die_with_its_own_experience(attack, experience):
    """Lines 293 and 757 to 759."""
    text = f"{{tap}}: {attack} на 1-2-4. {experience} 1. {{ova}} 3."
    for roll, life in [(5, 4), (2, 7)]:
        battle = Battle({"C1": still(text)}, {"C4": card()})
        battle.turn(roll)
        assert (battle["C4"].life, battle["C1"].closed) == (life, True)


def test_armour_stops_the_first_wounds_of_each_turn_but_no_magic():
    """Line 731."""
    battle = facing(card(text="Magic strike 2."), card(life=20, icons={"armor": 4}))
    lives = []
    for step, action, rolls in [(1, 0, STRONG), (1, 1, ()), (1, 0, STRONG), (2, 0, STRONG)]:
        battle.table.step = step
        battle.attack("C3", "C4", *rolls, action=action)
        lives.append(battle["C4"].life)
    assert lives == [20, 18, 16, 16]


@pytest.mark.parametrize(
    ("text", "foe", "wounds"),
    [
        ("-1 от {strike}.", "C4", 3),
        ("-1 от атак степных существ.", "C4", 4),
        ("-2 от ударов по диагонали.", "C4", 4),
        ("-2 от ударов по диагонали.", "D4", 2),
        ("Уязвимость.", "C4", 5),  # line 781
        ("Уязвимость к выстрелам.", "C4", 4),  # line 782
        ("Не получает ран от ответных ударов.", "C4", 0),  # line 805
        ("Уязвимость. Бестелесный: все немагические атаки по Туману сводятся к 1.", "C4", 1),  # 716
    ],
)
def test_text_changes_an_answer_of_4(text, foe, wounds):
    battle = Battle({"C3": card(text=text, name="Туман")}, {foe: card(hit=(4, 4, 4))})
    battle.attack("C3", foe, *ANSWERED_HARD)
    assert battle["C3"].life == 8 - wounds


ATTACKS = {
    "shot": "{tap}: Выстрел на 1-2-2.",
    "throw": "{tap}: Метание на 1-2-2.",
    "discharge": "{tap}: Разряд на 1-2-2.",
    "magic strike": "{tap}: Магический удар на 1-2-2.",
    "special strike": "{tap}: Особый удар на 1-2-2.",
    "spell": "{tap}: Заклинание «искра» - ранить существо на 1-2-2.",
    "impact": "{tap}: Воздействие «пинок» - ранить существо на 1-2-2.",
}


@pytest.mark.parametrize(
    ("icon", "stopped"),
    [
        ("zov", {"shot"}),
        ("zot", {"throw"}),
        ("zor", {"discharge"}),
        ("zoz", {"spell"}),
        ("zom", {"discharge", "magic strike", "spell"}),
        ("stamina", {"impact"}),
        ("armor", {"shot", "throw", "special strike"}),
    ],
)
def test_a_protection_stops_its_own_kinds_and_no_others(icon, stopped):
    """Lines 569, 570, 627, 731, 743 and 770. None of these is answered: 748 and 761."""
    harmless = set()
    for name, text in ATTACKS.items():
        battle = facing(card(text=text), card(icons={icon: 1}))
        battle.attack("C3", "C4", 1, action=1)
        harmless |= {name} if battle["C4"].life == 8 else set()
    assert harmless == stopped


def test_a_protection_stops_what_comes_with_the_attack_unless_it_is_ignored():
    """Lines 602 and 743."""
    text = "{tap}: Выстрел на 1-2-2. При выстреле атакованный получает отравление на 1."
    for more, result in [("", (8, 0)), (" Игнорирует {zov}.", (7, 1))]:
        battle = facing(card(text=text + more), card(icons={"zov": 1}))
        battle.attack("C3", "C4", 1, action=1)
        assert (battle["C4"].life, battle["C4"].poison) == result


def test_protection_from_flyers_stops_only_them():
    battle = facing(card(), card(icons={"zoal": 1}), hawk=card(kind="Flyer"))
    battle.attack("hawk", "C4", *STRONG)
    battle.attack("C3", "C4", *WEAK)
    assert battle["C4"].life == 7


@pytest.mark.parametrize(("friend", "wounds"), [("B3", 3), ("B2", 1)])
def test_formation_needs_a_like_friend_straight_beside(friend, wounds):
    """Line 772."""
    battle = facing(card(text="Строй: +2 к {strike}."), **{friend: card(text="Строй: {zov}.")})
    battle.attack("C3", "C4", *WEAK)
    assert battle["C4"].life == 20 - wounds


def test_an_aura_works_while_its_card_lives_and_stands_where_it_says():
    """Line 592."""
    chief = card(text="Ваши стоящие рядом существа имеют +2 к {strike}.")
    battle = facing(card(), B2=chief)
    battle.attack("C3", "C4", *WEAK)
    battle.move("B2", "A1")
    battle.attack("C3", "C4", *WEAK)
    assert battle["C4"].life == 20 - 3 - 1


@pytest.mark.parametrize(
    ("until", "wounds"),
    [("", [3, 3, 3]), (" до конца хода", [3, 1, 1]), (" до конца хода противника", [3, 3, 1])],
)
def test_a_gift_lasts_as_its_text_says_or_else_for_the_battle(until, wounds):
    """Lines 556 and 596."""
    mine = still(f"В начале вашего хода получает +2 к {{strike}}{until} (1 раз за бой).")
    battle = Battle({"A1": mine}, {"E6": card(life=20)})
    battle.table.step = 3
    turns.begin(battle.table, 0)
    dealt = []
    for seat in (0, 1, 0):
        before = battle["E6"].life
        battle.attack("A1", "E6", *WEAK)
        dealt.append(before - battle["E6"].life)
        turns.end(battle.table, seat)
        battle.table.step += 1
    assert dealt == wounds


def test_a_gift_for_the_next_strike_is_used_up_and_can_be_capped():
    battle = facing(card(text="При движении получает +1 к следующему {strike} (максимум +2)."))
    for to in ("B3", "A3", "B3"):
        battle.move("C3", to)
    battle.attack("C3", "C4", *WEAK)
    battle.attack("C3", "C4", *WEAK)
    assert battle["C4"].life == 20 - 3 - 1


def test_a_shot_may_follow_a_strike_or_a_miss():
    text = "При ударе или при промахе в нападении выстрел на 2, дальность 3."
    battle = Battle({"C3": still(text)}, {"C4": card(), "C6": card()})
    battle.attack("C3", "C4", *MISS, 1)
    assert battle.lives("C4", "C6") == (8, 6)


def test_a_card_that_has_died_still_does_what_it_set_off():
    """Lines 589 and 813."""
    mine = card(text="При гибели ранить каждое стоящее рядом существо на 3.", life=1)
    battle = facing(mine, B2=card(), A1=card())
    battle.attack("C3", "C4", *ANSWERED_HARD)
    assert battle.lives("C4", "B2", "A1") == (17, 5, 8)


def test_an_endless_chain_is_cut():
    """Line 221."""
    echo = card(text="Когда получает раны ранить существо противника на 1.", life=999)
    battle = facing(echo, echo)
    battle.attack("C3", "C4", *WEAK)
    assert sum(battle.lives("C3", "C4")) == 2 * 999 - 1 - state.MOST_PENDING


def test_poison_wounds_at_the_start_of_its_victims_turn_and_only_the_stronger_counts():
    """Lines 644 and 762."""
    text = (
        "При слабом {strike} атакованный получает отравление на 2. "
        "При сильном {strike} атакованный получает отравление на 1."
    )
    battle = facing(card(text=text))
    battle.attack("C3", "C4", *WEAK)
    battle.attack("C3", "C4", *STRONG)
    battle.turn(seat=1)
    assert battle["C4"].life == 20 - 1 - 3 - 2


@pytest.mark.parametrize("text", ["{zoo}", "Бестелесный.", "Толстая шкура."])
def test_some_cards_cannot_be_poisoned_by_a_strike(text):
    """Lines 762 and 775."""
    battle = facing(card(text="Poison 2."), card(text=text))
    battle.attack("C3", "C4", *WEAK)
    assert (battle["C4"].life, battle["C4"].poison) == (7, 0)


def test_a_stunned_card_stays_closed_for_a_turn_and_is_then_spared_its_poison():
    """Lines 545 and 762."""
    text = "При {strike} атакованный закрывается и не открывается в свой следующий ход. Poison 1."
    battle = facing(card(text=text))
    battle.attack("C3", "C4", *WEAK)
    states = []
    for _ in range(2):
        battle.turn(seat=1)
        states.append((battle["C4"].closed, battle["C4"].life))
    assert states == [(True, 19), (False, 18)]


def test_a_vampire_gains_what_it_deals_up_to_its_limit():
    """Line 732."""
    battle = facing(card(text="Вампиризм. Максимум 10 {health}."))
    battle.attack("C3", "C4", *STRONG)
    assert battle["C3"].life == 10


@pytest.mark.parametrize(("action", "rolls", "life"), [(0, WEAK, 8), (1, (), 2)])
def test_a_corpse_eater_is_healed_by_a_kill_that_is_not_ranged(action, rolls, life):
    """Line 777."""
    battle = facing(card(text="Трупоедство. Shot 1."), card(life=1))
    battle["C3"].life = 2
    battle.attack("C3", "C4", *rolls, action=action)
    assert (battle["C4"].alive, battle["C3"].life) == (False, life)


def test_regeneration_and_healing_stop_at_full_life_and_pass_the_incorporeal_by():
    """Lines 729, 744 and 768."""
    mine = {"A1": still(icons={"regen": 2}), "B1": still("Heal 3."), "C1": still("Бестелесный.")}
    battle = Battle(mine, {"E6": card()})
    battle["A1"].life = battle["C1"].life = 1
    battle.turn()
    assert battle["A1"].life == 6
    battle.turn()
    assert battle.lives("A1", "C1") == (8, 1)


def test_finishing_off_needs_a_creature_with_no_more_life_than_its_number():
    """Line 739."""
    mine = card(text="{tap}: Добивание на 2. +1 к добиванию лесных.", hit=(0, 0, 0))
    battle = facing(mine, card(3, "forest", life=4))
    battle.turn()
    assert battle["C4"].alive
    battle["C4"].life = 3
    battle.turn()
    assert not battle["C4"].alive


def test_counters_are_saved_by_closing_and_spent_by_the_attack():
    """Line 237."""
    battle = Battle({"C1": still("2{counter}{tap}: Разряд на 5.")}, {"C6": card()})
    history = []
    for _ in range(3):
        battle.turn()
        history.append((battle["C1"].counters, battle["C6"].life))
    assert history == [(1, 8), (2, 8), (0, 3)]


def test_a_card_incarnates_once_closed_in_the_back_row():
    """Line 745."""
    battle = facing(card(text="Инкарнация 2.", life=1), A1=still())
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
    """Line 286."""
    mine = {
        "desert": card(kind="Terrain", text="{tap}: Воздействие зной ранить существо на 1."),
        "A1": card(kind="Artifact", text="{tap}: Выстрел на 2."),
        "B1": still(),
    }
    battle = Battle(mine, {"E6": card()})
    battle.turn()
    assert (battle["E6"].life, battle["A1"].cell) == (5, cell("A1"))


def test_a_second_strike_closes_the_card_and_the_first_does_not():
    """Line 796."""
    text = "Может нападать {strike} два раза за ход, после первого нападения не закрывается."
    battle = facing(card(text=text))
    battle.turn(*WEAK, *WEAK)
    assert (battle["C4"].life, battle["C3"].closed) == (18, True)


def test_a_friends_wounds_are_paid_only_where_there_is_a_friend():
    text = "При {strike} - подлость 1; ранить атакованного на 5."
    for friends, lives in [({"B2": still()}, (14, 7)), ({"A1": still()}, (19, 8))]:
        battle = facing(card(text=text), **friends)
        battle.attack("C3", "C4", *WEAK)
        assert battle.lives("C4", *friends) == lives


def test_a_card_that_takes_flight_leaves_its_cell_and_loses_its_symbiote():
    """Lines 371 and 764."""
    battle = facing(card(text="При {strike} получить полёт."), pet=card(kind="Companion"))
    battle.attack("C3", "C4", *WEAK)
    assert (battle["C3"].cell, battle.table.seats[0].held) == (state.BESIDE, 0)
    assert not battle["pet"].alive


def test_a_card_sees_its_friends_attack_and_aims_at_the_same_target():
    text = "При {strike} вашего летающего существа разряд на 2 в ту же цель (1 раз за ход)."
    battle = facing(card(), hawk=card(kind="Flyer"), A1=still(text))
    for attacker in ("C3", "hawk", "hawk"):
        battle.attack(attacker, "C4", *WEAK)
    assert battle["C4"].life == 20 - 3 - 2


STENCH = (
    "При {strike} по открытому существу это существо должно закрыться либо получить 2 раны "
    "(по выбору атакованного)"
)


@pytest.mark.parametrize(("text", "closed"), [("", True), ("Стойкость.", False)])
def test_a_card_that_must_close_or_be_wounded_takes_what_costs_it_less(text, closed):
    battle = Battle({"C3": card(text=STENCH)}, {"C4": card(text=text, life=20)}, duel=True)
    battle.attack("C3", "C4", *WEAK)
    assert (battle["C4"].life, battle["C4"].closed) == (19, closed)


def test_a_card_that_was_closed_meanwhile_can_only_take_the_wounds():
    battle = facing(card(text=f"При {{strike}} атакованный закрывается. {STENCH}"))
    battle.attack("C3", "C4", *WEAK)
    assert battle["C4"].life == 20 - 1 - 2
