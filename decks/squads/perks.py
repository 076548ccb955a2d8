"""Card text that changes recruiting («при наборе…»), read by general patterns."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from cards.games.berserk import ELEMENTS
from decks.squads.wording import tidy, wording


@dataclass(frozen=True, kw_only=True)
class Refusal:
    """The other cards that a card will not be recruited with: those that fit every field set."""

    text: str
    tolerates: int = 0
    elite: bool = False
    neutral: bool = False
    creatures_of: str | None = None  # an element
    least_cost: int = 0


@dataclass(frozen=True, kw_only=True)
class Perks:
    gold: int = 0  # gained on recruiting the card, in a squad that meets the next two
    least_elements: int = 0
    most_elemental_cards: int | None = None
    copy_prices: tuple[int, ...] = ()  # of the second copy, the third, ...
    symbiote_discount: int = 0  # off its own price, beside a symbiote
    terrain_discount: int = 0  # off the price of the squad's terrain
    mulligan_discount: bool = False  # a crystal off its own price for each mulligan
    free_with_costs: frozenset[int] = frozenset()  # free beside cards of all these costs
    silver_allowed: bool = False  # an elite card that may be paid for like a common one
    refusal: Refusal | None = None
    unread: tuple[str, ...] = ()  # sentences about recruiting that no pattern fits
    other_text: str = ""  # all that was not applied, for the battle's compiler


ELEMENT_STEMS = dict(
    zip(("степн", "горн", "лесн", "болотн", "темн"), (each.id for each in ELEMENTS), strict=True)
)
_COUNTS = {"одной": 1, "двух": 2, "двумя": 2, "трех": 3, "тремя": 3, "четырех": 4, "пяти": 5}
_COUNT = rf"(\d|{'|'.join(_COUNTS)})"
_NAME = r"[^.,;:{}]{1,40}?"
_NOT_WITH = r"не может быть (?:взят|набран)\w? в отряд (?:вместе )?с"

_Reader = Callable[[Perks, re.Match[str]], Perks]


def _plain(word: str) -> str:
    return word.lower().replace("ё", "е")


def _count(word: str) -> int:
    return int(word) if word.isdecimal() else _COUNTS[_plain(word)]


_PATTERNS: dict[str, _Reader] = {
    rf"при наборе {_NAME} в отряд вы получаете # {{elite}}": (
        lambda perks, m: replace(perks, gold=int(m[1]))
    ),
    r"when recruited, gain # gold": lambda perks, m: replace(perks, gold=int(m[1])),
    rf"при наборе {_NAME} в отряд, если в вашем отряде # или более разны\w стихи\w,? "
    r"вы получаете # {elite}": (
        lambda perks, m: replace(perks, least_elements=int(m[1]), gold=int(m[2]))
    ),
    rf"при наборе {_NAME} в отряд вы можете получить # {{elite}}, при этом в вашем отряде "
    rf"не может быть больше {_COUNT} стихийных карт": (
        lambda perks, m: replace(perks, gold=int(m[1]), most_elemental_cards=_count(m[2]))
    ),
    rf"при наборе отряда втор\w+ {_NAME} стоит # {{\w+}}, трет\w+ # {{\w+}}": (
        lambda perks, m: replace(perks, copy_prices=(int(m[1]), int(m[2])))
    ),
    r"если в вашем отряде есть симбиот, вы тратите на # {\w+} меньше "
    rf"при наборе {_NAME} в отряд": lambda perks, m: replace(perks, symbiote_discount=int(m[1])),
    r"при наборе отряда ваша местность стоит на # кристалл\w* меньше": (
        lambda perks, m: replace(perks, terrain_discount=int(m[1]))
    ),
    rf"при наборе отряда {_NAME} стоит на [xх] {{\w+}} меньше, где [xх] (?:- )?число ваших "
    r"пересдач": lambda perks, _: replace(perks, mulligan_discount=True),
    r"при наборе отряда, если в вашем отряде есть карты стоимостью ((?:\d, )*\d и \d), "
    rf"вы можете взять {_NAME} в отряд бесплатно": (
        lambda perks, m: replace(
            perks, free_with_costs=frozenset(map(int, re.findall(r"\d", m[1])))
        )
    ),
    rf"{_NOT_WITH} более чем {_COUNT} {{elite}} карт\w+": (
        lambda perks, m: replace(
            perks, refusal=Refusal(text=m[0], tolerates=_count(m[1]), elite=True)
        )
    ),
    rf"{_NOT_WITH} ({'|'.join(ELEMENT_STEMS)})ыми существами": (
        lambda perks, m: replace(
            perks, refusal=Refusal(text=m[0], creatures_of=ELEMENT_STEMS[_plain(m[1])])
        )
    ),
    rf"{_NOT_WITH} другими нейтральными картами": (
        lambda perks, m: replace(perks, refusal=Refusal(text=m[0], neutral=True))
    ),
    rf"{_NOT_WITH} картами стоимостью # или более": (
        lambda perks, m: replace(perks, refusal=Refusal(text=m[0], least_cost=int(m[1])))
    ),
}
_SENTENCES = [(wording(rf"{pattern}\.?"), read) for pattern, read in _PATTERNS.items()]
# What such a card gives up for it matters only in battle, so the sentence is left for that.
_SILVER_ALLOWED = wording(r"может быть набран\w? в отряд за {ordinary}.*")
_ABOUT_RECRUITING = wording(r"при наборе|до набора|(?:набран|взят)\w? в отряд|recruit")


@lru_cache(maxsize=4096)
def read_perks(text: str) -> Perks:
    perks, others, unread = Perks(), [], []
    for sentence in re.split(r"(?<=\.) ", tidy(text)):
        for pattern, read in _SENTENCES:
            if match := pattern.fullmatch(sentence):
                perks = read(perks, match)
                break
        else:
            others.append(sentence)
            if _SILVER_ALLOWED.fullmatch(sentence):
                perks = replace(perks, silver_allowed=True)
            elif _ABOUT_RECRUITING.search(sentence):
                unread.append(sentence)
    return replace(perks, unread=tuple(unread), other_text=" ".join(others))
