"""Our engine takes a step that phase has taken, with the same choices as far as it can tell.

The engines do not ask the same questions, so the answers are a guess, which `comparing` varies.
Chance is a question too: a shuffle or a die gives what it gave in phase.
"""

from contextlib import ExitStack
from ctypes import addressof, memmove, sizeof, string_at
from functools import cache
from unittest.mock import patch

from simulator.core import library
from simulator.core.codes import NONE, Ask, Kind, Status, Zone
from simulator.core.frames import offer_nothing
from simulator.core.interpreter import apply
from simulator.core.objects import counters_on, pile_of
from simulator.core.words import choices
from simulator.effects.resolving import Resolver
from simulator.games.mtg.codes import Color, Question, Step, Timing, Type
from simulator.games.mtg.combat import keywords
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.purse import Lasts
from simulator.games.mtg.rules.casting.playing import offer_plays
from simulator.games.mtg.rules.course import priority
from simulator.games.mtg.rules.course.stops import NO_STOPS
from simulator.games.mtg.rules.mana.pools import add_to_pool
from simulator.games.mtg.rules.nouns.qualities import CARD_TYPES, Quality
from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg.positions import ME, THEM, Position
from tests.simulator.games.mtg.referee.facts import KEYWORDS, Names, permanent_facts
from tests.simulator.games.mtg.referee.invariants import members
from tests.simulator.games.mtg.referee.trials import POOL, Attack, NextTurn, Play, View, label

MOST_ANSWERS = 300  # in one step


@cache
def _resolved(definition):
    return Resolver(LEXICON).definition(definition)


class _Position(Position):
    """Most cards are the same in all trials, so they are resolved once."""

    def _row(self, card):
        if card not in self._rows:
            self._rows[card] = self.linker.definition(_resolved(card))
        return self._rows[card]


class Follower:
    def __init__(self, subject, trial):
        zones = {
            key: [read_card(c).definition for c in cards] for key, cards in trial.zones.items()
        }
        self.position = _Position(fillers=0, **zones)
        self.game, self.linker, self.names = (
            self.position.game,
            self.position.linker,
            Names(subject),
        )

    def save(self):
        game, now = self.game, self.game.now
        rows = [
            (game.options, now.option_count),
            (game.frames, now.depth),
            (game.memos, now.memos_made),
            (game.objects, now.made),
        ]
        parts = [(each, sizeof(each)) for each in (now, game.magic, game.piles, game.altered)]
        parts += [(array, count * sizeof(array[0])) for array, count in rows]
        return [(part, string_at(addressof(part), size)) for part, size in parts]

    def restore(self, saved):
        for part, content in saved:
            memmove(addressof(part), content, len(content))
        self.game.arriving.count = 0

    def refill(self):
        game = self.game
        pool = game.magic.players[ME].pool
        pool.count = 0
        for color in Color:
            add_to_pool(game, pool, color, POOL, NONE, NONE, Lasts.STEP)

    def plays(self, step):
        """Give the step's player priority, and list their options with its card."""
        game = self.game
        if game.now.asked != step.player:
            apply(game, game.now.option_count - 1)
        game.now.option_count = 0
        offer_plays(game, step.player, NO_STOPS)
        offer_nothing(game)
        return {
            index: self.name(option.thing)
            for index, option in enumerate(self.options)
            if option.thing != NONE
            and self.name(option.thing).startswith(step.card)
            and not game.program.abilities[option.ability].marks & Timing.MAKES_MANA
        }

    def float_mana(self):
        """Use a mana ability that our default payment leaves to the player, if there is one."""
        game = self.game
        for index, option in enumerate(self.options):
            if game.program.abilities[option.ability].marks & Timing.MAKES_MANA:
                apply(game, index)
                while game.now.question != Ask.ACT:
                    apply(game, 0)
                return

    @property
    def options(self):
        return self.game.options[: self.game.now.option_count]

    def follow(self, step, play, line, ranks):
        """`ranks` has, for some questions by their number, how far down the guess the answer is.

        Gives the view, and how many answers there were to each question.
        """
        game, now = self.game, self.game.now
        self._line, self._left, self._ranks = line, list(line.chosen), ranks
        self._widths, self.answers, view, turn = [], [], View(), now.turn
        with ExitStack() as stack:
            stack.enter_context(patch.object(library, "below", self._shuffle))
            # Listing plays takes most of the time, and within a step all players only pass.
            stack.enter_context(patch.object(priority, "offer_plays", lambda *_: None))
            stack.enter_context(patch.object(choices, "below", self._roll))
            if play is not None:
                apply(game, play)
            for _ in range(MOST_ANSWERS):
                if now.over or self._is_done(step, turn):
                    break
                is_priority = now.question == Ask.ACT
                apply(game, now.option_count - 1 if is_priority else self._answer(view))
        self._look(view)
        return view, self._widths

    def _is_done(self, step, turn):
        now = self.game.now
        if now.question != Ask.ACT:
            return False
        if isinstance(step, Attack) and now.phase != Step.SECOND_MAIN and now.turn == turn:
            return False
        if isinstance(step, NextTurn) and (now.turn == turn or now.phase != Step.FIRST_MAIN):
            return False
        if isinstance(step, Play) and step.is_held:
            return now.asked == ME
        return self.game.piles[Zone.STACK].count == 0

    def _take(self, guess):
        self._widths.append(len(guess))
        return guess[min(self._ranks.get(len(self._widths) - 1, 0), len(guess) - 1)]

    def _roll(self, stream, sides):
        """A die, or a pick among the last things that were found."""
        found = self.game.found[: self.game.found_count][-sides:]
        if len(found) < sides:
            return self._take(range(sides))
        return self._take(sorted(range(sides), key=lambda place: not self._moves(found[place])))

    def _shuffle(self, stream, count):
        seats = self.game.now.seats
        player = ME if addressof(stream) == addressof(seats[ME].shuffles) else THEM
        cards = members(pile_of(self.game, Zone.LIBRARY, player))[seats[player].on_bottom :][:count]
        order = self._line.view.libraries.get(player, [])
        places = {self.name(it): place for place, it in enumerate(cards)}

        def lateness(name):
            stays = not self._moves(cards[places[name]])
            return stays, order.index(name) if name in order else 0

        return places[self._take(sorted(places, key=lateness))]

    def _moves(self, it):
        """Whether phase has fewer of that name in its zone when the step is over."""
        thing = self.game.objects[it]
        own, zone = self.label(it), Zone(thing.zone).name.lower()
        facts = self._line.view.facts
        start = f"{own} on the battlefield" if zone == "battlefield" else f"{own} in {zone}"
        here = members(pile_of(self.game, thing.zone, thing.owner))
        then = sum(count for fact, count in facts.items() if fact.startswith(start))
        return then < sum(self.label(other) == own for other in here)

    def _answer(self, view):
        question, options = self.game.now.question, self.options
        labels = [self._option(place, option) for place, option in enumerate(options)]
        things = {each for each, option in zip(labels, options, strict=True) if option.thing}
        if question == Ask.TARGET and len(things) > 1:
            view.facts |= {f"{each} may be targeted": 1 for each in things}
        elif question == Question.ATTACK:
            view.facts |= {f"{each} may attack": 1 for each in things}
        elif question == Question.BLOCK and not any(" may block " in f for f in view.facts):
            view.facts |= self._possible_blocks()
        elif question == Ask.PICK:
            view.picks.append(things)

        def doubt(place):
            it, left = options[place].thing, self._left
            moves = it != NONE and question in (Ask.PICK, Question.CAST) and self._moves(it)
            if labels[place] in left:
                return 0, not moves, left.index(labels[place])
            is_plain = labels[place] in ("", "yes")
            keeps_target = question == Ask.TARGET and place == len(options) - 1
            return (1 if moves else 2 if is_plain or keeps_target else 3,)

        place = self._take(sorted(range(len(options)), key=doubt))
        if labels[place] in self._left:
            self._left.remove(labels[place])
        self.answers.append(labels[place] or "nothing")
        return place

    def _possible_blocks(self):
        """Blocks are asked for one attacker at a time, so this declines them all and goes back."""
        saved, now, facts = self.save(), self.game.now, {}
        while now.question == Question.BLOCK:
            for it, foe in ((each.thing, each.other) for each in self.options if each.thing):
                facts[f"{self.label(it)} may block {self.label(foe)}"] = 1
            apply(self.game, now.option_count - 1)
        self.restore(saved)
        return facts

    def _option(self, place, option):
        question = self.game.now.question
        if question == Ask.WHETHER:
            return "yes" if option.number else "no"
        if question == Ask.BRANCH:
            return self._mode(option.number) if option.number else ""
        if question == Question.NAME:
            return self._named(option.number)
        if question == Question.BLOCK and option.thing:
            return f"{self.label(option.thing)} blocks {self.label(option.other)}"
        if option.thing:
            return self.label(option.thing)
        is_pick = question in (Ask.PICK, Ask.TARGET, Question.ATTACK, Question.BLOCK, Question.CAST)
        return "" if is_pick else f"number {option.number}"

    def _mode(self, branch):
        game = self.game
        nodes, number = game.program.nodes, 1
        node = nodes[game.frames[game.now.depth - 1].node].arguments[0]
        while node != branch:
            node, number = nodes[node].arguments[3], number + 1
        return f"mode {number}"

    def _named(self, number):
        quality = self.game.frames[self.game.now.depth - 1].a
        if quality == Quality.NAME:
            return self.linker.names[number]
        if quality in (Quality.COLOR, Quality.CARD_TYPE):
            return (Color if quality == Quality.COLOR else Type)(1 << number - 1).name.capitalize()
        return self.linker.subtypes[number - 1]

    def name(self, it):
        thing = self.game.objects[it]
        if thing.kind in (Kind.PLAYER, Kind.ABILITY):
            return Kind(thing.kind).name.lower()
        return self.names.card(self.linker.names[thing.traits.name]) or "face-down"

    def label(self, it):
        return label(self.game.objects[it].controller, self.name(it))

    def _look(self, view):
        game, facts, position = self.game, view.facts, self.position
        if game.now.over:
            facts.clear()
            facts.update(label(p, "game is lost") for p in (ME, THEM) if game.now.seats[p].lost)
            return
        for player in (ME, THEM):
            counters = self._counters(game.objects[player])
            numbers = {"life": position.life(player), "mana": position.mana(player)}
            numbers |= {kind: counters.get(kind, 0) for kind in ("poison", "energy")}
            facts.update(label(player, f"{what} is {n}") for what, n in numbers.items())
            for zone in (Zone.HAND, Zone.GRAVEYARD, Zone.LIBRARY):
                cards = members(pile_of(game, zone, player))
                facts.update(f"{self.label(it)} in {zone.name.lower()}" for it in cards)
            view.libraries[player] = [*map(self.name, cards[::-1][: game.now.seats[player].on_top])]
        for it in members(game.piles[Zone.EXILE]):
            if game.objects[it].kind == Kind.CARD:
                facts[f"{self.label(it)} in exile"] += 1
        for it in members(game.piles[Zone.BATTLEFIELD]):
            facts.update(self._permanent(it))

    def _counters(self, thing):
        return {
            self.linker.counters[kind]: counters_on(thing, kind) for kind in thing.counter_kinds
        }

    def _permanent(self, it):
        thing = self.game.objects[it]
        traits = thing.traits
        return permanent_facts(
            self.label(it),
            types={each.name.lower() for each in Type(traits.types & CARD_TYPES)},
            colors={each.name.lower() for each in Color(traits.colors)},
            size=(traits.power, traits.toughness),
            damage=thing.damage,
            is_tapped=thing.status & Status.TAPPED,
            counters=self._counters(thing),
            keywords={each for each in KEYWORDS if traits.keywords & keywords.KEYWORDS[each]},
            host=thing.host and self.label(thing.host),
        )

    def stack_libraries(self, view):
        """Put them in phase's order, which chance has had a part in."""
        for player, order in view.libraries.items():
            pile, seat = pile_of(self.game, Zone.LIBRARY, player), self.game.now.seats[player]
            cards = members(pile)
            for depth, name in enumerate(order):
                it = next(it for it in cards if self.name(it) == name)
                cards.remove(it)
                pile.things[pile.count - 1 - depth] = it
            seat.on_top, seat.on_bottom = pile.count, 0
