import itertools
import random
from dataclasses import replace

import pytest

from base.errors import UserError
from simulator.core.codes import NONE, Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Color, Step, Type
from simulator.games.mtg.prices import mana_in, price_of
from simulator.games.mtg.rules.mana import can_afford, kinds_at_hand, mana_at_hand
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEAR = creature("Bear", 2, 2, colors=Color.GREEN)
TRON = ["Urza's Tower", "Urza's Mine", "Urza's Power Plant"]


def spell(cost, *abilities, name="Spell", **traits):
    return made_up(name, *abilities, cost=cost, **traits)


def rock(name, costs, mana):
    return made_up(name, w.mana_ability(costs, w.add_mana(mana)), types=Type.ARTIFACT)


SIGNET = rock("Signet", [w.mana("{1}"), w.tap_self], "{U}{R}")


def affords(game, cost):
    return can_afford(game.game, ME, price_of(cost), NONE)


def untapped(game):
    things = game.things(Zone.BATTLEFIELD)
    return sorted(game.name(it) for it in things if not game.game.objects[it].status & 1)


@pytest.mark.parametrize(
    ("battlefield", "payable", "unpayable"),
    [
        (["Island", "Steam Vents"], ["{U}{R}", "{U}{U}", "{U/B}{R}"], ["{R}{R}", "{3}", "{C}"]),
        (TRON, ["{7}", "{C}{C}"], ["{8}", "{G}"]),
        (TRON[:2], ["{2}"], ["{3}"]),
        (["Izzet Boilerworks"], ["{U}{R}"], ["{U}{U}"]),
        ([SIGNET, SIGNET], [], ["{1}"]),
        (["Forest", SIGNET, SIGNET], ["{U}{U}{R}"], ["{G}{U}", "{4}"]),
        (["Cascade Bluffs", "Island"], ["{R}{R}", "{C}{U}"], ["{3}", "{C}{R}"]),
        (["Cascade Bluffs", "Forest"], ["{C}{G}"], ["{R}"]),
        (["Llanowar Wastes"], ["{B}", "{C}"], ["{2}"]),
        (["Snow-Covered Island", "Island"], ["{S}{U}"], ["{S}{S}"]),
        (["Island"] * 2 + ["Plains"], ["{2/W}{2/W}"], ["{2/B}{2/B}"]),
        (["Bleachbone Verge"], ["{B}"], ["{W}"]),
        (["Bleachbone Verge", "Swamp"], ["{W}{B}"], ["{W}{W}"]),
        (["Priest of Titania", "Llanowar Elves"], ["{2}{G}"], ["{4}"]),
        (["Springleaf Drum", "Springleaf Drum", BEAR], ["{W}"], ["{2}"]),
        (["Springleaf Drum", "Llanowar Elves"], ["{G}"], ["{2}"]),
        (["Badgermole Cub", "Llanowar Elves", "Forest"], ["{G}{G}{G}"], ["{4}"]),
        (["Mirari's Wake", "Steam Vents"], ["{U}{U}", "{R}{R}"], ["{U}{R}"]),
        (["Chromatic Orrery"], ["{W}{U}{B}{R}{G}"], ["{6}"]),
    ],
)
def test_what_sources_can_pay_for(battlefield, payable, unpayable):
    game = Position(battlefield=battlefield)
    assert [cost for cost in payable + unpayable if affords(game, cost)] == payable


def test_affording_agrees_with_trying_every_way_to_tap():
    dice, pairs = random.Random(1), ["W", "U", "B", "W/U", "U/B", "W/B"]
    for _ in range(8):
        lands = dice.choices(pairs, k=4)
        game = Position(battlefield=[rock(each, w.tap_self, f"{{{each}}}") for each in lands])
        for _ in range(15):
            pips = dice.choices(pairs, k=dice.randint(1, 4))
            expected = any(
                all(
                    set(pip.split("/")) & set(land.split("/"))
                    for pip, land in zip(pips, order, strict=False)
                )
                for order in itertools.permutations(lands)
            )
            assert affords(game, "".join(f"{{{pip}}}" for pip in pips)) == expected, (lands, pips)


@pytest.mark.parametrize(
    ("battlefield", "cost", "other", "left"),
    [
        (["Steam Vents", "Island"], "{U}", "{9}", ["Steam Vents"]),
        (["Island", "Island", "Mountain", "Mountain"], "{2}", "{U}{R}", ["Island", "Mountain"]),
        (["Island", "Island", "Mountain", "Mountain"], "{2}", "{U}{U}", ["Island", "Island"]),
        (
            ["Llanowar Elves", "Lotus Petal", "Forest"],
            "{G}",
            "{9}",
            ["Llanowar Elves", "Lotus Petal"],
        ),
        (["Sol Ring", "Island"], "{1}", "{9}", ["Sol Ring"]),
        (["Sol Ring", "Island", "Island"], "{2}", "{U}{U}", ["Island", "Island"]),
        (["Forest", "Forest", SIGNET], "{2}", "{9}", ["Forest"]),
    ],
)
def test_the_default_payment_keeps_what_is_worth_most(battlefield, cost, other, left):
    game = Position(battlefield=battlefield, hand=[spell(cost), spell(other, name="Other")])
    game.play("Spell")
    assert untapped(game) == left


def test_a_pain_land_hurts_only_for_a_colour_and_never_to_death():
    game = Position(battlefield=["Llanowar Wastes"] * 3, hand=[spell("{1}{B}")])
    game.play("Spell")
    assert game.life() == 19
    game.game.now.seats[ME].life = 1
    assert (affords(game, "{1}"), affords(game, "{B}")) == (True, False)


def test_phyrexian_mana_is_paid_with_life_only_as_far_as_need_be():
    game = Position(battlefield=["Swamp", "Mountain"], hand=[spell("{1}{B/P}{B/P}")])
    game.play("Spell")
    assert (game.life(), untapped(game)) == (18, [])


def test_floating_mana_is_spent_first_and_is_lost_as_the_step_ends():
    game = Position(battlefield=["Swamp"] * 2, hand=["Dark Ritual", spell("{1}{B}")])
    game.play("Dark Ritual")
    game.play("Spell")
    assert (game.mana(), untapped(game)) == (1, ["Swamp"])
    game.pass_until(Step.SECOND_MAIN)
    assert game.mana() == 0


def test_mana_of_any_colour_is_chosen_as_it_is_added_with_the_lacking_colour_first():
    game = Position(battlefield=["Mountain"] * 2, hand=["Manamorphose", spell("{B}{B}")])
    game.answer("Manamorphose", None, None)
    assert game.options[0] == Color.BLACK
    game.resolve(Color.BLACK, Color.WHITE)
    assert (affords(game, "{B}{W}"), affords(game, "{B}{B}")) == (True, False)


def test_sources_that_are_used_up_go_where_their_costs_say():
    game = Position(battlefield=["Lotus Petal"], hand=["Elvish Spirit Guide", spell("{U}{G}")])
    game.play("Spell")
    assert game.names(Zone.GRAVEYARD) == ["Lotus Petal", "Spell"]
    assert game.names(Zone.EXILE) == ["Elvish Spirit Guide"]


def test_a_card_in_hand_does_not_pay_for_itself():
    assert Position(battlefield=["Forest"] * 2, hand=["Elvish Spirit Guide"]).options == [None]


def test_a_creature_makes_no_mana_on_the_turn_that_it_arrives():
    game = Position(battlefield=["Forest"], hand=["Llanowar Elves"])
    game.play("Llanowar Elves")
    assert mana_at_hand(game.game, ME) == 0


def test_an_aura_adds_its_mana_when_its_land_is_tapped():
    game = Position(battlefield=["Island"], hand=["Wild Growth"], mana=1)
    game.play("Wild Growth")
    assert mana_at_hand(game.game, ME) == 2
    assert kinds_at_hand(game.game, ME) == Color.BLUE | Color.GREEN


def test_a_mana_ability_with_a_real_cost_is_an_option_and_does_not_use_the_stack():
    game = Position(battlefield=["Phyrexian Tower", BEAR], hand=[spell("{B}{B}")])
    assert "Spell" not in game.options
    game.answer("Phyrexian Tower")
    assert (game.mana(), game.names(Zone.GRAVEYARD)) == (2, ["Bear"])
    assert "Spell" in game.options


def test_restricted_mana_pays_only_for_what_it_names():
    hand = [spell("{R}{R}"), creature("Ogre", 2, 2, cost="{R}{R}")]
    game = Position(battlefield=["Tablet of Discovery"], hand=hand)
    assert game.options == ["Spell", None]


def test_a_rider_works_on_the_spell_that_the_mana_is_spent_on():
    ogre = creature("Ogre", 2, 2, w.mana_ability(w.tap_self, w.add_mana("{G}")), cost="{R}{R}")
    game = Position(battlefield=["Arena of Glory", "Mountain"], hand=[ogre])
    game.play("Ogre")
    assert affords(game, "{G}")  # it has haste


def test_a_land_makes_what_an_opponents_land_could():
    game = Position(battlefield=["Fellwar Stone"], their_battlefield=["Llanowar Wastes"])
    assert kinds_at_hand(game.game, ME) == Color.BLACK | Color.GREEN


@pytest.mark.parametrize(
    ("battlefield", "cost", "paid"),
    [
        (["Ruby Medallion"], "{2}{R}", 2),
        (["Ruby Medallion"], "{R}", 1),
        (["Thalia, Guardian of Thraben", "Ruby Medallion"], "{R}", 1),
        (["Trinisphere", "Ruby Medallion"], "{2}{R}", 3),
        (["Defense Grid"], "{R}", 1),
    ],
)
def test_increases_come_before_reductions_and_a_minimum_last(battlefield, cost, paid):
    game = Position(battlefield=battlefield, hand=[spell(cost, colors=Color.RED)], mana=9)
    game.play("Spell")
    assert game.mana() == 9 - paid


def test_affinity_takes_off_generic_mana_only():
    game = Position(battlefield=["Springleaf Drum"] * 3, hand=[spell("{2}{U}", w.affinity)], mana=2)
    game.play("Spell")
    assert game.mana() == 1


def test_convoke_pays_with_a_creatures_colour_which_is_no_mana_spent():
    life = w.spell(w.gain_life(w.of(w.self, w.mana_spent)))
    game = Position(battlefield=[BEAR, BEAR, "Island"], hand=[spell("{1}{G}{U}", w.convoke, life)])
    game.play("Spell")
    assert (untapped(game), game.life()) == ([], 21)


def test_delve_spares_lands():
    game = Position(
        battlefield=["Island"] * 3, graveyard=[BEAR] * 2, hand=[spell("{3}{U}", w.delve)]
    )
    game.play("Spell")
    assert (game.names(Zone.EXILE), untapped(game)) == (["Bear", "Bear"], ["Island"])


def test_what_delve_exiles_is_exiled_with_the_permanent():
    game = Position(
        battlefield=["Island"] * 4, graveyard=["Shock", "Opt", BEAR], hand=["Murktide Regent"]
    )
    game.play("Murktide Regent")
    assert game.size("Murktide Regent") == (5, 5)


def test_improvise_taps_an_artifact_and_does_not_sacrifice_it():
    game = Position(battlefield=["Lotus Petal"], hand=[spell("{1}", w.improvise)])
    game.play("Spell")
    assert game.is_tapped("Lotus Petal")


def test_sunburst_counts_the_colours_that_were_spent():
    prism = spell("{3}", w.sunburst, types=Type.ARTIFACT)
    game = Position(battlefield=["Island"] * 3 + ["Steam Vents"], hand=[prism])
    game.play("Spell")
    assert game.counters("Spell", "charge") == 2


def test_converge_is_paid_with_as_many_colours_as_there_are():
    ogre = creature("Ogre", 3, 3, cost="{3}")
    lands = ["Plains", "Plains", "Plains", "Steam Vents", "Steam Vents"]
    game = Position(
        battlefield=lands, hand=["Prismatic Ending"], their_battlefield=[replace(ogre, cost=3)]
    )
    game.play("Prismatic Ending", 2)
    assert game.names(Zone.EXILE, THEM) == ["Ogre"]


def test_a_price_knows_its_mana_value_and_refuses_what_is_no_cost():
    assert mana_in(price_of("{X}{2}{2/W}{G/U/P}{S}")) == 6
    for cost in ("{W/W}", "{P}", "2W", "{Q}"):
        with pytest.raises(UserError, match="cannot be played"):
            price_of(cost)


def test_a_discount_for_the_first_spell_does_not_count_that_spell_itself():
    bird = creature("Bird", 1, 1, w.flying, cost="{2}")
    game = Position(battlefield=["Momo, Friendly Flier"], hand=[bird, bird], mana=3)
    game.play("Bird")
    assert game.mana() == 2
    game.play("Bird")
    assert game.mana() == 0


def test_a_discount_for_a_target_is_offered_only_if_there_is_such_a_target():
    game = Position(hand=["Ride's End"], their_battlefield=[BEAR], mana=2)
    assert game.options == [None]
    game = Position(
        hand=["Ride's End", spell("{0}", w.spell(w.tap(w.creature)))],
        their_battlefield=[BEAR],
        mana=2,
    )
    game.play("Spell")
    game.play("Ride's End")
    assert game.names(Zone.EXILE, THEM) == ["Bear"]


def test_what_is_to_be_sacrificed_is_not_used_up_for_mana():
    game = Position(battlefield=["Lotus Petal", "Swamp"], hand=["Fanatical Offering"])
    assert game.options == [None]


def test_x_is_as_much_as_the_sources_make():
    game = Position(battlefield=TRON, hand=[spell("{X}{X}", w.spell(w.gain_life(w.x)))])
    game.answer("Spell")
    assert game.options == [0, 1, 2, 3]


def test_waterbending_taps_artifacts_and_creatures():
    bender = creature("Bender", 1, 1, w.activated(w.waterbend("{3}"), w.gain_life(1)))
    game = Position(battlefield=[bender, BEAR, "Island"])
    game.play("Bender")
    assert (game.life(), untapped(game)) == (21, [])


def test_a_mana_ability_for_once_a_turn_is_used_once():
    game = Position(battlefield=["Wall of Roots"], hand=[spell("{G}")] * 2)
    game.play("Spell")
    assert (game.size("Wall of Roots"), game.options) == ((0, 4), [None])


def test_a_land_that_runs_out_of_counters_is_sacrificed_after_its_last_mana():
    game = Position(hand=["Gemstone Mine", *[spell("{U}", w.spell(w.untap(w.land)))] * 3])
    game.play("Gemstone Mine")
    for _ in range(3):
        game.play("Spell")
    assert "Gemstone Mine" in game.names(Zone.GRAVEYARD)


def test_extra_mana_for_a_turn_comes_with_each_land_of_its_type():
    game = Position(battlefield=["Island"] * 3 + ["Forest"], hand=["High Tide"])
    game.play("High Tide")
    assert mana_at_hand(game.game, ME) == 5
