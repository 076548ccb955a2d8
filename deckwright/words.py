"""Translating what users read, for code that may not import Django.

Messages are whole sentences with named fields: `_("Cut it to {limit}.").format(limit=4)`.
Until Django is set up, and in scripts that never set it up, they stay in English.
"""

import gettext
from typing import Protocol


class Translator(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_translator: Translator = gettext.NullTranslations()


def translate_with(translator: Translator) -> None:
    global _translator
    _translator = translator


def _(message: str) -> str:
    """The message in the reader's language, now. Never call it while a module loads."""
    return _translator.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translator.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For an English word that translates in more than one way, such as “Draw”."""
    return _translator.pgettext(context, message)


def later(message: str) -> str:
    """Marks a constant for translators; whoever shows it passes it through `_`."""
    return message
