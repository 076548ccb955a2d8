"""The people who own decks, formats and jobs."""

from django.contrib.auth.models import AbstractUser


class User(AbstractUser):
    """Our own class from the first migration, because Django cannot swap one in later."""
