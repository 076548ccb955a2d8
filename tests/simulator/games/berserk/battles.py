"""A battle set up by hand and played in plain Python, with the dice that a test chooses."""

from contextlib import nullcontext
from unittest.mock import patch

from simulator.engine.records import new
from simulator.engine.state import MOST_CARDS
from simulator.games.berserk import layout, standard, state
from simulator.games.berserk.battle import deployment, dice, effects, moving, reach, turns, units
from simulator.games.berserk.codes import act, moment
from simulator.games.berserk.loading import card_record
from simulator.games.berserk.policy import lining_up

# The attacker's die and the defender's.
WEAK, MEDIUM, STRONG, MISS, ANSWERED_HARD = (1, 1), (4, 1), (6, 1), (1, 3), (1, 6)


def cell(name):
    return "ABCDE".index(name[0]) + state.WIDTH * (int(name[1]) - 1)


def cells(bits):
    names = (f"{column}{row}" for row in range(1, 7) for column in "ABCDE")
    return {name for name in names if bits >> cell(name) & 1}


class Battle:
    """Each squad is {place: card}. A place that is no cell leaves the card where it is deployed.

    It is seat 0's first turn. Seat 1 is passive, unless this is a `duel`.
    """

    def __init__(self, mine, theirs, *rolls, duel=False, second=False, hiding=False):
        self.table = table = new(state.Table)
        self.indexes = {}
        table.cards[state.FACE_DOWN] = card_record(standard.SOLDIER)
        table.goldfish, table.seats[1].passive = not (duel or hiding), not duel
        table.seats[0].second, table.seats[1].second = second, not second
        with nullcontext() if hiding else patch.object(lining_up, "hides", return_value=False):
            for seat, squad in enumerate((mine, theirs)):
                self._deploy(seat, squad)
        table.goldfish = not duel
        layout.note_possible_tags(table)
        for seat in range(2):
            deployment.open_up(table, seat)
        self._rolling(rolls, self._begin)
        table.step = 1

    def _deploy(self, seat, squad):
        me, places = self.table.seats[seat], list(squad)
        me.squad.count = len(squad)
        for row, card in enumerate(squad.values()):
            me.squad.cards[row] = row
            self.table.cards[seat * MOST_CARDS + row] = card_record(card)
        deployment.deploy(self.table, seat)
        for index in units.units_of(self.table, seat):
            unit = self.table.units[index]
            place = places[unit.true_card % MOST_CARDS]
            self.indexes[place] = index
            if place[0] in "ABCDE":
                unit.cell = cell(place)
                me.held = sum(1 << cell(each) for each in places if each[0] in "ABCDE")

    def _begin(self, table):
        for when in (moment.BATTLE_START, moment.VANGUARD):
            for seat in range(2):
                turns.sound(table, seat, when)

    def __getitem__(self, place):
        return self.table.units[self.indexes[place]]

    def lives(self, *places):
        return tuple(self[place].life for place in places)

    def attack(self, attacker, target, *rolls, action=0):
        """Whether or not it could, and without its player's say."""
        self[attacker].closed = False
        self._rolling(rolls, turns.perform, self[attacker], action, self.indexes[target])

    def move(self, place, to, *rolls):
        moving.move(self.table, self[place], cell(to), act.WALK)
        self._rolling(rolls, effects.resolve)

    def turn(self, *rolls, seat=0):
        """The seat's next turn; the other's is skipped if need be."""
        self.table.step += 1 if self.table.step % 2 == seat else 2
        self._rolling(rolls, turns.take_turn, seat)

    def stock(self, *cards):
        """Seat 0's deck is its squad and these."""
        me = self.table.seats[0]
        for row, card in enumerate(cards, me.squad.count):
            self.table.cards[row] = card_record(card)
        me.deck.listed.count = count = me.squad.count + len(cards)
        me.deck.listed.cards[:count] = range(count)

    def destinations(self, place):
        return cells(reach.destinations(self.table, self[place]))

    def stations(self, attacker, target, action=0):
        effect = units.card_of(self.table, self[attacker]).abilities[action].effects[0]
        if not reach.candidates(self.table, self[attacker], effect) >> self.indexes[target] & 1:
            return 0
        return reach.stations(self.table, self[attacker], effect, self[target])

    def _rolling(self, rolls, action, *arguments):
        with patch.object(dice, "below", side_effect=[roll - 1 for roll in rolls]) as die:
            action(self.table, *arguments)
        assert die.call_count == len(rolls)
