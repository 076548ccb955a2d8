"""What a spell or a triggered ability does, sentence by sentence."""

import re
from dataclasses import replace

from simulator.games.dm import codes
from simulator.games.dm.text.card_clauses import CARD_CLAUSES
from simulator.games.dm.text.conditions import COUNTS
from simulator.games.dm.text.creature_clauses import CREATURE_CLAUSES
from simulator.games.dm.text.idle import is_idle
from simulator.games.dm.text.meaning import DUEL_ONLY, Effect, Effects, UnreadError

_JOINT = re.compile(r"\. (?:Then,? )?|,? (?:and )?then |, and | and (?=draw|discard|put the)")
_LONGEST_CLAUSE = 5  # joints
_THIRD_PERSON = re.compile(r"\b(choose|destroy|put|discard|return)s\b")
_THEIR = re.compile(r"\b(?:his or her|his|their)\b(?! owner)")
_OWN_ZONES = (codes.HAND, codes.MANA, codes.GRAVEYARD, codes.BATTLE)


def read_effects(text: str) -> Effects:
    """Every clause must be understood, or else be one that a goldfish can do without."""
    try:
        return _clauses(text, lenient=False)
    except UnreadError:
        return _clauses(text, lenient=True)


def _clauses(text: str, *, lenient: bool) -> Effects:
    effects: list[Effect] = []
    last: Effects = ()
    while text:
        last, text = _first_clause(text, last, lenient=lenient)
        effects += last
    return tuple(effects)


def _first_clause(text: str, after: Effects, *, lenient: bool) -> tuple[Effects, str]:
    """The longest run of sentences that a pattern fits, and the text that is left."""
    joints = [(joint.start(), joint.end()) for joint in _JOINT.finditer(text)]
    for end, rest in reversed([*joints, (len(text), len(text))][:_LONGEST_CLAUSE]):
        try:
            clause = _clause(text[:end], after)
        except UnreadError:
            if not (lenient and is_idle(text[:end])):
                continue
            clause = (DUEL_ONLY,)
        # “If you do, A and B” and “you may A, then B” leave in doubt how far the choice reaches.
        hinges = any(effect.chained for effect in clause) or text.lower().startswith("you may")
        if hinges and rest < len(text) and text[end] != ".":
            break
        return clause, text[rest:]
    raise UnreadError(text)


def _clause(text: str, after: Effects) -> Effects:
    if found := re.fullmatch(r"if you do, (.+)", text, re.IGNORECASE):
        if len(after) != 1 or after[0].amount != 1:
            raise UnreadError(text)
        return _chained(_clause(found[1], ()))
    if found := re.fullmatch(r"you may (.+)", text, re.IGNORECASE):
        first, *rest = _action(found[1])
        # The kernels ask again for each card, which is right only for “up to” or a single one.
        harmless = first.source == codes.TOP or first.does == codes.UNTAP
        if first.by_foe or (first.amount > 1 and not first.optional and not harmless):
            raise UnreadError(text)
        return (first if first is DUEL_ONLY else replace(first, optional=True), *_chained(rest))
    return _action(text)


def _chained(effects: list[Effect] | Effects) -> Effects:
    return tuple(each if each is DUEL_ONLY else replace(each, chained=True) for each in effects)


def _action(text: str) -> Effects:
    if found := re.fullmatch(r"(your opponent|each player) (.+)", text, re.IGNORECASE):
        return _done_by(found[2], both=found[1].lower() == "each player")
    if found := re.fullmatch(r"([^.+]+) for each ([^.]+)", text):
        first, *rest = _plain_action(found[1])
        if rest or first.does not in (codes.MOVE, codes.BREAK, codes.TAP):
            raise UnreadError(text)
        return (replace(first, per=COUNTS.read(found[2])),)
    return _plain_action(text)


def _plain_action(text: str) -> Effects:
    try:
        return CARD_CLAUSES.read(text)
    except UnreadError:
        return CREATURE_CLAUSES.read(text)


def _done_by(text: str, *, both: bool) -> Effects:
    """“Your opponent destroys one of his creatures” is “destroy one of yours”, said to them."""
    action, _, per = text.partition(" for each ")
    if re.search(r"\b(?:your?|this)\b", action) or (per and both):
        raise UnreadError(text)
    first, *rest = _plain_action(_THEIR.sub("your", _THIRD_PERSON.sub(r"\1", action)))
    gives_up = first.does == codes.MOVE and first.source in _OWN_ZONES
    gives_up = gives_up and first.target != codes.BATTLE
    if rest or first.side != codes.MINE or not (gives_up or first.does == codes.SEAL):
        raise UnreadError(text)
    theirs = replace(first, by_foe=True)
    if per:
        return (replace(theirs, per=COUNTS.read(re.sub(r"\bhe has", "your opponent has", per))),)
    return (first, theirs) if both else (theirs,)
