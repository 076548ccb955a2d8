"""The cells of Berserk's field, named as on a chessboard from the player's own back row."""

from collections.abc import Set

COLUMNS = "ABCDE"
ROWS = tuple(tuple(f"{column}{row}" for column in COLUMNS) for row in range(6, 0, -1))
CELLS = tuple(cell for row in ROWS for cell in row)

_MIDDLE = tuple(f"{column}{row}" for row in (3, 2, 1) for column in "CBD")
_FRONT_EDGES = ("A3", "E3")
_REAR_EDGES = ("A2", "E2", "A1", "E1")


def deployment_zone(held: Set[str], second: bool) -> list[str]:
    """The cells that a card may be deployed to, the front first. It widens as it fills."""
    zone: list[str] = []
    for cells in _steps(second):
        zone += cells
        if not held >= set(zone):
            break
    return zone


def gaps(held: Set[str], second: bool) -> list[str]:
    """The empty cells that had to be filled before a card could stand where one does."""
    zone = deployment_zone(held, second)
    return [] if held <= set(zone) else [cell for cell in zone if cell not in held]


def _steps(second: bool) -> tuple[tuple[str, ...], ...]:
    if second:
        return (*_MIDDLE[:3], *_FRONT_EDGES, *_MIDDLE[3:]), _REAR_EDGES
    return _MIDDLE, _REAR_EDGES, _FRONT_EDGES
