"""Made-up Magic cards, and a game set up by hand and played in plain Python."""

from collections import Counter

from msgspec.structs import replace

from cards.facts import Face
from cards.games.mtg import MagicCard
from cards.sources.mtg.symbols import colors_in, mana_value
from decks.decklist import Zone
from simulator.engine import zones
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.recording import begin_turn
from simulator.engine.replays import watching
from simulator.engine.state import NO_CARD
from simulator.games.old_mtg import Magic, game
from simulator.games.old_mtg.layout import faces_of, lines_of
from simulator.games.old_mtg.rules import board, turn

MAGIC = Magic()


def face(name, type_line, cost="", text="", body="/"):
    types, _, subtypes = type_line.partition(" — ")
    power, toughness = body.split("/")
    return Face(
        name=name,
        types=tuple(types.split()),
        subtypes=tuple(subtypes.split()),
        text=text,
        colors=colors_in(cost),
        mana_cost=cost,
        power=power,
        toughness=toughness,
    )


def card_of(*faces, layout="normal"):
    name, cost = faces[0].name, faces[0].mana_cost
    return MagicCard(
        key=name,
        name=name,
        faces=faces,
        layout=layout,
        mana_value=mana_value(cost),
        identity=colors_in(cost),
    )


def card(name, type_line, cost="", text="", body="/"):
    return card_of(face(name, type_line, cost, text, body))


def creature(name, cost, body, text=""):
    return card(name, "Creature — Elk", cost, text, body)


def sorcery(name, cost, text):
    return card(name, "Sorcery", cost, text)


def instant(name, cost, text):
    return card(name, "Instant", cost, text)


def land(name, text, subtypes=""):
    return card(name, f"Land — {subtypes}", text=text)


PLAINS, ISLAND, SWAMP, MOUNTAIN, FOREST = (
    card(name, f"Basic Land — {name}")
    for name in ("Plains", "Island", "Swamp", "Mountain", "Forest")
)
BEAR = creature("Bear", "{1}{G}", "2/2")
BOLT = instant("Bolt", "{R}", "Bolt deals 3 damage to any target.")
BLANK = creature("Blank", "{99}", "1/1")


def plan_of(*lines, commander=None, **settings):
    """Each line is (card, copies)."""
    cards = [PlanCard(each, count) for each, count in lines]
    cards += [PlanCard(commander, 1, Zone.COMMANDER)] if commander else []
    settings.setdefault("format", "mtg-commander" if commander else "mtg-casual")
    return Plan(deck="Test", cards=tuple(cards), **settings)


class Player:
    """A seat as a test sets it up, and then its cards by name. Its library ends in blanks."""

    def __init__(self, hand=(), board=(), library=(), life=None, commander=None):
        self.dealt, self.life_at_start = (hand, board, library), life
        copies = Counter(each.key for each in (*hand, *board, *library))
        cards = {each.key: each for each in (*hand, *board, *library)}
        lines = [(cards[key], count) for key, count in copies.items()]
        self.plan = plan_of((BLANK, 20), *lines, commander=commander)

    def runner_for(self, table, seat, faces):
        self.seat, self.faces = seat, faces
        rows = {line.card.key: row for row, line in enumerate(lines_of(self.plan))}
        hand, in_play, library = ([rows[each.key] for each in cards] for cards in self.dealt)
        zones.reset(seat.deck, 1, 0, seat.number)
        for row in (*hand, *in_play, *library):
            zones.search_out(seat.deck, row)
        for row in reversed(library):
            zones.put_on_top(seat.deck, row)
        for row in hand:
            zones.add(seat.hand, row)
        for row in in_play:
            it = seat.board[board.enter(table, seat, row, row, False, 0)]
            it.tapped = it.sick = False
        table.waiting = 0
        seat.life = self.life_at_start or seat.life

    @property
    def life(self):
        return self.seat.life

    @property
    def permanents(self):
        return [it for it in self.seat.board[: self.seat.slots] if it.face != NO_CARD]

    @property
    def board(self):
        return sorted(self.faces[it.face].name for it in self.permanents)

    def the(self, name):
        (found,) = (it for it in self.permanents if self.faces[it.face].name == name)
        return found

    def pile(self, zone):
        pile = getattr(self.seat, zone)
        return sorted(self.faces[row].name for row in pile.cards[: pile.count])


class _Table:
    def __init__(self, plan, players):
        self.runner = MAGIC.runner_for(plan)
        self.table, self.log, self.over = self.runner.table, [], False
        game.clear(self.table, 0)
        for number, (player, faces) in enumerate(zip(players, faces_of(plan), strict=False)):
            player.runner_for(self.table, self.table.seats[number], faces)

    def take_turn(self, seat, draws):
        begin_turn(self.table.log, 1, seat)
        with watching(lambda event: self.log.append(self.runner.sentence(event))):
            self.over = turn.take_turn(self.table, seat, draws)


class Game(_Table):
    """`me` against a goldfish. Nobody draws for the turn unless asked to."""

    def __init__(self, *cards, **more):
        self.me = Player(*cards, **more)
        super().__init__(self.me.plan, [self.me])
        self.goldfish = self.table.seats[1]

    def turn(self, draws=False):
        """Gives the life that the goldfish lost."""
        before = self.goldfish.life
        self.take_turn(0, draws)
        return before - self.goldfish.life


class Duel(_Table):
    def __init__(self, me, foe, **settings):
        self.me, self.foe = me, foe
        super().__init__(replace(me.plan, against=(foe.plan,), settings=settings), [me, foe])

    def turn(self, seat=0):
        self.take_turn(seat, draws=False)
        return self
