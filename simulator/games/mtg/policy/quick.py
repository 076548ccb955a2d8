"""`quick`, Magic's rule-of-thumb player. It knows only what its seat may know."""

from simulator.core.codes import Ask
from simulator.engine.kernels import kernel
from simulator.games.mtg.state import Table
from simulator.players.quick import answer_by_prospects


@kernel
def choose(game: Table) -> int:
    """The option that the player who is asked takes."""
    game.thought.me = game.now.asked
    if game.now.question == Ask.ACT:
        return 0 if game.now.active == game.now.asked else game.now.option_count - 1
    return answer_by_prospects(game)
