"""How much of the real decks, by copies, and of each whole catalogue, by cards, is modelled."""

from benchmarks.real_decks import plans_of
from simulator.engine.plan import PlanCard
from simulator.games import SIMULATIONS
from tests.realdata import REAL_FILES, practice_catalogue, real_catalogue


def main() -> None:
    print(
        f"{'':10}{'decks':>6}{'goldfish':>10}{'duels':>8}{'cards':>9}{'goldfish':>10}{'duels':>8}"
    )
    for game, simulation in SIMULATIONS.items():
        catalogue = (real_catalogue if game in REAL_FILES else practice_catalogue)(game)
        cards = [PlanCard(card, 1) for card in catalogue.cards.values() if card.playable]
        in_decks, in_catalogue = [], []
        for duel in (False, True):
            counted = [simulation.coverage(plan, duel=duel) for plan in plans_of(game)]
            in_decks.append(sum(c.modelled for c in counted) / sum(c.total for c in counted))
            modelled = sum(not simulation.unplayed(line, duel=duel).ignored for line in cards)
            in_catalogue.append(modelled / len(cards))
        print(
            f"{game:10}{len(plans_of(game)):6}{in_decks[0]:10.1%}{in_decks[1]:8.1%}"
            f"{len(cards):9,}{in_catalogue[0]:10.1%}{in_catalogue[1]:8.1%}"
        )
    print("targets, over the decks: dm 90% and 80% in duels; mtg 70%")


if __name__ == "__main__":
    main()
