"""Destroying, sacrificing and creating permanents, and the counters on them."""

from simulator.core.codes import NONE, PREVENTED, Ask, Kind, Status, Zone
from simulator.core.evaluating import find, value
from simulator.core.events import happened, replaced
from simulator.core.frames import ask, offer, report
from simulator.core.moving import add_counters, arrive, move, set_tapped, take_counters
from simulator.core.objects import define, give_to, make, present, you_in
from simulator.core.state import COUNTER_KINDS, Frame
from simulator.core.vocabulary import Amount, Defined, Each, Group, One, condition, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import PERMANENT, Act, Procedure
from simulator.games.mtg.combat.keywords import INDESTRUCTIBLE
from simulator.games.mtg.rules.effects.attachments import lacks_bearer
from simulator.games.mtg.rules.effects.changes import pass_exceptions
from simulator.games.mtg.state import Table


@verb
def destroy(game: Table, frame: Frame, it: Each, regenerable: bool = True) -> None:
    if destroy_permanent(game, it, frame.scope, regenerable):
        report(game, frame, it, 1)


@kernel
def destroy_permanent(game: Table, it: int, mover: int, regenerable: bool) -> bool:
    thing = game.objects[it]
    if thing.zone != Zone.BATTLEFIELD or thing.traits.keywords & INDESTRUCTIBLE:
        return False
    if replaced(game, Act.DESTROYS, it, mover, 1, regenerable) == PREVENTED:
        return False
    move(game, it, Zone.GRAVEYARD, mover)
    return True


@verb
def sacrifice(game: Table, frame: Frame, it: Each, by_anyone: bool = False) -> None:
    """Only what "you" control can be; `by_anyone`, each is by its own controller."""
    thing = game.objects[it]
    is_allowed = by_anyone or thing.controller == you_in(game, frame.scope)
    if thing.zone != Zone.BATTLEFIELD or not is_allowed:
        return
    if replaced(game, Act.SACRIFICES, it, frame.scope, 1, 0) != PREVENTED:
        move(game, it, Zone.GRAVEYARD, frame.scope)
        happened(game, Act.SACRIFICES, it, thing.controller, 1, 0)
        report(game, frame, it, 1)


@verb
def put_onto_battlefield(
    game: Table,
    frame: Frame,
    it: Each,
    tapped: bool = False,
    yours: bool = False,
    transformed: bool = False,
) -> None:
    """What cannot be a permanent with that face up stays where it is (CR 400.4a, 712.14a)."""
    thing, definitions = game.objects[it], game.program.definitions
    face = definitions[thing.card].other_face if transformed else thing.card
    if thing.zone == Zone.BATTLEFIELD or definitions[face].traits.types & PERMANENT == 0:
        return
    if not transformed and _stays_out(game, it, you_in(game, frame.scope) if yours else NONE):
        return
    entered = move(game, it, Zone.BATTLEFIELD, frame.scope)
    new = game.objects[entered]
    if new.zone != Zone.BATTLEFIELD:
        return
    if transformed:
        define(game, new, face)
    if yours:
        give_to(new, you_in(game, frame.scope))
    if tapped:
        set_tapped(game, entered, True)
    report(game, frame, entered, 1)


@kernel
def _stays_out(game: Table, it: int, player: int) -> bool:
    """The "you" of an Aura's text is the player who would control it."""
    thing = game.objects[it]
    controller = thing.controller
    thing.controller = controller if player == NONE else player
    stays = lacks_bearer(game, it)
    thing.controller = controller
    return stays


@verb
def create(
    game: Table, frame: Frame, token: Defined, count: Amount = 1, tapped: bool = False
) -> None:
    """Tokens: `create(treasure, 2)`, `create(creature_token("Elf", 1, 1, green))`."""
    _create(game, frame, token, value(game, frame.scope, NONE, count), tapped)


@verb
def create_copy(
    game: Table, frame: Frame, originals: Group, count: Amount = 1, tapped: bool = False
) -> None:
    """Tokens that copy each, as it is or last was (CR 707.2)."""
    each = value(game, frame.scope, NONE, count)
    first, end = find(game, frame.scope, NONE, originals)
    for place in range(first, end):
        traits = game.objects[game.found[place]].traits
        if game.program.definitions[traits.copied].traits.types & PERMANENT:  # CR 111.5
            made = game.arriving.count
            _create(game, frame, traits.copied, each, tapped)
            for new in range(made, game.arriving.count):
                pass_exceptions(game, game.found[place], game.arriving.things[new])


@kernel
def _create(game: Table, frame: Frame, definition: int, count: int, tapped: bool) -> None:
    player = you_in(game, frame.scope)
    if count > 0:
        count = replaced(game, Act.CREATES, player, NONE, count, definition)
    for _ in range(count):
        it = make(game, Kind.TOKEN, definition, player, Zone.BATTLEFIELD)
        arrive(game, it)
        set_tapped(game, it, tapped)
        report(game, frame, it, 1)
        if game.now.over:
            return


@verb
def proliferate_on(game: Table, frame: Frame, it: Each) -> None:
    """One more of each kind of counter that it has."""
    thing = game.objects[it]
    for slot in range(COUNTER_KINDS):
        if thing.counters[slot] > 0:
            add_counters(game, it, thing.counter_kinds[slot], 1, you_in(game, frame.scope))


@verb
def remove_every_counter(game: Table, frame: Frame, it: Each) -> None:
    thing = game.objects[it]
    for slot in range(COUNTER_KINDS):
        taken = take_counters(game, it, thing.counter_kinds[slot], thing.counters[slot])
        if taken > 0:
            report(game, frame, it, taken)


@verb
def remove_a_counter(game: Table, frame: Frame, thing: One) -> None:
    """Of a kind that you choose. An option's `other` is the object, and its `number` the kind."""
    it = present(game, frame.scope, value(game, frame.scope, NONE, thing))
    if frame.step == 1:
        report(game, frame, it, take_counters(game, it, game.now.answer.number, 1))
        return
    holder = game.objects[it]
    for slot in range(COUNTER_KINDS):
        if holder.counters[slot] > 0:
            offer(game, NONE, NONE, it, holder.counter_kinds[slot])
    if game.now.option_count > 0:
        ask(game, frame, you_in(game, frame.scope), Ask.NUMBER, 1)


@verb
def put_same_counters(game: Table, frame: Frame, it: Each, model: One) -> None:
    """As many of each kind as another has, or last had (CR 122.8)."""
    other = game.objects[value(game, frame.scope, it, model)]
    for slot in range(COUNTER_KINDS):
        kind, count = other.counter_kinds[slot], other.counters[slot]
        add_counters(game, it, kind, count, you_in(game, frame.scope))


@condition
def by_an_effect(game: Table, scope: int, it: int) -> bool:
    """It is entering, or something is resolving: this is no cost, and no action of the turn."""
    if game.objects[it].status & Status.ARRIVING:
        return True
    for depth in range(game.now.depth):
        if game.frames[depth].node == game.program.procedures[Procedure.RESOLVE]:
            return True
    return False
