"""A way to play Magic against other decks. This one is the duel; other formats subclass it."""

from collections.abc import Callable
from functools import cache, lru_cache

from msgspec import msgpack

from base.errors import UserError
from base.words import _
from decks.decklist import Zone
from decks.formats import Format
from simulator.engine import duels
from simulator.engine.coverage import Unplayed
from simulator.engine.estimates import Json
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.replays import Replay
from simulator.engine.runner import Runner
from simulator.engine.sections import Section
from simulator.engine.simulation import Setting
from simulator.engine.tally import Tally
from simulator.games.old_mtg.layout import (
    DAMAGE_ORDER,
    compiled,
    faces_of,
    lay_out,
    lines_of,
    setup_of,
)
from simulator.games.old_mtg.narration import Narrator, player_names
from simulator.games.old_mtg.picture import board_of
from simulator.games.old_mtg.report import hand_sections
from simulator.games.old_mtg.state import HAND_SIZE, MOST_COMMANDERS, Table


class Variant:
    """A goldfish is played by its format's variant too, with nobody in the second seat."""

    most_opponents: int = 1
    settings: tuple[Setting, ...] = (DAMAGE_ORDER,)

    def opposing_format(self, format: Format) -> Format:
        return format

    def check(self, plan: Plan) -> None:
        for seat in plan.seats:
            check_seat(seat, setup_of(plan).commander)
        led = [seat for seat in plan.seats if seat.within(Zone.COMMANDER)]
        if led and (unled := [seat for seat in plan.seats if seat not in led]):
            message = _(
                "“{one}” has a commander and “{other}” has none, so they are played by different "
                "rules; pick decks of one format."
            )
            raise UserError(message.format(one=led[0].deck, other=unled[0].deck))
        _check_room(msgpack.encode(plan))

    def unplayed(self, line: PlanCard, duel: bool) -> Unplayed:
        if line.zone not in (Zone.MAIN, Zone.COMMANDER):
            reason = _("The whole card: its zone, “{zone}”, is not played.")
            return Unplayed(ignored=(reason.format(zone=line.zone.label),))
        card = compiled(line, duel)
        return Unplayed(card.ignored, card.irrelevant)

    def runner_for(self, plan: Plan) -> Runner:
        return runner_at(lay_out(plan), plan, player_names)

    def retold(self, replay: Replay) -> Replay:
        return replay

    def details(self, plan: Plan, tally: Tally) -> Json:
        """Its own keys of the report of a game against other decks."""
        return {"life": setup_of(plan).life}

    def sections(self, report: Json) -> list[Section]:
        return duels.sections(report, hand_sections(report))


@lru_cache(maxsize=16)  # every chunk is checked, and copying a table is no small part of its time
def _check_room(encoded: bytes) -> None:
    """Refuse decks that outgrow the rulebook."""
    lay_out(msgpack.decode(encoded, type=Plan))


def check_seat(seat: Plan, has_commanders: bool) -> None:
    if (size := seat.size(Zone.MAIN)) < HAND_SIZE:
        message = _("An opening hand takes {hand} cards, and “{deck}” has {size}.")
        raise UserError(message.format(hand=HAND_SIZE, deck=seat.deck, size=size))
    leaders = seat.within(Zone.COMMANDER)
    if leaders and not has_commanders:
        message = _("This format has no commander; move “{card}” out.")
        raise UserError(message.format(card=leaders[0].card.name))
    if len(leaders) > MOST_COMMANDERS or any(line.count > 1 for line in leaders):
        message = _("The simulator plays up to {most} commanders, one of each.")
        raise UserError(message.format(most=MOST_COMMANDERS))


def runner_at(table: Table, plan: Plan, names: Callable[[int], list[str]]) -> Runner:
    from simulator.games.old_mtg.game import play_games  # Numba takes a second to import.

    @cache  # only a replay needs one
    def narrator() -> Narrator:
        return Narrator(table, faces_of(plan), names(table.players))

    return Runner(
        table,
        play_games,
        [line.card.key for line in lines_of(plan)],
        lambda event: narrator().sentence(event),
        lambda: board_of(table, narrator().faces),
    )
