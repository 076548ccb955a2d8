"""Chooses what to do next: the kill if it is there, or else the best use of mana.

Both are knapsack problems over the mana in reach. Only the first step of the answer is taken, and
the plan is then made again, since each play can draw a card or change a cost.
"""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.engine.streams import below
from simulator.games.old_mtg.policy.answers import appraise_answer, invites_an_answer, may_counter
from simulator.games.old_mtg.policy.appraisal import appraise, times_usable
from simulator.games.old_mtg.policy.choices import survey
from simulator.games.old_mtg.policy.effect_worth import AFTER_COMBAT, HELD_BACK
from simulator.games.old_mtg.rulebook import NO_AMOUNT, AbilityRow
from simulator.games.old_mtg.rules.amounts import is_creature
from simulator.games.old_mtg.rules.paying import can_pay, generic_cost
from simulator.games.old_mtg.rules.purse import count_mana
from simulator.games.old_mtg.rules.stack import copy_play, is_ready, open_play
from simulator.games.old_mtg.state import (
    ATTACK,
    END,
    FIRST_MAIN,
    FROM_ASIDE,
    FROM_GRAVEYARD,
    FROM_HAND,
    MOST_MANA,
    MOST_OPTIONS,
    MOST_PLANNED_MANA,
    NOWHERE,
    ON_BOARD,
    SECOND_MAIN,
    Option,
    Seat,
    Table,
    Thoughts,
)
from simulator.games.old_mtg.vocabulary import When

_OUT_OF_SIGHT = 1 << 60  # more damage than any turn deals
_READY_ANSWER = 40  # the worth of ending the turn with a counterspell's mana to spare


@kernel
def choose_play(table: Table, me: Seat) -> bool:
    """Put the next play in `thoughts.choice`, with the purse counted for it. False to pass."""
    mind = me.thoughts
    size_up(table, me)
    count_mana(me)
    list_options(table, me)
    if mind.count == 0:
        return False
    to_kill = False
    if me.at_random:
        chosen = below(me.dice, mind.count + 1) - 1
    else:
        mana = mana_to_plan_with(me)
        short = table.seats[me.foe].life - (0 if mind.contested else mind.attack)
        short = _OUT_OF_SIGHT if table.seats[me.foe].fallen else short
        if short <= 0 and table.waiting == 0:
            return False
        to_kill = 0 < short <= mind.reach and plan(mind, mana, True) >= short
        if not to_kill:
            plan(mind, mana, False)
        chosen = mind.opener[mana]
    if chosen < 0 or not (me.at_random or _is_due(me, mind.options[chosen])):
        return False
    copy_play(mind.options[chosen].play, mind.choice)
    mind.choice.that, mind.choice.at_player = NOWHERE, to_kill
    return True


@kernel
def _is_due(me: Seat, option: Option) -> bool:
    if option.order == AFTER_COMBAT:
        return not me.is_active or me.step == SECOND_MAIN
    return option.order != HELD_BACK


@kernel
def size_up(table: Table, me: Seat) -> None:
    survey(me)
    me.thoughts.contested = False
    for seat in range(table.players if me.is_active and me.step < ATTACK else 0):
        them = table.seats[seat]
        for slot in range(them.slots if them.team != me.team else 0):
            if is_creature(them, them.board[slot]) and not them.board[slot].tapped:
                me.thoughts.contested = True


@kernel
def mana_to_plan_with(me: Seat) -> int:
    return max(0, min(me.purse.count - me.purse.signets, MOST_PLANNED_MANA))


@kernel
def list_options(table: Table, me: Seat) -> None:
    """Everything that could be paid for now and would do some good."""
    me.thoughts.count, me.thoughts.reach, me.thoughts.holding = 0, 0, False
    me.thoughts.spent = True
    for place in range(me.hand.count):
        card = me.hand.cards[place]
        group = me.thoughts.count
        _list_face(table, me, card, card, FROM_HAND, NOWHERE, group)
        if me.book.faces[card].back != NO_CARD:
            _list_face(table, me, me.book.faces[card].back, card, FROM_HAND, NOWHERE, group)
    for place in range(me.aside.count):
        card = me.aside.cards[place]
        _list_face(table, me, card, card, FROM_ASIDE, NOWHERE, me.thoughts.count)
    if me.book.whens >> When.FLASHBACK.value & 1:
        for place in range(me.graveyard.count):
            card = me.graveyard.cards[place]
            for face in (card, me.book.faces[card].back):
                if face != NO_CARD:
                    _list_face(table, me, face, card, FROM_GRAVEYARD, NOWHERE, me.thoughts.count)
    for slot in range(me.slots):
        face = me.board[slot].face
        if face != NO_CARD and me.book.faces[face].whens >> When.ACTIVATE.value & 1:
            _list_face(table, me, face, NO_CARD, ON_BOARD, slot, me.thoughts.count)


@kernel
def _is_played_from(when: int, zone: int) -> bool:
    if zone == ON_BOARD:
        return when == When.ACTIVATE
    if zone == FROM_GRAVEYARD:
        return when == When.FLASHBACK
    return when == When.CAST or (when == When.CYCLE and zone == FROM_HAND)


@kernel
def _is_plainly_too_dear(me: Seat, ability: AbilityRow) -> bool:
    discounted = me.discounts > 0 or ability.discount != NO_AMOUNT
    return ability.cost.pips + (0 if discounted else ability.cost.generic) > me.purse.count


@kernel
def _is_timely(table: Table, me: Seat, ability: AbilityRow) -> bool:
    if table.waiting:
        if ability.answers:
            return may_counter(table, me)
        return ability.is_instant and invites_an_answer(table, me)
    if me.is_active and (me.step == FIRST_MAIN or me.step == SECOND_MAIN):
        return not (ability.answers and (me.at_random or me.thoughts.holding))
    in_time = ability.reacts or me.step == END or (ability.animates and me.step == ATTACK)
    return ability.is_instant and not ability.answers and in_time


@kernel
def _list_face(
    table: Table, me: Seat, face: int, card: int, zone: int, slot: int, group: int
) -> None:
    mind = me.thoughts
    for row in range(me.book.faces[face].first_ability, me.book.faces[face].end_ability):
        ability = me.book.abilities[row]
        if not _is_played_from(ability.when, zone) or _is_plainly_too_dear(me, ability):
            continue
        if not (_is_timely(table, me, ability) and is_ready(me, ability, slot, 0)):
            continue
        for x in range(1, MOST_MANA + 1 if ability.cost.xs else 2):
            if mind.count == MOST_OPTIONS:
                return
            option = mind.options[mind.count]
            open_play(option.play, me, row, zone, card, slot)
            option.play.x = x if ability.cost.xs or ability.kicked else 0
            if not can_pay(me, option.play):
                break
            mind.spent = False
            option.group, option.mana = group, generic_cost(me, option.play) + ability.cost.pips
            if _is_worth_listing(table, me, option, ability):
                option.mana = min(option.mana, mana_to_plan_with(me))
                mind.count += 1


@kernel
def _is_worth_listing(table: Table, me: Seat, option: Option, ability: AbilityRow) -> bool:
    if ability.answers and table.waiting == 0:
        option.worth, option.order, option.repeats = _READY_ANSWER, HELD_BACK, 1
        option.punch = option.burn = 0
        foe = table.seats[me.foe]
        me.thoughts.holding = option.mana > 0 and (foe.hand.count > 0 or foe.is_horde)
        return me.thoughts.holding
    appraise(table, me, option)
    if table.waiting and not (ability.answers or appraise_answer(table, me, option)):
        return False
    if not (option.legal if me.at_random else option.worth > 0 or option.punch + option.burn > 0):
        return False
    option.repeats = times_usable(me, option)
    me.thoughts.reach += option.repeats * (option.burn + max(option.punch, 0))
    return True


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
        gain = option.worth
        if to_kill:
            gain = option.burn + (0 if mind.contested else option.punch)
        if option.mana > spent or repeat >= option.repeats:
            continue
        if gain > 0 and mind.best[spent - option.mana] + gain > best:
            best, opener = mind.best[spent - option.mana] + gain, mind.opener[spent - option.mana]
            if opener < 0 or _goes_before(option, mind.options[opener]):
                opener = index
    mind.best[spent], mind.opener[spent] = best, opener
