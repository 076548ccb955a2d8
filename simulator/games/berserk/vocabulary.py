"""The standing abilities that the battle plays, as cards word them in Russian or plain English."""

from collections import Counter
from collections.abc import Mapping

from decks.squads.wording import wording
from simulator.games.berserk.state import DISCHARGE, LUNGE, SHOT, THROW

Traits = Counter[str]  # by the fields of `state.Traits`; "strike.0" is an element of an array

N, MINUS_N = "n", "-n"  # the number in the text, or 1 where it has none
ANY_DISTANCE = 9

_EVERY_STRIKE = {"strike.0": N, "strike.1": N, "strike.2": N}
_STRIKE = r"(?:{strike}|{attack}|удар(?:у|ам|е|ов)?)"
_GAINS = r"(?:получ(?:ает|ить)|имеет)"
_NAME = r"(?:(?-i:[А-ЯЁ])[\w-]+(?: [\w-]+){0,2} )?"
_POISONS = rf"{_STRIKE},? (?:- )?атакованный получает отравление на #"
_ALL_STRIKES = rf"(?:{_STRIKE}|(?:немагических |ближних )?(?:атак|ударов))"

_ABILITIES: dict[str, Mapping[str, int | str]] = {
    rf"\+# к {_STRIKE}|\+# (?:to )?strikes?": _EVERY_STRIKE,
    rf"\+# к слабому {_STRIKE}": {"strike.0": N},
    rf"\+# к среднему {_STRIKE}": {"strike.1": N},
    rf"\+# к сильному {_STRIKE}": {"strike.2": N},
    rf"\+# к среднему и сильному {_STRIKE}": {"strike.1": N, "strike.2": N},
    r"\+# к выстрел(?:у|ам)": {f"bonus.{SHOT}": N},
    r"\+# к метани(?:ю|ям)": {f"bonus.{THROW}": N},
    r"\+# к разряд(?:у|ам)": {f"bonus.{DISCHARGE}": N},
    r"\+# к {uchr}": {f"bonus.{LUNGE}": N},
    rf"при {_POISONS}|(?:strikes poison for|poison) #": {f"poison.{blow}": N for blow in range(3)},
    rf"при слабом {_POISONS}": {"poison.0": N},
    rf"при среднем {_POISONS}": {"poison.1": N},
    rf"при сильном {_POISONS}": {"poison.2": N},
    rf"при среднем или сильном {_POISONS}": {"poison.1": N, "poison.2": N},
    r"\+# к {move}|\+# moves?": {"moves": N},
    r"прыжок,? дальность #|jump,? (?:range )?#": {"jump": N},
    r"прыжок|телепортация|jump|teleport(?:ation)?": {"jump": ANY_DISTANCE},
    r"может (?:пере)?двигаться по диагонали|moves diagonally": {"diagonal_moves": 1},
    r"(?:{ova}|опыт в атаке|attack experience)(?: #)?": {"attack_dice": N},
    r"(?:{ovz}|опыт в защите|defen[cs]e experience)(?: #)?": {"defence_dice": N},
    r"(?:{ovs}|опыт в стрельбе|shooting experience)(?: #)?": {"shot_dice": N},
    r"(?:неповоротливость|clumsy)(?: #)?": {"attack_dice": MINUS_N, "defence_dice": MINUS_N},
    r"благословл?ение|blessed|\+# к броскам кубика": {"all_dice": N},
    r"проклятие|cursed": {"all_dice": -1},
    r"(?:{armor}|броня|armou?r) #": {"armour": N},
    rf"-# от {_ALL_STRIKES}|-# from strikes": {"guard": N},
    rf"-# от {_STRIKE} по диагонали": {"diagonal_guard": N},
    rf"все (?:немагические )?(?:атаки|удары|{{strike}}) (?:по {_NAME})?сводятся к #": {
        "strike_cap": N
    },
    r"{direct}|направленный удар|direct(?:ed)? strike": {"direct": 1},
    r"безответный (?:удар|{strike})|unanswered strike": {"unanswered": 1},
    rf"может объявлять {_STRIKE} только по карте,? (?:стоящей )?напротив": {"only_ahead": 1},
    r"бестелесн\w+|incorporeal": {"incorporeal": 1},
    r"(?:{regen}|регенерация|regeneration) #": {"regeneration": N},
    r"вампиризм|vampirism": {"vampirism": 1},
    r"максимум # {health}|at most # life": {"most_life": N},
    r"трупоедство|corpse[ -]eating": {"corpse_eating": 1},
    r"(?:инкарнация|incarnation) #": {"incarnation": N},
    r"начинает (?:бой|игру) с # дополнительн\w+ {health}": {"extra_life": N},
    r"начинает (?:бой|игру) с(?: #)? {counter}": {"first_counters": N},
    rf"в начале вашего хода (?:- )?{_NAME}{_GAINS} {{counter}}": {"counters_a_turn": 1},
    rf"концентрация: {_GAINS} {{counter}}": {"concentration": 1},
    r"(?:максимум|не может иметь бол(?:ее|ьше)) # {counter}": {"most_counters": N},
    rf"{{tap}}: (?:{_GAINS}|накопить) {{counter}}": {"saves": 1},
    r"{tap}: (?:(?:воздействие|заклинание) [\"«]?\w+(?: \w+)?[\"»]? (?:- )?)?излечить (?:ваше )?"
    r"существо на #(?: и снять с него отравление)?": {"healing": N},
    r"(?:{tap}: |tap: )?heal (?:a creature for )?#": {"healing": N},
    r"{tap}: излечиться на #": {"self_healing": N},
    r"{tap}: полностью излечиться": {"self_healing": 999},
}
_PATTERNS = [(wording(pattern), traits) for pattern, traits in _ABILITIES.items()]

# What the standard squad never is, has or does: its cards are plain, neutral, open and still.
_ABILITY = (
    r"(?:разрядом|выстрелом|метанием|магическим ударом|заклинанием|полетом|строем|прыжком"
    r"|вампиризмом|инкарнацией|симбиот\w+|магическ\w+ (?:особенност|способност)\w+"
    r"|{(?:ova|ovz|ovs|armor|regen|direct|uchr|counter|zo\w+)})"
)
_CARDS = r"(?:карт|существ)(?:ам)?"
_ABSENT = (
    r"(?:(?:степн|горн|лесн|болотн|темн|закрыт|летающ|уникальн|бестелесн|стихийн)\w+"
    rf"(?: (?:и|или) (?:степн|горн|лесн|болотн|темн|летающ)\w+)?(?: {_CARDS})?"
    r"|защитникам|геро\w+|симбиот\w+|артефакт\w+|демон\w+|нежити|дракон\w+"
    rf"|{_CARDS},? (?:обладающи[мх]|с) {_ABILITY}(?:(?:,| или| и) {_ABILITY})*"
    rf"|{_CARDS},? перемещавшимся в этот ход|{_CARDS} стоимостью (?:[1-4] (?:и|или) мен(?:ее|ьше)"
    r"|[6-9] (?:и|или) бол(?:ее|ьше)))"
)
_WEAPON = rf"(?:{_STRIKE}|{{uchr}}|атакам|(?:выстрел|метани|разряд)\w+|магическому удару)"
_BONUS = rf"(?:\+\d к {_WEAPON}|{{direct}}|{{ova}} \d)"
_UNMADE = (
    r"(?:дальних атак|магических (?:атак|ударов)|выстрелов|метаний|разрядов|заклинаний|магии"
    r"|воздействий|отравления|{uchr}|направленных ударов)"
)
_IRRELEVANT = wording(
    rf"{_BONUS}(?: и {_BONUS})? по {_ABSENT}|{{direct}} по [\w ,]+"
    r"|(?:{(?:direct|zo\w+)}|{ovz} \d), пока [\w ,{}]+"
    rf"|(?:-\d|защита|не получает ран) от (?:{_UNMADE}(?:(?:,| и) {_UNMADE})*"
    rf"|{_ALL_STRIKES} {_ABSENT})"
    r"|(?:игнорирует )?{(?:zo\w+|stamina)}|игнорирует {armor}|орда|horde|unique|уникальность"
    r"|не может выступать защитником|выступая защитником, не закрывается"
    r"|может выступать защитником люб[\w ]+"
    rf"|когда {_NAME}(?:становится|выступает) защитником,? [^:;]+"
    rf"|при дальней атаке по (?=(?-i:[А-ЯЁ]))[^:;]+"
    rf"|если в свой ход {_NAME}может атаковать простым ударом закрытое существо противника, "
    r"он\w? обязан\w? это сделать|{tap}: получить {(?:direct|zo\w+)}(?: и {(?:direct|zo\w+)})?"
    r"|после нападения(?: {strike})? не закрывается"
    r"|в начале хода противника (?:открывается|может открыться)"
    r"|игнорирует особенности, обязывающие [\w -]+"
    r"|(?:летающие существа|карты) противника могут объявлять [\w ]+ только по [\w -]+"
    rf"|может нападать {_STRIKE} на летающих как на стоящие рядом карты"
    r"|protection from (?:shots|throws|discharges|magic|spells|poison|flyers)"
)


def read_traits(phrase: str) -> Traits | None:
    for pattern, traits in _PATTERNS:
        if match := pattern.fullmatch(phrase):
            number = int(next(filter(None, match.groups()), 1))
            values = {N: number, MINUS_N: -number}
            return Counter(
                {name: values[it] if isinstance(it, str) else it for name, it in traits.items()}
            )
    return None


def cannot_matter(phrase: str) -> bool:
    """Whether the text needs an opponent other than the standard squad to have any effect."""
    return _IRRELEVANT.fullmatch(phrase) is not None
