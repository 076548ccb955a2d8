"""What text does to spells, and asks about how they were cast (CR 701.6, 707.10, 115.7)."""

from simulator.core.codes import NONE, Ask, Event, Kind, Zone
from simulator.core.evaluating import find, value
from simulator.core.events import happened, is_ruled
from simulator.core.frames import ask, offer, report, resume
from simulator.core.memory import forget, memo_of, pass_on, recall
from simulator.core.moving import move
from simulator.core.objects import define, make, retire, you_in, zone_of
from simulator.core.state import Frame
from simulator.core.vocabulary import Defined, Each, One, Subtype, amount, condition, verb
from simulator.engine.kernels import kernel
from simulator.engine.records import assign
from simulator.games.mtg.codes import Act, Feature, Timing, Type
from simulator.games.mtg.rules.casting.playing import is_at_leisure, say_targets
from simulator.games.mtg.rules.casting.terms import CAST_BEFORE, CAST_FROM, COMMANDER_CASTS
from simulator.games.mtg.state import Table


@verb
def counter(game: Table, frame: Frame, it: Each, zone: Zone = Zone.GRAVEYARD) -> None:
    """A spell or ability. The zone is where a spell goes."""
    thing = game.objects[it]
    if thing.zone != Zone.STACK or thing.traits.features & Feature.CANT_BE_COUNTERED:
        return
    if thing.kind == Kind.ABILITY:
        retire(game, it)
    elif is_ruled(game, Act.UNCOUNTERABLE, it, frame.scope):
        return
    else:
        move(game, it, zone, frame.scope)
    happened(game, Act.COUNTERS_SPELL, it, frame.scope, 1, 0)
    report(game, frame, it, 1)


@verb
def copy_spell(game: Table, frame: Frame, spell: One, new_targets: bool = True) -> None:
    """Or an ability, as it is or last was on the stack. You may choose new targets for the copy."""
    if frame.step == 0:
        frame.a = _copy_of(game, value(game, frame.scope, NONE, spell), you_in(game, frame.scope))
        if frame.a != NONE:
            resume(frame, 1)
    elif not (new_targets and _reaim(game, frame, False)):
        happened(game, Act.COPIES_SPELL, frame.a, game.objects[frame.a].controller, 1, 0)
        say_targets(game, frame.a)
        report(game, frame, frame.a, 1)


@kernel
def _copy_of(game: Table, it: int, player: int) -> int:
    original = game.objects[it]
    if zone_of(original) != Zone.STACK:
        return NONE
    is_ability = original.kind == Kind.ABILITY
    new = make(game, Kind.ABILITY if is_ability else Kind.COPY, NONE, player, Zone.STACK)
    copy = game.objects[new]
    define(game, copy, original.definition)
    copy.card, copy.ability, copy.x = original.card, original.ability, original.x
    if is_ability:
        copy.source, copy.host = original.source, original.host
        assign(copy.event, original.event)
    pass_on(game, it, new, True)
    forget(game, new, CAST_FROM)
    return new


@verb
def change_targets(game: Table, frame: Frame, spell: One, must: bool = False) -> None:
    """You may choose new targets for it; if you `must`, another legal one where there is any."""
    if frame.step == 0:
        frame.a = value(game, frame.scope, NONE, spell)
        if game.objects[frame.a].zone == Zone.STACK:
            resume(frame, 3)
    else:
        _reaim(game, frame, must)


@kernel
def _reaim(game: Table, frame: Frame, must: bool) -> bool:
    """Ask for the next target of `frame.a`, if it has one more. `frame.b` is the target's memo.

    An odd step begins, and the one after it has an answer. Only from 3 on are changes events.
    """
    it, answered = frame.a, frame.step % 2 == 0
    if answered and game.memos[frame.b].thing != game.now.answer.thing:
        game.memos[frame.b].thing = game.now.answer.thing
        if frame.step > 2:
            happened(game, Event.TARGETS, game.now.answer.thing, it, 1, 0)
    frame.b = game.memos[frame.b].next if answered else game.objects[it].memory
    while frame.b != NONE and (
        game.memos[frame.b].legal == NONE or game.memos[frame.b].thing == NONE
    ):
        frame.b = game.memos[frame.b].next
    if frame.b == NONE:
        return False
    memo = game.memos[frame.b]
    first, end = find(game, it, NONE, memo.legal)
    for place in range(first, end):
        if memo_of(game, it, memo.name, game.found[place]) == NONE:
            offer(game, game.found[place], NONE, NONE, 0)
    if not must or game.now.option_count == 0:
        offer(game, memo.thing, NONE, NONE, 0)
    ask(game, frame, you_in(game, frame.scope), Ask.TARGET, frame.step + 1 - answered)
    return True


@verb
def copy_card(game: Table, frame: Frame, card: One, other_face: bool = False) -> None:
    """Make a copy of it in exile, to be cast (CR 707.12)."""
    original = game.objects[value(game, frame.scope, NONE, card)]
    face = game.program.definitions[original.card].other_face if other_face else original.card
    if face != NONE:
        report(game, frame, make(game, Kind.COPY, face, you_in(game, frame.scope), Zone.EXILE), 1)


@verb
def show_as(game: Table, frame: Frame, it: Each, face: Defined) -> None:
    """Give a permanent these characteristics in place of its printed ones: a Room's open doors."""
    define(game, game.objects[it], face)


@verb
def turn_face_up(game: Table, frame: Frame, it: Each) -> None:
    """Each that is a face-down card."""
    thing = game.objects[it]
    if game.program.definitions[thing.definition].traits.name == NONE and thing.kind == Kind.CARD:
        define(game, thing, thing.card)
        happened(game, Act.TURNS_FACE_UP, it, NONE, 1, 0)


@condition
def hides_creature(game: Table, scope: int, it: int) -> bool:
    """Its card is a creature card, and no land, which would have no mana cost."""
    card = game.program.definitions[game.objects[it].card]
    return card.traits.types & Type.CREATURE != 0 and card.traits.types & Type.LAND == 0


@condition
def other_face_is(game: Table, scope: int, it: int, kind: Subtype) -> bool:
    """For "has an Adventure"."""
    other = game.program.definitions[game.objects[it].card].other_face
    return game.program.definitions[other].traits.subtypes & kind != 0


@amount
def face_number(game: Table, scope: int, it: int, face: Defined) -> int:
    """For a way to cast that has a face of its own."""
    return face


@condition
def was_cast(game: Table, scope: int, it: int, zone: Zone = Zone.NOWHERE) -> bool:
    """Of a spell or a permanent: from that zone, or from any."""
    origin = recall(game, it, CAST_FROM)
    return origin != Zone.NOWHERE and zone in (origin, Zone.NOWHERE)


@condition
def reworded(game: Table, scope: int, it: int) -> bool:
    """This spell is cast for a cost that changes its text: overload, cleave."""
    return game.program.abilities[game.objects[scope].ability].marks & Timing.REWORDS != 0


@condition
def at_leisure(game: Table, scope: int, it: int) -> bool:
    """It is a player who could cast a sorcery now, or is theirs."""
    return is_at_leisure(game, game.objects[it].controller)


@amount
def commander_casts(game: Table, scope: int, it: int) -> int:
    """The times that it has been cast from the command zone; of a player, all their commanders."""
    thing, casts = game.objects[it], 0
    if thing.kind != Kind.PLAYER:
        return recall(game, thing.owner, COMMANDER_CASTS - thing.card)
    row = thing.memory
    while row != NONE:
        casts += game.memos[row].name <= COMMANDER_CASTS
        row = game.memos[row].next
    return casts


@amount
def spells_before(game: Table, scope: int, it: int, spell: One) -> int:
    """That all players have cast this turn before that one."""
    return recall(game, value(game, scope, it, spell), CAST_BEFORE)


@amount
def turn_number(game: Table, scope: int, it: int) -> int:
    """Of the whole game, from 1."""
    return game.now.turn


@verb
def unlocked(game: Table, frame: Frame, it: Each, door: int) -> None:
    """Say that a door of a Room has been."""
    happened(game, Act.UNLOCKS, it, NONE, 1, door)
