"""`quick`, Magic's rule-of-thumb player. It knows only what its seat may know."""

from simulator.core.codes import NONE, Ask, Zone
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Question
from simulator.games.mtg.figures.hands import bottom_answer, is_bottoming, keep_answer
from simulator.games.mtg.policy.combat.answers import answer_combat, is_combat_question
from simulator.games.mtg.policy.plays.appraisal import appraise, is_land, mana_for
from simulator.games.mtg.policy.plays.naming import answer_name
from simulator.games.mtg.policy.plays.planning import PASS, next_play
from simulator.games.mtg.policy.worth.spending import count_mana, suppose_payment
from simulator.games.mtg.policy.worth.survey import look_around
from simulator.games.mtg.rules.course.stops import is_stopped_for, moment_of
from simulator.games.mtg.rules.mana.matching import mana_owed
from simulator.games.mtg.state import Table
from simulator.players.quick import answer_by_prospects
from simulator.players.weighing import side_of, weigh

_USE_OR_LOSE = -40  # a card that can be cast only now is, unless it does more harm than this


@kernel
def choose(game: Table) -> int:
    """The option that the player who is asked takes."""
    question = game.now.question
    if question == Ask.ACT:
        return _answer_priority(game)
    if is_combat_question(question):
        return answer_combat(game)
    if question == Question.KEEP:
        return keep_answer(game)
    if is_bottoming(game):
        return bottom_answer(game)
    if question in (Question.ORDER_TRIGGERS, Question.MANA_KIND):
        return 0
    look_around(game)
    if question == Question.CAST:
        return _answer_cast(game)
    return answer_name(game) if question == Question.NAME else _answer_effect(game)


@kernel
def _answer_priority(game: Table) -> int:
    last, moment, first = game.now.option_count - 1, moment_of(game, game.now.asked), 0
    while first < last and not is_stopped_for(game, game.options[first].ability, moment):
        first += 1
    if first == last:
        return last
    look_around(game)
    play = next_play(game, moment)
    return last if play == PASS else play


@kernel
def _answer_cast(game: Table) -> int:
    best, highest = game.now.option_count - 1, _USE_OR_LOSE
    count_mana(game)
    for index in range(game.now.option_count - 1):
        option = game.options[index]
        worth = 1 if is_land(game, option) else appraise(game, option, mana_for(game, option))[0]
        if worth > highest:
            best, highest = index, worth
    return best


@kernel
def _answer_effect(game: Table) -> int:
    frame = game.frames[game.now.depth - 1]
    if game.now.question == Ask.TARGET and game.at_stake[frame.node] == NONE:
        return _answer_new_target(game, frame.a, frame.b)
    if game.magic.play.it != frame.scope:
        return answer_by_prospects(game)
    played, owed = game.objects[frame.scope], game.magic.owed
    game.mind.paying = mana_owed(owed) + owed.xs * played.x
    stack = game.piles[Zone.STACK]
    below = stack.things[stack.count - 2] if stack.count > 1 else NONE
    game.mind.threat = below if side_of(game, game.objects[below].controller) < 0 else NONE
    if game.now.question == Ask.NUMBER and game.at_stake[frame.node] == NONE:
        return _answer_x(game, frame.scope)
    memory = played.memory
    suppose_payment(game, frame.scope, game.mind.paying)
    answer = answer_by_prospects(game)
    played.memory = memory
    return answer


@kernel
def _answer_new_target(game: Table, spell: int, row: int) -> int:
    """For one of a spell's memos. The target that it has is the last option, and wins a tie."""
    memo, best, highest = game.memos[row], 0, 0
    target = memo.thing
    for index in range(game.now.option_count):
        memo.thing = game.options[index].thing
        worth = weigh(game, spell, game.mind.plays[game.objects[spell].ability].rest)
        if index == 0 or worth >= highest:
            best, highest = index, worth
    memo.thing = target
    return best


@kernel
def _answer_x(game: Table, it: int) -> int:
    """The least of those that are best; or the greatest, if nothing is seen to hang on it."""
    played, best, highest, lowest = game.objects[it], 0, 0, 0
    memory, memos = played.memory, game.thought.memos
    for index in range(game.now.option_count):
        played.x = game.options[index].number
        suppose_payment(game, it, game.mind.paying + game.magic.owed.xs * played.x)
        worth = weigh(game, it, game.mind.plays[played.ability].whole)
        played.memory, game.thought.memos = memory, memos
        lowest = worth if index == 0 else min(lowest, worth)
        if index == 0 or worth > highest:
            best, highest = index, worth
    played.x = 0
    return best if highest > lowest else game.now.option_count - 1
