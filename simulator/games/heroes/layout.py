"""Laying a plan out on the table that the kernels play on."""

from typing import cast

from cards.games.heroes import HeroesCard
from decks.lists import Zone
from simulator.engine.loading import load_deck, load_keep_rule
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.records import new
from simulator.games.heroes import state
from simulator.games.heroes.compiler import compile_card

_LARGEST = 9999  # a user's own card may have any number; nothing above this changes a game


def card_in(line: PlanCard) -> HeroesCard:
    return cast(HeroesCard, line.card)  # `Simulation.check` has seen to it


def rows_of(plan: Plan) -> tuple[PlanCard, ...]:
    """The deck's lines in the order of the table's rows: the hero is the last."""
    return (*plan.within(Zone.MAIN), *plan.within(Zone.HERO))


def cost_of(card: HeroesCard) -> int:
    return _bounded(card.cost or 0)


def goldfish_table(plan: Plan) -> state.Table:
    table = new(state.Table)
    table.seed = plan.seed
    table.first_seat = int(plan.on_the_draw)
    seat_deck(table.seats[0], plan)
    foe = table.seats[1]
    foe.passive = True
    foe.cards[foe.hero].health = state.STANDARD_LIFE
    return table


def seat_deck(seat: state.Seat, plan: Plan) -> None:
    lines = rows_of(plan)
    seat.rows = seat.hero = len(lines) - 1
    for row, line in enumerate(lines):
        _load_card(seat.cards[row], line)
    load_deck(seat.deck, [(row, line.count) for row, line in enumerate(lines[:-1])])
    seat.own_keep_rule = plan.keep is not None
    load_keep_rule(seat.keep_rule, plan.keep or (), [line.card.key for line in lines])


def _load_card(record: state.Card, line: PlanCard) -> None:
    card = card_in(line)
    design = compile_card(card, line.as_text)
    record.kind, record.cost = design.kind, cost_of(card)
    record.attack = _bounded(card.attack or 0)
    unstated = state.STANDARD_LIFE if design.kind == state.HERO else 1
    record.health = _bounded(card.health or 0) or unstated
    record.charge, record.direct = design.charge, design.direct
    record.anthem, record.self_anthem = _bounded(design.anthem), design.self_anthem
    record.usable = design.use is not None
    record.use_cost, record.use_closes = design.use or (0, False)
    record.effect_count = len(design.effects)
    for index, effect in enumerate(design.effects):
        slot = record.effects[index]
        slot.when, slot.what, slot.amount = effect


def _bounded(number: int) -> int:
    return min(max(number, 0), _LARGEST)
