"""A way to play Magic against other decks. This one is the duel; other formats subclass it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from msgspec import msgpack
from msgspec.structs import replace

from base.errors import UserError
from base.words import _
from decks.decklist import Zone
from decks.formats import Format
from simulator.core.runner import RecordedRunner
from simulator.effects.lexicon import Lexicon
from simulator.effects.linking import Linker
from simulator.effects.parts import Ability
from simulator.effects.tree import Node
from simulator.engine import duels
from simulator.engine.estimates import Json
from simulator.engine.overlays import overlay
from simulator.engine.plan import Plan
from simulator.engine.records import clone, new
from simulator.engine.replays import Replay
from simulator.engine.runner import Runner
from simulator.engine.sections import Section
from simulator.engine.simulation import Setting
from simulator.engine.tally import Tally
from simulator.games.mtg.codes import Procedure
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.policy.deep.tempers import set_temper
from simulator.games.mtg.policy.hints import write_hints
from simulator.games.mtg.replays.names import Names, player_names
from simulator.games.mtg.replays.narration import SIMULTANEOUS, Narrator
from simulator.games.mtg.replays.picture import Painter
from simulator.games.mtg.running import report
from simulator.games.mtg.running.game import play_games
from simulator.games.mtg.running.layout import finish, link_rules
from simulator.games.mtg.running.seating import DAMAGE_ORDER, lines_of, seat_players, setup_of
from simulator.games.mtg.state import HAND_SIZE, MOST_COMMANDERS, Table
from simulator.games.mtg.words.course.procedures import PROCEDURES


class Variant:
    """A goldfish is played by its format's variant too, with nobody in the second seat."""

    most_opponents: int = 1
    settings: tuple[Setting, ...] = (DAMAGE_ORDER,)
    lexicon: Lexicon = LEXICON
    record: type[Table] = Table
    entry: Callable[[Any, int, int], None] = staticmethod(play_games)
    narrator: type[Narrator] = Narrator
    painter: type[Painter] = Painter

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

    def course(self, plan: Plan) -> Node:
        """A whole game, as an effect."""
        return PROCEDURES[Procedure.GAME]

    def rules(self, plan: Plan, linker: Linker) -> Sequence[Node | Ability]:
        """Further abilities of the game itself, once all cards are linked."""
        return ()

    def lay_out(self, table: Table, plan: Plan) -> Linker:
        linker = link_rules(table, PROCEDURES | {Procedure.GAME: self.course(plan)}, self.lexicon)
        seat_players(table, linker, plan)
        write_hints(table, linker)
        set_temper(table)
        finish(table, linker, *self.rules(plan, linker))
        return linker

    def runner_for(self, plan: Plan) -> Runner:
        """Raises UserError for decks that outgrow a table."""
        laid, linker = _laid_out(self, msgpack.encode(plan))
        table = clone(laid)
        faces = [face for seat in plan.seats for line in seat.cards for face in line.card.faces]
        names = Names(overlay(table), linker, self.player_names(table.setup.players), faces)
        return RecordedRunner(
            table,
            self.entry,
            [line.card.key for line in lines_of(plan)],
            self.narrator(names).sentence,
            self.painter(names).board,
            own_list=table.setup.own_list,
            unordered=SIMULTANEOUS,
        )

    def player_names(self, seats: int) -> list[str]:
        return player_names(seats)

    def retold(self, replay: Replay) -> Replay:
        """At a table of more than two, seats go by their numbers, as in the log's lines."""
        if all(turn.seat < 2 for turn in replay.turns):
            return replay
        turns = tuple(replace(turn, title=turn.numbered_heading) for turn in replay.turns)
        return replace(replay, turns=turns)

    def details(self, plan: Plan, tally: Tally) -> Json:
        """Its own keys of the report of a game against other decks."""
        return {"life": setup_of(plan).life}

    def sections(self, whole: Json) -> list[Section]:
        return duels.sections(whole, report.duel_sections(whole))


@lru_cache(maxsize=16)  # each chunk of games plays on a copy
def _laid_out(variant: Variant, plan: bytes) -> tuple[Table, Linker]:
    table = new(variant.record)
    return table, variant.lay_out(overlay(table), msgpack.decode(plan, type=Plan))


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
