"""Mending the text that sources hand us."""

import re

# The bytes of one UTF-8 character, as they look once read as Windows-1252.
_TRAILING = re.escape(bytes(range(0x80, 0xC0)).decode("cp1252", "ignore"))
_MOJIBAKE = re.compile(f"[ÂÃ][{_TRAILING}]|â[{_TRAILING}]{{2}}")
# Terminal colours, control characters (PostgreSQL cannot store NUL), zero-width marks and emoji
# selectors.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|"
    "[\0-\x08\x0b\x0c\x0e-\x1f\x7f\u00ad\u200b-\u200f\u2060-\u206f\ufe0e\ufe0f\ufeff\ud800-\udfff]"
)


def mended(text: str) -> str:
    """Text without mojibake, invisible marks, doubled spaces or empty lines."""
    if not (text.isascii() and text.isprintable()):
        text = _INVISIBLE.sub("", _MOJIBAKE.sub(_decoded_again, text))
    lines = (" ".join(line.split()) for line in text.splitlines())
    return "\n".join(line for line in lines if line)


def one_line(text: str | None) -> str:
    return mended(text).replace("\n", " ") if text else ""


def _decoded_again(garbled: re.Match[str]) -> str:
    try:
        return garbled[0].encode("cp1252").decode()
    except UnicodeDecodeError:
        return garbled[0]
