"""Imports and syncs as background jobs."""

from collections.abc import Sequence
from typing import IO

import msgspec

from cards.games import GAMES
from cards.games.game import Game
from cards.importing import import_files
from cards.syncing import sync
from deckwright.accounts.models import User
from deckwright.jobs import files
from deckwright.jobs.kinds import JobKind, Json
from deckwright.jobs.models import Job
from deckwright.jobs.queue import submit
from deckwright.progress import Progress
from deckwright.words import _


class ImportJob(JobKind):
    name = "import"
    page = "card-import"
    long = True

    def run(self, job: Job, index: int, progress: Progress) -> Json:
        game, names = GAMES[job.order["game"]], job.order["files"]
        with files.unpacked(job, len(names)) as paths:
            summary = import_files(
                game, list(zip(names, paths, strict=True)), progress, by=job.owner
            )
        return dict(msgspec.to_builtins(summary))


class SyncJob(JobKind):
    name = "sync"
    page = "card-import"
    long = True

    def run(self, job: Job, index: int, progress: Progress) -> Json:
        return dict(msgspec.to_builtins(sync(GAMES[job.order["game"]], progress, by=job.owner)))


def start_import(game: Game, uploads: Sequence[IO[bytes]], owner: User) -> Job:
    order = {"game": game.id, "files": [upload.name for upload in uploads]}
    title = _("Import {game} cards").format(game=game.name)
    return submit(ImportJob, owner, title, order, uploads=uploads)


def start_sync(game: Game, owner: User) -> Job:
    """The game's sync, which is the one under way if there is one: a source is asked only once."""
    under_way = owner.jobs.filter(kind=SyncJob.name, state__in=Job.ACTIVE, order__game=game.id)
    title = _("Sync {game} cards").format(game=game.name)
    return under_way.first() or submit(SyncJob, owner, title, {"game": game.id})
