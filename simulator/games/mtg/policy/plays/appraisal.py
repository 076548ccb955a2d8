"""What one land, spell or ability would be worth if it were played now."""

from simulator.core.codes import NONE, Kind, Status, Zone
from simulator.core.evaluating import holds
from simulator.core.events import is_heard, listeners, look_at
from simulator.core.objects import pile_of
from simulator.core.state import Option
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Step, Tally, Timing, Type
from simulator.games.mtg.policy.judges.permanents import tapped
from simulator.games.mtg.policy.mind import CARD, MANA, PlayHint, Rank
from simulator.games.mtg.policy.worth.arrivals import (
    imagine_card,
    weigh_ability,
    weigh_arrival,
    worth_untapped,
)
from simulator.games.mtg.policy.worth.cards import (
    colors_worth,
    has_namesake,
    in_hand,
    land_worth,
    worth_as_piece,
)
from simulator.games.mtg.policy.worth.spending import mana_to_cast, suppose_payment, try_land
from simulator.games.mtg.prices import mana_in, xs_in
from simulator.games.mtg.rules.casting.playing import face_of
from simulator.games.mtg.rules.casting.terms import CAST_BEFORE, CAST_FROM
from simulator.games.mtg.rules.mana import can_afford
from simulator.games.mtg.state import HAND_SIZE, Table
from simulator.players.weighing import DECISIVE, imagine, suppose, weigh

_LAND_DROP, _SLOW_LAND, _LOYALTY = 150, 15, 60
_DEAR_MANA = 25
_MOST_XS = 8  # that are tried, from the greatest down


@kernel
def is_land(game: Table, option: Option) -> bool:
    way = game.program.abilities[option.ability]
    if way.marks & Timing.CASTS == 0:
        return False
    return game.program.definitions[face_of(game, option.thing, way)].traits.types & Type.LAND != 0


@kernel
def worth_of_land(game: Table, option: Option) -> int:
    """A turn with mana to spare is the time for a land that may enter tapped."""
    mind, thing = game.mind, game.objects[option.thing]
    face = face_of(game, option.thing, game.program.abilities[option.ability])
    hint, it = mind.cards[face], imagine_card(game, face, game.thought.me)
    worth = _LAND_DROP + weigh_arrival(game, it, hint.enters) + _SLOW_LAND * hint.is_slow
    if hint.is_growing or hint.is_choosy:
        worth += _beyond_print(game, it)
    is_wasted = has_namesake(game, it)
    game.thought.objects -= 1
    if is_wasted:
        return 0
    if hint.kinds and not hint.is_source:  # it is worth what it will find
        worth += land_worth(game, game.thought.me)
    if thing.zone != Zone.HAND:
        return worth + CARD // 2
    if thing.traits.types & Type.LAND:
        return worth - _SLOW_LAND * (hint.uses != 0)
    is_needed = mind.sides[game.thought.me].lands < mind.styles[game.thought.me].lands
    return worth - in_hand(game, option.thing) if is_needed else 0


@kernel
def _beyond_print(game: Table, it: int) -> int:
    """What an imagined land is worth more, or less, than a plain one of the same colours."""
    hint, had = game.mind.cards[game.objects[it].card], game.mind.sides[game.thought.me].kinds
    worth = -colors_worth(game, hint.kinds, had) // 2 if hint.is_choosy else 0
    made, spent = try_land(game, it)
    if hint.is_growing:
        worth += MANA * (made - hint.makes) + worth_as_piece(game, it)
    return worth if hint.is_slow else worth + MANA * spent - worth_untapped(game, it)


@kernel
def mana_for(game: Table, option: Option) -> int:
    """With X as 0."""
    way, permit = game.program.abilities[option.ability], game.program.abilities[option.number]
    hint, card = game.mind.plays[option.ability], game.mind.cards[game.objects[option.thing].card]
    if way.marks & Timing.CASTS == 0:
        return hint.mana + (hint.needs_source and card.makes > 0 and card.is_source)
    own = 0 if permit.marks & Timing.WAIVES else mana_to_cast(game, option.thing, option.ability)
    return own + mana_in(permit.price)


@kernel
def appraise(game: Table, option: Option, mana: int) -> tuple[int, int, bool]:
    """Its worth, its mana with the best X, and whether it sets off anything of the thinker's."""
    mind, way = game.mind, game.program.abilities[option.ability]
    xs = xs_in(way.price) if game.program.abilities[option.number].marks & Timing.WAIVES == 0 else 0
    most = max(0, mind.mana - mana) // xs if xs else _MOST_XS // 2 * (way.marks & Timing.HAS_X != 0)
    best, spent, sets_off = 0, mana, False
    for x in range(most, max(-1, most - _MOST_XS), -1):
        mind.playing, mind.paying = option.thing, mana + x * xs
        if way.marks & Timing.CASTS:
            worth, triggered = _worth_of_spell(game, option, x)
        else:
            worth, triggered = _worth_of_ability(game, option, x), 0
        worth -= _DEAR_MANA * max(0, min(mind.paying, mind.mana) - max(0, mind.cheap_mana))
        if x == most or worth + triggered >= best:
            best, spent, sets_off = worth + triggered, mind.paying, triggered > 1
    mind.playing, mind.paying = NONE, 0
    return best, spent, sets_off


@kernel
def _worth_of_ability(game: Table, option: Option, x: int) -> int:
    way, it = game.program.abilities[option.ability], imagine(game, option.thing, game.thought.me)
    game.objects[it].ability, game.objects[it].x = option.ability, x
    source = game.objects[option.thing]
    status = source.status
    if game.mind.plays[option.ability].needs_source and way.marks & Timing.TAPS == 0:
        source.status |= Status.TAPPED  # and so it stays, if the others cannot pay without it
        if can_afford(game, game.thought.me, way.price, option.thing, option.ability):
            source.status = status
    worth = weigh(game, it, game.mind.plays[option.ability].whole)
    game.thought.objects, source.status = game.thought.objects - 1, status
    if way.marks & Timing.TAPS and game.objects[option.thing].traits.types & Type.CREATURE:
        worth += tapped(game, NONE, option.thing)
    return worth + (_LOYALTY if way.marks & Timing.LOYALTY else 0)


@kernel
def _worth_of_spell(game: Table, option: Option, x: int) -> tuple[int, int]:
    """Its own, and that of what casting it triggers."""
    mind, me, zone = game.mind, game.thought.me, game.objects[option.thing].zone
    face = face_of(game, option.thing, game.program.abilities[option.ability])
    memos, it = game.thought.memos, imagine_card(game, face, me)
    spell, hint = game.objects[it], mind.plays[option.ability]
    spell.ability, spell.x, spell.came_from = option.ability, x, zone
    suppose(game, it, CAST_FROM, NONE, zone)
    suppose(game, it, CAST_BEFORE, NONE, game.now.seats[me].this_turn[Tally.SPELLS_CAST])
    suppose_payment(game, it, mind.paying)
    triggered = _worth_of_triggers(game, it)
    worth = weigh(game, it, mind.plays[option.number].whole) + weigh_arrival(game, it, hint.whole)
    game.thought.objects, game.thought.memos = game.thought.objects - 1, memos
    storm = game.now.seats[me].this_turn[Tally.SPELLS_CAST] if hint.rank == Rank.LAST else -1
    if hint.burn * (storm + 1) >= max(1, game.now.seats[mind.foe].life):  # no one copy is lethal
        worth += DECISIVE
    worth += mind.hand_tax if zone == Zone.HAND else 0
    return worth - _patience(game, option, hint), triggered


@kernel
def _worth_of_triggers(game: Table, spell: int) -> int:
    if not is_heard(game, Act.CASTS):
        return 0
    me, worth = game.thought.me, 0
    first, end = listeners(game, Act.CASTS, NONE)
    look_at(game, spell, me, 1, 0)
    game.now.seats[me].this_turn[Tally.SPELLS_CAST] += 1
    for place in range(first, end, 2):
        holder, row = game.found[place], game.found[place + 1]
        if holds(game, holder, spell, game.program.abilities[row].test):
            worth += weigh_ability(game, holder, game.mind.plays[row].whole, spell, me)
    game.now.seats[me].this_turn[Tally.SPELLS_CAST] -= 1
    game.nested, game.found_count = game.nested - 1, first
    return worth


@kernel
def _patience(game: Table, option: Option, hint: PlayHint) -> int:
    """The worth of keeping the card. It is less if the card would be lost, or the mana go idle."""
    thing = game.objects[option.thing]
    if thing.kind != Kind.CARD or (thing.zone != Zone.HAND and option.number != NONE):
        return min(1, hint.patience)
    is_full = pile_of(game, Zone.HAND, game.thought.me).count > HAND_SIZE
    if is_full or game.mind.is_alone or thing.zone != Zone.HAND:
        return hint.patience // 2
    return 3 * hint.patience // 4 if game.now.phase == Step.END else hint.patience
