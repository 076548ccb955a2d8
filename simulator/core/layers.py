"""Continuous effects, applied by layer and then by age (CR 613)."""

from simulator.core.codes import NONE, Capacity, Event, Layer, Mark, Role, Status, Zone
from simulator.core.evaluating import collect, contains, find, holds, visit
from simulator.core.events import listeners, write
from simulator.core.objects import add, is_there, outgrow
from simulator.core.state import COUNTER_KINDS, MOST_OBJECTS, Game, Work
from simulator.engine.kernels import kernel
from simulator.engine.records import assign

_TOPIC = Role.RULE + Event.CHANGES


@kernel
def refresh(game: Game) -> None:
    """Bring every object's traits up to date, if anything has happened."""
    if not game.now.stale:
        return
    _undo(game)
    start, end = listeners(game, _TOPIC, NONE)
    game.work_count = 0
    layers = _enlist(game, start, end, Layer.COPY)
    for layer in range(Layer.SWITCH_SIZE + 1):
        if layer == Layer.SWITCH_SIZE:
            _finish_permanents(game)
        if layers >> layer & 1:
            layers |= _apply_layer(game, layer)
    game.found_count = start
    game.now.stale = False


@kernel
def _undo(game: Game) -> None:
    for place in range(game.altered.count):
        thing = game.objects[game.altered.things[place]]
        if is_there(thing):
            assign(thing.traits, game.program.definitions[thing.definition].traits)
            thing.controller = thing.usual_controller
            thing.status &= -1 - Status.ALTERED
    game.altered.count = 0


@kernel
def _enlist(game: Game, first: int, end: int, earliest: int) -> int:
    """Add pairs of `found` to the works, the oldest first. Gives a bit for each one's layer."""
    works, layers = game.works, 0
    for pair in range(first, end, 2):
        holder, row, place = game.found[pair], game.found[pair + 1], game.work_count
        ability = game.program.abilities[row]
        if ability.marks & Mark.SEQUEL or ability.layer < earliest:
            continue
        if place == MOST_OBJECTS:
            outgrow(game, Capacity.ABILITIES)
            break
        stamp = game.objects[holder].stamp
        while place > 0 and game.objects[works[place - 1].holder].stamp > stamp:
            assign(works[place], works[place - 1])
            place -= 1
        works[place].holder, works[place].row, works[place].begun = holder, row, False
        game.work_count += 1
        layers |= 1 << ability.layer
    return layers


@kernel
def _apply_layer(game: Game, layer: int) -> int:
    """Gives bits for the later layers of its effects, and of those that it has handed out."""
    abilities, layers, again = game.program.abilities, 0, True
    while again:
        again = False
        for place in range(game.work_count):
            work = game.works[place]
            if work.row == NONE or abilities[work.row].layer != layer:
                continue
            if not (work.begun or _begin(game, work)):
                work.row = NONE
                continue
            handed_out = _change(game, work)
            work.row = work.row + 1 if abilities[work.row + 1].marks & Mark.SEQUEL else NONE
            layers |= 1 << abilities[work.row].layer
            if game.found_count > handed_out:
                layers |= _enlist(game, handed_out, game.found_count, max(layer, Layer.CONTROL))
                again = True
                break
    return layers


@kernel
def _begin(game: Game, work: Work) -> bool:
    """Settle what an effect changes. That holds in its later layers, come what may (CR 613.6)."""
    ability, holder = game.program.abilities[work.row], work.holder
    if not _has(game, holder, work.row) or not holds(game, holder, holder, ability.test):
        return False
    can_be_silenced = ability.layer in (Layer.TYPE, Layer.ABILITY)
    if can_be_silenced and ability.marks & Mark.SILENCES == 0 and _is_doomed(game, work):
        return False
    work.first, work.end = find(game, holder, NONE, ability.group)
    work.begun = True
    return True


@kernel
def _has(game: Game, holder: int, row: int) -> bool:
    traits = game.objects[holder].traits
    for index in range(traits.set_count):
        abilities = game.program.sets[traits.sets[index]]
        if abilities.first <= row < abilities.end:
            return True
    return False


@kernel
def _is_doomed(game: Game, work: Work) -> bool:
    """An effect waits for one of its layer that takes its ability away (CR 613.8a)."""
    layer = game.program.abilities[work.row].layer
    for place in range(game.work_count):
        other = game.works[place]
        ability = game.program.abilities[other.row]
        if (
            ability.marks & Mark.SILENCES
            and ability.layer == layer
            and holds(game, other.holder, other.holder, ability.test)
            and contains(game, other.holder, work.holder, ability.group)
        ):
            return True
    return False


@kernel
def _change(game: Game, work: Work) -> int:
    """The continuous effects that this gives to objects are then in `found`, from the result on."""
    ability, handed_out = game.program.abilities[work.row], game.found_count
    for place in range(work.first, work.end):
        it = game.found[place]
        thing = game.objects[it]
        if not is_there(thing):
            continue
        _alter(game, it)
        starts_anew = ability.layer == Layer.COPY or ability.marks & Mark.SILENCES != 0
        had = 0 if starts_anew else thing.traits.set_count
        visit(game, work.holder, it, ability.effect)
        for index in range(had, thing.traits.set_count):
            gained = game.program.sets[thing.traits.sets[index]]
            for row in range(gained.first, gained.end):
                new = game.program.abilities[row]
                if (
                    new.topic == _TOPIC
                    and new.zones >> thing.zone & 1
                    and not _is_listed(game, it, row)
                ):
                    collect(game, it)
                    collect(game, row)
    return handed_out


@kernel
def _is_listed(game: Game, holder: int, row: int) -> bool:
    place = 0
    while place < game.work_count and not (
        game.works[place].holder == holder and game.works[place].row == row
    ):
        place += 1
    return place < game.work_count


@kernel
def _alter(game: Game, it: int) -> None:
    thing = game.objects[it]
    if thing.status & Status.ALTERED == 0:
        thing.status |= Status.ALTERED
        add(game.altered, it)


@kernel
def _finish_permanents(game: Game) -> None:
    """Add what counters give, and notice who has changed hands."""
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.controller != thing.last_controller:
            thing.last_controller = thing.controller
            thing.status |= Status.SICK
            write(game, Event.CHANGES_HANDS, battlefield.things[place], thing.controller, 1, 0)
        for slot in range(COUNTER_KINDS):
            count = thing.counters[slot]
            if count > 0:
                _alter(game, battlefield.things[place])
                kind = game.program.counters[thing.counter_kinds[slot]]
                thing.traits.power += count * kind.power
                thing.traits.toughness += count * kind.toughness
                thing.traits.keywords |= kind.keywords
                thing.traits.features |= kind.features
