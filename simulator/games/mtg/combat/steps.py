"""Opening a combat, who takes part in it, and the order of its steps."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat import state
from simulator.games.mtg.combat.state import MOST_TARGETS, NOBODY, Combat, Fighter

_EVASIVE = kw.FLYING | kw.SHADOW | kw.FEAR | kw.INTIMIDATE | kw.UNBLOCKABLE | kw.MENACE
_DANGEROUS = kw.DOUBLE_STRIKE | kw.FIRST_STRIKE | kw.DEATHTOUCH | kw.LIFELINK | kw.INFECT


@kernel
def begin(combat: Combat, own_life: int, their_life: int) -> None:
    """Empty the record, but for `ordered`, and make the defending player its first target."""
    combat.step, combat.life, combat.fog = state.BEGINNING, own_life, False
    combat.count = combat.attackers = combat.defenders = combat.blocks = 0
    combat.target_count = combat.lands = combat.poison = 0
    combat.effort, combat.has_bars = state.USUAL_EFFORT, False
    add_target(combat, NOBODY, their_life)


@kernel
def add_target(combat: Combat, slot: int, loyalty: int) -> int:
    """Let a planeswalker be attacked. Gives its place among the targets, or NOBODY for no room."""
    if combat.target_count == MOST_TARGETS:
        return NOBODY
    it = combat.targets[combat.target_count]
    it.slot, it.present, it.life = slot, True, loyalty
    it.poison = it.shield = 0
    combat.target_count += 1
    return combat.target_count - 1


@kernel
def enlist(
    combat: Combat, active: bool, slot: int, power: int, toughness: int, keywords: int, traits: int
) -> int:
    """Add an untapped, unhurt creature, and give its place among the fighters."""
    it = combat.fighters[combat.count]
    it.active, it.slot, it.power, it.toughness = active, slot, power, toughness
    it.keywords, it.traits, it.target, it.present = keywords, traits | kw.CREATURE, NOBODY, True
    it.tapped = it.sick = it.blocked = it.struck_first = it.dead = it.deathtouched = False
    it.toxic = it.damage = it.shield = it.foes = it.through = it.dealt = it.hit = it.wilted = 0
    it.worth, it.fewest = worth_of(power, toughness, keywords), 1
    combat.defenders += not active
    combat.count += 1
    return combat.count - 1


@kernel
def worth_of(power: int, toughness: int, keywords: int) -> int:
    """A creature's value by its body alone; a point of damage to a healthy player is about 1."""
    power = max(power, 0)
    extras = int(keywords & _EVASIVE != 0) + int(keywords & _DANGEROUS != 0)
    return 2 + 2 * power + toughness + extras * (1 + power)


@kernel
def remove(combat: Combat, fighter: int) -> None:
    """Take a creature out of combat. What it blocked stays blocked."""
    combat.fighters[fighter].present = False


@kernel
def is_fighting(it: Fighter) -> bool:
    return it.present and (it.target != NOBODY or it.foes > 0)


@kernel
def advance(combat: Combat) -> int:
    """Move to the next step that is not skipped, and give it."""
    combat.step += 1
    if combat.step == state.DECLARE_BLOCKERS and combat.attackers == 0:
        combat.step = state.END_OF_COMBAT
    elif combat.step == state.FIRST_DAMAGE and not _mark_first_strikers(combat):
        combat.step = state.DAMAGE
    return combat.step


@kernel
def _mark_first_strikers(combat: Combat) -> bool:
    found = False
    for index in range(combat.count):
        it = combat.fighters[index]
        quick = it.keywords & (kw.FIRST_STRIKE | kw.DOUBLE_STRIKE) != 0
        it.struck_first = quick and is_fighting(it)
        found |= it.struck_first
    return found
