"""From a card's numbers and text to what a game plays, and what it leaves out."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from cards.games.heroes import HeroesCard
from decks.squads.wording import tidy
from simulator.engine.coverage import Unplayed
from simulator.games.heroes import state, vocabulary

_KINDS = {
    "Hero": state.HERO,
    "Creature": state.CREATURE,
    "Spell": state.SPELL,
    "Event": state.EVENT,
    "Weapon": state.WEAPON,
    "Armour": state.ARMOUR,
    "Amulet": state.AMULET,
}
_REMINDER = re.compile(r" ?\([^()]*\)(?=\.?$)")
_NEVER, _UNKNOWN = -1, -2  # in place of a moment: one that cannot come, one that was not read


class EffectText(NamedTuple):
    when: int
    what: int
    amount: int


@dataclass
class Design:
    """A card as a game will play it; `state.Card` explains the fields."""

    kind: int
    charge: bool = False
    direct: bool = False
    anthem: int = 0
    self_anthem: bool = False
    use: tuple[int, bool] | None = None  # its coins, and whether it closes the card
    effects: list[EffectText] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    irrelevant: list[str] = field(default_factory=list)

    @property
    def unplayed(self) -> Unplayed:
        return Unplayed(tuple(self.ignored), tuple(self.irrelevant))


def kind_of(card: HeroesCard) -> int:
    words = (*card.front.types, *(card.front.subtypes if "Equipment" in card.front.types else ()))
    return next((_KINDS[word] for word in words if word in _KINDS), state.OTHER)


def compile_card(card: HeroesCard, text: str | None = None) -> Design:
    """`text` stands in for the printed text."""
    design = Design(kind_of(card))
    design.ignored += _gaps(card, design.kind)
    for line in (card.text if text is None else text).splitlines():
        # A sentence with no opening of its own goes on from the one before it.
        when = state.PLAYED
        for sentence in filter(None, re.split(r"(?<=\.) ", tidy(line))):
            when = _read_sentence(design, sentence, when)
    needs_target = any(vocabulary.AGAINST_A_CREATURE.search(each) for each in design.irrelevant)
    if design.kind == state.SPELL and design.effects and needs_target:
        # Whether it could be cast for its other effects depends on a target of its player's own.
        design.ignored += design.irrelevant
        design.irrelevant = []
    return design


def _gaps(card: HeroesCard, kind: int) -> list[str]:
    gaps = {
        "Its type, or its kind of equipment, is not known.": kind == state.OTHER,
        "Its cost is not in the catalogue.": kind != state.HERO and card.cost is None,
        "Its attack is not in the catalogue.": kind == state.CREATURE and card.attack is None,
        "Its life is not in the catalogue.": kind == state.HERO and not card.health,
        "Its own attack.": kind != state.CREATURE and bool(card.attack),
    }
    return [gap for gap, holds in gaps.items() if holds]


def _read_sentence(design: Design, sentence: str, when: int) -> int:
    """Returns the moment that the next sentence goes on from."""
    phrase = sentence.rstrip(". ")
    if not phrase or _read_standing(design, phrase):
        return when
    if vocabulary.ON_DEATH.fullmatch(phrase) and design.kind == state.CREATURE:
        design.irrelevant.append(sentence)
        return _NEVER
    when, use, body = _opening(phrase, when)
    if when == _NEVER:
        design.irrelevant.append(sentence)
    elif not _can_happen(design, when, use) or not _read_effects(design, body, when):
        design.ignored.append(sentence)
        return _UNKNOWN
    elif use and any(effect.when == state.USED for effect in design.effects):
        design.use = use
    return when


def _opening(phrase: str, when: int) -> tuple[int, tuple[int, bool] | None, str]:
    for moment, pattern in vocabulary.MOMENTS:
        if match := pattern.fullmatch(phrase):
            return moment, None, match[1]
    if match := vocabulary.USE.fullmatch(phrase):
        return state.USED, (int(match[1] or 0), bool(match[2])), match[3]
    return when, None, phrase


def _can_happen(design: Design, when: int, use: tuple[int, bool] | None) -> bool:
    if when == _UNKNOWN or (use and design.use):
        return False
    if when == state.USED and not (use or design.use):
        return False
    if design.kind == state.SPELL:
        return when == state.PLAYED
    if when == state.ATTACKING:
        return design.kind == state.CREATURE
    return not (design.kind == state.HERO and when == state.PLAYED)


def _read_standing(design: Design, phrase: str) -> bool:
    """A list of keywords, or a bonus that lasts while the card is in play."""
    anthem = vocabulary.ANTHEM.fullmatch(phrase)
    if anthem and design.kind != state.SPELL:
        design.anthem += int(anthem[4])
        design.self_anthem = not any(anthem.groups()[:3])
        return True
    words = re.split(r", ", _REMINDER.sub("", phrase))
    known = (vocabulary.CHARGE, vocabulary.DIRECT, vocabulary.IDLE_KEYWORD)
    if not all(any(pattern.fullmatch(word) for pattern in known) for word in words):
        return False
    design.charge |= any(map(vocabulary.CHARGE.fullmatch, words))
    design.direct |= any(map(vocabulary.DIRECT.fullmatch, words))
    design.irrelevant += filter(vocabulary.IDLE_KEYWORD.fullmatch, words)
    return True


def _read_effects(design: Design, body: str, when: int) -> bool:
    """All of a sentence's effects, or none of them."""
    effects, idle = [], []
    for part in vocabulary.AND.split(body):
        if effect := _effect(part, when):
            effects.append(effect)
        elif _finds_no_target(design, part, when):
            idle.append(part)
        else:
            return False
    if len(design.effects) + len(effects) > state.MOST_EFFECTS:
        return False
    design.effects += effects
    design.irrelevant += idle
    return True


def _effect(part: str, when: int) -> EffectText | None:
    for what, pattern in vocabulary.EFFECTS:
        if match := pattern.fullmatch(part):
            return EffectText(when, what, vocabulary.amount_in(match))
    return None


def _finds_no_target(design: Design, part: str, when: int) -> bool:
    """What a player is free not to do may name any creature; what must happen could hit its own."""
    optional = design.kind == state.SPELL or when == state.USED
    return bool(
        vocabulary.AGAINST_THEIR_CREATURES.fullmatch(part)
        or (optional and vocabulary.AGAINST_A_CREATURE.fullmatch(part))
    )
