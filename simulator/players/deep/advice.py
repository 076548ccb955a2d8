"""All that `deep` needs from a game. Each is a kernel that takes only the table."""

from collections.abc import Callable
from typing import Any

from simulator.core.interpreter import copy
from simulator.engine.kernels import Switch, kernel
from simulator.players.deep.records import Searched

_ADVICE = Switch()
_PLAYOUT, _WORTH, _IS_OPEN, _SAVE, _RESTORE = range(5)

Advice = Callable[[Any], int]


def advise(
    rules: int, *, playout: Advice, worth: Advice, is_open: Advice, save: Advice, restore: Advice
) -> None:
    """`save` and `restore` copy the game's own part of the state, and give 0."""
    _ADVICE.cases[rules] = (playout, worth, is_open, save, restore)


@kernel
def _ask(game: Searched, what: int) -> int:
    return int(_ADVICE(game.program.rules, what, game.arguments, game))


@kernel
def playout_move(game: Searched) -> int:
    """The option that whoever is asked takes without looking ahead."""
    return _ask(game, _PLAYOUT)


@kernel
def worth_of_position(game: Searched) -> int:
    """To `search.me`, from -SURE to SURE, of a game that is not over."""
    return _ask(game, _WORTH)


@kernel
def is_open(game: Searched) -> bool:
    """Whether this question is worth a search."""
    return game.now.option_count > 1 and _ask(game, _IS_OPEN) != 0


@kernel
def save(game: Searched) -> None:
    copy(game.search.root, game)
    _ask(game, _SAVE)


@kernel
def restore(game: Searched) -> None:
    copy(game, game.search.root)
    _ask(game, _RESTORE)
