"""Reads what a spell or ability does, sentence by sentence, into effects."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from simulator.games.mtg.abilities import ALWAYS, ZERO, Amount, CompiledFace, Effect
from simulator.games.mtg.compiler import harmless
from simulator.games.mtg.compiler.kinds import (
    opposite,
    read_amount,
    read_condition,
    read_count,
    read_quantity,
    times,
)
from simulator.games.mtg.compiler.wording import NUMBER, Patterns, UnreadError, match, sentences
from simulator.games.mtg.vocabulary import Op, Who

AMOUNT = rf"(?:{NUMBER}|X)"
_LONGEST_SENTENCE = 400


@dataclass
class Scope:
    """What the words of one ability refer to."""

    face: CompiledFace
    it: Who = Who.NOBODY
    x: Amount | None = None
    that_much: Amount | None = None
    that_player: bool = False  # "that player" is the opponent
    target_is_you: bool = False  # the player who was last told to draw or discard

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


def read_effects(text: str, scope: Scope, by_choice: bool) -> tuple[Effect, ...] | None:
    """The effects, or None for what could not or would not be used against a goldfish.

    `by_choice` is false for a trigger, whose removal would have to hit the player's own side.
    """
    first, *rest = parts = sentences(_JOINED.sub("; ", text)) or [""]
    if any(len(part) > _LONGEST_SENTENCE for part in parts):
        raise UnreadError
    if harmless.NO_TARGET.fullmatch(first):
        return None
    offered = re.sub(r"^you may (?:have )?", "", first, flags=re.IGNORECASE)
    if harmless.REMOVAL.fullmatch(offered) and not harmless.NOTHING.fullmatch(offered):
        optional = by_choice or offered != first or "up to" in first
        if optional and all(_only_harms(part) for part in rest):
            return None
        raise UnreadError
    return tuple(effect for part in parts for effect in _read_sentence(part, scope))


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
    if harmless.NOTHING.fullmatch(text):
        return []
    if found := match(r"(.+), where X is (.+)", text):
        scope.x = read_quantity(_named(found[2], scope))
        return _read_sentence(found[1], scope)
    if found := match(r"if (.+?), (.+)", text):
        return _only_if(found[1], _read_sentence(found[2], scope), wanted=True)
    if found := match(r"(.+) (if|unless) (.+)", text):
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
        if any(effect.op in (Op.REMOVE, Op.DISCARD, Op.LOSE_LIFE) for effect in effects):
            raise UnreadError
        return effects
    if harmless.NOTHING.fullmatch(text):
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
        quantity = read_quantity(_named(found[4], scope))
        plain = f"{found[1]} X {found[2]}{found[3] or found[5] or ''}"
        return _read_clause(plain, replace(scope, x=quantity))
    raise UnreadError


def _scaled(effect: Effect, count: Amount) -> Effect:
    second = times(effect.second, count) if effect.op == Op.PUMP else effect.second
    if effect.op != Op.PUMP and second != ZERO:
        raise UnreadError
    return replace(effect, amount=times(effect.amount, count), second=second)
