"""What a report says of the games that met one of the core's capacities."""

from base.words import _, later
from simulator.core.codes import Capacity
from simulator.engine.estimates import Json
from simulator.engine.sections import Figure, Section
from simulator.engine.tally import Tally

_LABELS = {
    Capacity.OBJECTS: later("Too many objects at once"),
    Capacity.MEMOS: later("Too much to remember"),
    Capacity.FRAMES: later("Effects nested too deeply"),
    Capacity.OPTIONS: later("Too many options"),
    Capacity.COUNTERS: later("Too many counters"),
    Capacity.ABILITIES: later("Too many abilities on one object"),
    Capacity.STEPS: later("A turn that does not end"),
}


def cut_short(tally: Tally) -> Json:
    """The games that met each."""
    return {each.name.lower(): n for each in _LABELS if (n := tally.at("outgrown", each))}


def verdict(capacity: int) -> str:
    """Of one game; empty if it met none."""
    if capacity == Capacity.ENOUGH:
        return ""
    return _("Cut short. {reason}.").format(reason=_(_LABELS[Capacity(capacity)]))


def sections(report: Json) -> list[Section]:
    if not (games := report.get("cut_short")):
        return []
    note = _("These games outgrew the simulator. They count as neither won nor lost.")
    figures = tuple(Figure(_(_LABELS[Capacity[name.upper()]]), n) for name, n in games.items())
    title = _("Games cut short")
    return [Section(key="cut-short", title=title, note=note, figures=figures, warning=True)]
