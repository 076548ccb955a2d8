"""Counter-based random numbers: game i of a seed is the same wherever and whenever it is played.

The generator is SplitMix64's, cut to 63 bits. A masked product is then the same number in a
machine word, which wraps, and in a Python integer, which does not.
"""

import numpy as np

from simulator.engine.kernels import compiled_as, kernel
from simulator.engine.state import Stream

# What a stream is for. Dice never disturb a shuffle, so two decks can be given the same shuffles.
SHUFFLE, DICE, CHOICES = range(3)

_MASK = (1 << 63) - 1
_GAMMA = 0x9E3779B97F4A7C15 & _MASK
_FIRST = 0xBF58476D1CE4E5B9 & _MASK
_SECOND = 0x94D049BB133111EB & _MASK


def _unsigned_times(left: int, right: int) -> int:
    # Numba tells LLVM that a signed product never overflows, and LLVM then drops the mask.
    return int(np.int64(np.uint64(left) * np.uint64(right))) & _MASK


@compiled_as(_unsigned_times)
def _times(left: int, right: int) -> int:
    return (int(left) * int(right)) & _MASK


@kernel
def _mix(bits: int) -> int:
    bits = _times(bits ^ (bits >> 30), _FIRST)
    bits = _times(bits ^ (bits >> 27), _SECOND)
    return bits ^ (bits >> 31)


@kernel
def _nth(key: int, index: int) -> int:
    return _mix(key ^ _times(index + 1, _GAMMA))


@kernel
def open_stream(stream: Stream, seed: int, game: int, seat: int, purpose: int) -> None:
    """Start the stream of one seat in one game, for one of up to 256 purposes."""
    stream.key = _nth(_nth(_nth(0, seed), game), seat * 256 + purpose)
    stream.taken = 0


@kernel
def below(stream: Stream, limit: int) -> int:
    """One of 0 to `limit` - 1, each as likely as the next to within 1 in 2**32."""
    stream.taken += 1
    return ((_nth(stream.key, stream.taken) >> 31) * limit) >> 32
