"""Magic's own parts of a report, as JSON and as sections."""

from base.words import _
from simulator.engine import reports
from simulator.engine.estimates import Json
from simulator.engine.plan import Plan
from simulator.engine.sections import Section
from simulator.engine.state import LOST
from simulator.engine.tally import Tally
from simulator.games.mtg.figures import hand_report, mana_report
from simulator.games.mtg.running.seating import setup_of


def details(plan: Plan, tally: Tally) -> Json:
    """Of a goldfish."""
    return {
        "life": setup_of(plan).life,
        **hand_report.hands(plan, tally),
        **hand_report.by_lands(plan, tally),
        **mana_report.by_turn(plan, tally),
        "endings": {
            "poison": tally.at("poison_wins"),
            "commander_damage": tally.at("commander_wins"),
            "lost": tally.at("results", LOST),
        },
    }


def sections(report: Json) -> list[Section]:
    return [
        reports.win_turn_section(report, _win_note(report)),
        *hand_report.hand_sections(report),
        *hand_report.land_sections(report),
        *mana_report.sections(report),
        *reports.coverage_sections(report),
    ]


def duel_sections(report: Json) -> list[Section]:
    return hand_report.hand_sections(report) if "kept" in report else []


def _win_note(report: Json) -> str:
    notes = [_("Against an opponent at {life} life who does nothing.").format(life=report["life"])]
    sentences = {
        "commander_damage": _("Games won by commander damage: {games:,}."),
        "poison": _("Games won by poison: {games:,}."),
        "lost": _("Games lost, to an empty library or the deck's own damage: {games:,}."),
    }
    notes += [sentences[how].format(games=n) for how, n in report["endings"].items() if n]
    return " ".join(notes)
