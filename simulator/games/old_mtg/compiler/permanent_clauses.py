"""The clauses that make, help and give up permanents, and that add mana."""

import re
from dataclasses import replace

from simulator.games.mtg.combat.keywords import CANT_ATTACK, CANT_BLOCK, DEFENDER
from simulator.games.old_mtg.abilities import (
    ANYTHING,
    CREATURE,
    ZERO,
    Ability,
    Amount,
    CompiledFace,
    Cost,
    Effect,
    Kind,
    ManaAbility,
)
from simulator.games.old_mtg.compiler.costs import kinds_of_mana, symbols_of
from simulator.games.old_mtg.compiler.effects import AMOUNT, PLAYER, Scope, clauses
from simulator.games.old_mtg.compiler.keywords import RULE, read_keywords, read_rule
from simulator.games.old_mtg.compiler.kinds import read_count, read_kind, read_permanents, times
from simulator.games.old_mtg.compiler.wording import MANA, NUMBER, UnreadError, match, number
from simulator.games.old_mtg.vocabulary import (
    ANY_COLOR,
    FLASH,
    REGENERATES,
    STAYS_TAPPED,
    UNCOUNTERABLE,
    Op,
    Place,
    Side,
    When,
    Who,
)

Found = re.Match[str]

_STEP = r"[+-](?:[0-9]{1,3}|X)"
BONUS = (
    rf"(?P<who>.+?) (?:also |each )?(?:gets? (?:an additional )?(?P<power>{_STEP})/"
    rf"(?P<toughness>{_STEP})(?P<each> for each .+?)?(?:,? and |, |(?= until)|$))?"
    r"(?:(?:gains?|has|have) (?P<keywords>[\w, ]+?))?"
    rf"(?:(?: and )?(?P<rule>{RULE}))?"
)
_BODY = r"([0-9]{1,3})/([0-9]{1,3}) ([\w -]*?creature)"


def _artifact(name: str, *abilities: Ability, mana: tuple[ManaAbility, ...] = ()) -> CompiledFace:
    traits = frozenset({"token", "artifact", "colorless", f"subtype:{name.lower()}"})
    return CompiledFace(name, traits, abilities=abilities, mana=mana)


_SPENT = Cost(tap=True, sacrifice_self=True)
_CLUE = Ability(When.ACTIVATE, (Effect(Op.DRAW),), Cost(2, sacrifice_self=True))
_FOOD = Ability(When.ACTIVATE, (Effect(Op.GAIN_LIFE, Amount(3)),), replace(_SPENT, generic=2))
_ARTIFACT_TOKENS = {
    "treasure": _artifact("Treasure", mana=(ManaAbility((ANY_COLOR,), _SPENT),)),
    "clue": _artifact("Clue", _CLUE),
    "food": _artifact("Food", _FOOD),
}


def read_who(text: str, scope: Scope) -> tuple[Who, Kind]:
    """The permanents that a phrase picks out. It becomes the "it" of what follows."""
    if match(r"it|that (?:creature|permanent)", text):
        if scope.it == Who.NOBODY:
            raise UnreadError
        return scope.it, ANYTHING
    if text == "~" or match(r"(?:equipped|enchanted) (?:creature|permanent)", text):
        scope.it = Who.SELF if text == "~" else Who.HOST
        return scope.it, ANYTHING
    if found := match(r"(?:up to one )?(another |other )?target (.+)", text):
        kind = replace(read_permanents(found[2]), other=bool(found[1]))
        scope.it = Who.THAT
        return Who.TARGET, kind
    if match(r"an? .+", text):
        raise UnreadError
    kind = read_permanents(re.sub(r"^(?:each|all) ", "", text, flags=re.IGNORECASE))
    scope.it = Who.NOBODY
    return Who.EACH, kind


def hinders(effect: Effect) -> bool:
    """Whether a pump is one that a player would rather give an opposing creature."""
    power, toughness = (each.base + each.times for each in (effect.amount, effect.second))
    if power < 0 or toughness < 0:
        return toughness <= 0 and power + toughness <= 0
    return power == 0 and effect.bits & (CANT_ATTACK | CANT_BLOCK | DEFENDER | STAYS_TAPPED) != 0


def read_bonus(found: Found, scope: Scope) -> list[Effect]:
    """A match of BONUS, which reads the same for a spell as for an anthem."""
    if not (found["power"] or found["keywords"] or found["rule"]):
        raise UnreadError
    power = scope.amount(found["power"] or "0")
    toughness = scope.amount(found["toughness"] or "0")
    bits = read_keywords(found["keywords"], scope.duel) if found["keywords"] else 0
    bits |= read_rule(found["rule"], scope.duel) if found["rule"] else 0
    if bits & (FLASH | UNCOUNTERABLE) or (bits and re.search(r"\bspells?\b", found["who"])):
        raise UnreadError  # a bonus reaches permanents, never spells
    if found["each"]:
        count = read_count(found["each"].removeprefix(" for each "))
        power, toughness = times(power, count), times(toughness, count)
    if (power, toughness, bits) == (ZERO, ZERO, 0) and match(r"the chosen creature", found["who"]):
        return []
    who, kind = read_who(found["who"], scope)
    if (power, toughness, bits) == (ZERO, ZERO, 0) and who != Who.TARGET:
        return []
    return [Effect(Op.PUMP, power, toughness, who, kind, bits)]


@clauses.reads(rf"{BONUS} (?:until end of turn|this turn)")
def pump(found: Found, scope: Scope) -> list[Effect]:
    effects = read_bonus(found, scope)
    if scope.duel and any(map(hinders, effects)) and effects[0].who in (Who.TARGET, Who.EACH):
        return [replace(effects[0], op=Op.WEAKEN, optional="up to" in found[0].lower())]
    return effects


@clauses.reads(r"regenerate (.+)")
def regenerate(found: Found, scope: Scope) -> list[Effect]:
    who, kind = read_who(found[1], scope)
    return [Effect(Op.PUMP, ZERO, who=who, kind=kind, bits=REGENERATES)]


@clauses.reads(
    rf"prevent the next ({AMOUNT}) damage that would be dealt to (~|target creature.*) this turn"
)
def shield(found: Found, scope: Scope) -> list[Effect]:
    who, kind = read_who(found[2], scope)
    return [Effect(Op.SHIELD, scope.amount(found[1]), who=who, kind=kind)]


@clauses.reads(r"untap (.+)")
def untap(found: Found, scope: Scope) -> list[Effect]:
    who, kind = read_who(found[1], scope)
    if who == Who.TARGET and kind.alternatives != CREATURE.alternatives:
        raise UnreadError  # the policy does not untap for mana
    return [Effect(Op.UNTAP, who=who, kind=kind)]


@clauses.reads(rf"put ({AMOUNT}|that many) \+1/\+1 counters? on (.+)")
@clauses.reads(rf"distribute ({AMOUNT}) \+1/\+1 counters among .+ (target creatures.*)")
def counters(found: Found, scope: Scope) -> list[Effect]:
    who, kind = read_who(found[2], scope)
    return [Effect(Op.COUNTERS, scope.amount(found[1]), who=who, kind=kind)]


@clauses.reads(rf"put ({AMOUNT}) (?!stun|shield|flying|lifelink|haste)[a-z]+ counters? on ~")
def charge(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.CHARGE, scope.amount(found[1]), who=Who.SELF)]


@clauses.reads(r"attach (?:~|it) to (it|target .+)")
def attach(found: Found, scope: Scope) -> list[Effect]:
    who, kind = read_who(found[1], scope)
    return [Effect(Op.ATTACH, who=who, kind=kind if who == Who.TARGET else CREATURE)]


@clauses.reads(
    rf"(?:you )?create ({AMOUNT}|that many) (tapped )?(.+?) tokens?( with .+?)?( named .+)?"
)
def tokens(found: Found, scope: Scope) -> list[Effect]:
    if found[5] and not re.fullmatch(r" named(?: (?:[A-Z~][\w'-]*|of|the))+", found[5]):
        raise UnreadError
    if body := match(_BODY, found[3]):
        blank = CompiledFace(f"{found[3]} token", frozenset({"token"}), for_duel=scope.duel)
        face = _as_creature(blank, body, (found[4] or "").removeprefix(" with "))
    elif found[3].lower() in _ARTIFACT_TOKENS and not found[4]:
        face = _ARTIFACT_TOKENS[found[3].lower()]
    else:
        raise UnreadError
    many = scope.amount(found[1])
    scope.it = Who.THAT if many == Amount(1) else Who.NOBODY
    place = Place.TAPPED if found[2] else Place.BATTLEFIELD
    return [Effect(Op.TOKEN, many, face=face, place=place)]


@clauses.reads(r"investigate")
def investigate(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.TOKEN, face=_ARTIFACT_TOKENS["clue"], place=Place.BATTLEFIELD)]


def _as_creature(face: CompiledFace, body: Found, keywords: str) -> CompiledFace:
    (traits,) = read_kind(re.sub(r",? and |, ", " ", body[3])).alternatives
    listed = {word for word in ("flying", "changeling") if word in keywords}
    return replace(
        face,
        traits=face.traits | traits | listed,
        power=int(body[1]),
        toughness=int(body[2]),
        keywords=read_keywords(keywords, face.for_duel) if keywords else 0,
    )


@clauses.reads(rf"~ becomes an? ({_BODY})(?: with (.+))? until end of turn(?:; it's still a land)?")
def animate(found: Found, scope: Scope) -> list[Effect]:
    body = match(_BODY, found[1])
    if body is None or scope.face.is_a("creature"):
        raise UnreadError
    return [Effect(Op.ANIMATE, who=Who.SELF, face=_as_creature(scope.face, body, found[5] or ""))]


@clauses.reads(r"(sacrifice) (.+)")
@clauses.reads(r"(return) (.+) to (?:its|their) owner's hand")
def remove(found: Found, scope: Scope) -> list[Effect]:
    place = Place.GRAVEYARD if found[1].lower() == "sacrifice" else Place.HAND
    if found[2] == "~" or (found[2] == "it" and scope.it == Who.SELF):
        return [Effect(Op.REMOVE, who=Who.SELF, place=place)]
    if some := match(rf"(?:({NUMBER}) |(?=another))(.+)", found[2]):
        many, kind = Amount(number(some[1] or "a")), read_kind(some[2])
        if place == Place.GRAVEYARD or kind.side == Side.YOURS:
            return [Effect(Op.REMOVE, many, who=Who.TARGET, kind=kind, place=place)]
    raise UnreadError


@clauses.reads(rf"({PLAYER}) sacrifices ({NUMBER}) (.+?)(?: of their choice)?")
def edict(found: Found, scope: Scope) -> list[Effect]:
    many, kind = Amount(number(found[2])), read_kind(found[3])
    effect = Effect(Op.REMOVE, many, who=Who.TARGET, kind=kind, place=Place.GRAVEYARD)
    return [replace(effect, player=scope.player(found[1]))]


@clauses.reads(rf"add ({MANA})")
def add_mana(found: Found, scope: Scope) -> list[Effect]:
    made = [kinds_of_mana(symbol) for symbol in symbols_of(found[1])]
    return [Effect(Op.MANA, Amount(made.count(bits)), bits=bits) for bits in dict.fromkeys(made)]


@clauses.reads(r"add one mana of any color")
def add_any_mana(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.MANA, bits=ANY_COLOR)]
