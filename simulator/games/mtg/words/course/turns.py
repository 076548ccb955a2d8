"""The course of a game, as effect trees. Within a turn, "you" are the active player.

A variant gives `play_game` a turn of its own, or gives `take_turn` other parts.
"""

from simulator.core.codes import Zone
from simulator.effects.lexicon import macro
from simulator.effects.tree import ALWAYS, NOTHING, Effect, w
from simulator.games.mtg.codes import Step


@macro
def play_game(turn: Effect = w.take_turn) -> Effect:
    return w.do(
        w.each_does(w.players(~w.idle), w.take_opening_hand), w.begin_game, w.take_turns(turn)
    )


@macro
def take_opening_hand() -> Effect:
    owed = w.mulligan_debt
    bottoming = w.choose("bottomed", w.cards(w.you, Zone.HAND), owed, owed)
    return w.do(w.find_hand, w.if_(owed, w.do(bottoming, w.put_in_library(w.those("bottomed")))))


@macro
def take_turns(turn: Effect = w.take_turn) -> Effect:
    whole = w.if_(w.is_(w.you, w.idle), w.idle_turn, turn)
    return w.while_(ALWAYS, w.do(w.observe, w.begin_turn, whole))


@macro
def take_turn(
    draws: Effect = w.draw, combat: Effect = w.combat_phase, discards: Effect = w.discard_excess
) -> Effect:
    return w.do(w.beginning_phase(draws), w.from_first_main(combat, discards))


@macro
def idle_turn() -> Effect:
    """The steps that others' triggers wait for. There is priority in the end step, or if any do."""
    steps = (Step.UPKEEP, Step.DRAW, Step.BEGINNING_OF_COMBAT, Step.END)
    return w.do(w.untap_step, *map(w.take_step, steps), w.clean_up(NOTHING))


@macro
def untap_step() -> Effect:
    return w.take_step(Step.UNTAP, w.untap_all)


@macro
def beginning_phase(draws: Effect = w.draw) -> Effect:
    return w.do(w.untap_step, w.take_step(Step.UPKEEP), w.take_step(Step.DRAW, draws))


@macro
def from_first_main(combat: Effect = w.combat_phase, discards: Effect = w.discard_excess) -> Effect:
    return w.do(
        w.take_step(Step.FIRST_MAIN),
        w.take_phases(combat, w.take_step(Step.SECOND_MAIN)),
        w.ending_phase(discards),
    )


@macro
def ending_phase(discards: Effect = w.discard_excess) -> Effect:
    return w.do(w.take_step(Step.END), w.clean_up(discards))


@macro
def discard_excess() -> Effect:
    return w.if_(w.excess_cards, w.discard(w.excess_cards))


@macro
def apply_legend_rule() -> Effect:
    """Its text is that of one of the namesakes."""
    namesakes = w.legendary & w.yours & w.same_name(w.self)
    rest = namesakes & ~w.those("legend kept")
    return w.do(w.choose("legend kept", namesakes), w.put(rest, Zone.GRAVEYARD))
