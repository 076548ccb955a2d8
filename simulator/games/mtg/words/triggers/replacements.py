"""The common replacement effects (CR 614)."""

from simulator.core.codes import Status, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Watches, Written
from simulator.effects.tree import NEVER, NOTHING, Amount, Effect, Test, w


@macro
def enters_tapped(unless: Test = NEVER) -> Written:
    return w.as_enters(w.tap(w.self), w.self if unless == NEVER else w.self & ~unless)


@macro
def enters_with(kind: str, count: Amount = 1) -> Written:
    """Counters."""
    return w.as_enters(w.put_counters(w.self, kind, count))


@macro
def as_others_enter(effect: Effect, what: Test) -> Written:
    """What enters is the `subject`. Nothing that enters along with this is (CR 614.12)."""
    return w.as_enters(effect, what & ~w.is_(w.self, w.with_status(Status.ARRIVING)))


@macro
def divert(events: Watches, zone: Zone, effect: Effect = NOTHING) -> Written:
    """Where something `would_go`, it goes to this zone instead."""
    return w.modify(events, zone, effect)
