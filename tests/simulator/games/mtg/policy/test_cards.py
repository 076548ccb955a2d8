import pytest

from simulator.core.codes import Zone
from simulator.effects.resolving import Resolver
from simulator.effects.tree import w
from simulator.games.mtg.codes import Step, Type
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.policy.study.hindrances import needs_opponent
from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg.cards import creature, made_up, real_card
from tests.simulator.games.mtg.policy.seats import BEAR, GIANT, Quick, vanilla
from tests.simulator.games.mtg.positions import THEM

SCRY = made_up("Scry", w.spell(w.do(w.scry(1), w.draw)))


def test_a_land_is_kept_on_top_only_while_lands_are_short():
    short = Quick(hand=[SCRY, GIANT], battlefield=["Forest"], library=["Island"])
    assert "Island" in short.think_until()
    flooded = Quick(hand=[SCRY], battlefield=["Forest"] * 7, library=["Island"])
    assert "Island" not in flooded.think_until()


def test_a_tutor_finds_what_can_be_cast_soon():
    tutor = made_up("Tutor", w.spell(w.search()))
    titan = vanilla("Titan", 9)
    game = Quick(hand=[tutor], battlefield=["Forest"] * 6, library=[titan, "Forest", GIANT])
    assert game.think_until() == ["Tutor", "Giant"]


def test_what_is_to_be_reanimated_is_discarded():
    loot = made_up("Loot", w.spell(w.do(w.discard, w.draw)))
    game = Quick(
        hand=[loot, "Reanimate", BEAR, "Griselbrand"],
        battlefield=["Swamp"],
        library=["Reanimate"] * 3,
    )
    game.think_until()
    assert "Griselbrand" in game.names(Zone.BATTLEFIELD)


def test_a_card_with_madness_is_discarded_first():
    game = Quick(
        hand=[made_up("Loot", w.spell(w.do(w.draw, w.discard))), GIANT, "Kitchen Imp"],
        battlefield=["Swamp"],
    )
    game.think_until()
    assert game.names(Zone.BATTLEFIELD) == ["Swamp", "Kitchen Imp"]


def test_discard_takes_the_opponent_s_best_card():
    game = Quick(
        hand=["Thoughtseize"],
        battlefield=["Swamp"],
        their_hand=[BEAR, GIANT],
        their_battlefield=["Forest"] * 4,
    )
    game.think_until()
    assert game.names(Zone.GRAVEYARD, THEM) == ["Giant"]


def test_equipment_is_attached_once_and_stays():
    sword = made_up(
        "Sword",
        w.equip(w.mana("{0}")),
        w.continuous(w.host(w.self), w.gets(2, 0)),
        types=Type.ARTIFACT,
        subtypes=("Equipment",),
    )
    game = Quick(battlefield=[sword, BEAR, GIANT])
    assert game.think_until() == ["Sword"]


def test_a_free_ability_is_not_used_for_ever():
    well = creature("Well", 0, 1, w.activated([], w.gain_life(1)))
    game = Quick(battlefield=[well])
    assert len(game.think_until(Step.UPKEEP, THEM)) <= 1


def test_a_land_that_can_become_a_creature_attacks_an_open_board():
    game = Quick(battlefield=["Mutavault", "Swamp"])
    game.think_until()
    assert game.life(THEM) == 18


def test_a_planeswalker_is_used_each_turn():
    game = Quick(battlefield=["Teferi, Time Raveler"])
    assert game.think_until() == ["Teferi, Time Raveler"]


@pytest.mark.parametrize(
    "spell", ["Thoughtseize", "Ponder", "Delver of Secrets", "Faithless Looting"]
)
def test_what_is_played_does_not_hang_on_hidden_cards(spell):
    def first_play(hidden, theirs):
        lands = ["Swamp", "Island", "Mountain"]
        game = Quick(
            hand=[spell, BEAR],
            battlefield=lands,
            library=hidden,
            their_hand=theirs[:1],
            their_library=theirs[1:],
        )
        for seat in game.game.now.seats:
            seat.on_top = 0
        game.think()
        return game.played, game.game.mind.best[3]

    cards = [GIANT, "Forest", "Lightning Bolt"]
    assert first_play(cards, cards) == first_play(cards[::-1], [*cards[1:], GIANT])


@pytest.mark.parametrize(
    ("name", "needs_one"),
    [
        ("Swords to Plowshares", True),
        ("Counterspell", True),
        ("Thoughtseize", True),
        ("Lightning Bolt", True),
        ("Moment's Peace", True),
        ("Sphere of Resistance", True),
        ("Wasteland", True),
        ("Arena of Glory", False),
        ("Ponder", False),
        ("Llanowar Elves", False),
        ("Faithless Looting", False),
        ("Polluted Delta", False),
        ("Ruby Medallion", False),
    ],
)
def test_a_goldfish_cannot_show_the_use_of_interaction(name, needs_one):
    definition = Resolver(LEXICON).definition(read_card(real_card(name)).definition)
    assert needs_opponent(definition) == needs_one


def test_what_all_players_do_is_judged_by_one_s_own_hand():
    lands = ["Island"] * 3
    assert Quick(hand=["Show and Tell"], battlefield=lands).think_until() == []
    game = Quick(hand=["Show and Tell", "Emrakul, the Aeons Torn"], battlefield=lands)
    game.think_until()
    assert "Emrakul, the Aeons Torn" in game.names(Zone.BATTLEFIELD)


def test_a_drawback_is_countered():
    assert Quick(hand=["Phyrexian Dreadnought"], battlefield=["Island"] * 2).think_until() == []
    game = Quick(hand=["Phyrexian Dreadnought", "Stifle"], battlefield=["Island"] * 2)
    assert game.think_until() == ["Phyrexian Dreadnought", "Stifle"]


def test_copies_are_aimed_at_the_opponent():
    game = Quick(their_life=3, hand=["Lotus Petal", "Lotus Petal", "Grapeshot"])
    game.think_until()
    assert (game.life(), game.life(THEM)) == (20, 0)


def test_an_instant_that_makes_creatures_is_cast_by_the_opponent_s_end_step():
    game = Quick(hand=["Collected Company"], battlefield=["Forest"] * 4, library=[BEAR] * 3)
    assert "Collected Company" in game.think_until(Step.UPKEEP)


def test_no_lock_is_cast_that_would_hurt_its_player_more():
    assert Quick(hand=["Stasis"], battlefield=["Island"] * 2).think_until() == []


def test_against_a_goldfish_a_creature_is_not_cast_only_to_be_sacrificed():
    game = Quick(hand=["Phyrexian Dreadnought"], battlefield=["Island"])
    game.game.setup.idle[THEM] = True
    assert game.think_until() == []
