"""The events that Magic's triggers, replacements and durations wait for.

Where a player does something to an object, that is the `subject` and they are the `other_party`.
"""

from simulator.core.codes import Event, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Watch, Watches
from simulator.effects.tree import ALWAYS, Node, Test, w
from simulator.games.mtg.codes import Act, Step


def _by(party: Node) -> Node:
    return ALWAYS if party == ALWAYS else w.is_(w.other_party, party)


def _of_kind(kind: str) -> Node:
    return w.equal(w.detail, w.counter_kind(kind)) if kind else ALWAYS


@macro
def either_event(*events: Watches) -> Watches:
    """Any of them, as a list of events is."""
    return tuple(watch for each in events for watch in each)


@macro
def beginning_of(step: Step, whose: Test = ALWAYS) -> Watches:
    """A step; the player whose turn it is is the `subject`."""
    return (Watch(Act.STEP_BEGINS, w.equal(w.detail, step) & whose),)


@macro
def your_upkeep() -> Watches:
    return beginning_of(Step.UPKEEP, w.your_turn)


@macro
def turn_begins(whose: Test = ALWAYS) -> Watches:
    return (Watch(Act.TURN_BEGINS, whose),)


@macro
def end_of_turn() -> Watches:
    """For durations: a trigger waits for the `beginning_of` the end step."""
    return (Watch(Act.TURN_ENDS),)


@macro
def cast(spell: Test = ALWAYS) -> Watches:
    """Such a spell is cast. It is the `subject`, and its caster the `other_party`."""
    return (Watch(Act.CASTS, spell),)


@macro
def activation(ability: Test = ALWAYS) -> Watches:
    """Of an ability that is not a mana ability."""
    return (Watch(Act.ACTIVATES, ability),)


@macro
def cast_or_copied(spell: Test = ALWAYS) -> Watches:
    return (Watch(Act.CASTS, spell), Watch(Act.COPIES_SPELL, spell))


@macro
def crime(by: Test = w.yours) -> Watches:
    ways = (Act.CASTS, Act.ACTIVATES, Act.TRIGGERS)
    return tuple(Watch(each, by & w.is_crime) for each in ways)


@macro
def land_played(what: Test = ALWAYS) -> Watches:
    return (Watch(Act.PLAYS_LAND, what),)


@macro
def put_into(zone: Zone, what: Test = ALWAYS) -> Watches:
    """From anywhere. The filter sees what it has become, which is the `other_party`."""
    return (Watch(Event.MOVES, w.went_to(zone) & w.is_(w.other_party, what)),)


@macro
def would_go(zone: Zone, what: Test = w.self) -> Watches:
    """To `modify`, with another zone as the amount."""
    return (Watch(Event.MOVES, w.equal(w.that_much, zone) & what),)


@macro
def draws(who: Test = w.you) -> Watches:
    """Once for each card. The player is the `other_party`."""
    return (Watch(Act.DRAWS, _by(who)),)


@macro
def discarded(what: Test = ALWAYS, by: Test = ALWAYS) -> Watches:
    return (Watch(Act.DISCARDS, _by(by) & what),)


@macro
def sacrificed(what: Test = w.self) -> Watches:
    return (Watch(Act.SACRIFICES, what, looks_back=True),)


@macro
def gains_life(who: Test = w.you) -> Watches:
    return (Watch(Act.GAINS_LIFE, who),)


@macro
def loses_life(who: Test = w.you) -> Watches:
    return (Watch(Act.LOSES_LIFE, who),)


@macro
def becomes_tapped(what: Test = w.self) -> Watches:
    return (Watch(Event.TAPS, what),)


@macro
def becomes_untapped(what: Test = w.self) -> Watches:
    return (Watch(Event.UNTAPS, what),)


@macro
def targeted(what: Test = w.self, by: Test = ALWAYS) -> Watches:
    """The spell or ability is the `other_party`."""
    return (Watch(Event.TARGETS, what & _by(by)),)


@macro
def gets_counters(what: Test = w.self, kind: str = "") -> Watches:
    """Counters are put on it; `that_much` is how many."""
    return (Watch(Event.GETS_COUNTERS, _of_kind(kind) & what),)


@macro
def loses_counters(what: Test = w.self, kind: str = "") -> Watches:
    """Counters are removed from it; `that_much` is how many."""
    return (Watch(Event.LOSES_COUNTERS, _of_kind(kind) & what),)


@macro
def transforms(what: Test = w.self) -> Watches:
    return (Watch(Act.TRANSFORMS, what),)


@macro
def state(test: Test) -> Watches:
    """A state trigger, which waits until it has left the stack to trigger again (CR 603.8)."""
    return (Watch(Act.STATE, test & ~w.state_pending),)


@macro
def act(event: Act, what: Test = ALWAYS) -> Watches:
    """Any other event: `act(scries, you)`."""
    return (Watch(event, what),)
