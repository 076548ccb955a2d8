"""Compiled kernels do what the same kernels do as Python."""

import inspect
from enum import IntEnum, IntFlag
from typing import Annotated, NamedTuple, NewType

import pytest

from simulator.engine.kernels import Switch, entry, kernel
from simulator.engine.native.progress import reporting
from simulator.engine.overlays import overlay
from simulator.engine.records import Array, Grid, Int8, Int16, Record, assign, clear, new

Card = NewType("Card", int)


class Color(IntEnum):
    RED = 0
    GREEN = 1
    BLUE = 2


class Trait(IntFlag):
    FAST = 1
    BIG = 1 << 62


class Stats(NamedTuple):
    power: int
    flies: bool


class Unit(Record):
    power: Int8
    tapped: bool
    marks: Annotated[Array[Int16], len(Color)]


class Game(Record):
    arguments: Annotated[Array[int], 3]
    units: Annotated[Array[Unit], 3]
    said: Annotated[Array[int], 24]
    count: Int16


class Table(Game):
    grid: Annotated[Grid[Int8], 2, 3]
    share: float


ASK, DO = Switch(), Switch()
COSTS = (5, 7, 11)
WARM = (Color.RED, Color.GREEN)


@kernel
def say(game: Game, number: int = 99) -> None:
    game.said[game.count] = number
    game.count += 1


@kernel
def is_even(number: int) -> bool:
    return number == 0 or is_odd(number - 1)


@kernel
def is_odd(number: int) -> bool:
    return number != 0 and is_even(number - 1)


@kernel
def factorial(number: int) -> int:
    return number * factorial(number - 1) if number else 1


@kernel
def unit_of(game: Game, card: Card) -> Unit:
    return game.units[card]


@kernel
def stats(unit: Unit) -> Stats:
    return Stats(unit.power, not unit.tapped)


@kernel
def split(number: int) -> tuple[int, bool]:
    return number // 2, number % 2 == 1


@kernel
def cell(game: Table, row: Annotated[int, "a row"], column: Color) -> int:
    return game.grid[row, column]


@kernel
def negated(game: Game, flag: bool) -> bool:
    return not flag


@kernel
def grow(game: Table) -> None:
    game.share += 0.5


@kernel
def ask_again(game: Game) -> int:
    return ASK(0, 1, game.arguments, game) * game.count // 3


ASK.cases = {0: [negated, ask_again], 1: [cell, negated]}
DO.cases = {1: [grow, say]}


@kernel
def ask(game: Game, case: int, first: int, second: int) -> int:
    game.arguments[0], game.arguments[1] = first, second
    DO(1, case, game.arguments, game)
    return ASK(1, case, game.arguments, game)


@entry(rules=1)
def play(table: Table, number: int) -> int:
    unit = unit_of(table, Card(1))
    unit.power, unit.tapped = 200, True
    for color in Color:
        unit.marks[color] = COSTS[color] << color if color in WARM else -1
    assign(table.units[2], unit)
    clear(unit)
    say(table, table.units[2].power)
    say(table, number=table.units[2].marks[Color.GREEN] + len(unit.marks) + len(Color))
    say(table)
    say(table, is_even(number) + stats(unit).flies)
    half, odd = split(-number)
    say(table, max(half, -9, odd - 20))
    say(table, (Trait.BIG | Trait.FAST).bit_count() + number.bit_length() + Color(2))
    table.grid[1, 2] = 42
    say(table, ask(table, 0, 1, Color.BLUE))
    say(table, ask(table, 1, 0, 0))
    return factorial(number)


@entry
def refuse(number: int) -> bool:
    if number > 2:
        raise ValueError("Too many.")
    return is_odd(number)


@pytest.mark.parametrize("view", [overlay, lambda record: record], ids=["overlay", "NumPy"])
def test_an_entry_leaves_the_same_bytes_as_python(view):
    compiled, plain = new(Table), new(Table)
    assert play(view(compiled), 5) == inspect.unwrap(play)(overlay(plain), 5) == 120
    assert list(compiled.said[: compiled.count]) == [-56, 20, 99, 1, -3, 7, 42, 0, 1]
    assert bytes(overlay(compiled)) == bytes(overlay(plain))


def test_an_entry_refuses_a_record_of_another_layout():
    with pytest.raises(TypeError, match="takes a Table"):
        play(new(Game), 1)


def test_what_a_kernel_raises_reaches_python():
    assert (refuse(1), refuse(2)) == (True, False)
    with pytest.raises(ValueError, match="Too many"):
        refuse(3)


def test_each_kernel_is_compiled_once_and_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKWRIGHT_KERNEL_CACHE", str(tmp_path))

    @entry
    def twice(number: int) -> int:
        return is_even(2) + is_even(number) + is_even(number > 0)

    heard = []
    with reporting(lambda *progress: heard.append(progress)):
        assert twice(4) == 2
    assert heard == [(0, 1), (1, 2), (2, 3), (3, 3)]


def test_an_index_out_of_bounds_is_refused():
    @entry
    def power(game: Game, card: int) -> int:
        return unit_of(game, Card(card)).power

    assert power(new(Game), 2) == 0
    for card in (-1, 3):
        with pytest.raises(IndexError, match=r"Unit\[3\] in unit_of"):
            power(new(Game), card)


@pytest.mark.parametrize(("case", "error"), [(1, RecursionError), (2, IndexError)])
def test_no_program_can_crash_a_switch(case, error):
    @entry(rules=0)
    def run(game: Game, case: int) -> int:
        return ASK(0, case, game.arguments, game)

    for each in (run, inspect.unwrap(run)):
        with pytest.raises(error):
            each(overlay(new(Game)), case)
