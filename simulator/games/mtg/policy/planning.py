"""Chooses what to do next in a main phase: the kill if it is there, or else the best use of mana.

Both are knapsack problems over the mana in reach. Only the first step of the answer is taken, and
the plan is then made again, since each play can draw a card or change a cost.
"""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.mtg.policy.appraisal import AFTER_COMBAT, appraise, times_usable
from simulator.games.mtg.policy.choices import survey
from simulator.games.mtg.rules.paying import can_pay, generic_cost
from simulator.games.mtg.rules.purse import count_mana
from simulator.games.mtg.rules.stack import is_ready
from simulator.games.mtg.state import (
    FIRST_MAIN,
    FROM_ASIDE,
    FROM_GRAVEYARD,
    FROM_HAND,
    MOST_MANA,
    MOST_OPTIONS,
    MOST_PLANNED_MANA,
    NOWHERE,
    ON_BOARD,
    Option,
    Play,
    Seat,
    Thoughts,
)
from simulator.games.mtg.vocabulary import When


@kernel
def choose_play(me: Seat, foe_life: int) -> bool:
    """Put the next play in `me.resolving`, with the purse counted for it. False to move on."""
    mind = me.thoughts
    survey(me)
    count_mana(me)
    list_options(me)
    if mind.count == 0:
        return False
    mana = mana_to_plan_with(me)
    if mind.attack + plan(mind, mana, True) < foe_life:
        plan(mind, mana, False)
    elif mind.attack >= foe_life:
        return False
    if mind.opener[mana] < 0:
        return False
    option = mind.options[mind.opener[mana]]
    if option.order == AFTER_COMBAT and me.step == FIRST_MAIN:
        return False
    copy_play(option.play, me.resolving)
    me.resolving.that = NOWHERE
    return True


@kernel
def copy_play(play: Play, copy: Play) -> None:
    copy.ability, copy.zone, copy.card = play.ability, play.zone, play.card
    copy.slot, copy.that, copy.x = play.slot, play.that, play.x


@kernel
def mana_to_plan_with(me: Seat) -> int:
    return max(0, min(me.purse.count - me.purse.signets, MOST_PLANNED_MANA))


@kernel
def list_options(me: Seat) -> None:
    """Everything that could be paid for now and would do some good."""
    me.thoughts.count = 0
    for place in range(me.hand.count):
        card = me.hand.cards[place]
        group = me.thoughts.count
        _list_face(me, card, card, FROM_HAND, NOWHERE, group)
        if me.book.faces[card].back != NO_CARD:
            _list_face(me, me.book.faces[card].back, card, FROM_HAND, NOWHERE, group)
    for place in range(me.aside.count):
        card = me.aside.cards[place]
        _list_face(me, card, card, FROM_ASIDE, NOWHERE, me.thoughts.count)
    if me.book.whens >> When.FLASHBACK.value & 1:
        for place in range(me.graveyard.count):
            card = me.graveyard.cards[place]
            for face in (card, me.book.faces[card].back):
                if face != NO_CARD:
                    _list_face(me, face, card, FROM_GRAVEYARD, NOWHERE, me.thoughts.count)
    for slot in range(me.slots):
        face = me.board[slot].face
        if face != NO_CARD and me.book.faces[face].whens >> When.ACTIVATE.value & 1:
            _list_face(me, face, NO_CARD, ON_BOARD, slot, me.thoughts.count)


@kernel
def _is_played_from(when: int, zone: int) -> bool:
    if zone == ON_BOARD:
        return when == When.ACTIVATE
    if zone == FROM_GRAVEYARD:
        return when == When.FLASHBACK
    return when == When.CAST or (when == When.CYCLE and zone == FROM_HAND)


@kernel
def _list_face(me: Seat, face: int, card: int, zone: int, slot: int, group: int) -> None:
    mind = me.thoughts
    for row in range(me.book.faces[face].first_ability, me.book.faces[face].end_ability):
        ability = me.book.abilities[row]
        if not _is_played_from(ability.when, zone) or not is_ready(me, ability, slot, 0):
            continue
        for x in range(1, MOST_MANA + 1 if ability.cost.xs else 2):
            if mind.count == MOST_OPTIONS:
                return
            option = mind.options[mind.count]
            play = option.play
            play.ability, play.zone, play.card, play.slot, play.that = (
                row,
                zone,
                card,
                slot,
                NOWHERE,
            )
            play.x = x if ability.cost.xs or ability.kicked else 0
            if not can_pay(me, play):
                break
            option.group, option.mana = group, generic_cost(me, play) + ability.cost.pips
            appraise(me, option)
            if option.worth > 0 or option.punch > 0:
                option.mana = min(option.mana, mana_to_plan_with(me))
                option.repeats = times_usable(me, option)
                mind.count += 1


@kernel
def plan(mind: Thoughts, mana: int, to_kill: bool) -> int:
    """The most damage, or the most worth, that the mana buys from the listed options."""
    for spent in range(mana + 1):
        mind.best[spent], mind.opener[spent] = 0, -1
    first = 0
    while first < mind.count:
        end, repeats = first, 1
        while end < mind.count and mind.options[end].group == mind.options[first].group:
            repeats = max(repeats, mind.options[end].repeats)
            end += 1
        for repeat in range(repeats):
            for spent in range(mana, -1, -1):
                _try_group(mind, first, end, repeat, spent, to_kill)
        first = end
    return mind.best[mana]


@kernel
def _goes_before(option: Option, other: Option) -> bool:
    """The better of two goes first, since the colours may not stretch to both."""
    return option.order < other.order or (
        option.order == other.order and option.worth > other.worth
    )


@kernel
def _try_group(
    mind: Thoughts, first: int, end: int, repeat: int, spent: int, to_kill: bool
) -> None:
    best, opener = mind.best[spent], mind.opener[spent]
    for index in range(first, end):
        option = mind.options[index]
        gain = option.punch if to_kill else option.worth
        if option.mana > spent or repeat >= option.repeats:
            continue
        if gain > 0 and mind.best[spent - option.mana] + gain > best:
            best, opener = mind.best[spent - option.mana] + gain, mind.opener[spent - option.mana]
            if opener < 0 or _goes_before(option, mind.options[opener]):
                opener = index
    mind.best[spent], mind.opener[spent] = best, opener
