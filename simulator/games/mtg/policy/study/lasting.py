"""Reads as deeds the abilities that an effect leaves behind, or that an attachment has."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any

from simulator.core.codes import Event, Mark, Role, Zone
from simulator.effects.parts import Ability
from simulator.effects.tree import NOTHING, Node
from simulator.games.mtg.codes import Act, Feature, Timing, Type
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.policy.judges import changes, players, spells
from simulator.games.mtg.policy.mind import CARD, Boon
from simulator.games.mtg.policy.study.filters import mentions
from simulator.games.mtg.policy.study.unseen import count_of
from simulator.games.mtg.policy.worth.survey import EVASION
from simulator.players.foreseeing import Line, Outlook, Seer, deed, scaled
from simulator.players.variables import Known

CHANGES = Role.RULE + Event.CHANGES

_BY_KEYWORDS = {
    kw.HASTE: Boon.HASTE,
    EVASION | kw.MENACE: Boon.EVASION,
    kw.TRAITS << kw.PROTECTION: Boon.GUARD | Boon.TOUGH,
    kw.INDESTRUCTIBLE | kw.TAKES_NO_DAMAGE: Boon.TOUGH,
    kw.TRAMPLE: Boon.TRAMPLE,
    kw.FIRST_STRIKE | kw.DEATHTOUCH: Boon.EDGE,
    kw.DOUBLE_STRIKE: Boon.DOUBLE,
    kw.CANT_ATTACK | kw.DEFENDER | kw.DEALS_NO_DAMAGE: Boon.NO_ATTACK,
    kw.CANT_BLOCK: Boon.NO_BLOCK,
}
_BY_FEATURES = {Feature.HEXPROOF | Feature.SHROUD: Boon.GUARD}
_BY_TOPIC = {
    Role.RULE + Act.PERMITS: Boon.RECAST,
    Role.RULE + Act.PLAYABLE: Boon.RECAST,
    Role.RULE + Act.SHIELDED: Boon.GUARD,
    Role.RULE + Act.EVADES: Boon.EVASION,
    Role.RULE + Act.STAYS_TAPPED: Boon.NO_ATTACK,
    Role.REPLACE + Act.DESTROYS: Boon.TOUGH,
}
_SOON, _SOMETIME, _FOR_A_ROUND = 95, 15, 40  # shares


def read_abilities(seer: Seer, abilities: Sequence[Any], actor: Node, known: Known) -> Outlook:
    endings = [each for each in abilities if _is_ending(each) and each.topic != Event.MOVES]
    lasts = not any((each.topic, each.test) == (Act.TURN_ENDS, 1) for each in endings)
    outlook = Outlook()
    for group in dict.fromkeys(each.group for each in abilities if each.topic == CHANGES):
        made = [each.effect for each in abilities if each.topic == CHANGES and each.group == group]
        outlook += _read_changes(seer, group, made, lasts, known)
    for ability in abilities:
        if ability.topic >= Role.REPLACE and ability.topic != CHANGES:
            outlook += _read_rule(seer, ability, lasts, known)
        elif ability.topic and ability.topic < Role.REPLACE and not _is_ending(ability):
            outlook += _read_trigger(seer, ability, lasts, actor, known)
    is_leave = any(each.topic == Role.RULE + Act.PERMITS for each in abilities)
    return scaled(outlook, _FOR_A_ROUND) if lasts and endings and not is_leave else outlook


def _is_ending(ability: Ability) -> bool:
    return (
        ability.topic < Role.REPLACE
        and ability.effect == NOTHING
        and ability.marks & Mark.LAST != 0
    )


def _read_trigger(seer: Seer, ability: Ability, lasts: bool, actor: Node, known: Known) -> Outlook:
    if not ability.marks & Mark.LAST:
        return (
            deed(spells.plain, CARD if lasts else CARD // 4)
            if ability.zones == (Zone.EFFECTS,)
            else ()
        )
    if ability.topic != Act.STEP_BEGINS:  # its text is about an event that cannot be foreseen
        return () if ability.topic == Event.MOVES else deed(spells.plain, _SOMETIME)
    return scaled(
        seer.follow([Line(ability.announce, actor), Line(ability.effect, actor)], known), _SOON
    )


def _read_rule(seer: Seer, rule: Ability, lasts: bool, known: Known) -> Outlook:
    event, subjects = rule.topic % Role.REPLACE, Node("each", (rule.test, Zone.BATTLEFIELD))
    if event == Act.PERMITS:
        if unseen := seer.variables.unseen(rule.group, known):
            return deed(spells.plain, Node("times", (3 * CARD // 4, count_of(unseen))))
        is_free, is_once = bool(rule.marks & Timing.WAIVES), mentions(rule.effect, "label")
        each = seer.done(spells.allowed, known, is_free, lasts, on=rule.group)
        return scaled(each, _SOMETIME) if is_once else each
    if event == Act.FIGHTS_AS and isinstance(rule.amount, int):
        return seer.done(
            changes.gifted, known, _boons(Ability(keywords=rule.amount)), lasts, on=subjects
        )
    if rule.topic in _BY_TOPIC and event != Act.PLAYABLE:
        return seer.done(changes.gifted, known, _BY_TOPIC[rule.topic], lasts, on=subjects)
    if event == Act.PREVENTS and not lasts:
        return deed(players.fogs)
    if event == Act.MORE_LANDS:
        return deed(players.plays_more_lands)
    return ()


def _read_changes(seer: Seer, group: Node, made: list[Node], lasts: bool, known: Known) -> Outlook:
    parts: dict[str, tuple[Any, ...]] = {}
    boons, outlook = Boon(0), Outlook()
    for change in _changes_in(made):
        parts[change.word] = given = change.arguments
        if change.word == "add_abilities":
            boons |= reduce(or_, map(_boons, parts[change.word][0]))
        elif change.word == "add_protection":
            boons |= Boon.GUARD | Boon.TOUGH
        elif change.word == "add_size":
            outlook += seer.done(changes.pumped, known, *given, lasts, on=group)
    types = parts.get("add_types", (0,))[0] | parts.get("remove_types", (0, 0))[1]
    if types & Type.CREATURE or "set_power" in parts:
        power, toughness = (
            parts.get(f"set_{each}", (Node(each),))[0] for each in ("power", "toughness")
        )
        outlook += seer.done(changes.animated, known, power, toughness, lasts, on=group)
    if boons:
        outlook += seer.done(changes.gifted, known, boons, lasts, on=group)
    if "remove_abilities" in parts or "remove_keywords" in parts:
        outlook += seer.done(changes.silenced, known, lasts, on=group)
    if "set_controller" in parts:
        outlook += seer.done(changes.taken, known, parts["set_controller"][0], lasts, on=group)
    if "set_definition" in parts:
        outlook += seer.done(changes.mimicked, known, parts["set_definition"][0], on=group)
    return outlook


def _changes_in(made: Sequence[Any]) -> Iterator[Node]:
    for change in made:
        if change.word in ("both", "only_if"):
            yield from _changes_in(change.arguments[change.word == "only_if" :])
        else:
            yield change


def _boons(ability: Ability) -> Boon:
    found = [boon for bits, boon in _BY_KEYWORDS.items() if ability.keywords & bits]
    found += [boon for bits, boon in _BY_FEATURES.items() if ability.features & bits]
    return reduce(or_, found) if found else _BY_TOPIC.get(ability.topic, Boon.OTHER)
