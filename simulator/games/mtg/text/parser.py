"""The one module that speaks to phase, the parser of Oracle text."""

import hashlib
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any
from uuid import uuid4

from msgspec import DecodeError, json

from base.errors import UserError
from base.words import _
from cards.facts import Face
from cards.games.mtg import MagicCard
from simulator.engine.sources import cache_root
from simulator.engine.sweeping import sweep_beside
from simulator.games.mtg.prices import LETTERS

Trees = list[dict[str, Any]]

_SUPERTYPES = {"Basic", "Legendary", "Snow", "World"}


def atomic_faces(card: MagicCard) -> list[dict[str, Any]]:
    """In the shape of MTGJSON, which phase reads."""
    return [_atomic(card, face) for face in card.faces]


def _atomic(card: MagicCard, face: Face) -> dict[str, Any]:
    has_body = bool(face.power)
    return {
        "name": face.name,
        "manaCost": face.mana_cost or None,
        "manaValue": card.mana_value,
        "colors": [LETTERS[color] for color in face.colors],
        "colorIdentity": [LETTERS[color] for color in card.identity],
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


def trees_of(card: MagicCard) -> Trees:
    """One for each face. They are kept on disk, by the card's facts and the parser's version."""
    faces = atomic_faces(card)
    name = hashlib.sha256(json.encode(faces)).hexdigest()[:32]
    path = cache_root() / f"trees-{parser_version()}" / f"{name}.json"
    with suppress(OSError, DecodeError):
        return json.decode(path.read_bytes(), type=Trees)
    encoded = json.encode(_parse(faces))
    with suppress(OSError):  # the cache only saves time
        _keep(path, encoded)
    return json.decode(encoded, type=Trees)


@cache
def parser_version() -> str:
    """Raises UserError where there is no parser."""
    try:
        return metadata.version("phase-python")
    except metadata.PackageNotFoundError as error:
        raise _missing(error) from None


def _missing(error: ImportError) -> UserError:
    message = _(
        "Simulating Magic needs the package “phase-python”, which is made only for Linux on x86-64 "
        "or Arm and for Macs with Apple silicon. It cannot be loaded here: {reason}"
    )
    return UserError(message.format(reason=error))


def _keep(path: Path, encoded: bytes) -> None:
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        sweep_beside(path.parent)
    draft = path.with_suffix(f".{uuid4().hex}")
    try:
        draft.write_bytes(encoded)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _parse(faces: list[dict[str, Any]]) -> Trees:
    try:
        import phase  # a large library, which only a process that meets a new card should load
    except ImportError as error:
        raise _missing(error) from None

    # The first takes a card's keywords from its list of them, and the second from its text.
    is_listed = len(faces) == 1 and faces[0]["keywords"]
    build = phase.build_oracle_face if is_listed else phase.build_oracle_face_multi
    return [build(face, None) for face in faces]
