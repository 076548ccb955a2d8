"""Attacks on the grid, fought as one Magic combat in which whatever is attacked blocks."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.mtg.combat import attacking, blocking, steps
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.state import MOST_BLOCKS, MOST_FIGHTERS, NOBODY, PLAYER
from simulator.games.mtg.policy.combat import assignments
from simulator.games.old_mtg.field import state
from simulator.games.old_mtg.field.grid import cell_of, walks
from simulator.games.old_mtg.field.policy.attacks import forget_plans, prey_to_attack
from simulator.games.old_mtg.field.state import PIECE, FieldTable
from simulator.games.old_mtg.rules import combat as magic
from simulator.games.old_mtg.rules.amounts import can_attack
from simulator.games.old_mtg.state import MOST_SLOTS, Seat

_PIECE_WORTH = 1_000  # to the policies that pump and protect


@kernel
def declare_attacks(table: FieldTable, me: Seat) -> None:
    combat = table.combat
    steps.begin(combat, me.life, table.seats[me.foe].life)
    steps.advance(combat)
    combat.targets[PLAYER].present = False  # nobody stands behind a creature, to be trampled
    forget_plans(table)
    for slot in range(me.slots):
        full = combat.count + 2 > MOST_FIGHTERS or combat.blocks == MOST_BLOCKS
        if not full and walks(table, me, slot) and can_attack(me, me.board[slot]):
            prey = prey_to_attack(table, me, slot)
            if prey != NOBODY:
                _engage(table, magic.enlist(combat, me, slot, True), prey)
    if attacking.lone_attacker(combat) != NOBODY:
        return
    attacking.declare_attackers(combat)
    for index in range(combat.count):
        fighter = combat.fighters[index]
        it = magic.tagged(table, fighter.slot)
        if fighter.target != NOBODY:
            it.attacking, it.tapped, me.attacked = True, fighter.tapped, True
        elif not fighter.active and fighter.slot % MOST_SLOTS != PIECE:
            it.tapped |= it.keywords & kw.DEFENDER == 0
    _note_attacks(table, me)
    magic.fire_attack_triggers(table)


@kernel
def _engage(table: FieldTable, attacker: int, prey: int) -> None:
    combat, them, slot = table.combat, magic.owner_of(table, prey), prey % MOST_SLOTS
    it = them.board[slot]
    if not walks(table, them, slot):
        if it.fighter == NOBODY:
            it.fighter = steps.add_target(combat, prey, it.charges)
        combat.fighters[attacker].target = it.fighter
        return
    if it.fighter == NOBODY:
        stand_piece(them)
        magic.enlist(combat, them, slot, False)
        if slot == PIECE:
            combat.fighters[it.fighter].worth, combat.fighters[it.fighter].traits = _PIECE_WORTH, 0
    combat.fighters[attacker].target = PLAYER
    blocking.add_block(combat, it.fighter, attacker)


@kernel
def stand_piece(me: Seat) -> None:
    """Make a player's piece, which combat takes for a creature, show the player's life."""
    it = me.board[PIECE]
    it.face, it.power, it.toughness = state.BLANK, state.PIECE_POWER, me.life
    it.damage = it.counters = 0


@kernel
def _note_attacks(table: FieldTable, me: Seat) -> None:
    combat, block = table.combat, 0
    for index in range(combat.count):
        fighter = combat.fighters[index]
        if fighter.target == NOBODY:
            continue
        prey = combat.targets[fighter.target].slot
        if fighter.blocked:
            prey = combat.fighters[combat.strikes[2 * block].victim].slot
            block += 1
        face, seat = magic.tagged(table, fighter.slot).face, prey // MOST_SLOTS
        cell = cell_of(table, seat, prey % MOST_SLOTS)
        note(table.log, state.ATTACKS, face, cell, me.number, seat, magic.tagged(table, prey).face)


@kernel
def strike_back(table: FieldTable) -> None:
    """The declare blockers step: nobody chooses, for each attacked creature blocks."""
    combat = table.combat
    steps.advance(combat)
    magic.catch_up(table)
    for block in range(combat.blocks):
        strike = combat.strikes[2 * block]
        attacker, prey = combat.fighters[strike.source], combat.fighters[strike.victim]
        it = magic.tagged(table, prey.slot)
        if not (attacker.present and prey.present) or prey.slot % MOST_SLOTS == PIECE:
            continue
        if it.keywords & kw.CANT_BLOCK:
            it.extra_keywords |= kw.DEALS_NO_DAMAGE
        else:
            magic.block(table, attacker.slot, prey.slot)
    assignments.choose_orders(combat, False)
    magic.fire_block_triggers(table)


@kernel
def hit_pieces(table: FieldTable) -> None:
    """After a damage step: what a piece was dealt is combat damage to its player."""
    combat = table.combat
    for block in range(combat.blocks):
        strike = combat.strikes[2 * block]
        source, prey = combat.fighters[strike.source].slot, combat.fighters[strike.victim].slot
        if strike.dealt and prey % MOST_SLOTS == PIECE:
            me, them = magic.owner_of(table, source), magic.owner_of(table, prey)
            magic.hit_player(table, me, source % MOST_SLOTS, them, strike.dealt)
