"""From a card's numbers, icons and text to what the battle plays, and what it leaves out."""

import re
from collections import Counter
from dataclasses import dataclass, field

from cards.games.berserk import BerserkCard
from decks.squads.perks import read_perks
from decks.squads.wording import wording
from simulator.engine.coverage import Unplayed
from simulator.games.berserk import state
from simulator.games.berserk.attacks import AttackText, read_attack, read_follow_up, with_counters
from simulator.games.berserk.vocabulary import Traits, cannot_matter, read_traits

_KINDS = {
    "Flyer": state.FLYER,
    "Companion": state.COMPANION,
    "Parasite": state.PARASITE,
    "Artifact": state.ARTIFACT,
    "Terrain": state.TERRAIN,
}
_TRAIT_ICONS = {
    "armor": "armour",
    "ova": "attack_dice",
    "ovz": "defence_dice",
    "ovs": "shot_dice",
    "regen": "regeneration",
    "direct": "direct",
}
# These icons mark an ability that the text spells out, in a sentence with these words.
_MARKER_ICONS = {
    "sht": (wording("выстрел|shot|shoot"), state.SHOT),
    "thr": (wording("метани|throw"), state.THROW),
    "dsc": (wording("разряд|discharge"), state.DISCHARGE),
    "uchr": (wording("{uchr}|через ряд|across a row"), state.LUNGE),
    "psn": (wording("отравл|poison"), None),
}
# The rules read these from the card alone, so formation cannot give them.
_FIXED_TRAITS = frozenset(
    {"only_ahead", "incorporeal", "incarnation", "extra_life", "first_counters", "most_counters"}
)
# Transcribers often drop the full stop after a bracket or a symbol, or before a new cost.
_SENTENCE_END = re.compile(
    r"(?<=\.) |(?<=\)) (?=[А-ЯЁ+{])|(?<=\{health\}) (?=(?:В|При|Если|Когда) )"
    r"|(?<=на \d) (?=\{(?:instant|tap)\})"
)
_CONDITION = wording(r"(строй|formation|{first}|{second}|бестелесн\w+|incorporeal): (.+)")
_STAYS_OPEN = wording("откры(?:вается|ться)|нападения.* не закрывается")
_LIST = wording(r", | и |; | and ")


@dataclass
class Design:
    """A card as the battle will play it."""

    kind: int
    life: int
    forms: bool = False
    traits: Traits = field(default_factory=Counter)
    formation_traits: Traits = field(default_factory=Counter)  # on top of the others
    attacks: list[AttackText] = field(default_factory=list)
    follow_up: AttackText | None = None
    follows_miss: bool = False
    ignored: list[str] = field(default_factory=list)
    irrelevant: list[str] = field(default_factory=list)

    @property
    def unplayed(self) -> Unplayed:
        return Unplayed(tuple(self.ignored), tuple(self.irrelevant))


def compile_card(card: BerserkCard, text: str | None = None, second: bool = False) -> Design:
    """`text` stands in for the printed text; `second` is whether its player goes second."""
    text = card.text if text is None else text
    kind = next((_KINDS[each] for each in card.front.types if each in _KINDS), state.CREATURE)
    compiled = Design(kind, max(card.life or 0, 1))
    compiled.traits["moves"] = card.move or 0
    if kind <= state.PARASITE:
        compiled.attacks.append(AttackText(state.STRIKE, card.hit or (0, 0, 0)))
        if card.hit is None or card.life is None:
            compiled.ignored.append("Its strike or its life is not in the catalogue.")
    for sentence in filter(None, _SENTENCE_END.split(read_perks(text).other_text)):
        phrase = sentence.rstrip(". ")
        if phrase and not _read_sentence(compiled, phrase, second):
            compiled.ignored.append(sentence)
    if "{instant}" in text:
        # A card that is open in the other player's turn could use such an ability a second time.
        compiled.ignored += filter(_STAYS_OPEN.search, compiled.irrelevant)
    _read_icons(compiled, card.icons or {}, card.text)
    if any(attack.needs for attack in compiled.attacks):
        compiled.traits["saves"] = 1
    return compiled


def _read_sentence(card: Design, sentence: str, second: bool) -> bool:
    condition = _CONDITION.fullmatch(sentence)
    if condition is None or read_traits(sentence):
        return _read_attack(card, sentence) or _read_traits(card, sentence, card.traits)
    word, rest = condition[1].lower(), condition[2]
    if word in ("строй", "formation"):
        card.forms = card.kind == state.CREATURE
        traits: Traits = Counter()
        if not card.forms or not _read_traits(card, rest, traits) or _FIXED_TRAITS & traits.keys():
            return False
        card.formation_traits.update(traits)
        return True
    if word not in ("{first}", "{second}"):
        card.traits["incorporeal"] = 1
    elif second != (word == "{second}"):
        # Read on a blank card, so that a card is modelled or not whichever seat it has.
        blank = Design(card.kind, card.life, ignored=card.ignored, irrelevant=card.irrelevant)
        return _read_sentence(blank, rest, second)
    return _read_sentence(card, rest, second)


def _read_attack(card: Design, phrase: str) -> bool:
    if len(card.attacks) < state.MOST_ATTACKS and (attack := read_attack(phrase)):
        card.attacks.append(attack[0])
        card.ignored += [f"…{attack[1]}."] if attack[1] else []
    elif card.follow_up is None and (follow_up := read_follow_up(phrase)):
        card.follow_up, card.follows_miss = follow_up
    elif changed := with_counters(phrase, card.attacks):
        card.attacks = changed
    else:
        return False
    return True


def _read_traits(card: Design, phrase: str, into: Traits) -> bool:
    """One ability or a list of them. A list with an unknown part is left out whole."""
    whole = read_traits(phrase) is not None or cannot_matter(phrase)
    # In “+1 к удару и броня по горным”, the last words may qualify the whole list.
    parts = [phrase] if whole or " по " in phrase else _LIST.split(phrase)
    found = [(part, read_traits(part)) for part in parts]
    if not all(traits is not None or cannot_matter(part) for part, traits in found):
        return False
    if card.kind > state.FLYER and any(traits and traits["incarnation"] for _, traits in found):
        return False
    for part, traits in found:
        if traits is None:
            card.irrelevant.append(part)
        else:
            into.update(traits)
    return True


def _read_icons(card: Design, icons: dict[str, int], printed: str) -> None:
    for icon, value in icons.items():
        if icon in _TRAIT_ICONS:
            card.traits[_TRAIT_ICONS[icon]] = max(card.traits[_TRAIT_ICONS[icon]], value, 1)
        elif icon in _MARKER_ICONS:
            words, kind = _MARKER_ICONS[icon]
            if words.search(printed):
                continue
            if kind is None or value < 1 or len(card.attacks) == state.MOST_ATTACKS:
                card.ignored.append(f"The icon {{{icon}}}, which its text does not explain.")
            else:
                card.attacks.append(AttackText(kind, (value, value, value)))
        elif cannot_matter(f"{{{icon}}}"):
            card.irrelevant.append(f"{{{icon}}}")
        else:
            card.ignored.append(f"The icon {{{icon}}}.")
