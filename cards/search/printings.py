"""The keywords that ask about a card's printings."""

from collections.abc import Iterable

from django.db.models import Q

from cards.games.game import Game
from cards.models import Printing
from cards.search.comparing import require_match
from cards.search.syntax import Term


def _set(term: Term) -> Q:
    value = require_match(term)
    return Q(folded_set_code=value) | Q(folded_set_name=value)


def _rarity(term: Term) -> Q:
    """By its beginning, so that `r:c`, `r:mythic` and `r:super` all work."""
    return Q(folded_rarity__startswith=require_match(term))


PRINTING_KEYWORDS = {
    **dict.fromkeys(["set", "s", "e", "edition"], _set),
    **dict.fromkeys(["r", "rarity"], _rarity),
}


def printed_as(terms: Iterable[Term], game: Game) -> Q:
    """Cards with one printing that fits all the terms: `set:m19 r:rare` is a rare in that set."""
    conditions = (PRINTING_KEYWORDS[term.keyword](term) for term in terms)
    return Q(id__in=Printing.objects.filter(*conditions, game=game.id).values("card"))
