"""The declare blockers step, in which nobody chooses: a creature blocks all that attack it."""

from simulator.core.codes import NONE, Role, Zone
from simulator.core.events import listeners
from simulator.core.objects import is_player
from simulator.core.state import Frame
from simulator.core.vocabulary import verb
from simulator.games.mtg.codes import Act, Standing
from simulator.games.mtg.combat.keywords import CANT_BLOCK
from simulator.games.mtg.field.rules.grid import can_strike, walks
from simulator.games.mtg.field.state import FieldTable
from simulator.games.mtg.rules.combat.blocks import block
from simulator.games.mtg.rules.combat.fighters import drop_out, leave_combat
from simulator.games.mtg.rules.combat.muster import said


@verb
def meet_attackers(game: FieldTable, frame: Frame) -> None:
    """What has entered attacking must be next to its prey too."""
    drop_out(game)
    battlefield = game.piles[Zone.BATTLEFIELD]
    first, end = listeners(game, Role.RULE + Act.FIGHTS_AS, NONE)
    for place in range(battlefield.count):
        it = battlefield.things[place]
        thing = game.objects[it]
        if thing.status & Standing.ATTACKING == 0:
            continue
        prey = game.objects[thing.foe]
        if thing.status & Standing.ATTACKED == 0 and not can_strike(game, it, thing.foe):
            leave_combat(game, it)
        elif walks(game, thing.foe) and not is_player(prey):
            keywords = prey.traits.keywords | said(game, first, end, thing.foe, NONE)
            if keywords & CANT_BLOCK == 0:
                block(game, thing.foe, it)
