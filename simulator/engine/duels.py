"""The parts of a report that every duel has: its win rates, and each deck's coverage."""

from collections.abc import Sequence

from msgspec.structs import replace

from base.words import _, spliced
from simulator.engine import reports, trust
from simulator.engine.estimates import Json, figure, share_of
from simulator.engine.sections import Figure, Section
from simulator.engine.state import DRAWN, LOST, MOST_TURNS, WIN_TURNS
from simulator.engine.tally import Tally


def outcomes(tally: Tally) -> Json:
    """Seat 0's wins, losses and draws: in all, going first, and not."""
    whole, first = _counts(tally, "results"), _counts(tally, "results_going_first")
    later = [every - some for every, some in zip(whole, first, strict=True)]
    return rated(*whole) | {"first": rated(*first), "second": rated(*later)}


def win_rate(label: str, part: Json) -> Figure:
    return figure(label, {"share": part["win_rate"], "interval": part["interval"]})


def sections(report: Json, own: Sequence[Section]) -> list[Section]:
    """`own` are the game's sections, whose figures are the first deck's."""
    seats = [report, *report["against"]]
    coverage = [
        replace(section, key=f"{section.key}-{seat}" if seat else section.key)
        for seat, each in enumerate(seats)
        for section in reports.coverage_sections(each, duel=True)
    ]
    named = (each if each.warning else _named(each, report["deck"]) for each in own)
    return [result_section(report), reports.win_turn_section(report), *named, *coverage]


def _named(section: Section, deck: str) -> Section:
    return replace(section, title=spliced("{title}: {deck}", title=section.title, deck=deck))


def _counts(tally: Tally, name: str) -> list[int]:
    wins = sum(tally.at(name, turn) for turn in WIN_TURNS)
    return [wins, tally.at(name, LOST), tally.at(name, DRAWN)]


def rated(wins: int, losses: int, draws: int) -> Json:
    rate = share_of(wins, wins + losses + draws)
    counts = {"wins": wins, "losses": losses, "draws": draws}
    return counts | {"win_rate": rate["share"], "interval": rate["interval"]}


def result_section(report: Json) -> Section:
    duel, games = report["duel"], report["games"]
    note = _(
        "{deck} against {others}; the first turn goes round. A draw is a game that both sides lost "
        "at once, or that neither had won after {turns} turns each, and it is not a win."
    )
    if report.get("pod"):
        note = _(
            "{deck} in a pod with {others}, each for itself; the first turn goes round. An even "
            "share is one game in {seats}. A game that nobody has won after {turns} turns each is "
            "a draw, and not a win."
        )
    seats = 1 + len(report["against"])
    others = ", ".join(each["deck"] for each in report["against"])
    return Section(
        key="duel",
        title=_("Win rate"),
        note=note.format(deck=report["deck"], others=others, seats=seats, turns=MOST_TURNS),
        figures=(
            win_rate(_("Win rate"), duel),
            win_rate(_("Going first"), duel["first"]),
            win_rate(_("Not going first"), duel["second"]),
            Figure(_("Games"), games),
        ),
        bars=(
            figure(_("Won"), share_of(duel["wins"], games)),
            figure(_("Lost"), share_of(duel["losses"], games)),
            figure(_("Drawn"), share_of(duel["draws"], games)),
        ),
        doubts=trust.reasons(report),
    )
