"""Whole games: the order of turns, and what is counted along the way."""

from simulator.engine.kernels import entry, kernel
from simulator.engine.recording import begin_turn, count_game, note
from simulator.engine.state import MOST_TURNS, NO_CARD, UNFINISHED
from simulator.games.dm import board, codes, policy, rules
from simulator.games.dm.bits import lowest
from simulator.games.dm.effects import resolve
from simulator.games.dm.state import Curve, DmCounts, Seat, Table


@kernel
def _payable(me: Seat, playable: int) -> int:
    """A card that the policy has spent still counts, unless it is the very mana that would pay."""
    gone = playable & ~board.with_halves(me, me.hand.cards)
    doubtful = gone & (me.index.fussy | ~me.index.within[me.mana.doubled])
    while doubtful:
        row = lowest(doubtful)
        doubtful &= doubtful - 1
        copies = board.mana_among(me, 1 << me.faces[row].card)
        others = me.mana.untapped & ~(copies & -copies)
        playable ^= int(not board.supplies(me.mana, others, me.faces[row].civs)) << row
    return playable


@kernel
def _count_curve(counts: DmCounts, curve: Curve, rows: int) -> None:
    for row in range(rows):
        counts.drawn_on_curve[row] += (curve.drawn >> row) & 1
        counts.playable_on_curve[row] += (curve.payable >> row) & 1
        counts.played_on_curve[row] += (curve.played >> row) & 1
    curve.drawn = curve.payable = curve.played = 0


@kernel
def take_turn(table: Table, seat: int, turn: int) -> None:
    log, me, foe = table.log, table.seats[seat], table.seats[1 - seat]
    begin_turn(log, turn, seat)
    rules.untap(me)
    resolve(log, me, foe)
    if not me.lost and (turn > 1 or seat != table.first_seat):
        rules.draw(log, me)
    if me.lost:
        return
    rules.charge(log, me, policy.card_to_charge(me))
    hand = board.with_halves(me, me.hand.cards)
    due = board.with_halves(me, me.drawn) & me.index.due[turn]
    playable = board.playable(me, foe, hand | due)
    if seat == 0:
        table.counts.reached[turn] += 1
        table.counts.had_a_play[turn] += playable & hand != 0
        table.curve.drawn |= due
        table.curve.payable |= _payable(me, playable & due)
    rules.play_cards(log, me, foe, playable & hand)
    if seat == 0:
        table.curve.played |= me.played & me.index.due[turn]
    rules.attack(log, me, foe)
    if not foe.lost:
        rules.end_turn(log, me, foe)


@entry
def play_games(table: Table, first: int, count: int) -> None:
    """Play games and count them for seat 0, whose loss is a game unfinished."""
    mine, theirs = table.seats[0], table.seats[1]
    for game in range(first, first + count):
        for seat in range(2):
            begin_turn(table.log, 0, seat)
            table.seats[seat].lost = False
            rules.set_up(table.log, table.seats[seat], table.seed, game, seat)
        step = 0
        while step < 2 * MOST_TURNS and not (mine.lost or theirs.lost):
            seat = (table.first_seat + step) & 1
            if not table.seats[seat].passive:
                take_turn(table, seat, step // 2 + 1)
            step += 1
        if mine.lost and mine.deck.count == 0:
            note(table.log, codes.DECKS_OUT, NO_CARD, 0)
            table.counts.decked_out += 1
        _count_curve(table.counts, table.curve, mine.index.rows)
        count_game(table.counts, table.log, game, (step + 1) // 2 if theirs.lost else UNFINISHED)
