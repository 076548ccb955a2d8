"""The moments that an ability waits for: “whenever one of your Dragons attacks”."""

import re
from dataclasses import replace

from simulator.games.dm import codes
from simulator.games.dm.text.conditions import CONDITIONS
from simulator.games.dm.text.grammar import Found, Patterns, creatures, noun, part
from simulator.games.dm.text.meaning import Ability, UnreadError

TRIGGERS: Patterns[Ability] = Patterns()
_WATCHED: Patterns[Ability] = Patterns()

_DOES = {
    "enters": codes.ENTERS,
    "enters the battle zone": codes.ENTERS,
    "is put into the battle zone": codes.ENTERS,
    "is destroyed": codes.DIES,
    "is put into your graveyard from the battle zone": codes.DIES,
    "is linked": codes.LINKS,
    "is linked with a god": codes.LINKS,
    "links": codes.LINKS,
    "attacks": codes.ATTACKS,
    "attacks a player": codes.ATTACKS,
    "attacks your opponent": codes.ATTACKS,
    "is attacking your opponent and isn't blocked": codes.UNBLOCKED,
    "attacks your opponent and isn't blocked": codes.UNBLOCKED,
    "blocks": codes.BLOCKS,
    "becomes blocked": codes.BLOCKED,
    "is blocked": codes.BLOCKED,
    "is attacked": codes.ATTACKED,
    "wins a battle": codes.WINS_BATTLE,
}
_OWN = {codes.ENTERS: codes.PLAYED, codes.DIES: codes.DESTROYED}


def read_triggers(text: str) -> list[Ability]:
    """An ability without effects for each moment in “when this … or whenever that …”."""
    moments = re.split(r",? (?:or|and) (?=when|at the)", text)
    return [TRIGGERS.read(re.sub(r"(?i)^when(?:ever)? ", "", moment)) for moment in moments]


@_WATCHED.on(r"<this>")
def _itself(found: Found) -> Ability:
    return Ability(when=codes.PLAYED)


@_WATCHED.on(r"<host>")
def _host(found: Found) -> Ability:
    return Ability(when=codes.PLAYED, scope=codes.HOST)


@_WATCHED.on(
    r"(?:(?:one|any) of your|an) (?P<foe>opponent's) <noun>",
    r"(?:one|any|(?P<other>another)) of (?P<your>your) (?P<too>other )?<noun>",
    r"(?:(?P<other>another)|an?) <noun>",
)
def _any_of(found: Found) -> Ability:
    scope = codes.OTHERS if part(found, "other") or part(found, "too") else codes.ALL
    side = codes.THEIRS if part(found, "foe") else codes.MINE if part(found, "your") else codes.BOTH
    return Ability(when=codes.PLAYED, scope=scope, side=side, noun=creatures(found["noun"]))


def _at(when: int, watched: Ability) -> Ability:
    return replace(watched, when=_OWN.get(when, when) if watched.scope == codes.SELF else when)


@TRIGGERS.on(rf"(?P<whom>.+?) (?P<does>{'|'.join(_DOES)})(?: while (?P<while>linked))?")
def _when_it_does(found: Found) -> Ability:
    does = found["does"].lower()
    ability = _at(_DOES[does], _WATCHED.read(found["whom"]))
    if "your" in does and ability.side != codes.MINE:
        raise UnreadError(found[0])
    if found["while"]:
        ability = replace(ability, condition=CONDITIONS.read(found["while"]))
    return replace(ability, at_player=does.endswith(("a player", "your opponent")))


@TRIGGERS.on(r"you (?:put|play) (?P<whom>.+?)(?: into the battle zone)?")
def _on_putting(found: Found) -> Ability:
    watched = _WATCHED.read(found["whom"])
    if watched.side == codes.THEIRS:
        raise UnreadError(found[0])
    return _at(codes.ENTERS, replace(watched, side=codes.MINE))


@TRIGGERS.on(r"(?:you cast|(?P<foe>your opponent) casts) an? <noun>")
def _on_casting(found: Found) -> Ability:
    side = codes.THEIRS if found["foe"] else codes.MINE
    return Ability(when=codes.CASTS, scope=codes.ALL, side=side, noun=noun(found["noun"]))


@TRIGGERS.on(r"at the (?P<edge>start|end) of (?:your turn|each of your turns)")
def _on_the_clock(found: Found) -> Ability:
    when = codes.TURN_STARTS if found["edge"].lower() == "start" else codes.TURN_ENDS
    return Ability(when=when, scope=codes.PLAYER)


@TRIGGERS.on(r"<this> (?:awakens|is dragsolutioned|forbidden liberates|forbidden big bangs)")
def _on_flipping(found: Found) -> Ability:
    return Ability(when=codes.FLIPPED)


@TRIGGERS.on(r"<this> has no seals on it")
def _on_unsealing(found: Found) -> Ability:
    return Ability(when=codes.UNSEALED)
