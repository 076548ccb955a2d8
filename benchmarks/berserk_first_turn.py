"""How much of the second player's lead in Berserk comes from its extra crystals.

Each real deck plays itself, with the format's crystals and with others. Two random players show
whether the lead is the policy's doing.
"""

from msgspec.structs import replace

from benchmarks.real_decks import plans_of
from decks.formats import FORMATS
from decks.formats.house_rules import HouseRules
from decks.squads.terms import Terms
from simulator.engine import duels
from simulator.engine.plan import Plan, Player
from simulator.games import SIMULATIONS

PLAYERS: tuple[Player, ...] = ("quick", "random")
GAMES = 10_000


def going_first(plan: Plan) -> str:
    tally = SIMULATIONS["berserk"].play(replace(plan, against=(plan,)), 0, GAMES)
    first = duels.outcomes(tally)["first"]
    return f"{first['win_rate']:.1%} ({first['interval'][0]:.1%} to {first['interval'][1]:.1%})"


def crystals(first: Terms, second: Terms) -> HouseRules:
    return HouseRules(
        first_gold=first.gold,
        first_silver=first.silver,
        second_gold=second.gold,
        second_silver=second.silver,
    )


def main() -> None:
    for plan in plans_of("berserk"):
        fewer, more = (Terms.of(FORMATS[plan.format], second) for second in (False, True))
        print(f"{plan.deck}: the first player's wins, with the policy and between random players")
        for label, house in {
            "as the format is": crystals(fewer, more),
            "with equal crystals": crystals(fewer, fewer),
            "with the crystals swapped": crystals(more, fewer),
        }.items():
            rates = (going_first(replace(plan, house=house, player=it)) for it in PLAYERS)
            print(f"  {label:28}{'    '.join(rates)}", flush=True)


if __name__ == "__main__":
    main()
