"""The search keywords that need decks and formats: `f:` and `tag:`."""

from collections import defaultdict
from dataclasses import replace

from django.db.models import Q

from cards.games.game import Game
from cards.names import fold
from cards.search.comparing import require_match
from cards.search.finding import filter_of
from cards.search.keywords import Keyword, Scope
from cards.search.syntax import QueryError, Term
from decks.choosing import formats_for
from decks.formats import Format
from decks.judging import Judge
from decks.lists import DeckList
from deckwright.accounts.models import User


def deck_scope(deck: DeckList, game: Game, owner: User) -> Scope:
    """A scope in which `tag:` finds this deck's tags."""
    tags: dict[str, set[str]] = defaultdict(set)
    for entry in deck.entries:
        for tag in entry.tags:
            tags[fold(tag)].update([entry.card.key] if entry.card else [])
    return Scope(game, owner, tags)


def allowed_in(deck_format: Format, scope: Scope) -> Q:
    """The cards of a format's pool that it does not ban."""
    context = Judge(scope.game, scope.owner).context
    barred = [
        card.key for name in deck_format.barred(context) for card in context.catalogue.matches(name)
    ]
    inside = replace(scope, inside=scope.inside | {deck_format.id})
    return filter_of(deck_format.pool_query, inside) & ~Q(key__in=barred)


def _format(term: Term, scope: Scope) -> Q:
    """By id, with or without the game's prefix: `f:mtg-modern` or `f:modern`."""
    value = require_match(term)
    formats = {each.id: each for each in formats_for(scope.owner, scope.game)}
    named = (formats.get(f"{prefix}{value}") for prefix in ("", f"{scope.game.id}-", "house-"))
    if not (found := next(filter(None, named), None)):
        known = ", ".join(formats)
        raise term.error(f"{scope.game.name} has no format “{term.value}”; it has {known}")
    if found.id in scope.inside:
        raise term.error(f"The pool of {found.name} cannot be made of itself")
    try:
        return allowed_in(found, scope)
    except QueryError as error:
        raise term.error(error.problem) from error


def _tag(term: Term, scope: Scope) -> Q:
    if scope.tags is None:
        raise term.error("Tags belong to a deck, so “tag:” works only within one")
    if (tag := require_match(term)) not in scope.tags:
        known = ", ".join(sorted(scope.tags)) or "none"
        raise term.error(f"No card of this deck is tagged “{term.value}”; its tags are: {known}")
    return Q(key__in=scope.tags[tag])


DECK_KEYWORDS: dict[str, Keyword] = {"f": _format, "format": _format, "tag": _tag}
