"""What the commands of the collection share."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckwright.cli.output import warn
from deckwright.start import start

if TYPE_CHECKING:
    from cards.collection.models import Collection

Game = Annotated[str, typer.Option("--game", help="dm, berserk, heroes or mtg.")]
OfList = Annotated[str, typer.Option("--list", help="owned, trade or wish.")]
InBinder = Annotated[str | None, typer.Option("--in-binder", help="Only this binder's cards.")]
Limit = Annotated[int, typer.Option(min=0, max=1_000_000, help="List this many at most.")]


def collection_of(game: str) -> "Collection":
    owner = start()
    from cards.collection.models import Collection
    from cards.games import game_named

    return Collection.of(owner, game_named(game))


def columns_of(records: Iterable[dict[str, Any]], *keys: str) -> Iterable[list[Any]]:
    return ([record[key] for key in keys] for record in records)


def warn_of(sentences: Iterable[str]) -> None:
    warn({"message": sentence} for sentence in sentences)
