"""Reading what an ability does."""

import re
from dataclasses import replace
from itertools import pairwise

from simulator.games.berserk.cards import MOST_EFFECTS, NO_LIMIT
from simulator.games.berserk.codes import act, place, tag, trait
from simulator.games.berserk.designs import ITSELF, OTHER, Effect, Modifier, Which, flat
from simulator.games.berserk.reading.modifiers import AND, read_modifiers
from simulator.games.berserk.reading.nouns import read_cards, read_party
from simulator.games.berserk.reading.splitting import cuts, pattern, read_list, remembered

FOES = Which(sides=place.FOES)
_NEAR = Which(place.NEAR, place.BOTH, tag.CREATURE)
_STRONG = Modifier(trait.STRENGTHENS, natures=act.STRIKES, named=True, granted=True)

_POWER = r"(?:на )?(?P<weak>\d{1,3})(?:-(?P<medium>\d{1,3})-(?P<strong>\d{1,3}))?"
_REACH = r"(?:,? дальность (?P<reach>\d{1,3}))?"
_WHOM = r"(?P<whom>.+?)"
# A word or two of flavour, as in «метание сосульки». No word that starts a condition is one.
_TITLE = r"(?: (?!(?:по|если|или|и|при|в|на|за|только|через|кажд\w+|все\w?)\b)[а-я-]+){0,2}"
_ATTACKS = {
    act.SPECIAL_STRIKE: r"особ\w+ удара?",
    act.MAGIC_STRIKE: r"магическ\w+ удара?",
    act.SHOT: r"выстрела?",
    act.THROW: r"метани[ея]",
    act.DISCHARGE: r"разряда?",
    act.LUNGE: r"{uchr}|удар через ряд",
}
_NUMBERS = {"дв": 2, "тр": 3, "че": 4}
_SEVERAL = r"(?:(?P<times>дв[ае]|три|четыре) или менее (?=.* разным))?"
_AIMED = r"(?:,? \(?(?:только )?(?:по|в) (?P<whom>[^()]+)\)?)?"
_COMER = (
    r"(?P<comer>.+?)(?P<half> на (?:свободн\w+ )?клетк[еу] вашей половины поля боя)?"
    r"(?P<closed> в закрытом виде)?"
)
_VERBS = [
    (pattern(words), effect)
    for words, effect in {
        **{
            rf"(?:объявить )?{_SEVERAL}(?:{words}){_TITLE} {_POWER}{_REACH}{_AIMED}": Effect(
                kind, whom=FOES
            )
            for kind, words in _ATTACKS.items()
        },
        rf"(?:объявить )?добивание {_POWER}": Effect(act.FINISH, whom=_NEAR),
        rf"ранить {_WHOM} {_POWER}{_REACH}": Effect(act.WOUND),
        rf"(?:(?:~ )?ранит(?:ь)?ся|ранить себя) {_POWER}": Effect(act.WOUND),
        rf"подлость {_POWER}": Effect(
            act.WOUND, whom=replace(_NEAR, sides=place.FRIENDS), optional=True
        ),
        rf"ранить {_POWER} {_WHOM}": Effect(act.WOUND),
        rf"излечить {_WHOM} {_POWER}{_REACH}": Effect(act.HEAL),
        rf"излечить {_POWER} {_WHOM}{_REACH}": Effect(act.HEAL),
        rf"излечи(?:ться|вается) {_POWER}": Effect(act.HEAL),
        rf"полностью излечить {_WHOM}|полностью излечи(?:ться|вается)": Effect(
            act.HEAL, flat(NO_LIMIT)
        ),
        r"перераспределить (?:(?P<moved>\d) \(или менее\)|все) раны "
        r"со? (?P<patient>.+?) на (?P<second>.+)": Effect(act.REDISTRIBUTE, flat(NO_LIMIT)),
        rf"вызвать {_COMER}": Effect(act.SUMMON),
        rf"возродить {_COMER}": Effect(act.REVIVE),
        r"снять с него отравление": Effect(act.CURE, whom=OTHER),
        rf"уничтожить {_WHOM}": Effect(act.DESTROY),
        r"атакованный закрывается": Effect(act.CLOSE, whom=OTHER),
        rf"закрыть {_WHOM}|закры(?:ться|вается)": Effect(act.CLOSE),
        rf"{_WHOM} должн[оа] закрыться (?:либо|или) получить {_POWER} ран\w?"
        r" \(по выбору атакованного\)": Effect(act.CLOSE_OR_WOUND),
        rf"открыть {_WHOM}|откры(?:ться|вается)": Effect(act.OPEN),
        rf"(?:{_WHOM} )?не открывается в (?:свой следующий ход|начале своего следующего хода)": (
            Effect(act.STUN)
        ),
        r"(?:получить|получает) полет": Effect(act.FLY),
        r"следующий {strike}(?: ~)? сводится к сильному": Effect(
            act.GRANT, gifts=(_STRONG,), until=act.NEXT_USE
        ),
        r"накопить {counter}": Effect(act.COUNTERS, flat(1)),
        r"(?:потерять|теряет)(?: одну)? {counter}": Effect(act.COUNTERS, flat(-1)),
        r"(?:потерять|теряет) все {counter}": Effect(act.COUNTERS, flat(-NO_LIMIT)),
        r"переместиться на соседнюю клетку": Effect(act.STEP, reach=1),
        r"переместиться на соседнюю клетку \(?не по диагонали\)?": Effect(act.STEP),
        rf"(?:совершить |объявить )?прыжок{_REACH}": Effect(act.LEAP),
    }.items()
]
_GIFTS = [
    (pattern(words), kind)
    for words, kind in {
        r"(?:# )?{counter}": act.COUNTERS,
        r"отравление на #": act.POISON,
        r"(?:# )?дополнительн\w+ (?:{health}|жизн\w+)": act.EXTRA_LIFE,
    }.items()
]
_UNTIL = {
    "боя": act.BATTLE,
    "хода": act.THIS_TURN,
    "этого хода": act.THIS_TURN,
    "вашего хода": act.OWN_TURN,
    "вашего следующего хода": act.NEXT_OWN_TURN,
    "следующего вашего хода": act.NEXT_OWN_TURN,
    "хода противника": act.FOES_TURN,
}
_LASTS = rf"до конца ({'|'.join(_UNTIL)})"
_LASTING = pattern(rf"(?:{_LASTS} )?(.+?)(?: {_LASTS})?")
_MORE_POISON = pattern(r"отравление на # или \+\1 к отравлению \(максимум до #\)")
_CAPPED = pattern(r"(.+?) ?\(максимум \+#\)")
_NEXT = pattern(r"(\+\d+ к) следующ\w+ (?!добив)(.+)")
_RECEIVES = pattern(r"(?:(.+?) )?(?:(может )?получить|получа[ею]т|(?=игнорирует))(?: |(?=и))(.+)")
_MAY = pattern(r"(?:~ |вы )?мо(?:жет|гут|жете) (.+)")
_NATURE = pattern(r"(воздействие|заклинание):? (.+)")
_NATURE_AFTER = pattern(r"(.+) \((воздействие|заклинание)(?: [а-я]+){0,3}\)")
_AFTER_A_TITLE = pattern(
    r"(?:ранить|излечить|полностью|закрыть|открыть|уничтожить|получить|перераспределить"
    r"|ваш\w?\w?|выбранн\w+|это существо) .+"
)
_THE_OTHER = pattern(
    r"атакова(?:нн?|вш)\w+(?: его| ее)?(?: существ\w| карт\w)?|он[оа]|его|ее"
    r"|эт\w+ (?:существ|карт)\w|(?:ту|той) же цел[ьи]"
)
_HOST = pattern(r"хозя(?:ин|ина)(?: ~)?")
_EACH = pattern(r"(?:кажд\w+|все[хм]?) (.+)")
_UP_TO = pattern(r"до (двух|трех|четырех) (.+)")
_THEN = re.compile(r"[,;]? при этом |, затем |; | и |, ")


def read_effects(text: str) -> list[Effect] | None:
    effects = read_list(text, _THEN, _read_named, MOST_EFFECTS)
    if not effects or len(effects) > MOST_EFFECTS:
        return None
    if any(each.optional for each in effects[1:-1]):
        return None  # What follows may depend on it.
    # «Оно закрывается и не открывается» has one subject.
    for before, effect in pairwise(effects):
        if effect.kind == act.STUN and effect.whom == ITSELF and before.whom != ITSELF:
            effects[effects.index(effect)] = replace(effect, whom=OTHER)
    # One spell may do several things.
    return [replace(each, spell=each.spell or effects[0].spell) for each in effects]


@remembered
def _read_named(text: str) -> list[Effect] | None:
    """An effect that may say that it is a spell or an impact, and what it is called."""
    nature, bodies = "", [text]
    if match := _NATURE_AFTER.fullmatch(text):
        nature, bodies = match[2], [match[1]]
    elif match := _NATURE.fullmatch(text):
        titled = [rest for _, rest in list(cuts(match[2]))[:3] if _AFTER_A_TITLE.fullmatch(rest)]
        nature, bodies = match[1], [match[2], *titled[:1]]
    effects = next(filter(None, map(_read_optional, bodies)), None)
    return effects and [replace(each, spell=nature == "заклинание") for each in effects]


def _read_optional(text: str) -> list[Effect] | None:
    may = _MAY.fullmatch(text)
    if may and (effects := _read_one(may[1])):
        return [replace(effects[0], optional=True), *effects[1:]]
    return _read_one(text)


def _read_one(text: str) -> list[Effect] | None:
    for words, effect in _VERBS:
        if (match := words.fullmatch(text)) and (filled := _filled(effect, match.groupdict())):
            return [filled]
    match = _RECEIVES.fullmatch(text)
    if not match or not (gifts := read_list(match[3], AND, _read_gift, MOST_EFFECTS)):
        return None
    if match[1] and re.search(r"хозяина|\bкарту\b", match[1]):
        return None  # That is no subject, and so belongs to the words before.
    if match[1] in (None, "~", "он", "она"):
        return [replace(gift, optional=bool(match[2])) for gift in gifts]
    first = _aimed(replace(gifts[0], optional=bool(match[2])), match[1])
    if first is None or (len(gifts) > 1 and (first.each or first.times > 1)):
        return None
    return [first, *(replace(gift, whom=OTHER) for gift in gifts[1:])]


@remembered
def _read_gift(text: str) -> list[Effect] | None:
    for words, kind in _GIFTS:
        if match := words.fullmatch(text):
            return [Effect(kind, flat(int(match[1] or 1)))]
    if more := _MORE_POISON.fullmatch(text):
        return [Effect(act.POISON, flat(int(more[1])), most=int(more[2]))]
    if capped := _CAPPED.fullmatch(text):
        gifts = (_read_gift(capped[1]) or [Effect(act.GRANT)])[0]
        limited = tuple(replace(each, cap=int(capped[2])) for each in gifts.gifts)
        return [replace(gifts, gifts=limited)] if limited else None
    if not (match := _LASTING.fullmatch(text)):
        return None
    until, gift = _UNTIL[match[1] or match[3] or "боя"], match[2]
    if once := _NEXT.fullmatch(gift):
        until, gift = act.NEXT_USE, f"{once[1]} {once[2]}"
    modifiers = read_modifiers(gift)
    if not modifiers or (once and (match[1] or match[3])):
        return None
    granted = tuple(replace(each, granted=True) for each in modifiers)
    return [Effect(act.GRANT, gifts=granted, until=until)]


def _filled(effect: Effect, said: dict[str, str | None]) -> Effect | None:
    if weak := said.get("weak"):
        power = int(weak), int(said["medium"] or weak), int(said["strong"] or weak)
        effect = replace(effect, power=power)
    if reach := said.get("reach"):
        if effect.kind <= act.MAGIC_STRIKE or effect.kind == act.LUNGE:
            return None
        effect = replace(effect, reach=int(reach))
    if times := said.get("times"):
        effect = replace(effect, times=_NUMBERS[times[:2]])
    if effect.kind == act.REDISTRIBUTE:
        return _redistributing(effect, said)
    if comer := said.get("comer"):
        lands = place.OWN_HALF if said["half"] else place.NEXT_CELL
        return _calling(replace(effect, lands=lands, enters_closed=bool(said["closed"])), comer)
    whom = said.get("whom")
    return _aimed(effect, whom) if whom else effect


def _redistributing(effect: Effect, said: dict[str, str | None]) -> Effect | None:
    patient, second = (read_party(said[role] or "") for role in ("patient", "second"))
    power = flat(int(said["moved"])) if said["moved"] else effect.power
    return replace(effect, power=power, whom=patient, second=second) if patient and second else None


def _calling(effect: Effect, words: str) -> Effect | None:
    """A card in a deck or a graveyard has no place, and only what is printed on it."""
    if words == "~":
        return replace(effect, second=ITSELF) if effect.kind == act.SUMMON else None
    cards = read_cards(words) if _is_one(words) else None
    if not cards or cards.place or cards.sides == place.FOES:
        return None
    return None if (cards.tags | cards.any_tags) & ~tag.PRINTED else replace(effect, second=cards)


def _aimed(effect: Effect, words: str) -> Effect | None:
    if words == "~":
        return replace(effect, whom=ITSELF)
    if _THE_OTHER.fullmatch(words):
        return replace(effect, whom=OTHER)
    if _HOST.fullmatch(words):
        return replace(effect, whom=Which(place.HOST))
    if each := _EACH.fullmatch(words):
        effect, words = replace(effect, each=True), each[1]
    elif up_to := _UP_TO.fullmatch(words):
        effect, words = replace(effect, times=_NUMBERS[up_to[1][:2]]), up_to[2]
    elif effect.kind > act.LUNGE and not _is_one(words):
        return None
    read = read_party if words.endswith(" рядом с атакованным") else read_cards
    if not (cards := read(words.replace("целям", "картам"))):
        return None
    if effect.kind <= act.LUNGE:  # No attack is played on a friend.
        if cards.sides == place.FRIENDS or (effect.each and cards.sides == place.BOTH):
            return None
        cards = replace(cards, sides=place.FOES)
    return replace(effect, whom=cards)


def _is_one(words: str) -> bool:
    """Whether the words are one card as a subject or an object, and not some other case."""
    return re.search(r"\b(?:существо|карт[ау]|артефакт)\b", words) is not None
