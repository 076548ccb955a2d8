"""What a position between two turns is worth."""

from simulator.core.codes import NONE, Zone
from simulator.core.objects import are_opponents, counters_on, is_active, pile_of
from simulator.core.state import Object
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import KnownCounter, Type
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.state import LETHAL_POISON
from simulator.games.mtg.policy.deep.signs import Sign
from simulator.games.mtg.policy.worth.survey import EVASION, punch_of
from simulator.games.mtg.state import Table
from simulator.players.deep.records import SURE

_GOOD = (
    kw.VIGILANCE | kw.FIRST_STRIKE | kw.TRAMPLE | kw.DEATHTOUCH | kw.LIFELINK | kw.INDESTRUCTIBLE
) | (kw.REACH | kw.MENACE | kw.INFECT)
_MOST_CARDS = 8  # that count in a hand
_BIGGEST = 15  # power or toughness that counts


@kernel
def worth_to_searcher(game: Table) -> int:
    """It levels off as odds do, but more slowly, so that a lead is still worth widening."""
    ours = theirs = rivals = 0
    for player in range(1, game.now.players + 1):
        if game.now.seats[player].lost:
            continue
        worth = _worth_of_side(game, player)
        if are_opponents(game, game.search.me, player):
            theirs, rivals = theirs + worth, rivals + 1
        else:
            ours += worth
    lead = ours - theirs // rivals
    return int(SURE * lead / (abs(lead) + game.scales.big_lead))


@kernel
def _worth_of_side(game: Table, player: int) -> int:
    scales, worth = game.scales, 0
    if game.setup.idle[player]:
        return scales.harm * _life_of(game, player)
    read_signs(game, player)
    for sign in range(len(Sign)):
        worth += scales.weights[sign] * scales.signs[sign]
    return worth


@kernel
def read_signs(game: Table, player: int) -> None:
    """Into `scales.signs`."""
    signs, life = game.scales.signs, _life_of(game, player)
    for sign in range(len(Sign)):
        signs[sign] = 0
    signs[Sign.TO_MOVE] = is_active(game, player)
    signs[Sign.LIFE], signs[Sign.LOW_LIFE] = min(life, 40), min(life, 10)
    signs[Sign.LAST_LIFE] = min(life, 4)
    signs[Sign.DECKING] = max(0, 6 - pile_of(game, Zone.LIBRARY, player).count)
    _read_hand(game, player, _read_battlefield(game, player))
    graveyard, worth = pile_of(game, Zone.GRAVEYARD, player), 0
    for place in range(graveyard.count):
        worth += game.mind.cards[game.objects[graveyard.things[place]].card].buried
    worth += game.mind.styles[player].fuel * min(graveyard.count, 10)
    signs[Sign.GRAVEYARD] = min(worth // 10, 40)
    for other in range(1, game.now.players + 1):
        if are_opponents(game, player, other) and not game.now.seats[other].lost:
            pressure = 10 * signs[Sign.POWER] // max(1, _life_of(game, other))
            signs[Sign.PRESSURE] = max(signs[Sign.PRESSURE], min(pressure, 15))


@kernel
def _life_of(game: Table, player: int) -> int:
    poison = counters_on(game.objects[player], KnownCounter.POISON)
    life = game.now.seats[player].life
    return min(life, 2 * (LETHAL_POISON - poison)) if poison else life


@kernel
def _read_battlefield(game: Table, player: int) -> int:
    """Gives the player's sources of mana."""
    signs, battlefield = game.scales.signs, game.piles[Zone.BATTLEFIELD]
    sources = kinds = text = 0
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.controller != player:
            continue
        traits, hint = thing.traits, game.mind.cards[thing.definition]
        if hint.is_source or traits.types & Type.LAND:
            sources, kinds = sources + max(1, hint.makes), kinds | hint.kinds
        if traits.types & Type.CREATURE:
            _read_creature(game, thing)
        elif traits.types & Type.LAND == 0:
            signs[Sign.OTHERS] += 1
        text += hint.text if traits.set_count else 0
        signs[Sign.COST] += min(traits.cost, 8)
        signs[Sign.LOYALTY] += min(counters_on(thing, KnownCounter.LOYALTY), 8)
    signs[Sign.TEXT] = text // 10
    signs[Sign.FIRST_SOURCES] = min(sources, 3)
    signs[Sign.NEXT_SOURCES] = max(0, min(sources, 6) - 3)
    signs[Sign.LAST_SOURCES] = max(0, min(sources, 12) - 6)
    signs[Sign.COLORS] = (kinds & game.mind.styles[player].colors).bit_count()
    return sources


@kernel
def _read_creature(game: Table, thing: Object) -> None:
    signs, traits = game.scales.signs, thing.traits
    is_still = traits.keywords & (kw.CANT_ATTACK | kw.DEFENDER) != 0
    power = 0 if is_still else min(punch_of(thing), _BIGGEST)
    signs[Sign.CREATURES] += 1
    signs[Sign.POWER] += power
    signs[Sign.EVASIVE_POWER] += power if traits.keywords & EVASION else 0
    signs[Sign.TOUGHNESS] += min(traits.toughness, _BIGGEST)
    signs[Sign.KEYWORDS] += (traits.keywords & _GOOD).bit_count()


@kernel
def _read_hand(game: Table, player: int, sources: int) -> None:
    signs, mind, hand = game.scales.signs, game.mind, pile_of(game, Zone.HAND, player)
    lands = 0
    for place in range(hand.count):
        lands += game.objects[hand.things[place]].traits.types & Type.LAND != 0
    for place in range(hand.count):
        thing = game.objects[hand.things[place]]
        hint = mind.cards[thing.card]
        if thing.traits.types & Type.LAND == 0:
            mana = mind.plays[hint.way].mana - hint.discount
            is_ready = hint.way != NONE and mana <= sources + min(1, lands)
            signs[Sign.READY_SPELLS if is_ready else Sign.DISTANT_SPELLS] += 1
    signs[Sign.READY_SPELLS] = min(signs[Sign.READY_SPELLS], _MOST_CARDS)
    signs[Sign.NEEDED_LANDS] = max(0, min(lands, mind.styles[player].lands - sources))
    signs[Sign.SPARE_LANDS] = lands - signs[Sign.NEEDED_LANDS]
