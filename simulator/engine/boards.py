"""A game at one moment, in shapes that a page can draw without knowing the game."""

from typing import Literal

from msgspec import Struct


class Piece(Struct, frozen=True, omit_defaults=True):
    """A card, a token or a player's own piece. A replay hides nothing: all lie face up."""

    name: str
    tone: str = "colorless"  # as `CardFacts.tone`
    note: str = ""  # a few characters: "3/5", "6000"
    tapped: bool = False
    seat: int = 0  # whose it is, where a place holds several seats' pieces
    attached: tuple[str, ...] = ()  # the names of what it lies on, or carries
    count: int = 1  # that it stands for, which its name then says too


class Place(Struct, frozen=True, omit_defaults=True):
    """A zone. A `row` shows each piece as a card, and a `pile` shows its size and lists them."""

    label: str
    pieces: tuple[Piece, ...] = ()
    shape: Literal["row", "pile"] = "row"
    unseen: int = 0  # further cards that have no name yet: a deck's, or a goldfish's shields


class Side(Struct, frozen=True):
    """One seat. Its places run from the middle of the table outwards."""

    figures: tuple[tuple[str, int], ...]  # ("Life", 20)
    places: tuple[Place, ...]


class Cell(Struct, frozen=True, omit_defaults=True):
    column: int  # A is 0
    row: int  # row 0 is at the bottom, on seat 0's side, and is labelled 1
    pieces: tuple[Piece, ...] = ()
    ground: str = ""  # the tone of its terrain


class Field(Struct, frozen=True):
    """A grid between the seats. Only the cells that hold something are listed."""

    width: int
    height: int
    cells: tuple[Cell, ...]


class Board(Struct, frozen=True, omit_defaults=True):
    sides: tuple[Side, ...]
    field: Field | None = None
