"""Whether a cost can be paid, and paying it (CR 601.2g-h)."""

from simulator.core.codes import NONE, Capacity, Kind, Zone
from simulator.core.evaluating import holds, value
from simulator.core.events import happened, look_at, make_ability
from simulator.core.frames import start
from simulator.core.memory import memorize, recall
from simulator.core.moving import move, set_tapped
from simulator.core.objects import outgrow, you_in
from simulator.core.state import Frame
from simulator.core.vocabulary import Amount, Variable, amount, condition, verb
from simulator.engine.kernels import kernel
from simulator.engine.records import assign, clear
from simulator.games.mtg.codes import Act, Color, Standing, Tally, Timing
from simulator.games.mtg.prices import xs_in
from simulator.games.mtg.purse import ANY_KIND, BY_HELP, BY_LIFE, BY_SNOW, MANA_KINDS, Mana, Tap
from simulator.games.mtg.rules.effects.damage import take_life
from simulator.games.mtg.rules.mana.bills import add_price, begin_bill, purpose_of, total_bill
from simulator.games.mtg.rules.mana.matching import BILL_DUE, is_payable, mana_owed
from simulator.games.mtg.rules.mana.pools import add_to_pool, drain
from simulator.games.mtg.rules.mana.sources import survey
from simulator.games.mtg.rules.mana.taps import ONLY_FOR, RIDER, add_batch, new_tap
from simulator.games.mtg.rules.mana.thrift import best_kind, choose_taps, is_floating, note_wants
from simulator.games.mtg.state import Table

_PHYREXIAN_LIFE = 2
# What was spent is one number: a few bits for each kind, and above them the total.
_KIND_BITS, _MOST_OF_A_KIND, _MOST_SPENT = 4, 15, 127
_TOTAL_SHIFT = _KIND_BITS * MANA_KINDS


@kernel
def can_afford(
    game: Table,
    player: int,
    price: int,
    paid_for: int,
    way: int = NONE,
    more: int = 0,
    extra: int = 0,
) -> bool:
    """`paid_for` is a card that is to be cast in some `way`, or what has the ability.

    `more` is further generic mana, or less, and `extra` a second price.
    """
    begin_bill(game, game.purse.bill, price, way, more)
    if extra:
        add_price(game, game.purse.bill, extra, 1)
    return _can_pay(game, player, paid_for, 0)


@kernel
def can_pay_bill(game: Table, it: int) -> bool:
    """Of the spell or ability that is being announced, or tried for an offer."""
    assign(game.purse.bill, game.magic.owed)
    return _can_pay(game, you_in(game, it), it, game.objects[it].x)


@condition
def can_pay_mana(game: Table, scope: int, it: int, price: int, generic: Amount = 0) -> bool:
    begin_bill(game, game.purse.bill, price, NONE, value(game, scope, it, generic))
    return _can_pay(game, you_in(game, scope), scope, game.objects[scope].x)


@condition
def can_owe_more(
    game: Table, scope: int, it: int, price: int, times: Amount = 1, generic: Amount = 0
) -> bool:
    """Whether what is being announced could still be paid for."""
    repeats, more = value(game, scope, it, times), value(game, scope, it, generic)
    assign(game.purse.bill, game.magic.owed)
    add_price(game, game.purse.bill, price, repeats)
    game.purse.bill.generic += more
    return _can_pay(game, you_in(game, scope), scope, game.objects[scope].x)


@kernel
def _can_pay(game: Table, player: int, paid_for: int, x: int) -> bool:
    """The purse's bill."""
    purse, bill = game.purse, game.purse.bill
    bill.generic += bill.xs * x
    helps = total_bill(game, player, paid_for)
    owed = mana_owed(bill)
    if owed == 0:
        return True
    survey(game, player, helps)
    for place in range(bill.count):
        for _ in range(bill.symbols[place] if bill.kinds[place] & BY_LIFE else 0):
            tap = new_tap(game, NONE, NONE)
            tap.life = _PHYREXIAN_LIFE
            add_batch(game, tap, BY_LIFE, 1)
    if owed > purse.most + purse.tap_count - purse.surveyed:
        return False
    _allow_taps(game, paid_for)
    return is_payable(purse, game.now.seats[player].life)


@kernel
def _allow_taps(game: Table, paid_for: int) -> None:
    """Bar those that need what the rest of the cost needs."""
    purse, source = game.purse, game.objects[paid_for].source
    marks = game.program.abilities[purse.bill.way].marks
    is_busy = marks & (Timing.CASTS | Timing.TAPS) != 0
    for index in range(purse.tap_count):
        tap = purse.taps[index]
        status = game.objects[tap.thing].status
        tap.barred = (
            (is_busy and source in (tap.thing, tap.helper))
            or (tap.uses_up and status & (Standing.PLEDGED | Standing.PLEDGED_TO_TAP) != 0)
            or (tap.taps and status & Standing.PLEDGED_TO_TAP != 0)
            or game.objects[tap.helper].status & Standing.PLEDGED_TO_TAP != 0
            or (tap.helper != NONE and purse.helps != 0)
        )
        tap.allowed = 0
        for batch in range(tap.count):
            mana = tap.batches[batch]
            if mana.node == NONE or _may_spend(game, mana, source):
                tap.allowed |= 1 << batch


@kernel
def _may_spend(game: Table, mana: Mana, source: int) -> bool:
    bill = game.purse.bill
    return _is_for(game, mana, source, bill.xs, purpose_of(game, bill.way))


@kernel
def is_for_casting(game: Table, mana: Mana, card: int) -> bool:
    xs = xs_in(game.program.definitions[game.objects[card].card].price)
    return _is_for(game, mana, card, xs, Timing.CASTS)


@kernel
def _is_for(game: Table, mana: Mana, source: int, xs: int, purpose: int) -> bool:
    """CR 106.6. The event's amount says whether the cost has an X."""
    look_at(game, source, game.purse.player, xs, purpose)
    allowed = holds(game, mana.maker, source, game.program.nodes[mana.node].arguments[ONLY_FOR])
    game.nested -= 1
    return allowed


@verb
def settle_bill(game: Table, frame: Frame, spent: Variable, helpers: Variable) -> None:
    """Pay what is owed. A spell keeps what was spent on it, and what helped to pay for it."""
    purse, scope, player = game.purse, frame.scope, you_in(game, frame.scope)
    assign(purse.bill, game.magic.owed)
    clear(game.magic.owed)
    play = game.magic.play
    played, play.it = play.it, scope if purse.bill.way != NONE else play.it
    is_covered = _can_pay(game, player, scope, game.objects[scope].x)
    play.it = played
    if not is_covered:  # the search for a payment ran out, though it had found one before
        outgrow(game, Capacity.OPTIONS)
    if not is_covered or mana_owed(purse.bill) == 0:
        return
    note_wants(game, player, purse.most - mana_owed(purse.bill))
    choose_taps(game, game.now.seats[player].life, game.objects[scope].source)
    record = _spend(game, scope, player)
    for index in range(purse.tap_count):
        if purse.taps[index].taken:
            _take(game, scope, purse.taps[index], helpers)
    casts = game.program.abilities[purse.bill.way].marks & Timing.CASTS != 0
    if casts:
        memorize(game, scope, spent, NONE, record)
        game.now.seats[player].this_turn[Tally.MANA_ON_SPELLS] += record >> _TOTAL_SHIFT
    happened(game, Act.SPENDS_MANA, scope, player, record >> _TOTAL_SHIFT, casts)


@kernel
def _spend(game: Table, scope: int, player: int) -> int:
    """Leave floating what is left over. Gives the record of what is spent."""
    purse, pool = game.purse, game.magic.players[player].pool
    record = seen = 0
    for place in range(purse.supply_count):
        supply = purse.supplies[place]
        tap = purse.taps[supply.tap]
        mana = tap.batches[supply.batch]
        if mana.kinds & (BY_HELP | BY_LIFE):
            continue
        for debt in range(purse.debt_count):
            for _ in range(supply.paid[debt] if purse.debts[debt].due == BILL_DUE else 0):
                kinds = _narrowed(mana.kinds & ANY_KIND, purse.debts[debt].kinds)
                kinds = _narrowed(kinds, ~seen)  # for converge and sunburst
                record = with_one_spent(record, (kinds & -kinds).bit_length() - 1)
                seen |= kinds & -kinds
                _start_rider(game, scope, mana)
        if is_floating(tap):
            pool.batches[supply.tap].count = supply.left
        elif supply.left > 0:
            kind = best_kind(purse, mana.kinds) | mana.kinds & BY_SNOW
            add_to_pool(game, pool, kind, supply.left, mana.node, mana.maker, mana.lasts)
    drain(pool, -1)
    return record


@kernel
def with_one_spent(record: int, kind: int) -> int:
    """A record of what is spent, with one more mana."""
    shift = _KIND_BITS * kind
    record += (record >> shift & _MOST_OF_A_KIND < _MOST_OF_A_KIND) << shift
    return record + ((record >> _TOTAL_SHIFT < _MOST_SPENT) << _TOTAL_SHIFT)


@kernel
def _narrowed(kinds: int, wanted: int) -> int:
    return kinds & wanted if kinds & wanted else kinds


@kernel
def _start_rider(game: Table, paid_for: int, mana: Mana) -> None:
    rider = game.program.nodes[mana.node].arguments[RIDER]
    if mana.node != NONE and rider != NONE:
        look_at(game, paid_for, game.purse.player, 1, 0)
        start(game, make_ability(game, mana.maker, NONE, Zone.PAST), rider)
        game.nested -= 1


@kernel
def _take(game: Table, scope: int, tap: Tap, helpers: int) -> None:
    """The rest of a mana ability's cost and effect runs after this step."""
    if tap.taps:
        set_tapped(game, tap.thing, True)
    if tap.helper != NONE:
        set_tapped(game, tap.helper, True)
    if tap.ability != NONE:
        rest = game.program.abilities[tap.ability].cost
        if rest != NONE:
            start(game, make_ability(game, tap.thing, tap.ability, Zone.PAST), rest)
        if tap.taps:
            happened(game, Act.MAKES_MANA, tap.thing, game.purse.player, 1, 0)
    elif tap.thing != NONE:
        helper = move(game, tap.thing, Zone.EXILE, scope) if tap.uses_up else tap.thing
        memorize(game, scope, helpers, helper, 1)
    else:
        take_life(game, game.purse.player, tap.life)


@amount
def spent_on(game: Table, scope: int, it: int, spent: Variable, kinds: Color) -> int:
    """Of some kinds, by the record that `settle_bill` left. None was spent on a copy."""
    record = recall(game, it, spent) if game.objects[it].kind == Kind.CARD else 0
    if kinds == ANY_KIND:
        return record >> _TOTAL_SHIFT
    total = 0
    for kind in range(MANA_KINDS):
        total += (kinds >> kind & 1) * (record >> _KIND_BITS * kind & _MOST_OF_A_KIND)
    return total


@condition
def paying_to(game: Table, scope: int, it: int, casts: bool) -> bool:
    """Within a rule on costs or on mana: it is for casting a spell, or else for activating."""
    marks = game.events[game.nested].detail
    return marks & Timing.SPECIAL == 0 and (marks & Timing.CASTS != 0) == casts
