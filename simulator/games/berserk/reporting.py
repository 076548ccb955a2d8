"""Berserk's own parts of a report: the first deal's squad, pick rates, and mulligans."""

from collections import Counter

from cards.games.berserk import ELEMENTS
from simulator.engine import reports
from simulator.engine.estimates import Json, figure, mean_of, share_of
from simulator.engine.plan import Plan
from simulator.engine.sections import Section, Table, show
from simulator.engine.tally import Tally
from simulator.games.berserk import standard
from simulator.games.berserk.layout import card_in, rows_of
from simulator.games.berserk.state import MOST_REDEALS

_FIRST_DEAL = "The best squad of the first deal, before any mulligan."


def details(plan: Plan, tally: Tally) -> Json:
    cards = [card_in(line) for line in rows_of(plan)]
    return {
        "squad": {
            "crystals": _spread(_counts(tally, "crystals")),
            "size": _spread(_counts(tally, "squad_sizes")),
            "elements": _elements(tally),
            "picks": _picks(plan, tally),
        },
        "mulligans": {
            **reports.mulligans(tally),
            "rule": "default" if plan.keep is None else [want.label for want in plan.keep],
            "kept_crystals": mean_of(_counts(tally, "final_crystals")),
            **_redeals(tally),
        },
        "unknown": {
            "icons": sorted({card.name for card in cards if card.icons is None}),
            "uniqueness": sorted({card.name for card in cards if card.unique is None}),
        },
    }


def sections(report: Json) -> list[Section]:
    squad = report["squad"]
    against = f"Against the standard squad: {standard.DESCRIPTION}. No card is assumed to be dealt."
    return [
        reports.win_turn_section(report, against),
        *_unknown_sections(report["unknown"]),
        _spread_section("crystals", "Crystals spent", squad["crystals"]),
        _spread_section("squad-size", "Squad size", squad["size"]),
        _elements_section(squad["elements"]),
        _picks_section(squad["picks"]),
        reports.mulligan_section(report["mulligans"], _keep_note(report["mulligans"])),
        _redeal_section(report["mulligans"]),
        *reports.coverage_sections(report),
    ]


def _counts(tally: Tally, name: str) -> dict[int, int]:
    return {value: games for value, games in enumerate(tally.row(name)) if games}


def _spread(counts: dict[int, int]) -> Json:
    return {**mean_of(counts), "counts": {str(value): counts[value] for value in sorted(counts)}}


def _elements(tally: Tally) -> Json:
    by_bits = _counts(tally, "elements")
    by_count: Counter[int] = Counter()
    for bits, games in by_bits.items():
        by_count[bits.bit_count()] += games
    present = {
        element.name: sum(games for bits, games in by_bits.items() if bits >> place & 1)
        for place, element in enumerate(ELEMENTS)
    }
    shares = {name: share_of(games, tally.games) for name, games in present.items() if games}
    return {**_spread(by_count), "present": shares}


def _picks(plan: Plan, tally: Tally) -> list[Json]:
    picks: list[Json] = [
        {
            "name": line.card.name,
            "count": line.count,
            "if_dealt": share_of(tally.at("picked", row), tally.at("dealt", row)),
            "overall": share_of(tally.at("picked", row), tally.games),
            "copies": tally.at("picked_copies", row) / tally.games if tally.games else None,
        }
        for row, line in enumerate(rows_of(plan))
    ]
    return sorted(picks, key=lambda pick: (-(pick["if_dealt"]["share"] or 0), pick["name"]))


def _redeals(tally: Tally) -> Json:
    """A redeal is a new shuffle, so what it gives does not depend on the deal that it replaces."""
    first, again = _counts(tally, "crystals"), _counts(tally, "redeal_crystals")
    redeal, trials = mean_of(again), sum(again.values())
    rows = []
    for crystals, games in first.items():
        wins = tally.at("kept_wins", crystals)
        better = sum(count for other, count in again.items() if other > crystals)
        rows.append(
            {
                "crystals": crystals,
                "deals": share_of(games, tally.games),
                "redeal_better": share_of(better, trials),
                "gain": round(redeal["mean"] - crystals, 6) if trials else None,
                "win_turn_if_kept": tally.at("kept_turns", crystals) / wins if wins else None,
            }
        )
    paying = sum(games for crystals, games in first.items() if trials and crystals < redeal["mean"])
    return {"redeal_crystals": redeal, "pays": share_of(paying, tally.games), "by_crystals": rows}


def _spread_section(key: str, title: str, part: Json) -> Section:
    games = sum(part["counts"].values())
    counts = sorted(part["counts"].items(), key=lambda each: int(each[0]))
    bars = tuple(figure(value, share_of(count, games)) for value, count in counts)
    return Section(
        key=key, title=title, note=_FIRST_DEAL, figures=(figure("Mean", part),), bars=bars
    )


def _elements_section(part: Json) -> Section:
    spread = _spread_section("elements", "Elements", part)
    present = (figure(f"With {name}", share) for name, share in part["present"].items())
    return Section(
        key=spread.key,
        title=spread.title,
        note=f"{_FIRST_DEAL} The bars are its number of elements; neutral is none.",
        figures=(*spread.figures, *present),
        bars=spread.bars,
    )


def _picks_section(picks: list[Json]) -> Section:
    rows = tuple(
        (
            pick["name"],
            str(pick["count"]),
            _share(pick["if_dealt"]),
            _share(pick["overall"]),
            show(pick["copies"]),
        )
        for pick in picks
    )
    return Section(
        key="picks",
        title="Pick rates",
        note="How often the best squad of the first deal has the card. “If dealt” assumes that "
        "the card was dealt; “In all games” and “Copies a squad” do not.",
        table=Table(("Card", "Copies", "If dealt", "In all games", "Copies a squad"), rows),
    )


def _keep_note(part: Json) -> str:
    rule = "its best squad spends as much as a redeal's does on average"
    if part["rule"] != "default":
        rule = f"it has {', '.join(part['rule']) or 'any cards'}"
    return f"A deal is kept if {rule}, or after {MOST_REDEALS} mulligans."


def _redeal_section(part: Json) -> Section:
    rows = tuple(
        (
            str(row["crystals"]),
            _share(row["deals"]),
            _share(row["redeal_better"]),
            show(None) if row["gain"] is None else f"{row['gain']:+.2f}",
            show(row["win_turn_if_kept"]),
        )
        for row in part["by_crystals"]
    )
    columns = ("First deal spends", "Deals", "Redeal spends more", "Mean gain", "Win turn if kept")
    return Section(
        key="redeal",
        title="When a mulligan pays",
        note="A mulligan pays, in crystals, when the first deal spends less than a redeal does on "
        "average, its cost in gold included.",
        figures=(
            figure("Crystals after a mulligan", part["redeal_crystals"]),
            figure("Deals where it pays", part["pays"]),
            figure("Crystals of the kept deal", part["kept_crystals"]),
        ),
        table=Table(columns, rows),
    )


def _unknown_sections(unknown: Json) -> list[Section]:
    notes = []
    if unknown["icons"]:
        notes.append(
            f"The catalogue has no icons for {len(unknown['icons'])} of these cards, so their "
            "armour and experience are unknown, and they fight with only what their text gives."
        )
    if unknown["uniqueness"]:
        notes.append(
            "It is unknown whether these are unique, so a squad may take several of each: "
            f"{', '.join(unknown['uniqueness'])}."
        )
    title = "What the catalogue does not say"
    return (
        [Section(key="unknown", title=title, note=" ".join(notes), warning=True)] if notes else []
    )


def _share(estimate: Json) -> str:
    return show(estimate["share"], "share")
