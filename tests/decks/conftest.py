import pytest


@pytest.fixture
def create(api, practice_cards):
    """Makes a deck from a list, through the REST API."""

    def create(text, format="dm-casual"):
        response = api.post("/api/decks/", {"format": format, "text": text})
        assert response.status_code == 201, response.json()
        return response.json()

    return create
