"""A grid set up by hand. Line numbers in these tests are those of battle-the-field.ru.txt."""

from collections import Counter

from msgspec.structs import replace

from simulator.core.codes import NONE, Ask, Status, Zone
from simulator.core.frames import start
from simulator.core.interpreter import apply, run
from simulator.core.moving import move
from simulator.effects.resolving import Resolver
from simulator.effects.tree import w
from simulator.engine.overlays import overlay
from simulator.engine.records import new
from simulator.games.mtg.codes import Step
from simulator.games.mtg.field import course
from simulator.games.mtg.field.game import field_choice
from simulator.games.mtg.field.replays import FieldPainter, cell_name
from simulator.games.mtg.field.rules import grid, moving
from simulator.games.mtg.field.state import FieldTable, Stance
from simulator.games.mtg.field.variant import BattleTheField
from simulator.games.mtg.replays.names import Names, player_names
from simulator.games.mtg.running.game import set_up
from tests.simulator.games.mtg.positions import ME, THEM, Position
from tests.simulator.games.mtg.printed import BLANK, plan_of


def on_field(*plans, **settings):
    first, *others = (replace(plan, format="mtg-battle-the-field") for plan in plans)
    return replace(first, against=tuple(others), settings=settings)


class Battle(Position):
    """Permanents enter with their player's piece on its cell. A player goes by their number.

    The policy answers what a test does not, but casts nothing.
    """

    def __init__(self, mine=(), theirs=(), hand=(), their_hand=(), cells=("A1", "J10"), **settings):
        dealt = [(mine, hand), (theirs, their_hand), *[((), ())] * (len(cells) - 2)]
        plan = on_field(*(_deck([*board, *held]) for board, held in dealt), **settings)
        game = self.game = overlay(new(FieldTable))
        self.linker, self._orders_triggers = BattleTheField().lay_out(game, plan), False
        self._rules, game.asks_always = set_up(game, 0, ME), True
        game.now.turn, game.now.phase = 1, Step.FIRST_MAIN
        for player, (cell, (board, held)) in enumerate(zip(cells, dealt, strict=True), start=ME):
            game.now.seats[player].turns = 1
            moving.stand(game, player, Stance.WALKS, self.cell(cell))
            for zone, cards in ((Zone.BATTLEFIELD, board), (Zone.HAND, held)):
                for card in cards:
                    move(game, self._held(card.name, Zone.LIBRARY, player), zone, NONE)
        self.settle()
        for it in (*self.things(Zone.BATTLEFIELD), *self.things(Zone.BATTLEFIELD, THEM)):
            game.objects[it].status &= ~int(Status.SICK)

    def _held(self, name, zone, player):
        return next(it for it in self.things(zone, player) if self.name(it) == name)

    # Looking:

    def cell(self, name):
        return (int(name[1:]) - 1) * self.game.width + ord(name[0]) - ord("A")

    def find(self, name):
        if isinstance(name, int):
            return name
        pile = self.game.piles[Zone.BATTLEFIELD]
        return next(it for it in pile.things[: pile.count] if self.name(it) == name)

    def spot(self, name):
        return self.game.grid.spots[self.find(name)]

    def where(self, name):
        return cell_name(self.game, grid.cell_of(self.game, self.find(name)))

    def board(self, player=ME):
        return sorted(self.names(Zone.BATTLEFIELD, player))

    def reachable(self, name):
        moving.offer_moves(self.game, self.find(name))
        count, self.game.now.option_count = self.game.now.option_count, 0
        return {cell_name(self.game, option.number) for option in self.game.options[:count]}

    def can_strike(self, name, prey):
        return grid.can_strike(self.game, self.find(name), self.find(prey))

    def picture(self):
        names = Names(self.game, self.linker, player_names(self.game.now.players))
        return FieldPainter(names).board().field

    # Playing:

    def do(self, effect, *answers, player=ME):
        """On that player's turn. An answer waits for the first question that offers it."""
        game, now, answers = self.game, self.game.now, list(answers)
        now.active = game.objects[self._rules].acting = player
        start(game, self._rules, self.linker.node(Resolver(course.LEXICON).effect(effect)))
        run(game)
        while now.question != Ask.NOTHING and not now.over:
            if answers and answers[0] in self.options:
                self.answer(answers.pop(0))
            else:
                apply(game, now.option_count - 1 if now.question == Ask.ACT else field_choice(game))
        assert not now.outgrown
        self.unasked = answers
        return self

    def settle(self):
        self.game.now.stale = self.game.now.unchecked = True
        return self.do(w.give_priority)

    def cast(self, *answers):
        return self.do(w.take_step(Step.FIRST_MAIN), *answers)

    def fight(self, *answers, player=ME):
        """The combat phase alone, with nobody moving."""
        return self.do(course.combat(), *answers, player=player)

    def turn(self, player=ME):
        self.game.now.turn += 1
        return self.do(course.turn(), player=player)

    def put(self, **cells):
        for name, cell in cells.items():
            self.spot(name).cell = self.cell(cell)
        return self.settle()

    def move_piece(self, player, cell):
        self.spot(player).cell = self.cell(cell)
        return self.settle()

    def enter(self, name):
        it = move(self.game, self._held(name, Zone.HAND, ME), Zone.BATTLEFIELD, NONE)
        self.settle()
        return it

    def remove(self, name, zone):
        move(self.game, self.find(name), zone, NONE)
        return self.settle()

    def tap(self, *names):
        for name in names:
            self[name].status |= int(Status.TAPPED)
        return self.settle()

    def kill_piece(self, player):
        self.game.now.seats[player].life = 0
        return self.settle()


def _deck(cards):
    by_name = {each.name: each for each in cards}
    counts = Counter(each.name for each in cards)
    return plan_of((BLANK, 10), *((by_name[name], count) for name, count in counts.items()))
