"""Puts the practice cards, the CSV files beside this one, into the catalogue."""

import hashlib

from cards.games import GAMES
from cards.importing import store
from cards.models import LastImport
from cards.sources import practice
from cards.sources.merging import PRACTICE


def install() -> None:
    """This runs at every start, so it costs one query unless the files have changed."""
    imports = LastImport.objects.filter(source=PRACTICE)
    installed = dict(imports.values_list("game", "digest"))
    for game in GAMES.values():
        digest = hashlib.sha256(practice.file_of(game).read_bytes()).hexdigest()
        if installed.get(game.id) != digest:
            store(game, [practice.read(game)])
            imports.filter(game=game.id).update(digest=digest)
