"""The rule-of-thumb player's answers to the questions that effects ask in any game.

A game adds its own answer to `Ask.ACT`, and the judges that say what each deed is worth.
"""

from simulator.core.codes import NONE, Ask
from simulator.core.state import Frame, Option
from simulator.engine.kernels import kernel
from simulator.players.prospects import Studied
from simulator.players.weighing import side_of, weigh, weigh_with


@kernel
def answer_by_prospects(game: Studied) -> int:
    """Of options that are worth the same, the first."""
    frame = game.frames[game.now.depth - 1]
    best, highest = 0, 0
    for index in range(game.now.option_count):
        worth = worth_of_answer(game, frame, game.options[index])
        if index == 0 or worth > highest:
            best, highest = index, worth
    return best


@kernel
def worth_of_answer(game: Studied, frame: Frame, option: Option) -> int:
    question, scope = game.now.question, frame.scope
    row = game.at_stake[option.number if question == Ask.BRANCH else frame.node]
    stake = game.prospects[row]
    you = game.objects[scope].acting if stake.actor == NONE else NONE
    if question == Ask.BRANCH:
        return weigh(game, scope, stake.inner, you) if option.number != NONE else 0
    if question == Ask.WHETHER:
        worth = weigh(game, scope, stake.inner if option.number else stake.otherwise, you)
        return worth + option.number  # in doubt, yes: cards offer what is meant to help
    if question == Ask.NUMBER:
        return weigh_with(game, scope, stake, option.other, option.number, you)
    if option.thing == NONE:
        return weigh(game, scope, stake.inner, you)
    worth = weigh_with(game, scope, stake, option.thing, 0, you)
    is_theirs = side_of(game, game.objects[option.thing].controller) < 0
    return worth + (question == Ask.TARGET and is_theirs)  # in doubt, it is meant to harm
