"""Playing matches: the first to two wins takes one, and the loser of a game starts the next.

A match's first game is the duel of its number, and the report's usual figures are of those.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from base.words import _, spliced
from simulator.engine.matches.sideboarding import sided, swaps_of
from simulator.engine.plan import MOST_GAMES, Plan, Swaps
from simulator.engine.replays import Replay
from simulator.engine.state import DRAWN, LOST
from simulator.engine.tally import Tally

if TYPE_CHECKING:
    from simulator.engine.simulation import Simulation

GAMES = 3
RESULTS = ("won", "lost", "drawn")  # in the order of a tally's rows

_OF_A_GAME = {LOST: "lost", DRAWN: "drawn"}


def later_games(match: int, first_game: str, play: Callable[[int], str]) -> list[str]:
    """The results after the first. `play` gives that of a game, by its number.

    Seat 0 starts the games with even numbers. After a draw, the same player starts (CR 103.1).
    """
    results, starter = [first_game], match % 2
    while len(results) < GAMES and 2 not in (results.count("won"), results.count("lost")):
        starter = {"won": 1, "lost": 0}.get(results[-1], starter)
        results.append(play(MOST_GAMES + 2 * (2 * match + len(results) - 1) + starter))
    return results[1:]


def result_of(games: Sequence[str]) -> str:
    lead = games.count("won") - games.count("lost")
    return "won" if lead > 0 else "lost" if lead < 0 else "drawn"


def after_sideboarding(plan: Plan, swaps: Sequence[Swaps]) -> Plan:
    one, other = map(sided, plan.seats, swaps)
    return replace(one, against=(other,))


def play(simulation: "Simulation", plan: Plan, first: int, count: int) -> Tally:
    """Its `examples` are matches, by their places in RESULTS."""
    opening = simulation.runner_for(plan)
    simulation.count_hands(opening, plan, first, count)
    if not count:
        return opening.play(first, 0)
    swaps = swaps_of(simulation, plan)
    runner = simulation.runner_for(after_sideboarding(plan, swaps))

    def play_one(number: int) -> str:
        return _OF_A_GAME.get(int(runner.marks(number, 1)["result"][0]), "won")

    names = ("matches", "matches_going_first", "later_games")
    counted: dict[str, Counter[str]] = {name: Counter() for name in names}
    examples: dict[int, int] = {}
    for match, code in enumerate(opening.marks(first, count)["result"], start=first):
        first_game = _OF_A_GAME.get(int(code), "won")
        later = later_games(match, first_game, play_one)
        result = result_of([first_game, *later])
        counted["matches"][result] += 1
        counted["matches_going_first"][result] += match % 2 == 0
        counted["later_games"].update(later)
        examples.setdefault(RESULTS.index(result), match)
    rows = {name: tuple(counts[each] for each in RESULTS) for name, counts in counted.items()}
    rows["later_outgrown"] = (sum(Tally.of(runner.table.counts).row("outgrown")),)
    # A report is made where no game is played, so it learns the plans from these sums.
    for number, (seat, moved) in enumerate(zip(plan.seats, swaps, strict=True)):
        for name, lines, sign in (("in", seat.sideboard, 1), ("out", seat.cards, -1)):
            copies = (max(0, sign * moved.get(line.card.key, 0)) for line in lines)
            rows[f"sided_{name}.{number}"] = tuple(count * each for each in copies)
    return Tally(Tally.of(opening.table.counts).counts | rows, examples)


def replay(simulation: "Simulation", plan: Plan, match: int, *, boards: bool) -> Replay:
    """Its games, one after another."""
    games = [simulation.runner_for(plan).replay(match, boards=boards)]
    later = after_sideboarding(plan, swaps_of(simulation, plan))

    def play_one(number: int) -> str:
        games.append(simulation.runner_for(later).replay(number, boards=boards))
        return games[-1].result

    results = [games[0].result, *later_games(match, games[0].result, play_one)]
    turns = (
        replace(turn, title=spliced("{game}: {turn}", game=_game(number), turn=turn.heading))
        for number, game in enumerate(games, start=1)
        for turn in game.turns
    )
    verdicts = {
        "won": _("The match was won, {wins}–{losses}."),
        "lost": _("The match was lost, {wins}–{losses}."),
        "drawn": _("The match was drawn, {wins}–{losses}."),
    }
    result, seen = result_of(results), tuple(board for game in games for board in game.boards)
    verdict = verdicts[result].format(wins=results.count("won"), losses=results.count("lost"))
    return Replay(match, result, None, tuple(turns), seen, verdict)


def _game(number: int) -> str:
    return _("Game {number}").format(number=number)
