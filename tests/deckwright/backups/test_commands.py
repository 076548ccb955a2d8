"""The commands say when they seem to have been pointed at the wrong database."""

from tests.site import Home


def test_a_new_database_replaces_no_backup_and_a_restore_misses_its_accounts(tmp_path):
    file = tmp_path / "club.backup"
    first = Home(tmp_path / "laptop").run("backup", file)
    assert (first.returncode, "none of your data" in first.stderr) == (0, True)
    assert str(tmp_path / "laptop") in first.stdout
    saved = file.read_bytes()

    server = Home(tmp_path / "server", DECKWRIGHT_URL="https://decks.example.org")
    refused = server.run("backup", file)
    assert (refused.returncode, "is empty" in refused.stderr) == (2, True)
    assert file.read_bytes() == saved

    assert "no accounts" in server.run("restore", file).stderr
    again = server.run("backup", file)
    assert (again.returncode, again.stderr) == (0, "")
