"""One creature against another: who may attack or block whom, and who would win."""

from simulator.engine.kernels import kernel
from simulator.games.dm import board, codes, creatures
from simulator.games.dm.bits import has, lowest
from simulator.games.dm.state import THE_PLAYER, Seat

# What a battle does, for the creature that starts it, as bits.
WINS, LOSES, KILLS, DIES = 1, 2, 4, 8


@kernel
def traits_against(me: Seat, foe: Seat, slot: int, other: int) -> int:
    """A creature's traits, with those that it has only against the like of `other`."""
    traits, row = creatures.traits_of(me, foe, slot), me.battle.pieces[slot].face
    sources = me.battle.active if has(me.battle.moments, codes.VERSUS) else 0
    while sources:
        source = lowest(sources)
        sources &= sources - 1
        face = me.faces[me.battle.pieces[source].face]
        for index in range(face.first_ability, face.end_ability):
            ability = me.abilities[index]
            if (
                ability.when == codes.VERSUS
                and board.watches(me, ability, source, codes.MINE, slot, row)
                and board.holds(me, foe, ability.condition, source)
            ):
                effect = me.effects[ability.first_effect]
                if creatures.fitting(foe, me, effect.picks, effect.picks.foe_faces, 1 << other):
                    traits |= effect.traits
    return traits


@kernel
def targets_of(me: Seat, foe: Seat, slot: int) -> int:
    """What an untapped creature may attack: slots of the opponent's, and THE_PLAYER."""
    traits = creatures.traits_of(me, foe, slot)
    found = int(creatures.may_attack(me, slot, traits, codes.HELD_BACK)) << THE_PLAYER
    haste = codes.SPEED_ATTACKER if traits & codes.RUSHES_CREATURES else 0
    barring = codes.CANNOT_ATTACK | codes.SPARES_CREATURES
    if not creatures.may_attack(me, slot, (traits | haste) & ~codes.UNLEASHED, barring):
        return found
    others = foe.battle.creatures
    while others:
        other = lowest(others)
        others &= others - 1
        theirs = traits_against(foe, me, other, slot)
        if theirs & codes.UNATTACKABLE == 0 and (
            has(foe.battle.tapped, other)
            or theirs & codes.EXPOSED
            or traits_against(me, foe, slot, other) & codes.ATTACKS_UNTAPPED
        ):
            found |= 1 << other
    return found


@kernel
def _can_block(me: Seat, foe: Seat, slot: int, other: int, guarding: bool) -> bool:
    theirs = traits_against(foe, me, other, slot)
    if guarding and theirs & codes.GUARDMAN:
        return True
    if theirs & (codes.BLOCKER | codes.CANNOT_BLOCK) != codes.BLOCKER:
        return False
    mine = traits_against(me, foe, slot, other)
    if mine & codes.OUTMUSCLES and creatures.power_of(foe, me, other, 0) < creatures.power_of(
        me, foe, slot, codes.ATTACKING
    ):
        return False
    return mine & codes.UNBLOCKABLE == 0


@kernel
def blockers_of(me: Seat, foe: Seat, slot: int, target: int) -> int:
    """The opponent's creatures that could take over this creature's attack on a target."""
    found, others = 0, foe.battle.creatures & ~(foe.battle.tapped | 1 << target)
    while others:
        other = lowest(others)
        others &= others - 1
        found |= int(_can_block(me, foe, slot, other, target != THE_PLAYER)) << other
    return found


@kernel
def outcome(me: Seat, foe: Seat, slot: int, other: int, stance: int) -> int:
    """The higher power wins, a tie destroys both, and a slayer takes the other with it."""
    mine, theirs = traits_against(me, foe, slot, other), traits_against(foe, me, other, slot)
    lead = (mine & codes.WINS_BATTLES) - (theirs & codes.WINS_BATTLES)
    if (mine | theirs) & codes.WINS_BATTLES == 0:
        lead = creatures.power_of(me, foe, slot, stance | codes.BATTLING)
        lead -= creatures.power_of(foe, me, other, codes.BATTLING)
    both_win = mine & theirs & codes.WINS_BATTLES != 0
    kills = lead >= 0 and not both_win and theirs & codes.SURVIVES_BATTLES == 0
    dies = lead <= 0 and not both_win and mine & codes.SURVIVES_BATTLES == 0
    return (
        WINS * (lead > 0)
        + LOSES * (lead < 0)
        + KILLS * (kills or mine & codes.SLAYER != 0)
        + DIES * (dies or theirs & codes.SLAYER != 0)
    )


@kernel
def having(me: Seat, foe: Seat, slots: int, trait: int) -> int:
    """Those of some creatures that have a trait."""
    found = 0
    while slots:
        found |= int(creatures.traits_of(me, foe, lowest(slots)) & trait != 0) << lowest(slots)
        slots &= slots - 1
    return found
