from itertools import combinations, product

import pytest
from hypothesis import given, settings

from simulator.games.mtg.combat import attacking, blocking, requirements, state, steps
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.state import PLAYER, Fault
from tests.simulator.games.mtg.combat.fights import Fight, armies


def steps_of(fight):
    return list(iter(lambda: steps.advance(fight.combat), state.OVER))


def test_combat_has_five_steps():  # line 14
    fight = Fight()
    fight.attacker(2, 2)
    assert [fight.combat.step, *steps_of(fight)] == [
        state.BEGINNING,
        state.DECLARE_ATTACKERS,
        state.DECLARE_BLOCKERS,
        state.DAMAGE,
        state.END_OF_COMBAT,
    ]


def test_with_no_attacker_blockers_and_damage_are_skipped():  # line 65
    assert steps_of(Fight()) == [state.DECLARE_ATTACKERS, state.END_OF_COMBAT]


def test_only_a_first_striker_in_combat_adds_a_damage_step():  # line 95
    for blocks in (False, True):
        fight = Fight()
        bear, knight = fight.attacker(2, 2), fight.theirs(2, 2, kw.FIRST_STRIKE)
        if blocks:
            blocking.add_block(fight.combat, knight, bear)
        assert (state.FIRST_DAMAGE in steps_of(fight)) == blocks


@pytest.mark.parametrize(
    ("keywords", "fields", "fault"),
    [
        (0, {"tapped": True}, Fault.TAPPED),  # line 34
        (kw.VIGILANCE, {"tapped": True}, Fault.TAPPED),  # line 36
        (0, {"sick": True}, Fault.SUMMONING_SICK),  # line 34
        (kw.HASTE, {"sick": True}, Fault.NONE),  # line 34
        (kw.DEFENDER, {}, Fault.DEFENDER),  # line 40
        (kw.CANT_ATTACK, {}, Fault.CANT_ATTACK),
    ],
)
def test_who_may_attack(keywords, fields, fault):
    fight = Fight()
    assert attacking.attack_fault(fight[fight.mine(2, 2, keywords, **fields)]) == fault


def test_attackers_tap_unless_they_have_vigilance():  # line 44
    fight = Fight()
    bear, angel = fight.mine(2, 2, target=PLAYER), fight.mine(4, 4, kw.VIGILANCE, target=PLAYER)
    attacking.declare_attackers(fight.combat)
    assert (fight[bear].tapped, fight[angel].tapped, fight.combat.attackers) == (True, False, 2)


def test_a_creature_that_cannot_attack_alone_stays_home():  # line 41
    fight = Fight()
    fight.mine(2, 2, kw.CANT_ATTACK_ALONE, target=PLAYER)
    fight.mine(1, 1)
    attacking.mend_attack(fight.combat)
    assert fight.attackers() == set()


@pytest.mark.parametrize(("friend_is_sick", "attackers"), [(False, {0, 1}), (True, set())])
def test_one_that_must_attack_but_not_alone_takes_a_friend(friend_is_sick, attackers):  # line 42
    fight = Fight()
    fight.mine(2, 2, kw.CANT_ATTACK_ALONE | kw.MUST_ATTACK)
    fight.mine(1, 1, sick=friend_is_sick)
    attacking.mend_attack(fight.combat)
    assert fight.attackers() == attackers


@pytest.mark.parametrize(
    ("attacker", "blocker", "fault"),
    [  # lines 72 to 76; each side is (keywords, traits)
        ((0, 0), (kw.CANT_BLOCK, 0), Fault.CANT_BLOCK),
        ((kw.UNBLOCKABLE, 0), (0, 0), Fault.UNBLOCKABLE),
        ((kw.FLYING, 0), (0, 0), Fault.FLYING),
        ((kw.FLYING, 0), (kw.REACH, 0), Fault.NONE),
        ((kw.FLYING, 0), (kw.FLYING | kw.BLOCKS_ONLY_FLYERS, 0), Fault.NONE),
        ((0, 0), (kw.FLYING, 0), Fault.NONE),
        ((0, 0), (kw.BLOCKS_ONLY_FLYERS, 0), Fault.BLOCKS_ONLY_FLYERS),
        ((kw.SHADOW, 0), (0, 0), Fault.SHADOW),
        ((0, 0), (kw.SHADOW, 0), Fault.SHADOW),
        ((kw.SHADOW, 0), (kw.SHADOW, 0), Fault.NONE),
        ((kw.FEAR, 0), (0, kw.RED), Fault.FEAR),
        ((kw.FEAR, 0), (0, kw.BLACK), Fault.NONE),
        ((kw.FEAR, 0), (0, kw.ARTIFACT), Fault.NONE),
        ((kw.INTIMIDATE, kw.RED | kw.GREEN), (0, kw.BLUE), Fault.INTIMIDATE),
        ((kw.INTIMIDATE, kw.RED | kw.GREEN), (0, kw.GREEN), Fault.NONE),
        ((kw.INTIMIDATE, 0), (0, kw.ARTIFACT), Fault.NONE),
        ((kw.HORSEMANSHIP, 0), (kw.FLYING, 0), Fault.HORSEMANSHIP),
        ((0, 0), (kw.HORSEMANSHIP, 0), Fault.NONE),
        ((kw.SKULK, 0), (0, 0), Fault.SKULK),
        ((kw.KEYWORDS["forestwalk"], 0), (0, 0), Fault.LANDWALK),
        ((kw.KEYWORDS["islandwalk"], 0), (0, 0), Fault.NONE),
        ((kw.KEYWORDS["protection from red"], 0), (0, kw.RED), Fault.PROTECTION),
        ((kw.KEYWORDS["protection from red"], 0), (0, kw.BLUE), Fault.NONE),
        ((kw.KEYWORDS["protection from creatures"], 0), (0, 0), Fault.PROTECTION),
    ],
)
def test_evasion_against_a_player_with_a_forest(attacker, blocker, fault):  # lines 72 to 76
    fight = Fight()
    one, other = fight.attacker(2, 2, *attacker), fight.theirs(3, 3, *blocker)
    assert blocking.block_fault(fight[other], fight[one], kw.GREEN) == fault


def test_a_tapped_creature_blocks_only_with_permission():  # lines 69 and 70
    fight = Fight()
    bear = fight.attacker(2, 2)
    assert not blocking.may_add(fight.combat, fight.theirs(1, 1, tapped=True), bear)
    assert blocking.may_add(fight.combat, fight.theirs(1, 1, kw.BLOCKS_TAPPED, tapped=True), bear)


def test_menace_takes_two_blockers():  # lines 73 and 79
    fight = Fight()
    brute = fight.attacker(3, 3, kw.MENACE)
    fight.blocker(brute, 1, 1)
    assert blocking.number_fault(fight.combat, brute) == Fault.MENACE
    fight.blocker(brute, 1, 1)
    assert blocking.numbers_hold(fight.combat)


def test_a_palace_guard_must_block_both_lures():  # lines 71 and 80
    fight = Fight()
    unicorn, bard = fight.attacker(2, 2, kw.LURE), fight.attacker(2, 4, kw.LURE)
    guard = fight.theirs(1, 4, kw.BLOCKS_ANY_NUMBER)
    assert requirements.block_as_required(fight.combat) == 2
    assert fight.blocks() == {(guard, unicorn), (guard, bard)}
    assert guard in fight.finish()


def test_one_that_must_block_a_menace_drags_another_in():  # line 78
    fight = Fight()
    brute = fight.attacker(3, 3, kw.MENACE)
    free, bound = fight.theirs(1, 1), fight.theirs(1, 1, kw.MUST_BLOCK)
    assert requirements.block_as_required(fight.combat) == 1
    assert fight.blocks() == {(free, brute), (bound, brute)}


def test_a_large_army_is_lured_without_a_long_search():
    fight = Fight()
    for _ in range(3):
        fight.attacker(2, 2, kw.LURE)
    for _ in range(12):
        fight.theirs(1, 1, kw.MUST_BLOCK)
    assert (requirements.block_as_required(fight.combat), fight.combat.proven) == (24, True)


def most_by_trying_everything(attackers, blockers):
    def choices(bits):
        able = [n for n, has in enumerate(attackers) if not has & kw.FLYING or bits & kw.FLYING]
        sizes = range(3 if bits & kw.BLOCKS_TWO else 2)
        return [chosen for size in sizes for chosen in combinations(able, size)]

    def met(blocks):
        foes = [(sum(n in each for each in blocks), has) for n, has in enumerate(attackers)]
        busy = [bits for bits, each in zip(blockers, blocks, strict=True) if each]
        if any((n == 1 and has & kw.MENACE) or (n > 1 and has & kw.ONE_BLOCKER) for n, has in foes):
            return 0
        if len(busy) == 1 and busy[0] & kw.CANT_BLOCK_ALONE:
            return 0
        return sum(bool(bits & kw.MUST_BLOCK) for bits in busy) + sum(
            n * bool(has & kw.LURE) + bool(n and has & kw.MUST_BE_BLOCKED) for n, has in foes
        )

    return max(map(met, product(*map(choices, blockers))))


@settings(max_examples=150)
@given(
    armies([kw.MENACE, kw.LURE, kw.MUST_BE_BLOCKED, kw.ONE_BLOCKER, kw.FLYING], 3),
    armies([kw.MUST_BLOCK, kw.BLOCKS_TWO, kw.CANT_BLOCK_ALONE, kw.FLYING], 4),
)
def test_the_search_meets_as_many_requirements_as_any_blocks_could(attackers, blockers):  # line 78
    fight = Fight()
    for each in attackers:
        fight.attacker(*each)
    for each in blockers:
        fight.theirs(*each)
    most = most_by_trying_everything([a[2] for a in attackers], [b[2] for b in blockers])
    assert requirements.block_as_required(fight.combat) == most
    assert requirements.requirements_met(fight.combat) == most
    assert blocking.numbers_hold(fight.combat)
