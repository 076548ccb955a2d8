"""A turn against a lone hero. Line numbers are those of the rules text."""

import pytest

from tests.simulator.games.heroes.cards import Game, card, creature, spell


def test_coins_grow_by_one_a_turn_up_to_10():
    """Line 144."""
    game, coins = Game(coins=8), []
    for _ in range(4):
        game.turn()
        coins.append(game.me.open_coins)
    assert coins == [8, 9, 10, 10]


@pytest.mark.parametrize(("text", "wounds"), [("", [0, 3]), ("Рывок.", [3, 3])])
def test_a_creature_attacks_from_the_next_turn_or_at_once_with_charge(text, wounds):
    """Line 166."""
    game = Game([creature(1, 3, text)])
    assert [game.turn(), game.turn()] == wounds


def test_a_bonus_lasts_as_its_text_says():
    """Line 170."""

    def three_turns(played):
        game = Game([played], [creature(1, 1), creature(1, 1)])
        return [game.turn() for _ in range(3)]

    assert three_turns(card("Weapon", 1, "Ваши существа получают +1 к удару.")) == [4, 4, 4]
    assert three_turns(spell(1, "Ваши существа получают +2 к удару до конца хода.")) == [6, 2, 2]
    assert three_turns(spell(1, "Выбранное существо получает +2 к удару.")) == [4, 4, 4]
    assert three_turns(spell(1, "A creature gets +3 attack this turn.")) == [5, 2, 2]
    assert three_turns(creature(1, 1, "Your other creatures have +1 attack.")) == [4, 5, 5]


@pytest.mark.parametrize("kind", ["Weapon", "Armour", "Amulet", "Event"])
def test_a_second_card_of_a_kind_replaces_the_first(kind):
    """Lines 129 and 131."""
    old, new = (card(kind, 1, f"At the end of your turn, shoot for {n}.") for n in (1, 3))
    game = Game([new], [old])
    assert (game.turn(), game.in_play(), game.me.graveyard.count) == (3, {new.key}, 1)
    keeping = Game([old], [new])
    assert (keeping.turn(), keeping.in_play()) == (3, {new.key})


def test_different_kinds_stay_in_play_together():
    text = "В начале вашего хода ранить героя противника на 1."
    game = Game([card(kind, 1, text) for kind in ("Weapon", "Armour", "Amulet", "Event")], coins=4)
    assert [game.turn(), game.turn()] == [0, 4]


def test_a_heros_ability_is_paid_for_and_used_once_a_turn():
    """Line 165."""
    game = Game(hero_text="2, {tap}: Выстрел на 1.")
    assert [game.turn() for _ in range(4)] == [0, 1, 1, 1]


def test_a_creature_that_closes_for_an_ability_waits_a_turn_and_does_not_also_attack():
    """Lines 166 and 167."""
    game = Game([creature(1, 1, "Tap: deal 3 damage to the enemy hero.")])
    assert [game.turn(), game.turn()] == [0, 3]


def test_hire_and_attack_triggers():
    game = Game([creature(1, 1, "Найм: Возьмите две карты.\nПри атаке выстрел на 2.")])
    assert (game.turn(), game.me.hand.count, game.turn()) == (0, 2, 3)


def test_a_gained_coin_is_closed_until_the_next_turn():
    game = Game([spell(1, "Получите закрытую монету.")])
    game.turn()
    assert (game.me.coins, game.me.open_coins) == (2, 0)


def test_the_coins_buy_the_best_set_and_not_the_dearest_card():
    small = creature(2, 3), creature(2, 3)
    game = Game([creature(3, 4), *small], coins=4)
    game.turn()
    assert game.in_play() == {each.key for each in small}


def test_damage_is_held_for_a_creature_unless_it_wins():
    def played_with(life):
        game = Game([creature(3, 4), spell(3, "Ранить выбранного героя на 5.")], coins=3)
        game.foe.board[0].life = life
        return game.turn()

    assert (played_with(25), played_with(5)) == (0, 5)


@pytest.mark.parametrize(
    ("finisher", "adds"),
    [
        (creature(3, 2, "Charge."), 3),
        (creature(3, 0, "Your other creatures have +1 attack."), 3),
        (creature(3, 0, "At the end of your turn, deal 2 damage to the enemy hero."), 2),
        (spell(3, "A creature gets +2 attack."), 2),
        (spell(3, "Your creatures get +2 attack this turn."), 6),
        (card("Weapon", 3, "0: Deal 2 damage to the enemy hero."), 2),
    ],
)
@pytest.mark.parametrize("spare_life", [0, 1])
def test_any_kind_of_win_is_bought_before_a_better_card(finisher, adds, spare_life):
    better, anthem = creature(3, 50), card("Event", 1, "Your creatures have +1 attack.")
    game = Game([finisher, better], [anthem, *[creature(1, 1)] * 3], coins=3)
    game.foe.board[0].life = 6 + adds + spare_life
    assert game.turn() == (6 if spare_life else 6 + adds)


def test_the_policy_neither_kills_its_own_hero_nor_draws_its_deck_out():
    game = Game([spell(0, "Ранить вашего героя на 25, выстрел на 1."), spell(0, "Draw 15 cards.")])
    game.turn()
    assert game.me.hand.count == 2


def test_prayers_are_kept_from_turn_to_turn_and_pay_for_abilities():
    """Line 146."""
    game = Game(hero_text="{tap}: Получите молитву. 2 молитвы: Выстрел на 5.")
    assert [game.turn() for _ in range(4)] == [0, 5, 0, 5]


def test_a_spell_is_not_cast_without_a_target():
    game = Game([spell(1, "Уничтожьте существо противника. Возьмите две карты.")])
    game.turn()
    assert game.me.graveyard.count == 0


def test_thirst_wounds_another_character_of_its_player():
    game = Game([creature(1, 5, "Жажда 3.")])
    game.turn()
    assert game.lives()[0] == [22, 2]
