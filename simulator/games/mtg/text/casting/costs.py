"""Costs. Where phase loses a cost's number, it is taken from the line's own words."""

import re

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.prices import LETTERS
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.nouns.terms import NUMBERS, counter_named, zone_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    COSTS,
    FILTERS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.trees import says

_SHARDS = LETTERS | {"x": "X", "snow": "S", "two": "2", "phyrexian": "P"}
_ANY_NUMBER, _ALL, _X = 2**32 - 3, 2**32 - 2, 2**32 - 1  # what phase writes for a count

COSTS.reads_as(
    {
        "Tap": w.tap_self,
        "Untap": w.untap_self,
        "Exert": w.doing(w.exert),
        "Unattach": w.doing(w.unattach(w.self), w.exists(w.bearer)),
    }
)


def symbols_of(tree: Tree) -> str:
    """phase's mana cost as it is printed, such as {2}{W}."""
    if tree.get("type") != "Cost":
        raise UnreadError(f"mana cost {tree.get('type')}")
    shards = [[word.lower() for word in re.findall("[A-Z][a-z]*", each)] for each in tree["shards"]]
    if odd := {word for shard in shards for word in shard} - _SHARDS.keys():
        raise UnreadError(f"mana symbol {min(odd)}")
    letters = [sorted((_SHARDS[word] for word in shard), key="P".__eq__) for shard in shards]
    generic = [[str(tree["generic"])]] if tree["generic"] or not shards else []
    return "".join(f"{{{'/'.join(each)}}}" for each in (*generic, *letters))


def joined(*costs: Node) -> Node:
    parts = [
        part for each in costs for part in (each.arguments if each.word == "costs" else [each])
    ]
    return costs[0] if len(costs) == 1 else w.costs(*parts)


def with_its_x(line: Line, cost: Node) -> Node:
    """For a cost that is announced, and so says what X is."""
    return w.with_x(cost) if "'x'" in repr(cost) else cost


def _count(line: Line, count: Tree) -> Node | int:
    if isinstance(count, dict):
        return count["value"] if count["type"] == "Fixed" else AMOUNTS(line, count)
    if count in (0, _X) and says(line, r"(exile|sacrifice|remove|tap|discard|return) X |^\[?−X"):
        return w.x
    if not 0 < count < _ANY_NUMBER:
        raise UnreadError(f"cost: a count of {count}")
    return int(count)


def _what(line: Line, tree: Tree) -> Node:
    """The payer's own objects, in the zone that the cost looks in, go without saying."""
    if tree is None or tree["type"] == "Any":
        return ALWAYS
    if tree["type"] == "Typed":
        rest = [each for each in tree.get("properties") or () if each["type"] != "InZone"]
        whose = None if tree.get("controller") == "You" else tree.get("controller")
        types = [each for each in tree.get("type_filters") or () if each != "Card"]
        tree = tree | {"properties": rest, "controller": whose, "type_filters": types}
    return FILTERS(line, tree)


def _is_self(tree: Tree) -> bool:
    return tree is not None and tree["type"] == "SelfRef"


@COSTS.reads("Mana")
def _mana(line: Line, cost: Tree = None, data: Tree = None) -> Node:
    price = cost or data
    return w.its_mana_cost if price["type"] == "SelfManaCost" else w.mana(symbols_of(price))


@COSTS.reads("Cost")
def _bare_mana(line: Line, generic: int, shards: Tree = ()) -> Node:
    return w.mana(symbols_of({"type": "Cost", "generic": generic, "shards": shards}))


@COSTS.reads("NonMana")
def _non_mana(line: Line, data: Tree) -> Node:
    return COSTS(line, data)


@COSTS.reads("ManaDynamic")
def _generic(line: Line, quantity: Tree) -> Node:
    return w.generic_mana(AMOUNTS(line, quantity))


@COSTS.reads("Composite")
def _all(line: Line, costs: Tree) -> Node:
    kinds = [each["type"] for each in costs]
    parts = [COSTS(line, each) for each in costs]
    for place, part in enumerate(parts):
        if part.word == "tapping" and "Tap" in kinds:
            parts[place] = w.tapping(w.another & part.arguments[0], *part.arguments[1:])
    if (discards := [each.arguments[0] for each in parts if each.word == "discarding"])[1:]:
        others = w.count(w.cards(w.you, Zone.HAND, w.another))
        parts.append(w.only_when(others >= sum(each for each in discards if isinstance(each, int))))
    return joined(*parts)


@COSTS.reads("OneOf")
def _one_of(line: Line, costs: Tree) -> Node:
    return w.one_of(*(COSTS(line, each) for each in costs))


@COSTS.reads("PayLife")
def _life(line: Line, amount: Tree = None, data: int | None = None) -> Node:
    return w.pay_life(_count(line, amount or data))


@COSTS.reads("PayEnergy")
def _energy(line: Line, amount: Tree) -> Node:
    return w.pay_energy(_count(line, amount))


@COSTS.reads("Loyalty")
def _loyalty(line: Line, amount: int) -> Node:
    return w.loyalty(amount)


@COSTS.reads("Sacrifice")
def _sacrifice(line: Line, target: Tree, count: Tree = 1, requirement: Tree = None) -> Node:
    if requirement:
        if (requirement.get("stat"), requirement.get("comparator")) != ("TotalPower", "GE"):
            raise UnreadError("cost: a sacrifice with a total")
        return w.sacrificing_power(requirement["value"], _what(line, target))
    is_vague = target["type"] == "Typed" and not (target["type_filters"] or target["properties"])
    if _is_self(target) or (is_vague and says(line, "and sacrifice it:")):
        return w.sacrifice_self
    if is_vague:
        raise UnreadError("cost: what to sacrifice")
    return w.sacrificing(_what(line, target), _count(line, count))


@COSTS.reads("Discard")
def _discard(
    line: Line, count: Tree, filter_: Tree = None, self_ref: bool = False, random: bool = False
) -> Node:
    if self_ref:
        return w.discard_self
    if "HandSize" in repr(count) and says(line, "discard (your|their) hand"):
        return w.discarding_hand
    if not random:
        return w.discarding(_count(line, count), _what(line, filter_))
    if filter_:
        raise UnreadError("cost: a random discard of a kind")
    return w.discarding_at_random(_count(line, count))


@COSTS.reads("Exile")
def _exile(line: Line, count: Tree, zone: Tree = "Battlefield", filter_: Tree = None) -> Node:
    if _is_self(filter_):
        return w.exile_self
    if zone == "Library" or says(line, "from a (single )?graveyard:|exile the top [^.:]*:"):
        raise UnreadError("cost: exiling other cards than those of your choice")
    return w.exiling(zone_named(zone), _count(line, count), _what(line, filter_))


@COSTS.reads("ReturnToHand")
def _return(line: Line, count: Tree, filter_: Tree, from_zone: Tree = "Battlefield") -> Node:
    if _is_self(filter_):
        return w.return_self
    return w.returning(_what(line, filter_), _count(line, count), zone_named(from_zone))


@COSTS.reads("TapCreatures")
def _tap_others(line: Line, requirement: Tree, filter_: Tree) -> Node:
    if requirement["requirement"] != "count":
        raise UnreadError("cost: tapping with a total")
    return w.tapping(_what(line, filter_), _count(line, requirement["count"]))


@COSTS.reads("RemoveCounter")
def _counters(
    line: Line, count: int, counter_type: Tree, target: Tree = None, selection: str = "SingleObject"
) -> Node:
    if counter_type["type"] != "OfType" or selection != "SingleObject":
        raise UnreadError("cost: counters of any kind, or from several objects")
    kind = counter_named(counter_type["data"])
    if target and not _is_self(target):
        return w.removing_from(_what(line, target), kind, _count(line, count))
    if kind == "loyalty" and count == _X:
        return w.loyalty(-w.x)
    return w.removing(kind, _count(line, count))


@COSTS.reads("Reveal")
def _reveal(line: Line, count: Tree, filter_: Tree = None) -> Node:
    if filter_ is None and says(line, "reveal (~|this card)"):
        return w.doing(w.reveal(w.self))
    return w.revealing(_count(line, count), _what(line, filter_))


@COSTS.reads("Behold")
def _behold(line: Line, count: Tree, filter_: Tree, action: str) -> Node:
    if action != "ChooseOrReveal":
        raise UnreadError(f"cost: to behold and {action}")
    return w.beholding(_what(line, filter_), _count(line, count))


@COSTS.reads("Mill")
def _mill(line: Line, count: int) -> Node:
    return w.doing(w.mill(count), w.count(w.cards(w.you, Zone.LIBRARY)) >= count)


@COSTS.reads("Blight")
def _blight(line: Line, count: Tree) -> Node:
    return w.blighting(_count(line, count))


@COSTS.reads("CollectEvidence")
def _evidence(line: Line, amount: Tree) -> Node:
    return w.collecting_evidence(_count(line, amount))


@COSTS.reads("EffectCost")
def _effect(line: Line, effect: Tree) -> Node:
    kind, fields = kind_and_fields(effect)
    if kind == "Bounce" and not _is_self(fields["target"]):
        return w.returning(_what(line, fields["target"]), _number_after(line, "return"))
    if kind == "ChangeZone" and fields["destination"] == "Exile" and fields.get("origin"):
        return _exile_in_words(line, zone_named(fields["origin"]), fields["target"])
    if kind == "RevealHand" and says(line, "reveal your hand"):
        return w.doing(w.reveal(w.cards(w.you, Zone.HAND)))
    if kind == "PutCounter" and _is_self(fields["target"]):
        return w.doing(chain(line, {"effect": effect}))
    raise UnreadError(f"cost: the effect {kind}")


def _exile_in_words(line: Line, zone: Zone, what: Tree) -> Node:
    if says(
        line, r"exile any number of other cards from your graveyard with \w+ or more card types"
    ):
        return w.exiling_card_types(_number_after(line, "graveyard with"))
    if says(line, "exile the top"):
        raise UnreadError("cost: exiling other cards than those of your choice")
    return w.exiling(zone, _number_after(line, "exile"), _what(line, what))


def _number_after(line: Line, verb: str) -> int:
    found = re.search(rf"\b{verb} (\w+)", line.text, re.IGNORECASE)
    word = found[1].lower() if found else ""
    if word not in NUMBERS:
        raise UnreadError(f"cost: how many to {verb}")
    return NUMBERS[word]
