"""Made-up cards, and positions in which the kernels run as plain Python."""

from collections import Counter

from cards.facts import Face
from cards.games.dm import DmCard
from decks.lists import Zone
from simulator.engine import zones
from simulator.engine.plan import Plan, PlanCard
from simulator.games.dm import DuelMasters, board, game, places, rules
from simulator.games.dm.layout import goldfish_table
from simulator.games.dm.roster import roster_of

SIMULATION = DuelMasters()


def face(name, cost, text="", types="Creature", civs="fire", race="Human"):
    words = tuple(types.split())
    races = (race,) if "Creature" in words else ()
    return Face(
        name=name, cost=cost, text=text, types=words, subtypes=races, colors=tuple(civs.split())
    )


def card(name, cost, text="", types="Creature", civs="fire", race="Human"):
    return DmCard(key=name, name=name, faces=(face(name, cost, text, types, civs, race),))


def spell(name, cost, text="", civs="fire"):
    return card(name, cost, text, "Spell", civs)


def two_faced(layout, *faces):
    return DmCard(key=faces[0].name, name=faces[0].name, faces=faces, layout=layout)


def land(civs):
    """A card that is never worth playing."""
    return spell(civs, 9, civs=civs)


FIRE, WATER, NATURE = land("fire"), land("water"), land("nature")
GRUNT = card("Grunt", 2)
WALL = card("Wall", 1, "Blocker\nThis creature can't attack.")


def plan_of(*counts, hyperspatial=(), **options):
    cards = [PlanCard(each, count) for each, count in counts]
    cards += [PlanCard(each, 1, Zone.HYPERSPATIAL) for each in hyperspatial]
    return Plan(deck="Test", format="dm-casual", cards=tuple(cards), **options)


def report_of(plan, games=200):
    return SIMULATION.report(plan, SIMULATION.play(plan, 0, games), 0)


def members(bits):
    return [index for index in range(63) if int(bits) >> index & 1]


def bag_rows(bag):
    return [row for row in members(bag.cards) for _ in range(bag.copies[row])]


def cards_everywhere(seat):
    """How many copies of each front row the seat has, over all its zones."""
    rows = [*seat.deck.cards[: seat.deck.count], *seat.shields.cards[: seat.shields.count]]
    rows += [seat.mana.cards[slot] for slot in members(seat.mana.slots)]
    rows += [seat.faces[seat.battle.pieces[slot].face].card for slot in members(seat.battle.slots)]
    for bag in (seat.hand, seat.shown, seat.graveyard, seat.hyperspatial):
        rows += bag_rows(bag)
    return Counter(map(int, rows))


class Position:
    """My turn, with these cards in these zones. The deck is listed from the top."""

    def __init__(
        self,
        *,
        hand=(),
        mana=(),
        battle=(),
        graveyard=(),
        hyperspatial=(),
        deck=(FIRE,) * 20,
        shields=(FIRE,) * 5,
        foe_shields=5,
    ):
        main = Counter([*hand, *mana, *battle, *graveyard, *deck, *shields, *[FIRE] * 11])
        plan = plan_of(*main.items(), hyperspatial=hyperspatial)
        self.rows = roster_of(plan.cards).rows
        self.table = goldfish_table(plan)
        self.log, self.me, self.foe = self.table.log, *self.table.seats
        self.foe.shields.count = foe_shields
        for each in hand:
            places.add_to_hand(self.me, self.row(each))
        for each in mana:
            places.add_mana(self.me, self.row(each), False)
        for slot, each in enumerate(battle):
            places.occupy(self.me, slot, self.row(each))
        for bag, cards in ((self.me.graveyard, graveyard), (self.me.hyperspatial, hyperspatial)):
            for each in cards:
                places.add(bag, self.row(each))
        for each in reversed(deck):
            zones.put_on_top(self.me.deck, self.row(each))
        for each in shields:
            zones.add(self.me.shields, self.row(each))
        rules.untap(self.me)
        self.me.triggered = 0

    def row(self, wanted):
        name = wanted if isinstance(wanted, str) else wanted.front.name
        return next(number for number, row in enumerate(self.rows) if row.face.name == name)

    def can_play(self, wanted):
        return bool(board.playable(self.me, self.foe, 1 << self.row(wanted)))

    def play(self, *cards):
        for each in cards:
            assert self.can_play(each)
            rules.play(self.log, self.me, self.foe, self.row(each))
        return self

    def let_the_policy_play(self):
        hand = board.with_halves(self.me, self.me.hand.cards)
        rules.play_cards(self.log, self.me, self.foe, board.playable(self.me, self.foe, hand))
        return self

    def attack(self):
        """The number of shields broken."""
        before = int(self.foe.shields.count)
        rules.attack(self.log, self.me, self.foe)
        return before - self.foe.shields.count

    def next_turn(self):
        rules.end_turn(self.log, self.me, self.foe)
        rules.untap(self.me)
        game.resolve(self.log, self.me, self.foe)
        return self

    def _names(self, rows):
        return sorted(self.rows[row].face.name for row in rows)

    @property
    def hand(self):
        return self._names(bag_rows(self.me.hand))

    @property
    def graveyard(self):
        return self._names(bag_rows(self.me.graveyard))

    @property
    def hyperspatial(self):
        return self._names(bag_rows(self.me.hyperspatial))

    @property
    def mana(self):
        return self._names(self.me.mana.cards[slot] for slot in members(self.me.mana.slots))

    @property
    def untapped(self):
        return self._names(self.me.mana.cards[slot] for slot in members(self.me.mana.untapped))

    @property
    def in_play(self):
        battle = self.me.battle
        slots = members(battle.slots & ~battle.beneath)
        return self._names(battle.pieces[slot].face for slot in slots)
