"""Deckwright from Python. This is the only module that programs may rely on.

Each function returns what the command of the same name prints with `--json`, and raises
`UserError` where the command exits with 2. All work on the data folder, `DECKWRIGHT_HOME`.
"""

# The apps can be imported only once Django is set up, so each function imports what it needs.

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from deckwright.errors import UserError
from deckwright.progress import Progress, silent
from deckwright.start import start

if TYPE_CHECKING:
    from decks.formats import Format
    from decks.reading import DeckFile

__all__ = [
    "UserError",
    "convert",
    "import_cards",
    "odds",
    "replay",
    "search",
    "simulate",
    "squad",
    "sync_cards",
    "validate",
    "validate_many",
]

Json = dict[str, Any]
DeckSource = str | os.PathLike[str] | bytes  # a deck file's path, or its content


def import_cards(
    game: str, files: Sequence[str | os.PathLike[str]], *, progress: Progress = silent
) -> Json:
    """Import a game's card files: all of them or, if one is broken, none."""
    start()
    from cards.games import game_named
    from cards.importing import import_files

    named = [(os.fspath(file), Path(file)) for file in files]
    return _plain(import_files(game_named(game), named, progress))


def sync_cards(game: str, *, progress: Progress = silent) -> Json:
    """Download a game's cards from its sources, and import them."""
    start()
    from cards.games import game_named
    from cards.syncing import sync

    return _plain(sync(game_named(game), progress))


def search(game: str, query: str, *, limit: int = 50) -> Json:
    """How many cards a query finds, and the first `limit` of them."""
    owner = start()
    from cards.catalogue import require_catalogue
    from cards.games import game_named
    from cards.search.finding import find_cards
    from cards.search.keywords import Scope
    from cards.serializers import CardSerializer

    if limit < 0:
        raise UserError("The limit cannot be negative.")
    found = find_cards(query, Scope(game_named(game), owner))
    if not (count := found.count()):
        require_catalogue(game_named(game))
    cards = [CardSerializer(card).data for card in found[: min(limit, count)]]
    return _plain({"count": count, "cards": cards})


def validate(deck: DeckSource, format: str) -> Json:
    """The verdict on a deck."""
    owner = start()
    from decks.checking import check_file
    from decks.serializers import checked_json

    chosen = _format(format)
    return _plain(checked_json(check_file(_file(deck), chosen, owner), chosen))


def validate_many(decks: Sequence[DeckSource], format: str) -> Json:
    """A verdict for each deck; one that cannot be read has an `error` instead."""
    owner = start()
    from decks.checking import check_files
    from decks.serializers import checked_json

    chosen = _format(format)
    rows = check_files(map(_file, decks), chosen, owner)
    return _plain({"results": [checked_json(row, chosen) for row in rows]})


def convert(deck: DeckSource, format: str, to: str) -> Json:
    """The deck's `text` in another file format, and `warnings` of what that cannot carry."""
    start()
    from decks.converting import convert_file
    from decks.serializers import ConvertedSerializer

    return _plain(ConvertedSerializer(convert_file(_file(deck), _format(format), to)).data)


def odds(
    deck: DeckSource, format: str, wants: Sequence[str], turn: int, *, draw: bool = False
) -> Json:
    """The exact chance that all the wants hold by a turn."""
    owner = start()
    from simulator.odds import odds_of_file
    from simulator.serializers import OddsSerializer

    answer = odds_of_file(_file(deck), _format(format), owner, wants, turn, draw)
    return _plain(OddsSerializer(answer).data)


def squad(
    deck: DeckSource, format: str, *, second: bool = False, mulligans: int = 0, check: bool = False
) -> Json:
    """The best Berserk squad of the dealt cards or, with `check`, their verdict as a squad."""
    start()
    from decks.squad_checks import squad_of

    verdict = squad_of(
        _file(deck), _format(format), second=second, mulligans=mulligans, check=check
    )
    return verdict.as_json()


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

    options, chosen = Options(games=games, seed=seed, draw=draw, keep=tuple(keep)), _format(format)
    prepared = [prepare_file(_file(deck), chosen, owner, options) for deck in decks]
    threads = (os.cpu_count() or 1) if workers is None else workers
    reports = [
        each.with_warnings(run(each.simulation, each.plan, threads, progress)) for each in prepared
    ]
    return _plain({"results": reports})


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
    prepared = prepare_file(_file(deck), _format(format), owner, options)
    return _plain(prepared.simulation.replay(prepared.plan, game))


def _format(format_id: str) -> "Format":
    from decks.choosing import format_named

    return format_named(format_id, start())


def _file(deck: DeckSource) -> "DeckFile":
    from decks.reading import DeckFile

    return DeckFile("", deck) if isinstance(deck, bytes) else DeckFile.at(Path(deck))


def _plain(answer: object) -> Json:
    """Plain dicts and lists, just as a reader of the command's output gets them."""
    return dict(msgspec.json.decode(msgspec.json.encode(answer, enc_hook=dict)))
