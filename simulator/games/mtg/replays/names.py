"""What a replay calls the objects of a game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from base.words import _
from cards.facts import Face
from simulator.core.codes import NONE, Kind
from simulator.core.objects import printed_on
from simulator.effects.linking import Linker
from simulator.games.mtg.codes import Color, Type
from simulator.games.mtg.rules.nouns.qualities import Quality
from simulator.games.mtg.state import Table


def player_names(seats: int) -> list[str]:
    if seats == 2:
        return [_("Player"), _("Opponent")]
    return [_("Player {number}").format(number=seat + 1) for seat in range(seats)]


@dataclass(frozen=True)
class Names:
    game: Table  # as an overlay
    linker: Linker
    players: Sequence[str]
    faces: Sequence[Face] = ()

    @cached_property
    def settled(self) -> set[object]:
        """The variables that text sets to a number, as against those that the rules keep."""
        return {node.arguments[0] for node in self.linker.nodes if node.word == "let"}

    def of(self, it: int) -> str:
        """An ability goes by its source's name."""
        thing = self.game.objects[it]
        if thing.kind == Kind.PLAYER:
            return self.players[it - 1]
        if designation := self._designation(it):
            return _(designation)
        name = self.linker.definitions[printed_on(thing)].name
        return name or (_("A face-down card") if thing.kind == Kind.CARD else _("The game's rules"))

    def _designation(self, it: int) -> str:
        """The name of the rules that an ability comes from, such as the monarch's (CR 724.2)."""
        thing = self.game.objects[it]
        if thing.kind == Kind.ABILITY and thing.host != NONE:
            return self._designation(thing.host)
        return self.linker.definitions[thing.definition].name if thing.kind == Kind.EFFECT else ""

    def under_copy(self, it: int) -> str:
        """A card's own name, if it is a copy of another."""
        thing, faces = self.game.objects[it], self.linker.definitions
        own, shown = faces[thing.definition].name, faces[printed_on(thing)].name
        return own if shown and shown != own else ""

    def counter(self, kind: int) -> str:
        return self.linker.counters[kind]

    def listed(self, things: Iterable[int]) -> str:
        """Names have commas of their own."""
        counted = Counter(map(self.of, things)).items()
        return " · ".join(name if count == 1 else f"{count} × {name}" for name, count in counted)

    def other_face(self, it: int) -> str:
        face = self.game.program.definitions[self.game.objects[it].definition]
        return self.linker.definitions[face.other_face].name

    def door(self, room: int, door: int) -> str:
        halves = self.linker.definitions[self.game.objects[room].card].name.split(" // ")
        return halves[door] if door < len(halves) else self.of(room)

    def choice(self, quality: int, number: int) -> str:
        """Of a name, a colour or a type."""
        if quality == Quality.NAME:
            return self.linker.names[number]
        if quality in (Quality.COLOR, Quality.CARD_TYPE):
            return str((Color if quality == Quality.COLOR else Type)(1 << number - 1).name).lower()
        return self.linker.subtypes[number - 1]
