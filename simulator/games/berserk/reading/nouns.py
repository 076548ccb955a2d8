"""Reading the words that name cards, such as «ваше стоящее рядом лесное существо», and attacks."""

import re
from dataclasses import replace
from functools import reduce
from operator import or_

from simulator.games.berserk.codes import act, place, tag
from simulator.games.berserk.designs import ITSELF, Which
from simulator.games.berserk.reading.splitting import pattern

_ADJECTIVES = {
    "степн": tag.STEPPE,
    "горн": tag.MOUNTAIN,
    "лесн": tag.FOREST,
    "болотн": tag.SWAMP,
    "темн": tag.DARKNESS,
    "нейтральн": tag.NEUTRAL,
    "стихийн": tag.ELEMENTAL,
    "элитн": tag.ELITE,
    "рядов": tag.COMMON,
    "уникальн": tag.UNIQUE,
    "летающ": tag.FLYING,
    "нелетающ": tag.GROUND,
    "наземн": tag.GROUND,
    "бестелесн": tag.INCORPOREAL,
    "небестелесн": tag.BODILY,
    "открыт": tag.OPEN,
    "закрыт": tag.CLOSED,
    "раненн?": tag.WOUNDED,
    "отравленн": tag.POISONED,
    "проклят": tag.CURSED,
}
_FEATURES = {
    "выстрелом": tag.SHOOTS,
    "метанием": tag.THROWS,
    "разрядом": tag.DISCHARGES,
    "магическим ударом": tag.STRIKES_MAGICALLY,
    "особым ударом": tag.STRIKES_SPECIALLY,
    "{uchr}": tag.LUNGES,
    "заклинанием": tag.CASTS,
    r"магическ\w+ особенност\w+": tag.CASTS | tag.DISCHARGES | tag.STRIKES_MAGICALLY,
    "{ova}": tag.ATTACK_EXPERIENCE,
    "{ovz}": tag.DEFENCE_EXPERIENCE,
    "{armor}": tag.ARMOURED,
    "{regen}": tag.REGENERATES,
    "{zov}": tag.SHOT_PROOF,
    "{zoo}": tag.POISON_PROOF,
    "{zor}": tag.DISCHARGE_PROOF,
    "телепортацией": tag.TELEPORTS,
    r"благословл?ением?": tag.BLESSED,
    "броней": tag.ARMOURED,
    "{counter}": tag.CHARGED,
    "прыжком": tag.JUMPS,
    "вампиризмом": tag.VAMPIRE,
    "неповоротливостью": tag.CLUMSY,
    "проклятием": tag.CURSED,
    "отравлением": tag.POISONED,
    "ранами": tag.WOUNDED,
    "полетом": tag.FLYING,
    "строем": tag.FORMS,
    r"дополнительн\w+ {health}": tag.ENLARGED,
}
_NOUNS = {
    r"существ(?:[оауе]|ом|ам|ами)?": tag.CREATURE,
    r"карт(?:[аыуе]|ой|ам|ами)?": 0,
    r"артефакт\w{0,3}": tag.ARTIFACT,
    r"симбиот\w{0,3}": tag.SYMBIOTE,
    r"защитник\w{0,3}": tag.DEFENDING,
}
_DECLINED = r"(?:[ыи](?:[йемх]|ми)|[ое](?:[емй]|го|му)|ая|ую)"
_ADJECTIVE = rf"(?:(?:{'|'.join(_ADJECTIVES)}){_DECLINED}|{{elite}}|{{ordinary}})"
_FEATURE = rf"(?:{'|'.join(_FEATURES)})"
_OR = r"(?:,| или| и/или| и) "
_STANDING = r"(?:стоящ\w+ )?"
_IT = r"(?:~|собой)"  # «Рядом с ним» is beside some other card.
_HIM = r"(?:~|него|нее)"
_PLACES = {
    rf"{_STANDING}рядом(?: с {_IT})?|рядом стоящ\w+|соседн\w+": place.NEAR,
    rf"{_STANDING}(?:на клетке )?напротив(?: {_IT})?": place.AHEAD,
    rf"{_STANDING}(?:справа и(?:ли)? слева|слева и(?:ли)? справа)(?: от {_HIM})?": place.FLANK,
    rf"{_STANDING}в строю со? {_IT}": place.PARTNER,
    r"друг\w+": place.ELSEWHERE,
}
_ROWS = {"1": tag.FIRST_ROW, "2": tag.SECOND_ROW, "3": tag.THIRD_ROW}
_ORDINALS = {"первом": "1", "втором": "2", "третьем": "3"}
ROW = r"(?:[123](?:-м)?|первом|втором|третьем)"

# What may come before the noun, and after it.
_EITHER = rf"(?P<kinds>{_ADJECTIVE}(?:{_OR}{_ADJECTIVE})*)|(?P<place>{'|'.join(_PLACES)})"
_BEFORE = re.compile(rf"(?:(?P<own>ваш\w*|сво\w+)|выбранн\w+|люб\w+|разным|{_EITHER})(?: |$)")
_AFTER = re.compile(
    rf",? ?(?:(?P<foe>противника|в отряде противника)|(?P<own>в вашем отряде)|{_EITHER}"
    rf"|(?:с|со|обладающ\w+|имеющ\w+) (?P<features>{_FEATURE}(?:(?:,| или) {_FEATURE})*)"
    r"|стоимостью? (?P<cost>\d+)(?: (?:и|или) (?:(?P<less>мен)|(?P<more>бол))(?:ее|ьше))?"
    r"|(?P<unhurt>без ран)|(?P<moved>перемещавш\w+ в этот ход)"
    r"|(?P<still>котор\w+ не передвигал\w+ в этот ход)"
    rf"|{_STANDING}во? (?P<row>{ROW}) ряду противника)(?=[ ,]|$)"
)
_NOUN = re.compile(rf"(?:{'|'.join(_NOUNS)})(?=[ ,]|$)")
_BESIDE_ANOTHER = pattern(r"(.*?),? ?стоящ\w+ рядом с (?:ней|ним|атакованным)( .+)?")

_NATURES = {
    r"{strike}|прост\w+ удар\w*": act.STRIKES,
    r"ответн\w+ (?:удар\w*|{strike})": act.ANSWER,
    r"удар(?:[уеа]|ом)?": act.STRIKES,
    r"(?:все\w )?удар(?:ы|ам|ов)": act.CLOSE_BLOWS | 1 << act.LUNGE,
    r"ближн\w+ (?:удар|атак)\w*": act.CLOSE_BLOWS,
    r"особ\w+ удар\w*": 1 << act.SPECIAL_STRIKE,
    r"магическ\w+ удар\w*": 1 << act.MAGIC_STRIKE,
    r"выстрел\w{0,2}": 1 << act.SHOT,
    r"метани\w{1,2}": 1 << act.THROW,
    r"разряд\w{0,2}": 1 << act.DISCHARGE,
    r"{uchr}": 1 << act.LUNGE,
    r"(?:все\w? )?атак\w{0,2}": act.ATTACKS,
    r"дальн\w+ атак\w*": act.RANGED,
    r"дальн\w+ немагическ\w+ атак\w*": act.RANGED & ~act.MAGIC,
    r"(?:все\w? )?немагическ\w+ атак\w*": act.PLAIN_ATTACKS,
    r"магическ\w+ атак\w*": act.ATTACKS & act.MAGIC,
    r"немагическ\w+ удар\w*": act.PLAIN_ATTACKS & (act.CLOSE_BLOWS | 1 << act.LUNGE),
    r"добивани[юи]": act.FINISHING,
    r"маги[ия]": act.MAGIC,
    r"заклинаний": act.SPELL,
    r"воздействий": act.IMPACT,
    r"отравления|яда": act.VENOM,
}
_BLOWS = {"слаб": act.WEAK, "средн": act.MEDIUM, "сильн": act.STRONG}
_BLOW = rf"(?:{'|'.join(_BLOWS)})\w+"
_WITH_BLOWS = pattern(rf"(?:({_BLOW}(?:{_OR}{_BLOW})*) )?(.+)")


def read_cards(text: str) -> Which | None:
    """Adjectives alone will do, as in «по болотным»."""
    which: Which | None = Which()
    start = 0
    while which and (match := _BEFORE.match(text, start)):
        which, start = _narrowed(which, match.groupdict()), match.end()
    if which and (noun := _NOUN.match(text, start)):
        which, start = replace(which, tags=which.tags | _meaning(noun[0], _NOUNS)), noun.end()
    elif not which or not (which.tags or which.any_tags):
        return None
    while which and start < len(text):
        if not (match := _AFTER.match(text, start)):
            return None
        which, start = _narrowed(which, match.groupdict()), match.end()
    return which


def read_party(text: str) -> Which | None:
    """Cards in an attack or a transfer of wounds, where «рядом с ней» is beside its target."""
    if text in ("~", "себя", "себе"):
        return ITSELF
    if text == "хозяина":
        return Which(place.HOST)
    if beside := _BESIDE_ANOTHER.fullmatch(text):
        cards = read_cards(f"{beside[1]}{beside[2] or ''}".strip())
        return replace(cards, place=place.BY_OTHER) if cards and not cards.place else None
    return read_cards(text.replace("существо или существ", "существ"))


def has_a_noun(text: str) -> bool:
    return _NOUN.search(text) is not None


def read_attacks(text: str) -> tuple[int, int] | None:
    """The natures and the strengths that some words name: «средних и сильных выстрелов»."""
    if not (match := _WITH_BLOWS.fullmatch(text)):
        return None
    natures = [_meaning(words, _NATURES) for words in re.split(_OR, match[2])]
    blows = sum(1 << blow for stem, blow in _BLOWS.items() if stem in (match[1] or ""))
    return (reduce(or_, natures), blows or act.HITS) if all(natures) else None


def row_tag(word: str) -> int:
    return _ROWS[_ORDINALS.get(word, word[0])]


def _narrowed(which: Which, said: dict[str, str | None]) -> Which | None:
    """None for what one `Which` cannot hold: two places, or two lists of alternatives."""
    if words := said["place"]:
        return None if which.place else replace(which, place=_meaning(words, _PLACES))
    if cost := said.get("cost"):
        least = 0 if said["less"] else int(cost)
        return replace(which, least_cost=least, most_cost=999 if said["more"] else int(cost))
    if said["own"] or said.get("foe"):
        return replace(which, sides=place.FRIENDS if said["own"] else place.FOES)
    if row := said.get("row"):
        return replace(which, sides=place.FOES, tags=which.tags | row_tag(row))
    tags = tag.UNHURT if said.get("unhurt") else tag.MOVED if said.get("moved") else 0
    tags |= tag.STILL if said.get("still") else 0
    if words := said["kinds"]:
        tags = reduce(or_, map(_adjective, re.split(_OR, words)))
    if words := said.get("features"):
        tags = reduce(or_, (_meaning(each, _FEATURES) for each in re.split(_OR, words)))
    if tags.bit_count() <= 1:
        return replace(which, tags=which.tags | tags)
    return None if which.any_tags else replace(which, any_tags=tags)


def _adjective(word: str) -> int:
    symbols = {"{elite}": tag.ELITE, "{ordinary}": tag.COMMON}
    return symbols.get(word) or next(
        tags for stem, tags in _ADJECTIVES.items() if re.match(stem, word)
    )


def _meaning(words: str, meanings: dict[str, int]) -> int:
    return next((value for known, value in meanings.items() if re.fullmatch(known, words)), 0)
