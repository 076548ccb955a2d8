"""Drawing cards and queries in templates."""

from bisect import bisect_left
from typing import Any
from zlib import crc32

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cards.drawing import Symbol, colors_of, lines_of, sides_of, with_symbols
from cards.facts import CardFacts, Face, PrintingFacts
from cards.games import GAMES
from cards.kinds import kind_label
from cards.models import Card, Printing
from cards.search.syntax import QueryError

register = template.Library()
register.filter(kind_label)
register.filter(colors_of)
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
    wants_image = getattr(context["request"].user, "show_card_images", False)
    return {
        "card": facts,
        "faces": faces,
        "image": _image(facts, printing, side or 0) if wants_image else "",
        "frame": f"cards/frames/{facts.game}.html",
        "scene": crc32(facts.key.encode()) % _SCENES,
        "text_size": bisect_left(_TEXT_STEPS, _room_needed(faces)),
    }


@register.filter
def hues(card: CardFacts, face: Face) -> str:
    """The classes that paint a face, from its first colour to its last."""
    colors = colors_of(card, face) or ("colorless",)
    return _hues(colors) + (" many-hued" if len(face.colors) > 1 else "")


@register.filter
def color_name(color: str, game_id: str) -> str:
    return GAMES[game_id].tone_labels.get(color, color)


@register.filter
def name_size(face: Face) -> int:
    longest_word = max(map(len, face.name.split()), default=0)
    width = len(face.name) + 2 * face.mana_cost.count("{")
    return bisect_left(_NAME_STEPS, max(width, 2 * longest_word))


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


def _image(card: CardFacts, printing: PrintingFacts | None, side: int) -> str:
    """Of this printing or, if it has none, of the newest that has."""
    if not (printing and printing.image_url):
        pictured = Printing.objects.filter(
            card__game=card.game, card__key=card.key, record__has_key="image_url"
        )
        if not (newest := pictured.order_by("-record__released", "key").first()):
            return ""
        printing = newest.facts
    return {0: printing.image_url, 1: printing.back_image_url}.get(side, "")


def _room_needed(faces: tuple[Face, ...]) -> int:
    """In characters: a line's ragged end, and a further face's heading, take room too."""
    text = sum(len(line) + 22 for face in faces for line in face.text.splitlines())
    return text + sum(len(face.name) for face in faces) + 260 * (len(faces) - 1)


def _hues(colors: tuple[str, ...]) -> str:
    return f"from-{colors[0]} to-{colors[-1]}" if colors else ""


def _symbol(symbol: Symbol) -> SafeString:
    is_picture = len(symbol.sign) == 1 and not symbol.sign.isalnum()
    classes = "sign" if is_picture else _hues(symbol.colors)
    return format_html('<i class="symbol {}" title="{}">{}</i>', classes, symbol.code, symbol.sign)
