"""The worth of life, which is the greater the less of it is left."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.state import Table
from simulator.players.weighing import DECISIVE, side_of

CLINCHING = 2000  # the worth of damage that makes this turn's attack lethal

_OWN_POINT, _OWN_LAST_POINTS = 5, 150
_POINT, _LAST_POINTS, _FINISHING_POINT, _GOLDFISH_POINT = 7, 120, 90, 40


@kernel
def worth_of_harm(game: Table, player: int, amount: int) -> int:
    """Of a player's losing so much life."""
    mind, life, side = game.mind, game.now.seats[player].life, side_of(game, player)
    if amount <= 0:
        return 0
    if amount >= life:
        return -side * DECISIVE * (2 if side > 0 else 1)
    if side > 0:
        return -amount * own_point(game, life - amount)
    if amount + mind.attack >= life > mind.attack:
        return CLINCHING
    left = life - mind.attack - mind.burn
    point = _FINISHING_POINT if left <= 0 else _POINT + _LAST_POINTS // max(2, left)
    return amount * max(point + mind.styles[game.thought.me].zeal, _GOLDFISH_POINT * mind.is_alone)


@kernel
def own_point(game: Table, life: int) -> int:
    """The worth of one life to the thinker, if they had so much."""
    return _OWN_POINT + _OWN_LAST_POINTS // max(1, life - game.mind.sides[game.mind.foe].power)


@kernel
def worth_of_hit(game: Table, player: int, amount: int) -> int:
    """Of more combat damage from a player's creature, or less."""
    victim = game.mind.foe if side_of(game, player) > 0 else game.thought.me
    if amount >= 0:
        return worth_of_harm(game, victim, amount)
    return (
        -worth_of_harm(game, victim, 1) * min(-amount, 20) if game.now.seats[victim].life > 1 else 0
    )
