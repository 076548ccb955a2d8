"""Sets the table for a plan: the deck in the first seat, and a goldfish in the second."""

from typing import cast

from cards.games.mtg import MagicCard
from decks.formats import FORMATS
from decks.formats.setups import MagicSetup
from decks.lists import Zone
from simulator.engine.loading import load_deck, load_keep_rule, once_per_plan
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.records import fill, new
from simulator.games.mtg.abilities import CompiledCard, CompiledFace
from simulator.games.mtg.binding import bind
from simulator.games.mtg.compiler import compile_card
from simulator.games.mtg.glance import union
from simulator.games.mtg.rulebook import Rulebook
from simulator.games.mtg.state import Table
from simulator.games.mtg.vocabulary import COLORS


def setup_of(plan: Plan) -> MagicSetup:
    return FORMATS[plan.format].setup_as(MagicSetup)


def lines_of(plan: Plan) -> tuple[PlanCard, ...]:
    """The cards that are played. Each one's place here is its row in the rulebook."""
    return plan.within(Zone.MAIN, Zone.COMMANDER)


def compiled(line: PlanCard) -> CompiledCard:
    return compile_card(cast(MagicCard, line.card), line.as_text)


def faces_of(plan: Plan) -> list[list[CompiledFace]]:
    return [_bind(new(Rulebook), plan), []]


def _bind(book: Rulebook, plan: Plan) -> list[CompiledFace]:
    leaders = [cast(MagicCard, line.card) for line in plan.within(Zone.COMMANDER)]
    identity = union([COLORS.get(color, 0) for card in leaders for color in card.identity])
    return bind(book, [compiled(line) for line in lines_of(plan)], identity)


@once_per_plan
def lay_out(plan: Plan) -> Table:
    setup, table = setup_of(plan), new(Table)
    table.seed, table.first_seat = plan.seed, int(plan.on_the_draw)
    table.starting_life, table.free_mulligans = setup.life, int(setup.free_mulligan)
    table.first_player_draws = setup.first_player_draws
    me, goldfish = table.seats[0], table.seats[1]
    goldfish.number, goldfish.passive = 1, True

    _bind(me.book, plan)
    lines = list(enumerate(lines_of(plan)))
    load_deck(me.deck, [(row, line.count) for row, line in lines if line.zone == Zone.MAIN])
    leaders = [row for row, line in lines if line.zone == Zone.COMMANDER]
    fill(me.commanders.cards, leaders)
    me.commanders.count = len(leaders)
    for number, row in enumerate(leaders, start=1):
        me.book.faces[row].commander = number
    me.own_keep_rule = plan.keep is not None
    load_keep_rule(me.keep, plan.keep or (), [line.card.key for _, line in lines])
    return table
