"""The page on which a game's ban list is read, edited or replaced."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST

from cards.banlists import BanList, read_ban_list, unknown_names, write_ban_list
from cards.catalogue import StoredCatalogue, ban_list, set_own_ban_list
from cards.encodings import decode
from cards.games.game import Game
from cards.models import StoredBanList
from deckwright import limits
from deckwright.accounts.access import check_staff, staff_only
from deckwright.accounts.local import owner_of
from deckwright.pages import errors_on
from deckwright.words import _

_MOST_NAMED = 10


class BanListForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("The list"),
        required=False,
        help_text=gettext_lazy(
            "A date, then one name a line under each heading. Update the date when you edit."
        ),
        widget=forms.Textarea({"rows": 24, "spellcheck": "false"}),
    )
    file = forms.FileField(
        label=gettext_lazy("Or replace it from a file"),
        required=False,
        help_text=gettext_lazy("A text file in the shape above, or OCTGN's banlist.txt."),
    )

    def ban_list(self) -> BanList:
        file = self.cleaned_data["file"]
        return read_ban_list(decode(file.read()) if file else self.cleaned_data["text"])

    def clean_file(self) -> object:
        file = self.cleaned_data["file"]
        if file and file.size > limits.BAN_LIST_BYTES:
            raise forms.ValidationError(_("This file is over 1 MB, which no ban list is."))
        return file


@require_http_methods(["GET", "HEAD", "POST"])
def ban_list_page(request: HttpRequest, game: Game) -> HttpResponse:
    if not game.has_ban_list:
        raise Http404
    if request.method == "POST":
        check_staff(request)
    current = ban_list(game)
    initial = {"text": write_ban_list(current or BanList(as_of=timezone.localdate()))}
    form = BanListForm(request.POST or None, request.FILES or None, initial=initial)
    if form.is_valid():
        with errors_on(form):
            return _replace(request, game, form.ban_list())
    stored = {row.own: row.ban_list for row in StoredBanList.objects.filter(game=game.id)}
    context = {
        "game": game,
        "form": form,
        "current": current and initial["text"],
        "own": stored.get(True),
        "published": stored.get(False),
        "unknown": unknown_names(current, StoredCatalogue(game)) if current else (),
    }
    return render(request, "cards/ban_list.html", context)


@staff_only
@require_POST
def drop_own_ban_list(request: HttpRequest, game: Game) -> HttpResponse:
    return _replace(request, game, None)


def _replace(request: HttpRequest, game: Game, own: BanList | None) -> HttpResponse:
    fallen = set_own_ban_list(game, own, by=owner_of(request))
    messages.success(request, _("Your list is saved.") if own else _("Your list is removed."))
    report_fallen(request, fallen)
    return redirect("ban-list", game)


def report_fallen(request: HttpRequest, decks: tuple[str, ...]) -> None:
    """Messages travel in a cookie, so a long list is cut short; the deck list has all of it."""
    if decks:
        message = (
            _("This made decks illegal: {names} and {count} more.")
            if len(decks) > _MOST_NAMED
            else _("This made decks illegal: {names}.")
        )
        names, more = ", ".join(decks[:_MOST_NAMED]), len(decks) - _MOST_NAMED
        messages.warning(request, message.format(names=names, count=more))
