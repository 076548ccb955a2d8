"""Puts the events of a game's log into words."""

from simulator.engine.replays import Event
from simulator.engine.state import NO_CARD
from simulator.games.mtg import state
from simulator.games.mtg.picture import Faces
from simulator.games.mtg.vocabulary import Place

_SENTENCES = {
    state.MULLIGANS: "Mulligans a hand of {amount}.",
    state.KEEPS: "Keeps {card}.",
    state.BOTTOMS: "Puts {card} on the bottom.",
    state.DRAWS: "Draws {card}.",
    state.PLAYS_LAND: "Plays {card}.",
    state.CASTS: "Casts {card}{x}.",
    state.ACTIVATES: "Activates {card}{x}.",
    state.CYCLES: "Cycles {card}.",
    state.FINDS: "Puts {card} {place}.",
    state.MAKES: "Creates {amount} × {card}.",
    state.DISCARDS: "Discards {card}.",
    state.LOSES: "{card} goes {place}.",
    state.ATTACKS_WITH: "{card} hits for {amount}.",
    state.DEALS: "{card} deals {amount}.",
    state.LEAVES_AT: "The opponent is at {amount}.",
    state.LOSES_GAME: "Loses the game.",
}
_PLACES: dict[int, str] = {
    Place.HAND: "into the hand",
    Place.BATTLEFIELD: "onto the battlefield",
    Place.TAPPED: "onto the battlefield tapped",
    Place.GRAVEYARD: "into the graveyard",
}


def sentence(event: Event, faces: Faces) -> str:
    return _SENTENCES[event.what].format(
        card="" if event.card == NO_CARD else faces[0][event.card].name,
        amount=event.amount,
        place=_PLACES.get(event.amount, ""),
        x=f" with X = {event.amount}" if event.amount else "",
    )
