from hypothesis import given
from hypothesis import strategies as st

from simulator.games.mtg.combat import attacking, blocking, requirements, steps
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.state import NOBODY, PLAYER
from simulator.games.mtg.policy.combat.attacks import choose_attackers
from simulator.games.mtg.policy.combat.blocks import choose_blocks
from tests.simulator.games.mtg.combat.fights import Fight, armies, choose_orders

EVERY_KEYWORD = [1 << bit for bit in range(kw.LANDWALK)]


def attack(mine, theirs, **lives):
    fight = Fight(**lives)
    for each in mine:
        fight.mine(*each)
    for each in theirs:
        fight.theirs(*each)
    choose_attackers(fight.combat)
    return fight.attackers()


def block(attackers, blockers, **lives):
    fight = Fight(**lives)
    for each in attackers:
        fight.attacker(*each)
    for each in blockers:
        fight.theirs(*each)
    choose_blocks(fight.combat)
    return fight.blocks()


def test_a_flyer_attacks_and_a_bear_does_not_run_into_a_giant():
    assert attack([(2, 2), (2, 2, kw.FLYING)], [(4, 4)]) == {1}


def test_everything_attacks_when_that_is_lethal():
    assert attack([(2, 2)] * 3, [(4, 4)], their_life=4) == {0, 1, 2}


def test_a_guard_stays_home_against_a_lethal_answer():
    assert attack([(2, 2, kw.FLYING)], [(4, 4)], life=4) == set()


def test_a_planeswalker_gets_just_enough_attackers():
    fight = Fight()
    walker = steps.add_target(fight.combat, 0, 3)
    bears = [fight.mine(2, 2) for _ in range(3)]
    choose_attackers(fight.combat)
    assert [fight[bear].target for bear in bears] == [walker, walker, PLAYER]


def test_a_small_creature_blocks_a_giant_only_to_save_the_game():
    assert block([(4, 4)], [(2, 2)]) == set()
    assert block([(4, 4)], [(2, 2), (1, 1)], their_life=4) == {(2, 0)}


def test_two_gang_up_on_what_neither_could_kill():
    assert block([(4, 4)], [(2, 3), (2, 3)]) == {(1, 0), (2, 0)}


def test_damage_goes_to_the_best_blocker_that_it_can_kill():
    fight = Fight()
    giant = fight.attacker(4, 9)
    _, knight = fight.blocker(giant, 0, 7), fight.blocker(giant, 3, 3)
    choose_orders(fight.combat, True)
    assert fight.finish() == {knight}


@given(armies(EVERY_KEYWORD, 5), armies(EVERY_KEYWORD, 5), st.booleans())
def test_the_policy_keeps_the_rules(mine, theirs, ordered):
    fight = Fight(ordered=ordered, their_life=8)
    combat = fight.combat
    army = [fight.mine(*each) for each in mine]
    for each in theirs:
        fight.theirs(*each)
    choose_attackers(combat)
    assert all(attacking.can_attack(fight[each]) for each in fight.attackers())
    assert {each for each in army if attacking.is_forced(combat, each)} <= fight.attackers()
    assert attacking.lone_attacker(combat) == NOBODY
    attacking.declare_attackers(combat)
    most = requirements.block_as_required(combat)
    choose_blocks(combat)
    assert all(blocking.could_block(combat, *pair) for pair in fight.blocks())
    assert blocking.numbers_hold(combat)
    assert requirements.requirements_met(combat) == most
    choose_orders(combat, True)
    choose_orders(combat, False)
    fight.finish()
