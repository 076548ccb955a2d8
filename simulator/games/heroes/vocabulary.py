"""The sentences of Heroes cards that the simulator knows, in Russian and in plain English."""

import re

from decks.squads.wording import wording
from simulator.games.heroes import state

_NUMBER_WORDS = {
    "одну": 1, "две": 2, "три": 3, "четыре": 4, "a": 1, "one": 1, "two": 2, "three": 3, "four": 4,
}  # fmt: skip
_N = rf"(\d{{1,3}}|{'|'.join(_NUMBER_WORDS)})"
_WOUND = r"(?:ранить|раньте|ранит)"
_DEAL = rf"(?:нанесите|нанести|наносит) {_N} (?:ран\w?|урона?)"
_CHOSEN = r"(?:выбранн\w+ |любо\w+ )?"
_HERO = (
    rf"{_CHOSEN}(?:геро\w|персонаж\w|существ\w или геро\w|геро\w или существ\w)(?: противника)?"
    r"|(?:каждо\w+|всех) персонаж\w+ противника|противник[ау]"
)
_ENEMY = (
    r"(?:the |an? )?(?:enemy|opposing|opponent's|chosen|target) hero|any (?:target|character)"
    r"|(?:an? |target |chosen )?(?:creature or hero|character|hero)"
)
_ATTACK = r"(?:к (?:удару|атаке)|attack)"
_MINE = rf"(?:{_CHOSEN}(?:ваше )?существо получает|(?:a|target) creature(?: you control)? gets)"
_ALL_MINE = r"(?:(?:все )?ваши существа (?:получают|имеют)|your creatures (?:get|have))"
_THIS_TURN = r"(?:до конца хода|(?:until (?:the )?end of (?:the )?|this )turn)"

_EFFECTS = {
    state.DAMAGE: rf"{_WOUND} (?:{_HERO}) на {_N}|{_DEAL} (?:{_HERO})"
    rf"|выстрел (?:по (?:{_HERO}) )?на {_N}|выстрел на {_N} по (?:{_HERO})"
    rf"|deals? {_N} (?:damage|wounds?) to (?:{_ENEMY})|sho(?:o)?t (?:for )?{_N}",
    state.DRAW: rf"(?:возьмите|взять|доберите) (?:{_N} )?карт[уы]?|draw {_N} cards?",
    state.HEAL: rf"излечи(?:ть|те) (?:вашего|своего) героя на {_N}|heal your hero (?:for|by) {_N}",
    state.SELF_DAMAGE: rf"{_WOUND} (?:вашего|своего) героя на {_N}|{_DEAL} (?:вашему|своему) герою"
    rf"|deals? {_N} (?:damage|wounds?) to your hero",
    state.COIN: rf"получите (?:{_N} )?закрыт\w+ монет\w?|gain {_N} closed coins?",
    state.ARM_ONE: rf"{_MINE} \+{_N} {_ATTACK}",
    state.URGE_ONE: rf"{_MINE} \+{_N} {_ATTACK} {_THIS_TURN}",
    state.URGE_ALL: rf"{_ALL_MINE} \+{_N} {_ATTACK} {_THIS_TURN}",
}
EFFECTS = [(what, wording(pattern)) for what, pattern in _EFFECTS.items()]

_MOMENTS = {
    state.PLAYED: r"найм|при (?:выходе на поле боя|входе в игру|розыгрыше)|когда входит в игру"
    r"|hire|when (?:played|(?:this|it) enters(?: play)?)",
    state.TURN_START: r"в начале (?:вашего|своего) хода|at the (?:start|beginning) of your turn",
    state.TURN_END: r"в конце (?:вашего|своего) хода|at the end of your turn",
    state.ATTACKING: r"при (?:атаке|ударе)|when(?:ever)? (?:this|it) attacks",
}
MOMENTS = [(when, wording(rf"(?:{words})(?:[:,]| -)? (.+)")) for when, words in _MOMENTS.items()]
USE = wording(
    r"(?=[^:])(?:[{\[]?#[}\]]?(?: (?:{coin}|\[монета\]|монет\w?|coins?))?,? ?)?"
    r"({t(?:ap)?}|\[tap\]|tap|закрыть|close)?: (.+)"
)
AND = wording(r",? (?:и|затем|and|then) |, при этом |[,;] ")
CHARGE = wording(r"рывок|charge")
DIRECT = wording(r"направленный удар|direct(?:ed)? strike")
ANTHEM = wording(
    r"(?:(?:все )?(?:(другие) ваши|ваши(?: (другие))?) существа (?:получают|имеют)"
    rf"|your(?: (other))? creatures (?:get|have)) \+# {_ATTACK}"
)

# With no creature against it and no blow to take, none of this can change a game.
IDLE_KEYWORD = wording(
    r"орда|horde|первый удар|first strike|опыт в (?:атаке|защите)|гнев|подавление|бешенство"
    r"|(?:броня|регенерация|вампиризм|медитация|инкарнация|единение|armou?r|regeneration) \d+"
    r"|превосходство|защита от \w+(?: и \w+)?|protection from \w+|не может выступать защитником"
    r"|(?:все )?ваши существа (?:получают|имеют) (?:\+\d+ к (?:жизн|здоровь)\w+|броню \d+)"
    r"|(?:ваш )?герой (?:получает|имеет) броню \d+|your hero has armou?r \d+"
)
ON_DEATH = wording(r"(?:гибель|при гибели|when (?:this|it) dies)[:,] .+")
_THEIRS = (
    r"(?:выбранн\w+ |кажд\w+ |все\w? )?существ\w* противника|(?:an?|each|all) enemy creatures?"
)
_ANY = rf"{_CHOSEN}существ\w|(?:a|target) creature"


def _against(victims: str) -> str:
    return (
        rf"(?:уничтож(?:ьте|ить)|оглуши(?:те|ть)|закр(?:ойте|ыть)|destroy|stun|close) (?:{victims})"
        rf"|{_WOUND} (?:{victims}) на \d+|{_DEAL} (?:{victims})"
        rf"|deals? \d+ (?:damage|wounds?) to (?:{victims})"
    )


AGAINST_THEIR_CREATURES = wording(rf"{_against(_THEIRS)}|выстрел по (?:{_ANY}) на \d+")
AGAINST_A_CREATURE = wording(_against(_ANY))


def amount_in(match: re.Match[str]) -> int:
    """The number that an effect names, or 1."""
    word = next(filter(None, match.groups()), "1").lower().replace("ё", "е")
    return int(word) if word.isdecimal() else _NUMBER_WORDS[word]
