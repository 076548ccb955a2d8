"""Cutting a card's text into sentences, and bringing each to one plain spelling."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

# Lists within lists are cut in every way, so a reader of items is asked the same again and again.
remembered = lru_cache(maxsize=4096)

# Transcribers often drop the full stop after a bracket or a symbol, or before a new cost.
_SENTENCE_END = re.compile(
    r"(?<=\.) |(?<=\)) (?=[А-ЯЁ+{])|(?<=\{health\}) (?=(?:В|При|Если|Когда) )"
    r"|(?<=на \d) (?=\{(?:instant|tap)\})"
)
_ENDING = r"(?:[аеиоуыюяйь]{0,2}|[аеиоыя]м[уи]?|[ое]го|[ое]в|[аиыя]х)"
_FLAVOUR = r"(?:воздействие|заклинание|метание|выстрел|разряд|удар)"
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"({_FLAVOUR}) ?[\"«“][^\"«“»”{{}}]{{1,40}}[\"»”]", r"\1"),
        (r"\b(воздействие|заклинание) [а-я]+(?: [а-я]+){0,2} - ", r"\1 "),
        (r"\b(рывок|заряд|отпор|подлость ?\d|концентрация) \((?:[^()]|\([^()]*\)){30,}\)", r"\1"),
        (r"^(бешенство \d: .+) \(если бросок кубика, когда атакует [^()]+\)$", r"\1"),
        (r"\b(заклинание|воздействие)(?=[а-я]{4})", r"\1 "),
        (r"\(в закрытом виде, ", "в закрытом виде ("),
        (r"^\(.* означает .*\)$| \([^()]*не является атакой\)", ""),
        (r"\{(?:attack|atk)\}", "{strike}"),
        (r"(\{(?:ova|ovz|ovs|armor|regen)\}):", r"\1"),
        (r"(^|: )- (?=\d)", r"\1-"),
        (r"(^|: )\+ (?=[\dxх])", r"\1+"),
        (r"(?<=[а-я])(?<!-)(?=[+\d])", " "),
        (r"\b(разряд|выстрел|отравление)на\b", r"\1 на"),
        (r",? - |\( | \)", lambda found: found[0].strip(" ,-") or " "),
        (r"\bкаджую\b", "каждую"),
        (r"\bдальн+остью?\b", "дальность"),
        (r"\bблагословление\b", "благословение"),
        (r"\bподлось\b", "подлость"),
        (r"\bранны\b", "раны"),
        (r"\bраз за хода\b", "раз за ход"),
        (r"\bменьше(?=$|[,.;)])", "менее"),
        (r"\bбольше(?=$|[,.;)])", "более"),
    )
]


def sentences(text: str) -> Iterator[str]:
    """A full stop within quotes or brackets ends nothing."""
    start = 0
    for end in _SENTENCE_END.finditer(text):
        sentence = text[start : end.start()]
        is_open = sentence.count("«") > sentence.count("»") or sentence.count('"') % 2
        if not is_open and sentence.count("(") <= sentence.count(")"):
            yield sentence
            start = end.end()
    if rest := text[start:]:
        yield rest


def plain(sentence: str, name: str) -> str:
    """In small letters, with no flavour or reminder, and with “~” for the card's own name."""
    text = sentence.replace("ё", "е").replace("Ё", "Е")
    if own := _declined(name.replace("ё", "е").replace("Ё", "Е")):
        text = re.sub(rf"\b(?-i:(?=[А-ЯA-Z])){own}(?![\w-])", "~", text, flags=re.IGNORECASE)
    text = text.lower().rstrip(". ")
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    return text.strip()


def _declined(name: str) -> str:
    stems = (re.sub(r"(?<=\w{3})[аеиоуыюяйь]+$", "", word) for word in re.findall(r"\w+", name))
    # A last vowel may drop out: Ловец, Ловца.
    fleeting = (re.sub(r"[ео](?=[кцл]$)", "[ео]?", stem) for stem in stems)
    return "[ -]".join(stem + _ENDING for stem in fleeting)


def read_list(
    text: str, separator: re.Pattern[str], read: Callable[[str], Sequence[T] | None], most: int = 5
) -> list[T] | None:
    """What each item of a list reads as, if all can be read. An item may hold the separator."""
    if whole := read(text):
        return list(whole)
    for cut in separator.finditer(text) if most > 1 else ():
        head = read(text[: cut.start()])
        if head and (tail := read_list(text[cut.end() :], separator, read, most - 1)):
            return [*head, *tail]
    return None


def cuts(text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the text in two between words, the shortest head first."""
    for cut in re.finditer(r"[,:]? ", text):
        yield text[: cut.start()], text[cut.end() :]


def pattern(text: str) -> re.Pattern[str]:
    """For plain text. `#` captures a number."""
    return re.compile(text.replace("#", r"(\d{1,3})"))
