"""The sample decks, and jobs that are played to their end."""

import pytest

from base.jobs.models import Job
from decks.models import Deck
from decks.samples import give_samples


@pytest.fixture
def decks(owner, practice_cards):
    give_samples(owner)
    return lambda game: list(
        Deck.objects.filter(game=game).order_by("id").values_list("id", flat=True)
    )


@pytest.fixture
def finished(api, work):
    def run(path, **body):
        response = api.post(path, body)
        assert response.status_code == 202, response.json()
        work()
        job = Job.objects.get(id=response.json()["id"])
        assert job.state == "done", job.error
        return job

    return run
