"""The words with which a cost looks ahead, so that no choice leaves it unpayable."""

from simulator.core.codes import NONE, Role
from simulator.core.evaluating import find, value
from simulator.core.memory import forget, memorize, recall
from simulator.core.program import CONSTANT
from simulator.core.state import Frame
from simulator.core.vocabulary import Amount, Group, Variable, amount, condition, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Standing
from simulator.games.mtg.rules.casting.terms import PLEDGES, TRIAL_TARGET, can_complete
from simulator.games.mtg.rules.mana import can_pay_bill
from simulator.games.mtg.rules.mana.paying import can_owe_more
from simulator.games.mtg.state import Table

_MAKES_MANA, _OWN_COST = Role.RULE + Act.MAKES_MANA, Role.RULE + Act.OWN_COST


@condition
def being_played(game: Table, scope: int, it: int) -> bool:
    """It is being announced and paid for, so it has not been cast yet (CR 601.2i)."""
    return it == game.magic.play.it


@condition
def can_spare(game: Table, scope: int, it: int, how: Standing) -> bool:
    """It is not pledged to this cost yet, and the mana can still be paid if it is."""
    thing, play = game.objects[it], game.magic.play
    if thing.status & how:
        return False
    if play.it != scope or thing.traits.hears & game.program.topic_bits[_MAKES_MANA] == 0:
        return True
    thing.status |= how
    spared = can_pay_bill(game, scope)
    thing.status &= -1 - how
    return spared


@condition
def can_owe_without(game: Table, scope: int, it: int, generic: Amount) -> bool:
    """Whether so much more could be paid, if it is tapped for the cost and so makes no mana."""
    thing = game.objects[it]
    status, thing.status = thing.status, thing.status | Standing.PLEDGED_TO_TAP
    possible = can_owe_more(game, scope, it, 0, 1 - CONSTANT, generic)
    thing.status = status
    return possible


@kernel
def can_pay_to_aim(game: Table, spell: int, target: int) -> bool:
    """Whether a spell whose own text changes its cost could be paid for with one more target."""
    thing = game.objects[spell]
    if thing.traits.hears & game.program.topic_bits[_OWN_COST] == 0:
        return True
    memorize(game, spell, TRIAL_TARGET, target, 0).legal = 1
    possible = can_pay_bill(game, spell)
    forget(game, spell, TRIAL_TARGET)
    return possible


@amount
def targets_to_afford(game: Table, scope: int, it: int) -> int:
    """1 if the spell that is being played can be paid for only with a target's discount."""
    return scope == game.magic.play.it and not can_pay_to_aim(game, scope, scope)


@verb
def pledge(
    game: Table, frame: Frame, group: Group, how: Standing, enough: Amount, name: Variable
) -> None:
    """Add objects to a variable, and keep them for the cost while its mana is paid.

    With too few, the play is undone.
    """
    is_played = game.magic.play.it == frame.scope
    first, end = find(game, frame.scope, NONE, group)
    for place in range(first, end):
        memorize(game, frame.scope, name, game.found[place], 0)
        if is_played:
            game.objects[game.found[place]].status |= how
            memorize(game, frame.scope, PLEDGES, game.found[place], 0)
    if is_played and end - first < value(game, frame.scope, NONE, enough):
        game.magic.play.fell_short = True


@condition
def castable_with(
    game: Table, scope: int, it: int, name: Variable, price: int, times: Amount
) -> bool:
    """Whether this can be completed with an optional cost paid so many times more."""
    if game.magic.play.it != scope:  # it may be only imagined, with memos that must not be freed
        return True
    more, before = value(game, scope, it, times), recall(game, scope, name)
    memorize(game, scope, name, NONE, more)
    possible = can_complete(game, scope, price, more)
    forget(game, scope, name)
    if before:
        memorize(game, scope, name, NONE, before)
    return possible
