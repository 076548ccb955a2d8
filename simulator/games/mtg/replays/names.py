"""What a replay calls the objects of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from base.words import _
from cards.facts import Face
from simulator.core.codes import Kind
from simulator.core.objects import printed_on
from simulator.effects.linking import Linker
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

    def of(self, it: int) -> str:
        """An ability goes by its source's name."""
        thing = self.game.objects[it]
        if thing.kind == Kind.PLAYER:
            return self.players[it - 1]
        name = self.linker.definitions[printed_on(thing)].name
        return name or (_("A face-down card") if thing.kind == Kind.CARD else _("The game's rules"))

    def counter(self, kind: int) -> str:
        return self.linker.counters[kind]
