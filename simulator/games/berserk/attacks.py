"""Reading a card's attacks: shots, throws, discharges and the rest."""

import re
from dataclasses import dataclass, replace

from decks.squads.wording import wording
from simulator.games.berserk.state import (
    ALL_COUNTERS,
    DISCHARGE,
    FINISH,
    LUNGE,
    MAGIC_STRIKE,
    SHOT,
    SPECIAL_STRIKE,
    THROW,
    WOUND,
)


@dataclass(frozen=True)
class AttackText:
    """Field for field a `state.Attack`."""

    kind: int
    power: tuple[int, int, int]
    reach: int = 0
    needs: int = 0
    spends: int = 0
    per_counter: int = 0
    gains: int = 0
    poison: int = 0


_TITLE = r"(?: [\"«“]?[\w -]{1,30}?[\"»”]?)?"  # flavour: Метание «сосульки»
_NAMED = rf"(?:(?:воздействие|заклинание){_TITLE}:?(?: -)? )?"
_ANYONE = r"(?:выбранн\w+ )?(?:нелетающ\w+ |наземн\w+ )?(?:существо|карту)(?: противника)?"
_KINDS = {
    SHOT: rf"выстрел{_TITLE}|sho(?:o)?t",
    THROW: rf"метание{_TITLE}|throw",
    DISCHARGE: rf"разряд{_TITLE}|discharge",
    MAGIC_STRIKE: rf"магический удар{_TITLE}|magic strike",
    SPECIAL_STRIKE: rf"особый удар{_TITLE}|special strike",
    LUNGE: r"{uchr}|удар через ряд|strike across a row",
    FINISH: r"добивание|finish",
    WOUND: rf"{_NAMED}ранить {_ANYONE}|wound(?: a creature)?",
}
_NUMBERS = r" (?:на |for )?#(?:-#-#)?(?:,? (?:дальнн?ость|range) #)?"
_ATTACKS = [(kind, wording(rf"(?:{words}){_NUMBERS}")) for kind, words in _KINDS.items()]
# A title is a word or two of flavour. These words begin a condition, which is no flavour.
_CONDITION = wording(
    r"\b(?:по|если|или|и|при|каждое|всех|все|излечить\w*|получ\w+|закрыть|переместить)\b"
)
_COST = wording(
    r"(?:{instant} )?(?:(?:(\d|[xх]) )?({counter}) )?(?:{instant} )?(?:{tap}|tap): (.+)"
)
_POISONING = wording(
    rf"(?:(?:воздействие|заклинание) [\"«][\w -]+[\"»] (?:- )?)?{_ANYONE} получает отравление на #"
)
_RIDER = wording(r"(?:, при этом|;) (?:- )?")
_GAINS_COUNTER = wording(r"получ(?:ить|ает) {counter}")
_POISONS = wording(r"атакованный получает отравление на #")
_PER_SPENT = wording(r"(.+), \+# к \w+ за каждую потраченную {counter}")
_AFTER_STRIKE = wording(r"при (?:{strike}|ударе)( или при промахе в нападении)?,? (?:- )?(.+)")
_WEAPON = r"(выстрел|метани|разряд|магическо\w+ удар)\w*"
_PER_HELD = wording(rf"\+# к {_WEAPON} за ка\w+ую {{counter}}(?: на [\w -]+)?")
_LOSES = wording(rf"при {_WEAPON} теряет (одну|все) {{counter}}")
_WEAPON_KINDS = {"в": SHOT, "ме": THROW, "р": DISCHARGE, "ма": MAGIC_STRIKE}


def read_attack(phrase: str) -> tuple[AttackText, str] | None:
    """An attack, with what else it does («при этом…») if that is not understood."""
    head, *riders = _RIDER.split(phrase, maxsplit=1)
    attack = _paid_attack(head)
    if attack is None:
        return None
    for rider in riders:
        if _GAINS_COUNTER.fullmatch(rider):
            return replace(attack, gains=1), ""
        if poisons := _POISONS.fullmatch(rider):
            return replace(attack, poison=int(poisons[1])), ""
    return attack, phrase.removeprefix(head).lstrip(",; ")


def _paid_attack(phrase: str) -> AttackText | None:
    """An attack that closes the card. In English the cost may be left out: “Shot 1-2-2”."""
    cost = _COST.fullmatch(phrase)
    if cost is None:
        return _effect(phrase) if phrase.isascii() else None
    count, counter, effect = cost.groups()
    if count and not count.isdecimal():
        scaled = _PER_SPENT.fullmatch(effect)
        if not scaled or not (attack := _effect(scaled[1])):
            return None
        return replace(attack, needs=1, spends=ALL_COUNTERS, per_counter=int(scaled[2]))
    needs = int(count or 1) if counter else 0
    attack = _effect(effect)
    return attack and replace(attack, needs=needs, spends=needs)


def read_follow_up(phrase: str) -> tuple[AttackText, bool] | None:
    """A ranged attack that follows a strike, and whether it follows a miss too."""
    match = _AFTER_STRIKE.fullmatch(phrase)
    if match and (attack := _effect(match[2])) and attack.kind in (SHOT, THROW, DISCHARGE):
        return attack, bool(match[1])
    return None


def with_counters(phrase: str, attacks: list[AttackText]) -> list[AttackText] | None:
    """The attacks, as changed by a sentence on how one of them uses the card's counters."""
    if held := _PER_HELD.fullmatch(phrase):
        kind = _kind_named(held[2])
        changed = [
            replace(it, per_counter=int(held[1])) if it.kind == kind else it for it in attacks
        ]
    elif loses := _LOSES.fullmatch(phrase):
        kind, spends = _kind_named(loses[1]), 1 if loses[2].lower() == "одну" else ALL_COUNTERS
        changed = [replace(it, spends=spends) if it.kind == kind else it for it in attacks]
    else:
        return None
    return changed if changed != attacks else None


def _kind_named(word: str) -> int:
    return next(kind for start, kind in _WEAPON_KINDS.items() if word.lower().startswith(start))


def _effect(text: str) -> AttackText | None:
    if poisoning := _POISONING.fullmatch(text):
        return AttackText(WOUND, (0, 0, 0), poison=int(poisoning[1]))
    if _CONDITION.search(re.sub(r"[\"«“].*?[\"»”]", "", text)):
        return None
    for kind, pattern in _ATTACKS:
        if match := pattern.fullmatch(text):
            weak, medium, strong, reach = match.groups()
            if reach and kind not in (SHOT, THROW, DISCHARGE, WOUND):
                return None
            power = int(weak), int(medium or weak), int(strong or weak)
            return AttackText(kind, power, int(reach or 0))
    return None
