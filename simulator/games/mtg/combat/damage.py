"""A combat damage step: which assignments are legal, and dealing them all at once."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.blocking import protects
from simulator.games.mtg.combat.state import (
    FIRST_DAMAGE,
    NOBODY,
    PLAYER,
    Combat,
    Fault,
    Fighter,
    Strike,
)
from simulator.games.mtg.combat.steps import is_fighting

_WORST = kw.DEATHTOUCH | kw.INFECT | kw.WITHER | kw.LIFELINK


@kernel
def strikes_now(combat: Combat, it: Fighter) -> bool:
    if it.power <= 0 or not is_fighting(it):
        return False
    if combat.step == FIRST_DAMAGE:
        return it.struck_first
    return not it.struck_first or it.keywords & kw.DOUBLE_STRIKE != 0


@kernel
def reaches_target(combat: Combat, it: Fighter) -> bool:
    """Whether it may assign damage to what it attacks."""
    if it.target == NOBODY or not combat.targets[it.target].present:
        return False
    return not it.blocked or it.keywords & kw.TRAMPLE != 0


@kernel
def is_open(combat: Combat, strike: Strike, source: int) -> bool:
    """Whether this is a way for the source to assign damage."""
    return strike.source == source and combat.fighters[strike.victim].present


@kernel
def clear_assignments(combat: Combat) -> None:
    for index in range(combat.count):
        combat.fighters[index].through = 0
    for index in range(2 * combat.blocks):
        combat.strikes[index].amount = 0


@kernel
def short_of_lethal(combat: Combat, victim: int) -> int:
    """What lethal damage still takes, after what is marked and assigned. Prevention is ignored."""
    short = combat.fighters[victim].toughness - combat.fighters[victim].damage
    for index in range(2 * combat.blocks):
        strike = combat.strikes[index]
        if strike.victim == victim and strike.amount > 0:
            if combat.fighters[strike.source].keywords & kw.DEATHTOUCH:
                return 0
            short -= strike.amount
    return max(short, 0)


@kernel
def ranked(combat: Combat, source: int, rank: int) -> int:
    """The source's strike of that rank, or NOBODY if its victim has left."""
    for index in range(2 * combat.blocks):
        if combat.strikes[index].rank == rank and is_open(combat, combat.strikes[index], source):
            return index
    return NOBODY


@kernel
def lethal(combat: Combat, strike: Strike) -> int:
    short = short_of_lethal(combat, strike.victim)
    return min(short, 1) if combat.fighters[strike.source].keywords & kw.DEATHTOUCH else short


@kernel
def assignment_fault(combat: Combat, source: int) -> Fault:
    """Judge what a creature assigns, with all that the others assign in this step."""
    it = combat.fighters[source]
    total, ways = it.through, int(reaches_target(combat, it))
    first_spared, last_struck = it.foes, -1
    for index in range(2 * combat.blocks):
        strike = combat.strikes[index]
        if is_open(combat, strike, source):
            total, ways = total + strike.amount, ways + 1
            if strike.amount > 0:
                last_struck = max(last_struck, strike.rank)
            if short_of_lethal(combat, strike.victim) > 0:
                first_spared = min(first_spared, strike.rank)
    if total != (it.power if ways and strikes_now(combat, it) else 0):
        return Fault.WRONG_TOTAL
    if it.through and (first_spared < it.foes or not reaches_target(combat, it)):
        return Fault.TRAMPLES_TOO_SOON
    return Fault.OUT_OF_ORDER if combat.ordered and first_spared < last_struck else Fault.NONE


@kernel
def is_prevented(combat: Combat, source: Fighter, victim: Fighter) -> bool:
    """Whether none of the source's combat damage can reach the victim."""
    if combat.fog or source.keywords & kw.DEALS_NO_DAMAGE:
        return True
    return victim.keywords & kw.TAKES_NO_DAMAGE != 0 or protects(victim.keywords, source.traits)


@kernel
def deal_damage(combat: Combat) -> None:
    """Deal what is assigned, then take out the creatures and planeswalkers that it kills."""
    for index in range(combat.count):
        it = combat.fighters[index]
        it.dealt = it.hit = it.wilted = 0
        it.deathtouched = False
    # Whoever a shield protects chooses what it stops, so the worst damage meets it first.
    for turn in range(2):
        for index in range(combat.count):
            it = combat.fighters[index]
            if it.through and (it.keywords & _WORST == 0) == turn:
                _hit_target(combat, it)
        for index in range(2 * combat.blocks):
            strike = combat.strikes[index]
            if (combat.fighters[strike.source].keywords & _WORST == 0) == turn:
                _hit_creature(combat, strike)
    for index in range(combat.count):
        _settle(combat, combat.fighters[index])
    for index in range(PLAYER + 1, combat.target_count):
        combat.targets[index].present &= combat.targets[index].life > 0


@kernel
def _hit_target(combat: Combat, it: Fighter) -> None:
    if combat.fog or it.keywords & kw.DEALS_NO_DAMAGE:
        return
    target = combat.targets[it.target]
    stopped = min(target.shield, it.through)
    target.shield -= stopped
    it.hit = it.through - stopped
    it.dealt += it.hit
    if it.target == PLAYER and it.keywords & kw.INFECT:
        target.poison += it.hit
    else:
        target.life -= it.hit
    if it.target == PLAYER and it.hit:
        target.poison += it.toxic


@kernel
def _hit_creature(combat: Combat, strike: Strike) -> None:
    source, victim = combat.fighters[strike.source], combat.fighters[strike.victim]
    strike.dealt = 0
    if strike.amount == 0 or is_prevented(combat, source, victim):
        return
    stopped = min(victim.shield, strike.amount)
    victim.shield -= stopped
    strike.dealt = strike.amount - stopped
    source.dealt += strike.dealt
    if source.keywords & (kw.INFECT | kw.WITHER):
        victim.wilted += strike.dealt
    else:
        victim.damage += strike.dealt
    victim.deathtouched |= strike.dealt > 0 and source.keywords & kw.DEATHTOUCH != 0


@kernel
def _settle(combat: Combat, it: Fighter) -> None:
    if it.keywords & kw.LIFELINK and it.active:
        combat.life += it.dealt
    elif it.keywords & kw.LIFELINK:
        combat.targets[PLAYER].life += it.dealt
    if it.foes == 0 or not it.present:
        return
    it.power -= it.wilted
    it.toughness -= it.wilted
    destroyed = it.deathtouched or it.damage >= it.toughness
    it.dead = it.toughness <= 0 or (destroyed and it.keywords & kw.INDESTRUCTIBLE == 0)
    it.present = not it.dead
