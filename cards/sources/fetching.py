"""The requests that each source takes, from its address to a batch of cards."""

from collections.abc import Callable
from pathlib import Path

import httpx
import msgspec
from msgspec import Struct

from cards.games.game import Game
from cards.sources import berserk
from cards.sources.batch import Batch, CardFile
from cards.sources.downloads import Downloader
from cards.sources.published import BERSERK_NXT, BERSERKDECK, SCRYFALL
from cards.sources.recognising import source_of
from deckwright.errors import UserError
from deckwright.words import _

_MOST_PAGES = 200


class _BulkFile(Struct):
    type: str
    jsonl_download_uri: str | None = None
    download_uri: str | None = None  # the older form, a JSON array


class _BulkFiles(Struct):
    data: list[_BulkFile]


class _Page(Struct, rename="camel"):
    content: list[msgspec.Raw]
    last: bool = False
    total_pages: int | None = None


class _Constants(Struct):
    sets: dict[str, str]


def fetch(game: Game, downloader: Downloader) -> Batch:
    return _FETCHERS.get(downloader.source.id, _one_file)(game, downloader)


def _load(game: Game, downloader: Downloader, path: Path) -> Batch:
    source = downloader.source
    file = CardFile(
        game, _("The download from {source}").format(source=source.name), path, downloader.progress
    )
    if source_of(file) != source:  # a hotel's login page, say
        raise downloader.failure(_("what came is not its card file"))
    return source.load(file)


def _one_file(game: Game, downloader: Downloader) -> Batch:
    return _load(game, downloader, downloader.file(downloader.source.url))


def _scryfall(game: Game, downloader: Downloader) -> Batch:
    for bulk in downloader.json(downloader.source.url, _BulkFiles).data:
        if bulk.type == "default_cards" and (url := bulk.jsonl_download_uri or bulk.download_uri):
            return _load(game, downloader, downloader.file(url))
    raise downloader.failure(_("it lists no file of default cards"))


def _berserk(game: Game, downloader: Downloader) -> Batch:
    batch = _one_file(game, downloader)
    beside = str(httpx.URL(downloader.source.url).join("const.json"))
    try:
        berserk.name_sets(batch, downloader.json(beside, _Constants).sets)
    except UserError:
        batch.notes.append(
            _("The list of sets could not be downloaded, so new sets have no names.")
        )
    return batch


def _heroes(game: Game, downloader: Downloader) -> Batch:
    url, cards = downloader.source.url, []
    for number in range(_MOST_PAGES):
        page = downloader.json(url, _Page)
        cards += page.content
        if page.last or not page.content or number + 1 == page.total_pages:
            path = downloader.folder / "pages"
            path.write_bytes(msgspec.json.encode(cards))
            return _load(game, downloader, path)
        url = str(httpx.URL(url).copy_set_param("page", number + 1))
    raise downloader.failure(_("its pages go on past {most}").format(most=_MOST_PAGES))


_FETCHERS: dict[str, Callable[[Game, Downloader], Batch]] = {
    SCRYFALL.id: _scryfall,
    BERSERK_NXT.id: _berserk,
    BERSERKDECK.id: _heroes,
}
