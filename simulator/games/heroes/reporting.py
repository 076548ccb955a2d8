"""Heroes' own parts of a report: the partial mulligan, and each card's chance on curve."""

from decks.lists import Zone
from simulator.engine import reports
from simulator.engine.estimates import Json, figure, mean_of, share_of
from simulator.engine.plan import Plan
from simulator.engine.sections import Section, Table, show
from simulator.engine.tally import Tally
from simulator.games.heroes.layout import card_in, cost_of
from simulator.games.heroes.state import DEAREST_KEPT, MOST_COINS, STANDARD_LIFE

DEFAULT_RULE = (
    f"Put back each card that costs more than {DEAREST_KEPT}, or does nothing against a lone hero."
)


def details(plan: Plan, tally: Tally) -> Json:
    lines = list(enumerate(plan.within(Zone.MAIN)))
    put_back = dict(enumerate(tally.row("put_back")))
    kept = [
        {
            "name": line.card.name,
            "if_dealt": share_of(tally.at("kept", row), tally.at("opened", row)),
        }
        for row, line in lines
    ]
    turns = [
        (row, line.card.name, min(max(cost_of(card_in(line)), 1), MOST_COINS))
        for row, line in lines
    ]
    return {
        "mulligans": {
            **reports.mulligans(tally),
            "rule": "default" if plan.keep is None else [want.label for want in plan.keep],
            "put_back": {**mean_of(put_back), "counts": {str(n): k for n, k in put_back.items()}},
            "kept": kept,
        },
        "on_curve": reports.on_curve(tally, turns),
        "lost_to_empty_deck": tally.at("decked"),
    }


def sections(report: Json) -> list[Section]:
    against = f"Against a hero with {STANDARD_LIFE} life who does nothing. "
    against += "No card is assumed to be drawn."
    if lost := report["lost_to_empty_deck"]:
        against += f" {lost:,} games were lost to an empty deck."
    curve = (
        "The chance of having held the card by the turn of its cost, after the mulligan. Coins "
        "have no element, so a card that is held can then be paid for."
    )
    return [
        reports.win_turn_section(report, against),
        _mulligan_section(report["mulligans"], report["games"]),
        reports.on_curve_section(report["on_curve"], curve),
        *reports.coverage_sections(report),
    ]


def _mulligan_section(part: Json, games: int) -> Section:
    rule = DEFAULT_RULE
    if part["rule"] != "default":
        wants = ", ".join(part["rule"]) or "any cards"
        rule = f"Keep a hand with {wants}; otherwise put back the cards that do not help."
    counts = sorted(part["put_back"]["counts"].items())
    rows = tuple((card["name"], show(card["if_dealt"]["share"], "share")) for card in part["kept"])
    return Section(
        key="mulligans",
        title="Mulligans",
        note=f"{rule} The bars are the number of cards put back. “Kept” assumes that the card "
        "was among the first four.",
        figures=(
            figure("Games with a mulligan", part["rate"]),
            figure("Cards put back", part["put_back"]),
        ),
        bars=tuple(figure(cards, share_of(count, games)) for cards, count in counts),
        table=Table(("Card", "Kept"), rows),
    )
