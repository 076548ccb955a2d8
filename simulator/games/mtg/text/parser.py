"""The one module that speaks to phase, the parser of Oracle text."""

import hashlib
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any
from uuid import uuid4

from msgspec import json

from cards.facts import Face
from cards.games.mtg import MagicCard
from simulator.engine.sources import cache_root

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
        "keywords": list(card.keywords),
        "legalities": {},
        "identifiers": {},
    }


def trees_of(card: MagicCard) -> list[dict[str, Any]]:
    """One for each face. They are kept on disk, by the card's facts and the parser's version."""
    faces = atomic_faces(card)
    path = _folder() / f"{hashlib.sha256(json.encode(faces)).hexdigest()[:32]}.json"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{uuid4().hex}")
        draft.write_bytes(json.encode(_parse(faces)))
        draft.replace(path)
    return json.decode(path.read_bytes(), type=list[dict[str, Any]])


@cache
def _folder() -> Path:
    return cache_root() / f"trees-{metadata.version('phase-python')}"


def _parse(faces: list[dict[str, Any]]) -> list[dict[str, Any]]:
    import phase  # 90 MB, which only a process that meets a new card should load

    # The first takes a card's keywords from its list of them, and the second from its text.
    is_listed = len(faces) == 1 and faces[0]["keywords"]
    build = phase.build_oracle_face if is_listed else phase.build_oracle_face_multi
    return [build(face, None) for face in faces]
