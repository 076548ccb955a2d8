"""The people who own decks, formats and jobs."""

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """Our own class from the first migration, because Django cannot swap one in later."""

    # Off until asked for, because the browser fetches each image from its source's server.
    show_card_images = models.BooleanField(default=False)
