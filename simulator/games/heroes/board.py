"""Cards in play: entering, leaving, and what they can do."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.heroes import state
from simulator.games.heroes.state import CREATURE, NOBODY, WEAPON, Effect, InPlay, Seat, Table


@kernel
def tell(table: Table, what: int, me: Seat, row: int, amount: int) -> None:
    note(table.log, what, row, amount, me.index)


@kernel
def has_lost(me: Seat) -> bool:
    return me.board[0].life <= 0 or me.empty_draws >= state.EMPTY_DRAWS_TO_LOSE


@kernel
def is_over(me: Seat, foe: Seat) -> bool:
    return has_lost(me) or has_lost(foe)


@kernel
def has(me: Seat, held: InPlay, keyword: int) -> bool:
    return me.cards[held.card].keywords & keyword != 0


@kernel
def attack_of(me: Seat, creature: InPlay) -> int:
    card = me.cards[creature.card]
    anthem = me.anthem - (0 if card.self_anthem else card.anthem)
    return max(card.attack + anthem + creature.bonus + creature.turn_bonus, 0)


@kernel
def is_creature(me: Seat, held: InPlay) -> bool:
    """One that can be seen, and is not on its way out."""
    return me.cards[held.card].kind == CREATURE and not held.hidden and not held.leaving


@kernel
def can_attack(me: Seat, held: InPlay) -> bool:
    return not (held.closed or held.fresh or held.fought) and is_creature(me, held)


@kernel
def can_defend(me: Seat, held: InPlay) -> bool:
    """An open creature, once a turn (line 180)."""
    is_free = not (held.closed or held.fought or has(me, held, state.NEVER_DEFENDS))
    return is_free and is_creature(me, held)


@kernel
def can_use(me: Seat, held: InPlay, index: int) -> bool:
    use = me.cards[held.card].uses[index]
    if held.used >> index & 1 or held.hidden:
        return False
    if use.coins > me.open_coins or use.prayers > me.prayers:
        return False
    return not (use.closes and (held.closed or held.fresh))


@kernel
def is_target(
    me: Seat, effect: Effect, source: int, is_spell: bool, owner: Seat, place: int
) -> bool:
    """Whether an effect of the card at `source` may reach the owner's card at a place."""
    held, is_mine = owner.board[place], owner.index == me.index
    if held.hidden or held.leaving:
        return False
    if is_mine and place == source and effect.whom & (state.ITSELF | state.OTHERS):
        return effect.whom == state.ITSELF
    kind = owner.cards[held.card].kind
    bit = state.MY_GEAR if kind > CREATURE else 1 << kind
    if not effect.whom & (bit if is_mine else bit << state.THEIRS):
        return False
    return effect.each or not (is_spell and has(owner, held, state.SPELL_PROOF))


@kernel
def replaced_by(me: Seat, row: int) -> int:
    """The place of the equipment or event that this card would send away (lines 129, 131)."""
    kind = me.cards[row].kind
    if kind >= WEAPON:
        for place in range(me.in_play):
            if me.cards[me.board[place].card].kind == kind:
                return place
    return NOBODY


@kernel
def enter(me: Seat, foe: Seat, row: int) -> None:
    card, held = me.cards[row], me.board[me.in_play]
    me.in_play += 1
    me.moments |= card.moments
    held.card, held.life, held.full_life = row, card.health, card.health
    held.closed = held.fought = held.hurt = held.stunned = False
    held.fresh = card.kind == CREATURE and not card.keywords & state.CHARGE
    held.hidden = card.keywords & state.STEALTH != 0
    held.used = held.leaving = held.armour_used = held.poison = held.bonus = held.turn_bonus = 0
    if not held.hidden:
        count_in(me, foe, row, 1)


@kernel
def count_in(me: Seat, foe: Seat, row: int, sign: int) -> None:
    """Start, or with -1 stop, what a card does for others by being in play."""
    card = me.cards[row]
    me.anthem += sign * card.anthem
    foe.anthem += sign * card.foes_anthem
    me.hero_armour += sign * card.hero_armour


@kernel
def leave(table: Table, me: Seat, foe: Seat, place: int) -> None:
    """The last card in play moves into the gap."""
    gap = me.board[place]
    row, to_hand = gap.card, gap.leaving == state.TO_HAND
    if not gap.hidden:
        count_in(me, foe, row, -1)
    me.in_play -= 1
    _move(me.board[me.in_play], gap)
    zones.add(me.hand if to_hand else me.graveyard, row)
    tell(table, state.RETURNS_TO_HAND if to_hand else state.LEAVES_PLAY, me, row, 0)


@kernel
def _move(held: InPlay, to: InPlay) -> None:
    to.card, to.closed, to.fresh, to.fought = held.card, held.closed, held.fresh, held.fought
    to.hurt, to.hidden, to.stunned, to.used = held.hurt, held.hidden, held.stunned, held.used
    to.leaving, to.life, to.full_life = held.leaving, held.life, held.full_life
    to.armour_used, to.poison = held.armour_used, held.poison
    to.bonus, to.turn_bonus = held.bonus, held.turn_bonus
