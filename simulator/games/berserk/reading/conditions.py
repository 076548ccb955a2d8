"""Reading what follows «пока» and «если»."""

from dataclasses import replace

from simulator.games.berserk.cards import NO_LIMIT
from simulator.games.berserk.codes import place, tag
from simulator.games.berserk.designs import ALWAYS, Condition
from simulator.games.berserk.reading.nouns import ROW, has_a_noun, read_cards, row_tag
from simulator.games.berserk.reading.splitting import pattern

_IS = r"(?:сто[ия]т|наход[ия]тся)"
_STATES = [
    (pattern(words), tags)
    for words, tags in {
        r"име[ею]т раны|ранен\w?": tag.WOUNDED,
        r"не име[ею]т ран": tag.UNHURT,
        r"открыт\w?": tag.OPEN,
        r"закрыт\w?": tag.CLOSED,
        r"име[ею]т дополнительные (?:{health}|жизни)": tag.ENLARGED,
        r"име[ею]т проклятие": tag.CURSED,
        r"име[ею]т благословение": tag.BLESSED,
        r"име[ею]т отравление|отравлен\w?": tag.POISONED,
        r"име[ею]т {counter}|на ~ есть {counter}": tag.CHARGED,
        r"не получала? ран в этот ход": tag.SPARED_THIS_TURN,
        r"не атаковала? в этот ход": tag.IDLE,
        rf"(?:{_IS} )?в строю": tag.IN_FORMATION,
        rf"{_IS} в центральном столбце": tag.CENTRE,
        rf"{_IS} в крайнем(?: левом или правом)? столбце": tag.EDGE,
    }.items()
]
_SUBJECT = pattern(r"(?:~|он[аои]?) (.+)")
_HOST_IS = pattern(r"хозяин(?: ~)? (\w+)")
_IN_ROW = pattern(rf"{_IS} во? вашем ({ROW}) ряду")
_NUMBERS = {"дв": 2, "тр": 3, "че": 4}
_AT_LEAST = r"(?P<least>\d|дв\w+|тр\w+|чет\w+) (?:и|или) более "
_COUNT = rf"(?:(?P<none>нет) |(?:есть |стоит |стоят )?(?:{_AT_LEAST})?)"
_COUNTS = [
    (pattern(rf"{words} {_COUNT}(?P<cards>.+)"), where, sides)
    for words, where, sides in (
        (r"в вашем отряде", place.ANYWHERE, place.FRIENDS),
        (r"в отряде противника|в его отряде|у противника", place.ANYWHERE, place.FOES),
        (r"рядом(?: с (?:~|ним|ней))?", place.NEAR, place.BOTH),
        (rf"(?:{_IS} )?рядом с", place.NEAR, place.BOTH),
        (r"напротив(?: ~)?", place.AHEAD, place.BOTH),
        (rf"(?:{_IS} )?в строю с", place.PARTNER, place.FRIENDS),
    )
    for words in [f"(?:{words})"]
]


def read_condition(text: str) -> Condition | None:
    if subject := _SUBJECT.fullmatch(text):
        text = subject[1]
    for words, tags in _STATES:
        if words.fullmatch(text):
            return Condition(tags)
    if row := _IN_ROW.fullmatch(text):
        return Condition(row_tag(row[1]))
    if host := _HOST_IS.fullmatch(text):
        cards = read_cards(host[1])
        return Condition(0, replace(cards, place=place.HOST), 1) if cards else None
    for words, where, sides in _COUNTS:
        match = words.fullmatch(text)
        # Without its noun, «два нелетающих ~» would count any card, and “~” would be a subject.
        cards = read_cards(match["cards"]) if match and has_a_noun(match["cards"]) else None
        if match and cards and not (where and cards.place):
            cards = replace(cards, place=where or cards.place, sides=sides & cards.sides)
            number = match["least"] or "1"
            least = int(number) if number.isdecimal() else _NUMBERS[number[:2]]
            return Condition(0, cards, *((0, 0) if match["none"] else (least, NO_LIMIT)))
    return None


def both(first: Condition, second: Condition) -> Condition | None:
    """None if each counts cards."""
    counting = [each for each in (first, second) if replace(each, own_tags=0) != ALWAYS]
    if len(counting) > 1:
        return None
    return replace(counting[0] if counting else ALWAYS, own_tags=first.own_tags | second.own_tags)
