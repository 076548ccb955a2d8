"""What happens to a player, and to their cards that the thinker cannot see. `it` is the player."""

from simulator.core.codes import Zone
from simulator.core.evaluating import value
from simulator.core.objects import is_active, pile_of, you_in
from simulator.core.vocabulary import Amount, amount
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Standing, Step, Tally
from simulator.games.mtg.policy.judges.moves import discarded
from simulator.games.mtg.policy.mind import CARD
from simulator.games.mtg.policy.worth.cards import colors_worth, land_worth
from simulator.games.mtg.policy.worth.life import own_point, worth_of_harm
from simulator.games.mtg.policy.worth.survey import punch_of
from simulator.games.mtg.state import HAND_SIZE, Table
from simulator.players.weighing import DECISIVE, side_of

_RESERVE = 7  # cards that a player likes to leave in their library
_THEIR_LIFE = 6
_SMALL_CHANGE, _CUSHION = 2, 12  # in life
_RASH_POINT = 15


@amount
def loses_life(game: Table, scope: int, it: int, count: Amount) -> int:
    """Against an opponent, the thinker does not spend the last of their life in large sums."""
    lost = value(game, scope, it, count)
    is_rash = it == game.thought.me and lost > _SMALL_CHANGE and not game.mind.is_alone
    short = min(lost, max(0, _CUSHION - game.now.seats[it].life + lost)) if is_rash else 0
    return worth_of_harm(game, it, lost) - _RASH_POINT * short


@amount
def gains_life(game: Table, scope: int, it: int, count: Amount) -> int:
    gained = max(0, value(game, scope, it, count))
    if side_of(game, it) < 0:
        return -_THEIR_LIFE * gained
    return gained * own_point(game, game.now.seats[it].life + gained)


@kernel
def _library_of(game: Table, player: int) -> int:
    return pile_of(game, Zone.LIBRARY, player).count


@amount
def draws(game: Table, scope: int, it: int, count: Amount) -> int:
    drawn, side = value(game, scope, it, count), side_of(game, it)
    if drawn <= 0 or game.setup.idle[it]:
        return 0
    if drawn > _library_of(game, it):
        return -side * DECISIVE
    return takes(game, scope, it, count, CARD)


@amount
def takes(game: Table, scope: int, it: int, count: Amount, each: int) -> int:
    """Cards into the hand. Those that a full hand has no room for are only a choice."""
    taken = max(0, min(value(game, scope, it, count), _library_of(game, it)))
    if taken > 0 and _library_of(game, it) - taken < _RESERVE:
        return -side_of(game, it) * CARD * taken
    each -= game.mind.hand_tax if it == game.thought.me else 0
    room = max(0, HAND_SIZE + 2 - pile_of(game, Zone.HAND, it).count)
    return side_of(game, it) * (each * min(taken, room) + each // 8 * max(0, taken - room))


@amount
def spends_library(game: Table, scope: int, it: int, count: Amount) -> int:
    """Cards are exiled from its top, which matters only when few are left."""
    is_short = _library_of(game, it) - value(game, scope, it, count) < _RESERVE
    return -side_of(game, it) * 10 * CARD if is_short and not game.setup.idle[it] else 0


@amount
def takes_lands(game: Table, scope: int, it: int, count: Amount) -> int:
    mind = game.mind
    if it != game.thought.me:
        return takes(game, scope, it, count, CARD // 2)
    short = mind.styles[it].lands - mind.sides[it].lands - mind.spare_lands
    is_due = mind.spare_lands == 0 and (short >= 0 or mind.dearest > mind.sides[it].lands)
    each = 2 * CARD if is_due else CARD if short > 0 else CARD // 3
    had = mind.sides[it].kinds | mind.spare_kinds
    return takes(game, scope, it, count, each + colors_worth(game, mind.asked_kinds & ~had, had))


@amount
def ramps(game: Table, scope: int, it: int, count: Amount) -> int:
    """Lands onto the battlefield."""
    found = max(0, min(value(game, scope, it, count), _library_of(game, it), 4))
    return side_of(game, it) * found * (land_worth(game, it) + CARD // 3)


@amount
def mills(game: Table, scope: int, it: int, count: Amount) -> int:
    cards, library = value(game, scope, it, count), _library_of(game, it)
    if cards <= 0 or game.setup.idle[it] or library == 0:
        return 0
    if side_of(game, it) < 0:
        return 10 * CARD if cards >= library else cards * (1 + 2 * CARD // library)
    return -5 * CARD if library - cards < _RESERVE else cards * game.mind.styles[it].milling


@amount
def loses_cards(game: Table, scope: int, it: int, count: Amount, each: int) -> int:
    """From their hand."""
    lost = min(value(game, scope, it, count), pile_of(game, Zone.HAND, it).count)
    return -side_of(game, it) * each * max(0, lost)


@amount
def is_robbed(game: Table, scope: int, it: int, count: Amount) -> int:
    """You choose what they discard. A player may want that of their own."""
    hand, best = pile_of(game, Zone.HAND, it), -CARD
    if it != game.thought.me or you_in(game, scope) != it:
        return loses_cards(game, scope, it, count, 3 * CARD // 2)
    for place in range(hand.count):
        best = max(best, discarded(game, scope, hand.things[place]))
    return best


@amount
def fogs(game: Table, scope: int, it: int) -> int:
    """Damage to them is prevented for the turn."""
    battlefield, damage = game.piles[Zone.BATTLEFIELD], 0
    if it != game.thought.me or is_active(game, it) or game.now.phase != Step.DECLARE_BLOCKERS:
        return 0
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.status & (Standing.ATTACKING | Standing.BLOCKED) == Standing.ATTACKING:
            damage += punch_of(thing)
    return -worth_of_harm(game, it, damage)


@amount
def plays_more_lands(game: Table, scope: int, it: int) -> int:
    has_played = game.now.seats[it].this_turn[Tally.LANDS_PLAYED] > 0
    is_used = it == game.thought.me and game.mind.spare_lands > (not has_played)
    return land_worth(game, it) if is_used else 0
