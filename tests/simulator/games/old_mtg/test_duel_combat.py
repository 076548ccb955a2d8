"""Combat between two decks' permanents. Lines are those of rules/texts/magic-combat.ru.txt.

What is legal within one combat is tested in `combat/`; this is what it does to the game.
"""

import pytest

from tests.simulator.games.old_mtg.table import (
    BEAR,
    FOREST,
    ISLAND,
    PLAINS,
    Duel,
    Player,
    card,
    creature,
    instant,
    land,
)

GROWTH = instant("Growth", "{G}", "Target creature gets +3/+3 until end of turn.")
WALKER = card("Walker", "Legendary Planeswalker", "{3}", body="/3")


def raider(body, text=""):
    return creature("Raider", "{R}", body, f"{text}\nThis creature attacks each combat if able.")


def guard(body, text=""):
    return creature("Guard", "{W}", body, f"{text}\nThis creature blocks each combat if able.")


def fight(attacker, *blockers):
    return Duel(Player(board=[attacker]), Player(board=blockers)).turn()


@pytest.mark.parametrize(
    ("attacker", "blocker", "survivors", "lives"),
    [
        (raider("2/2"), guard("2/2"), [], (20, 20)),
        (raider("2/2"), guard("1/3"), ["Raider", "Guard"], (20, 20)),
        (raider("2/2", "First strike"), guard("2/2"), ["Raider"], (20, 20)),
        (raider("2/2", "Double strike"), guard("1/4"), ["Raider"], (20, 20)),
        (raider("5/5", "Trample"), guard("1/2"), ["Raider"], (20, 17)),
        (raider("1/1", "Deathtouch"), guard("0/9"), ["Raider"], (20, 20)),
        (raider("10/10", "Lifelink"), guard("1/1"), ["Raider"], (30, 20)),
        (raider("2/2"), guard("3/3", "Lifelink"), ["Guard"], (20, 23)),
        (raider("2/2", "Indestructible"), guard("5/2"), ["Raider"], (20, 20)),
        (raider("2/2", "Flanking"), guard("5/1"), ["Raider"], (20, 20)),
        (raider("1/1", "Bushido 2"), guard("2/3"), ["Raider"], (20, 20)),
        (raider("5/5"), guard("1/1", "Protection from red"), ["Raider", "Guard"], (20, 20)),
    ],
)
def test_combat_damage_lines_1_to_9(attacker, blocker, survivors, lives):
    duel = fight(attacker, blocker)
    assert duel.me.board + duel.foe.board == survivors
    assert (duel.me.life, duel.foe.life) == lives


@pytest.mark.parametrize(
    ("evasion", "answer", "life"),
    [
        ("Flying", "", 18),
        ("Flying", "Reach", 20),
        ("Menace", "", 18),
        ("Fear", "", 18),
        ("Protection from white", "", 18),
        ("Islandwalk", "", 18),
        ("Forestwalk", "", 20),
        ("This creature can't be blocked.", "", 18),
        ("", "This creature can't block.", 18),
    ],
)
def test_evasion_and_restrictions_lines_72_to_77(evasion, answer, life):
    assert fight(raider("2/2", evasion), guard("0/5", answer), ISLAND).foe.life == life


@pytest.mark.parametrize(("text", "life"), [("", 18), ("Vigilance", 20)])
def test_an_attacker_stays_tapped_and_cannot_block_lines_36_and_69(text, life):
    both = f"{text}\nFlying\nThis creature blocks each combat if able."
    duel = fight(raider("1/5", both), raider("2/2")).turn(1)
    assert duel.me.life == life


def test_damage_wears_off_and_wither_does_not():
    for text, toughness in (("", 3), ("Wither", 1)):
        duel = fight(raider("2/2", text), guard("0/3")).turn(1)
        assert (duel.foe.the("Guard").toughness, duel.foe.the("Guard").damage) == (toughness, 0)


def test_a_planeswalker_is_attacked_and_loses_loyalty_line_33():
    duel = fight(BEAR, WALKER)
    assert (duel.foe.life, duel.foe.the("Walker").charges) == (20, 1)
    assert duel.turn().foe.pile("graveyard") == ["Walker"]


def test_a_pump_waits_for_the_block_and_wins_the_fight():
    duel = Duel(Player([GROWTH], [raider("2/2"), FOREST]), Player(board=[guard("4/4")])).turn()
    assert (duel.me.board, duel.foe.board) == (["Forest", "Raider"], [])
    assert duel.log.index("Opponent: Guard blocks Raider.") < duel.log.index("Casts Growth.")


@pytest.mark.parametrize(("life", "left", "hand"), [(20, 18, ["Growth"]), (5, 0, [])])
def test_a_pump_is_spent_on_an_unblocked_creature_only_to_kill(life, left, hand):
    duel = Duel(Player([GROWTH], [BEAR, FOREST]), Player(life=life)).turn()
    assert (duel.foe.life, duel.me.pile("hand")) == (left, hand)


def test_removal_is_a_trick_too_against_a_double_block():
    kill = instant("Kill", "{G}", "Destroy target blocking creature.")
    must = raider("3/3", "This creature attacks each combat if able.")
    duel = Duel(Player([kill], [must, FOREST]), Player(board=[guard("2/2")] * 2)).turn()
    assert (duel.me.board, duel.foe.board) == (["Forest", "Raider"], [])


def test_once_blocked_always_blocked_line_82():
    ogre = guard("1/1", "Whenever this creature blocks, sacrifice it.")
    duel = fight(raider("2/1"), ogre)
    assert (duel.me.board, duel.foe.board, duel.foe.life) == (["Raider"], [], 20)


def test_a_creature_with_flash_comes_in_time_to_block_line_62():
    ambusher = creature("Ambusher", "{G}", "4/4", "Flash")
    duel = Duel(Player(board=[raider("2/2")]), Player([ambusher], [FOREST])).turn()
    assert (duel.me.board, duel.foe.life) == ([], 20)


@pytest.mark.parametrize(
    ("attacker", "crew", "crewed", "survivors"),
    [
        (raider("3/3"), "1/1", True, ["Cart", "Crew"]),
        (raider("3/3", "Flying"), "1/1", False, ["Raider", "Cart", "Crew"]),
        (raider("5/5"), "6/6", False, ["Cart", "Crew"]),
    ],
)
def test_a_vehicle_is_crewed_when_it_blocks_better_than_its_crew_line_60(
    attacker, crew, crewed, survivors
):
    cart = card("Cart", "Artifact — Vehicle", "{3}", "Crew 1", "4/4")
    duel = fight(attacker, cart, creature("Crew", "{W}", crew))
    assert duel.me.board + duel.foe.board == survivors
    assert ("Opponent: Cart blocks Raider." in duel.log) == crewed == duel.foe.the("Crew").tapped


def test_a_land_becomes_a_creature_to_block_line_60():
    text = "{G}: ~ becomes a 3/3 Ape creature until end of turn. It's still a land."
    duel = fight(raider("2/2"), land("Village", text), FOREST)
    assert (duel.me.board, duel.foe.life) == ([], 20)


def test_a_fog_is_kept_for_the_lethal_attack():
    fog = instant("Fog", "{G}", "Prevent all combat damage that would be dealt this turn.")
    duel = Duel(Player(board=[raider("3/3")]), Player([fog], [FOREST], life=10))
    assert [duel.turn().foe.life for _ in range(4)] == [7, 4, 4, 1]


def test_a_shield_and_regeneration_save_a_blocker():
    for text in (
        "{W}: Regenerate this creature.",
        "{W}: Prevent the next 2 damage that would be dealt to this creature this turn.",
    ):
        assert fight(raider("2/2"), guard("1/1", text), PLAINS).foe.board == ["Guard", "Plains"]


@pytest.mark.parametrize("ordered", [0, 1])
def test_the_damage_order_is_a_setting_lines_83_and_5(ordered):
    """With an order, a pump on the first blocker shelters the second. Without, it does not."""
    first = creature(
        "First",
        "{W}",
        "1/2",
        "This creature blocks each combat if able.\n{G}: ~ gets +0/+9 until end of turn.",
    )
    foe = Player(board=[first, guard("0/2"), FOREST])
    duel = Duel(Player(board=[raider("2/9")]), foe, damage_order=ordered).turn()
    assert "Opponent: Activates First." in duel.log
    assert ("Guard" in foe.board) == bool(ordered)


def test_a_creature_does_not_attack_into_a_better_blocker():
    duel = fight(BEAR, creature("Ogre", "{R}", "4/4"))
    assert "Bear attacks." not in duel.log
