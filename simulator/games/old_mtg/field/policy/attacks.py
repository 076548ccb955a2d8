"""What each creature attacks. Damage stays, so a blow that does not kill still counts."""

from simulator.engine.kernels import kernel
from simulator.engine.streams import below
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.state import NOBODY
from simulator.games.mtg.combat.steps import worth_of
from simulator.games.mtg.policy.combat.forecast import margin, pain
from simulator.games.old_mtg.field.grid import life_of, nth_slot, walks
from simulator.games.old_mtg.field.reach import can_strike
from simulator.games.old_mtg.field.state import PIECE, PIECE_POWER, FieldTable
from simulator.games.old_mtg.rules.amounts import is_protected, strikes
from simulator.games.old_mtg.state import MOST_SLOTS, Permanent, Seat

POINTLESS = -(1 << 40)

_KILLING_A_PIECE = 200
_QUICK = kw.FIRST_STRIKE | kw.DOUBLE_STRIKE
_ALOOF = kw.FLYING | kw.SHADOW  # only its like can attack such a creature
_HUNTER = 4  # how much more it counts, where its like are the ones to be killed


@kernel
def rival(table: FieldTable, me: Seat, offset: int) -> Seat:
    """Opponents are weighed in turn order, so that ties do not all fall on the first seat."""
    return table.seats[(me.number + offset) % table.players]


@kernel
def choose_foes(table: FieldTable) -> None:
    """Point each seat's spells at the opponent whose piece is nearest death."""
    for seat in range(table.players):
        least = 1 << 40
        for offset in range(1, table.players):
            them = rival(table, table.seats[seat], offset)
            life = (1 << 30) + them.lost if them.fallen else them.life
            if life < least:
                table.seats[seat].foe, least = them.number, life


@kernel
def forget_plans(table: FieldTable) -> None:
    for seat in range(table.players):
        for index in range(table.seats[seat].slots + 1):
            table.armies[seat].spots[nth_slot(table.seats[seat], index)].incoming = 0
    table.manned = 0


@kernel
def punch(it: Permanent) -> int:
    return max(it.power, 0) * strikes(it.keywords)


@kernel
def plan_attack(table: FieldTable, me: Seat, slot: int, prey: int) -> None:
    table.armies[prey // MOST_SLOTS].spots[prey % MOST_SLOTS].incoming += punch(me.board[slot])


@kernel
def _loss(it: Permanent, life: int, damage: int, keywords: int) -> int:
    """What a creature with so much life left loses by this damage, in quarters of its worth."""
    if damage <= 0 or it.keywords & kw.TAKES_NO_DAMAGE:
        return 0
    worth = worth_of(it.power, life, it.keywords)
    touched = keywords & kw.DEATHTOUCH != 0 and it.keywords & kw.INDESTRUCTIBLE == 0
    return 4 * worth if damage >= life or touched else 1 + 2 * worth * damage // life


@kernel
def _is_needed(table: FieldTable, me: Seat, it: Permanent) -> bool:
    """Whether its like are too few to spare, against the creatures that only they can attack.

    Nobody loses while they have a creature, so the game cannot be won without such hunters.
    """
    hunters = quarry = 0
    for seat in range(table.players if it.keywords & _ALOOF else 0):
        them = table.seats[seat]
        for other in range(them.slots):
            if walks(table, them, other) and them.board[other].keywords & it.keywords & _ALOOF:
                hunters += punch(them.board[other]) if seat == me.number else 0
                quarry += life_of(them, other) if seat != me.number else 0
    return quarry > 0 and quarry >= hunters


@kernel
def attack_worth(table: FieldTable, me: Seat, slot: int, them: Seat, other: int) -> int:
    """Above 0 if the attack pays, given those already planned. Patience wears thin with time."""
    it, prey = me.board[slot], them.board[other]
    incoming, damage = table.armies[them.number].spots[other].incoming, punch(it)
    is_walker = not walks(table, them, other)
    left = prey.charges if is_walker else life_of(them, other)
    if other == PIECE and it.keywords & kw.INFECT:
        left, damage, incoming = margin(20, them.poison), 2 * damage, 2 * incoming
    left -= incoming
    if damage == 0 or left <= 0:
        return POINTLESS
    if is_walker:
        return 10 * min(damage, left)
    hunts = other != PIECE and prey.keywords & _ALOOF != 0
    kept_back = not hunts and _is_needed(table, me, it)
    if other == PIECE:
        # Its one point of damage is shared among all who attack it.
        answer = 0 if incoming else _loss(it, life_of(me, slot), PIECE_POWER, 0) // 3
        gain = _KILLING_A_PIECE if damage >= left else 6 * pain(damage, left)
        if kept_back and damage < left and not incoming:
            return POINTLESS
        return gain - answer + table.log.turn
    answer = 0 if prey.keywords & kw.CANT_BLOCK else punch(prey)
    first = it.keywords & _QUICK != 0 and prey.keywords & _QUICK == 0 and it.power >= left
    if first or is_protected(it, them.book.faces[prey.face].traits):
        answer = 0
    elif prey.keywords & _QUICK and it.keywords & _QUICK == 0 and prey.power >= life_of(me, slot):
        damage = 0
    cost = _loss(it, life_of(me, slot), answer, prey.keywords) // (2 if incoming else 1)
    gain = _loss(prey, left, damage, it.keywords) * (_HUNTER if hunts else 1)
    if kept_back and cost:
        return POINTLESS
    return gain - cost + table.log.turn // 2 if gain else POINTLESS


@kernel
def prey_to_attack(table: FieldTable, me: Seat, slot: int) -> int:
    """The tag of what a creature attacks from where it stands, or NOBODY."""
    must = me.board[slot].keywords & kw.MUST_ATTACK != 0
    found, best = NOBODY, POINTLESS - 1 if must else 0
    choices = 0 if must else 1
    for offset in range(1, table.players):
        them = rival(table, me, offset)
        for index in range(them.slots + 1):
            other = nth_slot(them, index)
            if not can_strike(table, me, slot, them, other):
                continue
            choices += 1
            worth = attack_worth(table, me, slot, them, other)
            if below(me.dice, choices) == 0 if me.at_random else worth > best:
                found, best = them.number * MOST_SLOTS + other, worth
    if found != NOBODY:
        plan_attack(table, me, slot, found)
    return found
