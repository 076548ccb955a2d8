"""Keywords that stand for whole abilities, by their lines in the glossary of the rules text."""

from tests.decks.squads.cards import card
from tests.simulator.games.berserk.battles import ANSWERED_HARD, STRONG, WEAK, Battle, cell


def against(text, theirs="", **others):
    mine = {"C3": card(text=text, move=0), **others}
    return Battle(mine, {"C4": card(text=theirs, life=20)})


def test_a_vanguard_strikes_unanswered_before_the_first_turn_and_stays_open():
    """Line 727."""
    battle = Battle({"C3": card(text="Авангард."), "A1": card(text="Авангард.")}, {"C4": card()}, 6)
    assert (battle["C4"].life, battle["C3"].closed) == (5, False)


def test_wrath_adds_one_against_a_card_that_an_attack_has_wounded_this_turn():
    """Line 736."""
    battle = against("Гнев.")
    battle.attack("C3", "C4", *WEAK)
    battle.attack("C3", "C4", *WEAK)
    assert battle["C4"].life == 20 - 1 - 2


def test_the_gift_of_life_goes_to_a_friend_of_the_same_element():
    """Line 738."""
    mine = {"C3": card(3, "forest", "Дар жизни 2.", life=1), "A1": card(3, "swamp")}
    battle = Battle(mine | {"B1": card(3, "forest")}, {"C4": card()})
    battle.attack("C3", "C4", *ANSWERED_HARD)
    assert battle.lives("A1", "B1") == (8, 10)


def test_a_soul_catcher_gains_a_counter_for_each_death_up_to_its_number():
    """Line 740."""
    battle = Battle({"C3": card(text="Ловец душ 2.")}, {f"{x}4": card(life=1) for x in "BCD"})
    counters = []
    for column in "BCD":
        battle.attack("C3", f"{column}4", *WEAK)
        counters.append(battle["C3"].counters)
    assert counters == [1, 2, 2]


def test_a_thirsty_card_opens_only_by_wounding_a_neighbour():
    """Line 742."""
    fed, alone = against("Жажда 2."), Battle({"A1": card(text="Жажда 2.")}, {"C4": card()})
    fed["C3"].closed = alone["A1"].closed = True
    fed.turn(*WEAK)
    alone.turn()
    assert (fed["C4"].life, alone["A1"].closed, alone["A1"].cell) == (17, True, cell("A1"))


def test_concentration_needs_a_turn_of_the_opponents_without_wounds():
    """Line 746."""
    battle = against("", "Концентрация: получить {counter}.")
    battle.turn(*WEAK)
    battle.turn(1, 3)
    assert battle["C4"].counters == 1


def test_an_agile_card_steps_away_when_it_is_wounded():
    """Line 747."""
    battle = Battle({"C3": card()}, {"C4": card(text="Ловкость.")}, duel=True)
    battle.attack("C3", "C4", *WEAK)
    assert battle["C4"].cell in {cell("B5"), cell("C5"), cell("D5")}


def test_camouflage_spares_a_closed_card_the_first_attack_of_a_turn():
    """Line 750."""
    battle = against("", "Маскировка.")
    battle["C4"].closed = True
    battle.attack("C3", "C4", 6)
    battle.attack("C3", "C4", 1)
    assert battle["C4"].life == 19


def test_fear_wounds_an_attacker_that_has_none():
    """Line 771."""
    for text, life in [("", 6), ("Страх 1.", 8)]:
        battle = against(text, "Страх 2.")
        battle.attack("C3", "C4", *STRONG)
        assert battle["C3"].life == life


def test_no_flyer_can_aim_at_a_card_in_hiding():
    """Line 773."""
    battle = against("", "Тайник.", hawk=card(kind="Flyer"))
    assert (battle.stations("hawk", "C4"), bool(battle.stations("C3", "C4"))) == (0, True)


def test_a_lure_binds_flyers_unless_they_are_precise():
    """Line 776."""
    lure = card(
        text="Летающие существа противника могут объявлять атаку только по Сове.", name="Сова"
    )
    mine = {"C3": card(), "hawk": card(kind="Flyer"), "owl": card(kind="Flyer", text="Точность.")}
    battle = Battle(mine, {"C4": card(), "E6": lure})
    assert [bool(battle.stations(each, "C4")) for each in mine] == [True, False, True]
    assert battle.stations("hawk", "E6")


def test_a_fading_card_is_wounded_each_turn():
    """Line 778."""
    battle = Battle({"A1": card(text="Угасание 3.", move=0)}, {"C4": card()})
    battle.turn()
    battle.turn()
    assert battle["A1"].life == 2


def test_archaals_shield_counts_poisoned_neighbours():
    """Line 784."""
    battle = against("", "Щит Архааля 2.")
    battle["C3"].poison = 1
    battle.attack("C3", "C4", *STRONG)
    assert battle["C4"].life == 18


def test_rage_saves_an_idle_turn_for_a_second_attack():
    """Line 785."""
    battle = Battle({"C3": card(text="Ярость 1.", move=0)}, {"C6": card(life=20)})
    battle.turn()
    battle.turn()
    battle.move("C6", "C4")
    battle.turn(*WEAK, *WEAK)
    assert (battle["C6"].life, battle["C3"].counters) == (18, 0)


def test_a_charge_grows_each_turn_and_is_lost_by_moving():
    """By the reminder on the cards."""
    battle = Battle({"A1": card(text="Заряд.", move=0)}, {"E6": card()})
    battle.turn()
    battle.turn()
    battle.move("A1", "A2")
    assert battle["A1"].counters == 1


def test_a_dash_is_one_straight_step_after_an_attack():
    """By the reminder on the cards."""
    battle = Battle({"C3": card(text="Рывок.")}, {"C4": card()}, duel=True)
    battle.attack("C3", "C4", *WEAK)
    assert battle["C3"].cell == cell("C2")


def test_a_last_stand_needs_fewer_cards_as_the_turn_begins():
    """«Отпор», by the reminder on the cards."""
    for theirs, life in [({}, 7), ({"E6": card()}, 5)]:
        battle = Battle({"C3": card(text="Отпор: +2 к {strike}.")}, {"C4": card(), **theirs})
        battle.turn(*WEAK)
        assert battle["C4"].life == life


def test_redistribution_heals_one_card_and_wounds_another_by_as_much():
    """Line 763."""
    text = "{tap}: Перераспределить 2 (или менее) раны с вашего существа на существо противника."
    for wounds, lives in [(5, (5, 18)), (1, (8, 19))]:
        battle = against(text, A1=card())
        battle["A1"].life -= wounds
        battle.attack("C3", "A1", action=1)
        assert battle.lives("A1", "C4") == lives


def test_the_policy_takes_a_dying_friends_wounds_on_a_sturdy_card():
    """Line 763."""
    text = "{tap}: Перераспределить 4 (или менее) раны с другого существа на себя."
    battle = Battle(
        {"A1": card(text=text, life=30, move=0), "B1": card(move=0)}, {"E6": card()}, duel=True
    )
    battle["B1"].life = 1
    battle.turn()
    assert battle.lives("A1", "B1") == (26, 5)


def test_frenzy_is_set_off_by_a_low_die_in_the_cards_own_attack():
    """By the reminder on Цепной пёс."""
    frenzy = "Бешенство 2: получить {counter}."
    for text, die, counters in [
        ("", 2, 1),
        ("", 3, 0),
        ("+1 к бешенству.", 3, 1),
        ("{ova} 3.", 2, 1),
    ]:
        battle = against(f"{frenzy} {text}", frenzy)
        battle.attack("C3", "C4", die, 1)
        assert (battle["C3"].counters, battle["C4"].counters) == (counters, 0)


def test_frenzy_may_reach_the_cards_beside_the_one_attacked():
    text = "Бешенство 2: ранить на 1 каждую карту противника, стоящую рядом с атакованным."
    battle = Battle({"C3": card(text=text)}, {"C4": card(), "C5": card(), "C6": card()})
    battle.attack("C3", "C4", *WEAK)
    assert battle.lives("C4", "C5", "C6") == (7, 7, 8)
