import pytest

from tests.faults.club import DECK, GAMES, Club, figures
from tests.servers import Postgres, Redis, for_tests
from tests.site import Home


@pytest.fixture(scope="class")
def club(request, tmp_path_factory):
    """On the `stack` that the test's class names. Its tests share one web server."""
    folder = tmp_path_factory.mktemp(request.cls.stack)
    if request.cls.stack == "sqlite":
        yield Club(folder)
    else:
        with for_tests(Postgres()) as postgres, for_tests(Redis()) as redis:
            yield Club(folder, postgres, redis)


@pytest.fixture(scope="class")
def site(club):
    # The workers' short lease would have it miss live ones on a busy machine, and wake nobody.
    patient = Home(club.home.folder, **club.variables | {"DECKWRIGHT_LEASE_SECONDS": "600"})
    with patient.serve("--no-worker", "--processes", 1) as site:
        yield site


@pytest.fixture(scope="session")
def undisturbed(tmp_path_factory):
    """What the command line finds, with no queue at all."""
    home = Home(tmp_path_factory.mktemp("alone") / "home")
    return figures(home.ask("simulate", DECK, "--format", "dm-casual", "--games", GAMES))
