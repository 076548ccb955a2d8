"""Spells on the stack, mana, and leave to play cards."""

from simulator.core.codes import NONE, Event, Kind, Zone
from simulator.core.evaluating import value
from simulator.core.events import collect_abilities
from simulator.core.objects import you_in
from simulator.core.vocabulary import Amount, amount
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import PERMANENT, Feature, Step, Type
from simulator.games.mtg.policy.worth.arrivals import MOST_IMAGINED
from simulator.games.mtg.policy.worth.cards import in_hand, on_battlefield
from simulator.games.mtg.policy.worth.spending import (
    count_mana,
    is_in_reach,
    uses_at_hand,
    worth_of_mana,
)
from simulator.games.mtg.prices import mana_in
from simulator.games.mtg.state import Table
from simulator.players.weighing import side_of, weigh

_SPELL, _SPELL_MANA = 50, 30
_IDLE_MANA = 6  # the worth of mana that is not known to be needed
_WARDED = 1000


@amount
def plain(game: Table, scope: int, it: int, worth: Amount) -> int:
    """So much, to the player that it is or that controls it."""
    return side_of(game, game.objects[it].controller) * value(game, scope, it, worth)


@kernel
def _on_stack(game: Table, it: int) -> int:
    """The worth of its resolving."""
    thing = game.objects[it]
    side, worth = side_of(game, thing.controller), 0
    if game.thought.objects <= MOST_IMAGINED:
        game.thought.objects += 1  # two spells may be about each other
        threat, game.mind.threat = game.mind.threat, NONE
        worth = weigh(game, it, game.mind.plays[thing.ability].rest)
        game.thought.objects, game.mind.threat = game.thought.objects - 1, threat
    if thing.kind == Kind.ABILITY:
        return worth
    if thing.traits.types & PERMANENT:
        worth += side * (
            on_battlefield(game, it) + _SPELL * (game.mind.cards[thing.card].enters > 0)
        )
    return side * max(side * worth, _SPELL + _SPELL_MANA * thing.traits.cost)


@amount
def countered(game: Table, scope: int, it: int) -> int:
    thing = game.objects[it]
    if thing.zone != Zone.STACK or thing.traits.features & Feature.CANT_BE_COUNTERED:
        return 0
    return -_on_stack(game, it)


@amount
def forked(game: Table, scope: int, it: int) -> int:
    """A spell is copied."""
    return side_of(game, you_in(game, scope)) * abs(_on_stack(game, it))


@amount
def aimed_at(game: Table, scope: int, it: int, surcharge: int) -> int:
    """An opponent's ward must be paid for, with what the spell and its surcharge leave."""
    thing, mind, toll, first = game.objects[it], game.mind, 0, game.found_count
    if thing.zone != Zone.BATTLEFIELD or side_of(game, thing.controller) > 0:
        return 0
    collect_abilities(game, it, Event.TARGETS, 1 << Zone.BATTLEFIELD)
    for pair in range(first, game.found_count, 2):
        toll += mind.plays[game.found[pair + 1]].ward
    game.found_count = first
    if toll == 0 or you_in(game, scope) != game.thought.me:
        return 0
    count_mana(game)
    return -_WARDED if toll > mind.mana - mind.paying - surcharge else -3 * _IDLE_MANA * toll


@amount
def gets_mana(game: Table, scope: int, it: int, kinds: Amount, count: Amount) -> int:
    made = value(game, scope, NONE, count)
    if it != game.thought.me or made <= 0:
        return 0
    return 1 + max(0, worth_of_mana(game, made, value(game, scope, NONE, kinds), True))


@amount
def pays_mana(game: Table, scope: int, it: int, price: int, times: Amount, more: Amount) -> int:
    mana = mana_in(price) * value(game, scope, NONE, times) + value(game, scope, NONE, more)
    worth = -_IDLE_MANA * mana
    if it == game.thought.me and mana > 0 and game.mind.playing == NONE:
        is_early = game.now.phase < Step.FIRST_MAIN
        paying = game.mind.paying - (is_early and game.mind.spare_lands > 0)
        forgone = worth_of_mana(game, -paying - mana, 0) - worth_of_mana(game, -paying, 0)
        worth += forgone if is_early else forgone // 2
    return side_of(game, it) * worth


@amount
def allowed(game: Table, scope: int, it: int, is_free: bool, lasts: bool) -> int:
    """You may play it from where it is, or is about to be."""
    thing, you = game.objects[it], you_in(game, scope)
    if not (lasts or is_free or is_in_reach(game, it)):
        return 0
    if is_free and thing.traits.types & Type.LAND == 0:
        is_wanted = game.mind.cards[thing.card].uses & uses_at_hand(game) != 0
        worth = in_hand(game, it) + _SPELL_MANA // 2 * thing.traits.cost if is_wanted else 0
    else:
        worth = 3 * in_hand(game, it) // 4 if thing.zone != Zone.GRAVEYARD else _SPELL
    return side_of(game, you) * worth
