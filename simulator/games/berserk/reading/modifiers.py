"""Reading standing abilities: bonuses, experience, armour, protections and the like."""

import re
from dataclasses import replace

from simulator.games.berserk.cards import NO_LIMIT
from simulator.games.berserk.codes import act, place, tag, trait
from simulator.games.berserk.designs import ANY_CARD, Condition, Modifier, Which
from simulator.games.berserk.reading.nouns import read_attacks, read_cards
from simulator.games.berserk.reading.splitting import cuts, pattern, read_list, remembered

ANY_DISTANCE = 9

_STRIKE, _SHOT, _THROW, _DISCHARGE = (
    1 << kind for kind in (act.STRIKE, act.SHOT, act.THROW, act.DISCHARGE)
)
_FOES = Which(sides=place.FOES)


def _named(kind: int, natures: int = act.ANY, gives: int = 0, amount: int = 1) -> Modifier:
    return Modifier(kind, amount, natures, named=True, gives_tag=gives)


_PROTECTIONS = {
    "{zov}": _named(trait.PROTECTED, _SHOT, tag.SHOT_PROOF),
    "{zot}": _named(trait.PROTECTED, _THROW),
    "{zor}": _named(trait.PROTECTED, _DISCHARGE, tag.DISCHARGE_PROOF),
    "{zom}": _named(trait.PROTECTED, act.MAGIC),
    "{zoz}": _named(trait.PROTECTED, act.SPELL),
    "{zoo}": _named(trait.PROTECTED, act.VENOM, tag.POISON_PROOF),
}
# A number in the words is the amount. With a plus before them, these add to what a card has.
_COUNTED = {
    r"{ova}|опыт в атаке": _named(trait.DICE, _STRIKE, tag.ATTACK_EXPERIENCE),
    r"{ovz}|опыт в защите": _named(trait.DICE, act.ANSWER, tag.DEFENCE_EXPERIENCE),
    r"{ovs}|опыт в стрельбе": _named(trait.DICE, _SHOT),
    r"опыт в метании": _named(trait.DICE, _THROW),
    r"опыт в разряде": _named(trait.DICE, _DISCHARGE),
    r"{armor}|броня|доспех": _named(trait.ARMOUR, gives=tag.ARMOURED),
    r"{regen}|регенераци[яю]": _named(trait.REGENERATION, gives=tag.REGENERATES),
}
_STRIKING = r"(?:нападать|атаковать|объявлять)(?: {strike})?"
_WORDS = {
    **{rf"(?:{words})(?: #)?|# (?:{words})": (it,) for words, it in _COUNTED.items()},
    **{
        rf"\+# к (?:{words})|(?:{words}) # или \+\d к (?:{words})": (replace(it, named=False),)
        for words, it in _COUNTED.items()
    },
    **{symbol: (it,) for symbol, it in _PROTECTIONS.items()},
    r"{zoal}|защит[ау] от летающих": (_named(trait.FLYER_PROOF, act.ATTACKS),),
    r"{stamina}|стойкость": (Modifier(trait.GUARD, NO_LIMIT, act.IMPACT, against=_FOES),),
    r"неповоротливость(?: #)?": (Modifier(trait.DICE, -1, act.STRIKES, gives_tag=tag.CLUMSY),),
    r"благословение": (_named(trait.BLESSED, gives=tag.BLESSED),),
    r"проклятие": (_named(trait.CURSED, gives=tag.CURSED),),
    r"\+# к броскам кубика": (Modifier(trait.DICE),),
    r"\+# к {move}": (Modifier(trait.MOVES),),
    r"\+# к дальности прыжка": (Modifier(trait.JUMP),),
    r"-# к {move}": (Modifier(trait.MOVES, -1),),
    r"прыжок,? дальность #": (_named(trait.JUMP, gives=tag.JUMPS),),
    r"прыжок": (_named(trait.JUMP, gives=tag.JUMPS, amount=ANY_DISTANCE),),
    r"телепортаци[яю]": (_named(trait.JUMP, gives=tag.TELEPORTS, amount=ANY_DISTANCE),),
    r"мо(?:жет|гут) (?:пере)?двигаться по диагонали": (_named(trait.DIAGONAL),),
    r"{direct}|направленный удар": (_named(trait.DIRECT),),
    r"безответный (?:удар|{strike})": (_named(trait.UNANSWERED),),
    r"точность": (_named(trait.PRECISE), _named(trait.DIRECT), _named(trait.UNSWERVING)),
    r"\+# к бешенству": (Modifier(trait.FRENZY),),
    r"-# к бешенству": (Modifier(trait.FRENZY, -1),),
    r"гнев": (Modifier(trait.POWER, 1, _STRIKE, against=Which(tags=tag.HIT_THIS_TURN)),),
    r"вампиризм": (_named(trait.VAMPIRISM, gives=tag.VAMPIRE),),
    r"трупоедство": (_named(trait.CORPSE_EATING),),
    r"маскировк[ау]": (_named(trait.CAMOUFLAGE),),
    r"тайник": (_named(trait.HIDEOUT),),
    r"толст(?:ая|ую) (?:шкур|кож)[ау]": (_named(trait.THICK_SKIN, act.ATTACKS),),
    r"уязвимость|получает на # ран\w больше от всех атак": (
        Modifier(trait.GUARD, -1, act.ATTACKS),
    ),
    r"-# от ударов по диагонали": (
        Modifier(trait.GUARD, 1, act.CLOSE_BLOWS, against=Which(place.DIAGONAL)),
    ),
    r"[\"«]?незаживающие раны[\"»]?|не может быть излечен\w?": (_named(trait.UNHEALABLE),),
    rf"может {_STRIKING} только (?:по|на) карт[еу],? (?:стоящ\w+ )?напротив": (
        _named(trait.ONLY_AHEAD, _STRIKE),
    ),
    rf"может {_STRIKING} на летающих(?: {{strike}})? как на стоящие рядом карты": (
        _named(trait.HITS_FLYERS, _STRIKE),
    ),
    rf"может {_STRIKING} на любую карту противника как на стоящую рядом": (
        _named(trait.HITS_ANYWHERE, _STRIKE),
    ),
    r"может (?:объявлять выстрел|стрелять) по стоящим рядом картам": (
        _named(trait.POINT_BLANK, _SHOT),
    ),
    rf"может {_STRIKING} (?:2|два) раза за ход, после перво\w+ (?:атаки|нападения|{{strike}})"
    r"(?: {strike})? не закрывается": (_named(trait.SECOND_STRIKE),),
    r"после нападения(?: {strike})? не закрывается|не закрывается после нападения(?: {strike})?": (
        _named(trait.STAYS_OPEN, _STRIKE),
    ),
    r"если в свой ход (?:~ )?может атаковать простым ударом закрытое существо противника, "
    r"он\w? обязан\w? это сделать": (_named(trait.STRIKES_CLOSED),),
    r"когда ~ закрыт\w?, он\w? отражает {strike} как открытая карта": (
        _named(trait.ANSWERS_CLOSED),
    ),
    r"не может выступать защитником": (_named(trait.NEVER_DEFENDS),),
    r"выступая защитником,? не закрывается": (_named(trait.DEFENDS_OPEN),),
    r"может выступать защитником любое число раз за ход": (_named(trait.DEFENDS_OFTEN),),
    r"игнорирует {armor}": (_named(trait.PIERCES_ARMOUR),),
}
_FIXED = [(pattern(words), modifiers) for words, modifiers in _WORDS.items()]
_PIERCED = {
    "{armor}": _named(trait.PIERCES_ARMOUR),
    "{zoal}": _named(trait.PIERCES_FLYER_PROOF),
    **{symbol: _named(trait.PIERCES, it.natures) for symbol, it in _PROTECTIONS.items()},
}

# Each of these names attacks, and then perhaps the cards that make them.
_ON_ATTACKS = [
    (pattern(words), modifier)
    for words, modifier in {
        r"\+# к дальности (?P<what>.+)": Modifier(trait.REACH),
        r"\+# (?:ко? )?(?P<what>.+)": Modifier(trait.POWER),
        r"-# к (?P<what>.+)": Modifier(trait.POWER, -1),
        r"-# от (?P<what>.+)": Modifier(trait.GUARD),
        r"(?:уязвимость к|получает на # ран\w больше от) (?P<what>.+)": Modifier(trait.GUARD, -1),
        r"не получает ран\w? от (?P<what>.+)": Modifier(trait.GUARD, NO_LIMIT),
        r"защит[ау] от (?P<what>.+)": Modifier(trait.PROTECTED),
        r"(?P<what>.+?)(?: ~)? свод[ия]тся к сильн\w+": _named(trait.STRENGTHENS),
        r"(?:все )?(?P<what>.+?)(?: по ~)? сводятся к слабым": _named(trait.WEAKENS),
        r"(?:все )?(?P<what>.+?)(?: по ~)? сводятся к #": _named(trait.CAP),
        r"игнорирует особенности, обязывающие выбирать целью? (?P<what>\w+)"
        r"(?: какую-либо карту)?": _named(trait.PRECISE),
    }.items()
]
_LURE = pattern(r"(.+ противника) могут объявлять (.+) только по ~")
_DEFENDS_AFAR = pattern(r"может выступать защитником (любому .+)")
_IGNORES = pattern(r"игнорирует (.+)")
_AGAINST = pattern(r"(.+?)(?: по|,? пока сражается со?) (.+)")
_FOR_EACH = pattern(r"(.+?) за кажд(?:ую|ое|ого|ый) (.+?)(?: \(максимум [+-]?#\))?")
_MOST = r"( \(максимум \+?\d\))?"
_WHERE_X = pattern(rf"([+-][xх] .+?){_MOST},? где [xх] (?:число|количество) (.+?){_MOST}")
_COUNTERS = pattern(r"{counter}(?: на)?(?: ~)?")
_AIMED = (trait.POWER, trait.DICE, trait.DIRECT, trait.UNANSWERED)
AND = re.compile(r", | и |; ")


@remembered
def read_modifiers(text: str) -> list[Modifier] | None:
    """One, or a list of them."""
    return read_list(text, AND, _read_qualified)


@remembered
def _read_qualified(text: str) -> list[Modifier] | None:
    """In «+1 к {strike} и {direct} по горным», the last words qualify the whole list."""
    if found := _read_one(text):
        return found
    if (match := _WHERE_X.fullmatch(text)) and bool(match[2]) + bool(match[4]) < 2:
        most = match[2] or match[4] or ""
        text = f"{re.sub('[xх]', '1', match[1], count=1)} за каждое {match[3]}{most}"
    if match := _AGAINST.fullmatch(text):
        found, against = read_list(match[1], AND, _read_one), read_cards(match[2])
        if found and against and all(it.trait in _AIMED and not it.against.narrows for it in found):
            return [replace(it, against=against, gives_tag=0) for it in found]
    if (match := _FOR_EACH.fullmatch(text)) and (found := _read_one(match[1])):
        cap = int(match[3] or NO_LIMIT)
        if _COUNTERS.fullmatch(match[2]):
            return [replace(it, scale=trait.PER_COUNTER, cap=cap) for it in found]
        if cards := read_cards(match[2]):
            counted = Condition(counted=cards)
            return [replace(it, scale=trait.PER_CARD, condition=counted, cap=cap) for it in found]
    return None


def _read_one(text: str) -> list[Modifier] | None:
    for words, modifiers in _FIXED:
        if match := words.fullmatch(text):
            return [_times(each, match) for each in modifiers]
    for words, modifier in _ON_ATTACKS:
        match = words.fullmatch(text)
        if match and (found := _on_attacks(_times(modifier, match), match["what"])):
            return [found]
    if (match := _IGNORES.fullmatch(text)) and set(AND.split(match[1])) <= _PIERCED.keys():
        return [_PIERCED[symbol] for symbol in AND.split(match[1])]
    if (match := _DEFENDS_AFAR.fullmatch(text)) and (cards := read_cards(match[1])):
        return [Modifier(trait.DEFENDS_AFAR, against=cards)]
    if match := _LURE.fullmatch(text):
        cards, attacks = read_cards(match[1]), read_attacks(match[2])
        return [Modifier(trait.LURE, 1, attacks[0], against=cards)] if cards and attacks else None
    return None


def _times(modifier: Modifier, match: re.Match[str]) -> Modifier:
    number = next((int(each) for each in match.groups() if each and each.isdecimal()), 1)
    return replace(modifier, amount=modifier.amount * number)


def _on_attacks(modifier: Modifier, text: str) -> Modifier | None:
    """«дальних атак», or for what is suffered, «дальних атак лесных существ»."""
    is_suffered = modifier.trait >= trait.GUARD or text.startswith("добиванию")
    for words, whose in [(text, ""), *(cuts(text) if is_suffered else ())]:
        attacks, cards = read_attacks(words), read_cards(whose) if whose else ANY_CARD
        if attacks and cards:
            natures, blows = attacks
            if blows != act.HITS and modifier.trait == trait.PROTECTED:
                modifier = Modifier(trait.GUARD, NO_LIMIT)  # Only the dice say if it applies.
            if blows == act.HITS or modifier.trait in (trait.POWER, trait.GUARD):
                return replace(modifier, natures=natures, blows=blows, against=cards)
    return None
