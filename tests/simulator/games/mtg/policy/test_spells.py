from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Step, Type
from tests.simulator.games.mtg.cards import made_up
from tests.simulator.games.mtg.policy.seats import BEAR, GIANT, OGRE, Quick
from tests.simulator.games.mtg.positions import ME, THEM


def test_all_mana_is_spent_if_the_hand_allows():
    game = Quick(hand=[OGRE, BEAR, BEAR], battlefield=["Forest"] * 4)
    assert game.think_until() == ["Bear", "Bear"]


def test_removal_takes_the_best_threat():
    game = Quick(
        hand=["Swords to Plowshares"], battlefield=["Plains"], their_battlefield=[BEAR, GIANT]
    )
    game.think_until()
    assert game.names(Zone.BATTLEFIELD, THEM) == ["Bear"]


def test_removal_is_not_used_on_one_s_own_side():
    game = Quick(hand=["Swords to Plowshares"], battlefield=["Plains", GIANT])
    assert game.think_until() == []


def test_burn_takes_the_best_creature_that_it_kills():
    game = Quick(
        hand=["Lightning Bolt"], battlefield=["Mountain"], their_battlefield=[BEAR, OGRE, GIANT]
    )
    game.think_until()
    assert game.names(Zone.BATTLEFIELD, THEM) == ["Bear", "Giant"]


def test_burn_goes_at_the_face_when_the_hand_has_enough():
    game = Quick(
        their_life=6,
        hand=["Lightning Bolt"] * 2,
        battlefield=["Mountain"] * 2,
        their_battlefield=[OGRE],
    )
    game.think_until()
    assert game.life(THEM) == 0


def test_a_sweeper_waits_until_it_gains_by_the_exchange():
    sweeper = made_up("Sweeper", w.spell(w.destroy(w.creature)))
    assert Quick(hand=[sweeper], battlefield=[GIANT], their_battlefield=[BEAR]).think_until() == []
    game = Quick(hand=[sweeper], battlefield=[BEAR], their_battlefield=[GIANT, OGRE])
    assert game.think_until() == ["Sweeper"]


def test_removal_is_not_wasted_on_a_ward_that_cannot_be_paid():
    game = Quick(
        hand=["Swords to Plowshares"], battlefield=["Plains"], their_battlefield=["Tolarian Terror"]
    )
    assert game.think_until() == []


def test_a_counterspell_is_held_up_and_used():
    game = Quick(
        hand=["Counterspell", "Ponder", "Island"],
        battlefield=["Island"],
        their_hand=[GIANT],
        their_mana=5,
    )
    assert game.think_until(Step.END, THEM) == ["Island", "Counterspell"]
    assert game.names(Zone.GRAVEYARD, THEM) == ["Giant"]


def test_a_tax_that_can_be_paid_is_not_cast():
    game = Quick(hand=["Mana Leak"], battlefield=["Island"] * 2, their_hand=[BEAR], their_mana=5)
    assert game.think_until(Step.END, THEM) == []


def test_an_instant_that_draws_waits_for_the_opponent_s_end_step():
    game = Quick(hand=["Island", "Accumulated Knowledge"], battlefield=["Island"])
    assert game.think_until(Step.END, THEM) == ["Island"]
    assert game.think_until(Step.UPKEEP, ME) == ["Island", "Accumulated Knowledge"]


def test_a_pump_waits_for_blocks_and_then_wins_the_fight():
    growth = made_up("Growth", w.spell(w.pump(w.target(w.creature), 3, 3)), types=Type.INSTANT)
    game = Quick(hand=[growth], battlefield=[BEAR], their_battlefield=[OGRE])
    game.think()
    game.attack("Bear")
    game.block("Ogre")
    assert game.think_until() == ["Growth"]
    assert (game.names(Zone.BATTLEFIELD), game.names(Zone.BATTLEFIELD, THEM)) == (["Bear"], [])


def test_a_spell_is_not_cast_into_a_lethal_trigger():
    game = Quick(
        life=2, hand=["Jackal Pup"], battlefield=["Mountain", "Eidolon of the Great Revel"]
    )
    assert game.think_until() == []


def test_no_more_is_drawn_than_the_library_holds():
    insight = made_up("Insight", w.spell(w.draw(3)))
    assert Quick(hand=[insight], fillers=2).think_until() == []
    assert Quick(hand=[insight], fillers=20).think_until() == ["Insight"]


def test_x_is_no_more_than_is_needed():
    blaze = made_up("Blaze", w.spell(w.damage(w.target(w.creature), w.x)), cost="{X}")
    game = Quick(hand=[blaze], mana=6, their_battlefield=[OGRE])
    game.think_until()
    assert (game.names(Zone.BATTLEFIELD, THEM), game.mana()) == ([], 3)


def test_the_mode_that_does_most_is_chosen():
    charm = made_up(
        "Charm", w.spell(w.modes(w.gain_life(2), w.destroy(w.target(w.creature)), w.draw))
    )
    game = Quick(hand=[charm], their_battlefield=[GIANT])
    game.think_until()
    assert game.names(Zone.GRAVEYARD, THEM) == ["Giant"]


def test_as_much_energy_is_paid_as_kills():
    game = Quick(hand=["Galvanic Discharge"], battlefield=["Mountain"], their_battlefield=[BEAR])
    game.answer("Galvanic Discharge")
    game.think_it_through()
    assert game.names(Zone.GRAVEYARD, THEM) == ["Bear"]
