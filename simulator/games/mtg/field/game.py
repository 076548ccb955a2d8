"""Whole games of Battle the Field, and the entry that plays a batch of them."""

from simulator.core.interpreter import answer
from simulator.engine.kernels import entry, kernel
from simulator.engine.records import assign
from simulator.games.mtg.codes import Question
from simulator.games.mtg.field import state
from simulator.games.mtg.field.policy import attacks, moves
from simulator.games.mtg.field.rules.grid import walks
from simulator.games.mtg.field.state import FieldTable, Placing
from simulator.games.mtg.policy.combat.answers import follow_plan, needs_plan
from simulator.games.mtg.policy.deep import advice
from simulator.games.mtg.policy.deep.position import worth_to_searcher
from simulator.games.mtg.running.game import (
    close_game,
    is_searching,
    open_game,
    plain_choice,
    play_on,
)
from simulator.games.mtg.state import FIRST_SEAT, Skill
from simulator.players.deep import searching
from simulator.players.deep.advice import advise


@entry(rules=state.FIELD_RULES)
def play_battles(game: FieldTable, first: int, count: int) -> None:
    for number in range(first, first + count):
        open_game(game, number)
        while play_on(game):
            answer(game, field_choice(game))
            game.now.over = game.now.seats[FIRST_SEAT].lost  # the rest would change no result
        if not close_game(game, number):
            return
        _count(game)


@kernel
def field_choice(game: FieldTable) -> int:
    return searching.choose(game, game.chance) if is_searching(game) else _plain_choice(game)


@kernel
def _plain_choice(game: FieldTable) -> int:
    question = game.now.question
    is_own = question >= Placing.START or question == Question.ATTACK
    if not is_own or game.setup.habits[game.now.asked].player == Skill.RANDOM:
        return plain_choice(game)
    if question == Question.ATTACK:
        if needs_plan(game):
            attacks.plan_attacks(game)
        return follow_plan(game)
    if question == Placing.START:
        return moves.choose_start(game)
    if question == Placing.MOVE:
        return moves.choose_move(game)
    # An artifact stays on the piece while there is room, since it would die with a creature.
    return 0 if question == Placing.HAND_ON else moves.choose_entry(game)


@kernel
def _save(game: FieldTable) -> int:
    assign(game.saved_grid, game.grid)
    assign(game.saved_tactics, game.tactics)
    return advice.save(game)


@kernel
def _restore(game: FieldTable) -> int:
    assign(game.grid, game.saved_grid)
    assign(game.tactics, game.saved_tactics)
    return advice.restore(game)


advise(
    state.FIELD_RULES,
    playout=_plain_choice,
    worth=worth_to_searcher,
    is_open=advice.is_open,
    save=_save,
    restore=_restore,
)


@kernel
def _count(game: FieldTable) -> None:
    counts, seats, rounds, rivals = game.counts.variant, game.now.seats, 0, 0
    for player in range(1, game.now.players + 1):
        rounds = max(rounds, seats[player].turns)
        rivals += player != FIRST_SEAT and not seats[player].lost
    has_fallen = not walks(game, FIRST_SEAT)
    counts[state.ROUNDS] += rounds
    counts[state.FALLS] += has_fallen
    counts[state.COMEBACKS] += has_fallen and rivals == 0 and not seats[FIRST_SEAT].lost
