"""What is done to a permanent that stays where it is."""

from simulator.core.codes import NONE, Status, Zone
from simulator.core.evaluating import value
from simulator.core.objects import counters_on, is_active, is_player, you_in
from simulator.core.state import COUNTER_KINDS
from simulator.core.vocabulary import Amount, Counter, One, amount
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import KnownCounter, Step, Type
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.state import LETHAL_POISON
from simulator.games.mtg.policy.judges.changes import grown
from simulator.games.mtg.policy.judges.moves import destroyed, leaving
from simulator.games.mtg.policy.worth.arrivals import (
    MOST_IMAGINED,
    imagine_card,
    is_imagined,
    worth_untapped,
)
from simulator.games.mtg.policy.worth.cards import LOYALTY, is_doomed, on_battlefield
from simulator.games.mtg.policy.worth.life import worth_of_harm, worth_of_hit
from simulator.games.mtg.policy.worth.spending import worth_of_mana
from simulator.games.mtg.policy.worth.survey import (
    EVASION,
    can_attack,
    is_before_attack,
    punch_of,
)
from simulator.games.mtg.rules.mana.sources import can_tap
from simulator.games.mtg.state import Table
from simulator.players.weighing import DECISIVE, side_of, weigh

_COUNTER = 15  # of a kind that the rules do not know
_UNSETTLING = 20  # what moving an attachment must gain, lest it go back and forth


@amount
def damaged(game: Table, scope: int, it: int, count: Amount, source: One) -> int:
    dealer = game.objects[value(game, scope, it, source)]
    return _damaged(game, it, value(game, scope, it, count), dealer.traits.keywords)


@kernel
def _damaged(game: Table, it: int, damage: int, keywords: int) -> int:
    thing = game.objects[it]
    side = side_of(game, thing.controller)
    if damage <= 0:
        return 0
    if is_player(thing):
        return worth_of_harm(game, it, damage)
    if thing.traits.types & Type.CREATURE == 0:
        return with_counters(game, it, KnownCounter.LOYALTY, -damage)
    if damage >= thing.traits.toughness - thing.damage or keywords & kw.DEATHTOUCH:
        return destroyed(game, NONE, it) - side
    return -side


@amount
def fights(game: Table, scope: int, it: int, another: One) -> int:
    foe = value(game, scope, it, another)
    one, other = game.objects[it].traits, game.objects[foe].traits
    if foe == NONE:
        return 0
    dealt = _damaged(game, foe, one.power, one.keywords)
    return dealt + _damaged(game, it, other.power, other.keywords)


@amount
def tapped(game: Table, scope: int, it: int) -> int:
    thing = game.objects[it]
    if thing.status & Status.TAPPED or thing.zone != Zone.BATTLEFIELD:
        return 0
    if is_imagined(game, it):
        return -1 - worth_untapped(game, it) if thing.controller == game.thought.me else 1
    return -worth_ready(game, it, -1)


@amount
def untapped(game: Table, scope: int, it: int) -> int:
    """It must give more mana than is paid for it, to count as mana."""
    thing = game.objects[it]
    is_wash = game.mind.cards[thing.definition].makes <= game.mind.paying
    if thing.status & Status.TAPPED == 0 or (is_wash and thing.traits.types & Type.CREATURE == 0):
        return 0
    return worth_ready(game, it, 1)


@kernel
def worth_ready(game: Table, it: int, change: int) -> int:
    """Of its being untapped. `change` is 1 if it is to become so, and -1 if it is to cease."""
    mind, thing = game.mind, game.objects[it]
    hint, side, worth = mind.cards[thing.definition], side_of(game, thing.controller), 2
    is_creature = thing.traits.types & Type.CREATURE != 0
    if thing.controller == game.thought.me and hint.makes and (change > 0 or can_tap(thing)):
        worth += change * worth_of_mana(game, change * hint.makes, hint.kinds)
    if not is_creature:
        return side * worth
    if is_before_attack(game, thing.controller):
        is_open = side < 0 or mind.sides[mind.foe].blockers == 0 or thing.traits.keywords & EVASION
        if can_attack(thing):
            hit = worth_of_hit(game, thing.controller, -punch_of(thing))
            worth -= side * hit // (1 if is_open else 2)
    elif side < 0 and is_before_attack(game, game.thought.me):
        worth += 4 * min(mind.sides[game.thought.me].power, 2 + thing.traits.power)
    if side > 0 and is_active(game, thing.controller) and mind.sides[mind.foe].creatures:
        worth += 2 * thing.traits.toughness  # it could block
    return side * worth


@amount
def counted(game: Table, scope: int, it: int, kind: Counter, count: Amount) -> int:
    """Counters are put on it, or with a negative count removed."""
    return with_counters(game, it, kind, value(game, scope, it, count))


@kernel
def with_counters(game: Table, it: int, kind: int, count: int) -> int:
    thing, what = game.objects[it], game.program.counters[kind]
    side, had = side_of(game, thing.controller), counters_on(thing, kind)
    count = max(count, -had)
    if what.power or what.toughness:
        return grown(game, it, count * what.power, count * what.toughness, True)
    if kind == KnownCounter.POISON:
        return -side * (DECISIVE if had + count >= LETHAL_POISON else 3 * _COUNTER * count)
    if kind != KnownCounter.LOYALTY:
        return side * (_COUNTER // 2 if is_player(thing) else _COUNTER) * count
    if had > 0 and had + count == 0:
        return leaving(game, it, Zone.GRAVEYARD)
    return side * LOYALTY * count


@amount
def proliferated(game: Table, scope: int, it: int) -> int:
    thing, worth = game.objects[it], 0
    for slot in range(COUNTER_KINDS):
        if thing.counters[slot] > 0:
            worth += with_counters(game, it, thing.counter_kinds[slot], 1)
    return worth


@amount
def attached(game: Table, scope: int, it: int, to: One) -> int:
    bearer, former = value(game, scope, it, to), game.objects[it].host
    if bearer == former or game.objects[bearer].zone != Zone.BATTLEFIELD:
        return 0
    worth = _borne_by(game, it, bearer)
    if former == NONE or game.objects[former].zone != Zone.BATTLEFIELD:
        return worth
    return worth - _borne_by(game, it, former) - side_of(game, you_in(game, scope)) * _UNSETTLING


@kernel
def _borne_by(game: Table, it: int, bearer: int) -> int:
    thing, other = game.objects[it], game.objects[bearer]
    worth = side_of(game, other.controller) * (1 + min(on_battlefield(game, bearer), 300) // 30)
    worth *= -1 if game.mind.cards[thing.definition].is_curse else 1
    if game.thought.objects <= MOST_IMAGINED:
        likeness = imagine_card(game, thing.definition, thing.controller)
        game.objects[likeness].host, game.objects[likeness].zone = bearer, Zone.BATTLEFIELD
        game.mind.is_borne, was_borne = bearer == thing.host, game.mind.is_borne
        borne = weigh(game, likeness, game.mind.cards[thing.definition].borne)
        side = side_of(game, thing.controller)
        if side != side_of(game, other.controller) and side * borne < 0:  # its text serves them
            borne -= side * game.mind.cards[thing.definition].text
        worth += borne
        game.thought.objects, game.mind.is_borne = game.thought.objects - 1, was_borne
    return worth


@amount
def phased(game: Table, scope: int, it: int) -> int:
    side = side_of(game, game.objects[it].controller)
    if is_doomed(game, it):
        return on_battlefield(game, it)
    return -worth_ready(game, it, -1) if game.now.phase <= Step.DECLARE_BLOCKERS else -side


@amount
def transformed(game: Table, scope: int, it: int) -> int:
    """The back is taken to be the better face."""
    thing = game.objects[it]
    if game.program.definitions[thing.card].other_face == NONE:
        return 0
    return side_of(game, thing.controller) * (120 if thing.definition == thing.card else -120)
