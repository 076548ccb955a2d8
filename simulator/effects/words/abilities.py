"""The kinds of ability that every game has, and effects that outlast their spell."""

from dataclasses import replace
from functools import reduce

from base.errors import UserError
from base.words import _
from simulator.core.codes import PREVENTED, Event, Mark, Role, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Ability, Alterations, Definition, Watch, Watches
from simulator.effects.tree import ALWAYS, NOTHING, Amount, Effect, Group, Test, w


@macro
def abilities(*parts: Abilities) -> Abilities:
    """Any number of them, as one."""
    return tuple(ability for part in parts for ability in part)


@macro
def when(events: Watches, effect: Effect, provided: Test = ALWAYS) -> Abilities:
    """A triggered ability. `provided` is an intervening "if" (CR 603.4)."""
    effect = effect if provided == ALWAYS else w.if_(provided, effect)
    return tuple(
        Ability(topic=each.event, zones=_zones(each), test=each.test & provided, effect=effect)
        for each in events
    )


def _zones(watch: Watch) -> tuple[Zone, ...]:
    return (Zone.BATTLEFIELD, Zone.PAST) if watch.looks_back else (Zone.BATTLEFIELD,)


@macro
def modify(events: Watches, amount: Amount, effect: Effect = NOTHING) -> Abilities:
    """A replacement: the event has a new amount, and then the effect runs."""
    return tuple(
        Ability(topic=Role.REPLACE + each.event, test=each.test, amount=amount, effect=effect)
        for each in events
    )


@macro
def instead(events: Watches, effect: Effect = NOTHING) -> Abilities:
    """A replacement: the event does not happen, and the effect does."""
    return modify(events, PREVENTED, effect)


@macro
def as_enters(effect: Effect, what: Test = w.self) -> Abilities:
    """What enters is the effect's `subject`."""
    return modify((Watch(Event.ENTERS, what),), 1, effect)


def static_rule(rule: int, test: Test, amount: Amount = 1) -> Abilities:
    """A static ability that answers one of the rules' questions, where the test holds."""
    return (Ability(topic=Role.RULE + rule, test=test, amount=amount),)


@macro
def continuous(group: Group, changes: Alterations, while_: Test = ALWAYS) -> Abilities:
    """One effect, with an ability for each of its layers."""
    whole = Ability(topic=Role.RULE + Event.CHANGES, test=while_, group=group)
    parts: list[Ability] = []
    for layer in sorted({each.layer for each in changes}):
        own = [each for each in changes if each.layer == layer]
        marks = Mark.SILENCES * any(each.silences for each in own) | Mark.SEQUEL * bool(parts)
        change = reduce(w.both, (each.change for each in own))
        parts.append(replace(whole, layer=layer, effect=change, marks=marks))
    return tuple(parts)


@macro
def from_zone(zone: Zone, abilities: Abilities) -> Abilities:
    """Have abilities work in another zone than the battlefield."""
    return tuple(
        replace(each, zones=(zone, *(past for past in each.zones if past == Zone.PAST)))
        for each in abilities
    )


@macro
def as_long_as(test: Test, abilities: Abilities) -> Abilities:
    """The abilities work only while a test holds. For keywords, say `continuous`."""
    if not all(each.topic for each in abilities):
        raise UserError(_("“as_long_as” cannot hold a keyword. Give it with “continuous”."))
    return tuple(replace(each, test=test & each.test) for each in abilities)


def _marked(abilities: Abilities, mark: int) -> Abilities:
    return tuple(replace(each, marks=each.marks | mark) for each in abilities)


@macro
def batched(
    abilities: Abilities, per_subject: bool = False, per_other_party: bool = False
) -> Abilities:
    """For "one or more": `those("subjects")` are all that it triggered for."""
    apart = Mark.BY_SUBJECT * per_subject | Mark.BY_OTHER * per_other_party
    return _marked(abilities, Mark.BATCHED | apart)


@macro
def once(abilities: Abilities) -> Abilities:
    """Within `lasting`: the first of these to trigger or replace ends the whole effect."""
    return _marked(abilities, Mark.LAST)


@macro
def triggers_once_a_turn(abilities: Abilities) -> Abilities:
    return _marked(abilities, Mark.ONCE_A_TURN)


@macro
def at_once(abilities: Abilities) -> Abilities:
    """Triggers that do not use the stack."""
    return _marked(abilities, Mark.AT_ONCE)


@macro
def lasting(abilities: Abilities, until: Watches = ()) -> Effect:
    """An emblem, a delayed trigger, a shield, a permission: abilities that no object has."""
    ending = _marked(when(until, NOTHING), Mark.LAST | Mark.AT_ONCE)
    held = tuple(replace(each, zones=(Zone.EFFECTS,)) for each in (*abilities, *ending))
    return w.create_effect(Definition(abilities=held))


@macro
def reflexively(effect: Effect) -> Effect:
    """For "when you do"."""
    return w.trigger_now(Ability(topic=Role.REPLACE + Event.UNHEARD, zones=(), effect=effect))


@macro
def provided(events: Watches, test: Test) -> Watches:
    """Those of the events at which a test holds."""
    return tuple(replace(each, test=each.test & test) for each in events)


@macro
def enters(what: Test = w.self) -> Watches:
    return (Watch(Event.ENTERS, what),)


@macro
def leaves(what: Test = w.self, zone: Zone = Zone.BATTLEFIELD) -> Watches:
    return (Watch(Event.MOVES, w.in_zone(zone) & what, looks_back=True),)


@macro
def dies(what: Test = w.self) -> Watches:
    """It goes from the battlefield to a graveyard, whatever its type."""
    test = w.in_zone(Zone.BATTLEFIELD) & w.went_to(Zone.GRAVEYARD) & what
    return (Watch(Event.MOVES, test, looks_back=True),)
