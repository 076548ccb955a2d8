"""A game's id in a route."""

from cards.games import GAMES
from cards.games.game import Game


class GameConverter:
    regex = "|".join(GAMES)

    def to_python(self, value: str) -> Game:
        return GAMES[value]

    def to_url(self, value: Game | str) -> str:
        return value if isinstance(value, str) else value.id
