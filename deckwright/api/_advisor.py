"""The advisor, from Python."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from base.errors import UserError
from base.progress import Progress, silent
from base.words import _
from deckwright.api._values import DeckSource, Json, chosen_format, deck_file, plain
from deckwright.start import start

if TYPE_CHECKING:
    from simulator.engine.plan import Player


def advise(
    deck: DeckSource,
    format: str,
    *,
    study: str = "improve",
    other: DeckSource | None = None,
    goal: str = "",
    wants: Sequence[str] = (),
    turn: int = 4,
    against: Sequence[DeckSource] = (),
    query: str = "",
    owned: bool = False,
    price: float | None = None,
    lock: Sequence[str] = (),
    unlock: Sequence[str] = (),
    swaps: int = 3,
    seconds: float = 25,
    seed: int = 1,
    draw: bool = False,
    player: "Player" = "quick",
    opponent_player: "Player | None" = None,
    progress: Progress = silent,
) -> Json:
    """The answer to a study: "improve", "worth", "mana", "complete", or "compare" with `other`."""
    owner = start()
    from simulator.runs.planning import prepare_opponents, read_named
    from simulator.runs.studies.answers import answer
    from simulator.runs.studies.asking import Asked
    from simulator.runs.studies.kinds import KINDS
    from simulator.runs.studies.study import Order, Study

    if study not in KINDS:
        message = _("There is no study “{study}”; the studies are {studies}.")
        raise UserError(message.format(study=study, studies=", ".join(KINDS)))
    asked = Asked(
        goal=goal,
        wants=tuple(wants),
        turn=turn,
        query=query,
        owned=owned,
        price=price,
        lock=tuple(lock),
        unlock=tuple(unlock),
        swaps=swaps,
        seconds=seconds,
        seed=seed,
        draw=draw,
        player=player,
        opponent_player=opponent_player,
    )
    chosen = chosen_format(format)
    reading = read_named(deck_file(deck), chosen)
    theirs = None if other is None else read_named(deck_file(other), chosen)
    opponents = prepare_opponents(map(deck_file, against), chosen, owner)
    order = Order.of(
        study, reading.deck, chosen, owner, asked, opponents, theirs.deck if theirs else None
    )
    ordered = Study(order, owner, progress=progress)
    KINDS[study].check(ordered)
    found = answer(ordered)
    remarks = [*reading.warnings, *(theirs.warnings if theirs else ())]
    return plain(found | {"warnings": [*remarks, *found["warnings"]]})
