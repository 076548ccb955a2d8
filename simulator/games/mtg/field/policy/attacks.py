"""What each creature attacks. Damage stays, so a blow that does not kill still counts."""

from simulator.core.codes import NONE, Zone
from simulator.core.objects import counters_on, is_player
from simulator.core.program import Traits
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import KnownCounter
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.attacking import can_attack
from simulator.games.mtg.combat.blocking import protects
from simulator.games.mtg.combat.steps import worth_of
from simulator.games.mtg.field.rules.grid import can_strike, life_of, nth, population, walks
from simulator.games.mtg.field.state import PIECE_POWER, FieldTable
from simulator.games.mtg.policy.combat.forecast import margin, pain
from simulator.games.mtg.rules.combat.muster import muster
from simulator.games.mtg.rules.combat.strikes import QUICK
from simulator.games.mtg.rules.effects.damage import traits_of

_POINTLESS = -(1 << 40)
_KILLING_A_PIECE = 200
_ALOOF = kw.FLYING | kw.SHADOW  # only its like can attack such a creature
_HUNTER = 4  # how much more it counts, where its like are the ones to be killed


@kernel
def forget_plans(game: FieldTable) -> None:
    for index in range(population(game)):
        game.tactics.incoming[nth(game, 1, index)] = 0
    game.tactics.manned = 0


@kernel
def punch(it: Traits) -> int:
    return max(it.power, 0) * (2 if it.keywords & kw.DOUBLE_STRIKE else 1)


@kernel
def _loss(it: Traits, life: int, damage: int, keywords: int) -> int:
    """What a creature with so much life left loses by this damage, in quarters of its worth."""
    if damage <= 0:
        return 0
    worth = worth_of(it.power, life, it.keywords)
    touched = keywords & kw.DEATHTOUCH != 0 and it.keywords & kw.INDESTRUCTIBLE == 0
    return 4 * worth if damage >= life or touched else 1 + 2 * worth * damage // life


@kernel
def _is_needed(game: FieldTable, it: int) -> bool:
    """Whether its like are too few to spare, against the creatures that only they can attack.

    Nobody loses while they have a creature, so the game cannot be won without such hunters.
    """
    battlefield, own = game.piles[Zone.BATTLEFIELD], game.objects[it]
    hunters = quarry = 0
    for place in range(battlefield.count if own.traits.keywords & _ALOOF else 0):
        other = battlefield.things[place]
        thing = game.objects[other]
        if walks(game, other) and thing.traits.keywords & own.traits.keywords & _ALOOF:
            hunters += punch(thing.traits) if thing.controller == own.controller else 0
            quarry += life_of(game, other) if thing.controller != own.controller else 0
    return quarry > 0 and quarry >= hunters


@kernel
def attack_worth(game: FieldTable, it: int, prey: int) -> int:
    """Above 0 if the attack pays, given those already planned. Patience wears thin with time."""
    own, thing = game.objects[it].traits, game.objects[prey]
    incoming, damage = game.tactics.incoming[prey], punch(own)
    left = life_of(game, prey) if walks(game, prey) else counters_on(thing, KnownCounter.LOYALTY)
    if is_player(thing) and own.keywords & kw.INFECT:
        left = margin(20, counters_on(thing, KnownCounter.POISON))
        damage, incoming = 2 * damage, 2 * incoming
    left -= incoming
    if damage == 0 or left <= 0:
        return _POINTLESS
    if not walks(game, prey):
        return 10 * min(damage, left)
    if not is_player(thing):
        return _duel_worth(game, it, prey, left)
    if _is_needed(game, it) and damage < left and not incoming:
        return _POINTLESS
    # Its one point of damage is shared among all who attack it.
    answer = 0 if incoming else _loss(own, life_of(game, it), PIECE_POWER, 0) // 3
    gain = _KILLING_A_PIECE if damage >= left else 6 * pain(damage, left)
    return gain - answer + game.now.seats[game.now.active].turns


@kernel
def _duel_worth(game: FieldTable, it: int, prey: int, left: int) -> int:
    own, theirs, life = game.objects[it].traits, game.objects[prey].traits, life_of(game, it)
    damage, answer = punch(own), 0 if theirs.keywords & kw.CANT_BLOCK else punch(theirs)
    is_first = own.keywords & QUICK != 0 and theirs.keywords & QUICK == 0 and own.power >= left
    if is_first or protects(own.keywords, traits_of(game.objects[prey])):
        answer = 0
    elif theirs.keywords & QUICK and own.keywords & QUICK == 0 and theirs.power >= life:
        damage = 0
    hunts = theirs.keywords & _ALOOF != 0
    cost = _loss(own, life, answer, theirs.keywords) // (2 if game.tactics.incoming[prey] else 1)
    gain = _loss(theirs, left, damage, own.keywords) * (_HUNTER if hunts else 1)
    if gain == 0 or (cost > 0 and not hunts and _is_needed(game, it)):
        return _POINTLESS
    return gain - cost + game.now.seats[game.now.active].turns // 2


@kernel
def plan_attacks(game: FieldTable) -> None:
    """Give each creature its prey, from where it stands."""
    forget_plans(game)
    muster(game, game.now.active)
    for index in range(game.combat.count):
        it = game.combat.fighters[index]
        found, best = NONE, _POINTLESS - 1 if it.keywords & kw.MUST_ATTACK else 0
        for other in range(population(game) if can_attack(it) else 0):
            prey = nth(game, game.now.active, other)
            if can_strike(game, it.slot, prey) and attack_worth(game, it.slot, prey) > best:
                found, best = prey, attack_worth(game, it.slot, prey)
        game.plan.foes[it.slot] = found
        game.tactics.incoming[found] += punch(game.objects[it.slot].traits)
