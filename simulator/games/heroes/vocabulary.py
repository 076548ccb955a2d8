"""The sentences of Heroes cards that the simulator knows, in Russian and in plain English."""

import re

from decks.squads.wording import wording
from simulator.games.heroes import state
from simulator.games.heroes.state import (
    ITSELF,
    MY_CREATURES,
    MY_GEAR,
    MY_HERO,
    OTHERS,
    THEIR_CREATURES,
    THEIR_HERO,
    THEIRS,
)

_NUMBER_WORDS = {
    "одну": 1, "две": 2, "три": 3, "четыре": 4, "a": 1, "one": 1, "two": 2, "three": 3, "four": 4,
}  # fmt: skip
_N = rf"(\d{{1,3}}|{'|'.join(_NUMBER_WORDS)})"
_WHOM = r"(?P<whom>[^\d]+?)"
_ATTACK = r"(?:к (?:удару|атаке)|attack)"
_GETS = rf"(?:{_WHOM} )?(?:получа(?:е|ю)т|име(?:е|ю)т|gets?|gains?|ha(?:s|ve))"
_THIS_TURN = r"(?:до конца хода|(?:until (?:the )?end of (?:the )?|this )turn)"
_PRAYERS = r"(?:молитв[уы]?|жетон\w* молитв\w?|prayers?|{prayer})"

# A pattern's first number is the amount. Each effect is listed with whom it is for, unless its
# words say, and with all that it can be aimed at.
_CHARACTERS = MY_HERO | MY_CREATURES | THEIR_HERO | THEIR_CREATURES
_CREATURES = MY_CREATURES | THEIR_CREATURES
_IN_PLAY = _CREATURES | MY_GEAR | state.THEIR_GEAR
_FOES = THEIR_HERO | THEIR_CREATURES
_EFFECTS = [
    (state.WOUND, rf"(?:ранить|раньте|ранит) {_WHOM} на {_N}", 0, _CHARACTERS),
    (state.WOUND, rf"(?:нанесите|нанести|наносит) {_N} (?:ран\w?|урона?) {_WHOM}", 0, _CHARACTERS),
    (state.WOUND, rf"deals? {_N} (?:damage|wounds?) to {_WHOM}", 0, _CHARACTERS),
    (state.SHOOT, rf"выстрел (?:по {_WHOM} )?на {_N}", _FOES, _FOES),
    (state.SHOOT, rf"выстрел на {_N} по {_WHOM}|sho(?:o)?t (?:for )?{_N}", _FOES, _FOES),
    (state.DESTROY, rf"(?:уничтож(?:ьте|ить)|destroy) {_WHOM}", 0, _IN_PLAY),
    (state.STUN, rf"(?:оглуши(?:те|ть)|stun) {_WHOM}", 0, _CREATURES),
    (state.POISON, rf"{_WHOM} получа(?:е|ю)т отравление (?:на )?{_N}", 0, _CREATURES),
    (state.POISON, rf"poison {_WHOM} for {_N}", 0, _CREATURES),
    (state.BOUNCE, rf"верн(?:ите|уть) {_WHOM} в руку(?: владельца)?", 0, _IN_PLAY),
    (state.BOUNCE, rf"return {_WHOM} to (?:its owner's|the) hand", 0, _IN_PLAY),
    (state.HEAL, rf"(?:излечи(?:ть|те)|heal) {_WHOM} (?:на|for|by) {_N}", 0, _CHARACTERS),
    (state.HEAL, rf"излечи(?:ться|вается) на {_N}", ITSELF, _CHARACTERS),
    (
        state.ENLARGE,
        rf"{_GETS} \+?{_N} (?:дополнительн\w+ жизн\w+|extra life)",
        ITSELF,
        _CHARACTERS,
    ),
    (state.ARM, rf"{_GETS} \+{_N} {_ATTACK}", ITSELF, _CREATURES),
    (state.URGE, rf"{_GETS} \+{_N} {_ATTACK} {_THIS_TURN}", ITSELF, _CREATURES),
    (state.DRAW, rf"(?:возьмите|взять|доберите) (?:{_N} )?карт[уы]?|draw {_N} cards?", 0, 0),
    (state.COIN, rf"получите (?:{_N} )?закрыт\w+ монет\w?|gain {_N} closed coins?", 0, 0),
    (state.PRAY, rf"(?:получи(?:те|ть)|gain) (?:{_N} )?{_PRAYERS}", 0, 0),
    (state.DISCARD, rf"противник сбрасывает (?:{_N} )?карт[уы]?", 0, 0),
    (state.DISCARD, rf"(?:your|the) opponent discards {_N} cards?", 0, 0),
]
EFFECTS = [(what, wording(words), usual, possible) for what, words, usual, possible in _EFFECTS]

_MOMENTS = {
    state.PLAYED: r"найм|при (?:выходе на поле боя|входе в игру|розыгрыше)|когда входит в игру"
    r"|hire|when (?:played|(?:this|it) enters(?: play)?)",
    state.TURN_START: r"в начале (?:вашего|своего) хода|at the (?:start|beginning) of your turn",
    state.TURN_END: r"в конце (?:вашего|своего) хода|at the end of your turn",
    state.ATTACKING: r"при (?:атаке|ударе)|when(?:ever)? (?:this|it) attacks",
    state.DYING: r"гибель|при гибели(?=[:,]| -)|when (?:this|it) dies",
}
MOMENTS = [(when, wording(rf"(?:{words})(?:[:,]| -)? (.+)")) for when, words in _MOMENTS.items()]
USE = wording(
    r"(?=[^:])(?:[{\[]?(?P<coins>\d{1,3})[}\]]?(?: (?:{coin}|\[монета\]|монет\w?|coins?))?"
    r"(?:,? |(?=:)))?"
    rf"(?:(?P<prayers>\d{{1,3}}) {_PRAYERS},? ?)?"
    r"(?P<closes>{t(?:ap)?}|\[tap\]|tap|закрыть|close)?: (?P<body>.+)"
)
AND = wording(r",? (?:и|затем|and|then) |, при этом |[,;] ")
ANTHEM = wording(rf"{_GETS} \+# {_ATTACK}")
HERO_ARMOUR = wording(r"(?:ваш )?герой (?:получает|имеет) броню #|your hero has armou?r #")

# By the community's glossary: the rules text names only Charge and Horde.
_KEYWORDS = {
    r"орда|horde": 0,
    r"рывок|charge": state.CHARGE,
    r"направленный удар|direct(?:ed)? strike": state.DIRECT,
    r"первый удар|first strike": state.FIRST_STRIKE,
    r"опыт в атаке|attack experience": state.ATTACK_EXPERIENCE,
    r"опыт в защите|defen[cs]e experience": state.DEFENCE_EXPERIENCE,
    r"гнев|wrath": state.WRATH,
    r"превосходство|superiority": state.SUPERIORITY,
    r"подавление|suppression": state.SUPPRESSION,
    r"бешенство|frenzy": state.FRENZY,
    r"скрытность|stealth": state.STEALTH,
    r"защита от выстрелов|protection from shots": state.SHOT_PROOF,
    r"защита от заклинаний|protection from spells": state.SPELL_PROOF,
    r"не может выступать защитником|cannot defend": state.NEVER_DEFENDS,
}
KEYWORDS = [(wording(words), keyword) for words, keyword in _KEYWORDS.items()]
COUNTED_KEYWORDS = {
    "armour": wording(r"(?:броня|armou?r) #"),
    "regeneration": wording(r"(?:регенерация|regeneration) #"),
    "vampirism": wording(r"(?:вампиризм|vampirism) #"),
    "thirst": wording(r"(?:жажда|thirst) #"),
}
# These are not played. With no creature against them and no blow to take, they cannot matter.
IDLE = wording(
    r"(?:медитация|инкарнация|единение) \d+|превосходство над [\w ]+|защита от \w+(?: и \w+)?"
    r"|protection from \w+|(?:все )?ваши существа (?:получают|имеют) "
    r"(?:\+\d+ к (?:жизн|здоровь)\w+|броню \d+)"
)

_KINDS = {
    r"геро\w|hero(?:es)?": MY_HERO,
    r"существ\w{0,2}|creatures?": MY_CREATURES,
    r"персонаж\w{0,2}|characters?": MY_HERO | MY_CREATURES,
    r"экипировк\w|equipment|событи\w|event": MY_GEAR,
}
_KIND_WORDS = [(wording(words), bits) for words, bits in _KINDS.items()]
_MINE = wording(r"ваш\w*|сво\w+|your|control")
_THEIRS = wording(r"противника|вражеск\w+|enemy|opposing|opponent's")
_EACH = wording(r"кажд\w+|все[хм]?|each|all|существам|creatures|ваши|другие")
_OTHERS = wording(r"друг\w+|other|another")
_FILLER = wording(r"выбранн\w+|любо\w+|или|an?|the|target|chosen|or|you")
_WHOLE = {
    r"противник[ау]|(?:your|the) opponent": THEIR_HERO,
    r"any target": _CHARACTERS,
    r"это существо|this(?: creature)?|it": ITSELF,
}
_WHOLE_WORDS = [(wording(words), bits) for words, bits in _WHOLE.items()]


def read_whom(text: str) -> tuple[int, bool] | None:
    """The cards that some words name, and whether they mean each of them."""
    for words, bits in _WHOLE_WORDS:
        if words.fullmatch(text):
            return bits, False
    kinds = 0
    said: set[re.Pattern[str]] = set()
    for word in text.split():
        kind = next((bits for words, bits in _KIND_WORDS if words.fullmatch(word)), 0)
        roles = {it for it in (_MINE, _THEIRS, _EACH, _OTHERS, _FILLER) if it.fullmatch(word)}
        if not kind and not roles:
            return None
        kinds, said = kinds | kind, said | roles
    # One kind of gear alone cannot be told from the other.
    is_some_gear = kinds & MY_GEAR and not re.search(" (?:или|or) ", text)
    if not kinds or is_some_gear:
        return None
    bits = (0 if _THEIRS in said else kinds) | (0 if _MINE in said else kinds << THEIRS)
    return bits | (OTHERS if _OTHERS in said else 0), _EACH in said


def amount_in(match: re.Match[str]) -> int:
    """The number that an effect names, or 1."""
    words = (word.lower().replace("ё", "е") for word in match.groups() if word)
    numbers = (int(word) if word.isdecimal() else _NUMBER_WORDS.get(word) for word in words)
    return next((number for number in numbers if number is not None), 1)
