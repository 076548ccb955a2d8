"""The parts of a report that every duel has: its win rates, and each deck's coverage."""

from collections.abc import Sequence

from msgspec.structs import replace

from base.words import _, spliced
from simulator.engine import reports, trust
from simulator.engine.estimates import Json, figure, share_of
from simulator.engine.sections import Figure, Section, Table
from simulator.engine.state import DRAWN, LOST, MOST_TURNS, WIN_TURNS
from simulator.engine.tally import Tally


def outcomes(tally: Tally) -> Json:
    """Seat 0's wins, losses and draws: in all, going first, and not."""
    return by_seat(_counts(tally, "results"), _counts(tally, "results_going_first"))


def by_seat(whole: Sequence[int], first: Sequence[int]) -> Json:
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
    if "match" not in report:
        return [result_section(report), reports.win_turn_section(report), *named, *coverage]
    turns = reports.win_turn_section(report, _("Of each match's first game."))
    return [result_section(report), *_match_sections(report), turns, *named, *coverage]


def _match_sections(report: Json) -> list[Section]:
    match = report["match"]
    games = Section(
        key="match-games",
        title=_("Games within the matches"),
        figures=(
            win_rate(_("First games won"), match["first_games"]),
            win_rate(_("Games won after sideboarding"), match["later_games"]),
        ),
        doubts=trust.reasons(report),
    )
    return [games, *(_plan_section(*each) for each in enumerate(match["sideboarding"]))]


def _plan_section(seat: int, plan: Json) -> Section:
    def cell(cards: list[Json]) -> str:
        unplayed = _("{count} × {name} (not played in full)")
        lines = ("{count} × {name}" if each["modelled"] else unplayed for each in cards)
        return "\n".join(line.format(**card) for line, card in zip(lines, cards, strict=True))

    found = _(
        "Found by “quick”, on other shuffles than these. It moves no land, and no card that is not "
        "played in full."
    )
    note = found if plan["found"] else _("Your own plan.")
    rows = ((_("Bring in"), cell(plan["in"])), (_("Take out"), cell(plan["out"])))
    return Section(
        key=f"sideboarding-{seat}",
        title=spliced("{title}: {deck}", title=_("Sideboarding"), deck=plan["deck"]),
        note=note if plan["in"] else spliced("{none}. {note}", none=_("No changes"), note=note),
        table=Table((_("Plan"), _("Cards")), rows) if plan["in"] else None,
    )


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
    if is_match := "match" in report:
        note = _(
            "{deck} against {others}, best of three with sideboards. The first game's first turn "
            "goes round, and then the loser starts. A drawn match is not a win."
        )
    seats = 1 + len(report["against"])
    others = ", ".join(each["deck"] for each in report["against"])
    return Section(
        key="duel",
        title=_("Matches won") if is_match else _("Win rate"),
        note=note.format(deck=report["deck"], others=others, seats=seats, turns=MOST_TURNS),
        figures=(
            win_rate(_("Win rate"), duel),
            win_rate(_("Going first"), duel["first"]),
            win_rate(_("Not going first"), duel["second"]),
            Figure(_("Matches") if is_match else _("Games"), games),
        ),
        bars=(
            figure(_("Won"), share_of(duel["wins"], games)),
            figure(_("Lost"), share_of(duel["losses"], games)),
            figure(_("Drawn"), share_of(duel["draws"], games)),
        ),
        doubts=trust.reasons(report),
    )
