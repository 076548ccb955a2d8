"""How much a strike or a shot deals, and wounding and healing."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.heroes import state
from simulator.games.heroes.board import attack_of, has, tell
from simulator.games.heroes.state import CREATURE, InPlay, Seat, Table

_SUPERIORITY = 2


@kernel
def armour_left(me: Seat, held: InPlay) -> int:
    """Armour stops the first wounds from strikes and shots in each player's turn."""
    card = me.cards[held.card]
    armour = max(card.armour, me.hero_armour) if card.kind == state.HERO else card.armour
    return max(armour - held.armour_used, 0)


@kernel
def strike_of(me: Seat, striker: InPlay, foe: Seat, struck: InPlay) -> int:
    """Before armour."""
    power = attack_of(me, striker)
    if foe.cards[struck.card].kind == CREATURE:
        power += _SUPERIORITY if has(me, striker, state.SUPERIORITY) else 0
        power -= _SUPERIORITY if has(foe, struck, state.SUPERIORITY) else 0
        power += 1 if struck.hurt and has(me, striker, state.WRATH) else 0
    return max(power, 0)


@kernel
def blows(me: Seat, attacker: InPlay, foe: Seat, struck: InPlay) -> tuple[int, int]:
    """What each deals, before armour. Only an open creature strikes back (lines 175 to 177)."""
    dealt = strike_of(me, attacker, foe, struck)
    if struck.closed or foe.cards[struck.card].kind != CREATURE:
        return dealt, 0
    taken = strike_of(foe, struck, me, attacker)
    mine, theirs = has(me, attacker, state.FIRST_STRIKE), has(foe, struck, state.FIRST_STRIKE)
    if mine and not theirs and dealt - armour_left(foe, struck) >= struck.life:
        return dealt, 0
    if theirs and not mine and taken - armour_left(me, attacker) >= attacker.life:
        return 0, taken
    return dealt, taken


@kernel
def past_armour(me: Seat, held: InPlay, wounds: int) -> int:
    stopped = min(armour_left(me, held), wounds)
    held.armour_used += stopped
    return wounds - stopped


@kernel
def wound(table: Table, me: Seat, held: InPlay, wounds: int) -> None:
    """Wounds stay. A creature with no life left goes at the next sweep (line 182)."""
    if wounds <= 0:
        tell(table, state.UNHARMED, me, held.card, 0)
        return
    held.life, held.hurt = held.life - wounds, True
    if held.life <= 0 and me.cards[held.card].kind == CREATURE:
        held.leaving, table.unswept = state.TO_GRAVEYARD, True
    note(table.log, state.WOUNDED, held.card, wounds, me.index, max(held.life, 0))


@kernel
def heal(table: Table, me: Seat, held: InPlay, wounds: int) -> None:
    healed = min(wounds, held.full_life - held.life)
    if healed > 0:
        held.life += healed
        tell(table, state.HEALED, me, held.card, healed)


@kernel
def enlarge(table: Table, me: Seat, held: InPlay, life: int) -> None:
    if life > 0:
        held.life, held.full_life = held.life + life, held.full_life + life
        tell(table, state.GROWS, me, held.card, life)
