"""Damage and life (CR 119, 120)."""

from simulator.core.codes import NONE, Zone
from simulator.core.evaluating import value
from simulator.core.events import happened, replaced
from simulator.core.frames import report
from simulator.core.moving import take_counters
from simulator.core.objects import is_player, you_in
from simulator.core.state import Frame
from simulator.core.vocabulary import Amount, Each, One, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, KnownCounter, Standing, Tally, Type
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.state import Table


@verb
def damage_from(game: Table, frame: Frame, it: Each, amount: Amount, source: One) -> None:
    wanted = value(game, frame.scope, it, amount)
    dealt = deal_damage(game, value(game, frame.scope, it, source), it, wanted, False)
    if dealt > 0:
        report(game, frame, it, dealt)


@kernel
def deal_damage(game: Table, source: int, victim: int, amount: int, in_combat: bool) -> int:
    thing, dealer = game.objects[victim], game.objects[source]
    if amount <= 0 or (thing.zone != Zone.BATTLEFIELD and not is_player(thing)):
        return 0
    amount = replaced(game, Act.DAMAGES, victim, source, amount, in_combat)
    if amount <= 0:
        return 0
    happened(game, Act.DAMAGES, victim, source, amount, in_combat)
    if is_player(thing):
        take_life(game, victim, amount)
    if thing.traits.types & Type.PLANESWALKER:
        take_counters(game, victim, KnownCounter.LOYALTY, amount)
    if thing.traits.types & Type.CREATURE:
        thing.damage += amount
        if dealer.traits.keywords & kw.DEATHTOUCH:
            thing.status |= Standing.DEATHTOUCHED
    if dealer.traits.keywords & kw.LIFELINK:
        give_life(game, dealer.controller, amount)
    return amount


@verb
def gain_life(game: Table, frame: Frame, amount: Amount) -> None:
    player = you_in(game, frame.scope)
    report(game, frame, player, give_life(game, player, value(game, frame.scope, player, amount)))


@verb
def lose_life(game: Table, frame: Frame, amount: Amount) -> None:
    player = you_in(game, frame.scope)
    report(game, frame, player, take_life(game, player, value(game, frame.scope, player, amount)))


@kernel
def give_life(game: Table, player: int, amount: int) -> int:
    if amount > 0:
        amount = replaced(game, Act.GAINS_LIFE, player, NONE, amount, 0)
    if amount <= 0:
        return 0
    game.now.seats[player].life += amount
    game.now.seats[player].this_turn[Tally.LIFE_GAINED] += amount
    happened(game, Act.GAINS_LIFE, player, NONE, amount, 0)
    return amount


@kernel
def take_life(game: Table, player: int, amount: int) -> int:
    if amount > 0:
        amount = replaced(game, Act.LOSES_LIFE, player, NONE, amount, 0)
    if amount <= 0:
        return 0
    game.now.seats[player].life -= amount
    game.now.seats[player].this_turn[Tally.LIFE_LOST] += amount
    happened(game, Act.LOSES_LIFE, player, NONE, amount, 0)
    return amount
