"""Drawing cards and queries in templates."""

from bisect import bisect_left
from typing import Any
from zlib import crc32

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cards.drawing import Symbol, lines_of, sides_of, with_symbols
from cards.facts import CardFacts, Face, PrintingFacts
from cards.games import GAMES
from cards.kinds import kind_label
from cards.models import Card, Printing
from cards.search.syntax import QueryError

register = template.Library()
register.filter(kind_label)
register.filter(lines_of)

_SCENES = 6  # the backdrops in cards.css; a card always has the same one
# Past each of these many characters, a frame sets its text one size smaller.
_TEXT_STEPS = (270, 430, 620, 900, 1300)
_NAME_STEPS = (20, 32, 60)


@register.inclusion_tag("cards/drawn.html", takes_context=True)
def draw_card(
    context: template.RequestContext,
    card: Card | CardFacts,
    printing: PrintingFacts | None = None,
    side: int | None = None,
) -> dict[str, Any]:
    """The card in its game's frame, as wide as its parent: every face, or those of one `side`.

    With images switched on, the printing's image covers the frame, which shows until it loads.
    """
    facts = card.facts if isinstance(card, Card) else card
    faces = facts.faces if side is None else sides_of(facts)[side]
    wants_image = not side and getattr(context["request"].user, "show_card_images", False)
    return {
        "card": facts,
        "faces": faces,
        "image": _image(facts, printing) if wants_image else "",
        "frame": f"cards/frames/{facts.game}.html",
        "scene": crc32(facts.key.encode()) % _SCENES,
        "text_size": bisect_left(_TEXT_STEPS, _room_needed(faces)),
    }


@register.filter
def hues(face: Face) -> str:
    """The classes that paint a face, from its first colour to its last."""
    colors = face.colors or ("colorless",)
    return _hues(colors) + (" many-hued" if len(colors) > 1 else "")


@register.filter
def color_name(color: str, game_id: str) -> str:
    return GAMES[game_id].tone_labels.get(color, color)


@register.filter
def name_size(face: Face) -> int:
    return bisect_left(_NAME_STEPS, len(face.name) + face.mana_cost.count("{") * 2)


@register.filter
def symbols(text: str, game_id: str = "mtg") -> SafeString:
    """Text, escaped, with each `{G}` or `{tap}` drawn as that game's symbol."""
    pieces = with_symbols(text, game_id)
    return format_html_join(
        "", "{}", ([_symbol(each) if isinstance(each, Symbol) else each] for each in pieces)
    )


@register.filter
def exact_name(name: str) -> str:
    """The search for a card of just this name. Names match without their punctuation."""
    return '!"{}"'.format(name.replace('"', ""))


@register.filter
def marked_at(query: str, error: QueryError) -> SafeString:
    before, fault, after = query[: error.start], query[error.start : error.end], query[error.end :]
    return format_html("{}<mark>{}</mark>{}", before, fault, after)


def _image(card: CardFacts, printing: PrintingFacts | None) -> str:
    if printing and printing.image_url:
        return printing.image_url
    pictured = Printing.objects.filter(
        card__game=card.game, card__key=card.key, record__has_key="image_url"
    )
    newest = pictured.order_by("-record__released", "key").first()
    return newest.facts.image_url if newest else ""


def _room_needed(faces: tuple[Face, ...]) -> int:
    """In characters: a line's ragged end, and a further face's heading, take room too."""
    text = sum(len(line) + 22 for face in faces for line in face.text.splitlines())
    return text + sum(len(face.name) for face in faces) + 260 * (len(faces) - 1)


def _hues(colors: tuple[str, ...]) -> str:
    return f"from-{colors[0]} to-{colors[-1]}" if colors else ""


def _symbol(symbol: Symbol) -> SafeString:
    return format_html(
        '<i class="symbol {}" title="{}">{}</i>', _hues(symbol.colors), symbol.code, symbol.sign
    )
