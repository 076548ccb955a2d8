"""Puts the events of a game's log into words."""

from collections.abc import Sequence
from dataclasses import dataclass

from base.words import _, later
from simulator.engine.replays import Event
from simulator.engine.state import NO_CARD
from simulator.games.old_mtg import state
from simulator.games.old_mtg.picture import Faces
from simulator.games.old_mtg.state import Table
from simulator.games.old_mtg.vocabulary import Place

_SENTENCES = {
    state.MULLIGANS: later("Mulligans a hand of {amount}."),
    state.KEEPS: later("Keeps {card}."),
    state.BOTTOMS: later("Puts {card} on the bottom."),
    state.DRAWS: later("Draws {card}."),
    state.REVEALS: later("Reveals {card}."),
    state.PLAYS_LAND: later("Plays {card}."),
    state.CASTS: later("Casts {card}."),
    state.ACTIVATES: later("Activates {card}."),
    state.CYCLES: later("Cycles {card}."),
    state.MAKES: later("Creates {amount} × {card}."),
    state.DISCARDS: later("Discards {card}."),
    state.MILLS: later("Mills {amount}."),
    state.GAINS: later("Gains {amount} life."),
    state.DRAINS: later("Loses {amount} life."),
    state.AIMS_AT: later("{card} targets {other}."),
    state.FIZZLES: later("{card} has lost its target."),
    state.COUNTERS: later("{card} counters {other}."),
    state.REGENERATED: later("{card} regenerates."),
    state.ATTACKS_WITH: later("{card} attacks."),
    state.ATTACKS_WALKER: later("{card} attacks {other}."),
    state.BLOCKS_WITH: later("{card} blocks {other}."),
    state.HITS: later("{card} hits for {amount}."),
    state.DEALS: later("{card} deals {amount} to {other}."),
    state.WOUNDS: later("{card} deals {amount} to {other}."),
    state.LOSES_GAME: later("Loses the game."),
}
_WITH_X = {
    state.CASTS: later("Casts {card} with X = {amount}."),
    state.ACTIVATES: later("Activates {card} with X = {amount}."),
}
_MOVES: dict[int, str] = {
    Place.HAND: later("{card} goes to the hand."),
    Place.BATTLEFIELD: later("{card} enters the battlefield."),
    Place.TAPPED: later("{card} enters the battlefield tapped."),
    Place.GRAVEYARD: later("{card} goes to the graveyard."),
    Place.EXILE: later("{card} is exiled."),
    Place.BOTTOM: later("{card} goes to the bottom of the library."),
    Place.TOP: later("{card} goes on top of the library."),
}


def player_names(seats: int) -> list[str]:
    if seats == 2:
        return [_("Player"), _("Opponent")]
    return [_("Player {number}").format(number=seat + 1) for seat in range(seats)]


@dataclass(frozen=True)
class Narrator:
    """A line begins with a player's name where it is not plain from whose turn it is."""

    table: Table
    faces: Faces
    names: Sequence[str]

    def sentence(self, event: Event) -> str:
        seat = event.more[0]
        if event.what == state.ENDS_TURN:
            return self._totals()
        line = _(self._form(event)).format(
            card="" if event.card == NO_CARD else self.faces[seat][event.card].name,
            amount=event.amount,
            other=self._other(*event.more[1:]) if event.more[1:] else "",
        )
        shares_turns = self.table.horde.on and seat != state.HORDE and len(self.names) > 2
        if seat == event.seat and not (shares_turns and event.turn):
            return line
        return _("{player}: {sentence}").format(player=self.names[seat], sentence=line)

    def _form(self, event: Event) -> str:
        if event.what in (state.FINDS, state.LOSES):
            return _MOVES[event.amount]
        return (
            _WITH_X[event.what]
            if event.amount and event.what in _WITH_X
            else _SENTENCES[event.what]
        )

    def _other(self, seat: int, face: int = NO_CARD) -> str:
        return self.names[seat] if face == NO_CARD else self.faces[seat][face].name

    def _totals(self) -> str:
        seats = [self.table.seats[seat] for seat in range(self.table.players)]
        if self.table.horde.on:
            totals = _("The survivors' life: {life}. Cards left to the Horde: {cards}.")
            return totals.format(
                life=seats[state.SURVIVORS].life, cards=seats[state.HORDE].deck.count
            )
        if self.table.duel:
            return _("Life: {totals}.").format(totals=" – ".join(str(me.life) for me in seats))
        mine = self.table.active == 0
        return _("The opponent is at {life}.").format(life=seats[1].life) if mine else ""
