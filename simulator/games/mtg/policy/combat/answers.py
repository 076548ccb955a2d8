"""Answers to the questions of combat. An attack or a set of blocks is planned once, as a whole."""

from simulator.core.codes import NONE, Status, Zone
from simulator.core.events import ruling
from simulator.core.objects import are_opponents, counters_on
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, KnownCounter, Question, Standing
from simulator.games.mtg.combat.state import NOBODY, PLAYER
from simulator.games.mtg.policy.combat.assignments import assign_for, order
from simulator.games.mtg.policy.combat.attacks import choose_attackers
from simulator.games.mtg.policy.combat.blocks import choose_blocks
from simulator.games.mtg.policy.combat.forecast import NEVER, margin
from simulator.games.mtg.rules.combat.fighters import defender_of, is_attackable, is_creature
from simulator.games.mtg.rules.combat.muster import muster, muster_evasion, target_for
from simulator.games.mtg.rules.combat.strikes import muster_strikes
from simulator.games.mtg.state import Table

_ABILITY_WORTH = 4  # of a creature that does more than fight
_PRIME = (1 << 40) - 87


@kernel
def is_combat_question(question: int) -> bool:
    return Question.ATTACK <= question <= Question.ASSIGN_DAMAGE


@kernel
def answer_combat(game: Table) -> int:
    """The index of an option."""
    if game.now.question == Question.ASSIGN_DAMAGE:
        return _assign(game)
    if game.now.question == Question.ORDER_DAMAGE:
        return _order(game)
    if needs_plan(game):
        if game.now.question == Question.ATTACK:
            _plan_attack(game)
        else:
            _plan_blocks(game)
    return follow_plan(game)


@kernel
def needs_plan(game: Table) -> bool:
    """True once for each declaration. The caller then fills `plan.foes`."""
    earlier, game.plan.made_for = game.plan.made_for, _hash(game)
    return earlier != game.plan.made_for


@kernel
def follow_plan(game: Table) -> int:
    for index in range(game.now.option_count):
        option = game.options[index]
        if option.thing == NONE or game.plan.foes[option.thing] == option.other:
            return index
    return 0


@kernel
def _hash(game: Table) -> int:
    """Of what stays the same through one declaration, and tells it from those of other games."""
    now, battlefield = game.now, game.piles[Zone.BATTLEFIELD]
    code = (now.dice.key % _PRIME + 64 * now.turn + 8 * now.question + now.asked) % _PRIME
    for player in range(1, now.players + 1):
        code = (1009 * code + now.seats[player].life) % _PRIME
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        body = 97 * thing.traits.power + thing.traits.toughness + thing.traits.keywords % _PRIME
        code = 1009 * code + 31 * battlefield.things[place] + (thing.status & Status.TAPPED)
        code = (code + body + (7 * thing.foe if thing.status & Standing.ATTACKING else 0)) % _PRIME
    return code


@kernel
def size_up(game: Table, defender: int) -> None:
    """Fill the table's `Combat` with all that a forecast reads."""
    combat = game.combat
    muster(game, defender)
    muster_evasion(game)
    combat.poison = counters_on(game.objects[game.now.active], KnownCounter.POISON)
    combat.targets[PLAYER].poison = counters_on(game.objects[defender], KnownCounter.POISON)
    _appraise(game)


@kernel
def _appraise(game: Table) -> None:
    for index in range(game.combat.count):
        it = game.combat.fighters[index]
        it.toxic = ruling(game, Act.TOXIC, it.slot, NONE, 0, 0) if it.active else 0
        if game.objects[it.slot].traits.hears.bit_count() > 1:  # one is for casting it
            it.worth += _ABILITY_WORTH


@kernel
def _plan_attack(game: Table) -> None:
    combat, battlefield, victim = game.combat, game.piles[Zone.BATTLEFIELD], _weakest(game)
    size_up(game, victim)
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if is_attackable(game, battlefield.things[place]) and defender_of(game, thing) == victim:
            target_for(game, battlefield.things[place], victim)
    choose_attackers(combat)
    combat.targets[PLAYER].slot = victim
    for index in range(combat.count):
        it = combat.fighters[index]
        game.plan.foes[it.slot] = NONE if it.target == NOBODY else combat.targets[it.target].slot


@kernel
def _weakest(game: Table) -> int:
    """The opponent with the least life and the least to block with; of equals, the next to play."""
    battlefield, found, least = game.piles[Zone.BATTLEFIELD], NONE, NEVER
    for offset in range(game.now.players):
        player = (game.now.active + offset) % game.now.players + 1
        if game.now.seats[player].lost or not are_opponents(game, player, game.now.active):
            continue
        poison = counters_on(game.objects[player], KnownCounter.POISON)
        strength = margin(game.now.seats[player].life, poison)
        for place in range(battlefield.count):
            thing = game.objects[battlefield.things[place]]
            if thing.controller == player and is_creature(thing):
                strength += 0 if thing.status & Status.TAPPED else 2 * thing.traits.toughness
        if found == NONE or strength < least:
            found, least = player, strength
    return found


@kernel
def _plan_blocks(game: Table) -> None:
    combat = game.combat
    size_up(game, game.now.asked)
    choose_blocks(combat)
    for index in range(combat.count):
        game.plan.foes[combat.fighters[index].slot] = NONE
    for block in range(combat.blocks):
        strike = combat.strikes[2 * block]
        game.plan.foes[combat.fighters[strike.victim].slot] = combat.fighters[strike.source].slot


@kernel
def _order(game: Table) -> int:
    combat = game.combat
    muster(game, NONE)
    _appraise(game)
    source, chosen, first = combat.places[game.options[0].other], 0, NEVER
    order(combat, source)
    for index in range(game.now.option_count):
        rank = combat.strikes[_strike_at(game, source, game.options[index].thing)].rank
        if rank < first:
            chosen, first = index, rank
    return chosen


@kernel
def _assign(game: Table) -> int:
    combat, frame = game.combat, game.frames[game.now.depth - 1]
    muster_strikes(game, frame.a)
    _appraise(game)
    source = combat.places[game.options[0].other]
    for index in range(2 * combat.blocks):
        if combat.strikes[index].source == source:
            combat.strikes[index].amount = 0
    assign_for(combat, source)
    wanted, chosen = combat.strikes[_strike_at(game, source, frame.b)].amount, 0
    while chosen < game.now.option_count - 1 and game.options[chosen].number < wanted:
        chosen += 1
    return chosen


@kernel
def _strike_at(game: Table, source: int, victim: int) -> int:
    combat, index = game.combat, 0
    while (
        combat.strikes[index].source != source
        or combat.strikes[index].victim != combat.places[victim]
    ):
        index += 1
    return index
