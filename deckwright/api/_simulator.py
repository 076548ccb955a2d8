"""Odds and simulations, from Python."""

import os
from collections.abc import Sequence

from deckwright.api._values import DeckSource, Json, chosen_format, deck_file, plain
from deckwright.errors import UserError
from deckwright.progress import Progress, silent
from deckwright.start import start


def odds(
    deck: DeckSource, format: str, wants: Sequence[str], turn: int, *, draw: bool = False
) -> Json:
    """The exact chance that all the wants hold by a turn."""
    owner = start()
    from simulator.odds import odds_of_file
    from simulator.serializers import OddsSerializer

    answer = odds_of_file(deck_file(deck), chosen_format(format), owner, wants, turn, draw)
    return plain(OddsSerializer(answer).data)


def simulate(
    decks: Sequence[DeckSource],
    format: str,
    *,
    games: int = 100_000,
    seed: int = 1,
    draw: bool = False,
    keep: Sequence[str] = (),
    workers: int | None = None,
    progress: Progress = silent,
) -> Json:
    """A report for each deck, played in this process on `workers` threads (default: one a core)."""
    owner = start()
    from simulator.engine.running import run
    from simulator.planning import Options, prepare_file

    options, chosen = (
        Options(games=games, seed=seed, draw=draw, keep=tuple(keep)),
        chosen_format(format),
    )
    prepared = [prepare_file(deck_file(deck), chosen, owner, options) for deck in decks]
    threads = (os.cpu_count() or 1) if workers is None else workers
    reports = [
        each.with_warnings(run(each.simulation, each.plan, threads, progress)) for each in prepared
    ]
    return plain({"results": reports})


def replay(
    deck: DeckSource,
    format: str,
    game: int,
    *,
    seed: int = 1,
    draw: bool = False,
    keep: Sequence[str] = (),
) -> Json:
    """Game number `game` of the simulation with these options, turn by turn."""
    owner = start()
    from simulator.planning import Options, prepare_file

    if game < 0:
        raise UserError("Games are numbered from 0.")
    options = Options(games=game + 1, seed=seed, draw=draw, keep=tuple(keep))
    prepared = prepare_file(deck_file(deck), chosen_format(format), owner, options)
    return plain(prepared.simulation.replay(prepared.plan, game))
