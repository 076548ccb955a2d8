"""Telling a repeated request from a new one.

Programs and the pages' scripts send an `Idempotency-Key`. A form says which page its tab saw last,
in a field that `writes.js` adds, so after Back it is new only if its answer was seen. Failing that,
its CSRF token serves, which Django masks anew for each page that it draws.
"""

import hashlib
import json
from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils.crypto import salted_hmac

from base.accounts.tokens import sender_of

HEADER = "Idempotency-Key"

_TOKEN = "csrfmiddlewaretoken"
_MULTIPART = "multipart/form-data"
_FORMS = ("application/x-www-form-urlencoded", _MULTIPART)


@dataclass(frozen=True)
class Key:
    name: str  # under which its receipt is stored
    secret: bytes  # with which its receipt is sealed; never stored
    contents: str  # a digest of what was asked
    of_a_form: bool


def key_of(request: HttpRequest) -> Key | None:
    """None for a request that does not say which one it is."""
    if given := request.headers.get(HEADER):
        sender = sender_of(request)
        return _key(request, [sender.pk, given], of_a_form=False) if sender else None
    # A script sends one drawn form many times, and means each of them.
    if "HX-Request" in request.headers or not _is_a_form(request):
        return None
    token = request.POST.get(_TOKEN, "")
    if len(token) != CSRF_TOKEN_LENGTH:
        return None
    # With the cookies, so that whoever has the browser after a logout cannot open the answer.
    names = (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)
    page = request.POST.get("seen_page") or token
    return _key(request, [page, request.path, *map(request.COOKIES.get, names)], of_a_form=True)


def _key(request: HttpRequest, parts: list[object], *, of_a_form: bool) -> Key:
    digest = salted_hmac(__name__, json.dumps(parts), algorithm="sha512").digest()
    return Key(digest[:32].hex(), digest[32:], _contents(request), of_a_form)


def _is_a_form(request: HttpRequest) -> bool:
    return request.method == "POST" and request.content_type in _FORMS


def _contents(request: HttpRequest) -> str:
    """Without the boundary between a body's parts, which is drawn anew for each sending."""
    digest = hashlib.sha256(f"{request.method} {request.get_full_path()}\n".encode())
    if not _is_a_form(request):
        boundary = (request.content_params or {}).get("boundary", "")
        digest.update(request.body.replace(boundary.encode(), b""))
        return digest.hexdigest()
    fields = [each for each in request.POST.lists() if each[0] != _TOKEN]  # Back may draw another
    digest.update(json.dumps(fields).encode())
    for field, uploads in request.FILES.lists():
        for upload in uploads:
            digest.update(json.dumps([field, upload.name, upload.size]).encode())
            for chunk in upload.chunks():
                digest.update(chunk)
            upload.seek(0)
    return digest.hexdigest()
