"""A battle set up by hand and played in plain Python, with the dice that a test chooses."""

from unittest.mock import patch

from simulator.engine.records import new
from simulator.games.berserk import combat, deployment, rules, state, units
from simulator.games.berserk.compiler import compile_card
from simulator.games.berserk.layout import load_card


def cell(name):
    return "ABCDE".index(name[0]) + state.WIDTH * (int(name[1]) - 1)


def cells(bits):
    names = (f"{column}{row}" for row in range(1, 7) for column in "ABCDE")
    return {name for name in names if bits >> cell(name) & 1}


class Battle:
    """Each squad is {place: card}. A place that is no cell leaves the card where it is deployed."""

    def __init__(self, mine, theirs, passive=True, second=False):
        self.table = table = new(state.Table)
        self.indexes = {}
        table.step = 1
        table.seats[0].second, table.seats[1].passive = second, passive
        for seat, squad in enumerate((mine, theirs)):
            self._deploy(seat, squad)
        for seat in range(2):
            deployment.seat_symbiotes(table, seat)

    def _deploy(self, seat, squad):
        me, places = self.table.seats[seat], list(squad)
        me.squad.count = len(squad)
        for row, card in enumerate(squad.values()):
            me.squad.cards[row] = row
            load_card(me.cards[row], compile_card(card))
        deployment.deploy(self.table, seat)
        for index in units.units_of(self.table, seat):
            unit = self.table.units[index]
            place = places[unit.card]
            self.indexes[place] = index
            if place[0] in "ABCDE":
                unit.cell = cell(place)
                me.held = sum(1 << cell(each) for each in places if each[0] in "ABCDE")

    def __getitem__(self, place):
        return self.table.units[self.indexes[place]]

    def attack(self, attacker, target, *rolls, attack=0):
        chosen = units.card_of(self.table, self[attacker]).attacks[attack]
        self._rolling(rolls, combat.make_attack, self[attacker], chosen, self[target])

    def turn(self, *rolls, seat=0):
        self.table.step += 1
        self._rolling(rolls, rules.take_turn, seat)

    def destinations(self, place):
        return cells(units.destinations(self.table, self[place]))

    def stations(self, attacker, target, attack=0):
        chosen = units.card_of(self.table, self[attacker]).attacks[attack]
        return units.stations(self.table, self[attacker], chosen, self[target])

    def _rolling(self, rolls, action, *arguments):
        with patch.object(combat, "below", side_effect=[roll - 1 for roll in rolls]) as die:
            action(self.table, *arguments)
        assert die.call_count == len(rolls)
