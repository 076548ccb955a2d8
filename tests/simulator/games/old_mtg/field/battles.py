"""A grid set up by hand. Line numbers in these tests are those of battle-the-field.ru.txt."""

from contextlib import contextmanager

from msgspec.structs import replace

from simulator.engine import zones
from simulator.engine.recording import begin_turn
from simulator.engine.replays import watching
from simulator.games.old_mtg import game as magic
from simulator.games.old_mtg.field import game, grid, placing, reach, state
from simulator.games.old_mtg.field.state import PIECE
from simulator.games.old_mtg.layout import faces_of, lines_of
from simulator.games.old_mtg.rules import board, turn
from simulator.games.old_mtg.rules.settling import refresh
from simulator.games.old_mtg.state import ATTACK, SECOND_MAIN
from tests.simulator.games.old_mtg.table import MAGIC, Player

FORMAT = "mtg-battle-the-field"


def on_field(*plans, **settings):
    first, *others = (replace(plan, format=FORMAT) for plan in plans)
    return replace(first, against=tuple(others), settings=settings)


class Battle:
    """Each player's `board` is entered with their piece on its cell: A1, J10, then the rest."""

    def __init__(self, *players, cells=("A1", "J10", "A10", "J1"), **settings):
        plan = on_field(*(player.plan for player in players), **settings)
        self.players, self.log, self.runner = players, [], MAGIC.runner_for(plan)
        self.table = table = self.runner.table
        game.clear_grid(table)
        magic.clear(table, 0)
        for seat, (player, faces) in enumerate(zip(players, faces_of(plan), strict=True)):
            player.runner_for(table, table.seats[seat], faces)
            piece = table.armies[seat].spots[PIECE]
            piece.stance, piece.cell = state.WALKS, self.cell(cells[seat])
        self.settle()

    def cell(self, name):
        return (int(name[1:]) - 1) * self.table.width + ord(name[0]) - ord("A")

    def name(self, cell):
        row, column = divmod(int(cell), self.table.width)
        return f"{chr(ord('A') + column)}{row + 1}"

    def find(self, name):
        """The seat and slot of the one permanent of this name. A number is that seat's piece."""
        if isinstance(name, int):
            return self.table.seats[name], PIECE
        (found,) = (
            (player.seat, slot)
            for player in self.players
            for slot in range(player.seat.slots)
            if (it := player.seat.board[slot]).face >= 0 and player.faces[it.card].name == name
        )
        return found

    def __getitem__(self, name):
        seat, slot = self.find(name)
        return seat.board[slot]

    def spot(self, name):
        seat, slot = self.find(name)
        return self.table.armies[seat.number].spots[slot]

    def where(self, name):
        seat, slot = self.find(name)
        return self.name(grid.cell_of(self.table, seat.number, slot))

    def put(self, **cells):
        for name, cell in cells.items():
            self.spot(name).cell = self.cell(cell)
        return self.settle()

    def move_piece(self, seat, cell):
        self.spot(seat).cell = self.cell(cell)
        return self.settle()

    def reachable(self, name):
        grid.spread(self.table, *self.find(name))
        return {self.name(cell) for cell in self.table.route.cells[: self.table.route.count]}

    def can_strike(self, name, prey):
        return reach.can_strike(self.table, *self.find(name), *self.find(prey))

    def enter(self, card, seat=0):
        """Put a card from the hand onto the battlefield."""
        player = self.players[seat]
        row = [line.card.key for line in lines_of(player.plan)].index(card.key)
        zones.take(player.seat.hand, zones.place_of(player.seat.hand, row))
        slot = board.enter(self.table, player.seat, row, row, False, 0)
        self.settle()
        return player.seat.board[slot]

    def remove(self, name, place):
        board.leave(self.table, *self.find(name), place)
        return self.settle()

    @contextmanager
    def told(self):
        with watching(lambda event: self.log.append(self.runner.sentence(event))):
            yield

    def settle(self):
        with self.told():
            refresh(self.table)
            placing.settle(self.table)
        return self

    def fight(self, seat=0):
        """The combat steps alone, with nobody moving."""
        return self.steps(range(ATTACK, SECOND_MAIN + 1), seat)

    def steps(self, steps, seat=0):
        begin_turn(self.table.log, 1, seat)
        turn.hand_over(self.table, seat)
        with self.told():
            for step in steps:
                if game.begin_step(self.table, self.table.seats[seat], step, False):
                    game.play_step(self.table)
        return self

    def turn(self, seat=0, draws=False):
        begin_turn(self.table.log, 1, seat)
        with self.told():
            game.take_turn(self.table, seat, draws)
        return self


def facing(mine=(), theirs=(), **more):
    return Battle(Player(board=mine), Player(board=theirs), **more)
