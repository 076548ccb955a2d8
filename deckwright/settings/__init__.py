"""Django's and Celery's settings. `docs/running.md` lists the variables that change them."""

from deckwright.settings.limiting import *
from deckwright.settings.logs import *
from deckwright.settings.rest import *
from deckwright.settings.security import *
from deckwright.settings.services import *
from deckwright.settings.site import *
