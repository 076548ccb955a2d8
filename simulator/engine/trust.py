"""Whether games' win turns and win rates can be relied on, and why not."""

from collections.abc import Iterable, Iterator

from base.words import _
from decks.decklist import Zone
from decks.formats.verdicts import Caution
from simulator.engine.estimates import Json

LOW_COVERAGE = 0.8
MOST_CUT_SHORT = 0.01  # of the games
LEADERS = (Zone.COMMANDER, Zone.HERO)  # a deck is built around these, and has them in every game

_CODES = ("low-coverage", "unplayed-leader", "unproven-win-rate", "cut-short")


def doubts_of_deck(deck: str, modelled: int, total: int, leaders: list[str]) -> Iterator[Caution]:
    """`leaders` are those of its commanders, or its hero, whose text is not played in full."""
    if modelled < total * LOW_COVERAGE:
        message = _("Only {modelled} of the {total} cards in {deck} are played out in full.")
        yield Caution("low-coverage", message.format(modelled=modelled, total=total, deck=deck))
    for card in leaders:
        message = _("{deck} is led by “{card}”, whose text is not played in full.")
        yield Caution("unplayed-leader", message.format(deck=deck, card=card), (card,))


def unproven_win_rate() -> Caution:
    message = _("Magic's simulated win rates have not been shown to match real results.")
    return Caution("unproven-win-rate", message)


def doubts_of_games(cut_short: int, games: int) -> Iterator[Caution]:
    if cut_short > games * MOST_CUT_SHORT:
        message = _("{cut} of the {games} games outgrew the simulator, and were cut short.")
        yield Caution("cut-short", message.format(cut=cut_short, games=games))


def verdict(doubts: Iterable[Caution], cautions: Iterable[Caution] = ()) -> Json:
    """The keys that say so in a report, or in a study's answer. Cautions cost no trust."""
    doubts = list(doubts)
    warnings = [
        {"code": each.code, "message": each.message, "cards": list(each.cards)}
        for each in dict.fromkeys([*doubts, *cautions])
    ]
    return {"trusted": not doubts, "warnings": warnings}


def reasons(*reports: Json) -> tuple[str, ...]:
    """Why these reports, or studies' answers, are not trusted. Each reason is given once."""
    warnings = (each for report in reports for each in report["warnings"])
    return tuple(dict.fromkeys(each["message"] for each in warnings if each["code"] in _CODES))


def other_warnings(report: Json) -> list[Json]:
    return [each for each in report["warnings"] if each["code"] not in _CODES]
