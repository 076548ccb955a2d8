"""Chooses a colour, a type or a card's name."""

from simulator.core.codes import Kind, Zone
from simulator.core.objects import is_there, pile_of
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Type
from simulator.games.mtg.policy.mind import Use
from simulator.games.mtg.policy.worth.cards import colors_worth
from simulator.games.mtg.rules.nouns.qualities import Quality, has_quality
from simulator.games.mtg.state import Table
from simulator.players.weighing import side_of


@kernel
def answer_name(game: Table) -> int:
    """A name or a colour to guard against is an opponent's commonest; all else is one's own."""
    frame, mind = game.frames[game.now.depth - 1], game.mind
    source = game.objects[game.objects[frame.scope].source]
    is_mana = (
        mind.cards[source.card].uses & Use.MAKES_MANA != 0 or mind.cards[source.card].is_source
    )
    is_color = frame.a in (Quality.COLOR, Quality.BASIC_LAND_TYPE)
    side = -1 if frame.a == Quality.NAME or (frame.a == Quality.COLOR and not is_mana) else 1
    if frame.a == Quality.NAME and mind.plays[game.objects[frame.scope].ability].names_own:
        return _commonest_in_hand(game)
    best, highest = 0, -1000
    for index in range(game.now.option_count):
        number = game.options[index].number
        worth = _count_with(game, frame.a, number, side)
        worth -= 100 * _is_own_name(game, number) if frame.a == Quality.NAME else 0
        if is_color and side > 0:
            worth += 10 * colors_worth(game, 1 << number - 1, mind.sides[game.thought.me].kinds)
        if worth > highest:
            best, highest = index, worth
    return best


@kernel
def _commonest_in_hand(game: Table) -> int:
    hand, best, most = pile_of(game, Zone.HAND, game.thought.me), 0, 0
    for index in range(game.now.option_count):
        held = 0
        for place in range(hand.count):
            held += game.objects[hand.things[place]].traits.name == game.options[index].number
        if held > most:
            best, most = index, held
    return best


@kernel
def _is_own_name(game: Table, name: int) -> bool:
    deck = game.setup.decks[game.thought.me]
    for place in range(deck.count):
        if game.program.definitions[deck.cards[place]].traits.name == name:
            return True
    return False


@kernel
def _count_with(game: Table, quality: int, number: int, side: int) -> int:
    """Decklists are open, so all of a side's cards count; those seen to be at hand count more."""
    total = 0
    for it in range(1, game.now.made):
        thing = game.objects[it]
        is_spell = (
            thing.kind == Kind.CARD and is_there(thing) and thing.traits.types & Type.LAND == 0
        )
        if (
            is_spell
            and side_of(game, thing.owner) == side
            and has_quality(game, it, quality, number)
        ):
            is_at_hand = thing.zone == (Zone.HAND if thing.owner == game.thought.me else Zone.STACK)
            total += 4 if is_at_hand or thing.zone == Zone.BATTLEFIELD else 1
    return total
