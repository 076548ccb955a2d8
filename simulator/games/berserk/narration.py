"""The events of a battle, in words."""

from collections.abc import Sequence

from simulator.engine.replays import Event
from simulator.engine.state import MOST_CARDS
from simulator.games.berserk import state

_SENTENCES = {
    state.STRIKE: "{card} strikes {target}.",
    state.SPECIAL_STRIKE: "{card} makes a special strike at {target}.",
    state.MAGIC_STRIKE: "{card} makes a magic strike at {target}.",
    state.SHOT: "{card} shoots at {target}.",
    state.THROW: "{card} throws at {target}.",
    state.DISCHARGE: "{card} discharges at {target}.",
    state.LUNGE: "{card} strikes across a row at {target}.",
    state.WOUND: "{card} uses its ability on {target}.",
    state.FINISH: "{card} finishes off {target}.",
    state.DEALT: "Is dealt {card}.",
    state.REDEALS: "Pays {amount} gold for a new deal.",
    state.RECRUITS: "Recruits {card}, in a squad of {amount} crystals.",
    state.DEPLOYS: "{card} stands {place}.",
    state.RIDES: "{card} rides the creature {place}.",
    state.HAS_NO_HOST: "{card} has no host, and is lost.",
    state.MOVES: "{card} moves to {target}.",
    state.DEFENDS: "{card} steps in as defender.",
    state.ROLLS: "{card} rolls {amount}.",
    state.STRIKES_BACK: "{card} strikes back.",
    state.MISSES: "{card} misses.",
    state.WOUNDED: "{card} is wounded for {amount}.",
    state.POISONED: "{card} is poisoned for {amount}.",
    state.HEALED: "{card} gains {amount} life.",
    state.DIES: "{card} dies.",
    state.RETURNS: "{card} incarnates {place}.",
    state.GAINS_COUNTER: "{card} gains a counter, and has {amount}.",
    state.AIMS: "{card} closes to strike a flyer next turn.",
}


def sentence(event: Event, names: Sequence[Sequence[str]]) -> str:
    """`names` has each seat's cards by row. Cells run from A1, in seat 0's back row, to E6."""
    seat, row = divmod(int(event.card), MOST_CARDS)
    line, column = divmod(int(event.amount), state.WIDTH)
    cell, beside = f"{'ABCDE'[column]}{line + 1}", event.amount == state.BESIDE
    return _SENTENCES[event.what].format(
        card=names[seat][row],
        amount=event.amount,
        target="a flyer" if beside else cell,
        place="beside the field" if beside else f"on {cell}",
    )
