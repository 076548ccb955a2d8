"""Copying a game of Magic, for a player who tries a line out."""

from simulator.core.interpreter import copy
from simulator.engine.kernels import kernel
from simulator.engine.records import assign
from simulator.games.mtg.state import Table


@kernel
def copy_game(to: Table, game: Table) -> None:
    """Onto a table that is laid out for the same decks."""
    copy(to, game)
    assign(to.magic, game.magic)
