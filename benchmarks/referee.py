"""Compares each card of today's Magic decks with phase's engine. It takes about a second a card.

python -m benchmarks.referee [CARD ...]
"""

import sys
from collections import defaultdict

from tests.simulator.games.mtg.referee.comparing import Verdict, compare
from tests.simulator.games.mtg.referee.rulings import rulings, todays_cards

AGREE, RULED, UNSETTLED, APART = OUTCOMES = (
    "agree",
    "disagree, and phase is wrong by the rule book",
    "disagree, and are not settled",
    "cannot be compared",
)


def outcome(name: str, verdict: Verdict) -> str:
    if verdict.disagreements and name not in rulings()["not_comparable"]:
        return RULED if name in rulings()["phase_is_wrong"] else UNSETTLED
    return AGREE if verdict.agrees else APART


def main(*names: str) -> None:
    cards, steps = defaultdict(list), 0
    for name in names or todays_cards():
        verdict = compare(todays_cards()[name])
        cards[found := outcome(name, verdict)].append(name)
        steps += verdict.steps
        if found in (UNSETTLED, APART) or names:
            print(name, *verdict.disagreements, *verdict.obstacles, sep="\n    ", flush=True)
        if found == AGREE and any(name in each for each in rulings().values()):
            print(f"{name}: its ruling is no longer needed", flush=True)
    for each in OUTCOMES:
        print(f"{len(cards[each]):6,} {each}")
    print(f"{steps:6,} steps came out alike; the target is that no card is unsettled")


if __name__ == "__main__":
    main(*sys.argv[1:])
