"""Writes what a player has foreseen into the table."""

from collections.abc import Callable
from types import ModuleType

from simulator.core.codes import NONE
from simulator.core.vocabulary import SORT_OF, Sort
from simulator.effects.lexicon import Word
from simulator.effects.linking import Linker, Rows
from simulator.effects.tree import Node
from simulator.players.foreseeing import Foreseen, Outlook, Seer
from simulator.players.prospects import JUDGES, MOST_PROSPECTS, Form, Studied


def judges_in(*modules: ModuleType) -> list[Callable[..., object]]:
    names = {module.__name__ for module in modules}
    own = (each for each in SORT_OF if each.__module__ in names)
    return sorted(own, key=lambda each: each.__name__)


def procedures_of(linker: Linker) -> list[Node]:
    """The effects that are no part of another, or of an ability: those that the rules start."""
    parts = {id(part) for node in linker.nodes for part in node.arguments}
    parts |= {
        id(part) for each in linker.abilities for part in (each.announce, each.cost, each.effect)
    }
    effects = (
        node for node in linker.nodes[1:] if linker.lexicon.words[node.word].sort is Sort.EFFECT
    )
    return [node for node in effects if id(node) not in parts]


class Notebook:
    def __init__(self, game: Studied, linker: Linker) -> None:
        self._game, self._linker = game, linker
        self._rows: Rows[Foreseen] = Rows(MOST_PROSPECTS, [Foreseen(Form.IF)])
        self._written: dict[int, tuple[Outlook, int]] = {}
        self._judges = {judge: case for case, judge in enumerate(JUDGES.cases[game.program.rules])}

    def write(self, outlook: Outlook) -> int:
        """Gives the row of its first prospect."""
        if id(outlook) not in self._written:
            row = NONE
            for each in reversed(outlook):
                row = self._write_one(each, row)
            self._written[id(outlook)] = (outlook, row)
        return self._written[id(outlook)][1]

    def write_stakes(self, seer: Seer) -> None:
        for row, node in enumerate(list(self._linker.nodes)):
            if id(node) in seer.stakes:
                self._game.at_stake[row] = self._write_one(seer.stakes[id(node)], NONE)

    def _write_one(self, foreseen: Foreseen, following: int) -> int:
        row, linker = self._rows.add(foreseen), self._linker
        written = self._game.prospects[row]
        written.form, written.share, written.next = foreseen.form, foreseen.share, following
        written.inner = self.write(foreseen.inner)
        written.otherwise = self.write(foreseen.otherwise)
        written.name = linker.variables.row_of(foreseen.name)
        written.actor, written.group = linker.node(foreseen.actor), linker.node(foreseen.group)
        sorts = [Sort.AMOUNT] * len(foreseen.terms)
        if foreseen.judge is not None:
            written.judge = self._judges[foreseen.judge]
            sorts = list(Word("", foreseen.judge, written.judge).takes.values())
        for place, (term, sort) in enumerate(zip(foreseen.terms, sorts, strict=True)):
            written.terms[place] = linker.argument(term, sort)
        return row
