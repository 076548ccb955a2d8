"""A whole card: its faces' types and text, and an account of what was left out."""

import re
from dataclasses import replace
from functools import lru_cache

from cards.facts import Face
from cards.games.dm import DmCard
from simulator.engine.coverage import Unplayed
from simulator.games.dm import codes
from simulator.games.dm.text.lines import read_line
from simulator.games.dm.text.meaning import IDLE, CompiledCard, CompiledFace, Meaning, UnreadError
from simulator.games.dm.text.nouns import race_tags

_LONGEST_LINE = 600  # characters; it bounds the time that the patterns take
_HIGHEST_COST = 999

_KINDS = {
    "spell": codes.SPELL,
    "creature": codes.CREATURE,
    "gear": codes.CROSS_GEAR,
    "castle": codes.CASTLE,
    "weapon": codes.WEAPON,
    "d2": codes.D2_FIELD,
    "field": codes.FIXTURE,
    "fortress": codes.FIXTURE,
    "tamaseed": codes.FIXTURE,
}
# A type outside these brings rules that are not played: gacharange, auras, forbidden cards.
_PLAYED_TYPES = {*_KINDS, "cross", "evolution", "neo", "star", "psychic", "dragheart", "exile"}
_TYPE_TRAITS = {
    "evolution": codes.EVOLUTION,
    "psychic": codes.PSYCHIC | codes.HYPERSPATIAL_CARD,
    "dragheart": codes.HYPERSPATIAL_CARD,
}
_REMINDER = re.compile(r"\s*\([^()]*\)")
_RESTATES_TYPE = re.compile(
    r"cross gear|hyperspatial dragheart|castle(?:\s*—\s*Choose one of your shields and attach this"
    r" card to fortify that shield\. When that fortified shield leaves your shields, put this card"
    r" into your graveyard)?",
    re.IGNORECASE,
)
# An unread heading may switch on the lines below it, which then cannot be taken as always true.
_HEADING = re.compile(
    r":$|^(?:wave striker|hyperify|hyper mode|silent skill|turbo rush|metamorph|shield force"
    r"|super soul|dynamo|accelerator|choose \w+ of the following)[^.]*$",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def compile_card(card: DmCard, as_text: str | None = None) -> CompiledCard:
    """`as_text` stands in for the text of the front face."""
    faces: list[CompiledFace] = []
    ignored: list[str] = []
    irrelevant: list[str] = []
    for index, face in enumerate(card.faces):
        text = as_text if index == 0 and as_text is not None else face.text
        compiled, unplayed = _compile_face(face, text, last=index == len(card.faces) - 1)
        faces.append(compiled)
        ignored += unplayed.ignored
        irrelevant += unplayed.irrelevant
    twinpact = card.layout == "twinpact" and len(faces) == 2
    return CompiledCard(tuple(faces), twinpact, Unplayed(tuple(ignored), tuple(irrelevant)))


def _compile_face(face: Face, text: str, *, last: bool) -> tuple[CompiledFace, Unplayed]:
    types = {word.lower() for word in face.types}
    kind = _kind(face, types)
    lines = [line for raw in text.splitlines() if (line := _REMINDER.sub("", raw).strip())]
    meaning, unplayed = _read_lines(lines, kind, can_flip=not last)
    for word in types & _TYPE_TRAITS.keys():
        meaning = replace(meaning, traits=meaning.traits | _TYPE_TRAITS[word])
    if kind == codes.UNKNOWN:
        why = f"It is only ever mana: “{' '.join(face.types)}” cards like it are not played."
        meaning, unplayed = Meaning(traits=meaning.traits), Unplayed((why, *lines))
    elif meaning.traits & codes.EVOLUTION and meaning.bases is None and not unplayed.ignored:
        unplayed = replace(unplayed, ignored=("Its text does not say what it evolves from.",))
    power = face.power.rstrip("+-")
    compiled = CompiledFace(
        name=face.name,
        kind=kind,
        cost=min(max(face.cost or 0, 0), _HIGHEST_COST),
        civs=sum(1 << bit for bit, civ in enumerate(codes.CIVILIZATIONS) if civ in face.colors),
        power=int(power) if power.isdecimal() else None,
        tags=_tags(face, types),
        meaning=meaning,
    )
    return compiled, unplayed


def _kind(face: Face, types: set[str]) -> int:
    known = types <= _PLAYED_TYPES and not {"evolution", "gear"} <= types
    if not known or face.cost is None or {"tamaseed", "creature"} <= types:
        return codes.UNKNOWN
    return next((kind for word, kind in _KINDS.items() if word in types), codes.UNKNOWN)


def _tags(face: Face, types: set[str]) -> frozenset[str]:
    facts = {
        "multicolored": len(face.colors) > 1,
        "colorless": not face.colors,
        "blocker": bool(re.search(r"^(?:\w+ )?blocker\b", face.text, re.IGNORECASE | re.MULTILINE)),
    }
    true = {tag for tag, holds in facts.items() if holds}
    return frozenset({*types, *face.colors, *true, *race_tags(face.subtypes)})


def _read_lines(lines: list[str], kind: int, *, can_flip: bool) -> tuple[Meaning, Unplayed]:
    whole, ignored, irrelevant = IDLE, [], []
    under_a_heading = False
    for line in lines:
        text = _plain(line)
        if _RESTATES_TYPE.fullmatch(text):
            continue
        meaning = _read(text, kind, can_flip=can_flip)
        if meaning == IDLE:
            irrelevant.append(line)
        elif meaning is None or under_a_heading:
            ignored.append(line)
            under_a_heading = under_a_heading or bool(_HEADING.search(text))
        else:
            whole += meaning
            if meaning.partial or _reads_what_changes(meaning):
                ignored.append(f"{line} (played only in part)")
    return whole, Unplayed(tuple(ignored), tuple(irrelevant))


def _plain(line: str) -> str:
    """Straight quotes, one kind of dash, and no full stop at the end or inside a quote."""
    line = " ".join(line.translate(str.maketrans("“”’―–", '""\'——')).split())
    return re.sub(r'([.,])"', r'"\1', line).removesuffix(".")


def _read(text: str, kind: int, *, can_flip: bool) -> Meaning | None:
    """None where the line is not understood, or makes no sense on this kind of card."""
    spell = kind == codes.SPELL
    if len(text) > _LONGEST_LINE:
        return None
    try:
        meaning = read_line(text, spell=spell)
    except UnreadError:
        return None
    allowed = {codes.CREATURE: ~codes.CHARGER, codes.SPELL: codes.CHARGER}.get(kind, 0)
    if meaning.traits & ~allowed or (kind != codes.CREATURE and _needs_a_body(meaning)):
        return None
    effects = [effect for ability in meaning.abilities for effect in ability.effects]
    if any(effect.does == codes.FLIP for effect in effects) and (spell or not can_flip):
        return None
    # Once a card is out of the battle zone, or if it never enters, there is no “this creature”.
    absent = spell or any(ability.when == codes.DESTROYED for ability in meaning.abilities)
    if absent and any(effect.scope in (codes.SELF, codes.HOST) for effect in effects):
        return None
    return meaning


def _needs_a_body(meaning: Meaning) -> bool:
    bodily = (codes.DESTROYED, codes.TAP_ABILITY, codes.STATIC, codes.ATTACKS, codes.AFTER_ATTACK)
    own = (ability for ability in meaning.abilities if ability.scope == codes.SELF)
    return meaning.refuge is not None or any(ability.when in bodily for ability in own)


def _reads_what_changes(meaning: Meaning) -> bool:
    """Whether it asks after the power or blocking of creatures in play: we use what is printed."""
    for ability in meaning.abilities:
        nouns = [effect.noun for effect in ability.effects if effect.source == codes.BATTLE]
        if any(noun.changeable for noun in (ability.noun, ability.condition.noun, *nouns)):
            return True
    return False
