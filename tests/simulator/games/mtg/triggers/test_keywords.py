import pytest

from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Step, Type
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEAR = creature("Bear", 2, 2)
WARDED = creature("Warded", 4, 4, w.ward(w.mana("{4}")))
BLANK = made_up("Blank")
WRATH = made_up("Wrath", w.spell(w.destroy(w.creature)))


def next_upkeep(game):
    game.pass_until(Step.UPKEEP, THEM)
    game.pass_until(Step.UPKEEP, ME)


def test_prowess_counts_noncreature_spells():
    game = Position(hand=[BLANK, BEAR], battlefield=["Monastery Swiftspear"])
    game.play("Blank")
    game.play("Bear")
    assert game.size("Monastery Swiftspear") == (2, 3)


@pytest.mark.parametrize(("mana", "answers", "damage"), [(4, [], 0), (5, [0], 0), (5, [1], 3)])
def test_ward_counters_unless_it_is_paid(mana, answers, damage):
    game = Position(hand=["Lightning Bolt"], mana=mana, their_battlefield=[WARDED])
    game.play("Lightning Bolt", "Warded", *answers)
    assert game["Warded"].damage == damage


def test_ward_can_be_kept_from_triggering():
    game = Position(
        hand=["Lightning Bolt"],
        mana=1,
        battlefield=["Nowhere to Run"],
        their_battlefield=[WARDED],
    )
    game.play("Lightning Bolt", "Warded")
    assert game["Warded"].damage == 3


@pytest.mark.parametrize(("keyword", "size"), [(w.persist, (1, 1)), (w.undying, (3, 3))])
def test_persist_and_undying_return_it_once(keyword, size):
    game = Position(hand=[WRATH, WRATH], battlefield=[creature("Ghoul", 2, 2, keyword)])
    game.play("Wrath")
    assert game.size("Ghoul") == size
    game.play("Wrath")
    assert game.names(Zone.BATTLEFIELD) == []


def test_modular_passes_its_counters_on():
    myr = made_up("Myr", types=Type.ARTIFACT | Type.CREATURE, power=1, toughness=1)
    game = Position(hand=["Arcbound Ravager", "Lightning Bolt"], mana=3, battlefield=[myr])
    game.play("Arcbound Ravager")
    assert game.size("Arcbound Ravager") == (1, 1)
    game.play("Lightning Bolt", "Arcbound Ravager", 1)
    assert game.size("Myr") == (2, 2)


@pytest.mark.parametrize(("keyword", "upkeeps"), [(w.fading(1), 2), (w.vanishing(2), 2)])
def test_fading_and_vanishing_count_down(keyword, upkeeps):
    game = Position(hand=[creature("Mist", 1, 1, keyword)])
    game.play("Mist")
    for _ in range(upkeeps):
        assert game.names(Zone.BATTLEFIELD) == ["Mist"]
        next_upkeep(game)
        game.resolve()
    assert game.names(Zone.GRAVEYARD) == ["Mist"]


def test_echo_is_paid_once():
    game = Position(battlefield=[creature("Echoer", 1, 1, w.echo(w.pay_life(2)))])
    next_upkeep(game)
    game.resolve(1)
    next_upkeep(game)
    game.resolve()
    assert (game.names(Zone.BATTLEFIELD), game.life()) == (["Echoer"], 18)


def test_cumulative_upkeep_grows():
    game = Position(battlefield=["Elephant Grass"], mana=3)
    for _ in range(2):
        next_upkeep(game)
        game.resolve(1)
    assert game.counters("Elephant Grass", "age") == 2
    next_upkeep(game)
    game.resolve()
    assert game.names(Zone.GRAVEYARD) == ["Elephant Grass"]


def test_evolve_and_extort():
    game = Position(
        hand=[BEAR, BEAR], mana=1, battlefield=[creature("Ooze", 1, 1, w.evolve, w.extort)]
    )
    game.play("Bear", 1)
    game.play("Bear")
    assert (game.size("Ooze"), game.life(), game.life(THEM)) == ((2, 2), 21, 19)


def test_devour_counts_what_was_sacrificed():
    game = Position(hand=[creature("Maw", 1, 1, w.devour(2))], battlefield=[BEAR, BEAR])
    game.play("Maw", "Bear", "Bear")
    assert game.size("Maw") == (5, 5)


def test_the_citys_blessing_is_kept():
    giant = creature(
        "Giant", 1, 1, w.ascend, w.when(w.cast(w.sorcery), w.gain_life(1), w.city_blessing)
    )
    purge = made_up("Purge", w.spell(w.destroy(w.named("Bear"))), types=Type.INSTANT)
    game = Position(hand=[BEAR, BLANK, BLANK, purge], battlefield=[giant, *[BEAR] * 8])
    for card in ("Blank", "Bear", "Purge", "Blank"):
        game.play(card)
    assert game.life() == 21


def test_speed_rises_once_in_each_of_your_turns():
    drain = made_up("Drain", w.spell(w.each_does(w.each_opponent, w.lose_life(1))))
    gauge = made_up("Gauge", w.spell(w.gain_life(w.of(w.you, w.speed))))
    game = Position(hand=[creature("Racer", 1, 1, w.start_your_engines), drain, drain, gauge])
    for card in ("Racer", "Drain", "Drain", "Gauge"):
        game.play(card)
    assert game.life() == 22


def test_a_turn_without_spells_brings_night_and_two_bring_day():
    game = Position(battlefield=["Graveyard Trespasser"], their_hand=[BLANK, BLANK])
    game.pass_until(Step.FIRST_MAIN, THEM)
    assert game.names(Zone.BATTLEFIELD) == ["Graveyard Glutton"]
    game.play("Blank")
    game.play("Blank")
    game.pass_until(Step.UPKEEP, ME)
    assert game.names(Zone.BATTLEFIELD) == ["Graveyard Trespasser"]


def test_the_monarch_draws_until_combat_damage_takes_the_crown():
    game = Position(hand=[made_up("Crown", w.spell(w.become_monarch))], their_battlefield=[BEAR])
    game.play("Crown")
    game.attack("Bear")
    game.finish_combat()
    game.pass_until(Step.UPKEEP, ME)
    assert (len(game.names(Zone.HAND)), len(game.names(Zone.HAND, THEM))) == (1, 2)


def test_the_initiative_leads_through_the_undercity():
    game = Position(hand=["Avenging Hunter"], mana=5, library=["Forest"])
    game.play("Avenging Hunter", "Forest")
    assert game.names(Zone.HAND) == ["Forest"]
    next_upkeep(game)
    game.resolve(1)
    assert game.size("Avenging Hunter") == (7, 6)
    next_upkeep(game)
    game.resolve(1, "them")
    next_upkeep(game)
    game.resolve()
    next_upkeep(game)
    game.resolve()
    assert (game.life(THEM), game.size("Filler")) == (15, (4, 4))


def test_the_ring_bearer_cannot_be_blocked_by_greater_power():
    giant = creature("Giant", 3, 3)
    game = Position(
        hand=["Fiery Inscription"], mana=3, battlefield=[BEAR], their_battlefield=[giant, BEAR]
    )
    game.play("Fiery Inscription")
    assert game["Bear"].traits.types & Type.LEGENDARY
    game.attack("Bear")
    game.pass_priority()
    assert game.options == ["Bear", None]


def test_a_printed_ward_may_ask_for_a_card():
    game = Position(
        hand=["Lightning Bolt", BEAR], mana=1, their_battlefield=["Graveyard Trespasser"]
    )
    game.play("Lightning Bolt", "Graveyard Trespasser", 1)
    assert (game.names(Zone.HAND), game.names(Zone.BATTLEFIELD, THEM)) == ([], [])


def test_bloodthirst_needs_damage_to_an_opponent():
    wolves = [creature(name, 1, 1, w.bloodthirst(2)) for name in ("Early", "Late")]
    game = Position(hand=[*wolves, "Lightning Bolt"], mana=1)
    game.play("Early")
    game.play("Lightning Bolt", "them")
    game.play("Late")
    assert (game.size("Early"), game.size("Late")) == ((1, 1), (3, 3))


def test_ravenous_draws_for_an_x_of_five():
    game = Position(hand=[creature("Maw", 0, 0, w.ravenous, cost="{X}")], mana=5)
    game.play("Maw", 5)
    assert (game.size("Maw"), game.names(Zone.HAND)) == ((5, 5), ["Filler"])


def test_hideaway_exiles_one_and_buries_the_rest():
    game = Position(hand=[creature("Hider", 1, 1, w.hideaway(2))], library=[BEAR, BLANK])
    game.play("Hider", "Blank")
    assert (game.names(Zone.EXILE), game.names(Zone.LIBRARY)[0]) == (["Blank"], "Bear")


def test_fabricate_makes_artifact_creatures():  # CR 702.123a
    game = Position(hand=[creature("Smith", 1, 1, w.fabricate(1))])
    game.play("Smith", 2)
    assert game["Servo"].traits.types == Type.ARTIFACT | Type.CREATURE
