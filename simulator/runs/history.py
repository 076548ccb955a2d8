"""A deck's past simulations, in whichever seat, and whether each result still holds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from django.db.models import QuerySet

from base.words import _
from decks.models import Deck
from simulator.engine import version
from simulator.engine.estimates import Json
from simulator.engine.players import played_by, players_of
from simulator.engine.sections import Figure
from simulator.models import Seat
from simulator.runs.fingerprints import fingerprint_now
from simulator.runs.guides import moves_against
from simulator.runs.jobs import games_played
from simulator.runs.refining import refined
from simulator.runs.sides import headline_at

_FingerprintNow = Callable[[Deck, Sequence[str]], str | None]


@dataclass(frozen=True)
class PastRun:
    seat: Seat
    opponents: list[str]
    games: int  # played, which may be fewer than were asked for
    report: Json | None  # once the job is done
    outdated: str  # why the same run would now come out otherwise; empty if it would not

    @property
    def players(self) -> str:
        return played_by(*players_of(self.report)) if self.report else ""

    @property
    def refined(self) -> Figure | None:
        deeper = self.report and refined(self.report)
        return headline_at(deeper, self.seat.number) if deeper else None

    @property
    def result(self) -> Figure | None:
        return headline_at(self.report, self.seat.number) if self.report else None


def seats_of(deck: Deck) -> QuerySet[Seat]:
    """The newest first."""
    return (
        deck.seats.select_related("run__job")
        .prefetch_related("run__seats__deck")
        .defer("run__sections", "run__job__order", "run__job__total")
        .order_by("-run_id", "number")
    )


def past_runs(seats: Iterable[Seat]) -> list[PastRun]:
    now = cache(fingerprint_now)
    return [_past_run(seat, now) for seat in seats]


def _past_run(seat: Seat, now: _FingerprintNow) -> PastRun:
    run = seat.run
    others = [each for each in run.seats.all() if each != seat]
    report = run.job.result["results"][run.position] if run.job.result else None
    return PastRun(
        seat=seat,
        opponents=[each.name for each in others],
        games=report["games"] if report else games_played(run),
        report=report,
        outdated=_outdated(seat, others, now),
    )


def _outdated(own: Seat, others: Sequence[Seat], now: _FingerprintNow) -> str:
    def has_changed(seat: Seat) -> bool:
        keep = () if seat.number else tuple(own.run.options["keep"])
        if seat.deck is None:
            return False
        if (best_of := own.run.options.get("best_of", 1)) == 1:
            return now(seat.deck, keep) != seat.fingerprint
        moves = None if seat.number else own.run.options["swaps"]
        if moves is None and (opponent := (others[0] if seat == own else own).deck):
            moves = moves_against(seat.deck, opponent)
        return fingerprint_now(seat.deck, keep, best_of, moves) != seat.fingerprint

    if own.run.job.version != version():
        return _("Another version of the simulator")
    if has_changed(own):
        return _("Changed since")
    return _("An opponent has changed since") if any(map(has_changed, others)) else ""
