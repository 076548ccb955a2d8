"""Reads the ways that a card can be cast or cycled, and turns them into abilities."""

import re
from dataclasses import dataclass, field, replace

from simulator.games.old_mtg.abilities import ZERO, Ability, Amount, CompiledFace, Cost, Effect
from simulator.games.old_mtg.compiler.card_clauses import search_for_cycling
from simulator.games.old_mtg.compiler.costs import read_cost, read_mana
from simulator.games.old_mtg.compiler.effects import Scope, read_effects
from simulator.games.old_mtg.compiler.kinds import read_condition, read_count, times
from simulator.games.old_mtg.compiler.wording import MANA, UnreadError, match
from simulator.games.old_mtg.vocabulary import Op, Place, When

_CYCLING = rf"((?:basic )?\w*?)cycling(?: |—)({MANA}|pay [0-9] life)"


@dataclass
class Casting:
    """What the lines of one face have said so far about casting it."""

    face: CompiledFace
    costs: tuple[Cost, ...]
    discount: Amount = ZERO
    afterwards: Place = Place.GRAVEYARD
    others: list[Ability] = field(default_factory=list)  # kicked, by flashback, by spectacle
    cyclings: list[Ability] = field(default_factory=list)

    def read(self, text: str) -> None:
        if found := match(r"as an additional cost to cast ~, (.+)", text):
            # If this cannot be read the card is not cast: it would be a gift without its price.
            costs, self.costs = self.costs, ()
            self.costs = read_cost(found[1], costs)
        elif found := match(r"~ costs \{([0-9])\} less to cast(?: (if|for each) (.+))?", text):
            self.discount = _discount(int(found[1]), found[2], found[3])
        elif match(r"~ costs \{1\} more to cast for each target beyond the first", text):
            pass  # one target is always a legal choice
        elif match(r"exile ~", text):
            self.afterwards = Place.EXILE
        elif match(rf"{_CYCLING}(?:, {_CYCLING})*", text):
            self.cyclings += [_cycling(each) for each in re.finditer(f"(?i){_CYCLING}", text)]
        elif found := match(r"when you cycle ~, (.+)", text):
            extra = read_effects(found[1], Scope(self.face), by_choice=False) or ()
            self.cyclings = [replace(each, effects=extra + each.effects) for each in self.cyclings]
        else:
            self.others += self._other_ways(text)

    def _other_ways(self, text: str) -> list[Ability]:
        if found := match(r"flashback[ —](.+)", text):
            return [_flashback(cost) for cost in read_cost(found[1])]
        if match(r"jump-start", text):
            return [_flashback(cost) for cost in read_cost("discard a card", self.costs)]
        if match(r"aftermath", text):
            costs, self.costs = self.costs, ()
            return [_flashback(cost) for cost in costs]
        if (found := match(rf"kicker ({MANA})", text)) and "X" not in found[1]:
            if any(cost.xs for cost in self.costs):
                raise UnreadError  # X and the kick share one number
            return [
                Ability(When.CAST, cost=c, kicked=True) for c in read_mana(found[1], self.costs)
            ]
        if found := match(rf"spectacle ({MANA})", text):
            condition = read_condition("an opponent lost life this turn")
            return [Ability(When.CAST, cost=c, condition=condition) for c in read_mana(found[1])]
        if found := match(r"you may ([^.]+) rather than pay ~'s mana cost", text):
            parts = found[1].replace(" and ", ", ")
            return [Ability(When.CAST, cost=cost) for cost in read_cost(parts)]
        raise UnreadError

    def abilities(self, modes: list[tuple[Effect, ...]]) -> list[Ability]:
        """One for each mode and each way to pay."""
        ways = [Ability(When.CAST, cost=cost, afterwards=self.afterwards) for cost in self.costs]
        casts = [
            replace(way, effects=effects, discount=self.discount)
            for way in (*ways, *self.others)
            for effects in modes
        ]
        return casts + self.cyclings


def _discount(mana: int, joint: str | None, text: str) -> Amount:
    if joint is None:
        return Amount(mana)
    if joint.lower() == "if":
        condition = read_condition(text)
        return replace(condition, base=mana * condition.base)
    return times(Amount(mana), read_count(text))


def _flashback(cost: Cost) -> Ability:
    return Ability(When.FLASHBACK, cost=cost, afterwards=Place.EXILE)


def _cycling(found: re.Match[str]) -> Ability:
    effect = search_for_cycling(found[1]) if found[1] else Effect(Op.DRAW)
    return Ability(When.CYCLE, (effect,), read_cost(found[2])[0])
