"""How much of the second player's lead in Berserk comes from its extra crystals.

Each real deck plays itself, as the format is, and then with the first player's crystals for both.
"""

from msgspec.structs import replace

from benchmarks.real_decks import plans_of
from decks.formats import FORMATS
from decks.formats.house import HouseRules
from decks.squads.terms import Terms
from simulator.engine import duels
from simulator.engine.plan import Plan
from simulator.games import SIMULATIONS

GAMES = 10_000


def going_first(plan: Plan) -> str:
    tally = SIMULATIONS["berserk"].play(replace(plan, against=(plan,)), 0, GAMES)
    first = duels.outcomes(tally)["first"]
    return f"{first['win_rate']:.1%} ({first['interval'][0]:.1%} to {first['interval'][1]:.1%})"


def main() -> None:
    for plan in plans_of("berserk"):
        terms = Terms.of(FORMATS[plan.format], second=False)
        equal = replace(plan, house=HouseRules(second_gold=terms.gold, second_silver=terms.silver))
        print(f"{plan.deck}: the first player wins {going_first(plan)}")
        print(f"{plan.deck}: with equal crystals, {going_first(equal)}")


if __name__ == "__main__":
    main()
