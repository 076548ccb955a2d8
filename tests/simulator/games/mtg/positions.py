"""A game that a test sets up and plays by hand, through the same kernels as plain Python."""

from simulator.core.codes import NONE, Ask, Kind, Status, Zone
from simulator.core.frames import start
from simulator.core.interpreter import apply, run
from simulator.core.moving import add_counters
from simulator.core.objects import counters_on, make, pile_of, printed_on
from simulator.effects.resolving import Resolver
from simulator.effects.tree import w
from simulator.engine.overlays import overlay
from simulator.engine.records import new
from simulator.games.mtg.codes import KnownCounter, Question, Step, Type
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.purse import ANY_KIND, BY_SNOW, Lasts
from simulator.games.mtg.rules.mana.pools import add_to_pool
from simulator.games.mtg.running.game import set_up
from simulator.games.mtg.running.layout import finish, link_rules
from simulator.games.mtg.state import Table
from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg.cards import creature, real_card

ME, THEM = 1, 2
FILLER = creature("Filler", 1, 1, cost="{200}")


class Position:
    """The first main phase of my first turn. A card is a real one's name, or a definition.

        game = Position(hand=["Shock"], mana=1, their_battlefield=["Grizzly Bears"])
        game.play("Shock", "Grizzly Bears")

    Libraries are listed from the top, and lie on ten fillers. What is placed on the battlefield has
    been there since an earlier turn. A real card with a line that is left out fails the test.
    Triggers go on the stack in the order in which they triggered, unless `orders_triggers`.
    """

    def __init__(self, mana=0, their_mana=0, players=2, orders_triggers=False, fillers=10, **zones):
        game = self.game = overlay(new(Table))
        linker = self.linker = link_rules(game)
        self._rows, self._orders_triggers = {}, orders_triggers
        zones = {"library": [], "their_library": []} | zones
        placed = [
            (THEM if key.startswith("their_") else ME, zone, self._row(card))
            for key, cards in zones.items()
            for zone in [Zone[key.removeprefix("their_").upper()]]
            for card in (reversed([*cards, *[FILLER] * fillers]) if zone == Zone.LIBRARY else cards)
        ]
        rest = linker.node(Resolver(LEXICON).effect(w.do(w.from_first_main, w.take_turns)))
        for player, zone, row in placed:
            if zone == Zone.COMMAND:
                own = game.setup.commanders[player]
                own.cards[own.count], own.count = row, own.count + 1
        finish(game, linker)
        game.setup.players, game.setup.life, game.asks_always = players, 20, True
        rules = set_up(game, 0, ME)
        for player, zone, row in placed:
            if zone != Zone.COMMAND:
                self._place(player, zone, row)
        game.now.turn = game.now.seats[ME].turns = 1
        game.magic.starter = game.magic.in_order = ME
        for player, count in ((ME, mana), (THEM, their_mana)):
            pool = game.magic.players[player].pool
            add_to_pool(game, pool, ANY_KIND | BY_SNOW, count, NONE, NONE, Lasts.GAME)
        start(game, rules, rest)
        run(game)

    def _row(self, card):
        if card not in self._rows:
            definition = card
            if isinstance(card, str):
                read = read_card(real_card(card))
                assert not read.left_out, f"{card}: {read.gaps}"
                definition = read.definition
            self._rows[card] = self.linker.definition(Resolver(LEXICON).definition(definition))
        return self._rows[card]

    def _place(self, player, zone, row):
        it = make(self.game, Kind.CARD, row, player, zone)
        self.game.now.moment += 1
        self.game.now.seats[player].on_top += zone == Zone.LIBRARY
        traits = self.game.objects[it].traits
        if zone == Zone.BATTLEFIELD and traits.types & Type.PLANESWALKER:
            add_counters(self.game, it, KnownCounter.LOYALTY, traits.toughness, player)

    # Looking:

    def name(self, it):
        if it in (NONE, ME, THEM):
            return {NONE: None, ME: "me", THEM: "them"}[it]
        return self.linker.definitions[printed_on(self.game.objects[it])].name

    def things(self, zone, player=ME):
        pile = pile_of(self.game, zone, player)
        return [
            it for it in pile.things[: pile.count] if self.game.objects[it].controller == player
        ]

    def names(self, zone, player=ME):
        """From the bottom, or the oldest."""
        return [self.name(it) for it in self.things(zone, player)]

    def __getitem__(self, name):
        """The oldest permanent of that name, as an object."""
        pile = self.game.piles[Zone.BATTLEFIELD]
        return next(
            self.game.objects[it] for it in pile.things[: pile.count] if self.name(it) == name
        )

    def size(self, name):
        return self[name].traits.power, self[name].traits.toughness

    def counters(self, name, kind):
        return counters_on(self[name], self.linker.counters.index(kind))

    def is_tapped(self, name):
        return bool(self[name].status & Status.TAPPED)

    def mana(self, player=ME):
        """That is floating. What a position begins with pays for anything, and lasts."""
        pool = self.game.magic.players[player].pool
        return sum(batch.count for batch in pool.batches[: pool.count])

    def life(self, player=ME):
        return self.game.now.seats[player].life

    @property
    def options(self):
        """A thing's name, or else the number; None for passing or choosing no more.

        Branches and modes are numbered from 1, among those that are offered.
        """
        now = self.game.now
        options = self.game.options[: now.option_count]
        if now.question == Ask.BRANCH:
            return [n if each.number else None for n, each in enumerate(options, start=1)]
        is_numbered = now.question not in (
            Question.ATTACK,
            Question.BLOCK,
            Ask.ACT,
            Ask.PICK,
            Ask.TARGET,
        )
        return [e.number if is_numbered and not e.thing else self.name(e.thing) for e in options]

    # Playing:

    def answer(self, *answers):
        """`(name, n)` takes the option number n, from 0, of those with that name."""
        for answer in answers:
            name, nth = answer if isinstance(answer, tuple) else (answer, 0)
            matches = [index for index, option in enumerate(self.options) if option == name]
            assert nth < len(matches), f"{answer!r} is not among {self.options}"
            apply(self.game, matches[nth])
            while self.game.now.question == Question.ORDER_TRIGGERS and not self._orders_triggers:
                apply(self.game, 0)

    def resolve(self, *answers):
        """Pass until the stack is empty, giving these answers to all other questions in turn."""
        answers, now = list(answers), self.game.now
        while not now.over and (now.question != Ask.ACT or self.game.piles[Zone.STACK].count):
            assert now.question == Ask.ACT or answers, f"Asked to choose among {self.options}"
            self.answer(None if now.question == Ask.ACT else answers.pop(0))
        assert not answers, f"Never asked for {answers}"
        assert not now.outgrown

    def play(self, card, *answers):
        """A choice of one option is made without asking, and takes no answer."""
        self.answer(card)
        self.resolve(*answers)

    def pass_until(self, step, player=ME, *answers):
        """Until that player's turn is in that step. Blank options answer what is not answered."""
        answers, now = list(answers), self.game.now
        self.answer(None)
        while not now.over and (now.active, now.phase) != (player, step):
            self.answer(answers.pop(0) if answers and now.question != Ask.ACT else None)

    def pass_priority(self):
        """Until there is another question."""
        while not self.game.now.over and self.game.now.question == Ask.ACT:
            self.answer(None)

    def attack(self, *attackers):
        """Go on to the next attack, and send these against the first opponent."""
        self.pass_priority()
        self.answer(*attackers)
        while self.game.now.question == Question.ATTACK:
            self.answer(None)

    def block(self, *answers):
        """Go on to the blocks: for each attacker that can be blocked, its blockers and None."""
        self.pass_priority()
        self.answer(*answers)
        while self.game.now.question == Question.BLOCK:
            self.answer(None)

    def finish_combat(self, *answers):
        """Blank options answer what is not answered."""
        self.pass_until(Step.SECOND_MAIN, self.game.now.active, *answers)
