"""What each kind of deed is worth."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.state import Table


@kernel
def nothing(game: Table, scope: int, it: int) -> int:
    return 0
