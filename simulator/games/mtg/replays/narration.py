"""Puts the events of a recorded game into words."""

from dataclasses import dataclass

from base.words import _, later
from simulator.core.codes import NONE, Event, Kind, Status, Zone
from simulator.core.objects import zone_of
from simulator.engine import replays
from simulator.games.mtg.codes import Act, Step, Type
from simulator.games.mtg.replays.names import Names

# What a player does. They are the event's other party, or else its subject's controller.
_DEEDS: dict[int, str] = {
    Act.MULLIGANS: later("Mulligans."),
    Act.DRAWS: later("Draws {card}."),
    Act.REVEALS: later("Reveals {card}."),
    Act.DISCARDS: later("Discards {card}."),
    Act.SACRIFICES: later("Sacrifices {card}."),
    Act.PLAYS_LAND: later("Plays {card}."),
    Act.CASTS: later("Casts {card}."),
    Act.COPIES_SPELL: later("Copies {card}."),
    Act.ACTIVATES: later("Activates {card}."),
    Act.GAINS_LIFE: later("Gains {amount} life."),
    Act.LOSES_LIFE: later("Loses {amount} life."),
    Act.TAKES_INITIATIVE: later("Takes the initiative."),
    Act.LOSES_GAME: later("Loses the game."),
}
_WITH_X = {
    Act.CASTS: later("Casts {card} with X = {amount}."),
    Act.ACTIVATES: later("Activates {card} with X = {amount}."),
}
_FACTS: dict[int, str] = {
    Event.TARGETS: later("{other} targets {card}."),
    Event.GETS_COUNTERS: later("{card} gets {amount} × {counter} counter."),
    Act.TRIGGERS: later("{card} triggers."),
    Act.FIZZLES: later("{card} has lost its target."),
    Act.COUNTERS_SPELL: later("{other} counters {card}."),
    Act.UNLOCKS: later("A door of {card} is unlocked."),
    Act.TURNS_FACE_UP: later("{card} is turned face up."),
    Act.TRANSFORMS: later("{card} has transformed."),
    Act.PHASES: later("{card} phases in or out."),
    Act.LEVELS: later("{card} becomes level {amount}."),
    Act.ATTACHES: later("{card} is attached to {other}."),
    Act.BLOCKS: later("{card} blocks {other}."),
    Act.DAMAGES: later("{other} deals {amount} to {card}."),
}
_MOVES: dict[int, str] = {
    Zone.HAND: later("{card} goes to the hand."),
    Zone.GRAVEYARD: later("{card} goes to the graveyard."),
    Zone.EXILE: later("{card} is exiled."),
    Zone.LIBRARY: later("{card} goes to the library."),
    Zone.COMMAND: later("{card} goes to the command zone."),
}
_STEPS: dict[int, str] = {
    Step.UPKEEP: later("Upkeep"),
    Step.BEGINNING_OF_COMBAT: later("Beginning of combat"),
    Step.SECOND_MAIN: later("Second main phase"),
    Step.END: later("End step"),
}


@dataclass
class Narrator:
    """A line begins with a player's name where it is not plain from whose turn it is."""

    names: Names
    _step: str = ""  # that has begun, if no line has said so yet
    _hurt: int = NONE  # who has just been dealt damage, and need not be said to lose life

    def sentence(self, event: replays.Event) -> str:
        if event.what == Act.STEP_BEGINS:
            self._step = _STEPS.get(event.more[1], "")
            return ""
        hurt, self._hurt = self._hurt, event.card if event.what == Act.DAMAGES else NONE
        if event.what == Act.TURN_ENDS:
            return self.totals()
        if (event.what, event.card) == (Act.LOSES_LIFE, hurt) or not (line := self._line(event)):
            return ""
        step, self._step = self._step, ""
        return f"{_(step)}: {line}" if step else line

    def totals(self) -> str:
        game = self.names.game
        lives = [game.now.seats[player].life for player in range(1, game.now.players + 1)]
        if not game.setup.idle[2]:
            return _("Life: {totals}.").format(totals=" – ".join(map(str, lives)))
        return _("The opponent is at {life}.").format(life=lives[1]) if game.now.active == 1 else ""

    def _line(self, event: replays.Event) -> str:
        thing, (other, detail) = self.names.game.objects[event.card], event.more
        form, amount = self._form(event), event.amount
        if event.what in _WITH_X and thing.x:
            form, amount = _WITH_X[Act(event.what)], thing.x
        if not form:
            return ""
        line = _(form).format(
            card=self.names.of(event.card),
            other=self.names.of(other),
            amount=amount,
            counter=self.names.counter(detail) if "{counter}" in form else "",
        )
        if event.what not in _DEEDS:
            return line
        return self.by(thing.controller, event, line)

    def by(self, player: int, event: replays.Event, line: str) -> str:
        if player == event.seat + 1:
            return line
        return _("{player}: {sentence}").format(player=self.names.of(player), sentence=line)

    def _form(self, event: replays.Event) -> str:
        objects = self.names.game.objects
        if event.what == Event.ENTERS:
            return self._entering(event.card)
        if event.what == Act.ATTACKS:
            is_plain = objects[event.more[0]].kind == Kind.PLAYER and len(self.names.players) == 2
            return later("{card} attacks.") if is_plain else later("{card} attacks {other}.")
        if event.what == Event.MOVES:
            return "" if self._is_told(event) else _MOVES.get(event.more[1], "")
        return _DEEDS.get(event.what) or _FACTS.get(event.what, "")

    def _entering(self, it: int) -> str:
        thing = self.names.game.objects[it]
        is_tapped = thing.status & Status.TAPPED
        if thing.kind == Kind.TOKEN:
            return later("{card} enters as a token.")
        if is_tapped:
            return later("{card} enters the battlefield tapped.")
        was_played = thing.came_from == Zone.STACK or (
            thing.came_from == Zone.HAND and thing.traits.types & Type.LAND
        )
        return "" if was_played else later("{card} enters the battlefield.")

    def _is_told(self, event: replays.Event) -> bool:
        """A spell that is done goes without saying, and a discard or sacrifice says it better."""
        game = self.names.game
        if zone_of(game.objects[event.card]) == Zone.STACK and event.more[1] == Zone.GRAVEYARD:
            return True
        entries = (game.journal.entries[place] for place in range(game.journal.count))
        return event.more[1] == Zone.GRAVEYARD and event.card in (
            each.event.subject for each in entries if each.what in (Act.DISCARDS, Act.SACRIFICES)
        )
