"""Finds what each land of a deck gives by playing it, under the real rules, beside the others.

The other lands lie tapped, so whatever mana there is afterwards is the new land's. Life is
paid and cards are revealed; where a face, a colour or a type is chosen, every answer is tried.
"""

from simulator.core.codes import NONE, Ask, Kind, Status, Zone
from simulator.core.frames import start
from simulator.core.interpreter import answer, begin, run
from simulator.core.objects import is_there, make
from simulator.core.state import MOST_OPTIONS
from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.records import clear
from simulator.games.mtg.codes import Procedure, Step, Timing, Type
from simulator.games.mtg.figures.records import CROWD, Land
from simulator.games.mtg.prices import mana_in
from simulator.games.mtg.purse import Mana
from simulator.games.mtg.rules.mana.paying import is_for_casting
from simulator.games.mtg.rules.mana.sources import survey
from simulator.games.mtg.rules.mana.taps import is_restricted, mana_from
from simulator.games.mtg.state import FIRST_SEAT, Table

_MIXED = -1  # a crowd of all the deck's sorts of land
_MOST_QUESTIONS = 32
_LAST = MOST_OPTIONS  # as the number of an answer


@kernel
def study_lands(game: Table) -> None:
    figures, asked_always = game.figures, game.asks_always
    game.asks_always = True
    for line in range(figures.lines):
        if is_land(game, line) and _first_of_sort(game, line) == line:
            zones.add(figures.sorts, line)
    for line in range(figures.lines):
        if is_land(game, line):
            _study(game, line)
    for line in range(figures.lines):
        if is_land(game, line):
            _study_fetching(game, line)
    game.asks_always, figures.is_studied = asked_always, True


@kernel
def is_land(game: Table, line: int) -> bool:
    return game.figures.glances[game.setup.own_lines[line]].is_land


@kernel
def _first_of_sort(game: Table, line: int) -> int:
    """Of the lands that have the same types and make the same mana."""
    rows, definitions, glances = (
        game.setup.own_lines,
        game.program.definitions,
        game.figures.glances,
    )
    traits = definitions[rows[line]].traits
    for other in range(line):
        like = definitions[rows[other]].traits
        is_alike = like.types == traits.types and like.subtypes == traits.subtypes
        if is_alike and glances[rows[other]].kinds == glances[rows[line]].kinds:
            return other
    return line


@kernel
def _study(game: Table, line: int) -> None:
    figures, land = game.figures, game.figures.lands[line]
    at_once, later = _try_all_answers(game, line, _MIXED, 0, Zone.BATTLEFIELD)
    for count in range(CROWD + 1):
        land.at_once[count], land.later[count] = at_once, later
    crowd = CROWD * figures.sorts.count
    if _try_all_answers(game, line, _MIXED, crowd, Zone.BATTLEFIELD) == (at_once, later):
        land.minds_hand = _try_all_answers(game, line, _MIXED, crowd, Zone.HAND)[0] != at_once
        if not land.minds_hand:
            return
    zone = Zone.HAND if land.minds_hand else Zone.BATTLEFIELD
    for place in range(figures.sorts.count):
        sort = figures.sorts.cards[place]
        if _try_all_answers(game, line, sort, CROWD, zone) == (at_once, later):
            continue
        for other in range(figures.lines):
            land.minds[other] |= is_land(game, other) and _first_of_sort(game, other) == sort
        for count in range(1, CROWD + 1):
            first, second = _try_all_answers(game, line, sort, count, zone)
            land.at_once[count] = first | (land.at_once[count] if land.minds_others else 0)
            land.later[count] = second | (land.later[count] if land.minds_others else 0)
        land.minds_others = True


@kernel
def _try_all_answers(game: Table, line: int, sort: int, count: int, zone: int) -> tuple[int, int]:
    """The kinds that it can make on the turn that it is played, and on later ones."""
    at_once = later = nth = 0
    land, answers = game.figures.lands[line], 1
    while nth < answers:
        card = _set_out(game, line, sort, count, zone)
        answers = max(answers, _play(game, card, nth, False))
        at_once |= _kinds_made(game, land, count > 0)
        _untap_newcomers(game)
        later |= _kinds_made(game, land, count > 0)
        nth += 1
    return at_once, later


@kernel
def _study_fetching(game: Table, line: int) -> None:
    figures, land, rows = game.figures, game.figures.lands[line], game.setup.own_lines
    for count in range(CROWD + 1):
        card = _set_out(game, line, _MIXED, count, Zone.BATTLEFIELD)
        for other in range(figures.lines):
            if is_land(game, other):
                make(game, Kind.CARD, rows[other], FIRST_SEAT, Zone.LIBRARY)
        _play(game, card, _LAST, True)
        if not _has_fetched(game):
            land.finds.count = 0
            return
        land.fetches_at_once[count] = _kinds_made(game, land, False) != 0


@kernel
def _has_fetched(game: Table) -> bool:
    battlefield = game.piles[Zone.BATTLEFIELD]
    newest = battlefield.things[battlefield.count - 1] if battlefield.count else NONE
    return game.objects[newest].came_from == Zone.LIBRARY


@kernel
def _set_out(game: Table, line: int, sort: int, count: int, zone: int) -> int:
    """A main phase with the land in hand, which it gives."""
    setup, now, sorts = game.setup, game.now, game.figures.sorts
    begin(game, setup.players, game.seed, 0)
    clear(game.magic)
    for player in range(1, setup.players + 1):
        now.seats[player].life = setup.life
    card = make(game, Kind.CARD, setup.own_lines[line], FIRST_SEAT, Zone.HAND)
    for place in range(count):
        other = sorts.cards[place % sorts.count] if sort == _MIXED else sort
        row = _land_face(game, setup.own_lines[other])
        if other != line or game.program.definitions[row].traits.types & Type.LEGENDARY == 0:
            _add_bystander(game, row, zone)
    now.active, now.phase = FIRST_SEAT, Step.FIRST_MAIN
    now.turn = now.seats[FIRST_SEAT].turns = count + 1
    rules = make(game, Kind.EFFECT, setup.rules, FIRST_SEAT, Zone.EFFECTS)
    start(game, rules, game.program.procedures[Procedure.PRIORITY])
    return card


@kernel
def _add_bystander(game: Table, row: int, zone: int) -> None:
    """It counts by its types alone: its text does nothing, and it is nobody's namesake."""
    thing = game.objects[make(game, Kind.CARD, row, FIRST_SEAT, zone)]
    thing.status |= Status.TAPPED
    thing.traits.types &= -1 - Type.LEGENDARY
    thing.traits.hears = 0


@kernel
def _land_face(game: Table, row: int) -> int:
    definition = game.program.definitions[row]
    return row if definition.traits.types & Type.LAND else definition.other_face


@kernel
def _play(game: Table, card: int, nth: int, fetches: bool) -> int:
    """Give the same answer to all that is asked. Gives the most answers that there were."""
    now, answers, land = game.now, 1, game.figures.lands[game.setup.lines[game.objects[card].card]]
    for _ in range(_MOST_QUESTIONS):
        run(game)
        if now.over or now.question == Ask.NOTHING:
            break
        first, count = 0, now.option_count
        if now.question == Ask.ACT:
            first, count = _plays_of(game, card, fetches)
        elif now.question == Ask.WHETHER:
            first, count = count - 1, 1
        elif now.question in (Ask.PICK, Ask.TARGET):
            first, count = _pick(game, land) if fetches else 0, 1
        answers = max(answers, count)
        answer(game, first + min(nth, count - 1))
    return answers


@kernel
def _plays_of(game: Table, card: int, fetches: bool) -> tuple[int, int]:
    """The first and the number of the options that play the land, or sacrifice it; or the pass."""
    first, count, thing = game.now.option_count - 1, 0, game.objects[card]
    for index in range(game.now.option_count - 1):
        option = game.options[index]
        marks = game.program.abilities[option.ability].marks
        if is_there(thing):
            other = game.program.definitions[thing.card].other_face
            face = game.program.definitions[other if marks & Timing.OTHER_FACE else thing.card]
            is_play = marks & Timing.CASTS != 0 and face.traits.types & Type.LAND != 0
            fits = is_play and option.thing == card
        else:
            fits = fetches and option.thing == thing.became
        if fits and game.piles[Zone.STACK].count == 0:
            first, count = min(first, index), count + 1
    return first, max(1, count)


@kernel
def _pick(game: Table, land: Land) -> int:
    """Note what a search can find, and take a land that enters untapped if there is one."""
    chosen = 0
    for index in range(game.now.option_count):
        thing = game.objects[game.options[index].thing]
        if thing.zone != Zone.LIBRARY:
            continue
        line = game.setup.lines[thing.card]
        if zones.place_of(land.finds, line) < 0:
            zones.add(land.finds, line)
        found = game.figures.lands[line]
        if found.at_once[0] and found.at_once[CROWD]:
            chosen = index
    return chosen


@kernel
def _untap_newcomers(game: Table) -> None:
    game.magic.players[FIRST_SEAT].pool.count = 0
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.turn == game.now.turn:
            thing.status &= -1 - Status.TAPPED - Status.SICK


@kernel
def _kinds_made(game: Table, land: Land, can_feed: bool) -> int:
    """For any spell. What it makes only for some is noted in the land."""
    survey(game, FIRST_SEAT, 0)
    kinds = 0
    for index in range(game.purse.tap_count):
        tap = game.purse.taps[index]
        is_gain = tap.price == 0 or (can_feed and mana_from(tap) > mana_in(tap.price) == 1)
        if not is_gain or game.objects[tap.thing].zone == Zone.HAND:
            continue
        for batch in range(tap.count):
            if not is_restricted(game, tap.batches[batch]):
                kinds |= tap.batches[batch].kinds
            else:
                _note_uses(game, land, tap.batches[batch])
    return kinds


@kernel
def _note_uses(game: Table, land: Land, mana: Mana) -> None:
    land.is_narrow = game.figures.has_narrow_lands = True
    for line in range(game.figures.lines):
        card = make(game, Kind.CARD, game.setup.own_lines[line], FIRST_SEAT, Zone.OUTSIDE)
        land.kinds_for[line] |= mana.kinds if is_for_casting(game, mana, card) else 0
