"""Berserk behind the interface that all games share."""

from functools import partial
from math import ceil

from cards.games.berserk import BERSERK, ELEMENTS
from decks.formats import FORMATS, Format
from decks.lists import Zone
from decks.squads.terms import Terms
from deckwright.errors import UserError
from simulator.engine.boards import Board
from simulator.engine.coverage import Unplayed
from simulator.engine.estimates import Json
from simulator.engine.loading import once_per_plan
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.records import new
from simulator.engine.sections import Section
from simulator.engine.simulation import KeepAdvice, Phrase, Simulation
from simulator.engine.sitting import Sitting
from simulator.engine.tally import Tally
from simulator.games.berserk import layout, narration, reporting, standard
from simulator.games.berserk.compiler import compile_card
from simulator.games.berserk.state import DEAL, MOST_COST, MOST_REDEALS, Table

_PRACTICE_DEALS = 100  # from which the default keep rule learns what a redeal is worth


class Berserk(Simulation):
    game = BERSERK
    chunk_games = 4_000
    phrases = (
        Phrase("Shot", "Shot {n}."),
        Phrase("Throw", "Throw {n}."),
        Phrase("Discharge", "Discharge {n}."),
        Phrase("Magic strike", "Magic strike {n}."),
        Phrase("Strike across a row", "Strike across a row {n}."),
        Phrase("Wound any creature", "Wound a creature for {n}."),
        Phrase("Finish off", "Finish {n}."),
        Phrase("Harder strike", "+{n} to strikes."),
        Phrase("Attack experience", "Attack experience {n}."),
        Phrase("Shooting experience", "Shooting experience {n}."),
        Phrase("Unanswered strike", "Unanswered strike."),
        Phrase("Poison", "Strikes poison for {n}."),
        Phrase("Armour", "Armour {n}."),
        Phrase("Regeneration", "Regeneration {n}."),
        Phrase("Vampirism", "Vampirism."),
        Phrase("Heal", "Heal a creature for {n}."),
        Phrase("More moves", "+{n} moves."),
        Phrase("Jump", "Jump, range {n}."),
        Phrase("Gold when recruited", "When recruited, gain {n} gold."),
    )
    keep_rule = KeepAdvice(
        "Pay for a new deal when the best squad of this one spends fewer crystals than a redeal's "
        f"does on average, up to {MOST_REDEALS} times.",
        ("is:elite>=4", "cost<=4>=3"),
    )

    def check_deck(self, plan: Plan) -> None:
        if plan.format not in FORMATS:
            raise UserError(f"There is no format “{plan.format}”.")
        Terms.of(layout.format_of(plan), plan.on_the_draw)
        if strays := [line for line in plan.cards if line.zone != Zone.MAIN]:
            raise UserError(f"Berserk has only a main deck: move “{strays[0].card.name}” there.")
        if (size := plan.size(Zone.MAIN)) < DEAL:
            raise UserError(f"A deal is {DEAL} cards, and this deck has only {size}.")
        for line in plan.cards:
            if (line.card.cost or 0) > MOST_COST:
                raise UserError(
                    f"The simulator plays cards that cost up to {MOST_COST} crystals; "
                    f"“{line.card.name}” costs {line.card.cost}."
                )
            if strange := set(line.card.colors) - {element.id for element in ELEMENTS}:
                raise UserError(f"“{line.card.name}” has an unknown element, “{min(strange)}”.")

    def unplayed(self, line: PlanCard, *, duel: bool = False) -> Unplayed:
        return compile_card(layout.card_in(line), line.as_text).unplayed

    def sit(self, plan: Plan) -> Sitting:
        from simulator.games.berserk.rules import play_games  # Numba is slow to import.

        cards = [line.card for line in layout.rows_of(plan)]
        names = [card.name for card in cards], [standard.SOLDIER.name]
        tell = partial(narration.sentence, names=names)
        keys = [card.key for card in cards]
        return Sitting(_lay_out(plan), play_games, keys, tell, lambda: Board(()))

    def details(self, plan: Plan, tally: Tally) -> Json:
        return reporting.details(plan, tally)

    def goldfish_sections(self, report: Json) -> list[Section]:
        return reporting.sections(report)

    def cards_seen(self, format: Format, turn: int, on_the_draw: bool) -> int:
        return DEAL  # No card is drawn in battle.

    def most_opponents(self, format_id: str) -> int:
        return 0

    def warm_up(self) -> None:
        from simulator.games.berserk.rules import play_games

        table = new(Table)
        _redeal_crystals(table, 0)
        play_games(table, 0, 0)


@once_per_plan
def _lay_out(plan: Plan) -> Table:
    table = layout.goldfish_table(plan)
    me = table.seats[0]
    if plan.keep is None and me.terms.gold >= me.terms.mulligan_cost:
        table.seed = 0  # A player's habits depend on the deck, and not on the seed.
        me.least_crystals = ceil(_redeal_crystals(table, _PRACTICE_DEALS) / _PRACTICE_DEALS)
        table.seed = plan.seed
    return table


def _redeal_crystals(table: Table, deals: int) -> int:
    from simulator.games.berserk.dealing import deal_squads  # Numba takes a second to import.

    # Negative numbers name shuffles that no game is played on.
    return deal_squads(table, 0, -deals - 1, deals, 1)
