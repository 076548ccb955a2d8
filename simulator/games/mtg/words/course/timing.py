"""Delayed triggers (CR 603.7), and what changes the course of a turn or a game."""

from simulator.core.codes import Event, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Watches, Written
from simulator.effects.tree import ALWAYS, Amount, Effect, Node, Test, w
from simulator.effects.words.abilities import static_rule
from simulator.games.mtg.codes import Act, Step
from simulator.games.mtg.rules.course.turns import Phase

_NEVER_AGAIN = -1000  # more than any number of abilities that repeat a trigger could add


@macro
def when_next(events: Watches, effect: Effect, until: Watches = ()) -> Effect:
    """A delayed trigger, which triggers once."""
    return w.lasting(w.once(w.when(events, effect)), until)


@macro
def at_next(step: Step, effect: Effect, whose: Test = ALWAYS) -> Effect:
    """A delayed trigger, at the beginning of the next such step."""
    return w.when_next(w.beginning_of(step, whose), effect)


@macro
def extra_combat(with_main_phase: bool = False) -> Effect:
    combat = w.add_phase(Phase.COMBAT)
    return w.do(w.add_phase(Phase.MAIN), combat) if with_main_phase else combat


@macro
def skip_next(events: Watches) -> Effect:
    """The `beginning_of` a step, or a turn that begins."""
    return w.lasting(w.once(w.instead(events)))


@macro
def end_the_turn() -> Effect:
    """CR 723.1"""
    return w.do(
        w.end_effect(w.each(ALWAYS, Zone.WAITING)),
        w.exile(w.each(ALWAYS, Zone.STACK)),
        w.end_combat,
        w.skip_to_cleanup,
    )


def _holding(choice: Node, while_: Node) -> Written:
    """What the choice labels, just before the untap step, stays tapped in it."""
    held, step = w.label_of(w.it, "held tapped") >= 1, w.beginning_of(Step.UNTAP)
    return [
        w.modify(w.provided(step, while_), 1, w.as_player(w.active_player, choice)),
        *static_rule(Act.STAYS_TAPPED, held),
        w.at_once(w.when(step, w.label(held, "held tapped", 0))),
    ]


@macro
def untap_limit(what: Test, most: Amount, while_: Test = ALWAYS) -> Written:
    """Players untap no more than so many of these in their untap steps."""
    tapped = what & w.tapped & w.yours & ~w.label_of(w.it, "held tapped")
    holding = w.label(tapped & ~w.those("untapped"), "held tapped")
    return _holding(w.do(w.choose("untapped", tapped, most, most), holding), while_)


@macro
def may_stay_tapped() -> Written:
    """You may choose not to untap this during your untap step."""
    return _holding(w.may(w.label(w.self, "held tapped")), w.your_turn & w.is_(w.self, w.tapped))


@macro
def untaps_in_every_turn(what: Test = w.self) -> Abilities:
    """In the untap steps of the other players too."""
    return static_rule(Act.UNTAPS_ALONG, what)


@macro
def cant_lose(players: Test = w.you) -> Written:
    return w.instead(w.act(Act.LOSES_GAME, players))


@macro
def cant_win(players: Test = w.opponents) -> Abilities:
    return static_rule(Act.CANT_WIN, players)


@macro
def no_legend_rule(what: Test = ALWAYS) -> Abilities:
    return static_rule(Act.NO_LEGEND_RULE, what)


@macro
def triggers_again(holders: Test, cause: Test = ALWAYS) -> Abilities:
    """In `cause`, the `detail` is the event and the `other_party` its subject (CR 603.2d)."""
    return static_rule(Event.REPEATS_TRIGGER, cause & holders)


@macro
def doesnt_trigger(holders: Test, cause: Test) -> Abilities:
    """The abilities of such holders, for a `cause` as in `triggers_again`."""
    return static_rule(Event.REPEATS_TRIGGER, cause & holders, _NEVER_AGAIN)


@macro
def ward_fails(what: Test) -> Abilities:
    """The ward of such permanents does not trigger."""
    return static_rule(Act.WARDLESS, what)
