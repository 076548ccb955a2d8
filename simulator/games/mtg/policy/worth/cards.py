"""What a card is worth to its player in each zone."""

from simulator.core.codes import NONE, Kind, Status, Zone
from simulator.core.objects import counters_on, pile_of
from simulator.core.state import Object
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import KnownCounter, Type
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.policy.mind import CARD, Use
from simulator.games.mtg.policy.worth.spending import uses_at_hand
from simulator.games.mtg.policy.worth.survey import EVASION, punch_of
from simulator.games.mtg.state import Table

POWER, TOUGHNESS, KEYWORD, LOYALTY = 22, 12, 10, 25

_NEW_PIECE = 45
_BODY, _RACING, _FROZEN = 30, 20, 30
_FIRST_LAND, _NEXT_LAND, _LAST_LAND = 220, 25, 35
_GOOD = (
    kw.VIGILANCE | kw.FIRST_STRIKE | kw.TRAMPLE | kw.DEATHTOUCH | kw.LIFELINK | kw.INDESTRUCTIBLE
) | (kw.REACH | kw.MENACE | kw.INFECT | kw.HASTE)


@kernel
def on_battlefield(game: Table, it: int) -> int:
    thing = game.objects[it]
    traits, hint = thing.traits, game.mind.cards[thing.definition]
    if hint.is_hate and game.mind.is_alone:
        return 0
    if hint.is_lock:
        return _as_lock(game, thing)
    worth = hint.text if traits.set_count else 0
    if traits.types & Type.CREATURE:
        worth += _as_creature(thing) + (land_worth(game, thing.controller) // 2 * hint.is_source)
        if game.mind.is_alone and traits.keywords & kw.DEFENDER == 0:
            worth += _in_race(game, punch_of(thing))
    elif hint.is_source:
        worth += land_worth(game, thing.controller) * (1 + min(hint.makes, 3)) // 2
    if traits.types & Type.PLANESWALKER:
        worth += LOYALTY * counters_on(thing, KnownCounter.LOYALTY)
    return worth


@kernel
def _as_creature(thing: Object) -> int:
    traits = thing.traits
    attack = POWER * min(punch_of(thing), 12) * (4 if traits.keywords & EVASION else 3) // 3
    if traits.keywords & (kw.CANT_ATTACK | kw.DEFENDER):
        attack //= 4
    worth = _BODY + attack + KEYWORD * (traits.keywords & _GOOD).bit_count()
    return worth + (0 if traits.keywords & kw.CANT_BLOCK else TOUGHNESS * min(traits.toughness, 12))


@kernel
def _in_race(game: Table, power: int) -> int:
    """Against a goldfish, a creature attacks on each of the turns that are left."""
    left = game.now.seats[game.mind.foe].life - game.mind.attack - game.mind.burn
    turns = min(3, max(0, left) // (game.mind.sides[game.thought.me].power + 4))
    return _RACING * min(power, 8) * turns


@kernel
def _as_lock(game: Table, lock: Object) -> int:
    """What keeps all players from untapping is good for the one who has less tapped."""
    battlefield, lead = game.piles[Zone.BATTLEFIELD], -game.mind.paying
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.status & Status.TAPPED:
            lead += -1 if thing.controller == lock.controller else 1
    return _FROZEN * lead


@kernel
def land_worth(game: Table, player: int) -> int:
    """Of one of a player's lasting sources of mana."""
    mind, lands = game.mind, game.mind.sides[player].lands
    worth = _FIRST_LAND - _NEXT_LAND * lands
    if player == game.thought.me:
        worth += _NEXT_LAND if mind.dearest >= lands else -_NEXT_LAND
        worth -= _NEXT_LAND // 2 * mind.spare_lands
    return max(_LAST_LAND, worth)


@kernel
def colors_worth(game: Table, kinds: int, had: int) -> int:
    """Of a source of these kinds of mana to the thinker, for the turns to come."""
    mind = game.mind
    kinds &= mind.styles[game.thought.me].colors
    worth = 25 * (kinds & mind.asked_kinds & ~had).bit_count() + 14 * (kinds & ~had).bit_count()
    return worth + 12 * (kinds & mind.doubled_kinds).bit_count() + 2 * kinds.bit_count()


@kernel
def in_hand(game: Table, it: int) -> int:
    """A card that is not there yet is judged as one more."""
    mind, thing = game.mind, game.objects[it]
    hint, side = mind.cards[thing.card], mind.sides[thing.owner]
    is_own, is_land = thing.owner == game.thought.me, thing.traits.types & Type.LAND != 0
    lands = side.lands + (mind.spare_lands - (is_land and thing.zone == Zone.HAND) if is_own else 1)
    as_land = 0
    if hint.is_land:
        short = max(mind.styles[thing.owner].lands, mind.dearest * is_own) - lands
        as_land = 190 if lands < 2 else min(160, 90 + 25 * short) if short > 0 else 70 + 15 * short
        had = side.kinds | (0 if thing.zone == Zone.HAND else mind.spare_kinds)
        as_land = max(15, as_land) + (colors_worth(game, hint.kinds, had) if is_own else 0)
        if is_own and not _has_copy(game, it, Zone.HAND):
            as_land += worth_as_piece(game, it)
    if is_land:
        return as_land
    return max(as_land, _as_spell(game, thing, lands) if is_own else _as_theirs(game, thing, lands))


@kernel
def worth_as_piece(game: Table, it: int) -> int:
    """Lands that make more mana in company are worth collecting, one of each."""
    is_growing = game.mind.cards[game.objects[it].card].is_growing
    return _NEW_PIECE if is_growing and not _has_copy(game, it, Zone.BATTLEFIELD) else 0


@kernel
def _has_copy(game: Table, it: int, zone: int) -> bool:
    """Whether the thinker has another of that card there."""
    pile = pile_of(game, zone, game.thought.me)
    for place in range(pile.count):
        other = game.objects[pile.things[place]]
        is_alike = other.card == game.objects[it].card and other.controller == game.thought.me
        if is_alike and pile.things[place] != it:
            return True
    return False


@kernel
def _as_spell(game: Table, thing: Object, lands: int) -> int:
    mind, hint = game.mind, game.mind.cards[thing.card]
    if hint.uses & uses_at_hand(game) == 0:
        return CARD // 8 if mind.is_alone else 3 * CARD // 4
    worth = _as_theirs(game, thing, lands)
    if hint.uses == Use.MAKES_MANA or hint.is_source:
        worth -= 15 * max(0, lands + 1 - mind.styles[thing.owner].lands)
    made = mind.sides[thing.owner].kinds | mind.spare_kinds
    return max(20, worth - (25 if thing.traits.colors & ~made else 0))


@kernel
def _as_theirs(game: Table, thing: Object, lands: int) -> int:
    """By its cost: the dearer the better, as far as the lands go."""
    hint = game.mind.cards[thing.card]
    short = max(0, game.mind.plays[hint.way].mana - hint.discount - lands - 1)
    worth = CARD - 5 + 8 * min(thing.traits.cost, 6) + (10 if hint.uses & Use.BUILDS else 0)
    return max(hint.least, worth - 30 * short)


@kernel
def in_graveyard(game: Table, it: int) -> int:
    thing = game.objects[it]
    if thing.kind != Kind.CARD:
        return 0
    return game.mind.cards[thing.card].buried + game.mind.styles[thing.owner].fuel


@kernel
def is_doomed(game: Table, it: int) -> bool:
    """An opponent's spell or ability is about to remove it."""
    mind, thing = game.mind, game.objects[it]
    if mind.threat == NONE or not _is_target(game, mind.threat, it):
        return False
    play = mind.plays[game.objects[mind.threat].ability]
    is_enough = play.blow == 0 or play.blow >= thing.traits.toughness - thing.damage
    return play.uses & Use.REMOVES != 0 and is_enough and thing.controller == game.thought.me


@kernel
def _is_target(game: Table, spell: int, it: int) -> bool:
    row = game.objects[spell].memory
    while row != NONE and (game.memos[row].thing != it or game.memos[row].legal == NONE):
        row = game.memos[row].next
    return row != NONE


@kernel
def has_namesake(game: Table, it: int) -> bool:
    """Whether the legend rule would take it or another."""
    thing, battlefield = game.objects[it], game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count if thing.traits.types & Type.LEGENDARY else 0):
        other = game.objects[battlefield.things[place]]
        is_alike = other.traits.name == thing.traits.name and other.controller == thing.controller
        if is_alike and battlefield.things[place] != it:
            return True
    return False
