"""One line of a permanent's or a spell's text: a keyword, a standing ability or a trigger."""

import re
from dataclasses import replace

from simulator.games.dm import codes
from simulator.games.dm.text.clauses import read_effects
from simulator.games.dm.text.conditions import CONDITIONS
from simulator.games.dm.text.grammar import Found, Patterns, noun
from simulator.games.dm.text.idle import IDLE_LINE, is_idle
from simulator.games.dm.text.meaning import (
    ALWAYS,
    IDLE,
    Ability,
    Effect,
    Meaning,
    UnreadError,
)
from simulator.games.dm.text.prices import PRICES
from simulator.games.dm.text.traits import KEYWORDS, PREDICATE, SUBJECTS, read_traits
from simulator.games.dm.text.triggers import read_triggers

LINES: Patterns[Meaning] = Patterns()

# Names for an ability that the rest of its line spells out in full.
_LABEL = re.compile(
    r"^(?:mana arms \d+|awaken|dragsolution|gravity zero|revolution \d)\s*[:—-]\s*", re.IGNORECASE
)
_REFUGES = {"hand": codes.HAND, "mana zone": codes.MANA, "shields": codes.SHIELDS}


def read_line(text: str, *, spell: bool) -> Meaning:
    """Raises UnreadError unless the whole line is understood."""
    text = _LABEL.sub("", text)
    if IDLE_LINE.fullmatch(text):
        return IDLE
    try:
        meaning = LINES.read(text)
    except UnreadError:
        if not spell:
            if is_idle(text):
                return IDLE
            raise
        return _ability(
            Ability(when=codes.PLAYED),
            re.sub(r"^When you (?:cast this spell|play this card), ", "", text),
        )
    if spell and any(ability.when >= codes.STATIC for ability in meaning.abilities):
        raise UnreadError(text)
    return meaning


def _ability(trigger: Ability, text: str) -> Meaning:
    """What follows a trigger: perhaps a condition, then effects."""
    found = re.fullmatch(
        r"(?:if (?P<if>[^,]+), )?(?P<after>after the attack, )?(?P<rest>.+)", text, re.IGNORECASE
    )
    if found is None:
        raise UnreadError(text)
    rest, later = re.subn(r" after the attack$", "", found["rest"])
    if later or found["after"]:
        if trigger.when != codes.ATTACKS or ". " in rest:
            raise UnreadError(text)
        trigger = replace(trigger, when=codes.AFTER_ATTACK)
    if trigger.scope == codes.SELF:
        rest = re.sub(r"^((?:you may )?(?:destroy|untap|return)) it\b", r"\1 this creature", rest)
    effects = read_effects(rest)
    if not effects:
        return IDLE
    condition = CONDITIONS.read(found["if"]) if found["if"] else ALWAYS
    ability = replace(trigger, condition=condition, effects=effects)
    return Meaning(abilities=(ability,))


@LINES.on("|".join(KEYWORDS))
def _keyword(found: Found) -> Meaning:
    return Meaning(traits=KEYWORDS[found[0].lower()])


@LINES.on(
    r"charger|after you cast this spell, put it into your mana zone instead of your graveyard"
)
def _charger(found: Found) -> Meaning:
    return Meaning(traits=codes.CHARGER)


@LINES.on(r"this creature (?:is put into|enters) the battle zone tapped")
def _enters_tapped(found: Found) -> Meaning:
    return Meaning(traits=codes.ENTERS_TAPPED)


@LINES.on(r"(?:(?P<star>star )|ultimate )?evolution[\s:—-]*put (?:it )?on one of your <noun>")
def _evolution(found: Found) -> Meaning:
    # A star evolution leaves its base behind when it goes, and ours does not.
    return Meaning(traits=codes.EVOLUTION, bases=noun(found["noun"]), partial=bool(found["star"]))


@LINES.on(
    r"neo evolution[\s:—-]*you may put (?:it|this creature) (?:on )?(?:top of )?one of your <noun>"
)
def _neo(found: Found) -> Meaning:
    return Meaning(traits=codes.NEO, bases=noun(found["noun"]))


@LINES.on(
    r"when this creature would be (?:destroyed|put into your graveyard from the battle zone), "
    r"(?:put|return|add) it (?:in)?to your (?P<to>hand|mana zone|shields)(?: face down)? instead"
)
def _refuge(found: Found) -> Meaning:
    return Meaning(refuge=_REFUGES[found["to"].lower()])


@LINES.on(r"tap: (?P<rest>.+)")
def _tap_ability(found: Found) -> Meaning:
    return _ability(Ability(when=codes.TAP_ABILITY), found["rest"])


@LINES.on(r"survivor\s*[:—-]\s*(?P<rest>.+)")
def _survivor(found: Found) -> Meaning:
    """Each of a player's Survivors has the ability."""
    own = read_line(found["rest"], spell=False)
    shared = [Ability(when=codes.STATIC, effects=(Effect(does=codes.GRANT, traits=own.traits),))]
    abilities = (*(shared if own.traits else ()), *own.abilities)
    if own.refuge is not None:
        return replace(own, partial=True)
    if any(
        each.when not in (codes.STATIC, codes.ATTACKS, codes.AFTER_ATTACK) for each in abilities
    ):
        raise UnreadError(found[0])
    return Meaning(abilities=tuple(map(_for_every_survivor, abilities)))


def _for_every_survivor(ability: Ability) -> Ability:
    if ability.scope != codes.SELF:
        raise UnreadError
    effects = tuple(
        replace(effect, scope=codes.IT) if effect.scope == codes.SELF else effect
        for effect in ability.effects
    )
    return replace(ability, scope=codes.ALL, noun=noun("Survivors"), effects=effects)


@LINES.on(r".*\b(?:costs?|sympathy|can't cast|can't summon)\b.*")
def _price(found: Found) -> Meaning:
    return Meaning(abilities=(PRICES.read(found[0]),))


@LINES.on(r"after this creature attacks, (?P<rest>.+)")
def _after_attacking(found: Found) -> Meaning:
    return _ability(Ability(when=codes.AFTER_ATTACK), found["rest"])


@LINES.on(
    rf"(?P<whom>[^.,]+?) {PREDICATE} while (?P<if>[^.,]+)",
    rf"(?:(?:while|if|during) (?P<if>[^.,]+), )?(?P<whom>[^.,]+?) {PREDICATE}",
)
def _standing(found: Found) -> Meaning:
    whom, traits = SUBJECTS.read(found["whom"]), read_traits(found["predicate"])
    if not traits:
        return IDLE
    if whom.scope == codes.SELF and not found["if"]:
        return Meaning(traits=traits)
    if whom.scope == codes.CHOSEN:
        raise UnreadError(found[0])
    ability = Ability(
        when=codes.STATIC,
        scope=whom.scope,
        noun=whom.noun,
        condition=CONDITIONS.read(found["if"]) if found["if"] else ALWAYS,
        effects=(Effect(does=codes.GRANT, traits=traits),),
    )
    return Meaning(abilities=(ability,))


@LINES.on(r"(?P<when>(?:when|whenever|at the) [^,.]+(?:, or when[^,.]+)?), (?P<rest>.+)")
def _triggered(found: Found) -> Meaning:
    if _ability(Ability(when=codes.ATTACKS), found["rest"]) == IDLE:
        return IDLE
    meaning = IDLE
    for trigger in read_triggers(found["when"]):
        meaning += _ability(trigger, found["rest"])
    return meaning
