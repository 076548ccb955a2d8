"""The default payment: of all taps that could pay, the dearest are left out, one at a time."""

from simulator.core.codes import NONE, Role, Zone
from simulator.core.events import collect_abilities
from simulator.core.objects import pile_of
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Type
from simulator.games.mtg.prices import mana_in, symbols_of
from simulator.games.mtg.purse import COLORS, MANA_KINDS, MOST_SYMBOLS, Purse, Tap
from simulator.games.mtg.rules.mana.matching import is_payable, mana_owed
from simulator.games.mtg.rules.mana.sources import can_tap, survey
from simulator.games.mtg.rules.mana.taps import kinds_from, mana_from
from simulator.games.mtg.state import Table

# How unwillingly a tap is taken. Each outweighs any difference between two lands' colours.
_FREE, _WASTE, _FILTER, _CREATURE, _LIFE, _USING_UP, _CARD = -64, 64, 96, 128, 256, 1024, 2048
_LOW_LIFE = 5
_WANTED, _LIKED, _ABILITY = 12, 2, 6


@kernel
def choose_taps(game: Table, life: int, source: int) -> None:
    """Of a bill that can be paid, for a spell or a source's ability. The supplies then say how."""
    purse = game.purse
    if purse.bill.seeks_colors:
        _ask_for_colors(purse, life)
    for kind in range(MANA_KINDS):
        purse.kept[kind] = 0
    for index in range(purse.tap_count):
        tap = purse.taps[index]
        tap.needed, tap.reluctance = is_floating(tap), _reluctance(game, tap, life)
        tap.reluctance += _LIFE if tap.thing == source else 0
    index = _dearest(purse)
    while index >= 0:
        tap = purse.taps[index]
        tap.barred = True
        if not is_payable(purse, life):
            tap.barred, tap.needed = False, True
        elif tap.ability != NONE and tap.life == 0 and not tap.uses_up:
            for kind in range(MANA_KINDS):
                purse.kept[kind] += kinds_from(tap) >> kind & 1
        index = _dearest(purse)
    purse.is_choosy = True
    is_payable(purse, life)
    purse.is_choosy = False


@kernel
def _ask_for_colors(purse: Purse, life: int) -> None:
    """Have one generic mana be of each further colour that the sources can give."""
    bill, asked = purse.bill, 0
    for place in range(bill.count):
        asked |= bill.kinds[place] if bill.kinds[place].bit_count() == 1 else 0
    for color in range(COLORS.bit_count()):
        if bill.generic <= 0 or bill.count == MOST_SYMBOLS or asked >> color & 1:
            continue
        bill.kinds[bill.count], bill.symbols[bill.count] = 1 << color, 1
        bill.count, bill.generic = bill.count + 1, bill.generic - 1
        if not is_payable(purse, life):
            bill.count, bill.generic = bill.count - 1, bill.generic + 1


@kernel
def is_floating(tap: Tap) -> bool:
    return tap.thing == NONE and tap.life == 0


@kernel
def _reluctance(game: Table, tap: Tap, life: int) -> int:
    thing, made = game.objects[tap.thing], mana_from(tap)
    reluctance = min(tap.life, 8) * (_LIFE if life - tap.life > _LOW_LIFE else _CARD)
    if tap.ability == NONE and tap.thing != NONE:  # it helps to pay, and is good for little else
        attacks = thing.traits.types & Type.CREATURE != 0 and tap.taps and can_tap(thing)
        return _CREATURE + min(thing.traits.power, 16) if attacks else _FREE
    if tap.uses_up:
        reluctance += _USING_UP if thing.zone == Zone.BATTLEFIELD else _CARD
    if thing.traits.types & Type.CREATURE or tap.helper != NONE:
        reluctance += _CREATURE + max(0, min(thing.traits.power, 16))
    if tap.price:  # left for last, it would have nothing to feed it
        made -= mana_in(tap.price)
        reluctance += _FREE if made > 0 else _FILTER
    if made > mana_owed(game.purse.bill):
        reluctance += _WASTE
    if tap.batches[0].node != NONE:
        reluctance += _FREE
    return reluctance + (_ABILITY if tap.taps and _has_other_use(game, tap.thing) else 0)


@kernel
def _has_other_use(game: Table, it: int) -> bool:
    first = game.found_count
    collect_abilities(game, it, Role.RULE + Act.PLAYABLE, 1 << Zone.BATTLEFIELD)
    found, game.found_count = game.found_count > first, first
    return found


@kernel
def _dearest(purse: Purse) -> int:
    """Of the taps that are not settled yet, or -1."""
    chosen, most = -1, 0
    for index in range(purse.tap_count):
        tap = purse.taps[index]
        if tap.barred or tap.needed:
            continue
        worth, kinds = tap.reluctance, kinds_from(tap)
        for kind in range(MANA_KINDS):
            if kinds >> kind & 1:
                worth += _worth_of(purse, kind)
        if chosen < 0 or worth >= most:
            chosen, most = index, worth
    return chosen


@kernel
def _worth_of(purse: Purse, kind: int) -> int:
    if purse.kept[kind] < purse.wanted[kind]:
        return _WANTED
    return _LIKED if purse.liked >> kind & 1 else COLORS >> kind & 1


@kernel
def note_wants(game: Table, player: int, mana: int) -> None:
    """Count the symbols of the cards in hand: as wanted, of those that so much mana would cast."""
    purse = game.purse
    purse.liked = 0
    for kind in range(MANA_KINDS):
        purse.wanted[kind] = 0
    for zone in (Zone.HAND, Zone.COMMAND):
        pile = pile_of(game, zone, player)
        for place in range(pile.count):
            card = game.objects[pile.things[place]]
            price = game.program.definitions[card.card].price
            for kind in range(MANA_KINDS if price and card.owner == player else 0):
                symbols = symbols_of(price, 1 << kind)
                purse.liked |= min(1, symbols) << kind
                if card.traits.cost <= mana:
                    purse.wanted[kind] = max(purse.wanted[kind], symbols)


@kernel
def note_lacks(game: Table, player: int, coming: int) -> None:
    """Get ready for `best_kind`, as so much mana is about to be added."""
    purse = game.purse
    survey(game, player, 0)
    note_wants(game, player, purse.most + coming)
    for kind in range(MANA_KINDS):
        purse.kept[kind] = 0
        for index in range(purse.tap_count):
            if kinds_from(purse.taps[index]) >> kind & 1:
                purse.kept[kind] += mana_from(purse.taps[index])


@kernel
def best_kind(purse: Purse, kinds: int) -> int:
    """The bit of the one that is most worth having."""
    chosen, most = 0, -1
    for kind in range(MANA_KINDS):
        worth = 8 * _worth_of(purse, kind) + min(7, purse.wanted[kind])
        if kinds >> kind & 1 and worth > most:
            chosen, most = 1 << kind, worth
    return chosen
