"""Mulligans, hands kept and the figures by lands alone, as JSON and as sections."""

from collections import Counter

from base.words import _, later
from simulator.engine import reports
from simulator.engine.estimates import Json, figure, mean_of, share_of
from simulator.engine.plan import Plan
from simulator.engine.sections import Section, Table
from simulator.engine.tally import Tally
from simulator.games.mtg.figures.cards import curve_mana
from simulator.games.mtg.figures.records import LAND_DROP_TURNS
from simulator.games.mtg.running.seating import lines_of, resolved, setup_of
from simulator.games.mtg.state import HAND_SIZE

DEFAULT_KEEP = later(
    "Keep seven cards with 2 to 5 lands, six or five with 2 to 4 after bottoming, and any four. "
    "Before a free mulligan, seven cards need 3 to 5."
)
_BY_LANDS = later(
    "By lands alone and one draw a turn, after mulligans: no ramp, card draw or discounts."
)


def by_lands(plan: Plan, tally: Tally) -> Json:
    drops = {
        str(turn): share_of(tally.at("land_drops", turn), tally.at("hands"))
        for turn in range(1, LAND_DROP_TURNS + 1)
    }
    return {"land_drops": drops, "on_curve": on_curve(plan, tally)}


def hands(plan: Plan, tally: Tally) -> Json:
    is_free = setup_of(plan).free_mulligan and len(plan.seats) != 2
    return {
        "keep_rule": None if plan.keep is None else [want.label for want in plan.keep],
        "mulligans": {**reports.mulligans(tally), "first_is_free": is_free},
        "kept": _kept(tally),
    }


def _kept(tally: Tally) -> Json:
    sizes: Counter[int] = Counter()
    lands: Counter[int] = Counter()
    for size in range(HAND_SIZE + 1):
        for held, hands in enumerate(tally.row(f"kept.{size}")):
            sizes[size] += hands
            lands[held] += hands
    return {
        name: {**mean_of(counts), "counts": {str(n): counts[n] for n in sorted(+counts)}}
        for name, counts in (("size", sizes), ("lands", lands))
    }


def on_curve(plan: Plan, tally: Tally) -> list[Json]:
    """Four chances for each card that has a mana cost.

    Its turn is its cost, with X as 1 and Phyrexian mana paid in life. `mana_given_lands` is the
    figure of Frank Karsten's table.
    """
    cards, hands = [], tally.at("hands")
    for row, line in enumerate(lines_of(plan)):
        if (mana := curve_mana(resolved(line))) is None:
            continue
        turn, payable = max(1, mana), tally.at("payable", row)
        played = tally.at("playable_on_curve", row)
        with_lands = tally.at("land_drops", turn) if mana else hands
        cards.append(
            {
                "name": line.card.name,
                "cost": line.card.front.mana_cost,
                "turn": turn,
                "if_drawn": share_of(played, tally.at("drawn_on_curve", row)),
                "overall": share_of(played, hands),
                "mana": share_of(payable, hands),
                "mana_given_lands": share_of(payable, with_lands),
            }
        )
    return sorted(cards, key=lambda card: (card["turn"], card["name"]))


def land_sections(report: Json) -> list[Section]:
    return [
        Section(
            key="land-drops",
            title=_("Land drops"),
            note=_by_lands(_("The chance of having missed no land drop by each turn.")),
            bars=tuple(figure(turn, share) for turn, share in report["land_drops"].items()),
        ),
        reports.on_curve_section(
            report["on_curve"],
            _by_lands(_("The chance that a card can be cast on the turn of its cost.")),
        ),
        _colors_section(report["on_curve"]),
    ]


def hand_sections(report: Json) -> list[Section]:
    mulligans = reports.mulligan_section(report["mulligans"], _mulligan_note(report))
    return [mulligans, _kept_section(report["kept"])]


def _by_lands(note: str) -> str:
    return f"{note} {_(_BY_LANDS)}"


def _mulligan_note(report: Json) -> str:
    notes, wants = [_("Games by the London mulligans taken.")], report["keep_rule"]
    if report["mulligans"]["first_is_free"]:
        notes.append(_("The first is free, and is counted."))
    if wants:
        rule = _("Your rule: keep any four cards, or seven that meet all of these: {wants}.")
        notes.append(rule.format(wants=", ".join(wants)))
    else:
        notes.append(_(DEFAULT_KEEP) if wants is None else _("Your rule: keep any hand."))
    return " ".join(notes)


def _kept_section(kept: Json) -> Section:
    hands = sum(kept["size"]["counts"].values())
    sizes = reversed(kept["size"]["counts"].items())
    return Section(
        key="kept",
        title=_("Hands kept"),
        note=_("After bottoming. The bars are hands by their lands, two-faced ones included."),
        figures=(figure(_("Mean cards"), kept["size"]), figure(_("Mean lands"), kept["lands"])),
        bars=tuple(figure(n, share_of(held, hands)) for n, held in kept["lands"]["counts"].items()),
        table=Table(
            (_("Cards"), _("Hands")),
            tuple((size, reports.share_cell(share_of(held, hands))) for size, held in sizes),
        ),
    )


def _colors_section(cards: list[Json]) -> Section:
    rows = {
        card["cost"]: (
            card["cost"],
            str(card["turn"]),
            reports.share_cell(card["mana"]),
            reports.share_cell(card["mana_given_lands"]),
        )
        for card in cards
    }
    return Section(
        key="colours",
        title=_("Mana for each cost"),
        note=_(
            "The chance that the lands can pay a cost on its turn. Both figures assume that the "
            "card is at hand, without its being drawn. “Given enough lands” also assumes that no "
            "land drop was missed, so it measures only colours and lands that enter tapped."
        ),
        table=Table(
            (_("Cost"), _("Turn"), _("Payable"), _("Given enough lands")), tuple(rows.values())
        ),
    )
