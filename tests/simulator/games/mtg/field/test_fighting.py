import pytest

from simulator.core.codes import Zone
from simulator.effects.tree import w
from tests.simulator.games.mtg.field.battles import Battle
from tests.simulator.games.mtg.positions import ME, THEM
from tests.simulator.games.mtg.printed import BEAR, FOREST, card, creature, instant

GIANT = creature("Giant", "{R}", "4/4")
OX = creature("Ox", "{W}", "1/5")


def clash(mine, theirs):
    return Battle([mine], [theirs]).put(**{mine.name: "E5", theirs.name: "F6"})


@pytest.mark.parametrize(
    ("mine", "theirs", "legal"),
    [  # line 51
        ("", "", True),
        ("", "Flying", False),
        ("Reach", "Flying", False),
        ("Flying", "Flying", True),
        ("Flying", "", True),
        ("", "Protection from blue", False),
        ("", "Protection from red", True),
        ("", "Shadow", False),
        ("Shadow", "Shadow", True),
    ],
)
def test_what_a_blue_creature_may_attack(mine, theirs, legal):
    battle = clash(creature("Mine", "{U}", "2/2", mine), creature("Theirs", "{G}", "2/2", theirs))
    assert battle.can_strike("Mine", "Theirs") == legal


def test_only_a_neighbour_can_be_attacked():  # line 51
    assert not clash(GIANT, BEAR).put(Bear="G6").can_strike("Giant", "Bear")


def test_both_tap_and_the_damage_stays():  # lines 23 and 53
    battle = clash(GIANT, OX).fight()
    assert (battle.is_tapped("Giant"), battle.is_tapped("Ox")) == (True, True)
    battle.do(w.ending_phase)
    assert (battle["Giant"].damage, battle["Ox"].damage) == (1, 4)


@pytest.mark.parametrize(("body", "left"), [("1/4", []), ("1/5", ["Idol"])])
def test_the_indestructible_die_only_when_their_life_is_gone(body, left):  # line 23
    viper = creature("Viper", "{G}", "4/9", "Deathtouch")
    battle = clash(viper, creature("Idol", "{W}", body, "Indestructible")).fight()
    assert battle.board(THEM) == left


@pytest.mark.parametrize(("theirs", "life"), [("", 19), ("Flying", 20)])
def test_a_lone_flyer_is_kept_for_the_flyer_that_only_it_can_attack(theirs, life):
    mine = creature("Sprite", "{U}", "1/4", "Flying")
    battle = Battle([mine], [creature("Moth", "{U}", "1/4", theirs)]).put(Sprite="I9", Moth="A5")
    assert battle.fight().life(THEM) == life


def test_a_tapped_creature_strikes_back_but_does_not_attack():  # line 53
    battle = clash(GIANT, BEAR).tap("Giant", "Bear")
    assert battle.fight()["Bear"].damage == 0
    battle.do(w.untap_all)
    assert (battle.fight().board(THEM), battle["Giant"].damage) == ([], 2)


def test_a_defender_neither_attacks_nor_taps():  # line 55
    battle = clash(GIANT, creature("Wall", "{1}", "1/5", "Defender"))
    assert battle.fight(player=THEM)["Giant"].damage == 0
    assert (battle.fight()["Wall"].damage, battle.is_tapped("Wall")) == (4, False)


def test_a_piece_has_one_power_and_its_players_life():  # lines 27 and 55
    battle = Battle([GIANT, BEAR]).put(Giant="I9", Bear="I10").fight()
    assert battle.life(THEM) == 14
    assert battle["Giant"].damage + battle["Bear"].damage == 1
    assert battle.fight(player=THEM)["Giant"].damage + battle["Bear"].damage == 1


def test_a_piece_is_a_player_to_deathtouch_infect_lifelink_and_triggers():  # line 27
    text = (
        "Deathtouch, infect, lifelink\nWhenever Viper deals combat damage to a player, draw a card."
    )
    battle = Battle([creature("Viper", "{G}", "2/3", text)]).put(Viper="I9").fight()
    poison = battle.game.objects[THEM].counters[0]
    assert (battle.life(THEM), poison, battle.life()) == (20, 2, 22)
    assert battle.names(Zone.HAND) == ["Blank"]


def test_first_strike_counts_and_trample_reaches_nobody():  # line 17
    battle = clash(creature("Knight", "{W}", "6/2", "First strike, trample"), BEAR).fight()
    assert (battle.board(THEM), battle.life(THEM), battle["Knight"].damage) == ([], 20, 0)


def test_a_planeswalker_is_attacked_where_it_was_cast():  # the text is silent
    walker = card("Sage", "Planeswalker", "{U}", "", "/5")
    battle = Battle([GIANT], [walker]).move_piece(THEM, "A10").put(Giant="I9").fight()
    assert battle.counters("Sage", "loyalty") == 1


def test_a_trick_is_played_once_the_attack_is_declared():  # line 17
    growth = instant("Growth", "{G}", "Target creature gets +3/+3 until end of turn.")
    battle = Battle([GIANT], [BEAR, FOREST], their_hand=[growth]).put(Giant="E5", Bear="E6")
    battle.fight("Giant", "Growth", "Bear")
    assert (battle.board(), battle.board(THEM)) == ([], ["Bear", "Forest"])
    assert battle.do(w.ending_phase).board(THEM) == [
        "Forest"
    ]  # its damage outlasts the pump: line 23


def test_a_player_whose_piece_dies_keeps_only_their_creatures():  # lines 91 and 93
    things = [
        FOREST,
        card("Idol", "Artifact", "{1}"),
        card("Golem", "Artifact Creature", "{1}", "", "1/1"),
        card("Charm", "Enchantment", "{W}"),
    ]
    battle = Battle([*things, BEAR], hand=[GIANT]).kill_piece(ME).turn()
    assert battle.board() == ["Bear"]
    assert [battle.names(zone) for zone in (Zone.HAND, Zone.GRAVEYARD, Zone.LIBRARY)] == [[]] * 3
    assert not battle.game.now.over
    assert battle.remove("Bear", Zone.GRAVEYARD).game.now.seats[ME].lost


def test_with_three_players_the_last_one_left_wins():  # line 91
    battle = Battle(cells=("A1", "J10", "A10"))
    assert [battle.kill_piece(player).game.now.over for player in (2, 3)] == [False, True]
    assert not battle.game.now.seats[ME].lost


def test_a_creature_that_cannot_block_takes_damage_and_does_not_strike_back():
    battle = clash(GIANT, creature("Coward", "{R}", "3/5", "This creature can't block.")).fight()
    assert (battle["Giant"].damage, battle["Coward"].damage) == (0, 4)
