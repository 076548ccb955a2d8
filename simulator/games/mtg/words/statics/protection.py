"""Hexproof, shroud and protection (CR 702.11, 702.16, 702.18). A player may gain them too."""

from simulator.core.codes import Role, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Ability, Written
from simulator.effects.tree import ALWAYS, Test, w
from simulator.effects.words.abilities import static_rule
from simulator.games.mtg.codes import Act, Color, Feature, Type
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.rules.nouns.filters import ATTACHING, TARGETING_AS_FOE

_ZONES = (Zone.BATTLEFIELD, Zone.PLAYERS)
# The qualities for which there is a bit, which combat's players can see.
_BITS = {
    **{w.of_color(color): int(color) for color in Color if color != Color.COLORLESS},
    **dict.fromkeys((w.artifact, w.of_type(Type.ARTIFACT)), kw.ARTIFACT),
    **dict.fromkeys((w.creature, w.of_type(Type.CREATURE)), kw.CREATURE),
}


@macro
def shroud() -> Abilities:
    return (Ability(features=Feature.SHROUD),)


@macro
def hexproof() -> Abilities:
    return (Ability(features=Feature.HEXPROOF),)


def _shield(test: Test) -> Ability:
    return Ability(topic=Role.RULE + Act.SHIELDED, zones=_ZONES, test=w.self & test)


@macro
def hexproof_from(quality: Test) -> Abilities:
    hostile = w.equal(w.detail, TARGETING_AS_FOE)
    return (_shield(hostile & w.is_(w.source(w.other_party), quality)),)


@macro
def cant_be_targeted(what: Test, by: Test = ALWAYS) -> Abilities:
    """By such spells or abilities, whoever controls them."""
    test = what & ~w.equal(w.detail, ATTACHING) & w.is_(w.other_party, by)
    return static_rule(Act.SHIELDED, test)


@macro
def as_though_no_hexproof(what: Test) -> Abilities:
    return static_rule(Act.EXPOSED, what)


@macro
def protection(quality: Test) -> Written:
    """From what passes a filter: `protection(of_color(red))`."""
    if quality in _BITS:
        return [Ability(keywords=_BITS[quality] << kw.PROTECTION)]
    unhurt = w.prevent(w.damaged(w.self, by=quality))
    return [
        _shield(w.is_(w.source(w.other_party), quality)),
        w.cant_be_blocked_by(quality),
        unhurt,
        w.from_zone(Zone.PLAYERS, unhurt),
    ]


@macro
def spell_at_hand() -> Test:
    """For `protection`: a spell, or the card that is about to be cast."""
    return w.is_spell | (w.other_party & ~w.in_zone(Zone.BATTLEFIELD))
