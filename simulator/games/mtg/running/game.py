"""Whole games, and the entry that plays a batch of them."""

from simulator.core.codes import NONE, Ask, Kind, Zone
from simulator.core.frames import start
from simulator.core.interpreter import answer, begin, run
from simulator.core.objects import are_opponents, counters_on, make
from simulator.engine.kernels import entry, kernel
from simulator.engine.recording import count_duel, count_game
from simulator.engine.records import clear
from simulator.engine.state import DRAWN, LOST, UNFINISHED
from simulator.engine.streams import CHOICES, open_stream
from simulator.games.mtg.codes import KnownCounter, Procedure
from simulator.games.mtg.combat.state import LETHAL_POISON
from simulator.games.mtg.figures.curve import deal_hands
from simulator.games.mtg.figures.records import Job
from simulator.games.mtg.figures.watching import begin_watch, end_watch, is_watched, watch
from simulator.games.mtg.lexicon import RULES
from simulator.games.mtg.policy import quick
from simulator.games.mtg.policy.deep import advice
from simulator.games.mtg.policy.deep.position import worth_to_searcher
from simulator.games.mtg.rules.course.observing import mark_turn
from simulator.games.mtg.state import FIRST_SEAT, Decklist, Skill, Table
from simulator.players.deep import searching
from simulator.players.deep.advice import advise
from simulator.players.random import choose_at_random

GOLDFISH = 2  # its seat


@entry(rules=RULES)
def play_games(game: Table, first: int, count: int) -> None:
    """One entry does every job, since each entry compiles the rules anew."""
    if game.figures.job == Job.DEAL:
        deal_hands(game, first, count)
        return
    for number in range(first, first + count):
        if game.figures.job == Job.WATCH_MANA:
            _watch_mana(game, number)
            continue
        open_game(game, number)
        while play_on(game):
            answer(game, choice(game))
        if not close_game(game, number):
            return


@kernel
def _watch_mana(game: Table, number: int) -> None:
    if is_watched(number):
        open_game(game, number)
        begin_watch(game)
        while play_on(game) and watch(game):
            answer(game, plain_choice(game) if game.now.option_count > 1 else 0)
        end_watch(game)


@kernel
def open_game(game: Table, number: int) -> None:
    """Unless a replay has paused in the midst of it."""
    setup = game.setup
    if game.journal.paused:
        return
    setup.decks[FIRST_SEAT].count = setup.own_list.count
    for place in range(setup.own_list.count):
        setup.decks[FIRST_SEAT].cards[place] = setup.own_lines[setup.own_list.cards[place]]
    rules = set_up(game, number, setup.starter if setup.starter else 1 + number % setup.players)
    start(game, rules, game.program.procedures[Procedure.GAME])


@kernel
def set_up(game: Table, number: int, first_player: int) -> int:
    """Seat the players with their cards. Gives the object that holds the format's rules."""
    setup = game.setup
    begin(game, setup.players, game.seed, number)
    clear(game.magic)
    searching.forget_intents(game)
    open_stream(game.chance, game.seed, number, 0, CHOICES)
    game.now.active = first_player
    for player in range(1, setup.players + 1):
        game.now.seats[player].life = setup.life
        _bring(game, setup.decks[player], player, Zone.LIBRARY)
        _bring(game, setup.commanders[player], player, Zone.COMMAND)
        _bring(game, setup.sideboards[player], player, Zone.OUTSIDE)
    return make(game, Kind.EFFECT, setup.rules, first_player, Zone.EFFECTS)


@kernel
def _bring(game: Table, cards: Decklist, player: int, zone: int) -> None:
    for place in range(cards.count):
        make(game, Kind.CARD, cards.cards[place], player, zone)


@kernel
def play_on(game: Table) -> bool:
    """Whether someone must now choose."""
    run(game)
    return not game.now.over and game.journal.count == 0 and game.now.question != Ask.NOTHING


@kernel
def choice(game: Table) -> int:
    if is_searching(game):
        return searching.choose(game, game.chance)
    return plain_choice(game)


@kernel
def is_searching(game: Table) -> bool:
    return game.setup.habits[game.now.asked].player == Skill.DEEP and not _is_controlled(game)


@kernel
def _is_controlled(game: Table) -> bool:
    return game.magic.master != NONE and game.now.asked == game.now.active


@kernel
def plain_choice(game: Table) -> int:
    """`quick` cannot play against the seat that is asked, so one who controls it takes any."""
    advice.hurry(game)
    if _is_controlled(game) or game.setup.habits[game.now.asked].player == Skill.RANDOM:
        return choose_at_random(game, game.search.chance if game.horizon else game.chance)
    return quick.choose(game)


advise(
    RULES,
    playout=plain_choice,
    worth=worth_to_searcher,
    is_open=advice.is_open,
    save=advice.save,
    restore=advice.restore,
)


@kernel
def close_game(game: Table, number: int) -> bool:
    """Count the game, if it is over and has not only paused."""
    game.journal.paused = not game.now.over
    if game.journal.paused:
        return False
    mark_turn(game)
    counts, result = game.counts, _result(game)
    counts.outgrown[game.now.outgrown] += game.now.outgrown != 0
    counts.mulligans[game.magic.players[FIRST_SEAT].mulligans] += 1
    if not game.setup.idle[GOLDFISH]:
        went_first = not are_opponents(game, game.magic.starter, game.setup.counted)
        count_duel(counts, game.log, number, result, went_first)
        return True
    if game.now.seats[FIRST_SEAT].lost:
        result = LOST
    elif result == DRAWN:
        result = UNFINISHED
    elif game.now.seats[GOLDFISH].life > 0:
        counts.poison_wins += (
            counters_on(game.objects[GOLDFISH], KnownCounter.POISON) >= LETHAL_POISON
        )
        counts.commander_wins += game.magic.players[GOLDFISH].overrun
    count_game(counts, game.log, number, result)
    return True


@kernel
def _result(game: Table) -> int:
    seats, ours, theirs, turn = game.now.seats, False, False, 1
    for player in range(1, game.now.players + 1):
        if are_opponents(game, player, game.setup.counted):
            theirs |= not seats[player].lost
        else:
            ours |= not seats[player].lost
            turn = max(turn, seats[player].turns)
    if ours == theirs or game.now.outgrown != NONE:
        return DRAWN
    return turn if ours else LOST
