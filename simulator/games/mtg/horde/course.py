"""Horde Magic's rules, in the words of cards. `tokens` is the filter of the Horde's token cards."""

from simulator.core.codes import Kind, Zone
from simulator.effects.tree import NOTHING, Node, w
from simulator.games.mtg.codes import Act, Step

_ITS = w.controlled_by(w.horde)
_SURVIVORS = w.players(~w.horde)


def course(cards: int, waves: int, tokens: Node) -> Node:
    """The whole game."""
    theirs = w.take_turn(
        draws=w.each_does(_SURVIVORS, w.draw), discards=w.each_does(_SURVIVORS, w.discard_excess)
    )
    return w.do(
        w.gather_horde(cards),
        w.each_does(_SURVIVORS, w.take_opening_hand),
        w.begin_game,
        w.take_turns(w.if_(w.is_(w.you, w.horde), _hordes_turn(waves, tokens), theirs)),
    )


def _hordes_turn(waves: int, tokens: Node) -> Node:
    """What was returned to its hand is cast again with the rest."""
    # The wave is no variable, since each ability of the rules would take a copy of it.
    wave, card = w.top_until(w.you, ~tokens, waves), w.those("card")
    revealing = w.do(w.reveal(wave), w.put(wave, Zone.HAND))
    spell = w.cast_now(card, w.for_free, otherwise=w.put(card, Zone.GRAVEYARD), must=True)
    playing = w.if_(w.is_(card, w.land), w.put_onto_battlefield(card), spell)
    resolving = w.do(w.become_token(w.each(tokens & _ITS, Zone.STACK)), w.give_priority)
    casting = w.for_each("card", w.cards(w.you, Zone.HAND), w.do(playing, resolving))
    return w.do(
        w.beginning_phase(NOTHING),
        w.take_step(Step.FIRST_MAIN, w.do(revealing, casting)),
        w.take_phases(w.combat_phase, w.take_step(Step.SECOND_MAIN)),
        w.ending_phase(NOTHING),
    )


def rules(head_start: int, tokens: Node) -> list[Node]:
    """The abilities of the game itself."""
    is_early = w.greatest(_SURVIVORS, w.turns_taken) < head_start
    harm = [w.loses_life(w.horde), w.gets_counters(w.horde, "poison")]
    is_spent = w.all_of(
        ~w.exists(w.top(w.horde)),
        ~w.exists(w.cards(w.horde, Zone.HAND)),
        ~w.exists(w.each(w.is_spell & _ITS, Zone.STACK)),
        ~w.exists(w.creature & _ITS),
    )
    own_tokens = tokens & _ITS & w.of_kind(Kind.CARD)
    return [
        w.instead(w.turn_begins(w.horde & is_early)),
        w.continuous(w.creature & _ITS, w.gains(w.haste)),
        w.must_attack(_ITS),
        w.cant_activate(_ITS),
        w.divert(w.would_go(Zone.GRAVEYARD, own_tokens), Zone.OUTSIDE),
        w.instead(harm, w.as_player(w.horde, w.mill(w.that_much))),
        w.cant_gain_life(w.horde),
        w.instead(w.act(Act.LOSES_GAME, w.horde & ~is_spent)),
        w.at_once(w.when(w.state(is_spent), w.as_player(w.horde, w.lose_game))),
    ]
