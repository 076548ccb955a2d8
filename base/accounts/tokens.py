"""Making API tokens, and finding whose a secret is."""

import hashlib
import secrets

from django.http import HttpRequest
from django.utils import timezone

from base import limits
from base.accounts.models import Token, User
from base.errors import UserError
from base.words import _

_PREFIX = "dw_"  # so that a secret scanner, or a person, can tell what it is


def issue(owner: User, name: str) -> str:
    """Returns the secret, which cannot be had again."""
    if owner.tokens.count() >= limits.TOKENS_A_USER:
        message = _("An account has {most} tokens at most; revoke one first.")
        raise UserError(message.format(most=limits.TOKENS_A_USER))
    secret = _PREFIX + secrets.token_urlsafe(32)
    owner.tokens.create(name=name, digest=_digest(secret))
    return secret


def token_for(secret: str) -> Token | None:
    token = Token.objects.filter(digest=_digest(secret)).select_related("owner").first()
    if token and token.last_used != (today := timezone.localdate()):
        Token.objects.filter(id=token.id).update(last_used=today)
    return token


def sender_of(request: HttpRequest) -> User | None:
    """By token or by session, before any view has checked. A switched-off member is nobody."""
    match request.headers.get("Authorization", "").split():
        case [keyword, secret] if keyword.lower() == "bearer":
            token = token_for(secret)
            return token.owner if token and token.owner.is_active else None
    return request.user if request.user.is_authenticated else None


def _digest(secret: str) -> str:
    """A fast hash is enough: the secret is 256 random bits, not a password."""
    return hashlib.sha256(secret.encode()).hexdigest()
