"""Follows a deck's mana through a game that is played, with all its ramp, draws and discounts.

Nobody can win or lose that game, so a fast win takes no turns out of the figures.
"""

from simulator.core.codes import Ask, Kind, Role, Zone
from simulator.core.events import collect_abilities
from simulator.core.objects import make, pile_of
from simulator.engine.kernels import kernel
from simulator.engine.records import clear
from simulator.games.mtg.codes import Act, Step, Tally, Timing
from simulator.games.mtg.figures.records import MANA_TURNS, MOST_MANA
from simulator.games.mtg.prices import xs_in
from simulator.games.mtg.rules.mana import can_afford, hold_sources, mana_at_hand
from simulator.games.mtg.state import FIRST_SEAT, Table

_ALL_WATCHED, _THEN_ONE_IN = 1000, 16
_LONGEST_TURN = 5000  # steps; a longer one is a loop that would have won
_ENDLESS_LIFE = 1 << 20  # so that the player does not spend all on a win that will not come


@kernel
def is_watched(number: int) -> bool:
    """A long run watches only some of its games, which keeps it quick."""
    return number < _ALL_WATCHED or number % _THEN_ONE_IN == 0


@kernel
def begin_watch(game: Table) -> None:
    """Of a game that is set up."""
    clear(game.figures.watch)
    make(game, Kind.EFFECT, game.figures.endless, FIRST_SEAT, Zone.EFFECTS)
    game.now.seats[FIRST_SEAT + 1].life = _ENDLESS_LIFE
    game.asks_always = True


@kernel
def watch(game: Table) -> bool:
    """As a player is asked something. Gives whether the game is to go on."""
    now, seen = game.now, game.figures.watch
    turn = now.seats[FIRST_SEAT].turns
    if turn > MANA_TURNS or now.steps > _LONGEST_TURN:
        return False
    in_main = now.phase in (Step.FIRST_MAIN, Step.SECOND_MAIN) and now.active == FIRST_SEAT
    if now.question != Ask.ACT or turn == 0:
        return True
    for index in range(now.option_count):  # these may be cast in some other way
        option = game.options[index]
        way = game.program.abilities[option.ability]
        if way.marks & Timing.CASTS and way.marks & Timing.OTHER_FACE == 0:
            _note(game, option.thing, xs_in(way.price) == 0)
    if in_main and game.piles[Zone.STACK].count == 0:
        hold_sources(game, True)
        spent = now.seats[FIRST_SEAT].this_turn[Tally.MANA_ON_SPELLS]
        seen.mana[turn] = max(seen.mana[turn], spent + mana_at_hand(game, FIRST_SEAT))
        for zone in (Zone.HAND, Zone.COMMAND):
            pile = pile_of(game, zone, FIRST_SEAT)
            for place in range(pile.count):
                _note(game, pile.things[place], _is_affordable(game, pile.things[place]))
        hold_sources(game, False)
    return True


@kernel
def _is_affordable(game: Table, card: int) -> bool:
    """At its printed cost with X as 1, though a goldfish may give it nothing to target."""
    row = game.objects[card].card
    line, first = game.setup.lines[row], game.found_count
    demand = game.figures.demands[line]
    if game.figures.watch.castable_on[line] or demand.turn == 0:
        return False
    collect_abilities(game, card, Role.RULE + Act.PLAYABLE, 0)
    end, game.found_count = game.found_count, first
    for pair in range(first, end, 2):
        way = game.found[pair + 1]
        if game.program.abilities[way].marks & Timing.CASTS:
            return can_afford(game, FIRST_SEAT, demand.price, card, way, xs_in(demand.price))
    return False


@kernel
def _note(game: Table, card: int, is_castable: bool) -> None:
    thing, seen, turn = game.objects[card], game.figures.watch, game.now.seats[FIRST_SEAT].turns
    line = game.setup.lines[thing.card]
    if game.setup.own_lines[line] != thing.card:  # it came from the sideboard, or is a copy's
        return
    if seen.held_on[line] == 0:
        seen.held_on[line] = turn
    if is_castable and seen.castable_on[line] == 0:
        seen.castable_on[line] = turn


@kernel
def end_watch(game: Table) -> None:
    """A game that was cut short keeps the mana that it last had."""
    seen, counts, last = game.figures.watch, game.counts, game.now.seats[FIRST_SEAT].turns
    game.asks_always = False
    counts.watched += 1
    for turn in range(1, MANA_TURNS + 1):
        counts.mana_on[turn, min(MOST_MANA, seen.mana[min(turn, last)])] += 1
    for line in range(game.figures.lines):
        counts.held_on[line, seen.held_on[line]] += 1
        counts.castable_on[line, seen.castable_on[line]] += 1
