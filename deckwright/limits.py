"""How much one user may ask of the server. Each figure is well above real use.

`docs/limits.md` says what each one counts. Those that depend on a server's size are `_adjustable`.
"""

import os

from deckwright.errors import UserError

MEGABYTE = 2**20


def _adjustable(name: str, usual: int) -> int:
    variable = f"DECKWRIGHT_LIMIT_{name}"
    text = os.environ.get(variable, "").strip() or str(usual)
    if not (text.isascii() and text.isdigit() and len(text) < 19 and int(text) > 0):
        raise UserError(f"{variable} must be a whole number above 0, not “{text}”.")
    return int(text)


# Jobs
JOBS_A_USER = _adjustable("JOBS_A_USER", 20)  # waiting or running
ENDED_JOBS_A_USER = _adjustable("ENDED_JOBS_A_USER", 2_000)  # older ones are forgotten
GAMES_A_JOB = _adjustable("GAMES_A_JOB", 100_000_000)
DECKS_A_JOB = 200
DECKS_A_GAUNTLET = 20
STUDY_SECONDS = _adjustable("STUDY_SECONDS", 300)
STUDY_SWAPS = 10
STUDY_OPPONENTS = 12
