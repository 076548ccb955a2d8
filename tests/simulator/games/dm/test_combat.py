"""Line numbers are those of rules/texts/duel-masters.ru.txt; keywords follow their reminders."""

import pytest

from tests.simulator.games.dm.table import FIRE, GRUNT, Position, card, creature, spell

SMALL, MIDDLING, BIG = creature(1000), creature(3000), creature(5000)
GUARD = creature(4000, "Blocker")
MANA = [FIRE] * 6


def test_an_attack_is_on_the_player_or_a_tapped_creature():  # line 8
    position = Position(battle=[BIG], against={"battle": [SMALL], "tapped": [MIDDLING]})
    assert position.targets(BIG) == ["player", "3000"]


def test_summoning_sickness_stops_attacks_on_creatures_too():  # lines 73 and 78
    position = Position(hand=[BIG], mana=MANA, against={"tapped": [SMALL]}).play(BIG)
    assert position.targets(BIG) == []


@pytest.mark.parametrize(
    ("attacker", "mine", "theirs"),
    [(BIG, [], ["3000"]), (MIDDLING, ["3000"], ["3000"]), (SMALL, ["1000"], [])],
)
def test_the_weaker_creature_is_destroyed_and_a_tie_destroys_both(attacker, mine, theirs):  # 73
    position = Position(battle=[attacker], against={"tapped": [MIDDLING]})
    position.attack_with(attacker, MIDDLING)
    assert (position.graveyard, position.them.graveyard, position.them.shields) == (mine, theirs, 5)


def test_a_blocker_taps_and_takes_the_attack():  # line 73
    position = Position(battle=[MIDDLING], against={"battle": [GUARD]}).attack_with(MIDDLING)
    assert (position.graveyard, position.them.shields) == (["3000"], 5)
    assert position.them.tapped == ["4000 Blocker"]


def test_only_an_untapped_blocker_can_block():  # line 73
    position = Position(battle=[SMALL], against={"battle": [BIG], "tapped": [GUARD]})
    assert position.blockers(SMALL) == []


def test_a_blocker_can_take_an_attack_on_a_creature():  # line 73
    position = Position(battle=[MIDDLING], against={"battle": [GUARD], "tapped": [SMALL]})
    position.attack_with(MIDDLING, SMALL)
    assert (position.graveyard, position.them.graveyard) == (["3000"], [])


def test_a_blocked_attack_does_not_win_and_an_unblocked_one_does():  # line 60
    position = Position(battle=[BIG, SMALL], against={"battle": [GUARD], "shields": []})
    assert not position.attack_with(BIG).foe.lost
    assert position.attack_with(SMALL).foe.lost


def test_a_creature_stays_tapped_until_its_own_untap_step():  # line 65
    position = Position(battle=[SMALL], against={}).attack_with(SMALL)
    position.pass_the_turn()
    assert position.tapped == ["1000"]
    assert position.next_turn().tapped == []


@pytest.mark.parametrize(
    ("text", "blockers"),
    [
        ("", ["dark", "weak"]),
        ("This creature can't be blocked.", []),
        ("This creature can't be blocked by darkness creatures.", ["weak"]),
        ("This creature can't be blocked by any creature that has power 3000 or less.", ["dark"]),
        ("This creature can't be blocked by creatures that have less power than it.", ["dark"]),
        ("This creature can't be blocked while you have at least 2 other creatures.", []),
        (
            "This creature can't be blocked while you have at least 3 other creatures.",
            ["dark", "weak"],
        ),
    ],
)
def test_who_can_block(text, blockers):
    theirs = [creature(2000, "Blocker", "weak"), creature(4000, "Blocker", "dark", civs="darkness")]
    attacker = creature(3000, text)
    position = Position(battle=[attacker, GRUNT, GRUNT], against={"battle": theirs})
    assert position.blockers(attacker) == blockers


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("This creature can attack untapped creatures.", ["player", "1000", "3000", "wet"]),
        ("This creature can attack untapped water creatures.", ["player", "3000", "wet"]),
        ("This creature can't attack creatures.", ["player"]),
        ("This creature can't attack players.", ["3000"]),
        ("This creature can't attack.", []),
    ],
)
def test_who_can_be_attacked(text, targets):
    shy = creature(1000, "This creature can't be attacked by fire creatures.")
    theirs = {
        "battle": [SMALL, creature(1000, name="wet", civs="water")],
        "tapped": [MIDDLING, shy],
    }
    attacker = creature(2000, text)
    assert Position(battle=[attacker], against=theirs).targets(attacker) == targets


def test_a_civilizations_blocker_blocks_that_civilization_only():
    ghoul, warden = (
        creature(1000, name="Ghoul", civs="darkness"),
        creature(4000, "Darkness blocker"),
    )
    position = Position(battle=[ghoul, SMALL], against={"battle": [warden]})
    assert (position.blockers(ghoul), position.blockers(SMALL)) == ([warden.name], [])


def test_a_guardman_shields_creatures_but_not_the_player():
    guard = creature(4000, "Guardman")
    position = Position(battle=[BIG], against={"battle": [guard], "tapped": [SMALL]})
    assert (position.blockers(BIG, SMALL), position.blockers(BIG)) == ([guard.name], [])


def test_a_mach_fighter_attacks_creatures_on_its_first_turn_only():
    hunter = creature(5000, "Mach fighter")
    position = Position(hand=[hunter], mana=MANA, against={"battle": [SMALL]}).play(hunter)
    assert position.targets(hunter) == ["1000"]
    assert position.next_turn().targets(hunter) == ["player"]


def test_power_attacker_counts_only_while_attacking():
    brawler = creature(1000, "Power attacker +4000")
    attacking = Position(battle=[brawler], against={"tapped": [MIDDLING]})
    assert attacking.attack_with(brawler, MIDDLING).them.graveyard == ["3000"]
    attacked = Position(battle=[MIDDLING], against={"tapped": [brawler]})
    assert attacked.attack_with(MIDDLING, brawler).them.graveyard == [brawler.name]


@pytest.mark.parametrize(
    ("text", "slain"), [("Slayer", ["5000"]), ("Fire slayer", ["5000"]), ("Water slayer", [])]
)
def test_a_slayer_takes_the_winner_with_it(text, slain):
    slayer = creature(1000, text)
    position = Position(battle=[BIG], against={"tapped": [slayer]}).attack_with(BIG, slayer)
    assert (position.graveyard, position.them.graveyard) == (slain, [slayer.name])


def test_a_winner_can_be_its_own_undoing():
    mosquito = creature(4000, "When this creature wins a battle, destroy it.")
    position = Position(battle=[mosquito], against={"tapped": [SMALL]}).attack_with(mosquito, SMALL)
    assert (position.in_play, position.them.in_play) == ([], [])


def test_what_is_destroyed_after_attacking_a_player_outlives_an_attack_on_a_creature():
    bomb = creature(2000, "When this creature attacks a player, destroy it after the attack.")
    position = Position(battle=[bomb, bomb], against={"tapped": [SMALL]})
    assert position.attack_with(bomb, SMALL).graveyard == []
    assert position.attack_with(bomb).graveyard == [bomb.name]


def test_an_attack_ends_if_its_target_is_gone():
    text = "Whenever this creature attacks, destroy one of your opponent's creatures."
    sniper = creature(1000, text)
    position = Position(battle=[sniper], against={"tapped": [BIG]}).attack_with(sniper, BIG)
    assert (position.in_play, position.them.shields) == ([sniper.name], 5)


def test_a_blocked_attacker_can_still_break_by_its_ability():
    ram = creature(
        1000, "Whenever this creature becomes blocked, it breaks one of your opponent's shields."
    )
    position = Position(battle=[ram], against={"battle": [GUARD]}).attack_with(ram)
    assert (position.in_play, position.them.shields) == ([], 4)


def test_a_creature_that_must_attack_does_so_even_to_its_death():
    rash = creature(1000, "This creature attacks each turn if able.")
    position = Position(battle=[rash], against={"battle": [GUARD]})
    position.attack()
    assert position.graveyard == [rash.name]


def test_a_creature_that_must_block_does_so_even_to_its_death():
    bound = creature(1000, "Blocker\nThis creature blocks if able.")
    position = Position(battle=[BIG], against={"battle": [bound]}).attack_with(BIG)
    assert position.them.graveyard == [bound.name]


def test_a_broken_shield_goes_to_its_owners_hand():  # line 31
    position = Position(battle=[SMALL], against={"shields": [BIG, FIRE]}).attack_with(SMALL)
    assert (position.them.hand, position.them.shields) == (["5000"], 1)


PIT = spell("Pit", 6, "Shield trigger\nDestroy one of your opponent's creatures.", "darkness")


def test_a_shield_trigger_is_cast_at_once_for_nothing():  # line 12
    position = Position(battle=[SMALL, BIG], against={"shields": [PIT]}).attack_with(SMALL)
    assert (position.graveyard, position.them.graveyard) == (["5000"], ["Pit"])


def test_every_shield_of_a_double_break_may_trigger():  # lines 12 and 59
    double, guard = creature(6000, "Double breaker"), creature(2000, "Shield trigger\nBlocker")
    position = Position(battle=[double], against={"shields": [PIT, guard]}).attack_with(double)
    assert (position.in_play, position.them.in_play, position.them.hand) == ([], [guard.name], [])


def test_a_trigger_that_taps_everything_ends_the_attack_step():
    awe = spell("Awe", 6, "Shield trigger\nTap all your opponent's creatures in the battle zone.")
    position = Position(battle=[SMALL] * 3, against={"shields": [awe]})
    assert (position.attack(), position.foe.lost, len(position.tapped)) == (1, False, 3)


def test_a_ban_on_spells_stops_a_trigger():
    lord = creature(9000, "Players can't cast spells other than light spells.")
    position = Position(battle=[lord], against={"shields": [PIT]}).attack_with(lord)
    assert position.them.hand == ["Pit"]


def test_a_burnt_shield_does_not_trigger():
    text = "Whenever this creature would break a shield, your opponent puts that shield into his "
    dragon = creature(7000, text + "graveyard instead.")
    position = Position(battle=[dragon], against={"shields": [PIT]}).attack_with(dragon)
    assert (position.in_play, position.them.graveyard) == ([dragon.name], ["Pit"])


def test_a_guard_strike_holds_one_attacker_back_for_the_turn():
    striker = card("Striker", 3, "Guard strike")
    position = Position(battle=[SMALL, BIG], against={"shields": [striker]}).attack_with(SMALL)
    assert (position.targets(BIG), position.them.hand) == ([], ["Striker"])
    assert position.next_turn().targets(BIG) == ["player"]
