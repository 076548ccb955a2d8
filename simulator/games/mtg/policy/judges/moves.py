"""Cards and permanents that change zones, or come to be."""

from simulator.core.codes import NONE, Kind, Status, Zone
from simulator.core.evaluating import value
from simulator.core.objects import pile_of, you_in
from simulator.core.vocabulary import Amount, Defined, amount
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import PERMANENT, Tally, Type
from simulator.games.mtg.combat.keywords import INDESTRUCTIBLE
from simulator.games.mtg.policy.judges.spells import countered
from simulator.games.mtg.policy.mind import CARD
from simulator.games.mtg.policy.worth.arrivals import is_imagined, weigh_ability, worth_of_new
from simulator.games.mtg.policy.worth.cards import in_graveyard, in_hand, is_doomed, on_battlefield
from simulator.games.mtg.policy.worth.fights import would_die
from simulator.games.mtg.policy.worth.spending import could_pay
from simulator.games.mtg.state import Table
from simulator.players.weighing import side_of

_UNTHINKABLE = -1000
_REPLAYING, _REPLAYING_MANA, _ENTERING_AGAIN = 30, 25, 50
_MOST_TOKENS = 12


@amount
def moved(game: Table, scope: int, it: int, zone: Zone) -> int:
    """To any zone but the battlefield; in a library, to where it will not be drawn."""
    thing = game.objects[it]
    if thing.zone == Zone.BATTLEFIELD:
        return leaving(game, it, zone)
    if thing.zone == Zone.STACK:
        return 0 if thing.source == game.objects[scope].source else countered(game, scope, it) // 2
    if (
        it == game.mind.playing
        and thing.zone == Zone.HAND
        and game.objects[scope].kind == Kind.CARD
    ):
        return _UNTHINKABLE  # it will be on the stack by then
    worth = in_graveyard(game, it) if zone == Zone.GRAVEYARD else 0
    if zone == Zone.HAND:
        worth = in_hand(game, it) - game.mind.hand_tax
    elif zone == Zone.COMMAND:
        worth = 2 * CARD
    elif thing.zone == Zone.LIBRARY and _is_on_top(game, it):
        worth += CARD - in_hand(game, it)
    if thing.zone == Zone.HAND:
        worth -= in_hand(game, it)
    elif thing.zone == Zone.GRAVEYARD:
        worth -= in_graveyard(game, it) // (3 if zone == Zone.HAND else 1) + 1
    return side_of(game, thing.owner) * worth


@kernel
def leaving(game: Table, it: int, zone: int) -> int:
    """The worth of a permanent's going there."""
    thing, hint = game.objects[it], game.mind.cards[game.objects[it].definition]
    is_land = thing.traits.types & Type.LAND != 0
    if is_land and is_imagined(game, it):
        return _UNTHINKABLE
    whole = on_battlefield(game, it)
    lost = whole // 8 if is_doomed(game, it) or would_die(game, it) else whole
    lost -= thing.status & Status.TAPPED  # of two alike, the tapped one goes
    kept = in_graveyard(game, it) // 3 if zone == Zone.GRAVEYARD else 0
    if zone in (Zone.HAND, Zone.COMMAND) and thing.kind == Kind.CARD:
        again = min(whole - _REPLAYING - _REPLAYING_MANA * thing.traits.cost, 2 * CARD)
        kept = (
            whole - _delay(game, it)
            if is_land
            else max(0, again) + _ENTERING_AGAIN * (hint.enters > 0)
        )
    worth = side_of(game, thing.owner) * kept - side_of(game, thing.controller) * lost
    return worth + (weigh_ability(game, it, hint.leaves, it, NONE) if zone == Zone.GRAVEYARD else 0)


@kernel
def _delay(game: Table, it: int) -> int:
    """What it costs to have a land back in the hand: little, if it is the turn's land again."""
    player = game.objects[it].controller
    has_played = game.now.seats[player].this_turn[Tally.LANDS_PLAYED] > 0
    is_spare = player == game.thought.me and game.mind.spare_lands == 0 and not has_played
    if is_spare:
        return _REPLAYING // 3
    waiting = min(2, game.mind.spare_lands) if player == game.thought.me else 1
    tax = game.mind.hand_tax if player == game.thought.me else 0
    return tax + _REPLAYING + _REPLAYING_MANA * (waiting + (game.mind.sides[player].lands < 4))


@kernel
def _is_on_top(game: Table, it: int) -> bool:
    """Among the cards whose places are known."""
    owner = game.objects[it].owner
    library = pile_of(game, Zone.LIBRARY, owner)
    for depth in range(min(game.now.seats[owner].on_top, library.count)):
        if library.things[library.count - 1 - depth] == it:
            return True
    return False


@amount
def put_on_top(game: Table, scope: int, it: int) -> int:
    """It is drawn in place of an unseen card."""
    thing = game.objects[it]
    side = side_of(game, thing.owner)
    if thing.zone == Zone.BATTLEFIELD:
        return leaving(game, it, Zone.LIBRARY)
    if thing.zone == Zone.HAND:
        return moved(game, scope, it, Zone.LIBRARY) + side * (in_hand(game, it) - CARD) // 2
    return side * (in_hand(game, it) - CARD)


@amount
def shuffled(game: Table, scope: int, it: int) -> int:
    """A player's library, of which the thinker may know the top."""
    library, worth = pile_of(game, Zone.LIBRARY, it), 0
    for depth in range(min(game.now.seats[it].on_top, library.count, 3) * (it == game.thought.me)):
        card = library.things[library.count - 1 - depth]
        if game.objects[card].seen_by >> it & 1:
            worth += (CARD - in_hand(game, card)) // (1 + depth)
    return worth


@amount
def discarded(game: Table, scope: int, it: int) -> int:
    thing = game.objects[it]
    hint = game.mind.cards[thing.card]
    if thing.zone != Zone.HAND:
        return 0
    if hint.has_madness and thing.owner != game.thought.me:
        return 0
    if hint.has_madness and could_pay(game, hint.madness):
        return CARD // 2
    return moved(game, scope, it, Zone.GRAVEYARD)


@amount
def destroyed(game: Table, scope: int, it: int) -> int:
    thing = game.objects[it]
    if thing.zone != Zone.BATTLEFIELD or thing.traits.keywords & INDESTRUCTIBLE:
        return 0
    return leaving(game, it, Zone.GRAVEYARD)


@amount
def sacrificed(game: Table, scope: int, it: int) -> int:
    return leaving(game, it, Zone.GRAVEYARD) if game.objects[it].zone == Zone.BATTLEFIELD else 0


@amount
def arrives(game: Table, scope: int, it: int, is_tapped: bool, is_yours: bool, turned: bool) -> int:
    """One that is on the battlefield now is taken to have left it first."""
    thing, other = game.objects[it], game.program.definitions[game.objects[it].card].other_face
    face = other if turned and other != NONE else thing.card
    if thing.kind != Kind.CARD or game.program.definitions[face].traits.types & PERMANENT == 0:
        return 0
    name, thing.traits.name = thing.traits.name, 0  # it is no namesake of itself
    worth = worth_of_new(game, face, you_in(game, scope) if is_yours else thing.owner, is_tapped)
    thing.traits.name = name
    lost = in_graveyard(game, it) if thing.zone == Zone.GRAVEYARD else 0
    lost += in_hand(game, it) if thing.zone == Zone.HAND else 0
    return worth - side_of(game, thing.owner) * lost // 3


@amount
def created(
    game: Table, scope: int, it: int, token: Defined, count: Amount, is_tapped: bool
) -> int:
    """`it` is the player."""
    made = min(_MOST_TOKENS, value(game, scope, NONE, count))
    return made * worth_of_new(game, token, it, is_tapped) if made > 0 else 0


@amount
def copied(game: Table, scope: int, it: int, count: Amount) -> int:
    made = min(_MOST_TOKENS, value(game, scope, NONE, count))
    return made * worth_of_new(game, game.objects[it].traits.copied, you_in(game, scope), False)
