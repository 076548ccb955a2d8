"""Holding each request to the limits on rate and size, before anything reads its body."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from math import ceil

from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

from base import limits
from base.accounts.access import needs_no_login
from base.accounts.addresses import client_address
from base.accounts.models import User
from base.accounts.tokens import sender_of
from base.limiting import processor_time
from base.limiting.allowances import Allowance
from base.web.refusals import refuse, too_large
from base.words import _

_MINUTE = 60
# Each of these hashes a password, or sends mail.
_SIGN_INS = {"login", "sign-up", "forgotten-password", "set-password"}
_SIGN_INS |= {"change-password", "change-email", "delete-account"}
_CARD_UPLOADS = {"catalogue", "card-import-files"}
# Others, such as UTF-7, can spell half of a character, which no database stores.
_CHARSETS = {"utf-8", "utf8", "us-ascii", "iso-8859-1"}


class LimitsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response
        self._users = Allowance(limits.REQUESTS_A_USER, _MINUTE)
        self._visitors = Allowance(limits.REQUESTS_AN_ADDRESS, _MINUTE)
        self._sign_ins = Allowance(limits.SIGN_INS_AN_ADDRESS, 10 * _MINUTE)
        self._processor = Allowance(limits.PROCESSOR_SECONDS, 10 * _MINUTE)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        user, address = sender_of(request), _network(request)
        if needs_no_login(request):
            return _unreadable(request) or _too_large(request, user) or self._get_response(request)
        caller = user.id if user else address
        refusal = (
            self._too_fast(request, user, address)
            or self._too_costly(request, caller)
            or _unreadable(request)
            or _too_large(request, user)
        )
        if refusal:
            return refusal
        started = processor_time.used()
        response = self._get_response(request)  # Django has turned any exception into one
        self._processor.spend(caller, processor_time.used() - started)
        return response

    def process_view(self, request: HttpRequest, *_view: object) -> HttpResponse | None:
        """Comes after the checks of login and CSRF. The API's serializers look for themselves."""
        if request.method != "POST" or request.path_info.startswith("/api/"):
            return None
        if any("\0" in text for name, values in request.POST.lists() for text in (name, *values)):
            return refuse(request, _("The form holds a NUL character, which no text may."))
        return None

    def _too_fast(
        self, request: HttpRequest, user: User | None, address: str
    ) -> HttpResponse | None:
        requests, caller = (self._users, user.id) if user else (self._visitors, address)
        if wait := requests.take(caller):
            reason = _("That is more than {most:,} requests a minute; try again in {seconds} s.")
            return _wait(request, reason, requests, wait)
        signs_in = request.method == "POST" and _route(request) in _SIGN_INS
        if signs_in and (wait := self._sign_ins.take(address)):
            reason = _(
                "Your address has sent more than {most:,} account forms in ten minutes; "
                "try again in {seconds} s."
            )
            return _wait(request, reason, self._sign_ins, wait)
        return None

    def _too_costly(self, request: HttpRequest, caller: int | str) -> HttpResponse | None:
        if wait := self._processor.wait(caller):
            reason = _(
                "Your requests have taken more than {most:,} s of the server's work in ten "
                "minutes; try again in {seconds} s."
            )
            return _wait(request, reason, self._processor, wait)
        return None


def _wait(request: HttpRequest, reason: str, spent: Allowance, seconds: float) -> HttpResponse:
    response = refuse(request, reason.format(most=spent.most, seconds=ceil(seconds)), 429)
    response["Retry-After"] = ceil(seconds)
    return response


def _route(request: HttpRequest) -> str | None:
    try:
        return resolve(request.path_info).url_name
    except Resolver404:
        return None


def _network(request: HttpRequest) -> str:
    """With IPv6, one household has a whole /64 of addresses."""
    address = client_address(request)
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


def _unreadable(request: HttpRequest) -> HttpResponse | None:
    if (request.encoding or "utf-8").lower() not in _CHARSETS:
        return refuse(request, _("Send the request in UTF-8."), 415)
    if "\0" in request.path_info or "%00" in request.META.get("QUERY_STRING", ""):
        return refuse(request, _("The address holds a NUL character, which no text may."))
    # Django takes a body of unstated length for an empty one.
    if "Transfer-Encoding" in request.headers:
        return refuse(request, _("Send the request with a Content-Length header."), 411)
    return None


def _too_large(request: HttpRequest, user: User | None) -> HttpResponse | None:
    stated = request.META.get("CONTENT_LENGTH", "")
    size = int(stated) if str(stated).isdecimal() else 0
    if not user and size > limits.VISITOR_BYTES:
        message = _("Log in to send more than {size} MB.")
        return refuse(request, message.format(size=limits.VISITOR_BYTES // limits.MEGABYTE), 413)
    if request.content_type != "multipart/form-data":
        most = limits.BODY_BYTES
    elif user and user.is_staff and _route(request) in _CARD_UPLOADS:
        most = limits.CARD_FILE_BYTES
    else:
        most = limits.UPLOAD_BYTES
    return refuse(request, too_large(most), 413) if size > most else None
