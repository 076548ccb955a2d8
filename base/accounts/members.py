"""Making accounts, changing their rank, and deleting them."""

from axes.utils import reset as forget_failed_logins
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.dispatch import Signal
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from base.accounts.local import local_owner
from base.accounts.models import Club, User
from base.errors import ConflictError, UserError
from base.web.revisions import require_revision
from base.words import _

# Sent with `owner`, inside the transaction that makes the account.
account_made = Signal()


@transaction.atomic
def make_first_account(name: str, email: str, password_hash: str) -> User:
    """The local owner, with all of their data, becomes this account, and login is on for good."""
    if not Club.objects.get_or_create()[1]:
        raise ConflictError(_("Someone has made the first account already."))
    owner = local_owner()
    owner.username, owner.email, owner.password = name, email, password_hash
    owner.date_joined = timezone.now()
    owner.save()
    return owner


@transaction.atomic
def make_account(name: str, email: str, password_hash: str, *, staff: bool = False) -> User:
    """The password comes hashed, because hashing is too slow to hold a write lock for."""
    _lock_the_club()
    if User.objects.filter(folded_name=name.casefold()).exists():
        raise UserError(_("The name “{name}” is taken.").format(name=name))
    user = User.objects.create(username=name, email=email, password=password_hash, is_staff=staff)
    account_made.send(sender=User, owner=user)
    return user


def sign_up_is_open() -> bool:
    return Club.objects.filter(sign_up_is_open=True).exists()


def open_sign_up(is_open: bool) -> None:
    if not Club.objects.update(sign_up_is_open=is_open):
        raise UserError(_("Make the first account first."))


def password_link(user: User) -> str:
    """The path of a page that sets the user's password once, for a reset or an invitation."""
    user_id = urlsafe_base64_encode(str(user.id).encode())
    return reverse("set-password", args=[user_id, default_token_generator.make_token(user)])


def set_password(user: User, password: str) -> None:
    user.set_password(password)
    user.save(update_fields=["password"])
    forget_failed_logins(username=user.username)


@transaction.atomic
def change_standing(user: User, *, staff: bool, active: bool, seen: str | None = None) -> None:
    _lock_the_club()
    require_revision(seen, User.objects.get(id=user.id).standing)
    if not (staff and active):
        _keep_other_staff(user)
    User.objects.filter(id=user.id).update(is_staff=staff, is_active=active)


@transaction.atomic
def delete_account(user: User) -> None:
    """With everything that it owns."""
    _lock_the_club()
    _keep_other_staff(user)
    forget_failed_logins(username=user.username)
    user.delete()


@transaction.atomic
def withdraw_invitation(user: User) -> None:
    """Once someone has taken an account up, only they may delete it."""
    if not User.objects.select_for_update().get(id=user.id).is_only_invited:
        message = _("{name} has accepted the invitation, so the account can only be switched off.")
        raise UserError(message.format(name=user.username))
    delete_account(user)


def _keep_other_staff(user: User) -> None:
    """The club must be locked."""
    if not User.objects.filter(is_staff=True, is_active=True).exclude(id=user.id).exists():
        raise UserError(_("This is the only staff account. Make another one staff first."))


def _lock_the_club() -> None:
    """Changes to who belongs are made one at a time."""
    if not Club.objects.select_for_update().first():
        raise UserError(_("Make the first account first."))
