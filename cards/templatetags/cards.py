"""Drawing cards and queries in templates."""

import re
from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cards.catalogue import StoredCatalogue
from cards.games import GAMES
from cards.models import Card
from cards.search.syntax import QueryError

register = template.Library()

_SYMBOL = re.compile(r"\{([^{}\s]{1,12})\}")


@register.inclusion_tag("cards/drawn.html", takes_context=True)
def draw_card(context: template.RequestContext, card: Card) -> dict[str, Any]:
    """The card's image, if it has one and images are switched on, or else its game's frame."""
    image = ""
    if context["request"].user.show_card_images:
        printings = StoredCatalogue(GAMES[card.game]).printings(card.facts)
        image = next((each.image_url for each in printings if each.image_url), "")
    return {"card": card.facts, "image": image, "frame": f"cards/frames/{card.game}.html"}


@register.filter
def symbols(text: str) -> SafeString:
    """Text, escaped, with each `{G}` or `{tap}` drawn as a symbol."""
    pieces = _SYMBOL.split(text)
    plain, drawn = pieces[::2], [*map(_symbol, pieces[1::2]), ""]
    return format_html_join("", "{}{}", zip(plain, drawn, strict=True))


@register.filter
def marked_at(query: str, error: QueryError) -> SafeString:
    before, fault, after = query[: error.start], query[error.start : error.end], query[error.end :]
    return format_html("{}<mark>{}</mark>{}", before, fault, after)


def _symbol(name: str) -> SafeString:
    letter = name.lower() if len(name) == 1 and name.isalpha() else ""
    return format_html('<i class="symbol {}">{}</i>', letter, name)
