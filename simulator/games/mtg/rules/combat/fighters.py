"""Who is in combat, against whom, and how creatures join and leave it (CR 506).

An attacker's `foe` is what it attacks, and a blocker's the first creature that it blocks.
"""

from simulator.core.codes import NONE, Zone
from simulator.core.evaluating import event_of, value
from simulator.core.events import is_ruled
from simulator.core.memory import forget, memo_of
from simulator.core.objects import are_opponents, is_active, is_player, next_player
from simulator.core.state import Frame, Object
from simulator.core.vocabulary import Each, One, condition, reference, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Kept, Standing, Step, Type
from simulator.games.mtg.state import Table

# A creature's variable: those that it blocks or is blocked by, in its damage assignment order.
# The number of each is one more than the damage assigned to it, or 0 until that is chosen.
FOES = int(Kept.FOES)

FIGHTING = int(Standing.ATTACKING | Standing.BLOCKING)
_IN_COMBAT = int(FIGHTING | Standing.BLOCKED | Standing.STRUCK_FIRST)


@kernel
def defender_of(game: Table, thing: Object) -> int:
    """The player who defends a player, a planeswalker or a battle."""
    if thing.traits.types & Type.BATTLE:
        return next_player(game, thing.controller)
    return thing.controller


@kernel
def is_attackable(game: Table, it: int) -> bool:
    thing = game.objects[it]
    if is_player(thing):
        is_open = not game.now.seats[it].lost
    else:
        is_open = thing.zone == Zone.BATTLEFIELD and (
            thing.traits.types & (Type.PLANESWALKER | Type.BATTLE) != 0
            or is_ruled(game, Act.OPEN_TO_ATTACK, it, NONE)
        )
    return is_open and are_opponents(game, defender_of(game, thing), game.now.active)


@kernel
def leave_combat(game: Table, it: int) -> None:
    thing = game.objects[it]
    if thing.status & _IN_COMBAT:
        thing.status &= ~_IN_COMBAT
        thing.foe = NONE
        forget(game, it, FOES)
        game.now.stale = True


@kernel
def drop_out(game: Table) -> None:
    """Remove those that have changed sides or stopped being creatures (CR 506.4)."""
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.status & FIGHTING:
            attacks = thing.status & Standing.ATTACKING != 0
            if attacks != is_active(game, thing.controller) or not is_creature(thing):
                leave_combat(game, battlefield.things[place])


@kernel
def is_creature(thing: Object) -> bool:
    return thing.traits.types & Type.CREATURE != 0


@verb
def remove_from_combat(game: Table, frame: Frame, it: Each) -> None:
    leave_combat(game, it)


@verb
def end_combat(game: Table, frame: Frame) -> None:
    """All leave combat (CR 511.3)."""
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        leave_combat(game, battlefield.things[place])


@verb
def send_against(game: Table, frame: Frame, it: Each, whom: One) -> None:
    """It is attacking, though it was never declared (CR 508.4)."""
    thing, foe = game.objects[it], value(game, frame.scope, it, whom)
    in_time = Step.DECLARE_ATTACKERS <= game.now.phase <= Step.END_OF_COMBAT
    is_able = is_creature(thing) and is_active(game, thing.controller)
    if in_time and is_able and is_attackable(game, foe):
        thing.status |= Standing.ATTACKING
        thing.foe, game.now.stale = foe, True


@condition
def attackable(game: Table, scope: int, it: int) -> bool:
    """It is a player, planeswalker or battle that the active player could attack."""
    return is_attackable(game, it)


@condition
def anyone_fights(game: Table, scope: int, it: int, keywords: int = 0) -> bool:
    """There is an attacker or a blocker; if keywords are given, with one of them."""
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.status & FIGHTING and (keywords == 0 or thing.traits.keywords & keywords):
            return True
    return False


@condition
def in_combat_with(game: Table, scope: int, it: int, creature: One) -> bool:
    """It blocks that creature, or is blocked by it."""
    return memo_of(game, it, FOES, value(game, scope, it, creature)) != NONE


@reference
def attacked_by(game: Table, scope: int, it: int, creature: One) -> int:
    """The player, planeswalker or battle; while attackers are chosen, the one that it is to."""
    thing = game.objects[value(game, scope, it, creature)]
    return NONE if thing.status & Standing.BLOCKING else thing.foe


@reference
def defending_player(game: Table, scope: int, it: int) -> int:
    """Of the creature that the event is about, or else of this one, or else of any (CR 508.5)."""
    event = event_of(game, scope)
    for creature in (int(event.subject), int(event.other), int(game.objects[scope].source)):
        if game.objects[creature].status & Standing.ATTACKING:
            return defender_of(game, game.objects[game.objects[creature].foe])
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.status & Standing.ATTACKING:
            return defender_of(game, game.objects[thing.foe])
    return next_player(game, game.now.active)
