"""The grid in a replay's words and pictures. The rest is left to Magic's own."""

from collections import defaultdict
from string import ascii_uppercase
from typing import cast

from msgspec.structs import replace

from base.words import _, later
from simulator.core import codes
from simulator.core.codes import NONE, Zone
from simulator.core.objects import is_player
from simulator.engine.boards import Board, Cell, Field, Piece, Place, Side
from simulator.engine.replays import Event
from simulator.games.mtg.codes import Act, Type
from simulator.games.mtg.combat.keywords import COLORS
from simulator.games.mtg.field.rules.grid import cell_of, land_on, life_of, stance_of, walks
from simulator.games.mtg.field.state import PIECE_POWER, FieldTable, Stance, Told
from simulator.games.mtg.replays.names import Names
from simulator.games.mtg.replays.narration import Narrator
from simulator.games.mtg.replays.picture import Painter, tone_of

_SENTENCES: dict[int, str] = {
    Told.STARTS: later("{card} starts on {cell}."),
    Told.ENTERS: later("{card} enters on {cell}."),
    Told.CROWDED_OUT: later("{card} finds no room, and enters tapped on {cell}."),
    Told.MOVES: later("{card} moves from {start} to {cell}."),
    Told.MARKS: later("{card} marks {cell} as its terrain."),
    Told.HANDED: later("{card} is handed to {other} on {cell}."),
    Told.DROPS: later("{card} drops on {cell}."),
    Told.PICKED_UP: later("{other} picks up {card} on {cell}."),
    Told.PAYS_TO_COUNTER: later("The counterspell goes through {card} on {cell}."),
    Told.FALLS: later("{card} dies on {cell}, and its player keeps only their creatures."),
    Act.ATTACKS: later("{card} attacks {other} on {cell}."),
}
_LOSSES = (codes.Event.MOVES, Act.DISCARDS, Act.SACRIFICES)


def _name(names: Names, it: int) -> str:
    is_piece = is_player(names.game.objects[it])
    return _("{player}'s piece").format(player=names.of(it)) if is_piece else names.of(it)


class FieldNarrator(Narrator):
    def sentence(self, event: Event) -> str:
        game = cast(FieldTable, self.names.game)
        thing, (other, detail) = game.objects[event.card], event.more
        if event.what not in _SENTENCES:
            is_creature = thing.was_in == Zone.BATTLEFIELD and thing.traits.types & Type.CREATURE
            is_spoils = event.what in _LOSSES and not (is_creature or walks(game, thing.owner))
            return "" if is_spoils or event.what == Act.BLOCKS else super().sentence(event)
        line = _(_SENTENCES[event.what]).format(
            card=_name(self.names, event.card),
            other=_name(self.names, other),
            cell=cell_name(
                game, cell_of(game, other) if event.what == Act.ATTACKS else event.amount
            ),
            start=cell_name(game, detail),
        )
        return line if is_player(thing) else self.by(thing.controller, event, line)


def cell_name(game: FieldTable, cell: int) -> str:
    row, column = divmod(cell, game.width)
    return f"{ascii_uppercase[column]}{row + 1}"


class FieldPainter(Painter):
    """What stands on the grid is left out of the players' sides."""

    game: FieldTable

    def board(self) -> Board:
        game, width = self.game, self.game.width
        players = range(1, game.now.players + 1)
        things = [
            it for player in players for it in (player, *self.things(Zone.BATTLEFIELD, player))
        ]
        loads, pieces = defaultdict[int, list[str]](list), defaultdict[int, list[Piece]](list)
        for it in things:
            if stance_of(game, it) == Stance.CARRIED:
                loads[game.grid.spots[it].carrier].append(self.names.of(it))
        for it in filter(self._is_on_a_cell, things):
            pieces[cell_of(game, it)].append(replace(self._figure(it), attached=tuple(loads[it])))
        grounds = {cell: tone for cell in range(width * width) if (tone := self._ground(cell))}
        cells = (
            Cell(cell % width, cell // width, tuple(pieces.get(cell, ())), grounds.get(cell, ""))
            for cell in sorted({*pieces, *grounds})
        )
        return Board(tuple(map(self.side, players)), Field(width, width, tuple(cells)))

    def side(self, player: int) -> Side:
        side = super().side(player)
        _creatures, _others, *places = side.places
        beside = tuple(
            self.piece(it)
            for it in self.things(Zone.BATTLEFIELD, player)
            if not (self._is_on_a_cell(it) or self.game.objects[it].traits.types & Type.LAND)
        )
        figures = side.figures if walks(self.game, player) else ()
        return Side(figures, (Place(_("Off the grid"), beside), *places))

    def _is_on_a_cell(self, it: int) -> bool:
        return stance_of(self.game, it) not in (Stance.BESIDE, Stance.CARRIED)

    def _figure(self, it: int) -> Piece:
        thing, stance = self.game.objects[it], stance_of(self.game, it)
        if is_player(thing):
            note = f"{PIECE_POWER}/{life_of(self.game, it)}"
            return Piece(_name(self.names, it), "multicolor", note, seat=it - 1)
        if stance == Stance.WALKS:
            return replace(self.piece(it), note=f"{thing.traits.power}/{life_of(self.game, it)}")
        return (
            replace(self.piece(it), note=_("dropped"))
            if stance == Stance.DROPPED
            else self.piece(it)
        )

    def _ground(self, cell: int) -> str:
        grid = self.game.grid
        if grid.lands[cell] != NONE and (land := land_on(self.game, cell)) != NONE:
            return tone_of(self.game.objects[land].traits.subtypes & COLORS)
        return tone_of(grid.scenery[cell]) if grid.scenery[cell] else ""
