"""Telling whether a deck would still be played as it was."""

from collections.abc import Sequence
from hashlib import sha256

import msgspec

from base.errors import UserError
from decks.entry_rows import list_of
from decks.legality.search_keywords import deck_scope
from decks.models import Deck
from decks.user_formats import format_named
from simulator.engine.plan import Plan, PlanCard
from simulator.games import simulation_of
from simulator.runs.guides import Moves, read_moves
from simulator.runs.planning import own_effects
from simulator.runs.wants import read_wants

# What a catalogue says of a card, and changes often, with no bearing on its play.
_NOT_PLAYED = {"aliases", "legalities", "game_changer", "tcg", "ocg", "token_ids"}


def fingerprint(seat: Plan) -> str:
    """Of all that one seat's play rests on: rules, cards, their texts and effects, the keep rule.

    A new name, printing or order of lines does not count, nor a sideboard that neither a card nor
    a match can reach.
    """
    setup = seat.table_format.setup
    side = simulation_of(seat.table_format.game).sideboard_in_reach(seat)
    if seat.best_of > 1:
        side = seat.sideboard
    cards = sorted(map(_played, (*seat.cards, *side)))
    kept = [sorted(want.cards) for want in seat.keep or ()]
    swaps = [] if seat.swaps is None else [sorted(seat.swaps.items())]
    return sha256(repr((seat.format, setup, cards, kept, *swaps)).encode()).hexdigest()


def fingerprint_now(
    deck: Deck, keep: Sequence[str] = (), best_of: int = 1, moves: Moves | None = None
) -> str | None:
    """None for a deck that can no longer be played."""
    try:
        contents, rules = list_of(deck), format_named(deck.format, deck.owner)
        wants = read_wants(keep, contents.entries, deck_scope(contents, rules.game, deck.owner))
        plan = Plan.of(contents, rules, keep=wants, texts=own_effects(deck.owner, rules))
        swaps = None if moves is None else read_moves(moves, plan)
    except UserError:
        return None
    return fingerprint(msgspec.structs.replace(plan, best_of=best_of, swaps=swaps))


def _played(line: PlanCard) -> bytes:
    facts = msgspec.to_builtins(line.card)
    played = {name: fact for name, fact in facts.items() if name not in _NOT_PLAYED}
    return msgspec.json.encode((played, line.count, line.zone, line.as_text), order="sorted")
