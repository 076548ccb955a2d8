"""Best squads a second, beside the plain search that `deckwright squad` runs.

Both are given the deals of the real decks, for either seat. The compiled figure includes dealing
the 15 cards. All times are CPU time on one core.
"""

import time

from decks.squads.recruits import Recruit
from decks.squads.search import best_of
from decks.squads.terms import DEAL, Terms
from simulator.engine.plan import Plan
from simulator.games.berserk import layout
from simulator.games.berserk.squad.dealing import deal_squads
from tests.decks.squads.cards import BERSERK, real_decks

TARGET = 100_000
DEALS = 100_000
PLAIN_DEALS = 20


def compiled_rate(plan: Plan) -> float:
    table = layout.table_for(plan)
    deal_squads(table, 0, 0, 1, 0)
    start = time.process_time()
    deal_squads(table, 0, 0, DEALS, 0)
    return DEALS / (time.process_time() - start)


def plain_rate(plan: Plan) -> float:
    table, terms = layout.table_for(plan), Terms.of(BERSERK, plan.on_the_draw)
    rows = [Recruit.of(layout.card_in(line)) for line in layout.rows_of(plan)]
    deals = []
    for game in range(PLAIN_DEALS):
        deal_squads(table, 0, game, 1, 0)
        deals.append([rows[table.seats[0].deal.cards[place]] for place in range(DEAL)])
    start = time.process_time()
    for dealt in deals:
        best_of(dealt, terms)
    return PLAIN_DEALS / (time.process_time() - start)


def main() -> None:
    print(f"{'deck':26}{'seat':8}{'squads/s':>10}{'/ plain':>9}{f'/ target of {TARGET:,}':>22}")
    for deck in real_decks():
        for seat in ("first", "second"):
            plan = Plan.of(deck, BERSERK, on_the_draw=seat == "second")
            rate = compiled_rate(plan)
            ratio = rate / plain_rate(plan)
            print(f"{deck.name:26}{seat:8}{rate:10,.0f}{ratio:9,.0f}{rate / TARGET:22.2f}")


if __name__ == "__main__":
    main()
