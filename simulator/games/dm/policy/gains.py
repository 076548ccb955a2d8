"""What an effect would gain if it touched a given creature now, on the scale of `Opinion`."""

from simulator.engine.kernels import kernel
from simulator.games.dm import board, codes, creatures, matchups
from simulator.games.dm.bits import has, lowest, size
from simulator.games.dm.state import NOBODY, THE_PLAYER, Effect, Seat

CARD = 6  # a card in hand
SHIELD = 7  # breaking one
_DECISIVE = 14  # what may settle the game this turn
_OPENS_THE_WAY = 4


@kernel
def body(me: Seat, slot: int) -> int:
    return me.faces[me.battle.pieces[slot].face].opinion.body


@kernel
def loss(me: Seat, slot: int, zone: int) -> int:
    """What its owner loses when a creature goes to a zone."""
    face = me.faces[me.battle.pieces[slot].face]
    whole = face.opinion.body
    if zone == codes.GRAVEYARD and face.traits & codes.SAVED:
        zone = codes.HAND if face.traits & codes.SAVED_TO_HAND else codes.MANA
    if face.traits & codes.HYPERSPATIAL_CARD or zone in (codes.GRAVEYARD, codes.BOTTOM):
        return whole
    # Played again, it does again what it did on entering.
    again = max(0, face.opinion.worth - whole)
    if zone == codes.HAND:
        return whole - CARD - again
    return max(1, whole - again // 2 if zone == codes.TOP else whole - CARD // 2)


@kernel
def exchange(me: Seat, foe: Seat, slot: int, other: int, stance: int) -> int:
    """What a battle gains for the creature that starts it."""
    result = matchups.outcome(me, foe, slot, other, stance)
    mine, theirs = me.faces[me.battle.pieces[slot].face], foe.faces[foe.battle.pieces[other].face]
    kills = result & matchups.KILLS != 0 or theirs.opinion.frail
    dies = result & matchups.DIES != 0 or mine.opinion.frail
    return loss(foe, other, codes.GRAVEYARD) * kills - loss(me, slot, codes.GRAVEYARD) * dies


@kernel
def win_in_reach(me: Seat, foe: Seat) -> bool:
    """Whether one more attack might end the game this turn."""
    attackers = creatures.plain_attackers(me)
    return size(attackers) + size(attackers & me.battle.notable) >= foe.shields.count


@kernel
def helps(me: Seat, foe: Seat, slot: int, traits: int) -> bool:
    """Whether a creature's attack this turn would break more, or happen at all, with the traits."""
    now = creatures.traits_of(me, foe, slot)
    if has(me.battle.tapped, slot) and not has(me.battle.engaged, slot):
        return False
    if not creatures.may_attack(me, slot, now | traits, codes.HELD_BACK):
        return False
    more = min(creatures.shields_broken(now | traits), foe.shields.count)
    idle = not creatures.may_attack(me, slot, now, codes.HELD_BACK)
    return idle or more > creatures.shields_broken(now)


@kernel
def _stopping(me: Seat, foe: Seat, other: int) -> int:
    """The gain, this turn alone, in having one of their creatures out of the way."""
    if has(foe.battle.tapped, other):
        return 0
    traits = creatures.traits_of(foe, me, other)
    if foe.on_turn:
        if not creatures.may_attack(foe, other, traits, codes.HELD_BACK):
            return 0
        breaks = min(creatures.shields_broken(traits), max(1, me.shields.count))
        return SHIELD * breaks + _DECISIVE * (me.shields.count <= 1)
    if traits & codes.BLOCKER == 0 or creatures.plain_attackers(me) == 0:
        return 0
    return _DECISIVE if size(creatures.plain_attackers(me)) > foe.shields.count else _OPENS_THE_WAY


@kernel
def _exposing(me: Seat, foe: Seat, other: int) -> int:
    """The best battle that my ready creatures could have with an untapped one, if they may."""
    best, slots = 0, creatures.plain_attackers(me) if me.on_turn else 0
    while slots and not has(foe.battle.tapped, other):
        best = max(best, exchange(me, foe, lowest(slots), other, codes.ATTACKING))
        slots &= slots - 1
    return best * 2 // 3  # the attack might have broken a shield instead


@kernel
def _strengthening(me: Seat, foe: Seat, slot: int, power: int) -> int:
    """The best creature, tapped or a blocker, that it beats only with so much more power."""
    best, others = 0, foe.battle.creatures
    own = creatures.power_of(me, foe, slot, codes.ATTACKING)
    while others:
        other = lowest(others)
        others &= others - 1
        meets = has(foe.battle.tapped, other) or creatures.traits_of(foe, me, other) & codes.BLOCKER
        if meets and own <= creatures.power_of(foe, me, other, 0) < own + power:
            best = max(best, body(foe, other))
    return best * 2 // 3


@kernel
def _boosting(me: Seat, foe: Seat, effect: Effect, slot: int) -> int:
    urge = _DECISIVE if win_in_reach(me, foe) else SHIELD
    gain = urge * (me.on_turn and helps(me, foe, slot, effect.traits))
    if foe.battle.creatures == 0:
        return gain
    if effect.traits & codes.BLOCKER and (effect.lasting or foe.on_turn):
        gain += _OPENS_THE_WAY
    if me.on_turn and has(creatures.plain_attackers(me) | me.battle.engaged, slot):
        if effect.power > 0:
            gain += _strengthening(me, foe, slot, effect.power)
        if effect.traits & codes.UNBLOCKABLE and matchups.blockers_of(me, foe, slot, THE_PLAYER):
            gain += urge
        gain += _OPENS_THE_WAY * (effect.traits & codes.ATTACKS_UNTAPPED != 0)
    return gain


@kernel
def _guarding(me: Seat, foe: Seat, slot: int) -> int:
    """What my creature is worth as a blocker in the opponent's turn that is under way."""
    if me.on_turn or has(me.battle.tapped, slot):
        return 0
    attackers = size(creatures.plain_attackers(foe))
    if attackers == 0 or creatures.traits_of(me, foe, slot) & codes.BLOCKER == 0:
        return 0
    return 2 * _DECISIVE if attackers > me.shields.count else _OPENS_THE_WAY


@kernel
def on_own(me: Seat, foe: Seat, effect: Effect, slot: int) -> int:
    if effect.does == codes.MOVE:
        ready = me.on_turn and has(creatures.plain_attackers(me), slot)
        attack = SHIELD if foe.passive or win_in_reach(me, foe) else SHIELD // 3
        return -loss(me, slot, effect.target) - attack * ready - _guarding(me, foe, slot)
    if effect.does == codes.GRANT and effect.power >= 0 and effect.traits & codes.HELD_BACK == 0:
        return _boosting(me, foe, effect, slot)
    if effect.does == codes.UNTAP:
        return _OPENS_THE_WAY * has(me.battle.tapped, slot)
    if effect.does == codes.TAP:
        return -_OPENS_THE_WAY * (not has(me.battle.tapped, slot))
    return CARD if effect.does == codes.FLIP else -body(me, slot)


@kernel
def on_theirs(me: Seat, foe: Seat, effect: Effect, source: int, other: int) -> int:
    """`source` is the creature whose effect it is, or NOBODY."""
    if effect.does == codes.FIGHT:
        return exchange(me, foe, source, other, 0) if source != NOBODY else 0
    if effect.does == codes.UNTAP:
        return -1
    stopping = _stopping(me, foe, other)
    if effect.does == codes.TAP:
        return stopping + _exposing(me, foe, other)
    if effect.does != codes.GRANT:
        return loss(foe, other, effect.target) + stopping
    if effect.power < 0 and creatures.power_now(foe, me, other) + effect.power <= 0:
        return loss(foe, other, codes.GRAVEYARD) + stopping
    if effect.traits & codes.EXPOSED:
        return _exposing(me, foe, other)
    if effect.traits & (codes.HELD_BACK if foe.on_turn else codes.CANNOT_BLOCK):
        return stopping + body(foe, other) // 4
    return body(foe, other) // 3 if effect.lasting and effect.traits & codes.HELD_BACK else 0


@kernel
def can_supply(me: Seat, foe: Seat, effect: Effect) -> int:
    """How many cards an effect could move, as far as its player can see."""
    if effect.source <= codes.SHOWN:
        return effect.amount
    if effect.side == codes.MINE:
        return board.cards_in(me, effect.source, effect.picks.faces)
    if effect.source == codes.HAND:
        return foe.hand.count
    return board.cards_in(foe, effect.source, effect.picks.foe_faces)
