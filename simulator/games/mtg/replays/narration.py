"""Puts the events of a recorded game into words."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, cast

from base.words import _, later
from simulator.core.codes import NONE, Event, Kind, Status, Zone
from simulator.engine import replays
from simulator.games.mtg.codes import Act, KnownCounter, Step, Type
from simulator.games.mtg.replays import wording
from simulator.games.mtg.replays.announcements import announced
from simulator.games.mtg.replays.names import Names
from simulator.games.mtg.replays.thoughts import THOUGHTS, Thoughts

SIMULTANEOUS = (Event.ENTERS, Act.ATTACKS, Act.BLOCKS, Act.DAMAGES)

_ANNOUNCEMENTS = (Act.CASTS, Act.ACTIVATES, Act.TRIGGERS)
_BLANK = re.compile(r"\{(\w+)\}")
_BY_PLAYERS = {*wording.DEEDS, Act.FLIPS_COIN, Act.TURN_BEGINS}


@dataclass
class Narrator:
    """A line begins with a player's name where it is not plain from whose turn it is."""

    names: Names
    _step: str = ""  # that has begun, if no line has said so yet
    _combats: int = 0  # this turn
    _hurt: int = NONE  # what has just been dealt damage, and need not be said to lose by it
    _cycled: int = NONE  # the card whose ability is being activated
    _land: int = NONE  # that was played last
    _moment: int = -1
    # What has happened at that moment: by kind of event, each subject's other party.
    _at_once: dict[int, dict[int, int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._thoughts = Thoughts(self.names)

    def sentence(self, event: replays.Event) -> str:
        if event.what == Act.STEP_BEGINS:
            return self._begin_step(event.more[1])
        if event.what == Act.TURN_ENDS:
            self._combats = 0
            return self.totals()
        line = "" if self._goes_without_saying(event) else self._line(event)
        self._hurt = event.card if event.what == Act.DAMAGES else NONE
        if not line:
            return ""
        step, self._step = self._step, ""
        return f"{_(step)}: {line}" if step else line

    def totals(self) -> str:
        game = self.names.game
        lives = [game.now.seats[player].life for player in range(1, game.now.players + 1)]
        if not game.setup.idle[2]:
            return _("Life: {totals}.").format(totals=" – ".join(map(str, lives)))
        return _("The opponent is at {life}.").format(life=lives[1]) if game.now.active == 1 else ""

    def by(self, player: int, event: replays.Event, line: str) -> str:
        if player == event.seat + 1:
            return line
        return _("{player}: {sentence}").format(player=self.names.of(player), sentence=line)

    def _begin_step(self, step: int) -> str:
        self._step = wording.STEPS.get(step, "")
        self._combats += step == Step.BEGINNING_OF_COMBAT
        is_extra = step == Step.BEGINNING_OF_COMBAT and self._combats > 1
        return _("Another combat begins.") if is_extra else ""

    def _along(self, what: int) -> dict[int, int]:
        """The events of a kind that one step of the rules has journalled."""
        game = self.names.game
        if self._moment != game.now.moment:
            self._moment, self._at_once = game.now.moment, defaultdict(dict)
            for each in cast(Any, game.journal.entries)[: game.journal.count]:
                self._at_once[each.what][each.event.subject] = each.event.other
        return self._at_once[what]

    def _goes_without_saying(self, event: replays.Event) -> bool:
        thing, (other, detail) = self.names.game.objects[event.card], event.more
        match event.what:
            case Act.LOSES_LIFE:
                return event.card == self._hurt
            case Event.LOSES_COUNTERS:
                return event.card == self._hurt and detail == KnownCounter.LOYALTY
            case Event.GETS_COUNTERS if detail == KnownCounter.LOYALTY:
                return bool(thing.status & Status.ARRIVING)
            case Act.CYCLES:
                self._cycled = event.card
            case Act.ACTIVATES:
                cycled, self._cycled = self._cycled, NONE
                return cycled != NONE
            case Act.ADDS_MANA:  # only what is not made in the course of paying
                return Zone.STACK not in (thing.zone, thing.was_in)
            case Act.DRAWS | Act.REVEALS:
                return event.card != self._together(event.what, other)[0]
            case Event.TARGETS:
                return any(other in self._along(each) for each in _ANNOUNCEMENTS)
            case Event.MOVES if detail == Zone.GRAVEYARD:
                is_told = any(event.card in self._along(e) for e in (Act.DISCARDS, Act.SACRIFICES))
                return is_told or thing.was_in == Zone.STACK
        return False

    def _together(self, what: int, player: int) -> list[int]:
        return [card for card, by in self._along(what).items() if by == player]

    def _line(self, event: replays.Event) -> str:
        if event.what in THOUGHTS:
            thought = self._thoughts.sentence(event)
            return thought and self.by(event.card, event, thought)
        if not (form := self._form(event)):
            return ""
        line = _(form).format(**{key: self._blank(key, event) for key in _BLANK.findall(form)})
        if details := self._details(event):
            line = f"{line.removesuffix('.')} ({'; '.join(details)})."
        if event.what not in _BY_PLAYERS:
            return line
        return self.by(self.names.game.objects[event.card].controller, event, line)

    def _blank(self, key: str, event: replays.Event) -> object:
        names, (other, detail) = self.names, event.more
        match key:
            case "card" if event.what in (Act.DRAWS, Act.REVEALS):
                return names.listed(self._together(event.what, other))
            case "card" | "other":
                return names.of(event.card if key == "card" else other)
            case "counter":
                return names.counter(detail)
            case "choice":
                return names.choice(detail, event.amount)
            case "door":
                return names.door(event.card, detail)
            case "printed":
                return names.under_copy(event.card)
            case "back":
                return names.other_face(event.card)
        return event.amount

    def _form(self, event: replays.Event) -> str:
        objects, (other, detail) = self.names.game.objects, event.more
        thing = objects[event.card]
        match event.what:
            case Event.ENTERS:
                return self._entering(event.card)
            case Act.ATTACKS if objects[other].kind == Kind.PLAYER and len(self.names.players) == 2:
                return later("{card} attacks.")
            case Act.ATTACKS:
                return later("{card} attacks {other}.")
            case Event.MOVES:
                is_death = (thing.was_in, detail) == (Zone.BATTLEFIELD, Zone.GRAVEYARD)
                is_death &= bool(thing.traits.types & Type.CREATURE)
                return later("{card} dies.") if is_death else wording.MOVES.get(detail, "")
            case Act.FLIPS_COIN:
                return wording.FLIPS[bool(event.amount)]
            case Act.PHASES:
                return wording.PHASES[detail]
            case Act.TURN_BEGINS:
                return wording.TURNS[detail]
        return wording.DEEDS.get(event.what) or wording.FACTS.get(event.what, "")

    def _entering(self, it: int) -> str:
        thing = self.names.game.objects[it]
        if thing.kind == Kind.TOKEN:
            return later("{card} enters as a token.")
        if self.names.under_copy(it):
            if thing.status & Status.TAPPED:
                return later("{printed} enters tapped, as a copy of {card}.")
            return later("{printed} enters as a copy of {card}.")
        if thing.status & Status.TAPPED:
            return later("{card} enters the battlefield tapped.")
        return "" if self._was_played(it) else later("{card} enters the battlefield.")

    def _was_played(self, it: int) -> bool:
        return it == self._land or self.names.game.objects[it].came_from == Zone.STACK

    def _details(self, event: replays.Event) -> list[str]:
        thing = self.names.game.objects[event.card]
        if event.what in _ANNOUNCEMENTS:
            targets = [it for it, by in self._along(Event.TARGETS).items() if by == event.card]
            aim = _("targeting {targets}").format(targets=self.names.listed(targets))
            return announced(self.names, event.card) + [aim] * bool(targets)
        origin: int = Zone.NOWHERE
        if event.what == Event.MOVES:
            origin = thing.was_in
        elif event.what == Act.PLAYS_LAND:
            self._land = event.card
            origin = Zone.NOWHERE if thing.came_from == Zone.HAND else thing.came_from
        elif event.what == Event.ENTERS and not self._was_played(event.card):
            origin = thing.came_from
        return [_(wording.ORIGINS[origin])] if origin in wording.ORIGINS else []
