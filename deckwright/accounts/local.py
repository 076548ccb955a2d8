"""The local owner: on loopback there is one user and no login."""

from collections.abc import Callable
from typing import cast

from django.http import HttpRequest, HttpResponse
from django.utils.functional import SimpleLazyObject

from deckwright.accounts.models import User

View = Callable[[HttpRequest], HttpResponse]


def local_owner() -> User:
    unusable_password = "!"
    owner, _ = User.objects.get_or_create(
        username="local", defaults={"is_staff": True, "password": unusable_password}
    )
    return owner


def owner_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def local_owner_middleware(get_response: View) -> View:
    def sign_in(request: HttpRequest) -> HttpResponse:
        request.user = cast(User, SimpleLazyObject(local_owner))
        return get_response(request)

    return sign_in
