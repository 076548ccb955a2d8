"""Signing the local owner in to the REST API."""

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from deckwright.accounts.local import local_owner
from deckwright.accounts.models import User


class LocalOwnerAuthentication(BaseAuthentication):
    """Scripts need no token, but another site's page in the owner's browser may change nothing."""

    def authenticate(self, request: Request) -> tuple[User, None]:
        # Browsers send Origin with every request that is not a GET or HEAD; scripts send none.
        ours = f"{request.scheme}://{request.get_host()}"
        if request.method not in SAFE_METHODS and request.headers.get("Origin", ours) != ours:
            raise PermissionDenied("Pages of other sites may not change anything here.")
        return local_owner(), None


class LocalOwnerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    """Tells the schema that no credentials are sent."""

    target_class = LocalOwnerAuthentication
    name: list[str] = []

    def get_security_requirement(self, auto_schema: object) -> list[dict[str, list[object]]]:
        return []

    def get_security_definition(self, auto_schema: object) -> list[dict[str, object]]:
        return []
