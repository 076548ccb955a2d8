"""What a user asks the advisor, and whether it can be asked."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from base import limits
from base.errors import UserError
from base.words import _
from cards.lookup import names_of
from cards.names import name_key
from decks.decklist import Zone
from decks.formats import Format
from decks.squads import has_squads
from simulator.engine.plan import Plan, PlanCard, Player
from simulator.engine.state import MOST_TURNS
from simulator.runs.options import check_players
from simulator.runs.planning import is_one_sided


class Asked(Struct, frozen=True, kw_only=True):
    """A user's choices. Each kind of study reads those that concern it."""

    goal: str = ""  # none for the game's usual one
    wants: tuple[str, ...] = ()
    turn: int = 4
    seed: int = 1
    draw: bool = False
    seconds: float = 25
    swaps: int = 3
    query: str = ""
    owned: bool = False
    price: float | None = None  # the most for one copy that is not owned, in US dollars
    lock: tuple[str, ...] = ()  # names
    unlock: tuple[str, ...] = ()
    player: Player = "quick"
    opponent_player: Player | None = None  # None for the same


def goals_for(deck_format: Format) -> list[str]:
    """The usual one first."""
    if has_squads(deck_format):
        return ["squad", "speed", "assemble", "gauntlet"]
    return ["speed", "curve", "assemble", "gauntlet"]


def refusal_for(deck_format: Format) -> str:
    """Why no deck of this format can be studied, if that is so."""
    if not is_one_sided(deck_format):
        return ""
    message = _("The advisor does not study decks of {format}; try changes with a duel.")
    return message.format(format=deck_format.name)


def checked_choices(asked: Asked, deck_format: Format, opponents: int) -> Asked:
    """The choices with their goal named: wants or opponents imply theirs."""
    if refusal := refusal_for(deck_format):
        raise UserError(refusal)
    check_players(asked.player, asked.opponent_player)
    goals = goals_for(deck_format)
    implied = "gauntlet" if opponents else "assemble" if asked.wants else goals[0]
    asked = msgspec.structs.replace(asked, goal=asked.goal or implied)
    refusals = {
        _("The goal must be one of: {goals}."): asked.goal not in goals,
        _("The goal “gauntlet” takes 1 to {opponents} opposing decks, and no other takes any."): (
            (asked.goal == "gauntlet") != bool(opponents) or opponents > limits.STUDY_OPPONENTS
        ),
        _("The goal “assemble” needs wants, as in t:land>=3, and no other goal takes any."): (
            (asked.goal == "assemble") != bool(asked.wants)
        ),
        _("The turn must be from 0 to {turns}."): not 0 <= asked.turn <= MOST_TURNS,
        _("The time must be from 1 to {seconds} seconds."): (
            not 1 <= asked.seconds <= limits.STUDY_SECONDS
        ),
        _("The number of swaps must be from 1 to {swaps}."): (
            not 1 <= asked.swaps <= limits.STUDY_SWAPS
        ),
        _("A price cap cannot be negative."): not (asked.price or 0) >= 0,
    }
    most = {
        "opponents": limits.STUDY_OPPONENTS,
        "turns": MOST_TURNS,
        "seconds": limits.STUDY_SECONDS,
    }
    for refusal, applies in refusals.items():
        if applies:
            raise UserError(
                refusal.format(goals=", ".join(goals), swaps=limits.STUDY_SWAPS, **most)
            )
    return asked


def is_named(line: PlanCard, names: Sequence[str]) -> bool:
    return any(name == "*" or name_key(name) in names_of(line.card) for name in names)


def keys_named(names: Sequence[str], plan: Plan) -> set[str]:
    """The keys of the main deck's cards of these names; `*` names them all."""
    keys: set[str] = set()
    for name in names:
        lines = [line for line in plan.within(Zone.MAIN) if is_named(line, [name])]
        if not lines:
            raise UserError(_("The main deck has no card “{name}”.").format(name=name))
        keys.update(line.card.key for line in lines)
    return keys
