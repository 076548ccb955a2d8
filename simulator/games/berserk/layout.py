"""Laying a plan out on the table that the kernels play on."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import cast

from cards.games.berserk import ELEMENTS, BerserkCard
from decks.formats import FORMATS, Format
from decks.formats.house import derive
from decks.lists import Zone
from decks.squads import search
from decks.squads.recruits import Recruit
from decks.squads.terms import MOST_FLYER_COST, Terms
from simulator.engine.loading import load_deck, load_keep_rule
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.records import fill, new
from simulator.games.berserk import standard, state
from simulator.games.berserk.attacks import AttackText
from simulator.games.berserk.compiler import Design, compile_card
from simulator.games.berserk.vocabulary import Traits

_BITS = {element.id: 1 << place for place, element in enumerate(ELEMENTS)}
_LARGEST = 9999  # a user's own card may have any number; nothing above this changes a battle


def format_of(plan: Plan) -> Format:
    base = FORMATS[plan.format]
    return derive(base, "house", "House format", plan.house) if plan.house else base


def card_in(line: PlanCard) -> BerserkCard:
    return cast(BerserkCard, line.card)  # `Simulation.check` has seen to it


def rows_of(plan: Plan) -> list[PlanCard]:
    """The deck's lines in the order of the table's rows, which is that of the squad search."""
    return sorted(plan.within(Zone.MAIN), key=lambda line: search.search_order(_recruit(line)))


def goldfish_table(plan: Plan) -> state.Table:
    table = new(state.Table)
    table.seed = plan.seed
    table.first_seat = int(plan.on_the_draw)
    seat_deck(table.seats[0], plan, second=plan.on_the_draw)
    foe = table.seats[1]
    foe.passive, foe.second = True, not plan.on_the_draw
    foe.squad.count = standard.SOLDIERS  # all of them row 0
    load_card(foe.cards[0], compile_card(standard.SOLDIER))
    return table


def seat_deck(seat: state.Seat, plan: Plan, second: bool) -> None:
    lines = rows_of(plan)
    recruits = [_recruit(line) for line in lines]
    seat.second = second
    _load_terms(seat.terms, Terms.of(format_of(plan), second))
    for row, line in enumerate(lines):
        _load_price(seat.prices[row], recruits[row])
        load_card(seat.cards[row], compile_card(card_in(line), line.as_text, second))
        _load_pairs(seat.prices[row], recruits[row], recruits)
    rows = {id(line): row for row, line in enumerate(lines)}
    load_deck(seat.deck, [(rows[id(line)], line.count) for line in plan.within(Zone.MAIN)])
    seat.own_keep_rule = plan.keep is not None
    load_keep_rule(seat.keep_rule, plan.keep or (), [line.card.key for line in lines])


def load_card(record: state.Card, card: Design) -> None:
    record.kind, record.life, record.forms = card.kind, _bounded(card.life), card.forms
    in_formation = Counter(card.traits)
    in_formation.update(card.formation_traits)
    _load_traits(record.traits[state.ALONE], card.traits)
    _load_traits(record.traits[state.IN_FORMATION], in_formation)
    record.attack_count = len(card.attacks)
    for index, attack in enumerate(card.attacks):
        _load_attack(record.attacks[index], attack)
    record.follows_up, record.follows_miss = card.follow_up is not None, card.follows_miss
    if card.follow_up:
        _load_attack(record.follow_up, card.follow_up)


def _recruit(line: PlanCard) -> Recruit:
    return Recruit.of(card_in(line), line.as_text)


def _bounded(number: int) -> int:
    return min(max(number, -_LARGEST), _LARGEST)


def _load_traits(record: state.Traits, traits: Traits) -> None:
    for name, value in traits.items():
        array, _, index = name.partition(".")
        if index:
            getattr(record, array)[int(index)] = _bounded(value)
        else:
            setattr(record, name, _bounded(value))
    record.moves = min(record.moves, state.BESIDE)


def _load_attack(record: state.Attack, attack: AttackText) -> None:
    record.kind, record.reach = attack.kind, attack.reach
    record.needs, record.spends = attack.needs, attack.spends
    record.per_counter, record.gains, record.poison = (
        attack.per_counter,
        attack.gains,
        attack.poison,
    )
    fill(record.power, [_bounded(power) for power in attack.power])


def _load_terms(record: state.Terms, terms: Terms) -> None:
    record.gold, record.silver = terms.gold, terms.silver
    record.mulligan_cost, record.most_flyer_cost = terms.mulligan_cost, MOST_FLYER_COST
    counts = [bits.bit_count() for bits in range(2**state.ELEMENTS)]
    fill(record.element_gold, [terms.element_gold[count] for count in counts])
    best = [max(terms.element_gold[count:]) for count in range(state.ELEMENTS + 1)]
    costs = [now - then for now, then in pairwise([*best, best[-1]])]
    fill(record.best_element_gold, [best[count] for count in counts])
    fill(record.next_element_cost, [costs[count] for count in counts])


def _load_price(record: state.Price, recruit: Recruit) -> None:
    perks = recruit.perks
    record.cost, record.worth, record.needs_gold = recruit.cost, recruit.worth, recruit.needs_gold
    record.elements = sum(_BITS[element] for element in recruit.elements)
    record.flyer_cost = recruit.cost if recruit.flyer else 0
    record.terrain, record.symbiote = recruit.terrain, recruit.symbiote
    record.changes_bill = search.changes_bill(recruit)
    record.most_discount = search.most_discount(recruit)
    record.gold, record.least_elements = perks.gold, perks.least_elements
    most = perks.most_elemental_cards
    record.most_elemental_cards = state.DEAL if most is None else most
    prices = perks.copy_prices or (recruit.cost, recruit.cost)
    fill(record.copy_prices, [min(price, recruit.cost) for price in prices])
    record.symbiote_discount = perks.symbiote_discount
    record.terrain_discount = perks.terrain_discount
    record.mulligan_discount = perks.mulligan_discount
    record.free_with_costs = sum(1 << cost for cost in perks.free_with_costs)
    record.refuses = perks.refusal is not None
    record.tolerates = perks.refusal.tolerates if perks.refusal else 0


def _load_pairs(price: state.Price, recruit: Recruit, recruits: Sequence[Recruit]) -> None:
    refusal = recruit.perks.refusal
    _load_set(price.refused, [bool(refusal and each.falls_under(refusal)) for each in recruits])
    _load_set(price.clashes, [_bars(recruit, each) or _bars(each, recruit) for each in recruits])


def _bars(recruit: Recruit, other: Recruit) -> bool:
    refusal = recruit.perks.refusal
    refused = refusal is not None and not refusal.tolerates and other.falls_under(refusal)
    return refused or recruit.clashes_with(other) or (recruit.terrain and other.terrain)


def _load_set(cards: state.CardSet, members: Sequence[bool]) -> None:
    starts = range(0, len(members), state.WORD)
    words = [members[start : start + state.WORD] for start in starts]
    fill(cards.words, [sum(held << bit for bit, held in enumerate(word)) for word in words])
