"""What was settled as a spell or ability was put on the stack: its way, costs, X and modes."""

import re
from collections.abc import Iterator

from base.words import _
from simulator.core.codes import NONE, Kind, Zone
from simulator.games.mtg.codes import Timing
from simulator.games.mtg.replays.names import Names
from simulator.games.mtg.replays.wording import ORIGINS

_MODE = re.compile(r"mode (\d+)")
_PRINTED_MODE = re.compile(r"^(?:•|\+ \S+ —) (.*?)\.?(?: \(.*\))?$", re.MULTILINE)
_SCAFFOLDING = re.compile(r"enough|option \d+")  # variables that name no cost


def announced(names: Names, it: int) -> list[str]:
    """A cost goes by the name that scripts know it by, which is mostly its keyword."""
    thing, costs, modes = names.game.objects[it], [], []
    for name, number in _numbers(names, it):
        if mode := _MODE.fullmatch(name):
            modes.append(_mode(names, it, int(mode[1])))
        elif name in names.settled and not _SCAFFOLDING.fullmatch(name):
            costs.append(name if number == 1 else f"{name} ×{number}")
    return [*_way(names, it, bool(costs)), *costs, *[f"X = {thing.x}"] * bool(thing.x), *modes]


def _way(names: Names, it: int, is_named: bool) -> Iterator[str]:
    game, thing = names.game, names.game.objects[it]
    if thing.kind != Kind.CARD:
        return
    if thing.came_from != Zone.HAND and thing.came_from in ORIGINS:
        yield _(ORIGINS[thing.came_from])
    permit = game.program.abilities[game.magic.play.permit]
    marks = game.program.abilities[thing.ability].marks | permit.marks
    if marks & Timing.ALTERNATIVE and not is_named:
        is_free = marks & Timing.WAIVES and not permit.price
        yield _("without paying its mana cost") if is_free else _("alternative cost")


def _numbers(names: Names, it: int) -> Iterator[tuple[str, int]]:
    row = names.game.objects[it].memory
    while row != NONE:
        memo = names.game.memos[row]
        if memo.name > 0 and memo.thing == NONE and memo.number > 0:
            yield names.linker.variables[memo.name], memo.number
        row = memo.next


def _mode(names: Names, it: int, number: int) -> str:
    """In the card's own words, if it has just one list of modes."""
    name = names.of(it)
    text = next((face.text for face in names.faces if face.name == name), "")
    printed = list(_PRINTED_MODE.finditer(text))
    if number <= len(printed) and text.count("\n", printed[0].end(), printed[-1].end()) < len(
        printed
    ):
        return f"“{printed[number - 1][1]}”"
    return _("mode {number}").format(number=number)
