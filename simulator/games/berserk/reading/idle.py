"""Text that cannot show its worth against the standard squad."""

from decks.squads.wording import wording
from simulator.games.berserk.codes import act, moment, trait
from simulator.games.berserk.designs import Ability, Modifier
from simulator.games.berserk.reading.sentences import Part

_STRIKE = r"(?:{strike}|{attack}|удар(?:у|ам|е|ов)?)"
_NAME = r"(?:~ )?"
_ALL_STRIKES = rf"(?:{_STRIKE}|(?:немагических |ближних )?(?:атак|ударов))"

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
_IDLE = wording(
    rf"(?:строй: )?(?:{_BONUS}(?: и {_BONUS})? по {_ABSENT}|{{direct}} по [\w ,]+"
    r"|(?:{(?:direct|zo\w+)}|{ovz} \d),? пока [\w ,{}~]+"
    rf"|(?:-\d|защита|не получает ран) от (?:{_UNMADE}(?:(?:,| и) {_UNMADE})*"
    rf"|{_ALL_STRIKES} {_ABSENT})|игнорирует {{stamina}}"
    r"|может выступать защитником [\w ]+"
    rf"|когда {_NAME}(?:становится|выступает) защитником,? [^:;]+"
    r"|при дальней атаке по ~ [^:;]+"
    r"|игнорирует особенности, обязывающие [\w -]+"
    r"|(?:летающие существа|карты) противника могут объявлять [\w ]+ только по ~.*)"
)
_FOR_DUELS = (
    trait.DIRECT, trait.HITS_FLYERS, trait.PRECISE, trait.PIERCES, trait.PIERCES_ARMOUR,
    trait.PIERCES_FLYER_PROOF, trait.STAYS_OPEN, trait.VAMPIRISM, trait.CORPSE_EATING,
    trait.REGENERATION, trait.CURSED,
)  # fmt: skip
_WHEN_FOUGHT = (
    moment.ATTACKED,
    moment.WOUNDED,
    moment.DEFENDS,
    moment.DIES,
    moment.VALHALLA,
    moment.ANY_MOVE,
)
_AGGRESSIVE = (act.DECIDE, act.CHANGE_DIE, act.STRENGTHEN)


def cannot_matter(phrase: str) -> bool:
    """Whether the text needs an opponent other than the standard squad to have any effect."""
    return _IDLE.fullmatch(phrase) is not None


def is_for_duels_only(part: Part) -> bool:
    """Whether it is a response that would win sooner, though a goldfish has no responses."""
    if not isinstance(part, Ability) or part.moment < moment.TARGETING:
        return False
    return part.effects[0].kind in _AGGRESSIVE or len(part.effects) > 1


def needs_an_opponent(part: Part) -> bool:
    """Whether something that is played does its work against a squad that fights."""
    if isinstance(part, Modifier):
        shields = trait.GUARD <= part.trait < trait.MOVES or part.trait in _FOR_DUELS
        return shields or part.natures == act.ANSWER or part.against.narrows
    if isinstance(part, Ability):
        gifts = (gift for effect in part.effects for gift in effect.gifts)
        mends = any(act.CLOSE <= effect.kind <= act.CURE for effect in part.effects)
        is_fought = part.moment in _WHEN_FOUGHT or part.moment >= moment.TARGETING
        return mends or is_fought or any(map(needs_an_opponent, gifts))
    return part.name == "incarnation"
