"""The table as a replay page draws it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, cast

from msgspec.structs import replace

from base.words import _
from simulator.core.codes import NONE, Kind, Status, Zone
from simulator.core.objects import pile_of
from simulator.engine.boards import Board, Piece, Place, Side
from simulator.games.mtg.codes import Color, Type
from simulator.games.mtg.replays.names import Names

_TONES = {0: "colorless"} | {int(color): str(color.name).lower() for color in Color}
_CROWD = 4  # so many tokens that are alike are drawn as one


def tone_of(colors: int) -> str:
    return _TONES.get(colors, "multicolor")


class Painter:
    def __init__(self, names: Names) -> None:
        self.names, self.game = names, names.game
        self._pieces: dict[bytes, Piece] = {}

    def board(self) -> Board:
        return Board(tuple(self.side(player) for player in range(1, self.game.now.players + 1)))

    def side(self, player: int) -> Side:
        game = self.game
        figures = ((_("Life"), game.now.seats[player].life), *self._counters(player))
        creatures: list[int] = []
        lands: list[int] = []
        others: list[int] = []
        for it in self.things(Zone.BATTLEFIELD, player):
            types = game.objects[it].traits.types
            (creatures if types & _CREATURE else lands if types & _LAND else others).append(it)
        rows = ((_("Creatures"), creatures), (_("Other permanents"), others), (_("Lands"), lands))
        places = [Place(label, self._row(things)) for label, things in rows]
        if game.setup.idle[player]:
            return Side(figures, tuple(place for place in places if place.pieces))
        places += [
            Place(_("Hand"), self._row(self.things(Zone.HAND, player))),
            Place(_("Library"), shape="pile", unseen=pile_of(game, Zone.LIBRARY, player).count),
            Place(_("Graveyard"), self._row(self.things(Zone.GRAVEYARD, player)), "pile"),
        ]
        rare = (
            (_("Command zone"), Zone.COMMAND),
            (_("Exile"), Zone.EXILE),
            (_("Stack"), Zone.STACK),
        )
        piles = (Place(label, self._row(self.things(zone, player)), "pile") for label, zone in rare)
        return Side(figures, (*places, *(pile for pile in piles if pile.pieces)))

    def things(self, zone: Zone, player: int) -> list[int]:
        pile, objects = pile_of(self.game, zone, player), self.game.objects
        held = cast(Any, pile.things)[: pile.count]
        return [it for it in held if objects[it].controller == player]

    def piece(self, it: int) -> Piece:
        """Most objects are as they were a line before, so each is drawn once for each state."""
        state = bytes(cast(Any, self.game.objects[it]))
        if state not in self._pieces:
            self._pieces[state] = self._drawn(it)
        return self._pieces[state]

    def _row(self, things: Iterable[int]) -> tuple[Piece, ...]:
        objects, pieces = self.game.objects, [(it, self.piece(it)) for it in things]
        if len(pieces) < _CROWD:
            return tuple(piece for _it, piece in pieces)
        alike = Counter(piece for it, piece in pieces if objects[it].kind != _CARD)
        crowds = {piece: count for piece, count in alike.items() if count >= _CROWD}
        return (
            *(piece for _it, piece in pieces if piece not in crowds),
            *(replace(piece, name=f"{n} × {piece.name}", count=n) for piece, n in crowds.items()),
        )

    def _drawn(self, it: int) -> Piece:
        thing = self.game.objects[it]
        traits, note = thing.traits, ""
        if thing.zone == Zone.BATTLEFIELD and traits.types & _CREATURE:
            note = f"{traits.power}/{traits.toughness}" + f" −{thing.damage}" * bool(thing.damage)
        elif counters := self._counters(it):
            note = " ".join(str(count) for _name, count in counters)
        is_attached = thing.host != NONE and thing.zone == Zone.BATTLEFIELD
        return Piece(
            self.names.of(it),
            tone_of(traits.colors),
            note,
            bool(thing.status & Status.TAPPED),
            thing.controller - 1,
            (self.names.of(thing.host),) if is_attached else (),
        )

    def _counters(self, it: int) -> list[tuple[str, int]]:
        thing: Any = self.game.objects[it]
        counted = zip(thing.counter_kinds, thing.counters, strict=True)
        known = {"poison": _("Poison"), "energy": _("Energy")}
        names = ((self.names.counter(kind), count) for kind, count in counted if count)
        return [(known.get(name, name), count) for name, count in names]


# Plain numbers: arithmetic on an enum is slow, and a long replay does a great deal.
_CREATURE, _LAND, _CARD = int(Type.CREATURE), int(Type.LAND), int(Kind.CARD)
