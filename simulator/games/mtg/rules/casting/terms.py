"""The terms on which `magic.play` is played: its bill, and what else it needs (CR 601.2b-f).

The same kernels judge a card that is tried for an offer, and the spell that it has become.
"""

from simulator.core.codes import NONE, Role, Zone
from simulator.core.evaluating import collect, holds, value
from simulator.core.events import collect_abilities, is_heard, listeners
from simulator.core.memory import recall
from simulator.core.program import CONSTANT
from simulator.core.words.choices import MOST_NUMBERS
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Kept, Standing, Timing
from simulator.games.mtg.prices import has_x
from simulator.games.mtg.rules.mana import add_to_bill, open_bill
from simulator.games.mtg.rules.mana.paying import can_owe_more
from simulator.games.mtg.state import Table

COST, TEXT = Role.RULE + Act.SPELL_COST, Role.RULE + Act.SPELL_TEXT
COMMANDER_TAX = 2

# Variables that only the rules use. A player counts the casts of a commander in the last of them,
# less the card's definition.
CAST_FROM, CAST_BEFORE, PLEDGES, TRIAL_TARGET, GIVEN_UP, COMMANDER_CASTS = range(
    Kept.CASTING, Kept.CASTING - 6, -1
)


@kernel
def parts_of(game: Table, it: int) -> tuple[int, int]:
    """Put in `found[start:end]` pairs of a holder and each ability that has a say in the play.

    They are in the order of their announcements: additional costs, permission, way, and text.
    """
    first, thing = game.found_count, game.objects[it]
    casts = game.program.abilities[thing.ability].marks & Timing.CASTS != 0
    if casts:
        _collect_costs(game, it)
    if game.magic.play.permit != NONE:
        collect(game, game.magic.play.grantor)
        collect(game, game.magic.play.permit)
    collect(game, it)
    collect(game, thing.ability)
    if casts:
        collect_abilities(game, it, TEXT, 0)
    return first, game.found_count


@kernel
def _collect_costs(game: Table, it: int) -> None:
    if not is_heard(game, COST):
        return
    first, end = listeners(game, COST, NONE)
    kept = first
    for place in range(first, end, 2):
        holder, row = game.found[place], game.found[place + 1]
        if holder != it and holds(game, holder, it, game.program.abilities[row].test):
            game.found[kept], game.found[kept + 1] = holder, row
            kept += 2
    game.found_count = kept
    collect_abilities(game, it, COST, 1 << Zone.NOWHERE)


@kernel
def draw_up_bill(game: Table, it: int, from_zone: int) -> bool:
    """Before anything optional is added. Gives whether any cost has an X."""
    thing = game.objects[it]
    way, permit = (
        game.program.abilities[thing.ability],
        game.program.abilities[game.magic.play.permit],
    )
    price = 0 if permit.marks & Timing.WAIVES else way.price
    if way.marks & Timing.CARDS_PRICE:
        price = game.program.definitions[game.objects[thing.source].card].price
    more = 0 if way.marks & Timing.OWN_FACE else value(game, it, it, way.amount)
    if from_zone == Zone.COMMAND and way.marks & Timing.CASTS:
        more += COMMANDER_TAX * recall(game, thing.controller, COMMANDER_CASTS - thing.card)
    if game.magic.play.permit != NONE:
        more += value(game, game.magic.play.grantor, it, permit.amount)
        thing.status |= Standing.ANY_MANA if permit.marks & Timing.ANY_MANA else 0
    open_bill(game, price, thing.ability, more)
    with_x = has_x(price)
    first, end = parts_of(game, it)
    for place in range(first + 1, end, 2):
        part = game.program.abilities[game.found[place]]
        with_x = with_x or part.marks & Timing.HAS_X != 0
        if part.price != 0 and game.found[place] != thing.ability:
            add_to_bill(game, part.price, 1, 0)
            with_x = with_x or has_x(part.price)
    game.found_count = first
    return with_x


@kernel
def _can_pay(game: Table, it: int, price: int, times: int) -> bool:
    return can_owe_more(game, it, it, price, times - CONSTANT, -CONSTANT)


@kernel
def has_needs(game: Table, it: int) -> bool:
    """Targets enough, and the means to pay all but mana."""
    first, end = parts_of(game, it)
    met = True
    for place in range(first + 1, end, 2):
        met = met and holds(game, it, it, game.program.abilities[game.found[place]].needs)
    game.found_count = first
    return met


@kernel
def next_x(game: Table, it: int, least: int, price: int = 0, times: int = 0) -> int:
    """The least X from this one on with which the play can be completed, or -1."""
    thing, found = game.objects[it], -1
    before = thing.x
    for x in range(least, MOST_NUMBERS):
        thing.x = x
        if not _can_pay(game, it, price, times):
            break
        if has_needs(game, it):
            found = x
            break
    thing.x = before
    return found


@kernel
def can_complete(game: Table, it: int, price: int = 0, times: int = 0) -> bool:
    """With what has been decided so far, and maybe a further price."""
    if game.magic.play.has_x:
        return next_x(game, it, 0, price, times) >= 0
    return _can_pay(game, it, price, times) and has_needs(game, it)
