"""One holding: its details, its copies, and which card it is."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods, require_POST

from cards.catalogue import StoredCatalogue
from cards.collection import editing, overview, storing
from cards.collection.models import Holding
from cards.collection.typed import Pile
from cards.collection.views.forms import HoldingForm, whole_number
from cards.collection.views.frame import show
from deckwright.accounts.local import owner_of
from deckwright.pages import errors_on
from deckwright.words import _


def own_holding(request: HttpRequest, holding_id: int) -> Holding:
    """The one way in which a page gets a holding, so that it is always the user's own."""
    return get_object_or_404(editing.holdings_of(owner_of(request)), id=holding_id)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, holding_id: int) -> HttpResponse:
    holding = own_holding(request, holding_id)
    collection, row = holding.collection, storing.row_of(holding)
    initial = {name: getattr(holding, name) for name in editing.DETAILS}
    initial |= {"paid": row.price, "wished": collection.wished}
    form = HoldingForm(request.POST or None, initial=initial)
    if form.is_valid():
        with errors_on(form):
            editing.edit(holding, form.changes(), only=form.cleaned_data["only"])
            return _done(request, holding, _("“{name}” was saved."))
    pile = Pile(collection.owner, collection.game)
    line = request.GET.get("line", holding.name)
    if not (picks := pile.picks(line)):
        likely = StoredCatalogue(collection.game).suggestions(line)
        picks = [pick for name in likely for pick in pile.picks(name)]
    return show(
        request,
        "collection/holding.html",
        collection.game,
        "holdings",
        holding=holding,
        row=row,
        form=form,
        line=line,
        picks=picks,
        present=f"{holding.card_id}:{holding.printing_id or ''}",
        binder_names=overview.binder_names(collection),
        back=_back(request, holding),
    )


@require_POST
def rename(request: HttpRequest, holding_id: int) -> HttpResponse:
    """Makes it another card or printing, or confirms the one that was in doubt."""
    holding = own_holding(request, holding_id)
    pile = Pile(owner_of(request), holding.collection.game)
    holding = editing.edit(holding, {}, card=pile.chosen(request.POST.get("choice", "")).row)
    return _done(request, holding, _("“{name}” was saved."))


@require_POST
def remove(request: HttpRequest, holding_id: int) -> HttpResponse:
    holding = own_holding(request, holding_id)
    editing.remove(owner_of(request), Holding.objects.filter(id=holding.id))
    return _done(request, holding, _("“{name}” was removed."))


@require_POST
def adjust(request: HttpRequest, holding_id: int) -> HttpResponse:
    holding = own_holding(request, holding_id)
    left = editing.adjust(holding, whole_number(request.POST.get("copies", "")))
    return render(request, "collection/count.html", {"holding": left})


def _done(request: HttpRequest, holding: Holding, said: str) -> HttpResponse:
    messages.success(request, said.format(name=holding.name))
    return redirect(_back(request, holding))


def _back(request: HttpRequest, holding: Holding) -> str:
    """The page that the user came from, with its search."""
    asked = request.GET.get("next", "")
    if asked.startswith("/") and url_has_allowed_host_and_scheme(asked, allowed_hosts=None):
        return asked
    return reverse("holdings", args=[holding.collection.game_id])
