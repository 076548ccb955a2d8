"""Compiles a Magic card from its text, by general patterns and never by its name."""

from functools import lru_cache

from cards.facts import Face
from cards.games.mtg import MagicCard
from simulator.games.old_mtg.abilities import CompiledCard
from simulator.games.old_mtg.compiler import card_clauses, harm_clauses, permanent_clauses
from simulator.games.old_mtg.compiler.faces import compile_face

# Importing the clauses registers them.
__all__ = ["card_clauses", "compile_card", "harm_clauses", "permanent_clauses"]

# In any other layout, the second face is reached only by text on the first.
_EITHER_FACE = {"split", "adventure", "modal_dfc"}


def compile_card(card: MagicCard, as_text: str | None = None, duel: bool = False) -> CompiledCard:
    """`as_text` is the user's own wording, in place of the text on the card's front."""
    return _compile(card.faces, card.layout, as_text, duel)


@lru_cache(maxsize=4096)
def _compile(faces: tuple[Face, ...], layout: str, as_text: str | None, duel: bool) -> CompiledCard:
    playable = faces[:2] if layout in _EITHER_FACE else faces[:1]
    parts = [
        compile_face(
            face,
            face.text if index or as_text is None else _as_rules(face, as_text, duel),
            on_adventure=layout == "adventure" and index > 0,
            duel=duel,
        )
        for index, face in enumerate(playable)
    ]
    unreached = faces[len(playable) :] if as_text is None else ()
    return CompiledCard(
        tuple(part.faces[0] for part in parts),
        tuple(line for part in parts for line in part.ignored)
        + tuple(f"// {face.name}" for face in unreached),
        tuple(line for part in parts for line in part.irrelevant),
    )


def _as_rules(face: Face, text: str, duel: bool) -> str:
    """A user's "Draw a card" on a permanent means when it enters."""
    if {"Instant", "Sorcery"} & set(face.types):
        return text
    lines = []
    for line in text.splitlines():
        on_entering = f"When ~ enters, {line.strip()}"
        as_written, as_trigger = (
            compile_face(face, each, False, duel).ignored for each in (line, on_entering)
        )
        lines.append(on_entering if len(as_trigger) < len(as_written) else line)
    return "\n".join(lines)
