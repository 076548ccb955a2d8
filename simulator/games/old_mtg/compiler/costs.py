"""Reads mana costs, and the costs before an ability's colon."""

import re
from dataclasses import replace

from simulator.games.old_mtg.abilities import FREE, Cost
from simulator.games.old_mtg.compiler.kinds import read_kind
from simulator.games.old_mtg.compiler.wording import MANA, NUMBER, UnreadError, match, number
from simulator.games.old_mtg.vocabulary import MOST_PIP_KINDS, SYMBOLS

MOST_SYMBOLS = 16
PHYREXIAN_LIFE = 2


def symbols_of(text: str) -> list[str]:
    return re.findall(r"\{([^{}]+)\}", text.upper())


def kinds_of_mana(symbol: str) -> int:
    """The mana that pays a symbol such as "G" or "G/U"."""
    halves = set(symbol.split("/"))
    if not halves <= SYMBOLS.keys():
        raise UnreadError
    return sum(SYMBOLS[half] for half in halves)


def mana_value(text: str) -> int:
    firsts = [symbol.split("/")[0] for symbol in symbols_of(text)]
    return sum(int(first[:4]) if first.isdecimal() else first not in "XYZ" for first in firsts)


def read_mana(text: str, costs: tuple[Cost, ...] = (FREE,)) -> tuple[Cost, ...]:
    """Every way to pay these symbols on top of `costs`, the one with the most colours first."""
    symbols = symbols_of(text)
    if not match(MANA, text) or len(symbols) > MOST_SYMBOLS:
        raise UnreadError
    for symbol in symbols:
        costs = tuple(dict.fromkeys(way for cost in costs for way in _with_symbol(cost, symbol)))
        if len(costs) > 2 * MOST_SYMBOLS or len(set(costs[0].pips)) > MOST_PIP_KINDS:
            raise UnreadError
    return costs


def _with_symbol(cost: Cost, symbol: str) -> list[Cost]:
    def with_pip(pip: str) -> Cost:
        return replace(cost, pips=tuple(sorted((*cost.pips, kinds_of_mana(pip)))))

    if symbol.isdecimal():
        return [replace(cost, generic=cost.generic + number(symbol))]
    if symbol == "X":
        return [replace(cost, xs=cost.xs + 1)]
    if symbol == "E":
        return [replace(cost, energy=cost.energy + 1)]
    if symbol.endswith("/P"):
        return [with_pip(symbol[:-2]), replace(cost, life=cost.life + PHYREXIAN_LIFE)]
    if symbol.startswith("2/"):
        return [with_pip(symbol[2:]), replace(cost, generic=cost.generic + 2)]
    return [with_pip(symbol)]


def read_cost(text: str, costs: tuple[Cost, ...] = (FREE,)) -> tuple[Cost, ...]:
    """Every way to pay a list of costs such as "{1}, {T}, Sacrifice ~"."""
    for part in text.split(", "):
        if (found := match(rf"(?:pay )?({MANA})", part)) and part.upper() != "{T}":
            costs = read_mana(found[1], costs)
        else:
            costs = tuple(_with_part(cost, part) for cost in costs)
    return costs


def _with_part(cost: Cost, part: str) -> Cost:
    if part.upper() == "{T}":
        return replace(cost, tap=True)
    if found := match(rf"pay ({NUMBER}) life", part):
        return replace(cost, life=cost.life + number(found[1]))
    if match(r"sacrifice (?:~|it)", part):
        return replace(cost, sacrifice_self=True)
    if (found := match(rf"sacrifice (?:({NUMBER}) |(?=another))(.+)", part)) and not (
        cost.sacrifices or cost.pitches
    ):
        return replace(cost, sacrifices=number(found[1] or "a"), fodder=read_kind(found[2]))
    if (found := match(r"exile an? (.+ card) from your hand", part)) and not cost.sacrifices:
        return replace(cost, pitches=1, fodder=read_kind(found[1]))
    if found := match(rf"discard ({NUMBER}) cards?", part):
        return replace(cost, discards=cost.discards + number(found[1]))
    if found := match(rf"remove ({NUMBER}) \+1/\+1 counters? from ~", part):
        return replace(cost, counters=number(found[1]))
    if found := match(rf"remove ({NUMBER}) [a-z]+ counters? from ~", part):
        return replace(cost, charges=number(found[1]))
    if found := match(r"\[?([+-]?[0-9]{1,2})\]?", part):
        return replace(cost, charges=-int(found[1]))
    raise UnreadError
