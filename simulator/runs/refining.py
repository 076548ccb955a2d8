"""A report of `quick`'s games, with `deep`'s figures for the same table beside its own."""

from msgspec.structs import replace

from base.words import _, spliced
from simulator.engine.estimates import Json
from simulator.engine.players import players_of
from simulator.engine.sections import Section
from simulator.engine.simulation import Simulation
from simulator.runs.planning import Prepared

_HEADLINES = ("duel", "win-turn")  # the sections that depend most on the player


def for_deep(deck: Prepared, games: int) -> Prepared:
    return replace(deck, plan=replace(deck.plan.played_by("deep"), games=games))


def refined(report: Json) -> Json | None:
    """`deep`'s own report, once it has played any games."""
    deeper: Json | None = report.get("refined")
    return deeper if deeper and deeper["games"] else None


def sections(simulation: Simulation, report: Json) -> list[Section]:
    own = simulation.sections(report)
    if not (deeper := refined(report)):
        return own
    leading = next(each for each in simulation.sections(deeper) if each.key in _HEADLINES)
    return side_by_side(leading, own, report)


def side_by_side(deeps: Section, others: list[Section], report: Json) -> list[Section]:
    """`deep`'s section leads, and each that rests on play is titled with its player."""
    player = players_of(report)[0]
    named = (_named(each, player) if each.key in _HEADLINES else each for each in others)
    return [replace(_named(deeps, "deep"), key=f"deep-{deeps.key}"), *named]


def _named(section: Section, player: str) -> Section:
    by = _("played by “{player}”").format(player=player)
    return replace(section, title=spliced("{title}, {by}", title=section.title, by=by))
