from tests.simulator.games.dm.table import FIRE, GRUNT, NATURE, WALL, WATER, Position, card, spell

MANA = [FIRE] * 6
ENTERS = "When you put this creature into the battle zone, "
BIG = card("Big", 5, "Double breaker")


def cast(text, **zones):
    trick = spell("Trick", 1, text)
    return Position(hand=[trick, *zones.pop("hand", ())], mana=MANA, **zones).play(trick)


def test_drawing_takes_the_top_cards():
    assert cast("Draw 2 cards.", deck=[WATER, NATURE, *[FIRE] * 9]).hand == ["nature", "water"]


def test_a_forced_draw_of_the_last_card_loses():
    assert cast("Draw 2 cards.", deck=[FIRE] * 2).me.lost
    assert not cast("Draw 2 cards.", deck=[FIRE] * 3).me.lost


def test_an_optional_draw_stops_short_of_the_end_of_the_deck():
    assert len(cast("Draw up to 3 cards.", deck=[FIRE] * 5).hand) == 1


def test_a_search_takes_the_best_card_that_fits():
    text = (
        "Search your deck. You may take a creature from your deck, show that creature to your "
        "opponent, and put it into your hand. Then shuffle your deck."
    )
    position = cast(text, deck=[*[FIRE] * 7, WALL, BIG, GRUNT])
    assert (position.hand, position.me.deck.count, position.me.deck.on_top) == (["Big"], 9, 0)
    assert cast(text, shields=[BIG]).hand == []


def test_a_card_is_searched_for_by_its_name():
    text = "Search your deck. You may take a Bubble Lamp from your deck and put it into your hand. "
    position = cast(text + "Then shuffle your deck.", deck=[card("Bubble Lamp", 2), *[BIG] * 9])
    assert position.hand == ["Bubble Lamp"]


def test_digging_keeps_one_and_buries_the_rest():
    text = (
        "Look at the top 3 cards of your deck. You may put a creature from among them into your "
        "hand. Put the rest on the bottom of your deck in any order."
    )
    position = cast(text, deck=[WATER, GRUNT, WATER, BIG, *[FIRE] * 5])
    assert position.hand == ["Grunt"]
    assert list(position.me.deck.cards[:2]) == [position.row(WATER)] * 2


def test_a_drawback_costs_a_mana_that_is_already_tapped():
    vandal = card("Vandal", 2, ENTERS + "put 1 card from your mana zone into your graveyard.")
    position = Position(hand=[vandal], mana=[FIRE] * 3).play(vandal)
    assert (len(position.mana), len(position.untapped), position.graveyard) == (2, 1, ["fire"])


def test_a_sacrifice_takes_the_least_creature_or_itself():
    worm = card("Worm", 3, ENTERS + "destroy 1 of your creatures.")
    assert Position(hand=[worm], mana=MANA, battle=[BIG, WALL]).play(worm).graveyard == ["Wall"]
    assert Position(hand=[worm], mana=MANA).play(worm).graveyard == ["Worm"]


def test_a_replacement_saves_a_creature_from_the_graveyard():
    seed = card(
        "Seed", 2, "When this creature would be destroyed, put it into your mana zone instead."
    )
    position = cast("Destroy one of your creatures.", battle=[seed])
    assert ("Seed" in position.mana, position.graveyard) == (True, ["Trick"])


def test_a_death_sets_off_its_own_ability_and_others():
    martyr = card("Martyr", 1, "When this creature is destroyed, draw 2 cards.", race="Ghost")
    mourner = card("Mourner", 3, "Whenever another creature is destroyed, you may draw a card.")
    assert len(cast("Destroy all your Ghosts.", battle=[martyr, mourner]).hand) == 3


def test_a_watcher_sees_other_creatures_enter_but_not_itself():
    text = "Whenever another creature is put into the battle zone, you may draw a card."
    position = Position(hand=[card("Watcher", 3, text), GRUNT], mana=MANA)
    assert position.play("Watcher").hand == ["Grunt"]
    assert position.play(GRUNT).hand == ["fire"]


def test_if_you_do_waits_on_the_first_half():
    text = (
        "You may add a card from your hand to your shields face down. If you do, choose one of "
        'your shields and put it into your hand. You can\'t use the "shield trigger" ability of '
        "that shield."
    )
    assert cast(text, hand=[WATER], shields=[BIG]).hand == ["Big"]
    assert cast(text, shields=[BIG]).hand == []


def test_a_condition_is_counted():
    text = "If you have a Cyber Lord in the battle zone, draw up to 3 cards."
    assert len(cast(text, battle=[card("Lord", 2, race="Cyber Lord")]).hand) == 3
    assert len(cast(text, battle=[GRUNT]).hand) == 0


def test_a_creature_is_put_from_mana_into_the_battle_zone():
    gate = spell(
        "Gate", 1, "Put a creature that costs 3 or less from your mana zone into the battle zone."
    )
    position = Position(hand=[gate], mana=[FIRE, GRUNT, BIG]).play(gate)
    assert (position.in_play, position.mana) == (["Grunt"], ["Big", "fire"])
