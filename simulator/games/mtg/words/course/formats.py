"""The rules that work as abilities of the game itself. A table has only those that it can need."""

from collections.abc import Iterator
from functools import reduce

from simulator.core.codes import Zone
from simulator.effects.lexicon import macro
from simulator.effects.linking import Linker
from simulator.effects.parts import Ability, Definition
from simulator.effects.tree import Group, Node, w
from simulator.games.mtg.codes import Act, Feature, Step, Type


def own_rules(linker: Linker, has_commanders: bool, *variant: Node | Ability) -> Definition:
    """Once all cards are linked."""
    abilities = [*_rules_of_cards(linker), *(_commander() if has_commanders else ()), *variant]
    return Definition(abilities=(w.from_zone(Zone.EFFECTS, abilities),))


def _rules_of_cards(linker: Linker) -> Iterator[Node]:
    def with_one(kind: str) -> Node:
        return w.counters(kind) >= 1

    if any(face.types & Type.PLANESWALKER for face in linker.definitions):  # CR 306.5b
        yield w.as_enters(w.put_counters(w.subject, "loyalty", w.toughness), w.planeswalker)
    if any("Saga" in face.subtypes for face in linker.definitions):  # CR 714.3
        sagas = w.subtype("Saga") & w.has_bits(0, Feature.CHAPTERS)
        yield w.as_enters(w.put_counters(w.subject, "lore"), sagas)
        told = w.put_counters(sagas & ~w.opponent_of(w.active_player), "lore")
        yield w.at_once(w.when(w.beginning_of(Step.FIRST_MAIN), told))
    if "stun" in linker.counters:  # CR 122.1d
        yield w.instead(w.becomes_untapped(with_one("stun")), w.remove_counters(w.subject, "stun"))
    if "finality" in linker.counters:  # CR 122.1h
        dying = w.would_go(Zone.GRAVEYARD, w.in_zone(Zone.BATTLEFIELD) & with_one("finality"))
        yield w.divert(dying, Zone.EXILE)
    if "shield" in linker.counters:  # CR 122.1c
        by_effect = w.exists(w.other_party) & with_one("shield")
        hurt, spending = w.damaged(with_one("shield")), w.remove_counters(w.subject, "shield")
        yield w.instead(w.act(Act.DESTROYS, by_effect), spending)
        yield w.prevent(hurt, spending)
        yield w.modify(hurt, w.that_much, spending)  # what cannot be prevented (CR 615.12)


def _commander() -> Iterator[Node]:
    hit = w.act(Act.DAMAGES, w.detail & w.is_(w.other_party, w.commander))
    yield w.at_once(w.when(hit, w.count_commander_damage))
    hidden = [w.put_into(zone, w.commander) for zone in (Zone.HAND, Zone.LIBRARY)]  # CR 903.9b
    going_home = w.may(w.put(w.other_party, Zone.COMMAND))
    yield w.at_once(w.when(hidden, w.as_player(w.owner(w.subject), going_home)))


@macro
def your_commanders() -> Group:
    """Wherever they are, but for a hand or a library."""
    zones = (Zone.COMMAND, Zone.BATTLEFIELD, Zone.STACK, Zone.GRAVEYARD, Zone.EXILE)
    own = w.commander & w.is_(w.owner(w.it), w.you)
    return reduce(w.together, (w.each(own, zone) for zone in zones))
