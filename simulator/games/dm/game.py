"""Whole games: the order of turns, and what is counted along the way."""

from simulator.engine.kernels import entry, kernel
from simulator.engine.recording import begin_turn, count_game, note
from simulator.engine.state import MOST_TURNS, NO_CARD, UNFINISHED
from simulator.games.dm import board, codes, policy, rules
from simulator.games.dm.bits import has, lowest
from simulator.games.dm.effects import resolve
from simulator.games.dm.state import DmCounts, Seat, Table


@kernel
def _count_curve(counts: DmCounts, me: Seat, foe: Seat, turn: int, playable: int) -> None:
    """Count the cards due this turn that have been drawn, and those that the mana could pay for.

    A card that the policy has spent still counts, unless it is the very mana that would pay.
    """
    counts.reached[turn] += 1
    counts.had_a_play[turn] += playable != 0
    due = board.with_halves(me, me.drawn) & me.index.due[turn]
    payable = board.playable(me, foe, due)
    while due:
        row = lowest(due)
        due &= due - 1
        face = me.faces[row]
        pays = has(payable, row)
        if pays and not has(me.hand.cards, face.card):
            copies = board.mana_among(me, 1 << face.card)
            pays = board.supplies(
                me.mana, me.mana.untapped ^ (copies & -copies & me.mana.untapped), face.civs
            )
        counts.drawn_on_curve[row] += 1
        counts.playable_on_curve[row] += pays


@kernel
def _count_played(counts: DmCounts, me: Seat, turn: int) -> None:
    played = me.played & me.index.due[turn]
    while played:
        counts.played_on_curve[lowest(played)] += 1
        played &= played - 1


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
    playable = board.playable(me, foe, board.with_halves(me, me.hand.cards))
    if seat == 0:
        _count_curve(table.counts, me, foe, turn, playable)
    rules.play_cards(log, me, foe, playable)
    if seat == 0:
        _count_played(table.counts, me, turn)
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
        count_game(table.counts, game, (step + 1) // 2 if theirs.lost else UNFINISHED)
