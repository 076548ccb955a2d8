"""Links Magic's rules into a table's program, before and after its cards."""

import re
from collections.abc import Mapping

from simulator.core.state import MOST_PLAYERS
from simulator.effects.lexicon import Lexicon
from simulator.effects.linking import Linker
from simulator.effects.parts import Ability
from simulator.effects.resolving import Resolver
from simulator.effects.tree import Node
from simulator.games.mtg.codes import COUNTER_NAMES, Feature, KnownSubtype, Procedure
from simulator.games.mtg.combat.keywords import KEYWORDS
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.state import Table
from simulator.games.mtg.subtypes import FAMILIES, Family
from simulator.games.mtg.words.course.formats import own_rules
from simulator.games.mtg.words.course.procedures import PROCEDURES


def link_rules(
    table: Table, procedures: Mapping[Procedure, Node] = PROCEDURES, lexicon: Lexicon = LEXICON
) -> Linker:
    subtypes = [name.capitalize() for name in KnownSubtype.__members__]
    linker = Linker(lexicon, table.program, subtypes, COUNTER_NAMES)
    for procedure, tree in procedures.items():
        table.program.procedures[procedure] = linker.node(Resolver(lexicon).effect(tree))
    return linker


def finish(table: Table, linker: Linker, *variant: Node | Ability) -> None:
    """Once all cards are linked, and commanders named. A variant adds abilities to the rules."""
    has_commanders = any(table.setup.commanders[n].count for n in range(MOST_PLAYERS + 1))
    rules = own_rules(linker, has_commanders, *variant)
    table.setup.rules = linker.definition(Resolver(linker.lexicon).definition(rules))
    linker.finish()
    for bit, name in enumerate(linker.subtypes):
        table.setup.subtypes[FAMILIES.get(name, Family.CREATURE)] |= 1 << bit
    for row in range(len(linker.definitions)):
        traits = table.program.definitions[row].traits
        if traits.features & Feature.DEVOID:
            traits.colors = 0
        if traits.features & Feature.CHANGELING:
            traits.subtypes |= table.setup.subtypes[Family.CREATURE]
    for row, name in enumerate(linker.counters):
        kind = table.program.counters[row]
        kind.keywords = KEYWORDS.get(name, 0)
        kind.features = Feature.HEXPROOF if name == "hexproof" else 0
        if size := re.fullmatch(r"([+-]\d)/([+-]\d)", name):
            kind.power, kind.toughness = int(size[1]), int(size[2])
