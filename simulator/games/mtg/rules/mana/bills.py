"""Totals a cost (CR 601.2f)."""

from simulator.core.codes import NONE, Capacity, Role
from simulator.core.evaluating import holds, value
from simulator.core.events import collect_abilities, is_heard, listeners, look_at
from simulator.core.objects import outgrow
from simulator.core.state import Frame
from simulator.core.vocabulary import Amount, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Standing, Timing
from simulator.games.mtg.prices import generic_in, group_of, groups_in, xs_in
from simulator.games.mtg.purse import ANY_KIND, COLORS, MOST_SYMBOLS, Bill, Help, Surcharge
from simulator.games.mtg.state import Table

_ANY_COST, _OWN_COST = Role.RULE + Act.COSTS, Role.RULE + Act.OWN_COST


@kernel
def begin_bill(game: Table, bill: Bill, price: int, way: int, more: int) -> None:
    bill.way, bill.generic, bill.least, bill.xs, bill.count = way, more, 0, 0, 0
    bill.seeks_colors = False
    add_price(game, bill, price, 1)


@kernel
def open_bill(game: Table, price: int, way: int, more: int) -> None:
    """As a spell or ability is announced. `more` is further generic mana, or less."""
    begin_bill(game, game.magic.owed, price, way, more)


@verb
def owe(game: Table, frame: Frame, price: int, generic: Amount = 0) -> None:
    """Begin a cost that is neither a spell's nor an activated ability's."""
    open_bill(game, price, NONE, value(game, frame.scope, NONE, generic))


@verb
def owe_more(game: Table, frame: Frame, price: int, times: Amount = 1, generic: Amount = 0) -> None:
    """Add to the cost of what is being announced."""
    scope = frame.scope
    add_to_bill(game, price, value(game, scope, NONE, times), value(game, scope, NONE, generic))


@kernel
def add_to_bill(game: Table, price: int, times: int, generic: int) -> None:
    add_price(game, game.magic.owed, price, times)
    game.magic.owed.generic += generic


@kernel
def add_price(game: Table, bill: Bill, price: int, times: int) -> None:
    if times <= 0:
        return
    bill.generic += generic_in(price) * times
    bill.xs += xs_in(price) * times
    for group in range(groups_in(price)):
        kinds, count = group_of(price, group)
        place = 0
        while place < bill.count and bill.kinds[place] != kinds:
            place += 1
        if place == MOST_SYMBOLS:
            outgrow(game, Capacity.OPTIONS)
            return
        if place == bill.count:
            bill.kinds[place], bill.symbols[place], bill.count = kinds, 0, place + 1
        bill.symbols[place] += count * times


@kernel
def _take_price(bill: Bill, price: int, times: int, spills: bool) -> None:
    """A coloured reduction that finds no such symbol spills onto generic mana (CR 118.7b)."""
    bill.generic -= generic_in(price) * times
    for group in range(groups_in(price)):
        kinds, count = group_of(price, group)
        count *= times
        for place in range(bill.count):
            if bill.kinds[place] & kinds & ANY_KIND:
                taken = min(count, bill.symbols[place])
                bill.symbols[place] -= taken
                count -= taken
        bill.generic -= count if spills else 0


@kernel
def purpose_of(game: Table, way: int) -> int:
    """The detail of the event that `paying_to` reads."""
    return game.program.abilities[way].marks if way != NONE else int(Timing.SPECIAL)


@kernel
def total_bill(game: Table, player: int, paid_for: int) -> int:
    """Apply to the purse's bill all that changes it. Gives what may help to pay."""
    way = game.purse.bill.way
    if game.objects[paid_for].status & Standing.ANY_MANA:
        _widen(game.purse.bill, ANY_KIND)
    marks = game.program.abilities[way].marks
    helps = Help.WATERBEND if marks & Timing.WATERBENDS else 0
    has_own = game.objects[paid_for].traits.hears & game.program.topic_bits[_OWN_COST] != 0
    if not (has_own or is_heard(game, _ANY_COST)):
        return helps
    first, _ = listeners(game, _ANY_COST, NONE)
    if marks & Timing.CASTS:
        collect_abilities(game, paid_for, _OWN_COST, 0)
    end, subject = game.found_count, game.objects[paid_for].source
    look_at(game, subject, player, 0, purpose_of(game, way))
    for raising in (True, False):
        for place in range(first, end, 2):
            holder, rule = game.found[place], game.program.abilities[game.found[place + 1]]
            if (rule.layer == Surcharge.MORE) == raising and holds(
                game, holder, subject, rule.test
            ):
                times = value(game, holder, subject, rule.amount)
                helps |= _change(game, rule.layer, rule.price, times)
    game.nested -= 1
    game.found_count = first
    return helps


@kernel
def _change(game: Table, change: int, price: int, times: int) -> int:
    bill = game.purse.bill
    if change == Surcharge.MORE:
        add_price(game, bill, price, times)
    elif change in (Surcharge.LESS, Surcharge.LESS_COLORED):
        _take_price(bill, price, max(0, times), change == Surcharge.LESS)
    elif change == Surcharge.LESS_BUT_ONE:
        spare = bill.generic - (0 if bill.count else 1)
        bill.generic -= max(0, min(spare, generic_in(price) * times))
    elif change == Surcharge.AT_LEAST:
        bill.least = max(bill.least, times)
    elif change == Surcharge.MANY_COLORS:
        bill.seeks_colors = True
    elif change == Surcharge.ANY_COLOR:
        _widen(bill, COLORS)
    return times if change == Surcharge.HELPED else 0


@kernel
def _widen(bill: Bill, kinds: int) -> None:
    """Let any mana pay for the symbols of some kinds."""
    for place in range(bill.count):
        bill.kinds[place] |= ANY_KIND if bill.kinds[place] & kinds else 0
