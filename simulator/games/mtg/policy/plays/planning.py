"""Chooses the next play: the land, and then the first step of the best use of the mana.

That is a knapsack problem. The plan is made again after each play, which may have changed it all.
"""

from simulator.core.codes import NONE, Kind, Zone
from simulator.core.objects import pile_of
from simulator.core.state import MOST_MEMOS, MOST_OBJECTS, Option
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Feature, Step, Tally, Timing, Type
from simulator.games.mtg.policy.mind import CARD, MOST_MANA, Choice, Rank, Use
from simulator.games.mtg.policy.plays.appraisal import appraise, is_land, mana_for, worth_of_land
from simulator.games.mtg.policy.worth.life import CLINCHING
from simulator.games.mtg.policy.worth.spending import count_mana, mana_to_cast
from simulator.games.mtg.rules.casting.playing import face_of, is_at_leisure
from simulator.games.mtg.rules.course.stops import Moment, is_stopped_for
from simulator.games.mtg.rules.mana import can_afford
from simulator.games.mtg.state import Table
from simulator.players.weighing import DECISIVE

PASS = -1

_TEMPO = 35  # for each mana of a spell, so that a turn's mana goes to the dearest
_READY_ANSWER = 115
_TRIFLE = 3
_MOST_USES = 24  # of one ability in a turn
_ROOM = 400  # objects or memos; with fewer left, nothing more is begun


@kernel
def next_play(game: Table, moment: int) -> int:
    """The option to take, or PASS."""
    mind, at_leisure = game.mind, is_at_leisure(game, game.thought.me)
    if _is_crowded(game):
        return PASS
    land = _best_land(game) if at_leisure else PASS
    count_mana(game)
    if land != PASS:
        return _before_land(game, land)
    mind.count, mind.is_reacting = 0, moment & (Moment.MAIN | Moment.THEIR_END) == 0
    for index in range(game.now.option_count - 1):
        option = game.options[index]
        is_timely = is_stopped_for(game, option.ability, moment)
        if not is_timely or is_land(game, option) or _is_worn(game, option):
            continue
        worth, mana, sets_off = appraise(game, option, mana_for(game, option))
        if worth >= DECISIVE // 2:
            return index
        if worth > _TRIFLE:
            rank = _rank_of(game, option, at_leisure, sets_off or worth >= CLINCHING)
            _list_option(game, index, worth, mana, rank)
    if mind.count > 0 and at_leisure and not mind.is_alone:
        _list_answers(game)
    first = _plan(game, min(mind.mana, MOST_MANA))
    return (
        PASS if first < 0 or mind.choices[first].rank == Rank.HELD else mind.choices[first].option
    )


@kernel
def _is_crowded(game: Table) -> bool:
    now = game.now
    lacks_objects = now.unused == NONE and now.made > MOST_OBJECTS - _ROOM
    return lacks_objects or (now.unused_memo == NONE and now.memos_made > MOST_MEMOS - _ROOM)


@kernel
def _best_land(game: Table) -> int:
    best, highest = PASS, 0
    for index in range(game.now.option_count):
        if is_land(game, game.options[index]):
            worth = worth_of_land(game, game.options[index])
            if worth > highest:
                best, highest = index, worth
    return best


@kernel
def _before_land(game: Table, land: int) -> int:
    """What waits for lands to enter goes first, if it can be cast without this one."""
    for index in range(game.now.option_count - 1):
        option = game.options[index]
        if (
            game.mind.plays[option.ability].loves_lands
            and appraise(game, option, mana_for(game, option))[0] > 0
        ):
            return index
    return land


@kernel
def _is_worn(game: Table, option: Option) -> bool:
    """Whether an ability has been used as often as can be of use in one turn."""
    past, used = game.piles[Zone.PAST], 0
    is_free = game.mind.plays[option.ability].is_free
    for place in range(past.count if is_free or past.count > _MOST_USES else 0):
        thing = game.objects[past.things[place]]
        is_same = thing.ability == option.ability and (thing.source == option.thing or not is_free)
        used += is_same and (thing.kind == Kind.ABILITY or thing.was_in == Zone.STACK)
    return used >= (1 if is_free else _MOST_USES)


@kernel
def _rank_of(game: Table, option: Option, at_leisure: bool, is_urgent: bool) -> int:
    mind, me, hint = game.mind, game.thought.me, game.mind.plays[option.ability]
    if not at_leisure:
        return hint.rank
    lacks_land = game.now.seats[me].this_turn[Tally.LANDS_PLAYED] == 0
    if lacks_land and hint.uses & Use.DRAWS:
        return Rank.ENGINE
    is_attacking = game.now.phase == Step.FIRST_MAIN and mind.attack > 0
    if is_attacking and mind.cards[game.objects[option.thing].card].ambushes:
        return Rank.HELD
    if not _is_instant(game, option):
        return hint.rank
    if hint.uses & Use.TRICKS and hint.uses & (Use.REMOVES | Use.DEVELOPS | Use.DRAWS) == 0:
        return Rank.HELD if game.now.phase == Step.FIRST_MAIN else hint.rank
    is_due = Use.MAKES_MANA | Use.DEVELOPS | Use.TRICKS
    is_due |= Use.REMOVES if mind.sides[mind.foe].creatures else 0
    is_fleeting = game.magic.players[me].pool.count > 0 or mind.has_dorks
    return (
        hint.rank if is_urgent or mind.is_alone or is_fleeting or hint.uses & is_due else Rank.HELD
    )


@kernel
def _is_instant(game: Table, option: Option) -> bool:
    """Whether it could as well be played in an opponent's turn."""
    way = game.program.abilities[option.ability]
    if way.marks & Timing.CASTS == 0:
        return way.marks & Timing.AS_SORCERY == 0 and not game.mind.plays[option.ability].is_limited
    traits = game.program.definitions[face_of(game, option.thing, way)].traits
    is_quick = traits.types & Type.INSTANT != 0 or traits.features & Feature.FLASH != 0
    return is_quick and option.number == NONE


@kernel
def _list_option(game: Table, index: int, worth: int, mana: int, rank: int) -> None:
    option, hint = game.options[index], game.mind.plays[game.options[index].ability]
    casts = game.program.abilities[option.ability].marks & Timing.CASTS != 0
    if casts:
        mana = min(mana, game.mind.mana)  # it is on offer, so something else helps to pay
        if hint.only_draws and rank != Rank.ENGINE:  # the board comes first
            worth = max(worth // 6, worth - 2 * CARD)
        worth += _TEMPO * mana
    _list(game, index, option.thing, max(0, mana - hint.makes), rank, worth)


@kernel
def _list(game: Table, option: int, thing: int, mana: int, rank: int, worth: int) -> None:
    choice = game.mind.choices[game.mind.count]
    choice.option, choice.thing, choice.mana, choice.rank, choice.worth = (
        option,
        thing,
        mana,
        rank,
        worth,
    )
    game.mind.count += 1


@kernel
def _list_answers(game: Table) -> None:
    """Keeping the mana for a counterspell is a play like any other."""
    mind, me = game.mind, game.thought.me
    hand = pile_of(game, Zone.HAND, me)
    for place in range(hand.count if pile_of(game, Zone.HAND, mind.foe).count else 0):
        it = hand.things[place]
        way = mind.cards[game.objects[it].card].way
        is_answer = (
            mind.plays[way].uses & Use.COUNTERS and mind.cards[game.objects[it].card].is_held
        )
        if is_answer and can_afford(game, me, game.program.abilities[way].price, it, way):
            mana = mana_to_cast(game, it, way)
            _list(game, PASS, NONE, mana, Rank.HELD, _READY_ANSWER + _TEMPO * mana)
            return


@kernel
def _plan(game: Table, mana: int) -> int:
    """The choice that goes first. Of those for one card, or each copy of it, one is taken."""
    mind, first = game.mind, 0
    for spent in range(mana + 1):
        mind.best[spent], mind.opener[spent] = 0, -1
    while first < mind.count:
        end = first + 1
        while end < mind.count and mind.choices[end].thing == mind.choices[first].thing:
            end += 1
        for _ in range(_copies_of(game, mind.choices[first].thing)):
            for spent in range(mana, -1, -1):
                _try_group(game, first, end, spent)
        first = end
    return mind.opener[mana]


@kernel
def _copies_of(game: Table, it: int) -> int:
    thing, hand, copies = game.objects[it], pile_of(game, Zone.HAND, game.thought.me), 0
    if thing.zone != Zone.HAND or thing.traits.types & Type.LEGENDARY:
        return 1
    for place in range(hand.count):
        copies += game.objects[hand.things[place]].card == thing.card
    return copies


@kernel
def _try_group(game: Table, first: int, end: int, spent: int) -> None:
    mind = game.mind
    best, opener = mind.best[spent], mind.opener[spent]
    for index in range(first, end):
        choice = mind.choices[index]
        if choice.mana <= spent and mind.best[spent - choice.mana] + choice.worth > best:
            best, opener = (
                mind.best[spent - choice.mana] + choice.worth,
                mind.opener[spent - choice.mana],
            )
            if opener < 0 or _goes_before(choice, mind.choices[opener]):
                opener = index
    mind.best[spent], mind.opener[spent] = best, opener


@kernel
def _goes_before(choice: Choice, other: Choice) -> bool:
    """The better of two goes first, since the colours may not stretch to both."""
    return choice.rank < other.rank or (choice.rank == other.rank and choice.worth > other.worth)
