"""How much of the real decks, by copies, and of each whole catalogue, by cards, is modelled.

    python -m benchmarks.coverage [dm berserk heroes mtg]

Magic's catalogue takes about ten minutes the first time, and comes last.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence

from benchmarks.real_decks import plans_of
from cards.lookup import Catalogue
from simulator.engine.plan import Plan, PlanCard
from simulator.games import SIMULATIONS
from tests.realdata import REAL_FILES, practice_catalogue, real_catalogue
from tests.simulator.games.mtg.decks import todays_catalogue, todays_plans


def report(game: str, label: str, groups: Iterable[Sequence[PlanCard]]) -> None:
    """A group is a deck, or one card of a catalogue."""
    simulation, groups = SIMULATIONS[game], [each for each in groups if each]
    copies = whole = alone = in_duels = 0
    for group in groups:
        missed = 0
        for line in group:
            copies += line.count
            missed += line.count * bool(simulation.unplayed(line, duel=True).ignored)
            alone += line.count * (not simulation.unplayed(line).ignored)
        in_duels += sum(line.count for line in group) - missed
        whole += not missed
    print(
        f"{game:8}{label:24}{copies:8,}{alone / copies:10.1%}{in_duels / copies:8.1%}"
        f"{whole:8,} of {len(groups):,}",
        flush=True,
    )


def each_card(catalogue: Catalogue) -> list[list[PlanCard]]:
    return [[PlanCard(card, 1)] for card in catalogue.cards.values() if card.playable]


def report_magic() -> None:
    today = todays_plans()
    by_format: dict[str, list[Plan]] = defaultdict(list)
    for name, plan in today.items():
        by_format[name.partition("/")[0]].append(plan)
    for label, plans in {**by_format, "all of today's decks": [*today.values()]}.items():
        report("mtg", label, (plan.cards for plan in plans))
    report("mtg", "older decks", (plan.cards for plan in plans_of("mtg")))
    sideboards = ([PlanCard(it.card, it.count) for it in p.sideboard] for p in today.values())
    report("mtg", "today's sideboards", sideboards)
    report("mtg", "catalogue", each_card(todays_catalogue()))


def main() -> None:
    print("targets: dm's decks 90%, and 80% in duels; mtg's 95%, each format 90%, catalogue 70%")
    print(f"{'':32}{'copies':>8}{'goldfish':>10}{'duels':>8}{'whole':>8}")
    for game in sys.argv[1:] or sorted(SIMULATIONS):
        if game == "mtg":
            report_magic()
            continue
        catalogue = (real_catalogue if game in REAL_FILES else practice_catalogue)(game)
        report(game, "decks", (plan.cards for plan in plans_of(game)))
        report(game, "catalogue", each_card(catalogue))


if __name__ == "__main__":
    main()
