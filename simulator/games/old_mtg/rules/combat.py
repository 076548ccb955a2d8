"""The combat steps: permanents are mustered as fighters, and take back what befalls them."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD
from simulator.games.mtg.combat import attacking, damage, steps
from simulator.games.mtg.combat import state as fight
from simulator.games.mtg.combat.keywords import LIFELINK
from simulator.games.mtg.combat.state import MOST_FIGHTERS, NOBODY, PLAYER, Combat, Fighter
from simulator.games.mtg.policy.combat import assignments, attacks, blocks
from simulator.games.old_mtg.rules.board import leave_combat
from simulator.games.old_mtg.rules.harm import hurt_player
from simulator.games.old_mtg.rules.stack import fire, gain_life
from simulator.games.old_mtg.state import (
    ATTACKS_WALKER,
    ATTACKS_WITH,
    BLOCKS_WITH,
    HITS,
    LETHAL_COMMANDER_DAMAGE,
    MOST_SLOTS,
    NOWHERE,
    WOUNDS,
    Permanent,
    Seat,
    Table,
)
from simulator.games.old_mtg.vocabulary import FLANKING, When

_ABILITY_WORTH = 4  # to combat's policy, of a creature that does more than fight


@kernel
def owner_of(table: Table, tag: int) -> Seat:
    """A fighter's `slot` is a tag, which has its seat too."""
    return table.seats[tag // MOST_SLOTS]


@kernel
def tagged(table: Table, tag: int) -> Permanent:
    return table.seats[tag // MOST_SLOTS].board[tag % MOST_SLOTS]


@kernel
def enlist(combat: Combat, me: Seat, slot: int, active: bool) -> int:
    """Make a creature a fighter, and give its place among them."""
    it, face = me.board[slot], me.book.faces[me.board[slot].face]
    tag = me.number * MOST_SLOTS + slot
    it.fighter = steps.enlist(combat, active, tag, it.power, it.toughness, it.keywords, face.traits)
    fighter = combat.fighters[it.fighter]
    fighter.tapped, fighter.sick, fighter.toxic = it.tapped, it.sick, face.toxic
    fighter.damage, fighter.shield = it.damage, it.shield
    if face.sources or face.whens >> When.ACTIVATE.value & 3:  # or a static ability
        fighter.worth += _ABILITY_WORTH
    return it.fighter


@kernel
def muster(table: Table) -> None:
    """Enlist whoever is not yet, so that a creature with flash can still block."""
    combat = table.combat
    for seat in range(table.players):
        me = table.seats[seat]
        for slot in range(me.slots):
            it = me.board[slot]
            if it.face == NO_CARD:
                continue
            face = me.book.faces[it.face]
            combat.lands |= 0 if me.is_active else face.land_types
            if it.fighter != NOBODY:
                continue
            if face.is_creature and combat.count < MOST_FIGHTERS:
                fighter = combat.fighters[enlist(combat, me, slot, me.is_active)]
                # For the choice of attackers to count on; `catch_up` puts the real power back.
                fighter.power += face.attack_bonus if me.is_active else 0
            elif face.is_planeswalker and not me.is_active:
                it.fighter = steps.add_target(combat, seat * MOST_SLOTS + slot, it.charges)


@kernel
def catch_up(table: Table) -> None:
    """Show the combat what spells and abilities have done since its last step."""
    combat, me = table.combat, table.seats[table.active]
    foe, player = table.seats[me.foe], combat.targets[PLAYER]
    combat.fog, combat.life, combat.poison = table.fog, me.life, me.poison
    player.life, player.poison = foe.life, foe.poison
    for index in range(combat.count):
        fighter = combat.fighters[index]
        it = tagged(table, fighter.slot)
        fighter.present = it.face != NO_CARD and it.fighter == index
        fighter.power, fighter.toughness, fighter.keywords = it.power, it.toughness, it.keywords
        fighter.tapped, fighter.damage, fighter.shield = it.tapped, it.damage, it.shield
    for index in range(PLAYER + 1, combat.target_count):
        target = combat.targets[index]
        it = tagged(table, target.slot)
        target.present, target.life = it.face != NO_CARD and it.fighter == index, it.charges


@kernel
def declare_attackers(table: Table) -> None:
    combat, leader = table.combat, table.seats[table.active]
    steps.begin(combat, leader.life, table.seats[leader.foe].life)
    combat.poison, combat.targets[PLAYER].poison = leader.poison, table.seats[leader.foe].poison
    muster(table)
    steps.advance(combat)
    if leader.at_random:
        attacks.attack_at_random(combat, leader.dice)
    else:
        attacks.choose_attackers(combat)
    attacking.declare_attackers(combat)
    for index in range(combat.count):
        fighter = combat.fighters[index]
        if fighter.target != NOBODY:
            me, it = owner_of(table, fighter.slot), tagged(table, fighter.slot)
            it.attacking, it.tapped, me.attacked = True, fighter.tapped, True
            _note_attack(table, me, it, fighter.target)
    fire_attack_triggers(table)


@kernel
def fire_attack_triggers(table: Table) -> None:
    """Once all are declared, so that each trigger sees the whole attack."""
    combat = table.combat
    for seat in range(table.players):
        if table.seats[seat].attacked:
            fire(table, table.seats[seat], When.ATTACK, NOWHERE, 0)
    for index in range(combat.count):
        tag = combat.fighters[index].slot
        if combat.fighters[index].target != NOBODY:
            fire(table, owner_of(table, tag), When.ATTACKS, tag % MOST_SLOTS, 0)


@kernel
def _note_attack(table: Table, me: Seat, it: Permanent, target: int) -> None:
    if target != PLAYER:
        tag = table.combat.targets[target].slot
        seat, face = tag // MOST_SLOTS, tagged(table, tag).face
        note(table.log, ATTACKS_WALKER, it.face, 0, me.number, seat, face)
    elif table.duel:
        note(table.log, ATTACKS_WITH, it.face, 0, me.number)


@kernel
def declare_blockers(table: Table) -> None:
    combat, leader = table.combat, table.seats[table.active]
    steps.advance(combat)
    if table.duel:
        muster(table)
        catch_up(table)
        _choose_blocks(combat, leader, table.seats[leader.foe])
    for index in range(combat.blocks):
        strike = combat.strikes[2 * index]
        attacker, blocker = (combat.fighters[strike.source], combat.fighters[strike.victim])
        block(table, attacker.slot, blocker.slot)
    fire_block_triggers(table)


@kernel
def fire_block_triggers(table: Table) -> None:
    combat = table.combat
    for index in range(combat.count):
        fighter = combat.fighters[index]
        me, slot = owner_of(table, fighter.slot), fighter.slot % MOST_SLOTS
        it = me.board[slot]
        if it.face == NO_CARD:
            continue
        if it.blocking:
            fire(table, me, When.BLOCKS, slot, 0)
        elif it.attacking:
            fire(table, me, When.BLOCKED if it.blocked else When.UNBLOCKED, slot, 0)


@kernel
def _choose_blocks(combat: Combat, attacker: Seat, defender: Seat) -> None:
    if defender.at_random:
        blocks.block_at_random(combat, defender.dice)
    else:
        blocks.choose_blocks(combat)
    for side in range(2):
        me = defender if side else attacker
        if me.at_random:
            assignments.order_at_random(combat, side == 0, me.dice)
        else:
            assignments.choose_orders(combat, side == 0)


@kernel
def block(table: Table, attackers_tag: int, blockers_tag: int) -> None:
    attacker, blocker = tagged(table, attackers_tag), tagged(table, blockers_tag)
    attacker.blocked = blocker.blocking = True
    if attacker.keywords & ~blocker.keywords & FLANKING:
        blocker.extra_power -= 1
        blocker.extra_toughness -= 1
    seat, other = blockers_tag // MOST_SLOTS, attackers_tag // MOST_SLOTS
    note(table.log, BLOCKS_WITH, blocker.face, 0, seat, other, attacker.face)


@kernel
def deal_combat_damage(table: Table, first_strike: bool) -> bool:
    """False for a first-strike step that is skipped, since no fighter has it."""
    combat, leader = table.combat, table.seats[table.active]
    if combat.step < fight.DAMAGE:
        catch_up(table)
        steps.advance(combat)
    if first_strike and combat.step == fight.DAMAGE:
        return False
    damage.clear_assignments(combat)
    for side in range(2 if combat.blocks else 1):
        me = table.seats[leader.foe] if side else leader
        if me.at_random:
            assignments.assign_at_random(combat, side == 0, me.dice)
        else:
            assignments.assign_damage(combat, side == 0)
    damage.deal_damage(combat)
    for index in range(combat.count):
        fighter = combat.fighters[index]
        if fighter.foes and (fighter.present or fighter.dead):
            take_wounds(table, fighter, index)
    _note_strikes(table)
    for index in range(combat.count):
        if combat.fighters[index].dealt:
            _follow_through(table, combat.fighters[index], table.seats[leader.foe])
    return True


@kernel
def take_wounds(table: Table, fighter: Fighter, index: int) -> None:
    """Give a creature what the last damage step did to it. `refresh` then buries the dead."""
    it = tagged(table, fighter.slot)
    if it.face != NO_CARD and it.fighter == index:
        it.damage, it.shield, it.deathtouched = fighter.damage, fighter.shield, fighter.deathtouched
        it.counters -= fighter.wilted


@kernel
def _note_strikes(table: Table) -> None:
    for index in range(2 * table.combat.blocks):
        strike = table.combat.strikes[index]
        if strike.dealt:
            source = table.combat.fighters[strike.source].slot
            victim = table.combat.fighters[strike.victim].slot
            seat, other = source // MOST_SLOTS, victim // MOST_SLOTS
            face, hurt = tagged(table, source).face, tagged(table, victim).face
            note(table.log, WOUNDS, face, strike.dealt, seat, other, hurt)


@kernel
def _follow_through(table: Table, fighter: Fighter, foe: Seat) -> None:
    """What a creature's damage does to the player or planeswalker that it hit, and its lifelink."""
    me, it = owner_of(table, fighter.slot), tagged(table, fighter.slot)
    if fighter.hit and fighter.target == PLAYER:
        hit_player(table, me, fighter.slot % MOST_SLOTS, foe, fighter.hit)
    elif fighter.hit:
        tag = table.combat.targets[fighter.target].slot
        walker = tagged(table, tag)
        walker.charges -= fighter.hit
        note(table.log, WOUNDS, it.face, fighter.hit, me.number, tag // MOST_SLOTS, walker.face)
    if fighter.keywords & LIFELINK:
        gain_life(table, me, fighter.dealt)


@kernel
def hit_player(table: Table, me: Seat, slot: int, foe: Seat, dealt: int) -> None:
    """Combat damage to a player, with all that follows from it but lifelink."""
    it = me.board[slot]
    hurt_player(me, foe, dealt, it.keywords)
    foe.poison += me.book.faces[it.face].toxic
    leader = 0 if it.card == NO_CARD else me.book.faces[it.card].commander
    if leader:
        foe.commander_damage[leader] += dealt
        foe.lost |= foe.commander_damage[leader] >= LETHAL_COMMANDER_DAMAGE
    note(table.log, HITS, it.face, dealt, me.number)
    fire(table, me, When.HITS, slot, dealt)


@kernel
def end_combat(table: Table) -> None:
    combat = table.combat
    for index in range(combat.count):
        leave_combat(tagged(table, combat.fighters[index].slot))
    for index in range(PLAYER + 1, combat.target_count):
        leave_combat(tagged(table, combat.targets[index].slot))
    combat.count = combat.target_count = combat.attackers = 0
