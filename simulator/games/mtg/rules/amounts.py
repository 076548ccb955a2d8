"""Answers what card text asks about a game: which permanents fit, and how many there are."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD, Pile
from simulator.games.mtg.rulebook import ALWAYS, KINDS_A_WORD, AmountRow, Rulebook
from simulator.games.mtg.state import NOWHERE, Permanent, Seat
from simulator.games.mtg.vocabulary import DEFENDER, DOUBLE_STRIKE, HASTE, MANY, Count, Who


@kernel
def is_a(book: Rulebook, face: int, kind: int) -> bool:
    return book.faces[face].kinds[kind // KINDS_A_WORD] >> kind % KINDS_A_WORD & 1 != 0


@kernel
def fits(me: Seat, kind: int, slot: int, source: int) -> bool:
    face = me.board[slot].face
    if face == NO_CARD or (slot == source and me.book.others_only[kind]):
        return False
    return is_a(me.book, face, kind)


@kernel
def reaches(me: Seat, who: int, kind: int, slot: int, source: int) -> bool:
    """Whether text on the source that names no target speaks of the permanent in this slot."""
    if who == Who.SELF:
        return slot == source
    if who == Who.HOST:
        return source != NOWHERE and slot == me.board[source].host
    return fits(me, kind, slot, source) and (who == Who.EACH or me.board[slot].attacking)


@kernel
def count_in(me: Seat, pile: Pile, kind: int) -> int:
    found = 0
    for place in range(pile.count):
        found += is_a(me.book, pile.cards[place], kind)
    return found


@kernel
def count_on_board(me: Seat, kind: int, source: int, attacking: bool) -> int:
    found = 0
    for slot in range(me.slots):
        if fits(me, kind, slot, source) and (me.board[slot].attacking or not attacking):
            found += 1
    return found


@kernel
def amount_of(me: Seat, row: int, source: int, x: int) -> int:
    """The value of an amount now. A condition holds when this is not 0."""
    return row if row <= ALWAYS else _worked_out(me, me.book.amounts[row], source, x)


@kernel
def _worked_out(me: Seat, amount: AmountRow, source: int, x: int) -> int:
    if amount.count == Count.NOTHING:
        return amount.fixed
    if amount.count == Count.X:
        count = x
    elif amount.count < Count.POWER:
        count = _count_of_player(me, amount, source)
    else:
        count = 0 if source == NOWHERE else _count_of_permanent(me.board[source], amount)
    return valued_at(amount, min(max(count, 0), MANY))


@kernel
def valued_at(amount: AmountRow, count: int) -> int:
    if count < amount.low or count > amount.high:
        return 0
    return max(-MANY, min(amount.fixed + amount.times * count, MANY))


@kernel
def _count_of_player(me: Seat, amount: AmountRow, source: int) -> int:
    if amount.count == Count.BATTLEFIELD or amount.count == Count.ATTACKERS:
        return count_on_board(me, amount.kind, source, amount.count == Count.ATTACKERS)
    if amount.count == Count.HAND:
        return count_in(me, me.hand, amount.kind)
    if amount.count == Count.GRAVEYARD:
        return count_in(me, me.graveyard, amount.kind)
    if amount.count == Count.GRAVEYARD_AND_EXILE:
        return count_in(me, me.graveyard, amount.kind) + count_in(me, me.exile, amount.kind)
    if amount.count == Count.LIFE:
        return me.life
    return me.spells_cast if amount.count == Count.SPELLS_CAST else me.life_taken


@kernel
def _count_of_permanent(it: Permanent, amount: AmountRow) -> int:
    if amount.count == Count.POWER:
        return it.power
    if amount.count == Count.COUNTERS:
        return it.counters
    if amount.count == Count.CHARGES:
        return it.charges
    return int(it.attacking if amount.count == Count.ATTACKING else not it.tapped)


@kernel
def is_creature(me: Seat, it: Permanent) -> bool:
    return it.face != NO_CARD and me.book.faces[it.face].is_creature


@kernel
def can_tap(me: Seat, it: Permanent) -> bool:
    return not it.tapped and not (it.sick and it.keywords & HASTE == 0 and is_creature(me, it))


@kernel
def can_attack(me: Seat, it: Permanent) -> bool:
    return is_creature(me, it) and can_tap(me, it) and it.keywords & DEFENDER == 0


@kernel
def strikes(keywords: int) -> int:
    return 2 if keywords & DOUBLE_STRIKE else 1
