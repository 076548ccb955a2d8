"""The stored data folders, one for each version, and how a member reaches a served one.

`VERSION.tar.xz` holds `home/`, the data folder; `club.backup`, a backup of it; and `answers.json`,
what the REST API told each member then.
"""

import json
import tarfile
from contextlib import contextmanager
from pathlib import Path

import httpx

HERE = Path(__file__).parent
ARCHIVES = sorted(HERE.glob("*.tar.xz"), key=lambda path: [*map(int, path.name.split(".")[:-2])])
PASSWORD = "only for the stored folder"


def unpack(archive, folder):
    """Returns the answers."""
    with tarfile.open(archive) as packed:
        packed.extractall(folder, filter="data")
    return json.loads((folder / "answers.json").read_text(encoding="utf-8"))


class Member:
    """Someone who has logged in with a password, and so may use both the pages and the API."""

    def __init__(self, client):
        self.client = client

    def send(self, method, path, **request):
        token = self.client.cookies.get("csrftoken", "")
        headers = {"X-CSRFToken": token}
        response = self.client.request(method, path, headers=headers, **request)
        assert not response.is_error, (method, path, response.text)
        return response

    def get(self, path):
        return self.send("GET", path).json()

    def post(self, path, **body):
        return self.send("POST", path, json=body).json()


@contextmanager
def logged_in(site, name):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=120) as client:
        member = Member(client)
        member.send("GET", "/login/")
        answer = member.send("POST", "/login/", data={"username": name, "password": PASSWORD})
        assert answer.is_redirect, answer.text
        yield member
