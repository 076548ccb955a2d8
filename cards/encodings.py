"""Turning the bytes of a user's text file into text, whichever program saved it."""

import codecs
import re

from deckwright.errors import UserError
from deckwright.words import _, later

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    b"PK\x03\x04": later("a zip archive or an Office document"),
    b"\xd0\xcf\x11\xe0": later("an Office document"),
    b"\x1f\x8b": later("a gzip archive"),
    b"%PDF-": later("a PDF"),
    b"{\\rtf": later("a rich text document"),
    b"\x89PNG": later("a picture"),
    b"\xff\xd8\xff": later("a picture"),
    b"GIF8": later("a picture"),
}
_SAMPLE = 1 << 16
_CONTROL = re.compile("[\x01-\x08\x0e-\x1a\x1c-\x1f\x7f]")  # but not the escape of terminal colours
_HIGH = rb"[\xc0-\xff\xa8\xb8]"  # the Russian letters in Windows-1251
_HIGH_BESIDE_HIGH = re.compile(_HIGH + b"(?=" + _HIGH + b")")
_HIGH_BESIDE_LATIN = re.compile(_HIGH + b"(?=[A-Za-z])|[A-Za-z](?=" + _HIGH + b")")


def decode(data: bytes) -> str:
    """Text in UTF-8, UTF-16, Windows-1251 or Windows-1252, without its byte order mark."""
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise UserError(
                _("The file is {kind}, not plain text; save it as text and try again.").format(
                    kind=_(kind)
                )
            )
    wide = _wide_encoding(data)
    text = _wide_text(data, wide) if wide else _narrow_text(data.removeprefix(codecs.BOM_UTF8))
    text = text.lstrip("\ufeff").rstrip("\x1a")  # DOS programs end a file with Ctrl-Z
    sample = text[:_SAMPLE]
    if "\0" in text or len(_CONTROL.findall(sample)) * 20 > len(sample):
        raise UserError(_("The file holds binary data, not text."))
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of Latin text is 0 and of Cyrillic text is 4.
    even, odd = (half.count(0) + half.count(4) for half in (data[0:_SAMPLE:2], data[1:_SAMPLE:2]))
    if max(even, odd) * 5 > min(len(data), _SAMPLE) and max(even, odd) > 4 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _wide_text(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise UserError(
            _("The file looks like {value} text, but is cut off or damaged.").format(
                value=encoding[:6].upper()
            )
        ) from error


def _narrow_text(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, since a list pasted together from two files can be in two encodings.
        lines = data.splitlines(keepends=True)
        page = _code_page(b"".join(line for line in lines if not _is_utf8(line)))
        return "".join(
            line.decode("utf-8" if _is_utf8(line) else page, "replace") for line in lines
        )


def _is_utf8(line: bytes) -> bool:
    """True also with a damaged letter among many sound ones, which no code page gives by chance."""
    text = line.decode(errors="replace")
    damaged = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    return sound >= 2 * damaged


def _code_page(data: bytes) -> str:
    """A Russian word is all high bytes, while a Western one has an accent among plain letters.

    That holds for a single word, where detectors that go by letter frequencies have too little.
    """
    sample = data[:_SAMPLE]
    russian = len(_HIGH_BESIDE_HIGH.findall(sample)) > len(_HIGH_BESIDE_LATIN.findall(sample))
    return "cp1251" if russian else "cp1252"
