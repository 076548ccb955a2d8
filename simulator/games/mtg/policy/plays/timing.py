"""Which plays are worth a look at this moment. Mostly none is, and that is seen at once."""

from simulator.core.codes import Kind, Zone
from simulator.core.objects import are_opponents, is_active
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Step
from simulator.games.mtg.policy.mind import Use
from simulator.games.mtg.state import Table

ANY_USE = -1


@kernel
def timely_uses(game: Table, player: int) -> int:
    stack, step = game.piles[Zone.STACK], game.now.phase
    if stack.count > 0:
        top = game.objects[stack.things[stack.count - 1]]
        if not are_opponents(game, player, top.controller):
            return Use.COUNTERS if top.kind == Kind.ABILITY else 0  # it may be a drawback
        is_removal = game.mind.plays[top.ability].uses & Use.REMOVES != 0
        return Use.COUNTERS | (Use.TRICKS | Use.RESCUES if is_removal else 0)
    if step == Step.DECLARE_BLOCKERS:
        return Use.TRICKS | Use.RESCUES
    if is_active(game, player):
        return ANY_USE if step in (Step.FIRST_MAIN, Step.SECOND_MAIN) else 0
    if step == Step.END:
        return ANY_USE
    return Use.REMOVES if step == Step.DECLARE_ATTACKERS else 0


@kernel
def has_option_for(game: Table, uses: int) -> bool:
    for index in range(game.now.option_count if uses else 0):
        if game.mind.plays[game.options[index].ability].uses & uses:
            return True
    return False
