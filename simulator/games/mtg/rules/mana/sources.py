"""Lists in the purse all that a player could get mana from now."""

from simulator.core.codes import NONE, Role, Status, Zone
from simulator.core.evaluating import find, holds, value
from simulator.core.events import collect_abilities, is_heard, listeners, ruling
from simulator.core.objects import pile_of, you_in
from simulator.core.state import Object
from simulator.core.vocabulary import Group, amount
from simulator.engine.kernels import kernel
from simulator.engine.records import assign
from simulator.games.mtg.codes import Act, Timing, Type
from simulator.games.mtg.combat.keywords import HASTE
from simulator.games.mtg.prices import mana_in
from simulator.games.mtg.purse import (
    ANY_KIND,
    BY_HELP,
    Help,
    Mix,
    Purse,
    Tap,
)
from simulator.games.mtg.rules.mana.taps import (
    COUNT,
    KINDS,
    MIX,
    add_batch,
    add_made,
    kinds_from,
    mana_from,
    new_tap,
)
from simulator.games.mtg.state import Table

_MAKES_MANA = Role.RULE + Act.MAKES_MANA


@kernel
def hold_sources(game: Table, is_held: bool) -> None:
    """While they are held, the state must not change, and they are surveyed only once."""
    game.purse.is_held, game.purse.is_surveyed = is_held, False


@kernel
def survey(game: Table, player: int, helps: int) -> None:
    purse = game.purse
    if purse.is_surveyed and purse.player == player and purse.helps == helps:
        purse.tap_count = purse.surveyed
        return
    purse.is_surveyed, purse.player, purse.helps = purse.is_held, player, helps
    purse.tap_count = purse.most = 0
    pool = game.magic.players[player].pool
    for place in range(pool.count):
        tap = new_tap(game, NONE, NONE)
        assign(tap.batches[0], pool.batches[place])
        tap.count = 1
        purse.most += tap.batches[0].count
    # The costs of mana abilities are no part of what is being played, so they do not look ahead.
    played, game.magic.play.it = game.magic.play.it, NONE
    _survey_zone(game, Zone.BATTLEFIELD)
    if game.program.topic_zones[_MAKES_MANA] >> Zone.HAND & 1:
        _survey_zone(game, Zone.HAND)
    if game.program.topic_zones[_MAKES_MANA] >> Zone.GRAVEYARD & 1 or helps & Help.DELVE:
        _survey_zone(game, Zone.GRAVEYARD)
    purse.surveyed, game.magic.play.it = purse.tap_count, played


@kernel
def _survey_zone(game: Table, zone: int) -> None:
    purse, bit = game.purse, game.program.topic_bits[_MAKES_MANA]
    pile = pile_of(game, zone, purse.player)
    for place in range(pile.count):
        it = pile.things[place]
        thing, first = game.objects[it], purse.tap_count
        if thing.controller != purse.player:
            continue
        if thing.traits.hears & bit:
            start = game.found_count
            collect_abilities(game, it, _MAKES_MANA, 1 << zone)
            for pair in range(start, game.found_count, 2):
                if _may_activate(game, it, game.found[pair + 1]):
                    _add_ability(game, it, game.found[pair + 1])
            game.found_count = start
        if purse.helps:
            _add_help(game, it)
        most = 0
        for index in range(first, purse.tap_count):
            tap = purse.taps[index]
            tap.end = purse.tap_count
            most = max(most, mana_from(tap) - (mana_in(tap.price) if tap.price else 0))
        purse.most += most


@kernel
def _may_activate(game: Table, it: int, row: int) -> bool:
    ability = game.program.abilities[row]
    if ability.marks & Timing.TAPS and not can_tap(game.objects[it]):
        return False
    if ruling(game, Act.CANT_ACTIVATE, it, game.purse.player, 0, 1) > 0:
        return False
    return holds(game, it, it, ability.test) and holds(game, it, it, ability.needs)


@kernel
def can_tap(thing: Object) -> bool:
    """For {T} (CR 302.6)."""
    is_sick = thing.status & Status.SICK != 0 and thing.traits.keywords & HASTE == 0
    return thing.status & Status.TAPPED == 0 and not (
        is_sick and thing.traits.types & Type.CREATURE
    )


@kernel
def _add_ability(game: Table, it: int, row: int) -> None:
    ability = game.program.abilities[row]
    made = game.program.nodes[ability.effect].arguments
    kinds, count = value(game, it, it, made[KINDS]) & ANY_KIND, value(game, it, it, made[COUNT])
    helper = NONE if ability.group == NONE else _helper_for(game, it, ability.group)
    if kinds == 0 or count <= 0 or (ability.group != NONE and helper == NONE):
        return
    taps, more = ability.marks & Timing.TAPS != 0, 0
    if taps:
        more = ruling(game, Act.ADDS_MANA, it, game.purse.player, count, 0)
    while kinds:
        own = kinds & -kinds if made[MIX] == Mix.ONE_KIND and count + more > 1 else kinds
        kinds -= own
        tap = new_tap(game, it, row)
        tap.helper, tap.price, tap.life = helper, ability.price, value(game, it, it, ability.amount)
        tap.taps, tap.uses_up = taps, ability.marks & Timing.USES_UP != 0
        add_made(game, tap, it, ability.effect, own, count)
        tap.batches[0].count += more
        if taps and is_heard(game, Role.RULE + Act.ADDS_MANA):
            _add_extras(game, tap)
        _merge_last(game)


@kernel
def _add_extras(game: Table, tap: Tap) -> None:
    """What triggered mana abilities will add (CR 605.1b)."""
    first, end = listeners(game, Role.RULE + Act.ADDS_MANA, NONE)
    for place in range(first, end, 2):
        holder, extra = game.found[place], game.program.abilities[game.found[place + 1]]
        if extra.effect == NONE or not holds(game, holder, tap.thing, extra.test):
            continue
        made, last = game.program.nodes[extra.effect].arguments, tap.batches[tap.count - 1]
        kinds, count = (
            value(game, holder, NONE, made[KINDS]),
            value(game, holder, NONE, made[COUNT]),
        )
        if last.kinds == kinds and kinds.bit_count() == 1 and last.node == NONE:
            last.count += count
        else:
            add_made(game, tap, holder, extra.effect, kinds, count)
    game.found_count = first


@kernel
def _merge_last(game: Table) -> None:
    """A land with two abilities is as one that makes either kind, which is quicker to match."""
    purse = game.purse
    if purse.tap_count < 2:
        return
    tap, before = purse.taps[purse.tap_count - 1], purse.taps[purse.tap_count - 2]
    if tap.thing == before.thing and _is_plain(game, tap) and _is_plain(game, before):
        before.batches[0].kinds |= tap.batches[0].kinds
        purse.tap_count -= 1


@kernel
def _is_plain(game: Table, tap: Tap) -> bool:
    is_free = tap.price == 0 and game.program.abilities[tap.ability].cost == NONE
    is_bare = tap.batches[0].node == NONE and tap.batches[0].lasts == 0 and tap.helper == NONE
    return tap.taps and is_free and is_bare and mana_from(tap) == 1


@kernel
def _helper_for(game: Table, it: int, group: int) -> int:
    """The permanent that is least missed if a cost taps it, of those that make no mana."""
    first, end = find(game, it, NONE, group)
    chosen, least = NONE, 0
    for place in range(first, end):
        other = game.found[place]
        thing = game.objects[other]
        if _is_helping(game.purse, other):
            continue
        missed = (
            1 + thing.traits.power if can_tap(thing) and thing.traits.types & Type.CREATURE else 0
        )
        if (chosen == NONE or missed < least) and not _taps_for_mana(game, other):
            chosen, least = other, missed
    game.found_count = first
    return chosen


@kernel
def _taps_for_mana(game: Table, it: int) -> bool:
    first, found = game.found_count, False
    collect_abilities(game, it, _MAKES_MANA, 1 << Zone.BATTLEFIELD)
    for pair in range(first, game.found_count, 2):
        found = found or game.program.abilities[game.found[pair + 1]].marks & Timing.TAPS != 0
    game.found_count = first
    return found and can_tap(game.objects[it])


@kernel
def _is_helping(purse: Purse, it: int) -> bool:
    index = 0
    while index < purse.tap_count and purse.taps[index].helper != it:
        index += 1
    return index < purse.tap_count


@kernel
def _add_help(game: Table, it: int) -> None:
    """CR 702.51a, 702.66a, 702.126a."""
    thing, helps, kinds = game.objects[it], game.purse.helps, 0
    if thing.zone == Zone.GRAVEYARD and helps & Help.DELVE:
        kinds = BY_HELP
    elif thing.zone == Zone.BATTLEFIELD and thing.status & Status.TAPPED == 0:
        if thing.traits.types & Type.CREATURE and helps & Help.CONVOKE:
            kinds = BY_HELP | thing.traits.colors
        elif (thing.traits.types & Type.CREATURE and helps & Help.WATERBEND) or (
            thing.traits.types & Type.ARTIFACT and helps & (Help.IMPROVISE | Help.WATERBEND)
        ):
            kinds = BY_HELP
    if kinds:
        tap = new_tap(game, it, NONE)
        tap.taps, tap.uses_up = thing.zone == Zone.BATTLEFIELD, thing.zone == Zone.GRAVEYARD
        add_batch(game, tap, kinds, 1)


@kernel
def mana_at_hand(game: Table, player: int) -> int:
    """How much a player could make now, with what is floating, whatever it may be spent on."""
    survey(game, player, 0)
    return game.purse.most


@kernel
def kinds_at_hand(game: Table, player: int) -> int:
    """The bits of `Color` of which they could make some."""
    survey(game, player, 0)
    kinds = 0
    for index in range(game.purse.tap_count):
        kinds |= kinds_from(game.purse.taps[index])
    return kinds


@kernel
def could_make(game: Table, it: int) -> int:
    """The kinds that an object's mana abilities make, whether or not they can be paid for."""
    first, kinds = game.found_count, 0
    collect_abilities(game, it, _MAKES_MANA, 1 << Zone.BATTLEFIELD)
    for pair in range(first, game.found_count, 2):
        effect = game.program.abilities[game.found[pair + 1]].effect
        kinds |= value(game, it, it, game.program.nodes[effect].arguments[KINDS])
    game.found_count = first
    return kinds


@amount
def kinds_made_by(game: Table, scope: int, it: int, group: Group) -> int:
    """The mana that they could produce (CR 106.7). Two that ask this of each other give none."""
    if game.purse.is_peeking:
        return 0
    game.purse.is_peeking, kinds = True, 0
    first, end = find(game, scope, it, group)
    for place in range(first, end):
        kinds |= could_make(game, game.found[place])
    game.purse.is_peeking, game.found_count = False, first
    return kinds


@amount
def commander_colors(game: Table, scope: int, it: int) -> int:
    """Your commanders' colour identity (CR 903.4)."""
    return game.setup.decks[you_in(game, scope)].identity
