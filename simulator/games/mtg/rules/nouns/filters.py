"""What Magic's text can ask about an object."""

from simulator.core.codes import NONE, Kind, Role, Zone
from simulator.core.evaluating import collect, holds, value
from simulator.core.events import collect_abilities, is_ruled, ruling
from simulator.core.objects import are_opponents, is_there, you_in, zone_of
from simulator.core.vocabulary import Amount, One, Test, amount, condition, reference, selector
from simulator.engine.kernels import kernel
from simulator.games.mtg import prices
from simulator.games.mtg.codes import Act, Color, Feature, Step, Tally, Timing, Type
from simulator.games.mtg.combat.blocking import protects
from simulator.games.mtg.rules.casting.pledges import can_pay_to_aim
from simulator.games.mtg.rules.effects.damage import traits_of
from simulator.games.mtg.state import Table

# The details of `Act.SHIELDED`. Hexproof stops only the last.
TARGETING, ATTACHING, TARGETING_AS_FOE = range(3)


@condition
def of_type(game: Table, scope: int, it: int, types: Type) -> bool:
    """It has any of them."""
    return game.objects[it].traits.types & types != 0


@condition
def of_color(game: Table, scope: int, it: int, colors: Color) -> bool:
    return game.objects[it].traits.colors & colors != 0


@condition
def is_spell(game: Table, scope: int, it: int) -> bool:
    """It is on the stack, and is no ability."""
    thing = game.objects[it]
    return zone_of(thing) == Zone.STACK and thing.kind != Kind.ABILITY


@condition
def targetable(game: Table, scope: int, it: int) -> bool:
    """This spell or ability could target it."""
    thing = game.objects[it]
    if it == scope and thing.zone == Zone.STACK:
        return False
    if scope == game.magic.play.it and not can_pay_to_aim(game, scope, it):
        return False
    if thing.zone != Zone.BATTLEFIELD and thing.zone != Zone.PLAYERS:
        return is_there(thing)
    hostile = are_opponents(game, thing.controller, you_in(game, scope))
    if hostile and is_ruled(game, Act.EXPOSED, it, scope):
        hostile = False
    if thing.traits.features & (Feature.SHROUD | Feature.HEXPROOF if hostile else Feature.SHROUD):
        return False
    return not is_shielded(game, it, scope, TARGETING_AS_FOE if hostile else TARGETING)


@kernel
def is_shielded(game: Table, it: int, other: int, approach: int) -> bool:
    """From a spell or ability that would target it, or from what would be attached to it."""
    source = game.objects[game.objects[other].source]
    if protects(game.objects[it].traits.keywords, traits_of(source)):
        return True
    return ruling(game, Act.SHIELDED, it, other, 0, approach) > 0


@condition
def during(game: Table, scope: int, it: int, step: Step) -> bool:
    """It is now that step."""
    return game.now.phase == step


@amount
def mana_value(game: Table, scope: int, it: int) -> int:
    """X counts only on the stack (CR 202.3e)."""
    thing = game.objects[it]
    if thing.x == 0 or zone_of(thing) != Zone.STACK:
        return thing.traits.cost
    price = game.program.definitions[thing.traits.copied].price
    return thing.traits.cost + thing.x * prices.xs_in(price)


@amount
def this_turn(game: Table, scope: int, it: int, tally: Tally) -> int:
    """Of `it`, a player."""
    return game.now.seats[game.objects[it].controller].this_turn[tally]


@condition
def has_bits(game: Table, scope: int, it: int, keywords: int, features: int) -> bool:
    """Text says `has`."""
    traits = game.objects[it].traits
    return traits.keywords & keywords != 0 or traits.features & features != 0


@condition
def is_triggered(game: Table, scope: int, it: int) -> bool:
    """Of an ability on the stack: it was not activated."""
    return game.program.abilities[game.objects[it].ability].topic < Role.RULE


@condition
def has_activated_ability(game: Table, scope: int, it: int) -> bool:
    """One that is no mana ability, in whichever zone it works."""
    first, has = game.found_count, False
    collect_abilities(game, it, Role.RULE + Act.PLAYABLE, 0)
    for place in range(first + 1, game.found_count, 2):
        marks = game.program.abilities[game.found[place]].marks
        has = has or marks & (Timing.CASTS | Timing.SPECIAL) == 0
    game.found_count = first
    return has


@condition
def opponent_of(game: Table, scope: int, it: int, player: One) -> bool:
    """It is that player's opponent, or is controlled by one."""
    other = game.objects[value(game, scope, it, player)].controller
    return are_opponents(game, game.objects[it].controller, other)


@condition
def has_price(game: Table, scope: int, it: int, price: int) -> bool:
    """Text says `costs_exactly`."""
    is_equal = game.program.definitions[game.objects[it].traits.copied].price == price
    return is_equal and (price != 0 or _has_mana_cost(game, it))


@kernel
def _has_mana_cost(game: Table, it: int) -> bool:
    """Having none is not having {0} (CR 202.1b)."""
    first, has = game.found_count, False
    collect_abilities(game, it, Role.RULE + Act.PLAYABLE, 0)
    for place in range(first + 1, game.found_count, 2):
        marks = game.program.abilities[game.found[place]].marks
        has = has or marks & (Timing.CASTS | Timing.UNPRICED | Timing.ALTERNATIVE) == Timing.CASTS
    game.found_count = first
    return has and game.objects[it].traits.types & Type.LAND == 0


@condition
def has_x(game: Table, scope: int, it: int) -> bool:
    """In its mana cost."""
    return prices.has_x(game.program.definitions[game.objects[it].traits.copied].price)


@amount
def symbols(game: Table, scope: int, it: int, colors: Amount) -> int:
    """The symbols of any of these colours in its mana cost."""
    price = game.program.definitions[game.objects[it].traits.copied].price
    return prices.symbols_of(price, value(game, scope, it, colors))


@amount
def unseated(game: Table, scope: int, it: int) -> int:
    """The further opponents that a goldfish stands for, in a multiplayer format."""
    return game.setup.unseated


@amount
def seat(game: Table, scope: int, it: int) -> int:
    """The number of its controller, by which two can be compared."""
    return game.objects[it].controller


@amount
def starting_life(game: Table, scope: int, it: int) -> int:
    return game.setup.life


@reference
def successor(game: Table, scope: int, it: int, thing: One) -> int:
    """The new object that one has become by leaving its zone this turn."""
    old = game.objects[value(game, scope, it, thing)]
    return old.became if old.zone == Zone.PAST else NONE


@selector
def controlled(game: Table, scope: int, it: int, player: One, test: Test = True) -> None:
    """The permanents of one player."""
    battlefield, controller = game.piles[Zone.BATTLEFIELD], value(game, scope, it, player)
    for place in range(battlefield.count):
        member = battlefield.things[place]
        if game.objects[member].controller == controller and holds(game, scope, member, test):
            collect(game, member)


@selector
def attachments(game: Table, scope: int, it: int, bearer: One) -> None:
    """The Auras and Equipment that are attached to it."""
    battlefield, host = game.piles[Zone.BATTLEFIELD], value(game, scope, it, bearer)
    for place in range(battlefield.count):
        if host != NONE and game.objects[battlefield.things[place]].host == host:
            collect(game, battlefield.things[place])


@selector
def targets_of(game: Table, scope: int, it: int, spell: One) -> None:
    """What a spell or ability targets."""
    row = game.objects[value(game, scope, it, spell)].memory
    while row != NONE:
        if game.memos[row].legal != NONE and game.memos[row].thing != NONE:
            collect(game, game.memos[row].thing)
        row = game.memos[row].next
