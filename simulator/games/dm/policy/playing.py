"""Which cards to play, and with which mana."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.dm import board, codes, creatures, paying
from simulator.games.dm.bits import has, highest, lowest, preferring, size
from simulator.games.dm.policy import appraising, gains, lots
from simulator.games.dm.policy.sorting import DECK_RESERVE
from simulator.games.dm.state import LOW, LOW_BITS, NOBODY, Seat

_WALLS_WORTH_UNLEASHING = 3


@kernel
def _helped_by(me: Seat, foe: Seat, traits: int) -> int:
    found, slots = 0, me.battle.creatures
    while slots:
        found |= int(gains.helps(me, foe, lowest(slots), traits)) << lowest(slots)
        slots &= slots - 1
    return found


@kernel
def _suits_a_race(me: Seat, foe: Seat, row: int) -> bool:
    """Whether this is the time for a card that is not always worth playing."""
    face = me.faces[row]
    opinion = face.opinion
    if opinion.digs and me.deck.count - opinion.digs < DECK_RESERVE:
        return False
    if opinion.sweeps:
        swept = board.creatures_among(me, opinion.sweeps) & ~me.battle.walls
        return size(swept) < creatures.shields_broken(face.traits)
    if opinion.boosts and face.kind == codes.SPELL:
        helped = size(_helped_by(me, foe, opinion.boosts))
        if opinion.boosts & codes.UNLEASHED and helped < _WALLS_WORTH_UNLEASHING:
            return helped > 0 and helped + size(creatures.plain_attackers(me)) > foe.shields.count
        return helped > 0
    return True


@kernel
def _followers(me: Seat, row: int, options: int) -> int:
    """The faces that the mana would still allow after this one."""
    face = me.faces[row]
    options &= ~(face.sides * (me.hand.copies[face.card] == 1))
    return options & me.index.costing[max(0, size(me.mana.untapped) - face.cost)]


@kernel
def _for_a_race(me: Seat, foe: Seat, playable: int) -> int:
    """Against a goldfish, a card's worth hardly depends on the position."""
    options = playable & me.index.useful
    doubtful = options & me.index.situational
    while doubtful:
        row = lowest(doubtful)
        doubtful &= doubtful - 1
        options ^= int(not _suits_a_race(me, foe, row)) << row
    if options & (options - 1) == 0:
        return lowest(options) if options else NO_CARD
    options = preferring(options, me.index.sudden * gains.win_in_reach(me, foe))
    best, rows = 0, options
    while rows:
        row = lowest(rows)
        rows &= rows - 1
        face = me.faces[row]
        others = _followers(me, row, options | (me.hand.cards & face.base_of))
        second = me.faces[highest(others | 1)].opinion.worth * (others != 0)
        score = (face.opinion.worth + second) * 4 + face.opinion.early
        best = max(best, score << LOW_BITS | row)
    return best & LOW


@kernel
def _for_a_duel(me: Seat, foe: Seat, playable: int) -> int:
    options = appraising.worth_playing(me, foe, playable)
    best, rows = 0, options
    while rows:
        row = lowest(rows)
        rows &= rows - 1
        face, second = me.faces[row], 0
        others = _followers(me, row, options | (me.hand.cards & face.base_of))
        while others:
            other = lowest(others)
            others &= others - 1
            usual = me.faces[other].opinion.worth - gains.CARD
            second = max(second, me.appraised[other] if has(options, other) else usual)
        score = (me.appraised[row] + second) * 4 + face.opinion.early
        best = max(best, score << LOW_BITS | row)
    return best & LOW if options else NO_CARD


@kernel
def face_to_play(me: Seat, foe: Seat, playable: int) -> int:
    """The first of the best pair of plays that the mana allows, or NO_CARD."""
    if me.at_random:
        return lots.pick(me, playable, True)
    return _for_a_race(me, foe, playable) if foe.passive else _for_a_duel(me, foe, playable)


@kernel
def trigger_to_use(me: Seat, foe: Seat, usable: int) -> int:
    """A trigger is free, so it is kept only if it would do next to nothing."""
    if me.at_random:
        return lots.pick(me, usable, True)
    appraising.worth_playing(me, foe, usable)
    best = 0
    while usable:
        row = lowest(usable)
        usable &= usable - 1
        best = max(best, (me.appraised[row] + gains.CARD - 1) << LOW_BITS | row)
    return best & LOW if best >> LOW_BITS else NO_CARD


@kernel
def mana_to_spare(me: Seat, left: int) -> int:
    """The mana cards to leave untapped if possible: the civilizations of the next plays."""
    spared = 0
    rows = paying.with_halves(me, me.hand.cards) & me.index.useful & me.index.costing[left]
    while rows:
        row = highest(rows)
        face = me.faces[row]
        for _ in range(me.hand.copies[face.card]):
            if face.cost > left:
                break
            left -= face.cost
            civs = face.civs
            while civs:
                sources = me.mana.of_civ[lowest(civs)] & me.mana.untapped & ~spared
                spared |= sources & -sources
                civs &= civs - 1
        rows &= me.index.costing[left] & ~(1 << row)
    return spared


@kernel
def creature_to_cross(me: Seat, foe: Seat, gear: int) -> int:
    """The creature worth paying to cross a gear with, or NOBODY."""
    if me.at_random:
        slot = lots.pick(me, me.battle.creatures, True)
        return NOBODY if slot == NO_CARD else slot
    piece = me.battle.pieces[gear]
    opinion = me.faces[piece.face].opinion
    if opinion.boosts == 0:
        hosts = preferring(me.battle.creatures, creatures.plain_attackers(me))
        return lowest(hosts) if hosts and piece.host == NOBODY else NOBODY
    # Speed is spent after one turn, so that gear moves on; any other stays with its attacker.
    if piece.host != NOBODY and (
        opinion.boosts & codes.BREAKERS or has(me.battle.fresh, piece.host)
    ):
        return NOBODY
    helped = _helped_by(me, foe, opinion.boosts)
    return lowest(preferring(helped, me.battle.notable)) if helped else NOBODY
