"""Whom to harm: what each opposing permanent threatens, and what an effect would do about it."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.mtg.combat import keywords as kw
from simulator.games.old_mtg.policy.choices import CARD_WORTH, DAMAGE_WORTH, rank_of
from simulator.games.old_mtg.rulebook import EffectRow
from simulator.games.old_mtg.rules.amounts import (
    KEPT_HOME,
    amount_of,
    can_attack,
    can_target,
    fits,
    is_creature,
    is_protected,
    reaches,
    takes_in,
)
from simulator.games.old_mtg.rules.stack import is_aimed_at, last_opposing
from simulator.games.old_mtg.state import (
    ATTACK,
    COMBAT,
    NOWHERE,
    ON_BOARD,
    Permanent,
    Play,
    Seat,
    Table,
)
from simulator.games.old_mtg.vocabulary import STAYS_TAPPED, Op, Place, Who

LOW_LIFE = 10

_STRONG = kw.FLYING | kw.UNBLOCKABLE | kw.SHADOW | kw.DOUBLE_STRIKE | kw.LIFELINK | kw.INFECT


@kernel
def threat(them: Seat, it: Permanent) -> int:
    face = them.book.faces[it.face]
    if face.is_planeswalker:
        return 60 + 10 * it.charges
    if not face.is_creature:
        return 25 if face.is_land else 10 + 10 * face.mana_value
    body = max(it.power, 0) * (14 if it.keywords & _STRONG else 10) + 3 * it.toughness
    worth = 10 + 8 * face.mana_value + body
    return worth // 4 if it.keywords & ~face.keywords & (KEPT_HOME | STAYS_TAPPED) else worth


@kernel
def damage_worth(foe: Seat, damage: int) -> int:
    if foe.passive:
        return DAMAGE_WORTH * damage
    if foe.fallen:
        return 0
    if foe.is_horde:
        return 3 * min(damage, foe.deck.count)
    return damage * (7 if foe.life <= LOW_LIFE else 4)


@kernel
def prefers_player(me: Seat, foe: Seat, play: Play, damage: int, slot: int, worth: int) -> bool:
    """For burn that could go either to the opponent, or to the permanent of that worth."""
    if slot == NOWHERE or foe.fallen:
        return slot == NOWHERE
    if me.at_random:
        return rank_of(me, 0) % 2 == 0
    return play.at_player or damage >= foe.life or worth <= damage_worth(foe, damage)


@kernel
def champion_of(effect: EffectRow, play: Play) -> int:
    """The slot of the player's own creature that is to bite or fight, or NOWHERE."""
    if effect.op != Op.FIGHT and effect.op != Op.BITE:
        return NOWHERE
    if effect.by == Who.SELF:
        return play.slot
    return play.that if play.that_seat == play.seat else NOWHERE


@kernel
def aim(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> tuple[int, int, int]:
    """The seat and slot of the best target, or NOWHERE, and the worth of harming it."""
    traits = me.book.faces[me.book.abilities[play.ability].face].traits
    spares_own = me.is_horde or (not me.at_random and (effect.optional or effect.or_player))
    chosen_seat, chosen, chosen_worth, highest = me.foe, NOWHERE, 0, -(1 << 60)
    for seat in range(table.players):
        them = table.seats[seat]
        if not takes_in(effect.side, me, them) or (spares_own and them.team == me.team):
            continue
        source = play.slot if seat == me.number else NOWHERE
        for slot in range(them.slots):
            it = them.board[slot]
            if not (fits(them, effect.kind, slot, source) and can_target(me, traits, them, it)):
                continue
            worth = harm_worth(me, effect, amount, play, them, it)
            if table.waiting and _removes(effect, worth, them, it):
                worth += spoils(table, me, seat, slot)
            worth = -worth - 1 if them.team == me.team else worth
            rank = rank_of(me, worth)
            if rank > highest:
                chosen_seat, chosen, chosen_worth, highest = seat, slot, worth, rank
    if effect.optional and highest <= 0:
        return chosen_seat, NOWHERE, 0
    return chosen_seat, chosen, chosen_worth


@kernel
def _removes(effect: EffectRow, worth: int, them: Seat, it: Permanent) -> bool:
    return effect.op == Op.BANISH or (effect.op != Op.TAP and worth >= threat(them, it))


@kernel
def spoils(table: Table, me: Seat, seat: int, slot: int) -> int:
    """What an opponent loses besides, if this permanent leaves before the help that is coming."""
    index = last_opposing(table, me)
    if index < 0 or not is_aimed_at(table.stack[index].helped, seat, slot):
        return 0
    play, book = table.stack[index], table.seats[seat].book
    is_card = play.zone != ON_BOARD or book.faces[book.abilities[play.ability].face].needs_host
    return 2 * CARD_WORTH if is_card else DAMAGE_WORTH


@kernel
def sweep_worth(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> int:
    """Of harm that names no target: what it costs the opponents, less what it costs the team."""
    total = 0
    for seat in range(table.players):
        them = table.seats[seat]
        for slot in range(them.slots if takes_in(effect.side, me, them) else 0):
            if reaches(me, play.slot, effect.who, effect.kind, them, slot):
                it = them.board[slot]
                spared = it.out_of_reach >> me.number & 1
                worth = 0 if spared else harm_worth(me, effect, amount, play, them, it)
                total += -worth if them.team == me.team else worth
    return total


@kernel
def damage_to_kill(them: Seat, it: Permanent) -> int:
    return it.shield + (it.toughness - it.damage if is_creature(them, it) else it.charges)


@kernel
def harm_worth(
    me: Seat, effect: EffectRow, amount: int, play: Play, them: Seat, it: Permanent
) -> int:
    """What the effect takes from this permanent's controller."""
    if effect.op == Op.BURN:
        return _burn_worth(me, me.book.abilities[play.ability].face, amount, them, it)
    if effect.op == Op.FIGHT or effect.op == Op.BITE:
        return _fight_worth(me, effect, champion_of(effect, play), them, it)
    if effect.op == Op.DESTROY:
        return 0 if it.keywords & kw.INDESTRUCTIBLE else threat(them, it)
    if effect.op == Op.BANISH and effect.place == Place.HAND and it.card != NO_CARD:
        replayed = 8 * them.book.faces[it.face].mana_value
        return replayed + 10 * max(it.counters, 0) + 4 * max(it.power, 0) * it.attacking
    if effect.op == Op.TAP or effect.op == Op.FREEZE:
        return _tap_worth(me, them, it) if effect.op == Op.TAP else 4 * max(it.power, 0) * it.tapped
    if effect.op == Op.WEAKEN or effect.op == Op.WILT:
        return _shrink_worth(me, effect, amount, play, them, it)
    return 0 if effect.op == Op.CURSE and it.power <= 0 else threat(them, it)


@kernel
def _burn_worth(me: Seat, source: int, damage: int, them: Seat, it: Permanent) -> int:
    face, needed = me.book.faces[source], damage_to_kill(them, it)
    if damage <= 0 or needed <= 0 or is_protected(it, face.traits):
        return 0
    if not is_creature(them, it):
        return threat(them, it) if damage >= needed else 7 * damage
    if it.keywords & kw.INDESTRUCTIBLE:
        return threat(them, it) if them.wounds_kill and damage >= needed else 0
    return threat(them, it) if damage >= needed or face.keywords & kw.DEATHTOUCH else 0


@kernel
def _fight_worth(me: Seat, effect: EffectRow, champion: int, them: Seat, it: Permanent) -> int:
    if champion == NOWHERE:
        return 0
    mine = me.board[champion]
    worth = _burn_worth(me, mine.face, mine.power, them, it)
    if effect.op == Op.FIGHT:
        worth -= _burn_worth(them, it.face, it.power, me, mine)
    return worth


@kernel
def _tap_worth(me: Seat, them: Seat, it: Permanent) -> int:
    """Of a blocker before the player's own attack, or of an attacker before the opponent's."""
    if it.tapped or not is_creature(them, it):
        return 0
    if me.is_active:
        return min(2 * me.thoughts.attack, 6 + 2 * it.toughness) if me.step < ATTACK else 0
    return 5 * max(it.power, 0) if me.step == COMBAT and can_attack(them, it) else 0


@kernel
def _shrink_worth(
    me: Seat, effect: EffectRow, amount: int, play: Play, them: Seat, it: Permanent
) -> int:
    lasting = effect.op == Op.WILT
    lost = amount if lasting else -amount_of(me, effect.second, play.slot, play.x)
    if lost > 0 and lost >= it.toughness - it.damage:
        return threat(them, it)
    if lasting:
        return 10 * amount
    if effect.bits & (kw.CANT_BLOCK if me.is_active else KEPT_HOME):
        return _tap_worth(me, them, it)
    return 4 * max(0, min(-amount, it.power)) * it.attacking
