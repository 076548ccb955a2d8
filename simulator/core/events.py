"""Whatever happens is an event: first `replaced`, then the change, then `happened`.

Static abilities that bend a rule are found in the same way, by `ruling`.
"""

from simulator.core.codes import NONE, PREVENTED, Capacity, Event, Kind, Mark, Role, Zone
from simulator.core.evaluating import collect, holds, value
from simulator.core.frames import start
from simulator.core.memory import memorize, pass_on
from simulator.core.objects import make, outgrow, pile_of, printed_on, retire
from simulator.core.state import MOST_ENTRIES, MOST_NESTED, OWN_ZONES, Game, Happening, Pile
from simulator.engine.kernels import kernel
from simulator.engine.records import assign

SUBJECTS = 1  # the variable, "subjects", in which a batched trigger has all that it triggered for
_DEEPEST = MOST_NESTED - 4  # the questions under way need room to finish, each with its own event


@kernel
def is_heard(game: Game, topic: int) -> bool:
    """Whether any card of this table has such an ability."""
    return game.program.topic_zones[topic] != 0


@kernel
def listeners(game: Game, topic: int, player: int) -> tuple[int, int]:
    """Put in `found[start:end]` pairs of an object and the row of an ability that it has there.

    Only a player's own objects are looked at, unless that is NONE.
    """
    first, zones = game.found_count, game.program.topic_zones[topic] & ~(1 << Zone.NOWHERE)
    if game.now.outgrown != NONE:  # which is how rules that ask about each other come to an end
        return first, first
    while zones:
        zone = (zones & -zones).bit_length() - 1
        zones &= zones - 1
        if zone > OWN_ZONES or player != NONE:
            _listen(game, topic, pile_of(game, zone, player), player)
        else:
            for owner in range(1, game.now.players + 1):
                _listen(game, topic, pile_of(game, zone, owner), NONE)
    return first, game.found_count


@kernel
def _listen(game: Game, topic: int, pile: Pile, player: int) -> None:
    bit = game.program.topic_bits[topic]
    for place in range(pile.count):
        thing = game.objects[pile.things[place]]
        if thing.traits.hears & bit == 0 or (player != NONE and thing.controller != player):
            continue
        if thing.zone != Zone.PAST:
            collect_abilities(game, pile.things[place], topic, 1 << thing.zone)
        elif thing.stamp == game.now.moment:  # it looks back in time (CR 603.10)
            collect_abilities(game, pile.things[place], topic, 1 << Zone.PAST | 1 << thing.was_in)


@kernel
def collect_abilities(game: Game, it: int, topic: int, zones: int) -> None:
    """Add to `found` the pairs of one object, for its abilities that work in all of some zones."""
    traits, program = game.objects[it].traits, game.program
    for index in range(traits.set_count):
        abilities = program.sets[traits.sets[index]]
        for row in range(abilities.first, abilities.end):
            ability = program.abilities[row]
            if ability.topic == topic and ability.zones & zones == zones:
                collect(game, it)
                collect(game, row)


@kernel
def look_at(game: Game, subject: int, other: int, amount: int, detail: int) -> Happening:
    """Make this the event that tests see, until `nested` is lowered again."""
    if game.nested >= _DEEPEST:
        outgrow(game, Capacity.FRAMES)
    game.nested = min(game.nested + 1, MOST_NESTED - 1)
    event = game.events[game.nested]
    event.subject, event.other, event.amount, event.detail = subject, other, amount, detail
    return event


@kernel
def ruling(game: Game, rule: int, subject: int, other: int, amount: int, detail: int) -> int:
    """The sum of the amounts of all abilities that speak to a question of the rules."""
    if not is_heard(game, Role.RULE + rule):
        return 0
    first, end = listeners(game, Role.RULE + rule, NONE)
    look_at(game, subject, other, amount, detail)
    total = 0
    for place in range(first, end, 2):
        holder, ability = game.found[place], game.program.abilities[game.found[place + 1]]
        if holds(game, holder, subject, ability.test):
            total += value(game, holder, subject, ability.amount)
    game.nested -= 1
    game.found_count = first
    return total


@kernel
def is_ruled(game: Game, rule: int, subject: int, other: int) -> bool:
    return ruling(game, rule, subject, other, 0, 0) > 0


@kernel
def replaced(game: Game, what: int, subject: int, other: int, amount: int, detail: int) -> int:
    """The amount of an event that is about to happen, or PREVENTED.

    Each replacement gives a new amount. Its effect, if it has one, runs after this step.
    """
    if not is_heard(game, Role.REPLACE + what):
        return amount
    first, end = listeners(game, Role.REPLACE + what, NONE)
    event = look_at(game, subject, other, amount, detail)
    for place in range(first, end, 2):
        holder, row = game.found[place], game.found[place + 1]
        ability = game.program.abilities[row]
        if event.amount == PREVENTED or not holds(game, holder, subject, ability.test):
            continue
        if ability.effect != NONE:
            if _is_running(game, holder, row):
                continue
            _run_at_once(game, holder, row)
        event.amount = value(game, holder, subject, ability.amount)
        if ability.marks & Mark.LAST:
            retire(game, holder)
    game.nested -= 1
    game.found_count = first
    return event.amount


@kernel
def _is_running(game: Game, holder: int, row: int) -> bool:
    """A replacement does not apply to what its own effect does (CR 614.5)."""
    for depth in range(game.now.depth):
        it = game.objects[game.frames[depth].scope]
        if it.ability == row and it.host == holder and it.stamp < game.now.moment:
            return True
    return False


@kernel
def happened(game: Game, what: int, subject: int, other: int, amount: int, detail: int) -> None:
    """Say that the state has changed."""
    game.now.stale = game.now.unchecked = True
    write(game, what, subject, other, amount, detail)
    notify(game, what, subject, other, amount, detail)


@kernel
def write(game: Game, what: int, subject: int, other: int, amount: int, detail: int) -> None:
    """Tell a replay alone."""
    journal = game.journal
    if journal.on and journal.count < MOST_ENTRIES:
        entry = journal.entries[journal.count]
        entry.what, entry.event.subject, entry.event.other = what, subject, other
        entry.event.amount, entry.event.detail = amount, detail
        journal.count += 1


@kernel
def notify(game: Game, what: int, subject: int, other: int, amount: int, detail: int) -> None:
    """Tell triggered abilities alone."""
    if not is_heard(game, what):
        return
    first, end = listeners(game, what, NONE)
    look_at(game, subject, other, amount, detail)
    for place in range(first, end, 2):
        holder, row = game.found[place], game.found[place + 1]
        if holds(game, holder, subject, game.program.abilities[row].test):
            _trigger(game, what, holder, row)
    game.nested -= 1
    game.found_count = first


@kernel
def _trigger(game: Game, what: int, holder: int, row: int) -> None:
    ability, event = game.program.abilities[row], game.events[game.nested]
    if ability.marks & Mark.AT_ONCE:
        if ability.effect != NONE:
            _run_at_once(game, holder, row)
    elif not (ability.marks & Mark.BATCHED and _joins_batch(game, holder, row)):
        if ability.marks & Mark.ONCE_A_TURN and _has_triggered(game, holder, row):
            return
        for _ in range(1 + ruling(game, Event.REPEATS_TRIGGER, holder, event.subject, 0, what)):
            waiting = make_ability(game, holder, row, Zone.WAITING)
            if ability.marks & Mark.BATCHED:
                memorize(game, waiting, SUBJECTS, event.subject, event.amount)
    if ability.marks & Mark.LAST:
        retire(game, holder)


@kernel
def _joins_batch(game: Game, holder: int, row: int) -> bool:
    waiting, event, joined = game.piles[Zone.WAITING], game.events[game.nested], False
    marks = game.program.abilities[row].marks
    for place in range(waiting.count):
        it = game.objects[waiting.things[place]]
        is_apart = (marks & Mark.BY_SUBJECT != 0 and it.event.subject != event.subject) or (
            marks & Mark.BY_OTHER != 0 and it.event.other != event.other
        )
        if it.ability == row and it.host == holder and it.stamp == game.now.moment and not is_apart:
            memorize(game, waiting.things[place], SUBJECTS, event.subject, event.amount)
            joined = True
    return joined


@kernel
def _has_triggered(game: Game, holder: int, row: int) -> bool:
    """This turn."""
    for zone in (Zone.WAITING, Zone.STACK, Zone.PAST):
        pile = game.piles[zone]
        for place in range(pile.count):
            it = game.objects[pile.things[place]]
            if it.ability == row and it.host == holder:
                return True
    return False


@kernel
def _run_at_once(game: Game, holder: int, row: int) -> None:
    start(game, make_ability(game, holder, row, Zone.PAST), game.program.abilities[row].effect)


@kernel
def make_ability(game: Game, holder: int, row: int, zone: int) -> int:
    """An ability as an object of its own, which keeps the event that is being looked at."""
    origin = game.objects[holder]
    it = make(game, Kind.ABILITY, NONE, origin.controller, zone)
    ability = game.objects[it]
    ability.ability, ability.host, ability.source = row, holder, origin.source
    ability.card, ability.x = printed_on(origin), origin.x
    if game.nested > 0:
        assign(ability.event, game.events[game.nested])
    if origin.kind == Kind.EFFECT:
        pass_on(game, holder, it, False)
    return it
