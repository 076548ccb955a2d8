"""Three or four Commander decks at one table."""

import pytest
from msgspec.structs import replace

from base.errors import UserError
from decks.decklist import Zone
from simulator.engine.plan import PlanCard
from simulator.engine.running import run
from tests.simulator.games.mtg.printed import FOREST, MAGIC, card, creature, instant, plan_of

LEADER = PlanCard(card("Leader", "Legendary Creature", "{2}{G}", body="4/4"), 1, Zone.COMMANDER)
GIANT = creature("Giant", "{1}{G}", "9/1", "Flying")
BLAST = instant("Blast", "{G}", "Blast deals 9 damage to any target.")


def table(opponents, format="mtg-commander", pod=True, **changes):
    deck = plan_of((FOREST, 40), (GIANT, 39), (BLAST, 20), format=format)
    deck = replace(deck, cards=(*deck.cards, LEADER))
    return replace(deck, against=(deck,) * opponents, pod=pod, **changes)


@pytest.mark.parametrize("seats", [3, 4])
def test_copies_of_one_deck_share_the_wins_evenly(seats):
    games = 480
    report = run(MAGIC, table(seats - 1, games=games))
    duel, share = report["duel"], 1 / seats
    assert abs(duel["win_rate"] - share) < 3.3 * (share * (1 - share) / games) ** 0.5
    assert duel["first"]["wins"] + duel["first"]["losses"] == games // seats
    assert f"one game in {seats}" in MAGIC.sections(report)[0].note


@pytest.mark.parametrize(("opponents", "is_pod"), [(1, False), (2, True), (3, True)])
def test_only_a_pod_has_a_free_mulligan_and_a_first_draw(opponents, is_pod):
    """CR 103.5c and 103.8a."""
    plan = table(opponents, pod=is_pod)
    first = next(turn for turn in MAGIC.replay(plan, 0).turns if turn.number)
    assert first.lines[0].startswith("Draws") == is_pod
    assert first.heading == ("Player 1's turn 1" if is_pod else "Turn 1")
    assert MAGIC.runner_for(plan).table.setup.free_mulligans == is_pod


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (table(1), "two or three opposing decks, not 1"),
        (table(4), "two or three opposing decks, not 4"),
        (table(3, pod=False), "ask for a pod"),
        (table(3, format="mtg-modern"), "Modern is not played in pods"),
    ],
)
def test_a_table_that_is_no_pod_is_refused(plan, cause):
    with pytest.raises(UserError, match=cause):
        MAGIC.check(plan)


@pytest.mark.parametrize("opponents", [1, 3])
def test_the_duel_page_seats_a_pod_when_several_are_ticked(
    client, owner, practice_cards, opponents
):
    new = {"format": "mtg-commander", "text": "60 Barley Downs"}
    deck, *others = (
        client.post("/api/decks/", new, "application/json").json()["id"]
        for _ in range(1 + opponents)
    )
    client.post(f"/decks/{deck}/duel/", {"decks": others, "games": 4, "seed": 1})
    plan = owner.jobs.get().order["decks"][0]["plan"]
    assert (plan["pod"], len(plan["against"])) == (opponents > 1, opponents)
