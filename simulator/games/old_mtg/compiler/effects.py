"""Reads what a spell or ability does, sentence by sentence, into effects."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from simulator.games.old_mtg.abilities import ALWAYS, ZERO, Amount, CompiledFace, Effect
from simulator.games.old_mtg.compiler import harmless
from simulator.games.old_mtg.compiler.kinds import (
    opposite,
    read_amount,
    read_condition,
    read_count,
    read_quantity,
    times,
)
from simulator.games.old_mtg.compiler.wording import NUMBER, Patterns, UnreadError, match, sentences
from simulator.games.old_mtg.vocabulary import CANT_REGENERATE, EXILED_IF_IT_DIES, Op, Player, Who

AMOUNT = rf"(?:{NUMBER}|X)"
_PLAYERS = {
    "target opponent": Player.OPPONENT,
    "defending player": Player.OPPONENT,
    "each opponent": Player.OPPONENTS,
    "each other player": Player.OPPONENTS,
    "each player": Player.EVERYONE,
}
PLAYER = rf"(?:you|(?:target|that) player|(?:its|th\w+ \w+'s) controller|{'|'.join(_PLAYERS)})"
_OPPOSING = (Player.OPPONENT, Player.OPPONENTS)
_LONGEST_SENTENCE = 400

# What removal goes on to say of its victim.
_NO_REGENERATION = (
    r"(?:it|they|that \w+|a creature [\w ]+ this way) can't be regenerated(?: this turn)?"
)
_EXILED = r"if [\w ]+ would die this turn, exile it instead"
_RIDERS = {
    _NO_REGENERATION: CANT_REGENERATE,
    _EXILED: EXILED_IF_IT_DIES,
    rf"if it's a creature, {_NO_REGENERATION}, and {_EXILED}": CANT_REGENERATE | EXILED_IF_IT_DIES,
}


@dataclass
class Scope:
    """What the words of one ability refer to."""

    face: CompiledFace
    it: Who = Who.NOBODY
    x: Amount | None = None
    that_much: Amount | None = None
    that_player: Player | None = None
    has_victim: bool = False  # "it" is a permanent that was just harmed

    @property
    def duel(self) -> bool:
        return self.face.for_duel

    def player(self, words: str | None, target: Player = Player.OPPONENT) -> Player:
        """Who a match of PLAYER is. With no words, a sentence goes on speaking of the last one."""
        words = (words or "that player").lower().strip()
        if words == "you":
            return Player.YOU
        if words.endswith("controller"):
            self.that_player = Player.CONTROLLER if self.it == Who.THAT else None
        elif words != "that player":
            self.that_player = _PLAYERS.get(words, target)
        if self.that_player is None:
            raise UnreadError
        return self.that_player

    def amount(self, word: str) -> Amount:
        if word.lower() in ("that much", "that many"):
            return read_amount("X", self.that_much)
        return read_amount(word, self.x)


Clause = Callable[[re.Match[str], Scope], list[Effect]]
clauses: Patterns[Clause] = Patterns()

# Instructions that run over several sentences are joined, to be read as one clause.
_JOINED = re.compile(
    r"\. (?=(?:You may (?:reveal|put) [^.]+ from among them|Put (?:one|two|three) of th"
    r"|Put the rest|Then put the rest|It's still a land|If it's a land card|Otherwise, put))"
)
_JOINED_IN_A_DUEL = re.compile(r"\. (?=You choose an? |That player discards that card)")


def read_effects(text: str, scope: Scope, by_choice: bool) -> tuple[Effect, ...] | None:
    """The effects, or in a goldfish None for what could not or would not be used.

    `by_choice` is false for a trigger, whose removal would have to hit the player's own side.
    """
    first, *rest = parts = sentences(_JOINED.sub("; ", text)) or [""]
    if any(len(part) > _LONGEST_SENTENCE for part in parts):
        raise UnreadError
    if scope.duel:
        return _read_for_duel(_JOINED_IN_A_DUEL.sub("; ", ". ".join(parts)), scope)
    if harmless.NO_TARGET.fullmatch(first):
        return None
    offered = re.sub(r"^you may (?:have )?", "", first, flags=re.IGNORECASE)
    if harmless.REMOVAL.fullmatch(offered) and not harmless.NOTHING.fullmatch(offered):
        optional = by_choice or offered != first or "up to" in first
        if optional and all(_only_harms(part) for part in rest):
            return None
        raise UnreadError
    return tuple(effect for part in parts for effect in _read_sentence(part, scope))


def _read_for_duel(text: str, scope: Scope) -> tuple[Effect, ...]:
    effects: list[Effect] = []
    for part in sentences(text):
        bits = next((bits for rider, bits in _RIDERS.items() if match(rider, part)), 0)
        if bits and any(each.op >= Op.BURN for each in effects):
            effects = [replace(e, bits=e.bits | bits) if e.op >= Op.BURN else e for e in effects]
        else:
            effects += _read_sentence(part, scope)
    return tuple(effects)


def _changes_nothing(text: str, scope: Scope) -> bool:
    if scope.duel:
        return bool(harmless.IN_ANY_GAME.fullmatch(text))
    if match(r"that player .+", text) and scope.that_player not in (None, *_OPPOSING):
        return False  # it may be the player
    if not harmless.NOTHING.fullmatch(text):
        return False
    if re.search(r"target (?:player|opponent)|each opponent", text, re.IGNORECASE):
        scope.that_player = Player.OPPONENT
    return True


def is_removal(text: str) -> bool:
    """Whether a spell's line harms permanents, the player's own among them, and does no more."""
    first, *rest = sentences(text) or [""]
    if harmless.NO_TARGET.fullmatch(first) or harmless.NOTHING.fullmatch(first):
        return False
    return bool(harmless.REMOVAL.fullmatch(first)) and all(map(_only_harms, rest))


def _only_harms(sentence: str) -> bool:
    patterns = (harmless.RIDER, harmless.REMOVAL, harmless.NOTHING)
    return any(pattern.fullmatch(sentence) for pattern in patterns)


def _read_sentence(text: str, scope: Scope) -> list[Effect]:
    text = re.sub(r"^then,? ", "", text, flags=re.IGNORECASE)
    if _changes_nothing(text, scope):
        return []
    if found := match(r"(.+), where X is (.+)", text):
        scope.x = read_quantity(_named(found[2], scope))
        return _read_sentence(found[1], scope)
    if found := match(r"if (.+?), (.+)", text):
        return _only_if(found[1], _read_sentence(found[2], scope), wanted=True)
    if found := match(r"(?!counter target)(.+) (if|unless) (?!able)(.+)", text):
        return _only_if(found[3], _read_sentence(found[1], scope), wanted=found[2] == "if")
    if found := match(r"until end of turn, (.+)", text):
        text = f"{found[1]} until end of turn"
    return _read_clauses(text, scope)


def _named(text: str, scope: Scope) -> str:
    return text.replace("its power", "~'s power") if scope.it == Who.SELF else text


def _only_if(text: str, effects: list[Effect], wanted: bool) -> list[Effect]:
    if not effects and not re.search(r",| and (?!toughness)", text):
        return []  # whatever the condition is, as long as no other clause hides in it
    if any(effect.condition != ALWAYS for effect in effects):
        raise UnreadError
    condition = read_condition(text) if wanted else opposite(read_condition(text))
    return [replace(effect, condition=condition) for effect in effects]


def _read_clauses(text: str, scope: Scope) -> list[Effect]:
    """One clause, or the first clause that can be read and then the rest."""
    try:
        return _read_clause(text, scope)
    except UnreadError:
        for joint in re.finditer(r",? (?:and then|then|and) |, ", text):
            try:
                head = _read_clause(text[: joint.start()], scope)
            except UnreadError:
                continue
            return head + _read_clauses(text[joint.end() :], scope)
        raise


def _read_clause(text: str, scope: Scope) -> list[Effect]:
    if found := match(r"you may (.+)", text):
        effects = _read_clause(found[1], scope)
        # The player takes every offer that does no harm.
        losses = (Op.REMOVE, Op.DISCARD, Op.LOSE_LIFE, Op.DAMAGE)
        for effect in effects:
            if effect.op in losses and effect.player in (Player.YOU, Player.EVERYONE):
                raise UnreadError
            if effect.op >= Op.BURN and effect.who != Who.TARGET:
                raise UnreadError
        return [replace(effect, optional=effect.op >= Op.BURN) for effect in effects]
    if _changes_nothing(text, scope):
        return []
    for reader, found in clauses.matching(text):
        try:
            return reader(found, scope)
        except UnreadError:
            continue
    return _read_scaled(text, scope)


def _read_scaled(text: str, scope: Scope) -> list[Effect]:
    if found := match(r"(.+) for each (.+)", text):
        count = read_count(found[2])
        return [_scaled(effect, count) for effect in _read_clause(found[1], scope)]
    if found := match(r"(.+) (damage|life|cards)( to .+?)? equal to (.+?)( to .+)?", text):
        quantity = read_quantity(_named(found[4], scope), scope.has_victim)
        plain = f"{found[1]} X {found[2]}{found[3] or found[5] or ''}"
        before, scope.x = scope.x, quantity
        try:
            return _read_clause(plain, scope)
        finally:
            scope.x = before
    raise UnreadError


def _scaled(effect: Effect, count: Amount) -> Effect:
    pumps = effect.op in (Op.PUMP, Op.WEAKEN)
    second = times(effect.second, count) if pumps else effect.second
    if not pumps and (second != ZERO or effect.op > Op.BURN):
        raise UnreadError
    return replace(effect, amount=times(effect.amount, count), second=second)
