"""The moments that an ability waits for: “whenever one of your Dragons attacks”."""

import re

from simulator.games.dm import codes
from simulator.games.dm.text.grammar import Found, Patterns, noun
from simulator.games.dm.text.meaning import Ability, UnreadError

TRIGGERS: Patterns[Ability] = Patterns()

_ONE = r"(?:(?:one|any|another) of your (?:other )?|another |an? )<noun>"


def read_triggers(text: str) -> list[Ability]:
    """An ability without effects for each moment in “when this … or whenever that …”."""
    moments = re.split(r",? (?:or|and) (?=when|at the)", text)
    return [TRIGGERS.read(re.sub(r"(?i)^when(?:ever)? ", "", moment)) for moment in moments]


def _watching(when: int, found: Found) -> Ability:
    scope = codes.OTHERS if re.search(r"\b(?:an)?other\b", found[0]) else codes.ALL
    if re.search(r"\b(?:cards?|gear|tamaseeds?|castles?)\b", found["noun"]) and when != codes.CASTS:
        raise UnreadError(found[0])
    return Ability(when=when, scope=scope, noun=noun(found["noun"]))


@TRIGGERS.on(
    r"you (?:put|play) <this>(?: into the battle zone)?|<this> enters(?: the battle zone)?"
)
def _on_entering(found: Found) -> Ability:
    return Ability(when=codes.PLAYED)


@TRIGGERS.on(r"this creature is (?:destroyed|put into your graveyard from the battle zone)")
def _on_being_destroyed(found: Found) -> Ability:
    return Ability(when=codes.DESTROYED)


@TRIGGERS.on(
    r"(?:this creature|(?P<host><host>)) "
    r"(?:attacks(?: a player| your opponent)?|is attacking your opponent and isn't blocked)"
)
def _on_attacking(found: Found) -> Ability:
    return Ability(when=codes.ATTACKS, scope=codes.HOST if found["host"] else codes.SELF)


@TRIGGERS.on(rf"{_ONE} attacks")
def _on_any_attack(found: Found) -> Ability:
    return _watching(codes.ATTACKS, found)


@TRIGGERS.on(rf"you put {_ONE} into the battle zone", rf"{_ONE} is put into the battle zone")
def _on_any_entering(found: Found) -> Ability:
    return _watching(codes.ENTERS, found)


@TRIGGERS.on(rf"{_ONE} is destroyed")
def _on_any_death(found: Found) -> Ability:
    return _watching(codes.DIES, found)


@TRIGGERS.on(r"you cast an? <noun>")
def _on_casting(found: Found) -> Ability:
    return _watching(codes.CASTS, found)


@TRIGGERS.on(r"at the (?P<edge>start|end) of (?:your turn|each of your turns)")
def _on_the_clock(found: Found) -> Ability:
    when = codes.TURN_STARTS if found["edge"].lower() == "start" else codes.TURN_ENDS
    return Ability(when=when, scope=codes.PLAYER)
