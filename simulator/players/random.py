"""The yardstick: a player to whom all options are alike."""

from simulator.core.state import Game
from simulator.engine.kernels import kernel
from simulator.engine.state import Stream
from simulator.engine.streams import below


@kernel
def choose_at_random(game: Game, chance: Stream) -> int:
    return below(chance, game.now.option_count)
