"""Who is answered, and how they sign in."""

import os

from deckwright.home import data_folder, secret_key

SECRET_KEY = secret_key(data_folder())
DEBUG = os.environ.get("DECKWRIGHT_DEBUG") == "1"
# There is no login, so a page served under any other name (DNS rebinding) must get no answer.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

WAYS_TO_SIGN_IN = ["deckwright.accounts.api.LocalOwnerAuthentication"]
