"""Whether the purse's taps can pay its bill.

With plain sources that is one matching of mana to symbols. A source that has several ways, a price
or a cost in life is a fork: those are searched, and each that is still open counts as the best of
all its ways, so that a hopeless bill is seen at once.
"""

from simulator.core.codes import NONE
from simulator.engine.kernels import kernel
from simulator.games.mtg.prices import generic_in, group_of, groups_in
from simulator.games.mtg.purse import (
    BY_HELP,
    BY_LIFE,
    GENERIC,
    MANA_KINDS,
    MOST_DEBTS,
    MOST_TAPS,
    OR_TWO,
    Bill,
    Purse,
    Supply,
)

# A tap's price is due at its place in the list, so that no two pay for each other.
_AT_ONCE, _FOR_THE_BILL, BILL_DUE = -1, MOST_TAPS, MOST_TAPS + 1
_MOST_TRIES = 512


@kernel
def is_payable(purse: Purse, life: int) -> bool:
    """If it is, the supplies say how. Life is never paid down to 0."""
    purse.tries = 0
    return _settle_hybrids(purse, 0, life)


@kernel
def mana_owed(bill: Bill) -> int:
    total = max(0, bill.generic)
    for place in range(bill.count):
        total += bill.symbols[place]
    return max(total, bill.least)


@kernel
def _settle_hybrids(purse: Purse, place: int, life: int) -> bool:
    """Try each way to pay the symbols like {2/W}, from a place on."""
    bill = purse.bill
    while place < bill.count and bill.kinds[place] & OR_TWO == 0:
        place += 1
    if place == bill.count:
        return _search(purse, 0, life)
    symbols, generic, found = bill.symbols[place], bill.generic, False
    while bill.symbols[place] >= 0 and not found:
        found = _settle_hybrids(purse, place + 1, life)
        bill.symbols[place] -= 1
        bill.generic += 2
    bill.symbols[place], bill.generic = symbols, generic
    return found


@kernel
def _search(purse: Purse, at: int, life: int) -> bool:
    """The taps before `at` are decided."""
    taps = purse.taps
    while at < purse.tap_count and not _is_fork(purse, at):
        for index in range(at, taps[at].end):
            taps[index].taken = not taps[index].barred
        at = taps[at].end
    purse.tries += 1
    if purse.tries > _MOST_TRIES or not _match(purse, at):
        return False
    if at == purse.tap_count:
        return True
    end, has_free_way = taps[at].end, False
    for index in range(at, end):
        taps[index].taken = False
    for index in range(at, end):
        tap = taps[index]
        if tap.barred or (tap.life > 0 and tap.life >= life):
            continue
        tap.taken = True
        if _search(purse, end, life - tap.life):
            return True
        tap.taken = False
        has_free_way = has_free_way or (tap.price == 0 and tap.life == 0)
    return not has_free_way and _search(purse, end, life)


@kernel
def _is_fork(purse: Purse, first: int) -> bool:
    ways = 0
    for index in range(first, purse.taps[first].end):
        tap = purse.taps[index]
        if not tap.barred:
            ways += 1 if tap.price == 0 and tap.life == 0 else 2
    return ways > 1


@kernel
def _match(purse: Purse, decided: int) -> bool:
    purse.supply_count = purse.debt_count = 0
    bill, symbols = purse.bill, 0
    for place in range(bill.count):
        _add_debt(purse, bill.kinds[place], bill.symbols[place], BILL_DUE)
        symbols += bill.symbols[place]
    for index in range(decided):
        if purse.taps[index].taken:
            _add_taken(purse, index)
    _add_debt(purse, GENERIC, mana_owed(bill) - symbols, BILL_DUE)
    while decided < purse.tap_count:
        _add_undecided(purse, decided)
        decided = purse.taps[decided].end
    if purse.debt_count == MOST_DEBTS:
        return False
    for place in range(purse.supply_count):
        for debt in range(purse.debt_count):
            purse.supplies[place].paid[debt] = 0
    for debt in range(purse.debt_count):
        for _ in range(purse.debts[debt].count):
            purse.visited = 0
            if not _pay_one(purse, debt):
                return False
    return True


@kernel
def _add_debt(purse: Purse, kinds: int, count: int, due: int) -> None:
    if count > 0 and purse.debt_count < MOST_DEBTS:
        debt = purse.debts[purse.debt_count]
        debt.kinds, debt.count, debt.due = kinds, count, due
        purse.debt_count += 1


@kernel
def _add_supply(purse: Purse, kinds: int, count: int, ready: int) -> Supply:
    supply = purse.supplies[purse.supply_count]
    supply.kinds, supply.left, supply.ready = kinds, count, ready
    purse.supply_count += 1
    return supply


@kernel
def _add_taken(purse: Purse, index: int) -> None:
    tap = purse.taps[index]
    for batch in range(tap.count):
        mana, ready = tap.batches[batch], index if tap.price else _AT_ONCE
        if mana.node != NONE or mana.kinds & (BY_HELP | BY_LIFE):
            ready = _FOR_THE_BILL
        supply = _add_supply(
            purse, mana.kinds if tap.allowed >> batch & 1 else 0, mana.count, ready
        )
        supply.tap, supply.batch = index, batch
    if tap.price:
        _add_debt(purse, GENERIC, generic_in(tap.price), index)
        for group in range(groups_in(tap.price)):
            kinds, count = group_of(tap.price, group)
            _add_debt(purse, kinds, count, index)


@kernel
def _add_undecided(purse: Purse, first: int) -> None:
    kinds = most = 0
    for index in range(first, purse.taps[first].end):
        tap, count = purse.taps[index], 0
        for batch in range(0 if tap.barred else tap.count):
            if tap.allowed >> batch & 1:
                kinds |= tap.batches[batch].kinds
                count += tap.batches[batch].count
        most = max(most, count)
    _add_supply(purse, kinds, most, _AT_ONCE)


@kernel
def _pay_one(purse: Purse, debt: int) -> bool:
    """Find one more mana for a debt, if need be by having another debt paid otherwise."""
    purse.visited |= 1 << debt
    kinds, due = purse.debts[debt].kinds, purse.debts[debt].due
    best, least = -1, 0
    for place in range(purse.supply_count):
        supply = purse.supplies[place]
        if supply.left > 0 and supply.kinds & kinds and supply.ready < due:
            worth = _worth(purse, supply) if purse.is_choosy else 0
            if best < 0 or worth < least:
                best, least = place, worth
            if not purse.is_choosy:
                break
    if best >= 0:
        purse.supplies[best].left -= 1
        purse.supplies[best].paid[debt] += 1
        return True
    for place in range(purse.supply_count):
        supply = purse.supplies[place]
        if supply.kinds & kinds == 0 or supply.ready >= due:
            continue
        for other in range(purse.debt_count):
            if supply.paid[other] > 0 and purse.visited >> other & 1 == 0:
                supply.paid[other] -= 1
                supply.paid[debt] += 1
                if _pay_one(purse, other):
                    return True
                supply.paid[other] += 1
                supply.paid[debt] -= 1
    return False


@kernel
def _worth(purse: Purse, supply: Supply) -> int:
    """Of one mana, if it is left floating."""
    if supply.ready == _FOR_THE_BILL:
        return 0
    worth = 1
    for kind in range(MANA_KINDS):
        if supply.kinds >> kind & 1:
            worth += 8 if supply.left <= purse.wanted[kind] else purse.liked >> kind & 1
    return worth
