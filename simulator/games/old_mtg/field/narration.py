"""Puts the grid's events into words, and leaves the rest to Magic's narrator."""

from collections.abc import Sequence
from string import ascii_uppercase

from base.words import _, later
from simulator.engine.replays import Event
from simulator.games.old_mtg import state as magic
from simulator.games.old_mtg.abilities import CompiledFace
from simulator.games.old_mtg.field import state
from simulator.games.old_mtg.field.state import BLANK, FieldTable
from simulator.games.old_mtg.narration import Narrator, player_names
from simulator.games.old_mtg.picture import Faces

_SENTENCES = {
    state.STARTS: later("{card} starts on {cell}."),
    state.ENTERS: later("{card} enters on {cell}."),
    state.CROWDED_OUT: later("{card} finds no room, and enters tapped on {cell}."),
    state.MOVES: later("{card} moves from {start} to {cell}."),
    state.MARKS: later("{card} marks {cell} as its terrain."),
    state.HANDED: later("{card} is handed to {other} on {cell}."),
    state.DROPS: later("{card} drops on {cell}."),
    state.PICKED_UP: later("{other} picks up {card} on {cell}."),
    state.ATTACKS: later("{card} attacks {other} on {cell}."),
    state.PAYS_TO_COUNTER: later("The counterspell goes through {card} on {cell}."),
    state.FALLS: later("{card} dies on {cell}, and its player keeps only their creatures."),
}


class FieldNarrator:
    def __init__(self, table: FieldTable, faces: Faces) -> None:
        self.table, self.names = table, player_names(int(table.players))
        pieces = [_("{player}'s piece").format(player=name) for name in self.names]
        self.faces = [_with_piece(own, name) for own, name in zip(faces, pieces, strict=True)]
        self.magic = Narrator(table, self.faces, self.names)

    def sentence(self, event: Event) -> str:
        if event.what not in _SENTENCES:
            return "" if self._goes_unsaid(event) else self.magic.sentence(event)
        seat, *more = event.more
        line = _(_SENTENCES[event.what]).format(
            card=self.faces[seat][event.card].name,
            cell=self.cell_name(event.amount),
            start=self.cell_name(more[0]) if event.what == state.MOVES else "",
            other=self.faces[more[0]][more[1]].name if more[1:] else "",
        )
        if seat == event.seat or event.card == BLANK:
            return line
        return _("{player}: {sentence}").format(player=self.names[seat], sentence=line)

    def _goes_unsaid(self, event: Event) -> bool:
        if event.what == magic.WOUNDS:
            return event.more[2] == BLANK  # it is told as a hit on the player
        me = self.table.seats[event.more[0]]
        if event.what == magic.LOSES and me.fallen:
            return not me.book.faces[event.card].is_creature
        return event.what == magic.BLOCKS_WITH or bool(event.what == magic.GAINS and me.fallen)

    def cell_name(self, cell: int) -> str:
        row, column = divmod(cell, int(self.table.width))
        return f"{ascii_uppercase[column]}{row + 1}"


def _with_piece(faces: Sequence[CompiledFace], name: str) -> list[CompiledFace]:
    return [*faces, *[CompiledFace(name, frozenset())] * (BLANK + 1 - len(faces))]
