"""The list of decks, and making, copying and deleting one."""

from dataclasses import dataclass, replace

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.catalogue import has_real_catalogue
from cards.games import GAMES
from decks import editing
from decks.choosing import format_named, formats_for
from decks.formats import Format, formats_of
from decks.lists import DeckList, Zone
from decks.models import Deck
from decks.overview import Share, colors, stars
from decks.storage import list_of
from decks.views.forms import FormatForm, ListForm, own_deck
from deckwright.accounts.local import owner_of
from deckwright.pages import errors_on


@dataclass(frozen=True)
class Box:
    """A deck on the shelf."""

    deck: Deck
    format: Format
    size: int
    colors: list[Share]
    stars: list[str]
    practice: bool


class NewDeckForm(FormatForm, ListForm):
    name = forms.CharField(required=False, max_length=editing.LONGEST_NAME)
    field_order = ["name", "format", "text", "file"]


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    owner = owner_of(request)
    shown = GAMES.get(request.GET.get("game", ""))
    decks = owner.decks.filter(game=shown.id) if shown else owner.decks.all()
    page = Paginator(decks, per_page=24).get_page(request.GET.get("page"))
    formats = {each.id: each for each in formats_for(owner)}
    context = {
        "page": page,
        "boxes": [_box(deck, formats[deck.format]) for deck in page],
        "games": GAMES.values(),
        "shown": shown,
        "unsynced": [game for game in GAMES.values() if not has_real_catalogue(game)],
        "made_illegal": owner.decks.filter(made_illegal=True),
    }
    return render(request, "decks/home.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def new_deck(request: HttpRequest) -> HttpResponse:
    game = GAMES.get(request.GET.get("game", ""))
    form = NewDeckForm(request, initial={"format": formats_of(game)[0].id} if game else {})
    if form.is_valid():
        with errors_on(form):
            name, deck_format = form.cleaned_data["name"], form.chosen_format()
            if file := form.deck_file():
                return redirect(editing.import_deck(form.owner, deck_format, file, name))
            return redirect(editing.create_deck(form.owner, deck_format, DeckList(name=name)))
    return render(request, "decks/new.html", {"form": form})


@require_POST
def copy_deck(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    contents = replace(list_of(deck), name=f"{deck.name} (copy)")
    return redirect(
        editing.create_deck(deck.owner, format_named(deck.format, deck.owner), contents)
    )


@require_POST
def delete_deck(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    deck.delete()
    messages.success(request, f"“{deck.name}” is deleted.")
    return redirect("home")


@require_POST
def dismiss_made_illegal(request: HttpRequest) -> HttpResponse:
    owner_of(request).decks.update(made_illegal=False)
    return redirect("home")


def _box(deck: Deck, deck_format: Format) -> Box:
    contents = list_of(deck)
    return Box(
        deck=deck,
        format=deck_format,
        size=contents.size(Zone.MAIN, Zone.COMMANDER),
        colors=colors(contents, deck_format.game),
        stars=stars(contents),
        practice=contents.has_practice_cards,
    )
