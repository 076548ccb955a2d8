"""Quick guesses at how a fight would go, which leave the combat as it is."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.damage import is_prevented
from simulator.games.mtg.combat.state import LETHAL_POISON, NOBODY, PLAYER, Combat, Fighter

NEVER = 1 << 30  # more damage than any creature deals

_QUICK = kw.FIRST_STRIKE | kw.DOUBLE_STRIKE


@kernel
def punch(it: Fighter) -> int:
    """The damage that it deals in a whole combat."""
    if it.keywords & kw.DEALS_NO_DAMAGE:
        return 0
    return max(it.power, 0) * (2 if it.keywords & kw.DOUBLE_STRIKE else 1)


@kernel
def to_kill(combat: Combat, source: Fighter, victim: Fighter) -> int:
    """The damage from this source that would kill the victim, or NEVER."""
    if is_prevented(combat, source, victim):
        return NEVER
    if victim.keywords & kw.INDESTRUCTIBLE:
        wilts = source.keywords & (kw.INFECT | kw.WITHER)
        return victim.toughness + victim.shield if wilts else NEVER
    left = 1 if source.keywords & kw.DEATHTOUCH else max(victim.toughness - victim.damage, 1)
    return left + victim.shield


@kernel
def harm(combat: Combat, source: Fighter, victim: Fighter) -> int:
    """What the source does to the victim one on one, in hundredths of what would kill it."""
    damage = punch(source)
    if victim.keywords & _QUICK and victim.power >= to_kill(combat, victim, source):
        damage = min(damage, source.power) if source.keywords & _QUICK else 0
    needed = to_kill(combat, source, victim)
    if damage >= needed:
        return 100
    # Rounded up, so that three thirds kill.
    return 0 if needed == NEVER else min(99, (100 * max(damage, 0) + needed - 1) // needed)


@kernel
def kills(combat: Combat, source: Fighter, victim: Fighter) -> bool:
    return harm(combat, source, victim) == 100


@kernel
def exchange(combat: Combat, attacker: int) -> tuple[int, int]:
    """As it is blocked now: the worth that its player gains, and the damage that gets past."""
    it = combat.fighters[attacker]
    left = punch(it)
    if not it.blocked:
        return 0, left
    suffered = soaked = slain = best = 0
    for block in range(combat.blocks):
        if combat.strikes[2 * block].source != attacker:
            continue
        blocker = combat.fighters[combat.strikes[2 * block].victim]
        suffered += harm(combat, blocker, it)
        soaked += 1 if it.keywords & kw.DEATHTOUCH else blocker.toughness - blocker.damage
        if kills(combat, it, blocker):
            best = max(best, blocker.worth)
            if to_kill(combat, it, blocker) <= left:
                left -= to_kill(combat, it, blocker)
                slain += blocker.worth
    through = max(punch(it) - soaked, 0) if it.keywords & kw.TRAMPLE else 0
    return max(slain, best) - (it.worth if suffered >= 100 else 0), through


@kernel
def outcome(combat: Combat) -> tuple[int, int, int]:
    """As blocks stand: the attacker's gain in worth, and the player's life and poison after."""
    gain, life, poison = 0, combat.targets[PLAYER].life, combat.targets[PLAYER].poison
    for index in range(combat.count):
        it = combat.fighters[index]
        if it.target == NOBODY or not it.present:
            continue
        worth, through = exchange(combat, index)
        gain += worth
        if it.target != PLAYER:
            gain += 2 * min(through, combat.targets[it.target].life)
        elif through:
            poison += it.toxic + (through if it.keywords & kw.INFECT else 0)
            life -= 0 if it.keywords & kw.INFECT else through
    return gain, life, poison


@kernel
def margin(life: int, poison: int) -> int:
    """How far a player is from losing, in life; a poison counter is as bad as two damage."""
    return min(life, 2 * (LETHAL_POISON - poison)) if poison else life


@kernel
def is_lethal(combat: Combat) -> bool:
    _, life, poison = outcome(combat)
    return margin(life, poison) <= 0


@kernel
def pain(damage: int, life: int) -> int:
    """The worth of so much damage to a player: the less life is left, the more."""
    return damage + 6 * damage // max(life - damage, 1)
