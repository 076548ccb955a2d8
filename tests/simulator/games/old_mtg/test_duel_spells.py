"""Removal, burn, counterspells and the other cards that only a second player gives a use to."""

import pytest

from tests.simulator.games.old_mtg.table import (
    BEAR,
    BOLT,
    FOREST,
    ISLAND,
    MOUNTAIN,
    PLAINS,
    SWAMP,
    Duel,
    Player,
    card,
    creature,
    instant,
    sorcery,
)

OGRE = creature("Ogre", "{2}{R}", "3/3")
GIANT = creature("Giant", "{4}{R}", "5/5")
MURDER = "Destroy target creature."
CANCEL = instant("Cancel", "{U}{U}", "Counter target spell.")


def cast(text, *theirs, mine=(), hand=()):
    me = Player([sorcery("Spell", "{B}", text)], [SWAMP, *mine])
    return Duel(me, Player(hand, theirs)).turn()


@pytest.mark.parametrize(
    ("text", "zone", "victim"),
    [
        (MURDER, "graveyard", "Giant"),
        ("Destroy target creature with power 3 or less.", "graveyard", "Ogre"),
        ("Destroy target nonred creature.", "graveyard", "Bear"),
        ("Exile target creature.", "exile", "Giant"),
        ("Return target creature to its owner's hand.", "hand", "Giant"),
        ("Spell deals 3 damage to target creature.", "graveyard", "Ogre"),
        ("Target creature gets -2/-2 until end of turn.", "graveyard", "Bear"),
        ("Put five -1/-1 counters on target creature.", "graveyard", "Giant"),
        ("Target player sacrifices a creature of their choice.", "graveyard", "Bear"),
        (
            "Spell deals 4 damage to target creature. "
            "If that creature would die this turn, exile it instead.",
            "exile",
            "Ogre",
        ),
    ],
)
def test_removal_takes_the_best_creature_that_it_can(text, zone, victim):
    foe = cast(text, BEAR, GIANT, OGRE).foe
    assert (foe.pile(zone), len(foe.board)) == ([victim], 2)


@pytest.mark.parametrize("text", ["Hexproof", "Shroud", "Protection from black", "Indestructible"])
def test_removal_is_not_wasted_on_what_it_cannot_harm(text):
    duel = cast(MURDER, creature("Safe", "{4}", "5/5", text), mine=[BEAR])
    assert duel.me.pile("hand") == ["Spell"]


def test_the_victims_controller_is_the_one_who_gains_or_loses():
    assert (
        cast("Exile target creature. Its controller gains life equal to its power.", GIANT).foe.life
        == 25
    )
    assert cast(f"{MURDER} Its controller loses 2 life.", GIANT).foe.life == 18


def test_with_flying_speaks_only_of_the_last_in_a_list():
    relic = card("Relic", "Artifact", "{3}")
    duel = cast("Destroy target artifact, enchantment, or creature with flying.", GIANT, relic)
    assert duel.foe.board == ["Giant"]


def test_a_sweeper_hits_both_sides_and_waits_until_that_pays():
    wrath = "Destroy all creatures."
    assert cast(wrath, BEAR, mine=[GIANT]).me.pile("hand") == ["Spell"]
    duel = cast(wrath, GIANT, GIANT, mine=[BEAR])
    assert (duel.me.board, duel.foe.board) == (["Swamp"], [])


def test_burn_that_would_sweep_away_the_attackers_waits_until_they_have_hit():
    quake = sorcery("Quake", "{R}", "Quake deals 3 damage to each creature and each player.")
    duel = Duel(Player([quake], [MOUNTAIN, BEAR]), Player(life=5)).turn()
    assert (duel.over, duel.foe.life) == (True, 0)


def test_divided_damage_kills_two():
    text = "Spell deals 5 damage divided as you choose among any number of target creatures."
    assert cast(text, BEAR, OGRE).foe.board == []


def test_a_fight_hurts_both():
    duel = cast(
        "Target creature you control fights target creature you don't control.", OGRE, mine=[GIANT]
    )
    assert duel.foe.board == []
    assert "Opponent: Ogre deals 3 to Giant." in duel.log


@pytest.mark.parametrize(("life", "board"), [(20, []), (3, ["Ogre"])])
def test_burn_goes_at_a_creature_unless_it_kills_the_player(life, board):
    duel = Duel(Player([BOLT], [MOUNTAIN]), Player(board=[OGRE], life=life)).turn()
    assert (duel.foe.board, duel.over) == (board, life == 3)


def test_burn_kills_a_planeswalker():
    walker = card("Walker", "Legendary Planeswalker", "{3}", body="/3")
    assert Duel(Player([BOLT], [MOUNTAIN]), Player(board=[walker])).turn().foe.board == []


def test_an_instant_is_cast_in_the_opponents_turn_and_a_sorcery_is_not():
    for make, life in ((instant, 20), (sorcery, 15)):
        foe = Player([make("Kill", "{B}", MURDER)], [SWAMP])
        assert Duel(Player(board=[GIANT]), foe).turn().foe.life == life


def test_an_exiled_card_returns_when_its_jailer_leaves():
    text = "When ~ enters, exile target creature until ~ leaves the battlefield."
    me = Player([card("Cell", "Enchantment", "{1}{W}", text)], [PLAINS] * 2)
    foe = Player([sorcery("Key", "{G}", "Destroy target enchantment.")], [GIANT, FOREST])
    duel = Duel(me, foe).turn()
    assert foe.pile("exile") == ["Giant"]
    assert (duel.turn(1).foe.board, foe.pile("exile")) == (["Forest", "Giant"], [])


def test_a_hindering_aura_goes_on_the_opposing_creature():
    text = "Enchant creature\nEnchanted creature can't attack or block."
    me = Player([card("Calm", "Enchantment — Aura", "{W}", text)], [PLAINS, BEAR])
    duel = Duel(me, Player(board=[GIANT])).turn().turn(1)
    assert (me.life, duel.foe.life) == (20, 18)
    assert duel.runner.board().sides[0].places[1].pieces[0].attached == ("Giant",)


def test_a_static_ability_reaches_the_side_that_it_names():
    for text, sizes in (
        ("Creatures you control get +1/+1.", (3, 2)),
        ("Elk creatures get +1/+1.", (3, 3)),
        ("Creatures your opponents control get -1/-1.", (2, 1)),
    ):
        me = Player(board=[card("Sign", "Enchantment", "{1}", text), BEAR])
        duel = Duel(me, Player(board=[BEAR])).turn()
        assert (me.the("Bear").toughness, duel.foe.the("Bear").toughness) == sizes


@pytest.mark.parametrize(("whose", "life"), [("a creature", 21), ("a creature you control", 20)])
def test_a_trigger_watches_the_side_that_it_names(whose, life):
    altar = card("Altar", "Artifact", "{1}", f"Whenever {whose} dies, you gain 1 life.")
    assert cast(MURDER, GIANT, mine=[altar]).me.life == life


def test_a_count_takes_in_both_graveyards():
    text = (
        "~'s power and toughness are each equal to the number of creature cards in all graveyards."
    )
    goyf = creature("Goyf", "{G}", "*/*", text + "\n~ gets +1/+1.")
    assert cast(MURDER, GIANT, mine=[goyf]).foe.life == 18


def test_discard_takes_the_worst_card_unless_the_caster_chooses():
    hand = [creature("Dear", "{9}", "9/9"), creature("Cub", "{G}", "2/2")]
    chosen = (
        "Target opponent reveals their hand. You choose a nonland card from it. "
        "That player discards that card."
    )
    assert cast(chosen, hand=hand).foe.pile("graveyard") == ["Cub"]
    assert cast("Target player discards a card.", hand=hand).foe.pile("graveyard") == ["Dear"]


def test_a_counterspell_stops_a_spell_and_can_be_countered_in_turn():
    for hand, board in (([OGRE], []), ([OGRE, CANCEL], ["Ogre"])):
        me = Player(hand, [MOUNTAIN] * 3 + [ISLAND] * 2)
        duel = Duel(me, Player([CANCEL], [ISLAND] * 2)).turn()
        assert [name for name in me.board if name == "Ogre"] == board
        assert duel.foe.pile("graveyard") == ["Cancel"]


@pytest.mark.parametrize(("lands", "countered"), [(5, True), (6, False)])
def test_a_tax_is_no_use_against_spare_mana(lands, countered):
    leak = instant("Leak", "{U}", "Counter target spell unless its controller pays {3}.")
    duel = Duel(Player([OGRE], [MOUNTAIN] * lands), Player([leak], [ISLAND])).turn()
    assert (duel.me.pile("graveyard") == ["Ogre"], not duel.foe.pile("hand")) == (countered,) * 2


def test_a_counterspell_keeps_to_its_kind_and_to_what_can_be_countered():
    negate = instant("Negate", "{U}", "Counter target noncreature spell.")
    sure = creature("Ogre", "{2}{R}", "3/3", "This spell can't be countered.")
    for spell, answer in ((OGRE, negate), (sure, CANCEL)):
        duel = Duel(Player([spell], [MOUNTAIN] * 3), Player([answer], [ISLAND] * 2)).turn()
        assert "Ogre" in duel.me.board


def test_a_card_can_be_exiled_from_the_hand_in_place_of_mana():
    text = "You may pay 1 life and exile a blue card from your hand rather than pay ~'s mana cost."
    force = instant("Force", "{3}{U}{U}", f"{text}\nCounter target spell.")
    for hand, exiled in (([force], []), ([force, CANCEL], ["Cancel"])):
        duel = Duel(Player([GIANT], [MOUNTAIN] * 5), Player(hand)).turn()
        assert (duel.foe.pile("exile"), duel.foe.life) == (exiled, 20 - len(exiled))
        assert ("Giant" in duel.me.board) == (not exiled)


def test_mana_is_kept_for_a_counterspell_and_used_at_the_end_of_the_opponents_turn():
    me = Player([CANCEL, instant("Think", "{1}{U}", "Draw a card.")], [ISLAND] * 2)
    duel = Duel(me, Player([GIANT])).turn()
    assert me.pile("hand") == ["Cancel", "Think"]
    assert duel.turn(1).me.pile("graveyard") == ["Think"]


def test_a_creature_that_must_bounce_one_waits_for_an_opposing_one():
    text = "When this creature enters, return target creature to its owner's hand."
    for theirs, hand in (([], ["Jelly"]), ([GIANT], [])):
        me = Player([creature("Jelly", "{U}", "2/2", text)], [ISLAND])
        duel = Duel(me, Player(board=theirs)).turn()
        assert (me.pile("hand"), duel.foe.board) == (hand, [])


def test_both_players_losing_at_once_is_seen():
    me = Player(
        board=[
            card(
                "Doom",
                "Artifact",
                "{1}",
                "At the beginning of your upkeep, ~ deals 20 damage to each player.",
            )
        ]
    )
    duel = Duel(me, Player()).turn()
    assert (duel.over, me.life, duel.foe.life) == (True, 0, 0)
