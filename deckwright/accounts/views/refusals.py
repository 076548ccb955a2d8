"""How a refusal is shown: as a page, or as text for a page's script."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from deckwright.words import _


def forbidden(request: HttpRequest, exception: Exception | str) -> HttpResponse:
    reason = str(exception) or _("You may not do this.")
    if "text/html" not in request.headers.get("Accept", "text/html"):
        return HttpResponse(reason, status=403, content_type="text/plain; charset=utf-8")
    return render(request, "400.html", {"reason": reason}, status=403)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return forbidden(
        request,
        _(
            "Nothing was changed: the page was out of date or of another site, or cookies are"
            " blocked. Reload it, and try again."
        ),
    )
