"""Costs are really paid, and lands and other sources do as they say."""

import random
from itertools import permutations

import pytest

from tests.simulator.games.old_mtg.table import (
    BEAR,
    BOLT,
    FOREST,
    ISLAND,
    MOUNTAIN,
    PLAINS,
    SWAMP,
    Game,
    card,
    card_of,
    creature,
    face,
    land,
    sorcery,
)

DUAL = "{T}: Add {R} or {G}."
SHOCK = land(
    "Shock",
    "As this land enters, you may pay 2 life. If you don't, it enters tapped.",
    "Mountain Forest",
)
FETCH = land(
    "Fetch",
    "{T}, Pay 1 life, Sacrifice this land: Search your library for a Mountain or Forest card, "
    "put it onto the battlefield, then shuffle.",
)
SIGNET = card("Signet", "Artifact", "{2}", "{1}, {T}: Add {R}{G}.")


def casts(cost, sources):
    game = Game([creature("Spell", cost, "3/3")], sources)
    game.turn()
    return "Spell" in game.me.board


@pytest.mark.parametrize(
    ("cost", "sources", "expected"),
    [
        ("{1}{G}", [FOREST, ISLAND], True),
        ("{G}{G}", [FOREST, ISLAND], False),
        ("{2}{G}", [FOREST, ISLAND], False),
        ("{R}{G}", [land("Dual", DUAL), ISLAND], False),
        ("{R}{G}", [land("Dual", DUAL), MOUNTAIN], True),
        ("{G/U}{G/U}", [FOREST, ISLAND], True),
        ("{G/U}{G/U}", [FOREST, SWAMP], False),
        ("{2/W}", [FOREST, SWAMP], True),
        ("{2/W}", [FOREST], False),
        ("{C}", [FOREST], False),
        ("{C}", [land("Waste", "{T}: Add {C}.")], True),
        ("{R}{G}", [ISLAND, SIGNET], True),
        ("{G}", [SIGNET], False),
        ("{U}{R}{G}", [ISLAND, SIGNET], False),
    ],
)
def test_a_cost_is_paid_only_by_mana_that_suits_it(cost, sources, expected):
    assert casts(cost, sources) == expected


def test_payment_agrees_with_trying_every_assignment():
    chance, answers = random.Random(3), set()
    for _ in range(60):
        made = [chance.sample("WUBR", chance.randint(1, 2)) for _ in range(4)]
        pips = [chance.sample("WUBR", chance.choice([1, 1, 2])) for _ in range(3)]
        lands = [
            land(f"Land {n}", "{T}: Add " + " or ".join(f"{{{each}}}" for each in kinds) + ".")
            for n, kinds in enumerate(made)
        ]
        possible = any(
            all(set(pip) & set(kinds) for pip, kinds in zip(pips, order, strict=True))
            for order in permutations(made, 3)
        )
        assert casts("".join(f"{{{'/'.join(pip)}}}" for pip in pips), lands) == possible
        answers.add(possible)
    assert answers == {True, False}


@pytest.mark.parametrize(("source", "life"), [(SWAMP, 20), (FOREST, 18)])
def test_phyrexian_mana_costs_two_life_only_without_its_colour(source, life):
    game = Game([creature("Spell", "{B/P}", "2/2")], [source])
    game.turn()
    assert ("Spell" in game.me.board, game.me.life) == (True, life)


def test_x_takes_all_the_spare_mana():
    hydra = creature("Hydra", "{X}{G}", "0/0", "Hydra enters with X +1/+1 counters on it.")
    game = Game([hydra], [FOREST] * 5)
    assert [game.turn(), game.turn()] == [0, 4]


def test_an_x_burn_spell_waits_until_it_kills():
    game = Game([sorcery("Blaze", "{X}{R}", "Blaze deals X damage to any target.")], [MOUNTAIN] * 5)
    assert game.turn() == 0
    game.goldfish.life = 4
    assert game.turn() == 4


def test_one_land_a_turn():
    game = Game([FOREST, FOREST])
    game.turn()
    assert game.me.board == ["Forest"]


def test_a_tap_land_gives_no_mana_until_the_next_turn():
    game = Game([land("Gate", f"This land enters tapped.\n{DUAL}"), BOLT])
    assert [game.turn(), game.turn()] == [0, 3]


@pytest.mark.parametrize(("other", "damage"), [(FOREST, 3), (ISLAND, 0)])
def test_a_check_land_looks_for_its_basic_types(other, damage):
    text = f"This land enters tapped unless you control a Mountain or a Forest.\n{DUAL}"
    assert Game([land("Check", text), BOLT], [other]).turn() == damage


@pytest.mark.parametrize(("hand", "life"), [([BOLT], 18), ([], 20)])
def test_a_shock_land_is_paid_for_only_when_its_mana_is_wanted(hand, life):
    game = Game([SHOCK, *hand])
    assert (game.turn(), game.me.life) == (3 * len(hand), life)


def test_a_fetch_land_finds_the_colour_that_the_hand_needs():
    game = Game([FETCH, BOLT], library=[FOREST, MOUNTAIN, PLAINS])
    assert game.turn() == 3
    assert (game.me.board, game.me.life) == (["Mountain"], 19)
    assert game.me.pile("graveyard") == ["Bolt", "Fetch"]


def test_a_pain_land_hurts_only_for_coloured_mana():
    pain = land("Pain", f"{{T}}: Add {{C}}.\n{DUAL} This land deals 1 damage to you.")
    for other, life in ((FOREST, 20), (ISLAND, 19)):
        game = Game([BEAR], [pain, other])
        game.turn()
        assert ("Bear" in game.me.board, game.me.life) == (True, life)


def test_a_two_faced_land_is_played_on_the_side_that_is_needed():
    green, red = (face(f"Path{c}", "Land", text=f"{{T}}: Add {{{c}}}.") for c in "GR")
    game = Game([card_of(green, red, layout="modal_dfc"), BOLT])
    assert (game.turn(), game.me.board) == (3, ["PathR"])


def test_a_spell_with_a_land_on_its_back_is_a_land_only_when_there_is_no_other():
    back = face("Den", "Land", text="{T}: Add {G}.")
    either = card_of(face("Cub", "Creature", "{G}", body="2/2"), back, layout="modal_dfc")
    for hand, expected in (([either], ["Den"]), ([either, FOREST], ["Cub", "Forest"])):
        game = Game(hand)
        game.turn()
        assert game.me.board == expected


def test_a_mana_creature_waits_a_turn():
    game = Game([creature("Elf", "{G}", "1/1", "{T}: Add {G}."), BEAR], [FOREST])
    game.turn()
    assert game.me.board == ["Elf", "Forest"]
    game.turn()
    assert "Bear" in game.me.board


def test_a_rock_pays_on_the_turn_that_it_is_cast():
    ring = card("Ring", "Artifact", "{1}", "{T}: Add {C}{C}.")
    game = Game([ring, creature("Golem", "{2}", "2/2")], [FOREST])
    game.turn()
    assert game.me.board == ["Forest", "Golem", "Ring"]


def test_land_ramp_takes_a_land_out_of_the_library():
    text = "Search your library for a basic land card, put it onto the battlefield tapped."
    game = Game([sorcery("Growth", "{G}", text), BOLT], [FOREST], [MOUNTAIN])
    assert [game.turn(), game.turn()] == [0, 3]
    assert (game.me.board, game.me.seat.deck.count) == (["Forest", "Mountain"], 20)


def test_the_better_spell_is_cast_when_the_colours_stretch_to_only_one():
    hand = [creature("Small", "{G}", "1/1"), creature("Big", "{1}{G}", "3/3")]
    game = Game(hand, [FOREST, SWAMP, SWAMP])
    game.turn()
    assert game.me.pile("hand") == ["Small"]
