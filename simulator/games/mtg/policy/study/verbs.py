"""Reads Magic's verbs as deeds. A verb that is not known here is worth nothing either way."""

from collections.abc import Iterator, Sequence
from typing import Any

from simulator.core.codes import Event, Zone
from simulator.core.vocabulary import Sort
from simulator.effects.lexicon import Lexicon
from simulator.effects.parts import Ability
from simulator.effects.tree import NOTHING, Node
from simulator.games.mtg.codes import Act
from simulator.games.mtg.policy.judges import moves, permanents, players, spells
from simulator.games.mtg.policy.mind import CARD
from simulator.games.mtg.policy.study.lasting import read_abilities
from simulator.games.mtg.policy.study.unseen import read_unseen_move
from simulator.games.mtg.prices import mana_in
from simulator.players.foreseeing import YOU, Line, Outlook, Seer, deed
from simulator.players.variables import Known, parts_of
from simulator.players.weighing import DECISIVE

SELF = Node("just", (Node("self"),))
_OWN_MANA = Node("of", (Node("this"), Node("mana_value")))

# The verbs that are done to "you", and those that are done to each of a group: their judges, and
# the places of the arguments that those take.
_OF_YOU: dict[str, tuple[Any, ...]] = {
    "draw": (players.draws, 0),
    "gain_life": (players.gains_life, 0),
    "lose_life": (players.loses_life, 0),
    "create": (moves.created, 0, 1, 2),
    "make_mana": (spells.gets_mana, 0, 1),
    "owe_more": (spells.pays_mana, 0, 1, 2),
}
_OF_EACH: dict[str, tuple[Any, ...]] = {
    "put": (moves.moved, 1),
    "put_onto_battlefield": (moves.arrives, 1, 2, 3),
    "discard_these": (moves.discarded,),
    "destroy": (moves.destroyed,),
    "sacrifice": (moves.sacrificed,),
    "shuffle": (moves.shuffled,),
    "create_copy": (moves.copied, 1),
    "counter": (spells.countered,),
    "damage_from": (permanents.damaged, 1, 2),
    "tap": (permanents.tapped,),
    "untap": (permanents.untapped,),
    "put_counters": (permanents.counted, 1, 2),
    "proliferate_on": (permanents.proliferated,),
    "attach": (permanents.attached, 1),
    "phase_out": (permanents.phased,),
    "transform": (permanents.transformed,),
}
_DESTINATIONS = {
    "put_onto_battlefield": Zone.BATTLEFIELD,
    "put_in_library": Zone.LIBRARY,
    "discard_these": Zone.GRAVEYARD,
    "mill_these": Zone.GRAVEYARD,
}
# The worth of those that need no closer look, to "you" or to the controller of each.
_WORTH_TO_YOU = {
    "win_game": DECISIVE,
    "lose_game": -2 * DECISIVE,
    "take_extra_turn": 5 * CARD,
    "add_phase": CARD,
    "create_emblem": 4 * CARD,
}
_WORTH_TO_EACH = {
    "unlocked": 3 * CARD // 2,
    "turn_face_up": 3 * CARD // 2,
    "send_against": CARD,
    "control_next_turn": -4 * CARD,
    "remove_from_combat": -CARD // 4,
    "turn_away": -3 * CARD,
}
_SIGNALS = {Act.LEVELS: CARD, Act.TAKES_INITIATIVE: 2 * CARD}
_BURDENED_TURNS = 4
_SURCHARGE = " surcharge"  # among the known: the mana that the chosen costs and modes add
_BAD_COUNTERS = {"stun": -CARD // 3, "finality": -1, "time": -1, "age": -1}


class MagicSeer(Seer):
    """It minds what `abilities` ask for. `text` is that of the spell in hand, for its copies."""

    def __init__(self, lexicon: Lexicon, abilities: Sequence[Ability] = ()) -> None:
        super().__init__(lexicon, peeking={"top_until"})
        self.text: Outlook = ()
        self._raised = {
            id(choice): limit for each in abilities for choice, limit in _raised_limits(each.effect)
        }
        self._minds_wards = any(each.topic == Event.TARGETS for each in abilities)
        upkeeps = (each.effect for each in abilities if each.topic == Act.STEP_BEGINS)
        losses = (part for part in parts_of(tuple(upkeeps)) if part.word == "lose_life")
        # The counters for each of which life is lost every turn.
        self._burdens = {
            part.arguments[0] for part in parts_of(tuple(losses)) if part.word == "counters"
        }

    def plainly(self, tree: Any) -> Any:
        """The tests that look ahead in a real play cannot be asked of an imagined one."""
        if not isinstance(tree, Node):
            return tree
        given: tuple[Any, ...] = tree.arguments
        match tree.word:
            case "pledge":
                return Node("remember_too", (given[3], given[0]))
            case "settle":
                return Node("let", (given[0], Node("of", (Node("first", (given[1],)), given[2]))))
            case "and" | "or" | "not":
                return Node(tree.word, tuple(map(self.plainly, given)))
            case "castable_with" | "can_owe_more":
                price = given[tree.word == "castable_with"]
                return Node("can_pay_mana", (price, _OWN_MANA)) if price else 1
        return tree

    def read_target(self, name: str, known: Known) -> Outlook:
        aiming = deed(spells.aimed_at, known.get(_SURCHARGE, 0), on=Node("those", (name,)))
        return aiming if self._minds_wards else ()

    def read_branch(self, verbs: Sequence[Node], known: Known) -> Known:
        prices: list[Any] = [each.arguments[0] for each in verbs if each.word == "owe_more"]
        before: Any = known.get(_SURCHARGE, 0)
        return {**known, _SURCHARGE: before + sum(map(mana_in, prices))} if prices else known

    def limits_of(self, choice: Node) -> tuple[Any, ...]:
        least, most = super().limits_of(choice)
        return least, self._raised.get(id(choice), most)

    def read_verb(self, verb: Node, actor: Node, known: Known) -> Outlook:
        word: str = verb.word
        given: tuple[Any, ...] = verb.arguments
        if word in _OF_YOU:
            judge, *places = _OF_YOU[word]
            return self.done(judge, known, *(given[place] for place in places))
        if word in _WORTH_TO_YOU:
            return deed(spells.plain, _WORTH_TO_YOU[word])
        sorts = list(self.words[word].takes.values())
        if sorts and sorts[0] in (Sort.EACH, Sort.GROUP) and word != "play_by":
            return self._read_each(word, given, known)
        return self._read_other(word, given, actor, known)

    def _read_each(self, word: str, given: tuple[Any, ...], known: Known) -> Outlook:
        group = given[0]
        if unseen := self.variables.unseen(group, known):
            zone = given[1] if word == "put" else _DESTINATIONS.get(word)
            return read_unseen_move(unseen, zone) if zone else ()
        if word == "put_in_library" or (given[1:] == (Zone.LIBRARY,) and word == "put"):
            if word == "put" or given[1] == 0:
                return self.done(moves.put_on_top, known, on=group)
            return self.done(moves.moved, known, Zone.LIBRARY, on=group)
        if word == "put" and given[1] == Zone.BATTLEFIELD:
            return self.done(moves.arrives, known, False, False, False, on=group)
        if word == "put_counters" and given[1] in self._burdens and group == SELF:
            borne = Node("of", (Node("self"), Node("counters", given[1:2])))
            toll = Node("times", (_BURDENED_TURNS, Node("plus", (borne, 1))))
            return deed(players.loses_life, toll) + deed(spells.plain, CARD)  # it buys something
        if word == "put_counters" and given[1] in _BAD_COUNTERS:
            worth = Node("times", (given[2], _BAD_COUNTERS[given[1]]))
            return self.done(spells.plain, known, worth, on=group)
        if word == "remove_counters":
            return self.done(
                permanents.counted, known, given[1], Node("minus", (0, given[2])), on=group
            )
        if word in _WORTH_TO_EACH:
            return self.done(spells.plain, known, _WORTH_TO_EACH[word], on=group)
        judge, *places = _OF_EACH.get(word, (None,))
        return self.done(judge, known, *(given[n] for n in places), on=group) if judge else ()

    def _read_other(self, word: str, given: tuple[Any, ...], actor: Node, known: Known) -> Outlook:
        match word:
            case "create_effect":
                return read_abilities(self, given[0].abilities, actor, known)
            case "trigger_now":
                ability = given[0][0]
                return self.follow(
                    [Line(ability.announce, actor), Line(ability.effect, actor)], known
                )
            case "owe":
                return self.done(spells.pays_mana, known, given[0], 1, given[1])
            case "fight":
                return self.done(permanents.fights, known, given[1], on=Node("just", (given[0],)))
            case "signal" if given[0] in _SIGNALS:
                return deed(spells.plain, _SIGNALS[given[0]])
            case "copy_spell":
                is_own = given[0].word == "self"
                return (
                    self.text
                    if is_own
                    else self.done(spells.forked, known, on=Node("just", given[:1]))
                )
            case "play_by" if self.variables.is_unseen(given[0], known):
                return deed(spells.plain, 3 * CARD // 2)
            case "play_by":
                return self.done(
                    spells.allowed, known, True, False, on=Node("just", (Node("first", given[:1]),))
                )
        sorts = self.words[word].takes.values()
        parts = [part for part, sort in zip(given, sorts, strict=True) if sort is Sort.EFFECT]
        return self.follow([Line(part, actor) for part in parts if part != NOTHING], known)


def _raised_limits(effect: Node) -> Iterator[tuple[Node, Node]]:
    """Its choices of up to as many as your counters, with those that it first gives you."""
    raised: dict[Node, Node] = {}
    for part in parts_of(effect):
        given: tuple[Any, ...] = part.arguments
        if part.word == "put_counters" and given[0] == YOU:
            held = Node("of", (Node("you"), Node("counters", given[1:2])))
            raised[held] = Node("plus", (held, given[2]))
        elif part.word == "choose_number" and given[-1] in raised:
            yield part, raised[given[-1]]
