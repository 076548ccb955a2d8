"""Playing a land, and proposing and paying for a spell or ability (CR 305, 601.2, 602.2)."""

from simulator.core.codes import NONE, Ask, Event, Kind, Zone
from simulator.core.evaluating import find
from simulator.core.events import happened, make_ability
from simulator.core.frames import ask, offer, offer_nothing, report, resume, start, then_do
from simulator.core.memory import forget, memorize
from simulator.core.moving import move, relocate, set_tapped
from simulator.core.objects import add, define, give_to, pile_of, present, retire, take, you_in
from simulator.core.state import Frame
from simulator.core.vocabulary import Abilities, Effect, Group, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Procedure, Question, Standing, Tally, Timing, Type
from simulator.games.mtg.rules.casting.playing import (
    WHEN_TOLD,
    face_of,
    offer_card,
    say_targets,
    this_step,
)
from simulator.games.mtg.rules.casting.terms import (
    CAST_BEFORE,
    CAST_FROM,
    COMMANDER_CASTS,
    COST,
    GIVEN_UP,
    PLEDGES,
    draw_up_bill,
    next_x,
    parts_of,
)
from simulator.games.mtg.rules.mana import can_pay_bill, open_bill
from simulator.games.mtg.state import Table

_BEGINNING, _EXTRAS, _ASKING_X, _TOLD_X, _AIMING, _PAYING, _PAID = range(7)


@verb
def play_answer(game: Table, frame: Frame) -> None:
    """Its scope is the player at first, and then the spell or ability."""
    if frame.step == _BEGINNING:
        _begin(game, frame)
    elif frame.step == _EXTRAS:
        _announce(game, frame, True, _ASKING_X if game.magic.play.has_x else _AIMING)
    elif frame.step == _ASKING_X:
        _ask_x(game, frame)
    elif frame.step in (_TOLD_X, _AIMING):
        if frame.step == _TOLD_X:
            game.objects[frame.scope].x = game.now.answer.number
        _announce(game, frame, False, _PAYING)
    elif frame.step == _PAYING:
        resume(frame, _PAID)
        pay_next_cost(game, frame)
    else:
        _finish(game, frame)


@kernel
def _begin(game: Table, frame: Frame) -> None:
    player, option, play = frame.scope, game.now.answer, game.magic.play
    way, zone = game.program.abilities[option.ability], game.objects[option.thing].zone
    play.card, play.grantor, play.permit = option.thing, option.other, option.number
    play.depth, play.costs_begun, play.fell_short = game.now.depth, 0, False
    if way.marks & Timing.CASTS:
        face = face_of(game, option.thing, way)
        if game.program.definitions[face].traits.types & Type.LAND:
            _play_land(game, player, face)
            return
        play.it = relocate(game, option.thing, Zone.STACK, NONE)
        define(game, game.objects[play.it], face)
        game.objects[play.it].ability = option.ability
        memorize(game, play.it, CAST_FROM, NONE, zone)
    else:
        play.it = make_ability(game, option.thing, option.ability, Zone.STACK)
        game.objects[play.it].x = 0
    give_to(game.objects[play.it], player)
    frame.scope, play.has_x = play.it, draw_up_bill(game, play.it, zone)
    resume(frame, _EXTRAS)


@kernel
def _play_land(game: Table, player: int, face: int) -> None:
    play = game.magic.play
    play.it = NONE
    game.now.seats[player].this_turn[Tally.LANDS_PLAYED] += 1
    start(game, play.grantor, game.program.abilities[play.permit].effect)
    land = move(game, play.card, Zone.BATTLEFIELD, NONE)
    if game.objects[land].zone == Zone.BATTLEFIELD:
        define(game, game.objects[land], face)
        give_to(game.objects[land], player)
        happened(game, Act.PLAYS_LAND, land, player, 1, 0)


@kernel
def _announce(game: Table, frame: Frame, extras: bool, step: int) -> None:
    """Start the announcements of additional costs, or else of all other parts."""
    resume(frame, step)
    first, end = parts_of(game, frame.scope)
    for place in range(end - 1, first, -2):
        part = game.program.abilities[game.found[place]]
        if (part.topic == COST) == extras:
            start(game, frame.scope, part.announce)


@kernel
def _ask_x(game: Table, frame: Frame) -> None:
    x = next_x(game, frame.scope, 0)
    while x >= 0:
        offer(game, NONE, NONE, NONE, x)
        x = next_x(game, frame.scope, x + 1)
    if game.now.option_count == 0:
        _give_up(game)
    else:
        ask(game, frame, you_in(game, frame.scope), Ask.NUMBER, _TOLD_X)


@verb
def pay_next_cost(game: Table, frame: Frame) -> None:
    """Each cost has this between its choices and its payment. So all choices are made first, then
    mana is paid, and then all else (CR 601.2g-h)."""
    play, played = game.magic.play, game.objects[frame.scope]
    first, end = parts_of(game, frame.scope)
    for place in range(first + 1 + 2 * play.costs_begun, end, 2):
        play.costs_begun += 1
        if game.program.abilities[game.found[place]].cost != NONE:
            start(game, frame.scope, game.program.abilities[game.found[place]].cost)
            return
    if play.fell_short or not can_pay_bill(game, frame.scope):
        _give_up(game)
        return
    play.it = NONE
    start(game, frame.scope, game.program.procedures[Procedure.PAY_MANA])
    if game.program.abilities[played.ability].marks & Timing.TAPS:
        set_tapped(game, played.host, True)


@kernel
def _give_up(game: Table) -> None:
    """Undo a play that its choices have made impossible (CR 733). Nothing has been paid yet.

    The card is not offered again in this step, lest a player choose the same for ever.
    """
    play = game.magic.play
    played, card = game.objects[play.it], game.objects[play.card]
    _release_pledges(game, play.it)
    open_bill(game, 0, NONE, 0)
    retire(game, play.it)
    played.was_in = Zone.NOWHERE
    if played.kind != Kind.ABILITY:
        take(game.piles[Zone.PAST], play.card)
        card.zone, card.became, card.went_to = card.was_in, NONE, Zone.NOWHERE
        add(pile_of(game, card.zone, card.owner), play.card)
        game.now.seats[card.owner].on_top += card.zone == Zone.LIBRARY
    forget(game, play.card, GIVEN_UP)
    memorize(game, play.card, GIVEN_UP, NONE, this_step(game))
    game.now.depth, play.it, play.fell_short = play.depth, NONE, True
    game.frames[play.depth - 1].done = True


@kernel
def _release_pledges(game: Table, it: int) -> None:
    row = game.objects[it].memory
    while row != NONE:
        if game.memos[row].name == PLEDGES:
            game.objects[game.memos[row].thing].status &= (
                -1 - Standing.PLEDGED - Standing.PLEDGED_TO_TAP
            )
        row = game.memos[row].next
    forget(game, it, PLEDGES)


@kernel
def _finish(game: Table, frame: Frame) -> None:
    it, play = frame.scope, game.magic.play
    played = game.objects[it]
    way = game.program.abilities[played.ability]
    _release_pledges(game, it)
    if way.marks & Timing.SPECIAL:
        retire(game, it)
        then_do(game, frame, way.effect)
        return
    if way.marks & Timing.CASTS:
        start(game, play.grantor, game.program.abilities[play.permit].effect)
        earlier = 0
        for player in range(1, game.now.players + 1):
            earlier += game.now.seats[player].this_turn[Tally.SPELLS_CAST]
        if earlier > 0:
            memorize(game, it, CAST_BEFORE, NONE, earlier)
        game.now.seats[played.controller].this_turn[Tally.SPELLS_CAST] += 1
        if played.came_from == Zone.COMMAND:
            memorize(game, played.controller, COMMANDER_CASTS - played.card, NONE, 1)
        happened(game, Event.MOVES, play.card, it, 1, Zone.STACK)
    happened(
        game, Act.CASTS if way.marks & Timing.CASTS else Act.ACTIVATES, it, played.controller, 1, 0
    )
    say_targets(game, it)


@verb
def play_by(
    game: Table,
    frame: Frame,
    cards: Group,
    permission: Abilities,
    otherwise: Effect = NONE,
    must: bool = False,
) -> None:
    """You may play one of them as this resolves, whatever its type (CR 608.2g)."""
    player = you_in(game, frame.scope)
    if frame.step == 0:
        first, end = find(game, frame.scope, NONE, cards)
        permit = game.program.sets[permission].first
        for place in range(first, end):
            card = present(game, frame.scope, game.found[place])
            offer_card(game, player, card, frame.scope, permit, WHEN_TOLD)
        if not must or game.now.option_count == 0:
            offer_nothing(game)
        ask(game, frame, player, Question.CAST, 1)
    elif frame.step == 1 and game.now.answer.thing != NONE:
        frame.a = game.now.answer.thing
        resume(frame, 2)
        start(game, player, game.program.procedures[Procedure.PLAY])
    elif frame.step == 1 or game.magic.play.fell_short:
        then_do(game, frame, otherwise)
    else:
        report(game, frame, game.objects[frame.a].became, 1)
