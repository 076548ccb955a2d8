"""Studies a table's cards once, for `quick`."""

from simulator.effects.linking import Linker
from simulator.effects.parts import Definition
from simulator.games.mtg.lexicon import RULES
from simulator.games.mtg.policy.judges import nothing
from simulator.games.mtg.state import Table
from simulator.players.prospects import JUDGES
from simulator.players.variables import parts_of

JUDGES.cases[RULES] = [nothing]


def write_hints(table: Table, linker: Linker) -> None:
    """Once all cards are linked and `table.setup` has the decks, and before `finish`."""


def needs_opponent(definition: Definition) -> bool:
    """Whether a resolved card has text whose use a goldfish cannot show."""
    return any(node.word in ("destroy", "counter") for node in parts_of(definition))
