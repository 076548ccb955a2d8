"""Saying which players are behind a report's numbers."""

from base.words import _
from simulator.engine.estimates import Json


def players_of(report: Json) -> list[str]:
    """Each once, the first seat's first. Only `quick` played before reports named theirs."""
    seats = [*([] if "horde" in report else [report]), *report.get("against", ())]
    return list(dict.fromkeys(seat.get("player", "quick") for seat in seats))


def played_by(*players: str) -> str:
    own, *others = dict.fromkeys(players)
    if not others:
        return _("Played by “{player}”.").format(player=own)
    return _("The first deck is played by “{player}”, and its opponents by “{other}”.").format(
        player=own, other=others[0]
    )
