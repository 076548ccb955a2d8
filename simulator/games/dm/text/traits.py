"""What creatures have or get, and which creatures a phrase means."""

import re

from simulator.games.dm import codes
from simulator.games.dm.text.grammar import Found, Patterns, noun, number, part
from simulator.games.dm.text.idle import IDLE_TRAIT
from simulator.games.dm.text.meaning import EVERY, Effect, UnreadError

KEYWORDS = {
    "speed attacker": codes.SPEED_ATTACKER,
    "double breaker": codes.DOUBLE_BREAKER,
    "triple breaker": codes.TRIPLE_BREAKER,
    "quadruple breaker": codes.QUADRUPLE_BREAKER,
    "quattro breaker": codes.QUADRUPLE_BREAKER,
    "world breaker": codes.WORLD_BREAKER,
}
_PREDICATES = {
    **KEYWORDS,
    "can't attack": codes.CANNOT_ATTACK,
    "can't attack or block": codes.CANNOT_ATTACK,
    "can't attack players": codes.SPARES_PLAYERS,
    "breaks one more shield": codes.ONE_MORE_SHIELD,
    "breaks an additional shield": codes.ONE_MORE_SHIELD,
}
_VERB = re.compile(r"^(?:each )?(?:gets?|ha(?:s|ve)) ", re.IGNORECASE)
_AND = re.compile(r",? and (?=[\"+]|gets? |has |can|breaks )|, (?=[\"+])")

# Where a subject ends and what is said of it begins.
_OPENING = r"gets?|ha(?:s|ve) (?=\")|can|attacks? each|blocks? if|breaks|wins?"
PREDICATE = rf"(?P<predicate>(?:each )?(?:{_OPENING}).+?)"

SUBJECTS: Patterns[Effect] = Patterns()


def read_traits(predicate: str) -> int:
    """The traits in “gets +2000 power and "double breaker"”: 0 if none can matter."""
    traits = 0
    for item in _AND.split(predicate):
        bare = _VERB.sub("", item)
        if bare.strip('"').lower() in _PREDICATES:
            traits |= _PREDICATES[bare.strip('"').lower()]
        elif not IDLE_TRAIT.fullmatch(bare):
            raise UnreadError(item)
    return traits


@SUBJECTS.on(r"<this>")
def _itself(found: Found) -> Effect:
    return Effect(scope=codes.SELF)


@SUBJECTS.on(r"<host>")
def _host(found: Found) -> Effect:
    return Effect(scope=codes.HOST)


@SUBJECTS.on(
    r"(?:(?:each|all) (?:of )?)?your (?P<other>other )?<noun><here>",
    r"(?:each|all) (?P<other>other )?<noun> in the battle zone",
    r"(?:each|all) (?P<other>other )?<noun>",
)
def _every(found: Found) -> Effect:
    scope = codes.OTHERS if found["other"] else codes.ALL
    return Effect(scope=scope, noun=noun(found["noun"]), amount=EVERY)


@SUBJECTS.on(
    r"(?P<up_to>up to )?<n> of your (?P<other>other )?<noun><here>",
    r"<n> (?P<noun>creatures?(?: that [^.]+?)?)<here>",
)
def _chosen(found: Found) -> Effect:
    return Effect(
        scope=codes.OTHERS if part(found, "other") else codes.CHOSEN,
        noun=noun(found["noun"]),
        amount=number(found["n"]),
        optional=bool(part(found, "up_to")),
    )
