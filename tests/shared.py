"""The real data that tests read in place. It is other people's, so it is not in the repository."""

import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("DECKWRIGHT_SHARED") or Path(__file__).parents[2] / "shared")


def shared(relative):
    """A path in the shared folder. Without it a test is skipped, except in CI, where it fails."""
    path = SHARED / relative
    if not path.exists():
        reason = f"the real data is not beside the checkout: no shared/{relative}"
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason, allow_module_level=True)
    return path
