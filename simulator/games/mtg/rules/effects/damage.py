"""Damage and life (CR 119, 120)."""

from simulator.core.codes import NONE, Role, Zone
from simulator.core.evaluating import holds, value
from simulator.core.events import happened, listeners, look_at, replaced, ruling
from simulator.core.frames import report, start
from simulator.core.memory import forget, memorize
from simulator.core.moving import add_counters, take_counters
from simulator.core.objects import are_opponents, is_player, present, you_in
from simulator.core.state import Frame, Object
from simulator.core.vocabulary import Amount, Each, One, Test, amount, verb
from simulator.core.words.numbers import LARGEST
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Kept, KnownCounter, Procedure, Standing, Tally, Type
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.blocking import protects
from simulator.games.mtg.state import Table

_DAMAGEABLE = int(Type.CREATURE | Type.PLANESWALKER | Type.BATTLE)


@verb
def damage_from(game: Table, frame: Frame, it: Each, amount: Amount, source: One) -> None:
    """As `damage`, but dealt by another source than this."""
    wanted = value(game, frame.scope, it, amount)
    dealer = value(game, frame.scope, it, source)
    dealt = inflict(game, dealer, it, wanted, False)
    if dealt > 0:
        report(game, frame, it, dealt)
        if game.objects[dealer].traits.keywords & kw.LIFELINK:
            _lifelink_of(game, dealer).a += dealt


@kernel
def _lifelink_of(game: Table, source: int) -> Frame:
    """It gains once for all that its source damages at a time (CR 702.15e)."""
    gaining = game.program.procedures[Procedure.LIFELINK]
    for depth in range(game.now.depth):
        waiting = game.frames[depth]
        if waiting.node == gaining and waiting.scope == source and not waiting.done:
            return waiting
    return start(game, source, gaining)


@verb
def gain_by_lifelink(game: Table, frame: Frame) -> None:
    link_life(game, frame.scope, frame.a)


@kernel
def deal_damage(game: Table, source: int, victim: int, amount: int, in_combat: bool) -> int:
    """Gives how much was dealt."""
    amount = inflict(game, source, victim, amount, in_combat)
    link_life(game, source, amount)
    return amount


@kernel
def inflict(game: Table, source: int, victim: int, amount: int, in_combat: bool) -> int:
    """Deal damage, but for lifelink. Prevention goes first, as the victim would choose (CR 616)."""
    thing = game.objects[victim]
    can_be_hurt = thing.zone == Zone.BATTLEFIELD and thing.traits.types & _DAMAGEABLE != 0
    if amount <= 0 or not (can_be_hurt or is_player(thing)):
        return 0
    if ruling(game, Act.UNPREVENTABLE, victim, source, amount, in_combat) == 0:
        amount = _unprevented(game, source, victim, amount, in_combat)
    if amount > 0:
        amount = replaced(game, Act.DAMAGES, victim, source, amount, in_combat)
    if amount <= 0:
        return 0
    if thing.status & Standing.DAMAGED == 0:
        thing.status |= Standing.DAMAGED
        forget(game, victim, Kept.DAMAGERS)
    memorize(game, victim, Kept.DAMAGERS, source, amount)
    happened(game, Act.DAMAGES, victim, source, amount, in_combat)
    if is_player(thing):
        _hurt_player(game, source, victim, amount, in_combat)
    else:
        _hurt_permanent(game, game.objects[source], victim, amount)
    return amount


@kernel
def traits_of(thing: Object) -> int:
    """What protection and evasion ask of it, as `combat.keywords` has them."""
    types = thing.traits.types
    traits = thing.traits.colors & kw.COLORS | (kw.ARTIFACT if types & Type.ARTIFACT else 0)
    return traits | (kw.CREATURE if types & Type.CREATURE else 0)


@kernel
def _unprevented(game: Table, source: int, victim: int, amount: int, in_combat: bool) -> int:
    """A shield is an effect, and the damage marked on it is what it has prevented so far."""
    if protects(game.objects[victim].traits.keywords, traits_of(game.objects[source])):
        return 0
    amount = replaced(game, Act.PREVENTS, victim, source, amount, in_combat)
    first, end = listeners(game, Role.RULE + Act.PREVENTS, NONE)
    look_at(game, victim, source, amount, in_combat)
    for place in range(first, end, 2):
        holder, shield = game.found[place], game.program.abilities[game.found[place + 1]]
        if amount > 0 and holds(game, holder, victim, shield.test):
            left = value(game, holder, victim, shield.amount) - game.objects[holder].damage
            stopped = max(0, min(amount, left))
            game.objects[holder].damage += stopped
            amount -= stopped
    game.nested -= 1
    game.found_count = first
    return amount


@kernel
def _hurt_player(game: Table, source: int, player: int, amount: int, in_combat: bool) -> None:
    dealer = game.objects[source]
    poison = ruling(game, Act.TOXIC, source, NONE, 0, 0) if in_combat else 0
    if dealer.traits.keywords & kw.INFECT:
        poison += amount
    else:
        take_life(game, player, amount)
    add_counters(game, player, KnownCounter.POISON, poison, dealer.controller)


@kernel
def _hurt_permanent(game: Table, dealer: Object, it: int, amount: int) -> None:
    thing = game.objects[it]
    lethal = amount
    if thing.traits.types & Type.PLANESWALKER:
        lethal = take_counters(game, it, KnownCounter.LOYALTY, amount)
    if thing.traits.types & Type.BATTLE:
        lethal = min(lethal, take_counters(game, it, KnownCounter.DEFENSE, amount))
    if thing.traits.types & Type.CREATURE:
        lethal = min(lethal, thing.traits.toughness - thing.damage)
        lethal = min(lethal, 1) if dealer.traits.keywords & kw.DEATHTOUCH else lethal
    if amount > lethal:
        thing.status |= Standing.OVERKILLED
    if thing.traits.types & Type.CREATURE == 0:
        return
    if dealer.traits.keywords & (kw.INFECT | kw.WITHER):
        add_counters(game, it, KnownCounter.MINUS, amount, dealer.controller)
    else:
        thing.damage += amount
    if dealer.traits.keywords & kw.DEATHTOUCH:
        thing.status |= Standing.DEATHTOUCHED


@kernel
def link_life(game: Table, source: int, dealt: int) -> None:
    dealer = game.objects[source]
    if dealer.traits.keywords & kw.LIFELINK:
        give_life(game, dealer.controller, dealt)


@amount
def damage_taken(game: Table, scope: int, it: int, by: Test = True) -> int:
    """This turn, from the sources that pass a filter."""
    thing, total = game.objects[it], 0
    row = thing.memory if thing.status & Standing.DAMAGED else NONE
    while row != NONE:
        memo = game.memos[row]
        if memo.name == Kept.DAMAGERS and holds(game, scope, memo.thing, by):
            total += memo.number
        row = memo.next
    return total


@verb
def fight(game: Table, frame: Frame, one: One, another: One) -> None:
    """Unless both are still creatures on the battlefield, neither does (CR 701.14b)."""
    first = present(game, frame.scope, value(game, frame.scope, NONE, one))
    second = present(game, frame.scope, value(game, frame.scope, NONE, another))
    for it in (first, second):
        thing = game.objects[it]
        if thing.zone != Zone.BATTLEFIELD or thing.traits.types & Type.CREATURE == 0:
            return
    deal_damage(game, first, second, game.objects[first].traits.power, False)
    deal_damage(game, second, first, game.objects[second].traits.power, False)


@verb
def heal(game: Table, frame: Frame, it: Each) -> None:
    """Remove all damage from it."""
    game.objects[it].damage = 0
    game.objects[it].status &= -1 - Standing.DEATHTOUCHED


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
    _add_life(game, player, amount)
    game.now.seats[player].this_turn[Tally.LIFE_GAINED] += amount
    happened(game, Act.GAINS_LIFE, player, NONE, amount, 0)
    return amount


@kernel
def take_life(game: Table, player: int, amount: int) -> int:
    if amount > 0:
        amount = replaced(game, Act.LOSES_LIFE, player, NONE, amount, 0)
    if amount <= 0:
        return 0
    _add_life(game, player, -amount)
    game.now.seats[player].this_turn[Tally.LIFE_LOST] += amount
    happened(game, Act.LOSES_LIFE, player, NONE, amount, 0)
    return amount


@kernel
def _add_life(game: Table, player: int, amount: int) -> None:
    """A team shares its life total (CR 810.9)."""
    for other in range(1, game.now.players + 1):
        seat = game.now.seats[other]
        if not are_opponents(game, player, other):
            seat.life = max(-LARGEST, min(LARGEST, seat.life + amount))
