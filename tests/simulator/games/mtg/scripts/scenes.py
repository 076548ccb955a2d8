"""A position, what is done in it, and what must then be so, as one row of a table."""

from copy import deepcopy
from dataclasses import dataclass, replace
from operator import methodcaller

from simulator.core.codes import NONE, Zone
from simulator.core.events import happened
from simulator.engine.streams import below
from simulator.games.mtg.codes import Act, Step
from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg.cards import real_card
from tests.simulator.games.mtg.positions import ME, THEM, Position


class _Steps:
    def __getattr__(self, method):
        return lambda *arguments: methodcaller(method, *arguments)


do = _Steps()  # `do.play("Shock")` is a step that calls that method of a position
NO, YES = 0, 1


def to_end_step(*answers):
    def step(game):
        game.pass_until(Step.END)
        game.resolve(*answers)

    return step


def they_cast(card, *answers):
    """It stays on the stack, and I have priority."""
    return do.answer(None, card, *answers, None)


def naming(name):
    return lambda game: game.answer(game.linker.names.index(name))


def opening(*answers):
    """What is done with an opening hand."""

    def step(position):
        happened(position.game, Act.GAME_BEGINS, ME, NONE, 1, 0)
        position.answer(None, *answers)

    return step


def next_flip(won):
    def step(position):
        dice = position.game.now.dice
        while (below(deepcopy(dice), 2) == 0) != won:
            below(dice, 2)

    return step


def with_identity(color):
    return lambda position: setattr(position.game.setup.decks[ME], "identity", color)


def back_face(name, loyalty):
    return replace(read_card(real_card(name)).definition.other_face, toughness=loyalty)


@dataclass
class Scene:
    card: str
    start: dict
    steps: tuple
    expected: dict

    def seen(self):
        game = Position(**self.start)
        for step in self.steps:
            step(game)
        return {key: _look(game, key, wanted) for key, wanted in self.expected.items()}


def scene(card, start, *steps, **expected):
    """Zones are written "Shock; Island", in which `~` is the card. They are compared in order."""

    def spelled(given):
        if isinstance(given, dict):
            return {key.replace("~", card): spelled(each) for key, each in given.items()}
        if isinstance(given, str):
            return [name.replace("~", card) for name in given.split("; ") if name]
        return given

    return Scene(card, spelled(start), steps, spelled(expected))


def _look(game, key, wanted):
    player, key = THEM if key.startswith("their_") else ME, key.removeprefix("their_")
    if key in ("life", "mana"):
        return getattr(game, key)(player)
    if key in ("size", "is_tapped"):
        return {name: getattr(game, key)(name) for name in wanted}
    if key == "lost":
        return game.game.now.seats[player].lost
    if key == "offered":
        return {name: name in game.options for name in wanted}
    names = game.names(Zone[key.upper()], player)
    return [name for name in names if name != "Filler"] if key == "library" else names
