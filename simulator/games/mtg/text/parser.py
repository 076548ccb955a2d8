"""The one module that speaks to phase, the parser of Oracle text."""

from typing import Any

from cards.facts import Face
from cards.games.mtg import MagicCard

_SUPERTYPES = {"Basic", "Legendary", "Snow", "World"}
_LETTERS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}


def atomic_faces(card: MagicCard) -> list[dict[str, Any]]:
    """In the shape of MTGJSON, which phase reads."""
    return [_atomic(card, face) for face in card.faces]


def _atomic(card: MagicCard, face: Face) -> dict[str, Any]:
    has_body = bool(face.power)
    return {
        "name": face.name,
        "manaCost": face.mana_cost or None,
        "manaValue": card.mana_value,
        "colors": [_LETTERS[color] for color in face.colors],
        "colorIdentity": [_LETTERS[color] for color in card.identity],
        "text": face.text,
        "power": face.power or None,
        "toughness": face.toughness if has_body else None,
        "loyalty": face.toughness or None if "Planeswalker" in face.types else None,
        "defense": face.toughness or None if "Battle" in face.types else None,
        "layout": card.layout,
        "type": " — ".join(filter(None, [" ".join(face.types), " ".join(face.subtypes)])),
        "types": [each for each in face.types if each not in _SUPERTYPES],
        "supertypes": [each for each in face.types if each in _SUPERTYPES],
        "subtypes": list(face.subtypes),
        "keywords": list(card.keywords) or None,
        "legalities": {},
        "identifiers": {},
    }


def trees_of(card: MagicCard) -> list[dict[str, Any]]:
    """One for each face."""
    import phase  # 90 MB, which only a process that meets a new card should load

    build = phase.build_oracle_face if len(card.faces) == 1 else phase.build_oracle_face_multi
    return [build(face, None) for face in atomic_faces(card)]
