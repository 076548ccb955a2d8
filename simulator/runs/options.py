"""What a user chooses about a simulation, and how many games it has if they do not say."""

from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

import msgspec
from msgspec import Struct

from base.errors import UserError
from base.words import _
from simulator.engine.plan import Player

PLAYERS: tuple[Player, ...] = get_args(Player)


class UsualGames(NamedTuple):
    """A game that `deep` plays takes some hundreds of times as long, and a pod's some tens."""

    quick: int
    deep: int


FOR_A_DECK = UsualGames(100_000, 400)
FOR_A_PAIR = UsualGames(10_000, 100)
FOR_MATCHES = UsualGames(10_000, 100)
FOR_A_POD = UsualGames(4_000, 40)


class Options(Struct, frozen=True, kw_only=True):
    games: int = FOR_A_DECK.quick
    seed: int = 1
    draw: bool = False
    keep: tuple[str, ...] = ()  # wants that an opening hand must meet; none for the game's own rule
    settings: dict[str, int] = {}
    player: Player = "quick"
    opponent_player: Player | None = None  # None for the same
    pod: bool = False
    best_of: int = 1
    swaps: dict[str, int] | None = None  # a sideboard plan by cards' names, in place of the deck's
    refine: int = 0  # games that `deep` then plays at each table

    @property
    def looks_ahead(self) -> bool:
        return "deep" in (self.player, self.opponent_player)


def read_options(given: Mapping[str, Any], usual: UsualGames = FOR_A_DECK) -> Options:
    """A choice that is None, or left out, takes its default."""
    chosen = {name: value for name, value in given.items() if value is not None}
    check_players(*(chosen[key] for key in ("player", "opponent_player") if key in chosen))
    options = msgspec.convert(chosen, Options)
    if "games" in chosen:
        return options
    usual = FOR_A_POD if options.pod else FOR_MATCHES if options.best_of > 1 else usual
    return msgspec.structs.replace(options, games=usual[options.looks_ahead])


def check_players(*players: str | None) -> None:
    for player in players:
        if player not in (None, *PLAYERS):
            message = _("There is no player “{player}”; the players are {players}.")
            raise UserError(message.format(player=player, players=", ".join(PLAYERS)))
