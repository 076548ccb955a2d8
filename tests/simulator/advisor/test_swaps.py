"""Which swaps are proposed, and which never are."""

from types import SimpleNamespace

import pytest

from simulator.advisor.advising import advise
from simulator.advisor.cuts import Weighed, weakest_first
from simulator.advisor.filling import Filler
from simulator.advisor.gains import Differences
from simulator.advisor.locks import usual_locks
from simulator.advisor.shortlist import Shortlist
from simulator.advisor.swaps import Swap, swaps_for
from simulator.engine.plan import Plan
from simulator.games import SIMULATIONS
from tests.simulator.advisor.vanilla import DM, bench_of, creature, magic, plan_of

GRUNT, GIANT = creature("Grunt", 2, 12), creature("Giant", 12, 28)
IMP, OGRE = creature("Imp", 1), creature("Ogre", 7)
RIDDLE = creature("Riddle", 1, text="Whistle a tune that nobody has heard.")


def proposed(bench, pool, locked=(), is_legal=lambda swap: True, most=1):
    advice = advise(bench, pool, locked, is_legal, most)
    return [(swap.out.card.name, swap.into.card.name, swap.count) for swap, _ in advice.swaps]


def shortlist(bench, pool, may_join, size):
    return Shortlist(bench, pool, may_join).varied(size)


def test_the_dead_card_gives_way_to_the_best_candidate():
    assert proposed(bench_of(GRUNT, GIANT), [OGRE, IMP]) == [("Giant", "Imp", 4)]


def test_a_locked_card_stays():
    assert proposed(bench_of(GRUNT, GIANT), [IMP], locked=["Giant"]) == [("Grunt", "Imp", 4)]


def test_no_more_copies_come_in_than_the_pool_and_the_validator_allow():
    bench = bench_of(GRUNT, GIANT)
    assert proposed(bench, [creature("Imp", 1, 3)]) == [("Giant", "Imp", 3)]
    assert proposed(bench, [IMP], is_legal=lambda swap: swap.count == 1) == [("Giant", "Imp", 1)]
    assert proposed(bench, [IMP], is_legal=lambda swap: False) == []


def test_an_unmodelled_card_is_never_proposed():
    assert proposed(bench_of(GRUNT, GIANT), [RIDDLE]) == []


def test_an_equal_or_worse_card_is_no_gain():
    assert proposed(bench_of(creature("Grunt", 2, 40)), [creature("Twin", 2), OGRE]) == []


def test_swaps_share_no_card():
    pool = [IMP, creature("Cub", 3), creature("Rider", 2, text="Speed attacker")]
    swaps = proposed(bench_of(GRUNT, GIANT), pool, most=3)
    cards = [name for out, into, _ in swaps for name in (out, into)]
    assert len(cards) == len(set(cards)) == 4


def test_a_card_that_does_nothing_is_weaker_than_one_that_is_only_slow():
    lines = [creature("Grunt", 2, 30), creature("Cub", 4, 8), creature("Giant", 12, 2)]
    weighed = weakest_first(bench_of(*lines), lines, (0, 1))
    assert [each.line.card.name for each in weighed] == ["Giant", "Cub", "Grunt"]


@pytest.mark.parametrize(
    ("text", "slowed", "hastened", "misplayed"),
    [
        ("Draw.", 100, 100, True),
        ("Draw.", 20, 180, False),
        ("Draw.", 2, 1, False),
        ("", 9, 0, False),
    ],
)
def test_text_that_slows_over_a_third_of_the_games_it_changes_is_misplayed(
    text, slowed, hastened, misplayed
):
    blanked = Differences(games=1000, better=slowed, worse=hastened)
    assert Weighed(creature("Sage", 2, text=text), blanked, 4).is_misplayed == misplayed


def test_a_misplayed_card_is_cut_only_once_it_is_unlocked(monkeypatch):
    monkeypatch.setattr(Weighed, "is_misplayed", property(lambda self: self.line == GIANT))
    for unlocked, spared, cut in [((), [GIANT], GRUNT), (["Giant"], [], GIANT)]:
        advice = advise(bench_of(GRUNT, GIANT), [IMP], (), lambda swap: True, 1, unlocked)
        assert (advice.spared, advice.swaps[0][0].out) == (spared, cut)


def test_a_later_wave_takes_the_cards_that_are_like_the_best_so_far():
    rider, wall = creature("Rider", 2, text="Speed attacker"), creature("Wall", 2, text="Blocker")
    dragon, tower = (
        creature("Drake", 3, text="Speed attacker"),
        creature("Tower", 3, text="Blocker"),
    )

    def next_after(tried):
        cards = Shortlist(bench_of(GRUNT), [rider, wall, tower, dragon], lambda line: True)
        return [line for line in cards.like_the_best(tried, 4) if line.card.cost == 3]

    assert next_after([(rider, 1), (wall, 0)]) == [dragon, tower]
    assert next_after([(rider, 0), (wall, 1)]) == [tower, dragon]


def test_a_swap_adds_to_a_line_that_is_there():
    plan = Swap(GIANT, GRUNT, 4).applied(plan_of(GIANT, GRUNT))
    assert [(line.card.name, line.count) for line in plan.cards] == [("Giant", 24), ("Grunt", 16)]


def test_cards_start_locked_when_a_goldfish_cannot_show_their_use():
    killer = creature("Killer", 5, text="Slayer")
    locks = usual_locks(DM, plan_of(GRUNT, killer, RIDDLE), duel=False)
    assert locks == {
        "Killer": "This goal cannot see the use of this text: Slayer",
        "Riddle": "The simulator does not play this text: Whistle a tune that nobody has heard.",
    }


def test_burn_and_life_gain_start_locked_except_in_duels():
    def spell(name, aim):
        text = f"{name} deals 3 damage to {aim}."
        return magic(name, "Instant", 4, text=text, cost=1, mana_cost="{R}")

    salve = magic("Salve", "Instant", 4, text="You gain 3 life.", cost=1, mana_cost="{W}")
    cards = spell("Bolt", "any target"), spell("Spike", "target player"), salve
    plan = Plan(deck="burn", format="mtg-casual", cards=cards)
    assert list(usual_locks(SIMULATIONS["mtg"], plan, duel=False)) == ["Bolt", "Salve"]
    assert usual_locks(SIMULATIONS["mtg"], plan, duel=True) == {}


@pytest.mark.parametrize(("lands", "counts"), [(24, []), (26, [2, 1]), (40, [4, 3, 2, 1])])
def test_lands_give_way_to_spells_only_down_to_their_usual_share(lands, counts):
    land, bear = magic("Waste", "Land", lands), magic("Bear", "Creature", 60 - lands)
    plan = Plan(deck="bears", format="mtg-casual", cards=(land, bear))
    bench = SimpleNamespace(plan=plan, simulation=SIMULATIONS["mtg"])
    assert [swap.count for swap in swaps_for(bench, [land], bear)] == counts
    assert len(list(swaps_for(bench, [land], magic("Peak", "Land", 4)))) == 4


def test_of_cards_that_play_alike_only_the_strongest_is_raced():
    pool = [creature("Weak", 3), creature("Strong", 3, power=3000), IMP, GRUNT]
    listed = shortlist(bench_of(GRUNT, GIANT), pool, lambda line: True, 10)
    assert [line.card.name for line in listed] == ["Grunt", "Imp", "Strong"]


def test_cards_that_may_not_join_take_no_room_on_the_shortlist():
    pool = [GRUNT, IMP, OGRE, creature("Banned", 7, power=9000)]
    listed = shortlist(bench_of(GRUNT, GIANT), pool, lambda line: line == OGRE, 2)
    assert listed == [OGRE]


def test_a_creature_of_negative_power_is_no_candidate():
    pool = [creature("Husk", 0, power=-5000), IMP]
    assert shortlist(bench_of(GRUNT, GIANT), pool, lambda line: True, 2) == [IMP]


def test_a_wide_query_is_searched_in_the_decks_colours_first():
    eel = creature("Eel", 1, color="water")
    listed = shortlist(bench_of(GRUNT, GIANT), [eel, IMP, OGRE], lambda line: True, 3)
    assert listed == [IMP, OGRE, eel]


def test_a_filling_keeps_to_the_decks_colour_until_that_runs_out():
    stock = [creature("Eel", 1, 10, color="water"), creature("Cub", 2, 3), OGRE]

    def filling(wanted):
        return Filler(
            DM, plan_of(GRUNT), stock, wanted, lambda added: added["Ogre"] <= 2
        ).fillings()[0]

    assert filling(5) == {"Cub": 3, "Ogre": 2}
    assert filling(7) == {"Cub": 3, "Ogre": 2, "Eel": 2}
    assert sum(filling(40).values()) == 15
