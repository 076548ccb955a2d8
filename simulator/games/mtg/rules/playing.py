"""Playing lands, casting spells and activating abilities (CR 305, 601, 602)."""

from simulator.core.codes import NONE, Event, Role, Status, Zone
from simulator.core.evaluating import holds
from simulator.core.events import collect_abilities, happened, listeners, make_ability, ruling
from simulator.core.frames import call, offer, resume, start, then_do
from simulator.core.moving import move, set_tapped
from simulator.core.objects import define, give_to, is_active, retire
from simulator.core.program import Ability
from simulator.core.state import Frame, Object
from simulator.core.vocabulary import verb
from simulator.core.words.choices import is_offered
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Feature, Procedure, Step, Tally, Timing, Type
from simulator.games.mtg.combat.keywords import HASTE
from simulator.games.mtg.rules.mana import can_afford
from simulator.games.mtg.state import Table

_BEGINNING, _ANNOUNCING, _PAYING_MANA, _PAYING, _PAID = range(5)


@kernel
def offer_plays(game: Table, player: int) -> None:
    first, end = listeners(game, Role.RULE + Act.PLAYABLE, player)
    in_main = game.now.phase in (Step.FIRST_MAIN, Step.SECOND_MAIN)
    at_leisure = in_main and is_active(game, player) and game.piles[Zone.STACK].count == 0
    for place in range(first, end, 2):
        it, row = game.found[place], game.found[place + 1]
        again = place > first and game.found[place - 2] == it
        if _may_play(game, player, it, row, at_leisure) and (again or not is_offered(game, it)):
            offer(game, it, row, NONE, 0)
    game.found_count = first


@kernel
def _may_play(game: Table, player: int, it: int, row: int, at_leisure: bool) -> bool:
    thing, way = game.objects[it], game.program.abilities[row]
    if way.marks & Timing.CASTS:
        traits = game.program.definitions[_face_of(game, thing, way)].traits
        if traits.types & Type.LAND:
            lands = 1 + ruling(game, Act.MORE_LANDS, player, NONE, 0, 0)
            return at_leisure and game.now.seats[player].this_turn[Tally.LANDS_PLAYED] < lands
        if not (at_leisure or traits.types & Type.INSTANT or traits.features & Feature.FLASH):
            return False
        spell = game.program.sets[traits.sets[0]]
        for part in range(spell.first, spell.end):
            text = game.program.abilities[part]
            if text.topic == Role.RULE + Act.SPELL_TEXT and not holds(game, it, it, text.needs):
                return False
    if (way.marks & Timing.AS_SORCERY and not at_leisure) or not holds(game, it, it, way.test):
        return False
    if way.marks & Timing.TAPS and not can_tap(thing):
        return False
    return can_afford(game, player, way.price, it) and holds(game, it, it, way.needs)


@kernel
def can_tap(thing: Object) -> bool:
    """For {T} (CR 302.6)."""
    is_sick = thing.status & Status.SICK != 0 and thing.traits.keywords & HASTE == 0
    return thing.status & Status.TAPPED == 0 and not (
        is_sick and thing.traits.types & Type.CREATURE
    )


@kernel
def _face_of(game: Table, thing: Object, way: Ability) -> int:
    if way.marks & Timing.OTHER_FACE:
        return game.program.definitions[thing.card].other_face
    return thing.card


@verb
def play_answer(game: Table, frame: Frame) -> None:
    """Its scope is the player at first, and then the spell or ability."""
    if frame.step == _BEGINNING:
        _begin(game, frame, frame.scope, game.now.answer.thing, game.now.answer.ability)
        return
    played = game.objects[frame.scope]
    way = game.program.abilities[played.ability]
    if frame.step == _ANNOUNCING:
        game.magic.bill = way.price
        resume(frame, _PAYING_MANA)
        start_spell_text(game, frame, 0)
        then_do(game, frame, way.announce)
    elif frame.step == _PAYING_MANA:
        if way.marks & Timing.TAPS:
            set_tapped(game, played.source, True)
        call(game, frame, game.program.procedures[Procedure.PAY_MANA], _PAYING)
    elif frame.step == _PAYING:
        resume(frame, _PAID)
        start_spell_text(game, frame, 1)
        then_do(game, frame, way.cost)
    elif way.marks & Timing.SPECIAL:
        retire(game, frame.scope)
        then_do(game, frame, way.effect)
    else:
        casts = way.marks & Timing.CASTS != 0
        game.now.seats[played.controller].this_turn[Tally.SPELLS_CAST] += casts
        happened(game, Act.CASTS if casts else Act.ACTIVATES, frame.scope, played.controller, 1, 0)
        say_targets(game, frame.scope)


@kernel
def _begin(game: Table, frame: Frame, player: int, it: int, row: int) -> None:
    way = game.program.abilities[row]
    if way.marks & Timing.CASTS == 0:
        frame.scope = make_ability(game, it, row, Zone.STACK)
        resume(frame, _ANNOUNCING)
        return
    face = _face_of(game, game.objects[it], way)
    is_land = game.program.definitions[face].traits.types & Type.LAND != 0
    frame.scope = move(game, it, Zone.BATTLEFIELD if is_land else Zone.STACK, NONE)
    if frame.scope == NONE:
        return
    played = game.objects[frame.scope]
    define(game, played, face)
    give_to(played, player)
    if is_land:
        game.now.seats[player].this_turn[Tally.LANDS_PLAYED] += 1
        happened(game, Act.PLAYS_LAND, frame.scope, player, 1, 0)
    else:
        played.ability = row
        resume(frame, _ANNOUNCING)


@kernel
def start_spell_text(game: Table, frame: Frame, part: int) -> None:
    """Run each paragraph's announcement (0), cost (1) or effect (2), in order."""
    first = game.found_count
    collect_abilities(game, frame.scope, Role.RULE + Act.SPELL_TEXT, 0)
    for place in range(game.found_count - 1, first, -2):
        text = game.program.abilities[game.found[place]]
        start(game, frame.scope, (text.announce, text.cost, text.effect)[part])


@kernel
def say_targets(game: Table, it: int) -> None:
    row = game.objects[it].memory
    while row != NONE:
        if game.memos[row].legal != NONE:
            happened(game, Event.TARGETS, game.memos[row].thing, it, 1, 0)
        row = game.memos[row].next
