"""How many of Berserk's real cards are played in full, and what keeps the others from that.

Decks are counted in copies, and the catalogue in cards. A reason is a word of a sentence that was
left out of a duel; a card may have several.
"""

import re

from cards.games.berserk import BerserkCard
from simulator.games.berserk.compiler import compile_card
from tests.decks.squads.cards import real_cards, real_decks

REASONS = {
    "an instant": r"\{instant\}",
    "moving another card": r"переместить|местами",
    "the graveyard, summoning, reviving": r"кладбищ|вызв|возро|изгн",
    "a marker or token": r"маркер|\{tok|жетон",
    "depth and surface": r"глубин|поверхност",
    "Бешенство": r"бешенств",
    "Вальхалла": r"вальхалл",
    "changing a roll": r"кубик",
    "a number X": r"\b[xх]\b",
}


def shares(cards: list[BerserkCard]) -> str:
    designs = list(map(compile_card, cards))
    played = [sum(not it.unplayed(duel).ignored for it in designs) for duel in (False, True)]
    return "".join(f"{count:6} of {len(cards):<5}{count / len(cards):4.0%}" for count in played)


def main() -> None:
    print(f"{'':26}{'goldfish':>19}{'duel':>19}")
    for deck in real_decks():
        print(f"{deck.name:26}{shares([it.card for it in deck.entries for _ in range(it.count)])}")
    print(f"{'the catalogue':26}{shares(real_cards())}\n")
    left_out = [" ".join(compile_card(card).unplayed(True).ignored) for card in real_cards()]
    for reason, words in REASONS.items():
        print(f"{sum(bool(re.search(words, text, re.IGNORECASE)) for text in left_out):6} {reason}")


if __name__ == "__main__":
    main()
