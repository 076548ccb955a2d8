"""The page on which a deck is shared, and what anyone who has its link can see."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from decks import notes, overview
from decks.lists import Zone
from decks.sharing.models import Link
from decks.sharing.picture import picture_of, why_no_picture
from decks.sharing.shown import ShownDeck
from decks.views.forms import own_deck
from deckwright.pages import download
from deckwright.words import _

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


@require_safe
def share(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    link = Link.objects.filter(deck=deck).first()
    context = {
        "deck": deck,
        "address": link and request.build_absolute_uri(link.get_absolute_url()),
        "too_long": why_no_picture(ShownDeck.of(deck)),
        "only_here": split_domain_port(request.get_host())[0] in _LOOPBACK,
    }
    return render(request, "sharing/share.html", context)


@require_POST
def make_link(request: HttpRequest, deck_id: int) -> HttpResponse:
    Link.objects.get_or_create(deck=own_deck(request, deck_id))
    return redirect("deck-share", deck_id)


@require_POST
def revoke_link(request: HttpRequest, deck_id: int) -> HttpResponse:
    Link.objects.filter(deck=own_deck(request, deck_id)).delete()
    messages.success(request, _("The link is revoked, and will never work again."))
    return redirect("deck-share", deck_id)


@require_safe
def image(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    return download(picture_of(ShownDeck.of(deck)), "image/png", f"{deck.name}.png")


def by_link(view: Callable[[HttpRequest, ShownDeck], HttpResponse]) -> Callable[..., HttpResponse]:
    """Open to whoever has the token, and kept out of caches and search engines."""

    @wraps(view)
    def opened(request: HttpRequest, token: str) -> HttpResponse:
        response = view(request, ShownDeck.behind(token))
        response["X-Robots-Tag"] = "noindex"
        return response

    return login_not_required(require_safe(never_cache(opened)))


@by_link
def shared_deck(request: HttpRequest, deck: ShownDeck) -> HttpResponse:
    context = {
        "shown": deck,
        "format": deck.format,
        "notes": notes.rendered(deck.contents.notes),
        "curve": overview.curve(deck.contents),
        "colors": overview.colors(deck.contents, deck.format.game),
        "average_cost": overview.average_cost(deck.contents.within(Zone.MAIN)),
    }
    return render(request, "sharing/deck.html", context)


@by_link
def shared_image(request: HttpRequest, deck: ShownDeck) -> HttpResponse:
    return HttpResponse(picture_of(deck), content_type="image/png")


@by_link
def shared_list(request: HttpRequest, deck: ShownDeck) -> HttpResponse:
    return download(deck.text, "text/plain; charset=utf-8", f"{deck.contents.name}.txt")
