"""Knows the text that cannot matter against an opponent who has no permanents and casts nothing.

Each pattern must cover a whole sentence or ability. What none covers is reported, not assumed.
"""

import re

from simulator.games.old_mtg.compiler.kinds import THEIRS
from simulator.games.old_mtg.compiler.wording import NUMBER

# A description of permanents or spells. It stops short of any second verb or clause.
_THINGS = (
    r"(?:(?!\b(?:then|draws?|gains?|loses?|creates?|put|return|search|deals?|you|your|where"
    r"|unless|if|until|cards?|graveyards?|players?|opponents?|library)\b)[^.:\"])+"
)
_SOME = rf"(?:(?:up to )?(?:{NUMBER}|X) |another |any number of )?(?:other )?"
_TARGETS = rf"{_SOME}target {_THINGS}"
_VICTIMS = rf"(?:{_TARGETS}|(?:all|each) {_THINGS})(?: {THEIRS}(?: with {_THINGS})?)?"
_EQUAL_TO = r"(?: equal to (?:(?!damage|player|opponent|any target|, | and )[^.])+?)?"
_HOW_MUCH = rf"(?: (?:[0-9]+|X))? damage{_EQUAL_TO}"
_THIS_TURN = r"(?: this turn| until end of turn)?"


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.IGNORECASE)


# These cannot matter in a duel either. The policy has no use for what it is shown.
IN_ANY_GAME = _any(
    r"devoid|changeling|partner(?:—.+)?|friends forever|choose a background|doctor's companion",
    r"~ can be your commander|a deck can have [^.]+ cards named ~|(?:then )?shuffle",
    r"you may look at the top card of your library any time",
    r"look at target (?:player|opponent)'s hand",
)

KEYWORD = _any(
    r"flying|reach|trample|menace|deathtouch|first strike|hexproof(?: from \w+)?|indestructible",
    r"flash|flanking|fear|intimidate|shadow|skulk|horsemanship|banding|provoke|wither|devoid",
    r"(?:nonbasic |snow |legendary )?\w+walk|(?:protection )?from [\w ]+|ward(?: \S+|—.+)",
    r"(?:bushido|rampage|afflict|annihilator|absorb) [0-9]+|split second|changeling",
    IN_ANY_GAME.pattern,
)

# Ways to pay for a spell, which change nothing if it is never worth casting.
PAYMENT = _any(
    r"(?:flashback|madness|miracle|overload|kicker|entwine|buyback|escalate|foretell)[ —].+",
    r"suspend .+|convoke|delve|undaunted|improvise|jump-start|retrace|rebound|storm|aftermath",
    r"(?:if [^.]+, )?you may [^.]+ rather than pay ~'s mana cost",
    r"as an additional cost to cast ~, [^.]+|~ costs \S+ (?:less|more) to cast[^.]*",
    r"cast ~ only [^.]+|affinity for \w+",
)

STATIC = _any(
    r"(?:if [^,]+, )?~ can't be countered(?: and the damage can't be prevented)?",
    r"[\w ]+ spells (?:you control )?(?:with [\w ]+ )?can't be countered",
    r"you may cast [\w ]+ spells as though they had flash",
    r"(?:as long as [^,]+, )?(?:~|(?:each |other )?[\w ]*creatures?[\w ]*) "
    r"(?:can't block|can block|can't be blocked|must be blocked)(?![^.]*\b(?:and|attack)\b)[^.]*",
    r"creatures with power less than ~'s power can't block [^.]+",
    r"~ attacks each combat if able",
    r"(?:no more than \w+ )?creatures can(?:'t)? attack you\b[^.]*",
    r"prevent all (?:combat )?damage that would be dealt to (?:~|attacking creatures you control)",
    rf"{_THINGS} your opponents control (?:enter tapped|get -[0-9]/-[0-9]|can't [^.]+)",
    r"(?:as long as [^,]+, )?(?:your opponents|each opponent) can't (?:cast|gain|search) [^.]+",
    r"(?:[\w ]+ )?spells your opponents cast [^.]*cost \S+ more to cast",
    r"if a source [^.]+ damage to a creature an opponent controls, [^.]+ instead",
    r"damage can't be prevented|you have hexproof|as ~ enters, choose another creature you control",
)

# Events that never happen, whatever follows them.
NEVER = _any(
    r"when(?:ever)? (?:an opponent|enchanted player) (?:casts|activates|attacks|gains|searches"
    r"|sacrifices)\b(?:(?! and when| or when| or you ).)+",
    rf"when(?:ever)? (?:an?|one or more) {_THINGS} (?:an opponent controls|your opponents control)"
    r" (?:enters?|dies?|attacks?|blocks?|becomes?|deals?|is|are)\b.+",
    r"when(?:ever)? (?:~|(?:equipped|enchanted) creature|a creature you control) (?:blocks"
    r"|becomes blocked|blocks or becomes blocked|deals (?:combat )?damage to a creature)"
    r"(?: by)?(?: an? [\w -]+)?, .+",
    r"whenever a creature attacks you(?: or a planeswalker you control)?, .+",
    r"when(?:ever)? (?:(?! or )[^,])+ becomes the target of a spell(?: or ability)? "
    r"an opponent controls, .+",
)

# A sentence with no legal target: the whole spell or ability cannot be used.
NO_TARGET = _any(
    r"(?:counter|exile) target [\w, -]*?\b(?:spell|ability)\b(?! or (?:\w+ )?(?:perm|creat)).*",
    rf"(?!.*\bup to\b|.*\bany number\b).*\btarget (?!.*\b(?:lands?|permanents?) an opp){_THINGS} "
    r"(?:an opponent controls|you don't control|defending player controls)\b.*",
    r"[^,]*\btarget (?:nonland|noncreature) permanent (?:an opponent|you don't) controls?\b.*",
    r"[^,]*\btarget blocking creature\b.*",
)

# Harm to permanents. The only ones in reach are the player's own, so nobody would choose it.
REMOVAL = _any(
    rf"(?:destroy|exile|tap) {_VICTIMS}(?: until ~ leaves the battlefield| if it has {_THINGS})?",
    rf"return {_VICTIMS} to (?:its|their) owner(?:'s|s') hands?",
    rf"put {_VICTIMS} (?:on top|on the bottom) of its owner's library",
    rf"(?:~|it) deals?{_HOW_MUCH}(?: divided as you choose among| to) {_VICTIMS}{_EQUAL_TO}",
    rf"{_VICTIMS} gets? [-+](?:0|(?<=-)\w+)/-\w+ until end of turn",
    rf"(?:put|distribute) \w+ -[0-9]/-[0-9] counters? (?:on|among) (?:one or two )?{_VICTIMS}",
    rf"gain control of {_VICTIMS}(?: for as long as [^.]+)?",
    rf"(?:each|target) player sacrifices an? {_THINGS}",
)

# What removal goes on to say about its victim.
RIDER = _any(
    r"(?:it|they|that \w+|a creature [\w ]+ this way) can't be regenerated(?: this turn)?",
    r"if [\w ]+ would die this turn, exile it instead",
    r"if it's a creature, it can't be regenerated this turn, and if [^.]+ exile it instead",
    r"its controller (?:gains|loses) (?:[0-9]+ )?life(?: equal to its [\w ]+)?",
    r"(?:if [^,]+, )?~ deals [0-9]+ damage to (?:that|the) \w+'s controller",
    r"you lose [0-9]+ life|you gain [0-9]+ life for each creature destroyed this way",
    r"(?:it|that creature) doesn't untap during its controller's [^.]+",
    r"(?:destroy|exile) that \w+ if [^.]+ instead[^.]*",
)

# A sentence that is carried out and changes nothing.
NOTHING = _any(
    r"(?:it|a creature dealt damage this way) can't be regenerated(?: this turn)?",
    r"if [\w ]+ would die this turn, exile it instead",
    r"if it's a creature, it can't be regenerated this turn, and if [^.]+ exile it instead",
    r"(?:if [^,]+, )?(?:the )?damage can't be prevented(?: this turn)?",
    rf"(?:each opponent|target opponent|defending player|each other player) sacrifices {_THINGS}",
    rf"(?:each opponent|target opponent|target player|that player|defending player) discards "
    rf"(?:{NUMBER}|that many) cards?(?: at random)?",
    r"(?:look at target (?:player|opponent)'s|target (?:player|opponent) reveals their) hand",
    r"you choose an? [\w, ]*card from it|that player discards that card",
    r"exile (?:target player's|target opponent's|each opponent's) graveyard",
    rf"(?:~|it|{_VICTIMS}|creatures[\w ]*) can't (?:block|be blocked)(?: ~)?{_THIS_TURN}",
    rf"regenerate (?:~|enchanted creature|{_TARGETS}(?: you control)?)",
    r"prevent (?:all|the next \w+) (?:combat )?damage that would be dealt "
    r"(?:to [\w~ ]+ )?this turn",
    rf"(?:destroy|exile|tap|(?:~|it) deals{_HOW_MUCH} to) (?:all|each) {_THINGS} {THEIRS}",
    rf"{_THINGS} {THEIRS} get -[0-9]+/-[0-9]+ until end of turn",
    r"until end of turn, target player can't cast [^.]+|(?:then )?shuffle",
)

# What an Aura does to an opposing creature, which the player would not do to their own.
CURSE = _any(
    r"enchanted \w+ (?:gets [-+](?:0|(?<=-)[0-9]+)/-[0-9]+|can't attack[^.]*|doesn't untap [^.]+)",
    r"you control enchanted \w+",
    r"enchanted creature (?![^.]*(?:[2-9]|1[0-9])/)[^.]*loses all (?:other )?abilities[^.]*",
)
