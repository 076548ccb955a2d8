"""Sets the table for a plan: its deck in the first seat, then the others' or a goldfish."""

from typing import cast

from base.words import later
from cards.games.mtg import MagicCard
from decks.decklist import Zone
from decks.formats import FORMATS
from decks.formats.setups import MagicSetup
from simulator.engine.loading import load_deck, load_keep_rule, once_per_plan
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.records import fill, new
from simulator.engine.simulation import Setting
from simulator.games.old_mtg.abilities import CompiledCard, CompiledFace
from simulator.games.old_mtg.binding import bind
from simulator.games.old_mtg.card_summary import union
from simulator.games.old_mtg.compiler import compile_card
from simulator.games.old_mtg.rulebook import Rulebook
from simulator.games.old_mtg.state import Seat, Table
from simulator.games.old_mtg.vocabulary import COLORS, When

DAMAGE_ORDER = Setting("damage_order", later("Damage assignment order, as before late 2024"), 0)


def setup_of(plan: Plan) -> MagicSetup:
    return FORMATS[plan.format].setup_as(MagicSetup)


def lines_of(plan: Plan) -> tuple[PlanCard, ...]:
    """The cards that are played. Each one's place here is its row in the rulebook."""
    return plan.within(Zone.MAIN, Zone.COMMANDER)


def compiled(line: PlanCard, duel: bool = False) -> CompiledCard:
    return compile_card(cast(MagicCard, line.card), line.as_text, duel)


def faces_of(plan: Plan) -> list[list[CompiledFace]]:
    """For each seat, the face in each row of its rulebook. A goldfish has none."""
    faces = _bind([new(Rulebook) for _ in plan.seats], plan)
    return faces if plan.against else [*faces, []]


def _bind(books: list[Rulebook], plan: Plan) -> list[list[CompiledFace]]:
    decks = [
        ([compiled(line, bool(plan.against)) for line in lines_of(seat)], _identity(seat))
        for seat in plan.seats
    ]
    return bind(books, decks)


def _identity(plan: Plan) -> int:
    leaders = [cast(MagicCard, line.card) for line in plan.within(Zone.COMMANDER)]
    return union([COLORS.get(color, 0) for card in leaders for color in card.identity])


@once_per_plan
def lay_out(plan: Plan) -> Table:
    table = new(Table)
    seat_players(table, plan)
    return table


def seat_players(table: Table, plan: Plan) -> None:
    """Each seat is a team of its own, and plays against the next."""
    setup = setup_of(plan)
    table.seed, table.first_seat, table.duel = plan.seed, int(plan.on_the_draw), bool(plan.against)
    table.players, table.starting_life = max(2, len(plan.seats)), setup.life
    # Commander's free mulligan and first draw are for tables of three or more.
    head_to_head = len(plan.seats) == 2
    table.free_mulligans = int(setup.free_mulligan and not head_to_head)
    table.first_player_draws = setup.first_player_draws and not head_to_head
    table.combat.ordered = bool(DAMAGE_ORDER.of(plan))
    seats = [table.seats[number] for number in range(table.players)]
    for number, me in enumerate(seats):
        me.number, me.team, me.foe = number, number, (number + 1) % len(seats)
        me.passive = number >= len(plan.seats)
    _bind([me.book for me in seats[: len(plan.seats)]], plan)
    for me, own in zip(seats, plan.seats, strict=False):
        _seat_deck(me, own)
    table.whens_across = union([me.book.whens_across for me in seats])
    table.has_statics = any(me.book.whens >> When.STATIC & 1 for me in seats)
    table.minds_combat = table.has_statics and any(me.book.minds_combat for me in seats)


def _seat_deck(me: Seat, plan: Plan) -> None:
    lines = list(enumerate(lines_of(plan)))
    load_deck(me.deck, [(row, line.count) for row, line in lines if line.zone == Zone.MAIN])
    leaders = [row for row, line in lines if line.zone == Zone.COMMANDER]
    fill(me.commanders.cards, leaders)
    me.commanders.count = len(leaders)
    for number, row in enumerate(leaders, start=1):
        me.book.faces[row].commander = number
    me.at_random, me.own_keep_rule = plan.at_random, plan.keep is not None
    load_keep_rule(me.keep, plan.keep or (), [line.card.key for _, line in lines])
