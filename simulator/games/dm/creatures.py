"""What a creature is just now: its traits and power, and whether an effect can reach it."""

from simulator.engine.kernels import kernel
from simulator.games.dm import board, codes
from simulator.games.dm.bits import has, lowest
from simulator.games.dm.state import EVERY, FULL, NOBODY, Effect, Seat, Sort

_EVERY_SHIELD = 1000


@kernel
def _given(giver: Seat, other: Seat, side: int, when: int, slot: int, stance: int) -> int:
    """The traits, or the power, that one seat's standing abilities give a creature."""
    row = (giver if side == codes.MINE else other).battle.pieces[slot].face
    total, sources = 0, giver.battle.active
    while sources:
        source = lowest(sources)
        sources &= sources - 1
        face = giver.faces[giver.battle.pieces[source].face]
        for index in range(face.first_ability, face.end_ability):
            ability = giver.abilities[index]
            if (
                ability.when == when
                and board.watches(giver, ability, source, side, slot, row)
                and board.holds(giver, other, ability.condition, source)
            ):
                effect = giver.effects[ability.first_effect]
                if when == codes.STATIC:
                    total |= effect.traits
                elif effect.stance & ~stance == 0:
                    total += effect.power * board.times(giver, other, effect.per, source)
    return total


@kernel
def _borrowed_traits(me: Seat, foe: Seat, slot: int) -> int:
    traits = 0
    if has(me.battle.moments, codes.STATIC):
        traits |= _given(me, foe, codes.MINE, codes.STATIC, slot, 0)
    if has(foe.battle.moments, codes.STATIC):
        traits |= _given(foe, me, codes.THEIRS, codes.STATIC, slot, 0)
    parts = board.attached_to(me, 1 << slot) & me.battle.linked if me.battle.linked else 0
    while parts:
        traits |= me.faces[me.battle.pieces[lowest(parts)].face].traits
        parts &= parts - 1
    return traits


@kernel
def traits_of(me: Seat, foe: Seat, slot: int) -> int:
    piece = me.battle.pieces[slot]
    traits = me.faces[piece.face].traits | piece.granted | me.granted
    if (me.battle.moments | foe.battle.moments) & (1 << codes.STATIC) | me.battle.linked:
        traits |= _borrowed_traits(me, foe, slot)
    return traits


@kernel
def power_of(me: Seat, foe: Seat, slot: int, stance: int) -> int:
    piece, attacking = me.battle.pieces[slot], stance & codes.ATTACKING
    power = piece.bonus + piece.attack_bonus * attacking
    parts = board.attached_to(me, 1 << slot) & me.battle.linked if me.battle.linked else 0
    parts |= 1 << slot
    while parts:
        face = me.faces[me.battle.pieces[lowest(parts)].face]
        power += face.power + face.attack_bonus * attacking
        parts &= parts - 1
    if has(me.battle.moments, codes.POWER):
        power += _given(me, foe, codes.MINE, codes.POWER, slot, stance)
    if has(foe.battle.moments, codes.POWER):
        power += _given(foe, me, codes.THEIRS, codes.POWER, slot, stance)
    return power


@kernel
def power_now(me: Seat, foe: Seat, slot: int) -> int:
    attacking = me.on_turn and has(me.battle.engaged, slot)
    return power_of(me, foe, slot, codes.ATTACKING if attacking else 0)


@kernel
def shields_broken(traits: int) -> int:
    if traits & codes.BREAKERS == 0:
        return 1
    if traits & codes.WORLD_BREAKER:
        return _EVERY_SHIELD
    breaks = 2 if traits & codes.DOUBLE_BREAKER else 1
    breaks = 3 if traits & codes.TRIPLE_BREAKER else breaks
    breaks = 4 if traits & codes.QUADRUPLE_BREAKER else breaks
    return breaks + 1 if traits & codes.ONE_MORE_SHIELD else breaks


@kernel
def may_attack(me: Seat, slot: int, traits: int, barring: int) -> bool:
    """Whether an untapped creature with these traits is ready, and has none of `barring`."""
    if traits & codes.UNLEASHED:
        return True
    ready = traits & codes.SPEED_ATTACKER != 0 or not has(me.battle.fresh, slot)
    return ready and traits & barring == 0


@kernel
def may_tap_instead(me: Seat, slot: int, traits: int) -> bool:
    """A tap ability takes the place of an attack, so it needs a creature that could make one."""
    face = me.faces[me.battle.pieces[slot].face]
    ready = may_attack(me, slot, traits & ~codes.UNLEASHED, codes.CANNOT_ATTACK)
    return ready and has(face.moments, codes.TAP_ABILITY)


@kernel
def plain_attackers(me: Seat) -> int:
    """The creatures that can attack the opponent, going by their own keywords alone."""
    battle = me.battle
    return battle.creatures & ~(battle.tapped | battle.fresh | battle.walls)


@kernel
def fitting(me: Seat, foe: Seat, sort: Sort, faces: int, slots: int) -> int:
    """Those of some creatures that are of a sort. `faces` is the sort's set for this seat."""
    found = board.lying(me, slots & board.creatures_among(me, faces), sort.tapped)
    doubtful = found if sort.picky else 0
    while doubtful:
        slot = lowest(doubtful)
        doubtful &= doubtful - 1
        fits = sort.least_power <= max(0, power_now(me, foe, slot)) <= sort.most_power
        if not fits or (sort.blocker and traits_of(me, foe, slot) & codes.BLOCKER == 0):
            found ^= 1 << slot
    return found


@kernel
def own_in_reach(me: Seat, foe: Seat, effect: Effect, source: int, subject: int) -> int:
    """The slots on its player's side that an effect may touch."""
    battle = me.battle
    if effect.side & codes.MINE == 0:
        return 0
    if effect.scope == codes.SELF:
        return battle.slots & ~(battle.beneath | battle.sealed) & (1 << board.body_of(me, source))
    if effect.scope == codes.HOST:
        return battle.creatures & (1 << battle.pieces[source].host)
    if effect.scope == codes.IT:
        return battle.creatures & (1 << subject)
    apart = board.body_of(me, source) if effect.scope == codes.OTHERS else NOBODY
    return fitting(me, foe, effect.picks, effect.picks.faces, FULL & ~(1 << apart))


@kernel
def foes_in_reach(me: Seat, foe: Seat, effect: Effect, row: int) -> int:
    """The opponent's creatures that an effect of the face in `row` may touch."""
    if effect.side & codes.THEIRS == 0 or foe.battle.creatures == 0:
        return 0
    found = fitting(foe, me, effect.picks, effect.picks.foe_faces, FULL)
    chosen = found if effect.amount < EVERY else 0
    while chosen:
        slot = lowest(chosen)
        chosen &= chosen - 1
        warded = has(foe.faces[foe.battle.pieces[slot].face].warded_from, row)
        if warded or traits_of(foe, me, slot) & codes.UNCHOOSABLE:
            found ^= 1 << slot
    return found
