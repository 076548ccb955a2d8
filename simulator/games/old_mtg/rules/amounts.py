"""Answers what card text asks about a game: which permanents fit, and how many there are."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD, Pile
from simulator.games.mtg.combat import keywords as kw
from simulator.games.old_mtg.rulebook import (
    ALWAYS,
    KINDS_A_WORD,
    AmountRow,
    EffectRow,
    KindRow,
    Rulebook,
)
from simulator.games.old_mtg.state import NOWHERE, Aim, Permanent, Play, Seat, Table
from simulator.games.old_mtg.vocabulary import (
    HEXPROOF,
    IS_ATTACKING,
    IS_BLOCKING,
    IS_TAPPED,
    MANY,
    SHROUD,
    Count,
    Op,
    Side,
    Who,
)

KEPT_HOME = kw.DEFENDER | kw.CANT_ATTACK


@kernel
def is_a(book: Rulebook, face: int, kind: int) -> bool:
    return book.faces[face].kinds[kind // KINDS_A_WORD] >> kind % KINDS_A_WORD & 1 != 0


@kernel
def fits(me: Seat, kind: int, slot: int, source: int) -> bool:
    face, asked = me.board[slot].face, me.book.kinds[kind]
    if face == NO_CARD or (slot == source and asked.other) or not is_a(me.book, face, kind):
        return False
    return not asked.asks_more or _is_as_asked(me.board[slot], asked)


@kernel
def _is_as_asked(it: Permanent, asked: KindRow) -> bool:
    states = IS_ATTACKING * it.attacking + IS_BLOCKING * it.blocking + IS_TAPPED * it.tapped
    if asked.states and asked.states & states == 0:
        return False
    if it.power < asked.least_power or it.power > asked.most_power:
        return False
    return asked.least_toughness <= it.toughness <= asked.most_toughness


@kernel
def takes_in(side: int, me: Seat, them: Seat) -> bool:
    if side == Side.YOURS:
        return them.number == me.number
    return side == Side.EITHER or them.team != me.team


@kernel
def reaches(me: Seat, source: int, who: int, kind: int, them: Seat, slot: int) -> bool:
    """Whether text on the source that names no target speaks of the permanent in their slot."""
    mine = them.number == me.number
    if who == Who.SELF:
        return mine and slot == source
    if who == Who.HOST:
        it = me.board[max(source, 0)]
        return source != NOWHERE and slot == it.host and them.number == it.host_seat
    return fits(them, kind, slot, source if mine else NOWHERE)


@kernel
def is_protected(it: Permanent, traits: int) -> bool:
    return it.keywords >> kw.PROTECTION & kw.TRAITS & traits != 0


@kernel
def can_target(me: Seat, traits: int, them: Seat, it: Permanent) -> bool:
    """`traits` are those of the spell, or of the ability's source."""
    barred = SHROUD if them.team == me.team else SHROUD | HEXPROOF
    if it.keywords & barred or it.out_of_reach >> me.number & 1:
        return False
    return not is_protected(it, traits)


@kernel
def is_legal(table: Table, play: Play, aim: Aim) -> bool:
    """Whether a permanent that was named as a target could still be."""
    if aim.slot < 0:
        return False
    me, them = table.seats[play.seat], table.seats[aim.seat]
    source = play.slot if aim.seat == play.seat else NOWHERE
    if not fits(them, me.book.effects[aim.effect].kind, aim.slot, source):
        return False
    traits = me.book.faces[me.book.abilities[play.ability].face].traits
    return can_target(me, traits, them, them.board[aim.slot])


@kernel
def count_in(me: Seat, pile: Pile, kind: int) -> int:
    found = 0
    for place in range(pile.count):
        found += is_a(me.book, pile.cards[place], kind)
    return found


@kernel
def count_on_board(me: Seat, kind: int, source: int) -> int:
    found = 0
    for slot in range(me.slots):
        found += fits(me, kind, slot, source)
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
def growth(me: Seat, effect: EffectRow, amount: int, play: Play) -> tuple[int, int]:
    """The power and toughness that an effect of this amount gives."""
    if effect.op == Op.PUMP:
        return amount, amount_of(me, effect.second, play.slot, play.x)
    return (amount, amount) if effect.op == Op.COUNTERS else (0, 0)


@kernel
def valued_at(amount: AmountRow, count: int) -> int:
    if count < amount.low or count > amount.high:
        return 0
    return max(-MANY, min(amount.fixed + amount.times * count, MANY))


@kernel
def _count_of_player(me: Seat, amount: AmountRow, source: int) -> int:
    if amount.count == Count.BATTLEFIELD:
        own = 0 if amount.side == Side.THEIRS else count_on_board(me, amount.kind, source)
        return own + amount.across
    if amount.count == Count.HAND:
        return count_in(me, me.hand, amount.kind)
    if amount.count == Count.GRAVEYARD:
        return count_in(me, me.graveyard, amount.kind) + amount.across
    if amount.count == Count.GRAVEYARD_AND_EXILE:
        return count_in(me, me.graveyard, amount.kind) + count_in(me, me.exile, amount.kind)
    if amount.count == Count.LIFE:
        return me.life
    if amount.count == Count.ATTACKED or amount.count == Count.OWN_TURN:
        return int(me.attacked if amount.count == Count.ATTACKED else me.is_active)
    if amount.count == Count.VICTIMS_POWER:
        return me.victims_power
    return me.spells_cast if amount.count == Count.SPELLS_CAST else me.life_taken


@kernel
def look_across(table: Table, me: Seat) -> None:
    """Count on the other seats' sides whatever this seat's cards ask about."""
    for row in range(me.book.amounts_used):
        amount = me.book.amounts[row]
        on_board = amount.count == Count.BATTLEFIELD
        if amount.side == Side.YOURS or not (on_board or amount.count == Count.GRAVEYARD):
            continue
        amount.across = 0
        for seat in range(table.players):
            them = table.seats[seat]
            if seat != me.number and takes_in(amount.side, me, them):
                amount.across += (
                    count_on_board(them, amount.kind, NOWHERE)
                    if on_board
                    else count_in(them, them.graveyard, amount.kind)
                )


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
    return not it.tapped and not (it.sick and it.keywords & kw.HASTE == 0 and is_creature(me, it))


@kernel
def can_attack(me: Seat, it: Permanent) -> bool:
    return is_creature(me, it) and can_tap(me, it) and it.keywords & KEPT_HOME == 0


@kernel
def strikes(keywords: int) -> int:
    return 2 if keywords & kw.DOUBLE_STRIKE else 1
