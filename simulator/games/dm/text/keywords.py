"""Lines that are a keyword, or that say how a card enters or leaves the battle zone."""

import re

from simulator.games.dm import codes
from simulator.games.dm.text.grammar import Found, Patterns, creatures, noun, number, part
from simulator.games.dm.text.meaning import Ability, Effect, Meaning
from simulator.games.dm.text.nouns import ANY_CARD, named, tagged

KEYWORD_LINES: Patterns[Meaning] = Patterns()

GOD_SIDES = ("left", "center", "right")

_PLAIN = {
    r"shield trigger": codes.SHIELD_TRIGGER,
    r"charger|after you cast this spell, put it into your mana zone instead of your graveyard": (
        codes.CHARGER
    ),
    r"this creature (?:is put into|enters) the battle zone tapped": codes.ENTERS_TAPPED,
    r"whenever your opponent would choose a creature<here>, (?:he|they) can't choose this one": (
        codes.UNCHOOSABLE
    ),
    r"whenever this creature would break a shield, your opponent puts that shield into "
    r"(?:his|their) graveyard instead": codes.BURNS_SHIELDS,
    r"at the start of the game, include this card into the 5 cards in your hand": (
        codes.STARTS_IN_HAND
    ),
    r"if this card is (?:in a zone|anywhere) other than the battle zone, you lose the game": (
        codes.VITAL
    ),
}
_REFUGES = {
    "hand": codes.SAVED_TO_HAND,
    "mana zone": codes.SAVED_TO_MANA,
    "shields": codes.SAVED_TO_SHIELDS,
}


def _give(source: str, traits: int) -> None:
    KEYWORD_LINES.on(source)(lambda found: Meaning(traits=traits))


for _source, _traits in _PLAIN.items():
    _give(_source, _traits)


def _on_entering(effect: Effect, traits: int = 0) -> Meaning:
    return Meaning(traits=traits, abilities=(Ability(when=codes.PLAYED, effects=(effect,)),))


@KEYWORD_LINES.on(r"super shield trigger|shield trigger cross")
def _trigger_and_more(found: Found) -> Meaning:
    return Meaning(traits=codes.SHIELD_TRIGGER, partial_in_duels=True)


@KEYWORD_LINES.on(r"guard strike")
def _guard_strike(found: Found) -> Meaning:
    effect = Effect(does=codes.GRANT, side=codes.THEIRS, traits=codes.CANNOT_ATTACK)
    return Meaning(abilities=(Ability(when=codes.STRIKES, effects=(effect,)),))


@KEYWORD_LINES.on(r"mach fighter")
def _mach_fighter(found: Found) -> Meaning:
    traits = codes.RUSHES_CREATURES | codes.ATTACKS_UNTAPPED
    return _on_entering(Effect(does=codes.GRANT, scope=codes.SELF, traits=traits))


@KEYWORD_LINES.on(r"just ?diver")
def _just_diver(found: Found) -> Meaning:
    traits = codes.UNCHOOSABLE | codes.UNATTACKABLE
    return _on_entering(Effect(does=codes.GRANT, scope=codes.SELF, traits=traits, lasting=True))


@KEYWORD_LINES.on(r"your opponent can't choose this creature(?: with <noun>)?")
def _ward(found: Found) -> Meaning:
    return Meaning(warded_from=noun(found["noun"]) if found["noun"] else ANY_CARD)


@KEYWORD_LINES.on(
    r"(?:(?P<star>star )|ultimate )?evolution[\s:—-]*put (?:it )?on one of your <noun>"
)
def _evolution(found: Found) -> Meaning:
    # A star evolution leaves its base behind when it goes, and ours does not.
    return Meaning(traits=codes.EVOLUTION, bases=noun(found["noun"]), partial=bool(found["star"]))


@KEYWORD_LINES.on(
    r"neo evolution[\s:—-]*you may put (?:it|this creature) (?:on )?(?:top of )?one of your <noun>"
)
def _neo(found: Found) -> Meaning:
    return Meaning(traits=codes.NEO, bases=noun(found["noun"]))


@KEYWORD_LINES.on(rf"(?P<side>{'|'.join(GOD_SIDES)}) god link")
def _god_link(found: Found) -> Meaning:
    return Meaning(
        links=tagged(f"god:{side}" for side in GOD_SIDES if side != found["side"].lower())
    )


@KEYWORD_LINES.on(r"(?:tri )?god link(?: ‹[^›]+›| (?:left|right|top|bottom) side| or| and|,)+")
def _named_god_link(found: Found) -> Meaning:
    names = [name for each in re.findall(r"‹([^›]+)›", found[0]) for name in each.split(" or ")]
    return Meaning(links=named(names), partial=not names)


@KEYWORD_LINES.on(
    r"when (?:this creature|(?P<host><host>)) would be "
    r"(?:destroyed|put into your graveyard from the battle zone), "
    r"(?:put|return|add) it (?:in)?to your (?P<to>hand|mana zone|shields)(?: face down)? instead"
)
def _refuge(found: Found) -> Meaning:
    traits = _REFUGES[found["to"].lower()]
    if not found["host"]:
        return Meaning(traits=traits)
    effects = (Effect(does=codes.GRANT, traits=traits),)
    return Meaning(abilities=(Ability(when=codes.STATIC, scope=codes.HOST, effects=effects),))


@KEYWORD_LINES.on(
    r"<this> (?:(?P<starts>starts the game in)|is put into) the battle zone with <n> seals on it",
    r"at the (?P<starts>start) of the game, put this final forbidden field into the battle zone "
    r"as a field linked by attaching <n> seals on each of its corners",
)
def _sealed(found: Found) -> Meaning:
    sealing = Effect(does=codes.SEAL, scope=codes.SELF, seals=number(found["n"]))
    return _on_entering(sealing, codes.STARTS_IN_PLAY if part(found, "starts") else 0)


@KEYWORD_LINES.on(
    r"your seals can only be removed when you summon an? <noun> or put it into the battle zone "
    r"through \w+ once per turn"
)
def _slow_to_unseal(found: Found) -> Meaning:
    # Ours takes a seal off however the Command enters.
    commands = creatures(found["noun"].replace("command", "Command creature"))
    return Meaning(traits=codes.SLOW_TO_UNSEAL, unsealed_by=commands, partial=True)
