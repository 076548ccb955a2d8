"""The table as a replay page draws it."""

from collections.abc import Sequence

from base.words import _
from simulator.engine.boards import Board, Piece, Place, Side
from simulator.engine.state import NO_CARD, Pile
from simulator.games.old_mtg.abilities import CompiledFace
from simulator.games.old_mtg.state import NOWHERE, Seat, Table
from simulator.games.old_mtg.vocabulary import COLORS

Faces = Sequence[Sequence[CompiledFace]]  # for each seat, the face in each row of its rulebook


def board_of(table: Table, faces: Faces) -> Board:
    return Board(tuple(side_of(table, seat, faces) for seat in range(len(faces))))


def side_of(table: Table, seat: int, faces: Faces) -> Side:
    me, own = table.seats[seat], faces[seat]
    counters = ((_("Poison"), int(me.poison)), (_("Energy"), int(me.energy)))
    figures = ((_("Life"), int(me.life)), *(each for each in counters if each[1]))
    if me.is_horde:
        figures = ((_("Cards left"), int(me.deck.count)),)
    if me.passive:
        return Side(figures, ())
    rows: dict[str, list[Piece]] = {_("Creatures"): [], _("Other permanents"): [], _("Lands"): []}
    creatures, others, lands = rows.values()
    for slot in range(me.slots):
        if (row := me.board[slot].face) != NO_CARD:
            face = me.book.faces[row]
            group = creatures if face.is_creature else lands if face.is_land else others
            group.append(permanent_piece(table, me, slot, faces))
    piles = ((_("Command zone and adventures"), me.aside), (_("Exile"), me.exile))
    return Side(
        figures,
        (
            *(Place(label, tuple(pieces)) for label, pieces in rows.items()),
            Place(_("Hand"), _pieces(me.hand, own, seat)),
            Place(_("Library"), shape="pile", unseen=int(me.deck.count)),
            Place(_("Graveyard"), _pieces(me.graveyard, own, seat), "pile"),
            *(Place(name, _pieces(pile, own, seat), "pile") for name, pile in piles if pile.count),
        ),
    )


def permanent_piece(table: Table, me: Seat, slot: int, faces: Faces) -> Piece:
    it, seat = me.board[slot], int(me.number)
    face = faces[seat][it.face]
    note = str(it.charges or "")
    if face.is_a("creature"):
        note = f"{it.power}/{it.toughness}"
        note += f" −{it.damage}" if it.damage else ""
    host = NO_CARD if it.host == NOWHERE else table.seats[it.host_seat].board[it.host].face
    attached = () if host == NO_CARD else (faces[it.host_seat][host].name,)
    return Piece(face.name, _tone(face), note, bool(it.tapped), seat, attached)


def _pieces(pile: Pile, faces: Sequence[CompiledFace], seat: int) -> tuple[Piece, ...]:
    held = (faces[pile.cards[place]] for place in range(pile.count))
    return tuple(Piece(face.name, _tone(face), seat=seat) for face in held)


def _tone(face: CompiledFace) -> str:
    colors = face.traits & COLORS.keys()
    return "multicolor" if len(colors) > 1 else next(iter(colors), "colorless")
