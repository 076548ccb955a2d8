import pytest

from simulator.engine.state import LOST, UNFINISHED
from simulator.games.old_mtg.field.game import result_of
from simulator.games.old_mtg.vocabulary import Place
from tests.simulator.games.old_mtg.field.battles import Battle, facing
from tests.simulator.games.old_mtg.table import BEAR, FOREST, Player, card, creature, instant

GIANT = creature("Giant", "{R}", "4/4")
OX = creature("Ox", "{W}", "1/5")


def clash(mine, theirs):
    return facing([mine], [theirs]).put(**{mine.name: "E5", theirs.name: "F6"})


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
    assert (battle["Giant"].tapped, battle["Ox"].tapped) == (True, True)
    battle["Ox"].frozen = True
    battle.turn(1)
    assert (battle["Giant"].damage, battle["Ox"].damage) == (1, 4)


@pytest.mark.parametrize(("body", "left"), [("1/4", []), ("1/5", ["Idol"])])
def test_the_indestructible_die_only_when_their_life_is_gone(body, left):  # line 23
    viper = creature("Viper", "{G}", "4/9", "Deathtouch")
    battle = clash(viper, creature("Idol", "{W}", body, "Indestructible")).fight()
    assert battle.players[1].board == left


@pytest.mark.parametrize(("theirs", "life"), [("", 19), ("Flying", 20)])
def test_a_lone_flyer_is_kept_for_the_flyer_that_only_it_can_attack(theirs, life):
    mine = creature("Sprite", "{U}", "1/4", "Flying")
    battle = facing([mine], [creature("Moth", "{U}", "1/4", theirs)]).put(Sprite="I9", Moth="A5")
    assert battle.fight().players[1].life == life


def test_a_tapped_creature_strikes_back_but_does_not_attack():  # line 53
    battle = clash(GIANT, BEAR)
    battle["Giant"].tapped = battle["Bear"].tapped = True
    assert battle.fight()["Bear"].damage == 0
    battle["Giant"].tapped = False
    assert (battle.fight().players[1].board, battle["Giant"].damage) == ([], 2)


def test_a_defender_neither_attacks_nor_taps():  # line 55
    battle = clash(GIANT, creature("Wall", "{1}", "1/5", "Defender"))
    assert battle.fight(1)["Giant"].damage == 0
    assert (battle.fight(0)["Wall"].damage, battle["Wall"].tapped) == (4, False)


def test_a_piece_has_one_power_and_its_players_life():  # lines 27 and 55
    battle = facing([GIANT, BEAR]).put(Giant="I9", Bear="I10").fight()
    assert (battle.players[1].life, battle[1].tapped) == (14, False)
    assert battle["Giant"].damage + battle["Bear"].damage == 1
    assert battle.fight(1)["Giant"].damage + battle["Bear"].damage == 1


def test_a_piece_is_a_player_to_deathtouch_infect_lifelink_and_triggers():  # line 27
    text = (
        "Deathtouch, infect, lifelink\nWhenever Viper deals combat damage to a player, draw a card."
    )
    battle = facing([creature("Viper", "{G}", "2/3", text)]).put(Viper="I9").fight()
    me, foe = battle.players
    assert (foe.life, foe.seat.poison, me.life, me.pile("hand")) == (20, 2, 22, ["Blank"])


def test_first_strike_counts_and_trample_reaches_nobody():  # line 17
    battle = clash(creature("Knight", "{W}", "6/2", "First strike, trample"), BEAR).fight()
    assert (battle.players[1].board, battle.players[1].life, battle["Knight"].damage) == ([], 20, 0)


def test_a_planeswalker_is_attacked_where_it_was_cast():  # the text is silent
    walker = card("Sage", "Planeswalker", "{U}", "", "/5")
    battle = facing([GIANT], [walker]).move_piece(1, "A10").put(Giant="I9").fight()
    assert battle["Sage"].charges == 1


def test_a_trick_is_played_once_the_attack_is_declared():  # line 17
    growth = instant("Growth", "{G}", "Target creature gets +3/+3 until end of turn.")
    battle = Battle(Player(board=[GIANT]), Player(hand=[growth], board=[BEAR, FOREST]))
    me, foe = battle.put(Giant="E5", Bear="E6").fight().players
    assert (me.board, foe.board) == ([], ["Bear", "Forest"])
    battle.turn()
    assert foe.board == ["Forest"]  # its damage outlasts the pump: line 23


def test_a_player_whose_piece_dies_keeps_only_their_creatures():  # lines 91 and 93
    things = [
        FOREST,
        card("Idol", "Artifact", "{1}"),
        card("Golem", "Artifact Creature", "{1}", "", "1/1"),
        card("Charm", "Enchantment", "{W}"),
    ]
    battle = Battle(Player(hand=[GIANT], board=[*things, BEAR]), Player())
    me = battle.players[0]
    me.seat.life = 0
    battle.settle().turn(0, draws=True)
    assert (me.board, me.pile("hand"), me.pile("graveyard"), me.seat.deck.count) == (
        ["Bear"],
        [],
        [],
        0,
    )
    assert result_of(battle.table, 1) == UNFINISHED
    assert result_of(battle.remove("Bear", Place.GRAVEYARD).table, 1) == LOST


def test_with_three_players_the_last_one_left_wins():  # line 91
    battle = Battle(Player(), Player(), Player())
    for seat, result in ((1, UNFINISHED), (2, 7)):
        battle.players[seat].seat.life = 0
        assert result_of(battle.settle().table, 7) == result
