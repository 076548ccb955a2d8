"""Odds and simulations, from Python."""

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from base.progress import Progress, silent
from deckwright.api._values import DeckSource, Json, chosen_format, deck_file, plain
from deckwright.start import start

if TYPE_CHECKING:
    from simulator.runs.options import Options
    from simulator.runs.planning import Prepared


def odds(
    deck: DeckSource, format: str, wants: Sequence[str], turn: int, *, draw: bool = False
) -> Json:
    """The exact chance that all the wants hold by a turn."""
    owner = start()
    from simulator.runs.odds import odds_of_file
    from simulator.web.serializers import OddsSerializer

    answer = odds_of_file(deck_file(deck), chosen_format(format), owner, wants, turn, draw)
    return plain(OddsSerializer(answer).data)


def simulate(
    decks: Sequence[DeckSource],
    format: str,
    *,
    games: int | None = None,
    seed: int = 1,
    draw: bool = False,
    keep: Sequence[str] = (),
    against: Sequence[DeckSource] = (),
    settings: Mapping[str, int] | None = None,
    player: str = "quick",
    opponent_player: str | None = None,
    best_of: int = 1,
    swaps: Mapping[str, int] | None = None,
    pod: bool = False,
    workers: int | None = None,
    progress: Progress = silent,
) -> Json:
    """A report for each deck, played in this process on `workers` threads (default: one a core).

    Each plays a goldfish or, with `against`, those decks at one table. Without `games`, each
    plays 100,000, or far fewer with `deep`, in a pod or in matches. `swaps` is its sideboard
    plan: by a card's name, the copies that come in or, below 0, go out.
    """
    start()
    options = _options(
        games=games,
        seed=seed,
        draw=draw,
        keep=tuple(keep),
        settings=settings,
        player=player,
        opponent_player=opponent_player,
        best_of=best_of,
        swaps=swaps,
        pod=pod,
    )
    return plain({"results": _reports(_seated(decks, against, format, options), workers, progress)})


def gauntlet(
    decks: Sequence[DeckSource],
    format: str,
    *,
    games: int | None = None,
    seed: int = 1,
    settings: Mapping[str, int] | None = None,
    player: str = "quick",
    opponent_player: str | None = None,
    best_of: int = 1,
    workers: int | None = None,
    progress: Progress = silent,
) -> Json:
    """Every deck's `standings` after `games` against each other, and each pair's report."""
    owner = start()
    from simulator.runs.gauntlets import pairings, standings
    from simulator.runs.planning import prepare_file

    options = _options(
        for_pairs=True,
        games=games,
        seed=seed,
        settings=settings,
        player=player,
        opponent_player=opponent_player,
        best_of=best_of,
    )
    chosen = chosen_format(format)
    prepared = [prepare_file(deck_file(deck), chosen, owner, options) for deck in decks]
    reports = _reports(pairings(prepared), workers, progress)
    return plain({"standings": standings(reports), "results": reports})


def replay(
    deck: DeckSource,
    format: str,
    game: int,
    *,
    seed: int = 1,
    draw: bool = False,
    keep: Sequence[str] = (),
    against: Sequence[DeckSource] = (),
    settings: Mapping[str, int] | None = None,
    player: str = "quick",
    opponent_player: str | None = None,
    best_of: int = 1,
    swaps: Mapping[str, int] | None = None,
    pod: bool = False,
    boards: bool = False,
) -> Json:
    """Game number `game` of the simulation with these options, turn by turn."""
    start()
    options = _options(
        seed=seed,
        draw=draw,
        keep=tuple(keep),
        settings=settings,
        player=player,
        opponent_player=opponent_player,
        best_of=best_of,
        swaps=swaps,
        pod=pod,
    )
    [seated] = _seated([deck], against, format, options)
    return plain(seated.simulation.replay(seated.plan, game, boards=boards))


def _options(*, for_pairs: bool = False, **given: object) -> "Options":
    from simulator.runs.options import FOR_A_DECK, FOR_A_PAIR, read_options

    return read_options(given, FOR_A_PAIR if for_pairs else FOR_A_DECK)


def _seated(
    decks: Sequence[DeckSource], against: Sequence[DeckSource], format: str, options: "Options"
) -> list["Prepared"]:
    from simulator.runs.planning import prepare_file, prepare_opponents, seat_each

    owner, chosen = start(), chosen_format(format)
    prepared = [prepare_file(deck_file(deck), chosen, owner, options) for deck in decks]
    return seat_each(prepared, prepare_opponents(map(deck_file, against), chosen, owner))


def _reports(tables: Sequence["Prepared"], workers: int | None, progress: Progress) -> list[Json]:
    from simulator.engine.running import run

    threads = (os.cpu_count() or 1) if workers is None else workers
    return [
        each.with_warnings(run(each.simulation, each.plan, threads, progress)) for each in tables
    ]
