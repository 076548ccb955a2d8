"""Text that is not played, but that plainly cannot change a goldfish game.

The goldfish has no creatures, no mana and no hand, and never attacks or blocks.
Each pattern here is a claim of that kind, so each is narrow.
"""

import re

from simulator.games.dm.text.grammar import pattern

_CIVS = r"(?:(?:light|water|darkness|fire|nature|dragon)(?: and \w+)? )?"
_KEYWORDS = (
    rf"{_CIVS}(?:blocker|slayer|stealth)|(?:super )?shield trigger(?: cross)?|guard strike"
    r"|guardman|power attacker \+\d+|mach fighter|just ?diver|hunting|shield saver|shield go"
    r"|saver: [\w ]+|ninja strike \d+|strike back—[\w ]+|sasagale \d+"
)
_NO_COMBAT = (
    r"can't be (?:blocked|attacked)(?:(?! and (?:gets?|has|can't attack|breaks))[^.])*"
    r"|can't (?:block|attack creatures)|can attack (?:your opponent's )?untapped [\w ]*creatures"
    r"|attacks? each turn if able|blocks? if able|wins? all battles"
)
_POWER = r"\+\d+ power(?: for each (?:(?! and (?:gets?|has|\"))[^.\"])+| during its attacks)?"

# Something that a creature has or gets.
IDLE_TRAIT = pattern(
    rf'"?(?:{_KEYWORDS}|{_NO_COMBAT}|{_POWER})"?|"while attacking, this creature gets {_POWER}"'
)

# A whole ability.
IDLE_LINE = pattern(
    rf"{_KEYWORDS}"
    r"|when(?:ever)? (?:<this>|<host>|(?:one|any) of your [\w ]+?) "
    r"(?:(?:wins|loses) a battle|battles|blocks|becomes blocked|is blocked|is attacked"
    r"|attacks a creature)(?: against [\w ]+| this turn)?, .*"
    r"|when(?:ever)? (?:your opponent|(?:one of )?(?:your|an) opponent's creatures?) (?:would )?"
    r"(?:casts?|summons?|attacks?|uses?|chooses?|puts?)\b(?:(?! or (?:when|at|you))[^,])*, .*"
    r"|players can't use the \"shield trigger\" abilit[\w ]+"
    r"|at the end of (?:each of )?(?:your turns?|the turn), (?:you may )?untap "
    r"(?:this creature|(?:all|each of) your creatures)<here>"
    r"|when this (?:creature|card) would be discarded from your hand "
    r"during your opponent's turn, .*"
    r"|whenever this creature would break a shield, your opponent puts that shield into "
    r"(?:his|their) graveyard instead"
)

_IDLE_SENTENCE = pattern(
    r"(?:you may )?(?:choose|return|tap) (?:up to \d+|an?|one|1) [\w ]*?creatures?<here>"
    r"(?: that (?:has|have) power \d+ or less)? and (?:tap (?:it|them)|return (?:it|them) to "
    r"(?:its owner's hand|their owners' hands))"
    r"|choose (?:up to )?\w+ of your creatures<here>\. (?:it|they) can't be blocked this turn"
    r"|each of your creatures<here> that can attack creatures can attack untapped creatures"
    r" this turn"
    r"|(?:you may )?look at (?:up to )?\w+ of your opponent's shields\. "
    r"then put (?:it|them) back [\w ]+"
)
_DECLINABLE = re.compile(r"you may |\w+ up to ", re.IGNORECASE)

_ABOUT_THE_OPPONENT = re.compile(r"your opponent", re.IGNORECASE)
_HARMLESS = re.compile(
    r"^you may |your opponent(?:'s)?|(?:on )?(?:the )?(?:top|bottom) of (?:his|their) deck"
    r"|until the (?:start|end) of your next turn|for each [\w ]+ you have in the battle zone$",
    re.IGNORECASE,
)
# Its shields and its deck are how the opponent loses, so text about those always matters.
_MATTERS = re.compile(
    r"\b(?:you|your|shields?|decks?|draws?|players?|this (?:creature|card|spell)|game|extra|win"
    r"|loses?|breaks?|breaker|seal|gacharange|summon|(?:all|each) creatures?)\b",
    re.IGNORECASE,
)
_SECOND_THOUGHT = re.compile(
    r"\b(?:if|unless|instead|following)\b|, then | and (?!discards|destroys)(?:\w+ ){1,2}(?:a|\d+) "
)
_ABOUT_THE_SAME = re.compile(
    r"(?:until the [\w ]+ turn, )?(?:that creature|those creatures|it|they) "
    r"(?:gets? -\d+ power|can't|doesn't untap|don't untap)[\w ',]*"
    r"|this creature (?:and that creature battle|battles that (?:chosen )?creature)"
    r"|your creatures can attack it this turn as though it were tapped",
    re.IGNORECASE,
)


def is_idle(text: str) -> bool:
    """Whether some sentences touch only what a passive opponent lacks, or can be declined."""
    if _IDLE_SENTENCE.fullmatch(text):
        # With no enemy to choose, a forced choice of “a creature” falls on one's own.
        return "of your" in text or bool(_DECLINABLE.match(text))
    first, *rest = text.split(". ")
    return (
        bool(_ABOUT_THE_OPPONENT.search(first))
        and not _MATTERS.search(_HARMLESS.sub("", first))
        and not _SECOND_THOUGHT.search(first)
        and all(_ABOUT_THE_SAME.fullmatch(sentence) for sentence in rest)
    )
