"""The parts of a report that games share: each as JSON, and as the section drawn from it."""

from collections.abc import Iterable, Mapping
from itertools import accumulate

from msgspec.structs import replace

from base.words import _
from simulator.engine import trust
from simulator.engine.estimates import Json, figure, mean_of, share_of
from simulator.engine.sections import Figure, Section, Table, show, with_own_marks
from simulator.engine.state import LOST, MOST_TURNS, OTHER_RESULTS, WIN_TURNS
from simulator.engine.tally import Tally

_TURNS_HEADLINED = 3


def win_turn(tally: Tally) -> Json:
    """The mean is of the wins. `unfinished` counts all other games, and `lost` some of those."""
    won = {turn: n for turn in WIN_TURNS if (n := tally.at("results", turn))}
    return {
        **mean_of(won),
        "counts": {str(turn): games for turn, games in won.items()},
        "unfinished": tally.games - sum(won.values()),
        "lost": tally.at("results", LOST),
        "won_by": _shares_won_by(won, tally.games),
    }


def _shares_won_by(won: Mapping[int, int], games: int) -> dict[str, float]:
    """The share of all games that is won by each turn, from the fastest win's to the slowest's."""
    turns = range(min(won), max(won) + 1) if won else range(0)
    so_far = accumulate(won.get(turn, 0) for turn in turns)
    return {str(turn): wins / games for turn, wins in zip(turns, so_far, strict=True)}


def won_by(wins: Json, turn: int) -> Figure:
    """`wins` is a `win_turn`."""
    in_time = sum(games for won_on, games in wins["counts"].items() if int(won_on) <= turn)
    return figure(_("Won by turn {turn}").format(turn=turn), share_of(in_time, _games(wins)))


def median_turn(wins: Json) -> int:
    """The turn by which half of the wins have come; with none, the last that is played."""
    turns = sorted(map(int, wins["counts"]))
    so_far = accumulate(wins["counts"][str(turn)] for turn in turns)
    half = sum(wins["counts"].values()) / 2
    return next((turn for turn, won in zip(turns, so_far, strict=True) if won >= half), MOST_TURNS)


def _games(wins: Json) -> int:
    return int(sum(wins["counts"].values()) + wins["unfinished"])


def examples(tally: Tally) -> Json:
    """The numbers of a fastest, a typical and a slowest win, and of each other kind of result."""
    turns = sorted(turn for turn in tally.examples if turn in WIN_TURNS)
    chosen = {}
    if turns:
        usual = max(turns, key=lambda turn: tally.at("results", turn))
        chosen = {"fastest": turns[0], "typical": usual, "slowest": turns[-1]}
    chosen |= {name: result for result, name in OTHER_RESULTS.items() if result in tally.examples}
    return {
        label: {"game": tally.examples[result], "turn": result if result in WIN_TURNS else None}
        for label, result in chosen.items()
    }


def win_turn_section(report: Json, note: str = "") -> Section:
    """It leads with the shares of all games, since the mean says nothing of those not won."""
    wins = report["win_turn"]
    turns, games = sorted(map(int, wins["won_by"])), _games(wins)
    usual = [turn for turn in turns if turn >= median_turn(wins) - 1][:_TURNS_HEADLINED]
    others = {_("Lost"): wins["lost"], _("Unfinished"): wins["unfinished"] - wins["lost"]}
    notes = [note, _("The bars are the share of all games that is won by each turn.")]
    if wins["unfinished"]:
        more = _("The mean leaves out the games that were lost, or not won in {turns} turns.")
        notes.append(more.format(turns=MOST_TURNS))
    return Section(
        key="win-turn",
        title=_("Won by each turn"),
        note=" ".join(filter(None, notes)),
        figures=(
            *(won_by(wins, turn) for turn in usual),
            *(figure(label, share_of(count, games)) for label, count in others.items() if count),
            figure(_("Mean win turn"), wins),
            Figure(_("Games"), games),
        ),
        bars=tuple(replace(won_by(wins, turn), label=str(turn)) for turn in turns),
        doubts=trust.reasons(report),
    )


def mulligans(tally: Tally) -> Json:
    taken = dict(enumerate(tally.row("mulligans")))
    games = sum(taken.values())
    return {
        "rate": share_of(games - taken.get(0, 0), games),
        "counts": {str(number): count for number, count in taken.items() if count},
    }


def mulligan_section(part: Json, note: str) -> Section:
    games = sum(part["counts"].values())
    return Section(
        key="mulligans",
        title=_("Mulligans"),
        note=note,
        figures=(figure(_("Games with a mulligan"), part["rate"]),),
        bars=tuple(figure(taken, share_of(n, games)) for taken, n in part["counts"].items()),
    )


def on_curve(tally: Tally, cards: Iterable[tuple[int, str, int]]) -> list[Json]:
    """For each (row in the table of cards, name, turn), the chance of playing it on that turn."""
    return [
        {
            "name": name,
            "turn": turn,
            "if_drawn": share_of(
                tally.at("playable_on_curve", row), tally.at("drawn_on_curve", row)
            ),
            "overall": share_of(tally.at("playable_on_curve", row), tally.games),
        }
        for row, name, turn in sorted(cards, key=lambda card: (card[2], card[1]))
    ]


def on_curve_share(tally: Tally) -> float | None:
    """Of all cards that were drawn by the turn of their cost, those that could be played then."""
    drawn = sum(tally.row("drawn_on_curve"))
    return sum(tally.row("playable_on_curve")) / drawn if drawn else None


def on_curve_section(part: list[Json], note: str) -> Section:
    rows = tuple(
        (card["name"], str(card["turn"]), share_cell(card["if_drawn"]), share_cell(card["overall"]))
        for card in part
    )
    terms = _("“If drawn” assumes that the card was drawn by then; “In all games” does not.")
    return Section(
        key="on-curve",
        title=_("On curve"),
        note=f"{note} {terms}",
        table=Table((_("Card"), _("Turn"), _("If drawn"), _("In all games")), rows),
    )


def share_cell(estimate: Json) -> str:
    if estimate["share"] is None:
        return show(None)
    low, high = estimate["interval"]
    reach = with_own_marks(f"{(high - low) * 50:.1f}")
    return f"{show(estimate['share'], 'share')} ± {reach}"


def modelled_share(coverage: Json) -> float:
    return float(coverage["modelled"] / coverage["total"]) if coverage["total"] else 1.0


def coverage_sections(report: Json, *, duel: bool = False) -> list[Section]:
    coverage = report["coverage"]
    share, whose = modelled_share(coverage), f": {report['deck']}" if duel else ""
    note = _("{modelled} of {total} cards are played out in full.").format(**coverage)
    if coverage["unmodelled"]:
        note += " " + _(
            "The others are played without the text below, so the real deck may do otherwise."
        )
    summary = Section(
        key="coverage",
        title=_("Coverage") + whose,
        note=note,
        figures=(Figure(_("Modelled"), share, "share"),),
        table=_texts(coverage["unmodelled"], _("Text ignored")),
        warning=share < trust.LOW_COVERAGE,
    )
    irrelevant = Section(
        key="irrelevant",
        title=_("Text whose use is not shown here") + whose,
        note=_(
            "These cards count as modelled, but a game of this kind cannot show all that this "
            "text is for."
        ),
        table=_texts(coverage["irrelevant"], _("Text")),
    )
    rewritten = Section(
        key="rewritten",
        title=_("Your own effects") + whose,
        note=_("These cards are played by the effects that you gave them, not by their own text."),
        table=_texts(coverage["rewritten"], _("Played as")),
    )
    return [summary, *(section for section in (rewritten, irrelevant) if section.table)]


def _texts(cards: list[Json], heading: str) -> Table | None:
    rows = tuple((card["name"], str(card["count"]), card["text"]) for card in cards)
    return Table((_("Card"), _("Copies"), heading), rows) if rows else None
