"""Opening hands, and the London mulligan (CR 103.5)."""

from simulator.core.codes import NONE, Zone
from simulator.core.events import happened, write
from simulator.core.frames import ask, offer, resume
from simulator.core.library import card_at, unsettle
from simulator.core.moving import relocate
from simulator.core.objects import pile_of, you_in
from simulator.core.state import Frame
from simulator.core.vocabulary import amount, condition, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Question
from simulator.games.mtg.state import HAND_SIZE, Table

_DEALING, _ASKING, _ANSWERED = range(3)


@verb
def find_hand(game: Table, frame: Frame) -> None:
    """Deal hands until one is kept."""
    player = you_in(game, frame.scope)
    if frame.step == _DEALING:
        for _ in range(min(HAND_SIZE, pile_of(game, Zone.LIBRARY, player).count)):
            card = relocate(game, card_at(game, player, 0), Zone.HAND, NONE)
            write(game, Act.DRAWS, card, player, 1, 0)
        resume(frame, _ASKING)
    elif frame.step == _ASKING:
        offer(game, NONE, NONE, NONE, 1)
        if cards_owed(game, player) < HAND_SIZE:
            offer(game, NONE, NONE, NONE, 0)
        ask(game, frame, player, Question.KEEP, _ANSWERED)
    elif game.now.answer.number == 0:
        hand = pile_of(game, Zone.HAND, player)
        while hand.count > 0:
            relocate(game, hand.things[hand.count - 1], Zone.LIBRARY, NONE)
        unsettle(game, player)
        game.magic.players[player].mulligans += 1
        write(game, Act.MULLIGANS, player, NONE, game.magic.players[player].mulligans, 0)
        resume(frame, _DEALING)


@kernel
def cards_owed(game: Table, player: int) -> int:
    """To the bottom of the library, if the hand is kept now."""
    return max(0, game.magic.players[player].mulligans - game.setup.free_mulligans)


@amount
def mulligan_debt(game: Table, scope: int, it: int) -> int:
    return cards_owed(game, you_in(game, scope))


@verb
def begin_game(game: Table, frame: Frame) -> None:
    game.magic.starter = game.now.active
    happened(game, Act.GAME_BEGINS, game.now.active, NONE, 0, 0)


@condition
def went_first(game: Table, scope: int, it: int) -> bool:
    """It is the player who took the first turn."""
    return game.objects[it].controller == game.magic.starter
