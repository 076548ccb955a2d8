"""The files of one user's export. Decks, holdings and house formats are in forms that import."""

import zlib
from collections.abc import Iterator
from itertools import chain, count, islice
from pathlib import PurePosixPath

from django.db.models import Model, QuerySet

from base.accounts.models import User
from cards.collection import files as collection_files
from cards.collection.api.serializers import ChangeSerializer
from cards.collection.changes.undoing import changes_of
from cards.collection.models import Collection, Import
from cards.collection.transfer.exporting import OWN_DIALECT, rows_of
from cards.games import GAMES
from decks.entry_rows import write_stored
from decks.models import Deck
from decks.sharing.models import Visibility
from decks.stored import history
from deckwright.account_export.archive import File, as_json, label
from simulator.models import Run

ROWS_A_FILE = 100_000  # well within what one import takes
_AT_ONCE = 20  # rows that may each hold a long report

_ROOT = PurePosixPath()


def files_of(owner: User) -> Iterator[File]:
    for part in (_account, _decks, _formats, _collection, _effects, _jobs):
        yield from part(owner)


def _fields(row: Model, *names: str) -> dict[str, object]:
    return {name: getattr(row, name) for name in names}


def _account(owner: User) -> Iterator[File]:
    about = _fields(
        owner, "username", "email", "is_staff", "date_joined", "last_login", "show_card_images"
    )
    about["tokens"] = list(owner.tokens.values("name", "created", "last_used"))
    yield _ROOT / "account.json", as_json(about)


def _decks(owner: User) -> Iterator[File]:
    for deck in Deck.with_binned.filter(owner=owner).select_related("link", "built"):
        deck.owner = owner
        folder = _ROOT / ("bin" if deck.binned else "decks") / label(deck.id, deck.name)
        yield folder / "deck.json", write_stored(deck, "json").data
        yield folder / "about.json", as_json(_about(deck))
        for version in deck.versions.iterator(_AT_ONCE):
            name = f"{label(version.number, version.name)}.json"
            yield folder / "versions" / name, as_json(history.document_of(version))
        if positions := list(deck.playtest_positions.values_list("table", flat=True)):
            yield folder / "playtest.json", as_json(positions)


def _about(deck: Deck) -> dict[str, object]:
    return _fields(deck, "id", "name", "folder", "created", "updated", "binned", "guide") | {
        "built": hasattr(deck, "built"),
        "visibility": (deck.link.visibility if hasattr(deck, "link") else Visibility.PRIVATE).value,
        "versions": list(deck.versions.values("number", "name", "created", "cause").reverse()),
    }


def _formats(owner: User) -> Iterator[File]:
    for house in owner.formats.all():
        about = {"id": house.slug} | _fields(house, "name", "base", "rules")
        yield _ROOT / "formats" / f"{label(house.id, house.name)}.json", as_json(about)


def _collection(owner: User) -> Iterator[File]:
    yield from _sheets(_ROOT / "collection", owner.collections.filter(set_aside_by=None))
    for record in owner.imports.iterator(1):
        folder = _ROOT / "imports" / label(record.id, record.name)
        about = _fields(record, "name", "game", "state", "when", "replace", "binder", "report")
        yield folder / "about.json", as_json(about)
        if record.change_id:
            yield from _sheets(
                folder / "replaced", Collection.objects.filter(set_aside_by=record.change_id)
            )
        if record.state == Import.State.WAITING:
            yield folder / "upload", zlib.decompress(record.data)
    if changes := [dict(ChangeSerializer(each).data) for each in changes_of(owner)]:
        yield _ROOT / "changes" / "changes.json", as_json(changes)
    imports = owner.imports.exclude(change=None).values("change")
    aside = owner.collections.exclude(set_aside_by=None).exclude(set_aside_by__in=imports)
    for change_id in sorted(set(aside.values_list("set_aside_by", flat=True))):
        folder = _ROOT / "changes" / f"removed by change {change_id}"
        yield from _sheets(folder, aside.filter(set_aside_by=change_id))


def _sheets(folder: PurePosixPath, collections: QuerySet[Collection]) -> Iterator[File]:
    for game in GAMES.values():
        lists = [each for each in collections if each.game_id == game.id]
        rows = chain.from_iterable(rows_of(each.holdings.all(), each.wished) for each in lists)
        for number, first in zip(count(1), rows):
            part = chain([first], islice(rows, ROWS_A_FILE - 1))
            name = f"{game.id}.csv" if number == 1 else f"{game.id} {number}.csv"
            yield folder / name, collection_files.write_collection(part, OWN_DIALECT, game).data


def _effects(owner: User) -> Iterator[File]:
    written = owner.effects.order_by("id").values_list("card__game", "card__name", "text")
    if effects := [{"game": game, "card": card, "text": text} for game, card, text in written]:
        yield _ROOT / "effects.json", as_json(effects)


def _table(run: Run) -> dict[str, object]:
    first, *others = run.seats.all()
    return {
        "deck": first.deck_id,
        "against": ", ".join(seat.name for seat in others),
        "against_decks": [seat.deck_id for seat in others],
        "options": run.options,
    }


def _jobs(owner: User) -> Iterator[File]:
    for job in owner.jobs.defer("order", "total").select_related("study").iterator(_AT_ONCE):
        about = _fields(job, "id", "kind", "title", "state", "created", "finished", "error")
        about["decks"] = [_table(run) for run in job.runs.prefetch_related("seats")]
        if hasattr(job, "study"):
            about["decks"] = [{"deck": job.study.deck_id}]
        about["result"] = job.result
        name = f"{label(f'{job.created:%Y-%m-%d}', job.title)} {job.id}.json"
        yield _ROOT / "jobs" / name, as_json(about)
