"""Compiles one face of a card, line by line, keeping the lines that it could not read."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from cards.facts import Face
from simulator.games.old_mtg.abilities import (
    NEVER,
    ONE,
    Ability,
    Amount,
    CompiledCard,
    CompiledFace,
    Effect,
    ManaAbility,
    X,
)
from simulator.games.old_mtg.card_summary import can_wait
from simulator.games.old_mtg.compiler import harmless, mana_abilities, triggers
from simulator.games.old_mtg.compiler.casting import Casting
from simulator.games.old_mtg.compiler.costs import mana_value, read_mana
from simulator.games.old_mtg.compiler.effects import Scope, is_removal, read_effects
from simulator.games.old_mtg.compiler.keywords import spelt_out
from simulator.games.old_mtg.compiler.kinds import subtype
from simulator.games.old_mtg.compiler.statics import (
    ATTACH_AURA,
    aimed_aura,
    read_static,
    with_abilities,
)
from simulator.games.old_mtg.compiler.wording import Line, UnreadError, lines_of, match, sentences
from simulator.games.old_mtg.vocabulary import UNCOUNTERABLE, Place, When

_CHAPTER = r"([IV]+(?:, [IV]+)*) — (.+)"
_JOINTS = re.compile(
    r"[.,:] |,? and (?:gains |has )?| (?:gains?|has|have|with) | until end of turn"
)
# A duel plays this, but not for all that it is worth: nobody looks in another player's graveyard.
_HALF_PLAYED = re.compile(r"from a graveyard")
_MOST_MODES = 24
_MOST_SENTENCES = 6
_LONGEST_LINE = 1000


def compile_face(face: Face, text: str, on_adventure: bool, duel: bool) -> CompiledCard:
    """The face as a card of its own, with `text` as its rules."""
    reading = _Reading(face, on_adventure, duel)
    lines = lines_of(text, face.name, reading.face.is_a("legendary"))
    for line in lines:
        for part in _keywords_apart(line):
            reading.read(part)
    return reading.finish(lines)


def _keywords_apart(line: Line) -> list[Line]:
    """ "Flying, prowess" is two abilities, and one can be played without the other."""
    parts = re.split(r"[,;] ", line.text)
    if line.printed.endswith((".", '"')) or line.modes or any(p.count(" ") > 2 for p in parts):
        return [line]
    return [Line(part, part) for part in parts] if len(parts) > 1 else [line]


def _idle_parts(line: Line, name: str) -> list[Line]:
    """The modes, sentences and keywords that a goldfish makes nothing of, in a line it plays."""
    idle = (harmless.NO_TARGET, harmless.REMOVAL, harmless.NOTHING, harmless.KEYWORD)
    parts = [
        part
        for text in (line.text, *line.modes)
        for part in _JOINTS.split(text)
        if any(each.fullmatch(part) for each in idle) and not harmless.IN_ANY_GAME.fullmatch(part)
    ]
    return [Line(part.replace("~", name), part) for part in parts]


def _printed_number(text: str) -> int:
    found = re.match(r"-?[0-9]{1,3}", text)
    return int(found[0]) if found else 0


def _bare(face: Face) -> CompiledFace:
    traits = {*map(str.lower, face.types), *map(subtype, face.subtypes), *face.colors}
    if len(face.colors) != 1:
        traits.add("multicolored" if face.colors else "colorless")
    toughness = _printed_number(face.toughness)
    return CompiledFace(
        face.name,
        frozenset(traits),
        mana_value(face.mana_cost),
        power=_printed_number(face.power),
        # An unknown toughness must not kill the creature.
        toughness=toughness if toughness or face.toughness == "0" else 1,
        charges=Amount(toughness if "planeswalker" in traits else 0),
        mana=mana_abilities.of_basic_types(frozenset(traits)),
    )


class _Reading:
    def __init__(self, printed: Face, on_adventure: bool, duel: bool) -> None:
        self.printed = printed
        self.face = replace(_bare(printed), for_duel=duel)
        self.unread: list[Line] = []
        self.idle: list[Line] = []
        self.harms: list[Line] = []
        # What casting it can do: nothing at all, once it turns out to need an opposing target.
        self.modes: list[tuple[Effect, ...]] = [()]
        self.pain = 0
        if printed.mana_cost:
            try:
                self.face = replace(self.face, costs=read_mana(printed.mana_cost))
            except UnreadError:
                self.unread.append(Line(printed.mana_cost, ""))
        self.casting = Casting(self.face, self.face.costs)
        if on_adventure:
            self.casting.afterwards = Place.ADVENTURE
        self.scope = Scope(self.face, x=X if "X" in printed.mana_cost else None)

    def read(self, line: Line) -> None:
        before = self._played()
        try:
            if self._only_harms(line):
                self.harms.append(line)
            else:
                self._read(spelt_out(line.text, self.face.for_duel), line.modes)
        except UnreadError:
            self.unread.append(line)
            if self.face.for_duel and not self._read_opening(line):
                self._read_as_in_a_goldfish(line)
        else:
            if self.face.for_duel and any(map(_HALF_PLAYED.search, (line.text, *line.modes))):
                self.unread.append(line)
            elif self._played() == before or not self.modes:
                self.idle.append(line)
            elif not self.face.for_duel:
                self.idle += _idle_parts(line, self.printed.name)

    def _read_opening(self, line: Line) -> bool:
        """Removal or a trick is still cast, if only what it goes on to say is unread."""
        parts = [] if self.face.is_a("permanent") or line.modes else sentences(line.text)
        for end in range(min(len(parts) - 1, _MOST_SENTENCES), 0, -1):
            with suppress(UnreadError):
                effects = read_effects(". ".join(parts[:end]), self.scope, by_choice=True)
                if effects and all(map(can_wait, effects)):
                    self.modes = [before + effects for before in self.modes]
                    return True
        return False

    def _read_as_in_a_goldfish(self, line: Line) -> None:
        """The part of a line that leaves the opponent's cards alone is better than none of it."""
        self.face = self.scope.face = replace(self.face, for_duel=False)
        with suppress(UnreadError):
            if self._only_harms(line):
                self.harms.append(line)
            else:
                self._read(spelt_out(line.text, False), line.modes)
        self.face = self.scope.face = replace(self.face, for_duel=True)

    def _only_harms(self, line: Line) -> bool:
        """Removal that could be aimed at the player's own side, for the sake of the other lines."""
        if self.face.for_duel:
            return False
        if self.face.is_a("permanent"):
            return bool(harmless.CURSE.fullmatch(line.text))
        if self.harms and harmless.RIDER.fullmatch(line.text):
            return True
        return len(line.text) <= _LONGEST_LINE and is_removal(line.text)

    def _settle_harms(self) -> None:
        """A curse, or a spell that only harms, is never cast. Any other is, without its harm."""
        own = [each for each in self.face.abilities if each.effects[:1] != (ATTACH_AURA,)]
        if self.harms and (any(self.modes) or own):
            self.unread += [line for line in self.harms if line not in self.unread]
        if self.harms and not any(self.modes):
            self.modes = []

    def _played(self) -> tuple[object, ...]:
        face = replace(self.face, traits=self.face.traits & {"changeling"})
        return face, self.modes, self.pain, self.casting.abilities([()])

    def _read(self, text: str, modes: tuple[str, ...]) -> None:
        if len(text) > _LONGEST_LINE:
            raise UnreadError
        duel = self.face.for_duel
        idle = [harmless.IN_ANY_GAME] if duel else [harmless.STATIC, harmless.NEVER]
        if any(pattern.fullmatch(text) for pattern in idle):
            if match("changeling", text):
                self.face = replace(self.face, traits=self.face.traits | {"changeling"})
            return
        with suppress(UnreadError):
            self.casting.read(text)
            return
        if self.face.is_a("permanent"):
            self._read_permanent(text, modes)
        elif match(r"~ can't be countered", text):
            self.face = replace(self.face, keywords=UNCOUNTERABLE)
        elif duel or not harmless.KEYWORD.fullmatch(text):
            self._read_spell(text, modes)

    def _read_spell(self, text: str, modes: tuple[str, ...]) -> None:
        if found := match(r"(.+)\. Exile ~", text):
            text, self.casting.afterwards = found[1], Place.EXILE
        if not (self.modes or self.face.for_duel) and harmless.RIDER.fullmatch(text):
            return
        if modes:
            options = self._read_modes(text, modes)
        else:
            effects = read_effects(text, self.scope, by_choice=True)
            options = [] if effects is None else [effects]
        if len(self.modes) * len(options) > _MOST_MODES:
            raise UnreadError
        self.modes = [before + effects for before in self.modes for effects in options]

    def _read_modes(self, head: str, modes: tuple[str, ...]) -> list[tuple[Effect, ...]]:
        found = match(r"choose (one|two|one or both|one or more) —", head)
        if not found or len(modes) > 6:
            raise UnreadError
        read = [read_effects(mode, replace(self.scope), by_choice=True) for mode in modes]
        usable = [effects for effects in read if effects is not None]
        sizes = {"one": [1], "two": [2]}.get(found[1].lower(), list(range(1, len(usable) + 1)))
        return [sum(chosen, ()) for size in sizes for chosen in combinations(usable, size)]

    def _read_permanent(self, text: str, modes: tuple[str, ...]) -> None:
        if modes:
            self._read_modal_ability(text, modes)
        elif found := match(r"whenever ~ becomes tapped, it deals ([0-9]) damage to you", text):
            if not self.face.is_a("land"):
                raise UnreadError
            self.pain = int(found[1])
        elif found := match(_CHAPTER, text):
            chapters = triggers.read_chapters(found[1], found[2], self.face)
            self.face = with_abilities(self.face, *chapters)
        elif match(r"(?:when|whenever|at) .+", text):
            self.face = with_abilities(self.face, *triggers.read_trigger(text, self.face))
        elif found := match(r'([^:"]+): (.+)', text):
            self._read_activated(found[1], found[2])
        else:
            self.face = read_static(text, self.face)

    def _read_activated(self, cost: str, text: str) -> None:
        if match(r"add .+", text) and re.search(r"\{T\}|sacrifice ~", cost, re.IGNORECASE):
            ability = mana_abilities.read_mana_ability(cost, text)
            self.face = replace(self.face, mana=mana_abilities.joined(self.face.mana, ability))
        else:
            self.face = with_abilities(self.face, *triggers.read_activated(cost, text, self.face))

    def _read_modal_ability(self, head: str, modes: tuple[str, ...]) -> None:
        """Each mode of an activated ability is an ability. A trigger must leave no choice."""
        found = match(r"(.+)([:,]) choose one —", head)
        if not found:
            raise UnreadError
        if found[2] == ":":
            options = [triggers.read_activated(found[1], mode, self.face) for mode in modes]
        else:
            options = [triggers.read_trigger(f"{found[1]}, {mode}", self.face) for mode in modes]
            if sum(map(bool, options)) > 1:
                raise UnreadError
        self.face = with_abilities(self.face, *(each for option in options for each in option))

    def finish(self, lines: list[Line]) -> CompiledCard:
        self._settle_harms()
        face = aimed_aura(self.face) if self.face.for_duel else self.face
        unread = self.unread
        if self.pain:
            mana = tuple(mana_abilities.with_pain(each, self.pain) for each in face.mana)
            face = replace(face, mana=mana)
        if face.is_a("land") and not face.mana and any("{T}: Add" in u.text for u in unread):
            face = replace(face, mana=(ManaAbility((0,), mana_abilities.TAP),))
        if chapters := [found[1] for line in lines if (found := match(_CHAPTER, line.text))]:
            clock = triggers.saga_clock(chapters[-1].split(", ")[-1])
            face = replace(with_abilities(face, clock), charges=ONE)
        if not self.modes and not face.for_duel:
            unread = [line for line in unread if not harmless.PAYMENT.fullmatch(line.text)]
        ignored = [line.printed for line in unread]
        if "*" in self.printed.power and not any("power" in line.text for line in lines):
            ignored.append(f"{self.printed.power}/{self.printed.toughness}")
        if not face.is_a("permanent") and not face.traits & {"instant", "sorcery"}:
            ignored.append(self.printed.type_line or self.printed.name)
        face = with_abilities(
            face, *self.casting.abilities([] if face.is_a("land") else self.modes)
        )
        if face.is_a("token") and not face.costs:
            face = with_abilities(face, Ability(When.CAST, condition=NEVER))  # but by a Horde
        idle = [e for e in self.idle if e not in unread and "cycling" not in e.text.lower()]
        idle += [line for line in self.unread if line not in unread]
        return CompiledCard((face,), tuple(ignored), tuple(line.printed for line in idle))
