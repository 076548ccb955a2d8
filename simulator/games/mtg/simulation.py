"""Magic behind the interface that all games share."""

from functools import cache
from typing import cast

from cards.facts import CardFacts
from cards.games.mtg import MAGIC, MagicCard
from decks.formats import Format
from decks.formats.mtg import HORDE
from decks.formats.setups import MagicSetup
from decks.lists import Zone
from deckwright.errors import UserError
from simulator.engine.coverage import Unplayed
from simulator.engine.estimates import Json
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.records import new
from simulator.engine.sections import Section
from simulator.engine.simulation import KeepAdvice, Mix, Simulation
from simulator.engine.sitting import Sitting
from simulator.engine.tally import Tally
from simulator.games.mtg import mana_base
from simulator.games.mtg import report as reporting
from simulator.games.mtg.layout import compiled, faces_of, lay_out, lines_of, setup_of
from simulator.games.mtg.narration import sentence
from simulator.games.mtg.phrases import PHRASES
from simulator.games.mtg.picture import board_of
from simulator.games.mtg.state import HAND_SIZE, MOST_COMMANDERS, Table


class Magic(Simulation):
    game = MAGIC
    phrases = PHRASES
    keep_rule = KeepAdvice(reporting.DEFAULT_KEEP, ("t:land>=2", "t:land<=5"))
    chunk_games = 5_000
    land_share = 0.4

    def check_deck(self, plan: Plan) -> None:
        if plan.format == HORDE.id:
            raise UserError("A Horde deck plays by rules of its own, which a goldfish does not.")
        if (size := plan.size(Zone.MAIN)) < HAND_SIZE:
            raise UserError(f"An opening hand takes {HAND_SIZE} cards, and the deck has {size}.")
        leaders = plan.within(Zone.COMMANDER)
        if leaders and not setup_of(plan).commander:
            raise UserError(f"This format has no commander; move “{leaders[0].card.name}” out.")
        if len(leaders) > MOST_COMMANDERS or any(line.count > 1 for line in leaders):
            raise UserError(f"The simulator plays up to {MOST_COMMANDERS} commanders, one of each.")
        lay_out(plan)  # refuses a deck that outgrows the rulebook

    def unplayed(self, line: PlanCard, *, duel: bool = False) -> Unplayed:
        if line.zone not in (Zone.MAIN, Zone.COMMANDER):
            return Unplayed(
                ignored=(f"The whole card: its zone, {line.zone.label}, is not played.",)
            )
        card = compiled(line)
        return Unplayed(card.ignored, card.irrelevant)

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        self.check(plan)
        table = lay_out(plan)
        _deal(table, first, count)
        _play(table, first, count)
        return Tally.of(table.counts)

    def deal(self, plan: Plan, first: int, count: int) -> Tally:
        """The opening hands, land drops and on-curve counts alone, without playing the games."""
        self.check(plan)
        table = lay_out(plan)
        _deal(table, first, count)
        return Tally.of(table.counts)

    def sit(self, plan: Plan) -> Sitting:
        from simulator.games.mtg.game import play_games

        keys = [line.card.key for line in lines_of(plan)]
        table, faces = lay_out(plan), cache(lambda: faces_of(plan))
        return Sitting(
            table,
            play_games,
            keys,
            lambda event: sentence(event, faces()),
            lambda: board_of(table, faces()),
        )

    def mixes(self, plan: Plan) -> list[Mix]:
        return mana_base.mixes(plan)

    def colors_of(self, card: CardFacts) -> tuple[str, ...]:
        return mana_base.colors_of(cast(MagicCard, card))

    def details(self, plan: Plan, tally: Tally) -> Json:
        return reporting.details(plan, tally)

    def goldfish_sections(self, report: Json) -> list[Section]:
        return reporting.sections(report)

    def cards_seen(self, format: Format, turn: int, on_the_draw: bool) -> int:
        draws_first = on_the_draw or format.setup_as(MagicSetup).first_player_draws
        return HAND_SIZE + (turn if draws_first else max(0, turn - 1))

    def most_opponents(self, format_id: str) -> int:
        return 0

    def warm_up(self) -> None:
        _deal(new(Table), 0, 0)
        _play(new(Table), 0, 0)


def _deal(table: Table, first: int, count: int) -> None:
    from simulator.games.mtg.curve import deal_games  # Numba takes a second to import.

    deal_games(table, first, count)


def _play(table: Table, first: int, count: int) -> None:
    from simulator.games.mtg.game import play_games

    play_games(table, first, count)
