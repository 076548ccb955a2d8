"""What creatures have or get: keywords, power, and what they can and can't do."""

import re

from simulator.games.dm import codes
from simulator.games.dm.text.conditions import COUNTS
from simulator.games.dm.text.grammar import Found, Patterns, noun, part
from simulator.games.dm.text.idle import IDLE_TRAIT
from simulator.games.dm.text.meaning import ALWAYS, DUEL_ONLY, Effect, UnreadError

KEYWORDS = {
    "speed attacker": codes.SPEED_ATTACKER,
    "double breaker": codes.DOUBLE_BREAKER,
    "triple breaker": codes.TRIPLE_BREAKER,
    "quadruple breaker": codes.QUADRUPLE_BREAKER,
    "quattro breaker": codes.QUADRUPLE_BREAKER,
    "world breaker": codes.WORLD_BREAKER,
    "blocker": codes.BLOCKER,
    "guardman": codes.GUARDMAN,
    "slayer": codes.SLAYER,
}
_PREDICATES = {
    **KEYWORDS,
    "can't attack": codes.CANNOT_ATTACK,
    "can't attack or block": codes.CANNOT_ATTACK | codes.CANNOT_BLOCK,
    "can't attack players": codes.SPARES_PLAYERS,
    "can't attack creatures": codes.SPARES_CREATURES,
    "can't block": codes.CANNOT_BLOCK,
    "can't be blocked": codes.UNBLOCKABLE,
    "can't be blocked by creatures that have less power than it": codes.OUTMUSCLES,
    "can't be attacked": codes.UNATTACKABLE,
    "can't be attacked or blocked": codes.UNATTACKABLE | codes.UNBLOCKABLE,
    "can attack untapped creatures": codes.ATTACKS_UNTAPPED,
    "can attack your opponent's untapped creatures": codes.ATTACKS_UNTAPPED,
    "attacks each turn if able": codes.MUST_ATTACK,
    "attack each turn if able": codes.MUST_ATTACK,
    "blocks if able": codes.MUST_BLOCK,
    "wins all battles": codes.WINS_BATTLES,
    "win all battles": codes.WINS_BATTLES,
    "breaks one more shield": codes.ONE_MORE_SHIELD,
    "breaks an additional shield": codes.ONE_MORE_SHIELD,
}
_VERB = re.compile(r"^(?:each )?(?:(?:gets?|ha(?:s|ve)) )?", re.IGNORECASE)
_AND = re.compile(r",? and ?(?=[\"+]|gets? |has |can|breaks )|, (?=[\"+])")
_MOST_POWER = 10**6

# Where a subject ends and what is said of it begins.
_OPENING = r"gets?|ha(?:s|ve) (?=\")|can|attacks? each|blocks? if|breaks|wins?"
PREDICATE = rf"(?P<predicate>(?:each )?(?:{_OPENING}).+?)"

GRANTS: Patterns[Effect] = Patterns()


def read_grants(predicate: str) -> tuple[Effect, ...]:
    """One effect for each thing in “gets +2000 power and "double breaker"”."""
    return tuple(_grant(_VERB.sub("", item)) for item in _AND.split(predicate))


def _grant(text: str) -> Effect:
    try:
        return GRANTS.read(text[1:-1] if re.fullmatch(r'"[^"]+"', text) else text)
    except UnreadError:
        if IDLE_TRAIT.fullmatch(text):
            return DUEL_ONLY
        raise


def stance_of(words: str) -> int:
    """Of “while attacking” and its like."""
    return codes.BATTLING if "battling" in words else codes.ATTACKING if words else 0


@GRANTS.on("|".join(_PREDICATES))
def _trait(found: Found) -> Effect:
    return Effect(does=codes.GRANT, traits=_PREDICATES[found[0].lower()])


@GRANTS.on(
    r"power (?P<stance>attacker) (?P<power>\+\d{1,9})",
    r"(?:while (?P<stance>attacking), this creature gets )?(?P<power>[+-]\d{1,9}) power"
    r"(?: for each (?P<per>.+))?",
    r"(?P<power>[+-]\d{1,9}) power (?P<stance>during its attacks|while attacking|while battling)",
)
def _power(found: Found) -> Effect:
    return Effect(
        does=codes.GRANT,
        power=max(-_MOST_POWER, min(int(found["power"]), _MOST_POWER)),
        stance=stance_of(part(found, "stance")),
        per=COUNTS.read(found["per"]) if part(found, "per") else ALWAYS,
    )


@GRANTS.on(
    r"(?P<kinds>(?:light|water|darkness|fire|nature|dragon)(?: and \w+)?) (?P<what>blocker|slayer)",
    r"(?P<what>can't be blocked|can't be attacked) by (?:any )?<noun>",
    r"(?P<what>can attack untapped) <noun>",
)
def _against_some(found: Found) -> Effect:
    what = found["what"].lower()
    others = part(found, "noun") or f"{found['kinds'].title()} creatures".replace("And", "and")
    traits = _PREDICATES.get(what, codes.ATTACKS_UNTAPPED)
    return Effect(does=codes.GRANT, traits=traits, against=noun(others))
