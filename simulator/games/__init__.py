"""Each game's simulator. Importing one does not import Numba."""

from cards.games.game import Game
from simulator.engine.simulation import Simulation
from simulator.games.berserk import Berserk
from simulator.games.dm import DuelMasters
from simulator.games.heroes import Heroes
from simulator.games.mtg.simulation import Magic

SIMULATIONS: dict[str, Simulation] = {
    simulation.game.id: simulation
    for simulation in (
        DuelMasters(),
        Magic(),
        Berserk(),
        Heroes(),
    )
}  # fmt: skip


def simulation_of(game: Game) -> Simulation:
    return SIMULATIONS[game.id]
