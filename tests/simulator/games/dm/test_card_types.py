"""Line numbers are those of rules/texts/duel-masters.ru.txt."""

from simulator.games.dm import places
from tests.simulator.games.dm.table import FIRE, GRUNT, Position, card, face, spell, two_faced

MANA = [FIRE] * 8
HASTE = 'Each of your creatures gets "speed attacker".'
BOOTS = card("Boots", 2, 'Cross gear\nThe crossed creature gets "speed attacker".', "Cross Gear")
PURGE = spell("Purge", 1, "Destroy one of your creatures.")
HOLE = spell(
    "Hole",
    3,
    "Put a psychic creature that costs 5 or less from your hyperspatial zone into the battle zone.",
)
AWAKEN = (
    "Awaken—At the start of your turn, if you have 2 or more creatures in the battle zone, "
    "flip this creature to its higher cost side."
)
SLEEPER = two_faced(
    "two-sided",
    face("Sleeper", 5, AWAKEN, "Psychic Creature"),
    face("Awakened", 10, "Triple breaker", "Psychic Creature"),
)
SMITH = card(
    "Smith",
    4,
    "When you put this creature into the battle zone, put a dragheart that costs 4 or less from "
    "your hyperspatial zone into the battle zone.",
)
SWORD = two_faced(
    "two-sided",
    face(
        "Sword",
        4,
        'A creature equipped with this gets "speed attacker".\n'
        "Dragsolution: Whenever any of your creatures attacks, if that attack is the second attack "
        "of this turn, after the attack, flip this card to the dragheart creature side "
        "and untap it.",
        "Dragheart Weapon",
    ),
    face("Wyrm", 7, "Speed attacker\nDouble breaker", "Dragheart Creature"),
)


def test_cross_gear_is_paid_for_to_enter_and_again_to_cross():  # line 90
    crossed = Position(hand=[GRUNT, BOOTS], mana=[FIRE] * 6).let_the_policy_play()
    assert (crossed.untapped, crossed.attack()) == ([], 1)
    short = Position(hand=[GRUNT, BOOTS], mana=[FIRE] * 5).let_the_policy_play()
    assert (short.in_play, short.attack()) == (["Boots", "Grunt"], 0)


def test_cross_gear_outlives_its_creature():  # line 14
    position = Position(hand=[GRUNT, BOOTS, PURGE], mana=MANA).let_the_policy_play().play(PURGE)
    assert position.in_play == ["Boots"]


def test_cross_gear_gives_power_in_a_duel_and_stays_through_an_evolution():  # line 14
    claw = card("Claw", 1, "The crossed creature gets +2000 power.", "Cross Gear")
    chief = card("Chief", 2, "Evolution—Put on one of your Humans.", "Evolution Creature")
    position = Position(hand=[claw], mana=MANA, battle=[GRUNT], graveyard=[chief], against={})
    assert position.let_the_policy_play().power(GRUNT) == 3000
    places.add_to_hand(position.me, position.row(chief))
    assert position.play(chief).power(chief) == 3000


def test_an_attacker_picks_the_fortified_shield_and_the_castle_falls():  # lines 73 and 92
    rose = card("Rose", 2, "Castle\nEach of your opponent's creatures gets -1000 power.", "Castle")
    giant = card("Giant", 2, power=5000)
    theirs = {"hand": [rose], "mana": MANA}
    position = Position(battle=[GRUNT, giant], against=theirs)
    position.pass_the_turn().play(rose).me.battle.pieces[0].shield = 3
    assert (position.graveyard, position.power(giant)) == (["Grunt"], 4000)
    position.next_turn().attack_with(giant)
    assert (position.them.graveyard, position.power(giant)) == (["Rose"], 5000)


def test_a_d2_field_replaces_the_opponents():  # line 98
    track, swamp = card("Track", 2, HASTE, "D2 Field"), card("Swamp", 2, "", "D2 Field")
    position = Position(hand=[track], mana=MANA, against={"battle": [swamp]}).play(track)
    assert (position.in_play, position.them.graveyard) == (["Track"], ["Swamp"])


def test_a_bounced_psychic_creature_goes_home():  # line 82
    ebb = spell("Ebb", 1, "Choose a creature in the battle zone and return it to its owner's hand.")
    theirs = {"hand": [ebb], "mana": MANA}
    position = Position(hand=[HOLE], mana=MANA, hyperspatial=[SLEEPER], against=theirs).play(HOLE)
    position.pass_the_turn().play(ebb)
    assert (position.hand, position.hyperspatial) == ([], ["Sleeper"])


def test_a_fortress_outlasts_its_summoner_and_a_sweep():  # line 84
    fort = card("Fort", 4, HASTE, "Dragheart Fortress")
    sweep = spell("Sweep", 1, "Destroy all creatures.")
    position = Position(hand=[SMITH, sweep], mana=MANA, hyperspatial=[fort]).play(SMITH, sweep)
    assert position.in_play == ["Fort"]


def test_a_castle_needs_a_shield_and_falls_with_it():  # lines 16 and 92
    castle = card("Keep", 2, f"Castle\n{HASTE}", "Castle")
    assert not Position(hand=[castle], mana=MANA, shields=[]).can_play(castle)
    burn = spell("Burn", 1, "Choose one of your shields and put it into your graveyard.")
    position = Position(hand=[castle, GRUNT, burn, burn], mana=MANA, shields=[FIRE] * 2)
    assert position.play(castle, GRUNT, burn).attack() == 1
    assert position.play(burn).in_play == ["Grunt"]


def test_a_d2_field_works_from_play_until_the_next_replaces_it():  # line 98
    track, swamp = card("Track", 2, HASTE, "D2 Field"), card("Swamp", 2, "", "D2 Field")
    position = Position(hand=[track, swamp, GRUNT, GRUNT], mana=MANA)
    assert position.play(track, GRUNT).attack() == 1
    assert position.play(swamp, GRUNT).attack() == 0
    assert position.graveyard == ["Track"]


def test_a_psychic_creature_comes_from_the_hyperspatial_zone_and_returns_there():  # line 82
    position = Position(hand=[HOLE, PURGE], mana=MANA, hyperspatial=[SLEEPER]).play(HOLE)
    assert (position.in_play, position.hyperspatial, position.attack()) == (["Sleeper"], [], 0)
    position.play(PURGE)
    assert (position.hyperspatial, position.graveyard) == (["Sleeper"], ["Hole", "Purge"])


def test_a_psychic_creature_awakens_when_its_condition_holds():  # line 14
    alone = Position(hand=[HOLE], mana=MANA, hyperspatial=[SLEEPER]).play(HOLE).next_turn()
    assert alone.in_play == ["Sleeper"]
    joined = Position(hand=[HOLE], mana=MANA, battle=[GRUNT], hyperspatial=[SLEEPER]).play(HOLE)
    assert (joined.next_turn().in_play, joined.attack()) == (["Awakened", "Grunt"], 4)


def test_a_weapon_equips_its_summoner_and_dragsolves_on_the_second_attack():  # line 18
    one = Position(hand=[SMITH], mana=MANA, hyperspatial=[SWORD]).play(SMITH)
    assert (one.attack(), one.in_play) == (1, ["Smith", "Sword"])
    two = Position(hand=[SMITH], mana=MANA, battle=[GRUNT], hyperspatial=[SWORD]).play(SMITH)
    assert (two.attack(), two.in_play) == (4, ["Grunt", "Smith", "Wyrm"])


def test_a_weapon_goes_home_when_its_bearer_leaves():  # line 84
    position = Position(hand=[SMITH, PURGE], mana=MANA, hyperspatial=[SWORD]).play(SMITH, PURGE)
    assert (position.in_play, position.hyperspatial) == ([], ["Sword"])
