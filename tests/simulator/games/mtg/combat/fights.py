"""Setting up combats by hand. Line numbers in these tests are those of magic-combat.ru.txt.

A keyword that it does not explain is played by its reminder text.
"""

from itertools import product

from hypothesis import strategies as st

from simulator.engine.records import new
from simulator.games.mtg.combat import blocking, damage, state, steps
from simulator.games.mtg.combat.state import PLAYER, Combat, Fault
from simulator.games.mtg.policy.combat.assignments import assign_for, order


def choose_orders(combat, active):
    for source in range(combat.count):
        if combat.fighters[source].active == active:
            order(combat, source)


def assign_damage(combat, active):
    for source in range(combat.count):
        it = combat.fighters[source]
        if it.active == active and damage.strikes_now(combat, it):
            assign_for(combat, source)


class Fight:
    def __init__(self, *, ordered=True, life=20, their_life=20):
        self.combat = new(Combat)
        self.combat.ordered = ordered
        steps.begin(self.combat, life, their_life)

    def __getitem__(self, index):
        return self.combat.fighters[index]

    @property
    def player(self):
        return self.combat.targets[PLAYER]

    def mine(self, power, toughness, keywords=0, traits=0, active=True, **fields):
        index = steps.enlist(self.combat, active, 0, power, toughness, keywords, traits)
        for name, value in fields.items():
            setattr(self[index], name, value)
        return index

    def theirs(self, *stats, **fields):
        return self.mine(*stats, active=False, **fields)

    def attacker(self, *stats, target=PLAYER, **fields):
        index = self.mine(*stats, **fields)
        self.combat.fighters[index].target = target
        self.combat.attackers += 1
        return index

    def blocker(self, attacker, *stats, **fields):
        index = self.theirs(*stats, **fields)
        blocking.add_block(self.combat, index, attacker)
        return index

    def blocks(self):
        strikes = self.combat.strikes[: 2 * self.combat.blocks : 2]
        return {(int(each["victim"]), int(each["source"])) for each in strikes}

    def attackers(self):
        return {index for index in range(self.combat.count) if self[index].target >= 0}

    def strikes_of(self, source):
        strikes = (self.combat.strikes[index] for index in range(2 * self.combat.blocks))
        return [each for each in strikes if each.source == source]

    def assignments(self, source):
        """Every legal one, as the damage to each blocker and then to the target."""
        self.combat.step = state.DAMAGE
        strikes, legal = self.strikes_of(source), set()
        for amounts in product(range(self[source].power + 1), repeat=len(strikes) + 1):
            for strike, amount in zip(strikes, amounts, strict=False):
                strike.amount = amount
            self[source].through = amounts[-1]
            if damage.assignment_fault(self.combat, source) == Fault.NONE:
                legal.add(amounts)
        return legal

    def finish(self, assign=assign_damage):
        """Play the damage steps, checking that every assignment is legal."""
        self.combat.step = state.DECLARE_BLOCKERS
        while steps.advance(self.combat) != state.END_OF_COMBAT:
            damage.clear_assignments(self.combat)
            assign(self.combat, True)
            assign(self.combat, False)
            for index in range(self.combat.count):
                assert damage.assignment_fault(self.combat, index) == Fault.NONE
            damage.deal_damage(self.combat)
        return {index for index in range(self.combat.count) if self[index].dead}


def armies(keywords, most):
    """Lists of (power, toughness, keywords)."""
    bits = st.sets(st.sampled_from(keywords), max_size=3).map(sum)
    creature = st.tuples(st.integers(0, 6), st.integers(1, 6), bits)
    return st.lists(creature, min_size=1, max_size=most)
