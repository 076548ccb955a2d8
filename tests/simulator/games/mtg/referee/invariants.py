"""Plays games at random, and checks at every choice what must always hold."""

import random
from collections import Counter
from unittest.mock import patch

from msgspec.structs import replace

from simulator.core import interpreter
from simulator.core.codes import NONE, Ask, Kind, Status, Zone
from simulator.core.interpreter import answer, apply, run
from simulator.core.objects import is_there, pile_of
from simulator.core.resampling import resample
from simulator.core.state import PILES
from simulator.engine.overlays import overlay
from simulator.engine.plan import PlanCard
from simulator.engine.records import clone, new
from simulator.games.mtg.codes import Feature, Question, Standing, Step, Timing, Type
from simulator.games.mtg.running.copying import copy_game
from simulator.games.mtg.running.game import open_game
from simulator.games.mtg.simulation import DUEL
from simulator.games.mtg.state import Table
from tests.simulator.games.mtg.decks import published_plans, todays_catalogue, todays_plans
from tests.simulator.games.mtg.printed import card, plan_of

RAINBOW = card("Rainbow", "Land", text="{T}: Add three mana of any one color.")
TWIN_EVERY = 5  # choices; in between, the twin's scratch space goes stale
_IN_PASSING = Standing.PLEDGED | Standing.PLEDGED_TO_TAP | Status.ARRIVING


def duel(plan, other):
    return replace(plan, against=(other,))


def heap(cards, chance):
    """A deck of any cards, with lands that soon pay for them."""
    plan = plan_of((RAINBOW, 14))
    return replace(plan, cards=(*plan.cards, *(PlanCard(c, 2) for c in chance.sample(cards, 13))))


def match(number):
    """By turns: two of today's decks, two older ones, today's cards in heaps, and any cards."""
    chance, kind = random.Random(number), number % 4
    if kind < 2:
        plans = list((published_plans if kind else todays_plans)().values())
        plan = chance.choice(plans)
        return duel(plan, chance.choice([each for each in plans if each.format == plan.format]))
    if kind == 2:
        cards = {line.card.key: line.card for p in todays_plans().values() for line in p.cards}
    else:
        cards = todays_catalogue().cards
    playable = [each for each in cards.values() if each.playable]
    return duel(heap(playable, chance), heap(playable, chance))


class RandomGame:
    def __init__(self, plan, number):
        table = new(Table)
        self.linker = DUEL.lay_out(overlay(table), plan)
        self.game, self.twin = overlay(table), overlay(clone(table))
        self.chance, self.last_play = random.Random(number), None
        open_game(self.game, number)
        self.cards = self.census()

    def play(self, most_choices):
        """Gives the number of choices that were made."""
        game = self.game
        with patch.object(interpreter, "answer", self.checked_answer):
            run(game)
            for made in range(most_choices):
                if game.now.over:
                    return made
                self.check()
                self.choose(self.pick(), with_twin=made % TWIN_EVERY == 0)
        return most_choices

    def pick(self):
        """Any option, though hands are kept and priority is passed less often, so more happens."""
        now = self.game.now
        if now.question == Question.KEEP and self.chance.random() < 0.8:
            return [option.number for option in self.options].index(1)
        picks = [self.chance.randrange(now.option_count) for _ in range(2)]
        return min(picks) if now.question == Ask.ACT else picks[0]

    def choose(self, option, with_twin):
        game, twin = self.game, self.twin
        if game.now.question in (Ask.ACT, Question.CAST):
            self.last_play = self.name(game.options[option].thing)
        if with_twin:
            copy_game(twin, game)
            self.check_resample()
            copy_game(twin, game)
            apply(twin, option)
        apply(game, option)
        if with_twin:
            assert state_of(twin) == state_of(game), "A copy went another way"

    def checked_answer(self, game, option):
        assert option < game.now.option_count, f"A question with no option: {self.asker}"
        answer(game, option)

    def name(self, it):
        return self.linker.definitions[self.game.objects[it].card].name

    @property
    def asker(self):
        return self.name(self.game.frames[self.game.now.depth - 1].scope)

    @property
    def options(self):
        return self.game.options[: self.game.now.option_count]

    def census(self):
        game = self.game
        things = (game.objects[it] for pile in game.piles for it in members(pile))
        return Counter(
            (thing.owner, thing.card)
            for thing in things
            if thing.kind == Kind.CARD and thing.zone != Zone.PAST
        )

    def check(self):
        game, now = self.game, self.game.now
        assert now.question != Ask.NOTHING, "The game stopped, and is not over"
        assert not now.seats[now.asked].lost
        assert game.nested == 0
        play = game.magic.play
        assert play.it != NONE or not play.fell_short, f"Taken back: {self.last_play}"
        assert self.census() == self.cards, "A card was lost or doubled"
        self.check_piles()
        self.check_memos()
        assert len({bytes(option) for option in self.options}) == now.option_count, self.asker
        for option in self.options:
            if option.thing != NONE:
                assert self.is_legal(option), f"{self.name(option.thing)}, asked by {self.asker}"
        if now.question == Ask.ACT:
            self.check_priority()

    def check_piles(self):
        game = self.game
        piled = [it for pile in game.piles for it in members(pile)]
        assert len(piled) == len(set(piled)), "An object is in two places"
        piled = set(piled)
        for it in range(1, game.now.made):
            thing = game.objects[it]
            if it in piled or thing.zone != Zone.NOWHERE:
                owner = NONE if thing.zone == Zone.NOWHERE else thing.owner  # it is phased out
                assert it in members(pile_of(game, thing.zone, owner)), self.name(it)
        for player in range(1, game.now.players + 1):
            seat = game.now.seats[player]
            assert min(seat.on_top, seat.on_bottom) >= 0
            assert seat.on_top + seat.on_bottom <= pile_of(game, Zone.LIBRARY, player).count

    def check_memos(self):
        """Each is an object's or is free, so that none leaks."""
        game, count = self.game, 0
        heads = [thing.memory for thing in game.objects[1 : game.now.made]]
        for row in (*heads, game.now.unused_memo):
            while row != NONE:
                count, row = count + 1, game.memos[row].next
        assert count == game.now.memos_made - 1, f"Memos leaked after {self.last_play}"
        assert game.objects[NONE].memory == NONE, f"Nothing remembers, after {self.last_play}"

    def is_legal(self, option):
        game, now = self.game, self.game.now
        thing = game.objects[option.thing]
        traits, is_own = thing.traits, thing.controller == now.asked
        if now.question in (Question.ATTACK, Question.BLOCK):
            is_ready = thing.zone == Zone.BATTLEFIELD and not thing.status & Status.TAPPED
            is_attacker = now.question == Question.ATTACK
            in_turn = (now.asked == now.active) == is_attacker
            return is_own and is_ready and in_turn and traits.types & Type.CREATURE
        if now.question == Ask.ACT:
            marks = game.program.abilities[option.ability].marks
            if marks & Timing.TAPS and thing.status & Status.TAPPED:
                return False
            if traits.types & Type.LAND and marks & Timing.CASTS and not marks & Timing.OTHER_FACE:
                in_main = now.phase in (Step.FIRST_MAIN, Step.SECOND_MAIN)
                return in_main and now.asked == now.active and not game.piles[Zone.STACK].count
            return is_there(thing) and (is_own or option.number != NONE)
        if now.question == Ask.TARGET and game.magic.play.it != NONE:
            is_shrouded = thing.zone == Zone.BATTLEFIELD and traits.features & Feature.SHROUD
            return is_there(thing) and not is_shrouded
        return now.question == Ask.TARGET or is_there(
            thing
        )  # a copy may keep a target that is gone

    def check_priority(self):
        """State-based actions and triggers are seen to, and nothing is half done (CR 117.5)."""
        game = self.game
        assert game.piles[Zone.WAITING].count == game.arriving.count == game.now.entering == 0
        assert game.magic.play.it == NONE
        for it in range(1, game.now.made):
            thing = game.objects[it]
            if not is_there(thing):
                continue
            assert not thing.status & _IN_PASSING, f"{self.name(it)} after {self.last_play}"
            assert min(thing.counters) >= 0, self.name(it)
            assert thing.kind != Kind.TOKEN or thing.zone == Zone.BATTLEFIELD, self.name(it)
            if thing.zone != Zone.BATTLEFIELD:
                continue
            types = thing.traits.types
            assert not types & (Type.INSTANT | Type.SORCERY), f"{self.name(it)} is a permanent"
            assert not types & Type.CREATURE or thing.traits.toughness > 0, self.name(it)
            assert thing.host == NONE or is_there(game.objects[thing.host]), self.name(it)

    def check_resample(self):
        player = self.game.now.asked
        self.twin.chance.key = self.chance.getrandbits(31)
        resample(self.twin, self.twin.chance)
        assert known_to(self.twin, player) == known_to(self.game, player), self.asker


def members(pile):
    return pile.things[: pile.count]


def state_of(game):
    now = game.now
    rows = (
        game.options[: now.option_count],
        game.frames[: now.depth],
        game.memos[: now.memos_made],
        game.objects[: now.made],
    )
    piles = [members(pile) for pile in (*game.piles, game.arriving, game.altered)]
    return bytes(now), bytes(game.magic), piles, [b"".join(map(bytes, each)) for each in rows]


def known_to(game, player):
    """Public zones, their own cards, the sizes of all piles, and what they are choosing among."""
    piles = [[game.objects[it] for it in members(game.piles[n])] for n in range(PILES)]
    things = [thing for pile in piles for thing in pile]
    seen = [
        thing.definition
        for thing in things
        if thing.zone > Zone.HAND or (thing.zone, thing.owner) == (Zone.HAND, player)
    ]
    owned = sorted((thing.owner, thing.card) for thing in things)
    offered = [
        game.objects[each.thing].definition for each in game.options[: game.now.option_count]
    ]
    own = game.now.seats[player]
    return seen, owned, list(map(len, piles)), offered, own.on_top, own.on_bottom
