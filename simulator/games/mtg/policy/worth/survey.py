"""Takes in the table and the thinker's hand, once for a decision."""

from simulator.core.codes import NONE, Status, Zone
from simulator.core.objects import are_opponents, is_active, pile_of
from simulator.core.state import Object
from simulator.engine.kernels import kernel
from simulator.engine.records import clear
from simulator.games.mtg.codes import Standing, Step, Type
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.policy.mind import TAXED_CARD, Use
from simulator.games.mtg.prices import group_of, groups_in
from simulator.games.mtg.purse import ANY_KIND
from simulator.games.mtg.rules.mana.sources import can_tap
from simulator.games.mtg.state import Table

EVASION = kw.FLYING | kw.UNBLOCKABLE | kw.SHADOW | kw.FEAR | kw.INTIMIDATE | kw.HORSEMANSHIP

_SMALL_HAND = 3


@kernel
def look_around(game: Table) -> None:
    mind, me = game.mind, game.now.asked
    game.thought.me, game.thought.memos, game.thought.objects = me, 0, 0
    mind.is_counted, mind.playing, mind.paying, mind.foe = False, NONE, 0, NONE
    mind.is_reacting, seats = False, game.now.seats
    for offset in range(game.now.players):  # from the next seat, or a pod would pick on the first
        player = (me + offset) % game.now.players + 1
        clear(mind.sides[player])
        is_foe = are_opponents(game, me, player) and not seats[player].lost
        if is_foe and (mind.foe == NONE or seats[player].life < seats[mind.foe].life):
            mind.foe = player
    mind.is_alone = game.setup.idle[mind.foe]
    _look_at_battlefield(game)
    _look_at_hand(game)
    mind.attack = _expected_attack(game) if is_active(game, me) else 0
    stack = game.piles[Zone.STACK]
    top = stack.things[stack.count - 1] if stack.count else NONE
    mind.threat = top if are_opponents(game, me, game.objects[top].controller) else NONE


@kernel
def _look_at_battlefield(game: Table) -> None:
    mind, battlefield, once = game.mind, game.piles[Zone.BATTLEFIELD], 0
    mind.doubled_kinds = mind.hand_tax = 0
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        side, hint = mind.sides[thing.controller], mind.cards[thing.definition]
        if hint.taxes_hand and thing.controller != game.thought.me:
            mind.hand_tax += TAXED_CARD
        if thing.traits.types & Type.CREATURE:
            side.creatures += 1
            side.power += max(0, thing.traits.power)
            side.blockers += thing.status & Status.TAPPED == 0
        if thing.traits.types & Type.LAND or hint.is_source:
            side.lands += max(1, hint.makes)
            side.kinds |= hint.kinds
            if thing.controller == game.thought.me:
                mind.doubled_kinds |= once & hint.kinds
                once |= hint.kinds


@kernel
def _look_at_hand(game: Table) -> None:
    mind, hand = game.mind, pile_of(game, Zone.HAND, game.thought.me)
    mind.hand_tax *= hand.count > _SMALL_HAND
    mind.burn = mind.spare_lands = mind.spare_kinds = mind.asked_kinds = mind.dearest = twice = 0
    for place in range(hand.count):
        thing = game.objects[hand.things[place]]
        hint, price = mind.cards[thing.card], game.program.definitions[thing.card].price
        if thing.traits.types & Type.LAND:
            mind.spare_lands += 1
            mind.spare_kinds |= hint.kinds
        if hint.uses & Use.HURTS:
            mind.burn += mind.plays[hint.way].burn
        if not hint.is_bomb:
            mind.dearest = max(mind.dearest, thing.traits.cost)
            for group in range(groups_in(price)):
                kinds, count = group_of(price, group)
                mind.asked_kinds |= kinds & ANY_KIND
                twice |= kinds & ANY_KIND if count > 1 else 0
    mind.doubled_kinds = twice & ~mind.doubled_kinds


@kernel
def is_before_attack(game: Table, player: int) -> bool:
    return is_active(game, player) and game.now.phase < Step.DECLARE_ATTACKERS


@kernel
def can_attack(thing: Object) -> bool:
    is_barred = thing.traits.keywords & (kw.DEFENDER | kw.CANT_ATTACK) != 0
    return thing.traits.types & Type.CREATURE != 0 and can_tap(thing) and not is_barred


@kernel
def punch_of(thing: Object) -> int:
    return max(0, thing.traits.power) * (2 if thing.traits.keywords & kw.DOUBLE_STRIKE else 1)


@kernel
def _expected_attack(game: Table) -> int:
    """Until blocks are known, each blocker is taken to stop the hardest hitter that it might."""
    phase, battlefield = game.now.phase, game.piles[Zone.BATTLEFIELD]
    total = hardest = 0
    for place in range(battlefield.count if phase <= Step.DECLARE_BLOCKERS else 0):
        thing = game.objects[battlefield.things[place]]
        if thing.controller != game.thought.me:
            continue
        fighting = thing.status & (Standing.ATTACKING | Standing.BLOCKED)
        if can_attack(thing) if phase < Step.DECLARE_ATTACKERS else fighting == Standing.ATTACKING:
            total += punch_of(thing)
            hardest = max(hardest, 0 if thing.traits.keywords & EVASION else punch_of(thing))
    if phase == Step.DECLARE_BLOCKERS:
        return total
    return max(0, total - hardest * game.mind.sides[game.mind.foe].blockers)
