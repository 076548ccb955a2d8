"""Fights and effects between two squads.

Line numbers are those of the rules text; keywords that it lacks follow the community's glossary.
"""

import pytest

from tests.simulator.games.heroes.cards import Game, card, creature, spell

NO_DEFENDING = "Не может выступать защитником."


def fight(mine="", theirs="", closed=False):
    """A creature of 3/5 attacks one of 2/5."""
    game = Game(in_play=[creature(1, 3, mine, 5)], foes=[creature(1, 2, theirs, 5)])
    game.foe.board[1].closed = closed
    game.attack(target=1)
    return game


@pytest.mark.parametrize(
    ("mine", "theirs", "closed", "lives"),
    [
        ("", "", False, (3, 2)),  # line 175
        ("", "", True, (5, 2)),  # line 176
        ("Броня 1.", "Броня 2.", False, (4, 4)),
        ("Превосходство.", "", False, (5, None)),
        ("Подавление.", "", False, (5, 2)),
        ("Вампиризм 3.", "", False, (6, 2)),
        ("Превосходство, Первый удар.", "Превосходство.", False, (3, 2)),
    ],
)
def test_a_creature_attacks_a_creature(mine, theirs, closed, lives):
    own, other = fight(mine, theirs, closed).lives()
    assert (own[1], other[1] if other[1:] else None) == lives


def test_the_attacker_closes_and_an_open_target_does_not():
    """Line 178."""
    games = fight(), fight("Опыт в атаке.")
    assert [game.me.board[1].closed for game in games] == [True, False]
    assert not games[0].foe.board[1].closed


def test_first_strike_spares_a_creature_whose_blow_kills():
    for text, lives in [("", [25]), ("Первый удар.", [25, 1])]:
        game = Game(in_play=[creature(1, 3, text, 1)], foes=[creature(1, 2)])
        game.attack(target=1)
        assert game.lives() == (lives, [25])


def test_wounds_stay_and_wrath_adds_one_to_a_second_blow_in_a_turn():
    """Line 182."""
    game = Game(in_play=[creature(1, 1), creature(1, 1, "Гнев.")], foes=[creature(1, 0, health=9)])
    game.attack(1, 1)
    game.attack(2, 1)
    game.foes_turn()
    assert game.lives()[1] == [25, 6]


@pytest.mark.parametrize(("text", "closed"), [("", True), ("Опыт в защите.", False)])
def test_a_defender_takes_the_strike_strikes_back_and_does_so_once_a_turn(text, closed):
    """Line 180."""
    game = Game(in_play=[creature(1, 3), creature(1, 3)], foes=[creature(1, 2, text, 9)])
    game.attack(2)
    game.attack(1)
    assert (game.lives(), game.foe.board[1].closed) == (([25, 2], [22, 6]), closed)


@pytest.mark.parametrize(
    ("mine", "theirs"), [("Направленный удар.", ""), ("", NO_DEFENDING), ("", "Скрытность.")]
)
def test_when_no_defender_steps_in_the_hero_is_struck(mine, theirs):
    """Line 177."""
    game = Game(in_play=[creature(1, 3, mine)], foes=[creature(1, 9, theirs, 9)])
    game.attack()
    assert game.lives() == ([25, 2], [22, 9])


def test_a_hidden_creature_is_no_target_until_its_players_turn():
    """Line 159."""
    game = Game(
        [spell(1, "Уничтожьте существо противника.")], foes=[creature(1, 0, "Скрытность.", 9)]
    )
    game.turn()
    assert game.foe.in_play == 2
    game.foes_turn()
    game.turn()
    assert game.foe.in_play == 1


def test_a_heros_armour_stops_strikes_and_shots_but_not_other_wounds():
    shield = card("Armour", 1, "Ваш герой получает броню 2.")
    for text, wounds in [("выстрел на 3", 1), ("ранить героя противника на 3", 3)]:
        game = Game(in_play=[card("Event", 1, f"В конце вашего хода {text}.")], foes=[shield])
        assert [game.turn(), game.turn()] == [wounds, wounds]


@pytest.mark.parametrize(
    ("text", "protection"),
    [("Выстрел по существу на 9.", "выстрелов"), ("Уничтожьте существо противника.", "заклинаний")],
)
def test_a_protected_creature_is_passed_over(text, protection):
    safe, plain = creature(1, 9, f"Защита от {protection}."), creature(1, 2)
    game = Game([spell(1, text)], foes=[safe, plain])
    game.turn()
    assert game.in_play(game.foe) == {safe.key}


def test_the_deaths_of_the_player_whose_turn_it_is_not_act_first():
    """Line 186."""
    martyr = creature(1, 2, "Гибель: Ранить героя противника на 25.")
    game = Game(in_play=[martyr], foes=[martyr])
    game.attack(target=1)
    assert game.lives() == ([0], [25])


def test_a_stunned_creature_misses_a_turn_and_a_poisoned_one_is_wounded_at_its_start():
    text = "Оглушите существо противника. Существо противника получает отравление на 2."
    game = Game([spell(1, text)], foes=[creature(1, 4, health=9)])
    game.turn()
    lives = []
    for _ in range(2):
        game.foes_turn()
        lives.append(game.lives())
    assert lives == [([25], [25, 7]), ([21], [25, 5])]


def test_regeneration_heals_at_the_end_of_its_players_turn():
    game = fight(theirs="Регенерация 2.")
    game.foe.board[1].stunned = True
    game.foes_turn()
    assert game.lives()[1] == [25, 4]


def test_a_returned_creature_goes_to_its_owners_hand_and_a_discard_to_the_graveyard():
    text = "Верните существо противника в руку. Противник сбрасывает две карты."
    game = Game([spell(1, text)], foes=[creature(1, 4)])
    game.turn()
    assert (game.foe.in_play, game.foe.hand.count, game.foe.graveyard.count) == (1, 4 + 1 - 2, 2)


def test_an_event_may_strengthen_both_squads():
    """Line 131."""
    event = card("Event", 1, "Все существа получают +2 к атаке.")
    game = Game(in_play=[creature(1, 1, health=9), event], foes=[creature(1, 1, health=9)])
    game.attack(target=1)
    assert game.lives() == ([25, 6, 1], [25, 6])


def test_the_policy_does_not_attack_into_a_defender_that_kills_it_unless_it_must():
    for text, in_play in [("", 2), ("Бешенство.", 1)]:
        game = Game(in_play=[creature(1, 1, text)], foes=[creature(1, 5, health=5)])
        game.turn()
        assert game.me.in_play == in_play


def test_the_policy_stays_open_when_closing_would_lose_the_game():
    for life, wounds in [(25, 3), (4, 0)]:
        game = Game(in_play=[creature(1, 3, health=9)], foes=[creature(1, 4, NO_DEFENDING, 9)])
        game.me.board[0].life = life
        assert game.turn() == wounds


def test_the_policy_aims_removal_at_a_creature_unless_the_hero_can_be_finished():
    for life, in_play in [(25, 1), (3, 2)]:
        game = Game([spell(1, "Выстрел на 3.")], foes=[creature(1, 3, health=3)])
        game.foe.board[0].life = life
        game.turn()
        assert game.foe.in_play == in_play
