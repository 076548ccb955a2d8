"""One damage step: the assignments that were asked for, the policy's, and all the legal ones."""

from collections.abc import Iterator
from itertools import islice

from base.errors import UserError
from base.words import _
from simulator.calculator.lineup import Lineup
from simulator.calculator.objections import objection
from simulator.calculator.shapes import MOST_LISTED, Assignment, Choice, Objection
from simulator.games.mtg.combat import damage
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.state import Fault, Strike
from simulator.games.mtg.policy.combat.assignments import assign_for


class Assigner:
    """A creature that has damage to assign in this step, and somewhere to assign it."""

    def __init__(self, lineup: Lineup, source: int) -> None:
        self.lineup, self.source, self.combat = lineup, source, lineup.combat
        self.label, self.it = lineup.labels[source], lineup.combat.fighters[source]
        self.strikes: dict[str, Strike] = {
            lineup.labels[strike.victim]: strike
            for strike in lineup.strikes(source)
            if damage.is_open(self.combat, strike, source)
        }
        reaches = damage.reaches_target(self.combat, self.it)
        self.targets = [lineup.targets[self.it.target]] if reaches else []
        self.ways = [*self.strikes, *self.targets]

    def assign(self, assignment: Assignment) -> None:
        for label, strike in self.strikes.items():
            strike.amount = assignment.get(label, 0)
        self.it.through = sum(assignment.get(label, 0) for label in self.targets)

    def assigned(self) -> Assignment:
        amounts = {label: int(strike.amount) for label, strike in self.strikes.items()}
        return amounts | dict.fromkeys(self.targets, int(self.it.through))

    def dealt(self) -> Assignment:
        amounts = {label: int(strike.dealt) for label, strike in self.strikes.items()}
        return amounts | dict.fromkeys(self.targets, int(self.it.hit))

    def fault(self) -> Fault:
        return damage.assignment_fault(self.combat, self.source)

    def legal(self) -> list[Assignment]:
        """Up to one more than are listed, with the others' assignments as they stand."""
        chosen = self.assigned()
        self.assign({})
        lethal = [damage.short_of_lethal(self.combat, s.victim) for s in self.strikes.values()]
        if self.it.keywords & kw.DEATHTOUCH:
            lethal = [min(each, 1) for each in lethal]
        splits = self._splits(int(self.it.power), lethal, spared=False)
        candidates = (dict(zip(self.ways, split, strict=False)) for split in splits)
        found = list(islice(filter(self._is_legal, candidates), MOST_LISTED + 1))
        self.assign(chosen)
        return found

    def _is_legal(self, assignment: Assignment) -> bool:
        self.assign(assignment)
        return self.fault() == Fault.NONE

    def _splits(self, left: int, lethal: list[int], spared: bool) -> Iterator[tuple[int, ...]]:
        """Ways to share out damage, less the great mass of those that could not be legal."""
        if not lethal:
            yield (left,)
            return
        least = min(left, lethal[0]) if self.combat.ordered or len(lethal) == 1 else 0
        if len(lethal) == 1 and (spared or not self.targets):
            least = left
        for amount in range(left, least - 1, -1):
            for rest in self._splits(left - amount, lethal[1:], spared or amount < lethal[0]):
                yield (amount, *rest)


def assigners(lineup: Lineup) -> list[Assigner]:
    combat = lineup.combat
    striking = (n for n in range(combat.count) if damage.strikes_now(combat, combat.fighters[n]))
    return [each for source in striking if (each := Assigner(lineup, source)).ways]


def check_labels(those: list[Assigner], asked: dict[str, Assignment]) -> None:
    ways = {each.label: each.ways for each in those}
    for source, assignment in asked.items():
        for victim in assignment or [""]:
            if victim not in ways.get(source, ()):
                message = _("“{source}” cannot assign damage to “{victim}” in that step.")
                raise UserError(message.format(source=source, victim=victim))


def assign(lineup: Lineup, those: list[Assigner], asked: dict[str, Assignment]) -> list[Objection]:
    """Assign as asked, and by the policy for the rest; give what is wrong with it."""
    damage.clear_assignments(lineup.combat)
    for each in those:
        each.assign(asked.get(each.label, {}))
    for each in those:
        if each.label not in asked:
            assign_for(lineup.combat, each.source)
    return [objection(lineup, fault, each.source) for each in those if (fault := each.fault())]


def deal(lineup: Lineup, those: list[Assigner]) -> list[Choice]:
    options = [each.legal() for each in those]
    damage.deal_damage(lineup.combat)
    return [
        Choice(
            each.label, each.assigned(), each.dealt(), legal[:MOST_LISTED], len(legal) > MOST_LISTED
        )
        for each, legal in zip(those, options, strict=True)
    ]
