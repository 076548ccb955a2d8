import pytest

from simulator.games.mtg.combat import blocking, damage, state, steps
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.state import Fault
from tests.simulator.games.mtg.combat.fights import Fight


def gorger(ordered=True):
    """A 5/6 that is blocked by a 0/3 and then a 1/1."""
    fight = Fight(ordered=ordered)
    attacker = fight.attacker(5, 6)
    guardian = fight.blocker(attacker, 0, 3)
    fight.blocker(attacker, 1, 1)
    return fight, attacker, fight[guardian]


def test_each_blocker_gets_lethal_damage_before_the_next_gets_any():  # line 5
    fight, attacker, _ = gorger()
    assert fight.assignments(attacker) == {(3, 2, 0), (4, 1, 0), (5, 0, 0)}


def test_a_pumped_first_blocker_takes_it_all():  # line 6
    fight, attacker, guardian = gorger()
    guardian.power, guardian.toughness = 3, 6
    assert fight.assignments(attacker) == {(5, 0, 0)}


def test_lethal_damage_ignores_prevention():  # line 7
    fight, attacker, guardian = gorger()
    guardian.shield = 4
    assert fight.assignments(attacker) == {(3, 2, 0), (4, 1, 0), (5, 0, 0)}


def test_without_the_order_damage_is_divided_freely():  # magic.md, Combat
    fight, attacker, _ = gorger(ordered=False)
    assert fight.assignments(attacker) == {(n, 5 - n, 0) for n in range(6)}


def test_lethal_damage_counts_what_is_marked_and_what_others_assign():  # line 8
    fight = Fight()
    giant, baloth = fight.attacker(4, 4), fight.attacker(7, 7)
    fight.blocker(baloth, 3, 3, damage=2)
    brigade = fight.blocker(baloth, 0, 5, kw.BLOCKS_TWO)
    fight.blocker(baloth, 4, 4)
    blocking.add_block(fight.combat, brigade, giant)
    fight.strikes_of(giant)[0].amount = 4
    assert min(fight.assignments(baloth)) == (1, 1, 5, 0)


def test_an_attacker_whose_blocker_is_gone_deals_and_takes_nothing():  # lines 9, 82 and 99
    fight = Fight()
    piker = fight.attacker(2, 1)
    steps.remove(fight.combat, fight.blocker(piker, 1, 1))
    assert (fight.finish(), fight.player.life, fight[piker].damage) == (set(), 20, 0)


def test_had_the_blocker_stayed_both_would_die():  # lines 9 and 92
    fight = Fight()
    piker = fight.attacker(2, 1)
    fanatic = fight.blocker(piker, 1, 1)
    assert fight.finish() == {piker, fanatic}


def test_a_trampler_whose_blocker_is_gone_hits_the_player():  # line 3
    fight = Fight()
    steps.remove(fight.combat, fight.blocker(fight.attacker(6, 6, kw.TRAMPLE), 1, 1))
    fight.finish()
    assert fight.player.life == 14


@pytest.mark.parametrize("ordered", [True, False])
def test_trample_needs_lethal_damage_on_every_blocker(ordered):  # line 101
    fight = Fight(ordered=ordered)
    wurm = fight.attacker(5, 5, kw.TRAMPLE)
    fight.blocker(wurm, 1, 2)
    fight.blocker(wurm, 1, 2)
    assert {each for each in fight.assignments(wurm) if each[-1]} == {(2, 2, 1)}


def test_with_deathtouch_one_damage_is_lethal():  # magic.md, Combat
    fight = Fight()
    wurm = fight.attacker(5, 5, kw.TRAMPLE | kw.DEATHTOUCH)
    wall = fight.blocker(wurm, 0, 8)
    assert (fight.finish(), fight.player.life) == ({wall}, 16)


def test_lifelink_gains_all_that_was_dealt():  # line 100
    fight = Fight()
    fight.blocker(fight.attacker(10, 10, kw.LIFELINK), 1, 1)
    fight.finish()
    assert (fight.combat.life, fight[0].damage) == (30, 1)


def test_a_blockers_lifelink_saves_its_player_from_damage_dealt_at_once():  # line 92
    fight = Fight(their_life=2)
    fight.attacker(3, 3)
    fight.blocker(fight.attacker(1, 1), 2, 2, kw.LIFELINK)
    fight.finish()
    assert fight.player.life == 1


def test_a_creature_with_no_power_assigns_nothing():  # line 97
    fight = Fight()
    fight.attacker(-2, 1, kw.LIFELINK)
    fight.finish()
    assert (fight.player.life, fight.combat.life) == (20, 20)


def test_first_strike_kills_before_the_answer():  # line 95
    fight = Fight()
    bear = fight.blocker(fight.attacker(2, 2, kw.FIRST_STRIKE), 2, 2)
    assert (fight.finish(), fight[0].damage) == ({bear}, 0)


def test_a_double_striking_trampler_goes_through_a_dead_blocker():  # line 95
    fight = Fight()
    fight.blocker(fight.attacker(3, 3, kw.DOUBLE_STRIKE | kw.TRAMPLE), 2, 2)
    fight.finish()
    assert fight.player.life == 20 - 1 - 3


def test_first_strike_gained_after_its_step_does_not_cost_the_blow():  # line 95
    fight = Fight()
    fight.attacker(1, 1, kw.FIRST_STRIKE)
    bear = fight[fight.attacker(2, 2)]
    fight.combat.step = state.DECLARE_BLOCKERS
    steps.advance(fight.combat)
    bear.keywords |= kw.FIRST_STRIKE
    assert not damage.strikes_now(fight.combat, bear)
    steps.advance(fight.combat)
    assert damage.strikes_now(fight.combat, bear)


def test_evasion_gained_after_a_block_changes_nothing():  # line 77
    fight = Fight()
    fight.blocker(fight.attacker(2, 2), 2, 2)
    fight[0].keywords |= kw.FLYING
    assert (fight.finish(), fight.player.life) == ({0, 1}, 20)


def test_infect_gives_poison_and_shrinks_even_the_indestructible():  # reminder text
    fight = Fight()
    fight.attacker(3, 3, kw.INFECT, toxic=1)
    god = fight.blocker(fight.attacker(2, 2, kw.INFECT), 1, 2, kw.INDESTRUCTIBLE)
    assert (fight.finish(), fight.player.life, fight.player.poison) == ({god}, 20, 4)


def test_wither_at_first_strike_weakens_the_answer():  # reminder text
    fight = Fight()
    fight.blocker(fight.attacker(2, 3, kw.WITHER | kw.FIRST_STRIKE), 4, 4)
    assert (fight.finish(), fight[0].damage, fight[1].toughness) == (set(), 2, 2)


def test_the_indestructible_survive_lethal_damage_and_deathtouch():  # reminder text
    fight = Fight()
    fight.blocker(fight.attacker(5, 5, kw.DEATHTOUCH), 1, 1, kw.INDESTRUCTIBLE)
    assert fight.finish() == set()


def test_protection_prevents_damage_but_not_trampling_over_it():  # lines 7 and 101
    fight = Fight()
    giant = fight.attacker(5, 5, kw.TRAMPLE | kw.LIFELINK, kw.RED)
    fight.blocker(giant, 2, 2, kw.KEYWORDS["protection from red"])
    assert (fight.finish(), fight.player.life, fight.combat.life) == (set(), 17, 23)


def test_a_shield_stops_deathtouch_first():  # line 7
    fight = Fight()
    wurm = fight.attacker(0, 6, shield=1)
    fight.blocker(wurm, 2, 2)
    fight.blocker(wurm, 1, 1, kw.DEATHTOUCH)
    assert (fight.finish(), fight[wurm].damage) == (set(), 2)


def test_a_fog_prevents_everything():  # line 7
    fight = Fight()
    fight.attacker(3, 3)
    fight.blocker(fight.attacker(2, 2), 2, 2)
    fight.combat.fog = True
    assert (fight.finish(), fight.player.life) == (set(), 20)


def test_damage_to_a_planeswalker_takes_loyalty_and_never_spills():  # lines 32 and 37
    fight = Fight()
    walker = steps.add_target(fight.combat, 0, 3)
    fight.attacker(5, 5, kw.TRAMPLE | kw.INFECT, target=walker)
    fight.finish()
    assert not fight.combat.targets[walker].present
    assert (fight.player.life, fight.player.poison) == (20, 0)


def test_an_attacker_whose_planeswalker_is_gone_assigns_nothing():  # line 98
    fight = Fight()
    walker = steps.add_target(fight.combat, 0, 3)
    knight = fight.attacker(2, 2, kw.LIFELINK, target=walker)
    fight.combat.targets[walker].present = False
    fight.finish()
    assert fight.combat.life == 20
    fight[knight].through = 2
    assert damage.assignment_fault(fight.combat, knight) == Fault.WRONG_TOTAL


def test_a_blocker_of_two_keeps_an_order_too():  # lines 83 and 102
    fight = Fight()
    first, second = fight.attacker(1, 2), fight.attacker(1, 2)
    guard = fight.blocker(first, 3, 4, kw.BLOCKS_TWO)
    blocking.add_block(fight.combat, guard, second)
    assert fight.assignments(guard) == {(2, 1, 0), (3, 0, 0)}
