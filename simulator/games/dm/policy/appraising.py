"""What playing a card, or using an ability, would be worth in this position of a duel."""

from simulator.engine.kernels import kernel
from simulator.games.dm import board, codes, creatures
from simulator.games.dm.bits import has, lowest, size
from simulator.games.dm.policy import aiming, gains
from simulator.games.dm.policy.sorting import DECK_RESERVE
from simulator.games.dm.state import LOW, NOBODY, Effect, Seat

_MOST_CARDS_VALUED = 3
_RUINOUS = -1000


@kernel
def _on_pieces(me: Seat, foe: Seat, effect: Effect, row: int, source: int) -> int:
    mine = creatures.own_in_reach(me, foe, effect, source, NOBODY)
    theirs = creatures.foes_in_reach(me, foe, effect, row)
    total = 0
    for _ in range(min(effect.amount, size(mine) + size(theirs))):
        best = aiming.best_target(me, foe, effect, source, mine, theirs)
        if effect.optional and best < 0:
            break
        total += best >> aiming.CHOICE_BITS
        mine &= ~(int(best & aiming.THEIRS == 0) << (best & LOW))
        theirs &= ~(int(best & aiming.THEIRS != 0) << (best & LOW))
    return total


@kernel
def _on_cards(me: Seat, foe: Seat, effect: Effect, times: int) -> int:
    moved = min(effect.amount * times, gains.can_supply(me, foe, effect))
    if effect.source in (codes.TOP, codes.DECK) and me.deck.count - moved < DECK_RESERVE:
        return 0 if effect.optional else _RUINOUS
    if effect.target == codes.MANA and size(me.mana.slots) > me.index.enough_mana:
        return min(0, effect.worth)
    return effect.worth * min(moved, _MOST_CARDS_VALUED)


@kernel
def _unleashing(me: Seat, foe: Seat, traits: int) -> int:
    freed, slots = 0, me.battle.creatures
    while slots:
        freed += gains.helps(me, foe, lowest(slots), traits)
        slots &= slots - 1
    wins = freed + size(creatures.plain_attackers(me)) > foe.shields.count
    return freed * (3 * gains.SHIELD if wins else 1) * me.on_turn


@kernel
def _effect_now(me: Seat, foe: Seat, effect: Effect, row: int, source: int) -> int:
    times = board.times(me, foe, effect.per, source)
    if effect.does == codes.BREAK:
        return gains.SHIELD * min(effect.amount * times, foe.shields.count)
    if effect.scope == codes.PLAYER:
        return _unleashing(me, foe, effect.traits)
    if effect.does == codes.MOVE and effect.source != codes.BATTLE:
        if effect.by_foe:
            held = foe.hand.count if effect.source == codes.HAND else size(foe.mana.slots)
            return effect.worth * min(effect.amount * times, held, _MOST_CARDS_VALUED)
        return _on_cards(me, foe, effect, times)
    actor, other = (foe, me) if effect.by_foe else (me, foe)
    gain = _on_pieces(actor, other, effect, row, NOBODY if effect.by_foe else source)
    if effect.by_foe:
        return -gain
    # A creature that is not yet in play may have to be its own victim.
    sacrifice = effect.does == codes.MOVE and effect.side == codes.MINE and not effect.optional
    if sacrifice and source == NOBODY and effect.scope == codes.CHOSEN:
        itself = -me.faces[row].opinion.body * has(effect.picks.faces, row)
        return max(gain, itself) if gain and itself else gain + itself
    return gain


@kernel
def abilities_now(me: Seat, foe: Seat, row: int, when: int, source: int) -> int:
    """The worth of a face's abilities of one moment."""
    face, total = me.faces[row], 0
    for number in range(face.first_ability, face.end_ability):
        ability, taken = me.abilities[number], True
        if ability.when != when or not board.holds(me, foe, ability.condition, source):
            continue
        for index in range(ability.first_effect, ability.end_effect):
            effect = me.effects[index]
            if not effect.chained:
                taken = effect.welcome or not effect.optional
            if taken:
                total += _effect_now(me, foe, effect, row, source)
    return total


@kernel
def play_now(me: Seat, foe: Seat, row: int) -> int:
    """The worth of playing a face, less that of keeping the card in hand."""
    face = me.faces[row]
    worth = face.opinion.body + abilities_now(me, foe, row, codes.PLAYED, NOBODY)
    attacks = me.on_turn and face.traits & codes.HELD_BACK == 0
    if face.traits & codes.EVOLUTION:
        bases = board.creatures_among(me, face.bases)
        if bases:
            base = aiming.least_of(me, bases, creatures.plain_attackers(me))
            worth += gains.CARD - gains.body(me, base)
            attacks = attacks and not has(creatures.plain_attackers(me), base)
    elif face.traits & codes.SPEED_ATTACKER == 0:
        attacks = False
    if attacks:
        worth += gains.SHIELD * (3 if gains.win_in_reach(me, foe) else 1)
    if face.traits & codes.BLOCKER and size(foe.battle.creatures) >= me.shields.count:
        worth += 2 * gains.SHIELD
    if face.traits & codes.CHARGER:
        worth += gains.CARD
    # A body that is worth less than a card still does more in play than in the hand.
    return worth - min(gains.CARD, face.opinion.body - 1 if face.opinion.body else gains.CARD)


@kernel
def worth_playing(me: Seat, foe: Seat, rows: int) -> int:
    """Appraise some faces, and say which are better played than kept."""
    options = 0
    while rows:
        row = lowest(rows)
        rows &= rows - 1
        me.appraised[row] = play_now(me, foe, row)
        options |= int(me.appraised[row] > 0) << row
    return options
