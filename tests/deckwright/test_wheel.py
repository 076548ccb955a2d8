"""The wheel holds all that the command needs, away from the checkout."""

import subprocess
import sys
import zipfile
from pathlib import Path

from tests.site import Home

CHECKOUT = Path(__file__).parents[2]


def test_the_wheel_serves_pages_static_files_and_practice_cards(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=CHECKOUT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(installed := tmp_path / "installed")
    home = Home(tmp_path / "home", PYTHONPATH=str(installed))
    where = [sys.executable, "-c", "import cards; print(cards.__file__)"]
    loaded = subprocess.check_output(where, env=home.environment, cwd=tmp_path, text=True)
    assert loaded.startswith(str(installed))

    with home.serve() as site:
        assert "Forge Rush" in site.client.get("/").text
        for path in ("/decks/1/", "/static/deckwright/site.css", "/api/docs/", "/api/schema/"):
            assert site.client.get(path).status_code == 200, path
