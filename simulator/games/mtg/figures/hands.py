"""Which opening hands to keep, and what to put on the bottom. The counts are Frank Karsten's.

`quick` and the on-curve figures judge alike, by `figures.hand`, so they keep the same hands.
"""

from simulator.core.codes import Ask, Zone
from simulator.core.objects import pile_of
from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.games.mtg.rules.course.opening import cards_owed
from simulator.games.mtg.state import HAND_SIZE, Table

SMALLEST_HAND = 4  # kept whatever it holds
_FEWEST_LANDS, _FEWEST_IF_FREE, _MOST_OF_SEVEN, _MOST_OF_FEWER = 2, 3, 5, 4
_FEWEST_SPELLS = 3  # that are kept, before any land goes to the bottom


@kernel
def keep_answer(game: Table) -> int:
    """The option to take for `Question.KEEP`."""
    player = game.now.asked
    _pick_up(game, player)
    kept = keeps_hand(game, player, game.magic.players[player].mulligans)
    return 0 if game.options[0].number == kept else game.now.option_count - 1


@kernel
def is_bottoming(game: Table) -> bool:
    held = pile_of(game, Zone.HAND, game.now.asked).count
    is_opening = game.now.turn == 0 and game.now.question == Ask.PICK
    return is_opening and held > HAND_SIZE - cards_owed(game, game.now.asked)


@kernel
def bottom_answer(game: Table) -> int:
    player, hand = game.now.asked, game.figures.hand
    _pick_up(game, player)
    size, card = HAND_SIZE - cards_owed(game, player), 0
    picked = game.objects[game.frames[game.now.depth - 1].scope].memory
    for _ in range(1 + _picked_so_far(game, picked)):
        card = zones.take(hand, card_to_bottom(game, player, size))
    option = game.now.option_count - 1
    while option > 0 and game.objects[game.options[option].thing].card != card:
        option -= 1
    return option


@kernel
def _picked_so_far(game: Table, memo: int) -> int:
    """They stay in the hand until all are picked."""
    picked = 0
    while memo:
        thing = game.objects[game.memos[memo].thing]
        picked += thing.zone == Zone.HAND and thing.owner == game.now.asked
        memo = game.memos[memo].next
    return picked


@kernel
def _pick_up(game: Table, player: int) -> None:
    pile, hand = pile_of(game, Zone.HAND, player), game.figures.hand
    hand.count = 0
    for place in range(pile.count):
        zones.add(hand, game.objects[pile.things[place]].card)


@kernel
def keeps_hand(game: Table, player: int, mulligans: int) -> bool:
    """Of seven cards. It leaves in the hand those that would stay."""
    hand, free = game.figures.hand, game.setup.free_mulligans
    size, has_rule = HAND_SIZE - max(0, mulligans - free), game.setup.habits[player].has_keep_rule
    meets_rule = has_rule and _meets_rule(game, player, -1)
    while hand.count > size:
        zones.take(hand, card_to_bottom(game, player, size))
    if has_rule or size <= SMALLEST_HAND:
        return meets_rule or size <= SMALLEST_HAND
    fewest = _FEWEST_IF_FREE if mulligans < free else _FEWEST_LANDS
    return fewest <= _sources(game) <= (_MOST_OF_SEVEN if size == HAND_SIZE else _MOST_OF_FEWER)


@kernel
def _sources(game: Table) -> int:
    """A land that gives no mana is no reason to keep a hand."""
    figures, sources = game.figures, 0
    for place in range(figures.hand.count):
        sources += figures.glances[figures.hand.cards[place]].is_source
    return sources


@kernel
def card_to_bottom(game: Table, player: int, size: int) -> int:
    """A place in the hand: the dearest spell while spells are too many, else the idlest land."""
    hand, has_rule = game.figures.hand, game.setup.habits[player].has_keep_rule
    spare_land = hand.count - _sources(game) <= size - _FEWEST_SPELLS
    chosen, lowest = 0, 1 << 30
    for place in range(hand.count):
        is_source = game.figures.glances[hand.cards[place]].is_source
        if is_source:
            worth = _colors_given(game, place)
        else:
            worth = 100 - min(game.program.definitions[hand.cards[place]].traits.cost, 50)
        worth += 1000 * (is_source != spare_land)
        if has_rule and not _meets_rule(game, player, place):
            worth += 10_000
        if worth < lowest:
            chosen, lowest = place, worth
    return chosen


@kernel
def _colors_given(game: Table, place: int) -> int:
    """The colours that a land makes, counting most those that the hand would otherwise lack."""
    hand, glances, others, asked = game.figures.hand, game.figures.glances, 0, 0
    for other in range(hand.count):
        if other != place:
            others |= glances[hand.cards[other]].kinds
            asked |= glances[hand.cards[other]].asks
    kinds = glances[hand.cards[place]].kinds
    alone = kinds & ~others
    return kinds.bit_count() + 4 * alone.bit_count() + 12 * (alone & asked).bit_count()


@kernel
def _meets_rule(game: Table, player: int, without: int) -> bool:
    """The user's own, if one place of the hand is left out."""
    rule, hand = game.setup.habits[player].keep, game.figures.hand
    for want in range(rule.wants):
        held = 0
        for place in range(hand.count):
            if place != without:
                held += rule.wanted_by[game.setup.lines[hand.cards[place]]] >> want & 1
        if held < rule.at_least[want] or held > rule.at_most[want]:
            return False
    return True
