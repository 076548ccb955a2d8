"""What every game's simulator shares. Only the modules that hold kernels import Numba."""

from simulator.engine.sources import version

__all__ = ["version"]
