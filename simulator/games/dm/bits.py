"""Sets held as the bits of an integer."""

from simulator.engine.kernels import kernel


@kernel
def size(members: int) -> int:
    return int(members).bit_count()


@kernel
def lowest(members: int) -> int:
    """The lowest member of a set that is not empty."""
    return int(members & -members).bit_length() - 1


@kernel
def highest(members: int) -> int:
    """The highest member of a set that is not empty."""
    return int(members).bit_length() - 1


def members(bits: int) -> list[int]:
    """For Python only: a kernel takes the `lowest` in turn."""
    return [member for member in range(int(bits).bit_length()) if int(bits) >> member & 1]


@kernel
def has(members: int, member: int) -> bool:
    return (members >> member) & 1 != 0


@kernel
def preferring(members: int, preferred: int) -> int:
    """The preferred members if there are any, or else all of them."""
    both = members & preferred
    return both if both else members
