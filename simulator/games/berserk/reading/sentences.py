"""Reading one whole sentence, with the conditions that stand before and after it."""

from dataclasses import dataclass, replace

from simulator.games.berserk.cards import NO_LIMIT
from simulator.games.berserk.codes import act, moment, place, tag
from simulator.games.berserk.designs import (
    ITSELF,
    OTHER,
    Ability,
    Condition,
    Effect,
    Modifier,
    Which,
    flat,
)
from simulator.games.berserk.reading import keywords
from simulator.games.berserk.reading.abilities import read_ability
from simulator.games.berserk.reading.conditions import both, read_condition
from simulator.games.berserk.reading.effects import FOES
from simulator.games.berserk.reading.modifiers import read_modifiers
from simulator.games.berserk.reading.nouns import read_cards
from simulator.games.berserk.reading.splitting import cuts, pattern


@dataclass(frozen=True)
class Fact:
    """What is true of a card for the whole battle: a field of `Design`, and its value."""

    name: str
    value: int


Part = Modifier | Ability | Fact

# With no value here, the number in the words.
_FACTS: dict[str, dict[str, int | None]] = {
    r"орда|уникальность": {"tags": 0},
    r"бестелесн\w+": {"tags": tag.INCORPOREAL},
    r"скрытность": {"stealthy": True},
    r"инкарнация #": {"incarnation": None},
    r"инкарнация #, любое число раз за бой": {"incarnation": None, "most_incarnations": NO_LIMIT},
    r"максимум # {health}": {"most_life": None},
    r"(?:максимум|не может иметь бол(?:ее|ьше)) # {counter}": {"most_counters": None},
    r"не может (?:получать {counter} другим способом|накапливать {counter})": {"gathers": False},
}
_FACT_WORDS = [(pattern(words), facts) for words, facts in _FACTS.items()]
_STATES = {
    "строй": tag.IN_FORMATION,
    "отпор": tag.OUTNUMBERED,
    "{first}": tag.GOES_FIRST,
    "{second}": tag.GOES_SECOND,
}
_PREFIX = pattern(r"(строй|отпор|{first}|{second}|бестелесн\w+): (.+)")
_WHILE_AFTER = pattern(r"(.+?),? (?:(?:пока|если) ([^()]+)|\(пока ([^()]+)\))")
_HAS = pattern(r"(?:(?:~|он|она) )?(?:имеет|получает) (.+)")
_THEY_HAVE = pattern(r"(~ и )?(?:кажд\w+ |все )?(.+?),? (?:име|получа)[ею]т (.+)")
_HOST = pattern(r"хозяин(?: ~)?")
_WHERE = pattern(r"(?:они |оно )?(?:стоя?и?т )?((?:рядом|в строю|напротив|с[лп]\w+ и).* ~)")
_FEAR = pattern(r"страх #")
_GIFT_OF_LIFE = pattern(r"дар жизни #")


def read_sentence(text: str, card_tags: int) -> list[Part] | None:
    """All that a plain sentence says, or None if any of it is not understood."""
    if meaning := keywords.expand(text):
        parts = [read_sentence(each, card_tags) for each in meaning]
        return [part for each in parts for part in each or ()] if all(parts) else None
    for words, facts in _FACT_WORDS:
        if match := words.fullmatch(text):
            return [Fact(name, int(match[1]) if it is None else it) for name, it in facts.items()]
    if prefix := _PREFIX.fullmatch(text):
        state = _STATES.get(prefix[1], 0)
        return _under(Condition(state), read_sentence(prefix[2], card_tags))
    if ability := read_ability(text):
        return [ability]
    found = read_modifiers(text) or _read_keyword(text, card_tags) or _read_aura(text)
    return [*found] if found else _read_while(text, card_tags)


def opening_tags(text: str) -> int:
    """What a sentence's first word makes the card, whether or not the rest is understood."""
    word = prefix[1] if (prefix := _PREFIX.fullmatch(text)) else ""
    return tag.FORMS if word == "строй" else tag.INCORPOREAL if "бестелесн" in word else 0


def _read_while(text: str, card_tags: int) -> list[Part] | None:
    if has := _HAS.fullmatch(text):
        return read_sentence(has[1], card_tags)
    if match := _WHILE_AFTER.fullmatch(text):
        condition = read_condition(match[2] or match[3])
        return _under(condition, read_sentence(match[1], card_tags)) if condition else None
    for words, rest in cuts(text.removeprefix("пока ")) if text.startswith("пока ") else ():
        condition = read_condition(words)
        if condition and (parts := _under(condition, read_sentence(rest, card_tags))):
            return parts
    return None


def _under(condition: Condition, parts: list[Part] | None) -> list[Part] | None:
    limited: list[Part] = []
    for part in parts or ():
        if isinstance(part, Fact) or not (joined := both(part.condition, condition)):
            return None
        limited.append(replace(part, condition=joined))
    return limited or None


def _read_aura(text: str) -> list[Modifier] | None:
    """«Ваши стоящие рядом существа имеют…». Only where they stand may follow as a condition."""
    if not (match := _THEY_HAVE.fullmatch(text)):
        return None
    whom, gift = match[2], match[3]
    if limited := _WHILE_AFTER.fullmatch(gift):
        if not (where := _WHERE.fullmatch(limited[2] or "")):
            return None
        whom, gift = f"{whom} {where[1]}", limited[1]
    audience = Which(place.HOST) if _HOST.fullmatch(whom) else read_cards(whom)
    modifiers = read_modifiers(gift.strip('"«» '))
    if not audience or not modifiers or any(it.scale or it.against.place for it in modifiers):
        return None
    is_one = " получает " in text and audience.place not in (place.HOST, place.AHEAD)
    if is_one and not text.startswith("кажд"):
        return None  # A sentence that goes on from an ability before it.
    audiences = [audience, ITSELF] if match[1] else [audience]
    return [replace(it, audience=each, gives_tag=0) for each in audiences for it in modifiers]


def _read_keyword(text: str, card_tags: int) -> list[Part] | None:
    """The glossary's keywords that other words cannot spell out."""
    if text == "авангард":  # The compiler gives the strike its numbers.
        near = replace(FOES, place=place.NEAR)
        return [Ability(moment.VANGUARD, (Effect(act.STRIKE, whom=near, optional=True),))]
    if fear := _FEAR.fullmatch(text):
        wound = Effect(act.WOUND, flat(int(fear[1])), OTHER)
        fearless = Which(tags=tag.FEARLESS)
        scare = Ability(moment.ATTACKED, (wound,), act.ATTACKS & ~act.ANSWER, other=fearless)
        return [scare, Fact("fearsome", True)]
    if gift := _GIFT_OF_LIFE.fullmatch(text):
        kin = Which(place.ELSEWHERE, place.FRIENDS, tag.CREATURE, card_tags & tag.ELEMENTAL)
        life = Effect(act.EXTRA_LIFE, flat(int(gift[1])), kin)
        return [Ability(moment.DIES, (life,))] if kin.any_tags else [Fact("tags", 0)]
    return None
