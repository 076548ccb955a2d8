"""Whole games, and the entry that plays a batch of them."""

from simulator.core.codes import Kind, Zone
from simulator.core.frames import start
from simulator.core.interpreter import apply, begin, run
from simulator.core.objects import make
from simulator.engine.kernels import entry, kernel
from simulator.engine.records import clear
from simulator.engine.streams import CHOICES, open_stream
from simulator.games.mtg.codes import Procedure
from simulator.games.mtg.state import Table
from simulator.players.random import choose_at_random


@kernel
def set_up(game: Table, number: int, first_player: int) -> int:
    """Seat the players with their libraries. Gives the object that holds the format's rules."""
    setup = game.setup
    begin(game, setup.players, game.seed, number)
    clear(game.magic)
    open_stream(game.chance, game.seed, number, 0, CHOICES)
    game.now.active = first_player
    for player in range(1, setup.players + 1):
        game.now.seats[player].life = setup.life
        for place in range(setup.decks[player].count):
            make(game, Kind.CARD, setup.decks[player].cards[place], player, Zone.LIBRARY)
        for place in range(setup.commanders[player].count):
            make(game, Kind.CARD, setup.commanders[player].cards[place], player, Zone.COMMAND)
    return make(game, Kind.EFFECT, setup.rules, first_player, Zone.EFFECTS)


@entry
def play_games(game: Table, first: int, count: int) -> None:
    for number in range(first, first + count):
        rules = set_up(game, number, 1 + number % game.setup.players)
        start(game, rules, game.program.procedures[Procedure.GAME])
        run(game)
        while not game.now.over:
            apply(game, choose_at_random(game, game.chance))
        game.counts.games += 1
