"""Duel Masters behind the interface that all games share."""

from typing import TYPE_CHECKING

from cards.games.dm import DM
from decks.lists import Zone
from deckwright.errors import UserError
from simulator.engine import reports
from simulator.engine.coverage import Unplayed
from simulator.engine.estimates import Json
from simulator.engine.loading import load_deck, once_per_plan
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.records import new
from simulator.engine.replays import Replay, read_log
from simulator.engine.sections import Section
from simulator.engine.simulation import Simulation
from simulator.engine.state import Event
from simulator.engine.tally import Tally
from simulator.games.dm.state import Table

if TYPE_CHECKING:
    from decks.formats import Format

_SENTENCES = ("Draws {card}.", "Charges {card}.", "Summons {card}.", "Breaks {amount} shields.")


class DuelMasters(Simulation):
    game = DM
    phrases = ()

    def check_deck(self, plan: Plan) -> None:
        if plan.size(Zone.MAIN) <= 10:
            raise UserError("A deck needs more than 10 cards: five shields and five in hand.")

    def unplayed(self, line: PlanCard) -> Unplayed:
        return Unplayed(ignored=tuple(line.card.text.splitlines()))

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        table = self._table(plan)
        _play(table, first, count)
        return Tally.of(table.counts)

    def replay(self, plan: Plan, game: int) -> Replay:
        def sentence(event: Event) -> str:
            name = plan.cards[event.card].card.name
            return _SENTENCES[event.what].format(card=name, amount=event.amount)

        table = self._table(plan)
        table.log.on = True
        _play(table, game, 1)
        (win_turn,) = Tally.of(table.counts).examples
        return read_log(table.log, game, win_turn, sentence)

    def details(self, plan: Plan, tally: Tally) -> Json:
        return {"summoned": tally.at("summoned")}

    def sections(self, report: Json) -> list[Section]:
        note = "Against an opponent who does nothing."
        return [reports.win_turn_section(report, note), *reports.coverage_sections(report)]

    def cards_seen(self, format: "Format", turn: int, on_the_draw: bool) -> int:  # noqa: A002
        return 5 + (turn if on_the_draw else max(0, turn - 1))

    def warm_up(self) -> None:
        _play(new(Table), 0, 0)

    def _table(self, plan: Plan) -> Table:
        self.check(plan)
        return _lay_out(plan)


@once_per_plan
def _lay_out(plan: Plan) -> Table:
    cards = plan.within(Zone.MAIN)
    table = new(Table)
    table.seed = plan.seed
    table.first_seat = int(plan.on_the_draw)
    me = table.seats[0]
    for row, line in enumerate(cards):
        me.cards[row].cost = line.card.cost or 0
    load_deck(me.deck, [(row, line.count) for row, line in enumerate(cards)])
    table.seats[1].passive = True
    return table


def _play(table: Table, first: int, count: int) -> None:
    from simulator.games.dm.rules import play_games  # Numba takes a second to import.

    play_games(table, first, count)
