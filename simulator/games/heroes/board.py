"""Cards in play: entering, leaving, and what they can do."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.heroes.state import CREATURE, LEAVES_PLAY, NOBODY, WEAPON, InPlay, Seat, Table


@kernel
def attack_of(me: Seat, creature: InPlay) -> int:
    card = me.cards[creature.card]
    anthem = me.anthem - (0 if card.self_anthem else card.anthem)
    return max(card.attack + anthem + creature.bonus + creature.turn_bonus, 0)


@kernel
def can_attack(me: Seat, held: InPlay) -> bool:
    return me.cards[held.card].kind == CREATURE and not held.closed and not held.fresh


@kernel
def can_use(me: Seat, held: InPlay) -> bool:
    card = me.cards[held.card]
    if not card.usable or held.used or card.use_cost > me.open_coins:
        return False
    return not (card.use_closes and (held.closed or held.fresh))


@kernel
def replaced_by(me: Seat, row: int) -> int:
    """The place of the equipment or event that this card would send to the graveyard."""
    kind = me.cards[row].kind
    if kind >= WEAPON:
        for place in range(me.in_play):
            if me.cards[me.board[place].card].kind == kind:
                return place
    return NOBODY


@kernel
def enter(me: Seat, row: int) -> None:
    card, held = me.cards[row], me.board[me.in_play]
    me.in_play += 1
    me.anthem += card.anthem
    held.card = row
    held.closed = held.used = False
    held.fresh = card.kind == CREATURE and not card.charge
    held.wounds = held.bonus = held.turn_bonus = 0


@kernel
def leave(table: Table, me: Seat, place: int) -> None:
    """The last card in play moves into the gap."""
    me.in_play -= 1
    gap, last = me.board[place], me.board[me.in_play]
    note(table.log, LEAVES_PLAY, gap.card, 0)
    zones.add(me.graveyard, gap.card)
    me.anthem -= me.cards[gap.card].anthem
    gap.card, gap.closed, gap.fresh, gap.used = last.card, last.closed, last.fresh, last.used
    gap.wounds, gap.bonus, gap.turn_bonus = last.wounds, last.bonus, last.turn_bonus
