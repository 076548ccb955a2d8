"""Reading what alters an attack that is under way: redirecting, blocking, changing a die."""

from dataclasses import replace

from simulator.games.berserk.codes import act, moment
from simulator.games.berserk.designs import ANY_CARD, ITSELF, Ability, Effect, flat
from simulator.games.berserk.reading.nouns import read_attacks, read_party
from simulator.games.berserk.reading.splitting import cuts, pattern


def _response(when: int, kind: int, *ways: int, power: int = 0) -> Ability:
    bits = sum(1 << way for way in ways)
    return Ability(when, (Effect(kind, flat(power), ANY_CARD, optional=True, ways=bits),))


_REDIRECT = _response(moment.TARGETING, act.REDIRECT)
_BLOCK = _response(moment.TARGETING, act.BLOCK)
_DECIDE = _response(moment.TARGETING, act.DECIDE)
_EASE = _response(moment.LANDING, act.EASE)
_DIVERT = _response(moment.LANDING, act.REDISTRIBUTE)
_MUST_BLOCK = replace(_BLOCK, effects=(replace(_BLOCK.effects[0], optional=False),))

# `attacks` may go on to name their source, `whom` is their target, and `second` takes them over.
_ATTACKS, _WHOM, _SECOND = r"(?P<attacks>.+?)", r"(?P<whom>.+?)", r"(?P<second>.+)"
_AMOUNT = r"(?P<amount>\d)"
_AT = rf"{_ATTACKS}(?: по {_WHOM})?"
_MAY = r"(?:~ )?(?:может |можете )?"
_ROLL = r"(?:выбранный )?бросок кубика(?: (?P<source>.+?))?"
_RESULT = (
    r"сделать результатом сражения [\"«]?(?P<result>промах|слабый|средний|сильный)-(?P=result)"
    r"[\"»]?(?: \((?:вместо броск\w+|не бросая) кубик\w+\))?"
)
_STRENGTHS = {"слабый": act.WEAK, "средний": act.MEDIUM, "сильный": act.STRONG, "промах": act.MISS}
_RESPONSES = [
    (pattern(words), ability)
    for words, ability in {
        rf"перенаправить {_ATTACKS} со? {_WHOM} (?:в|на) {_SECOND}": _REDIRECT,
        rf"перенаправить в (?P<second>себя) {_ATTACKS} со? {_WHOM}": _REDIRECT,
        rf"{_MAY}(?:за)?блокировать {_ATTACKS} по {_WHOM}": _BLOCK,
        rf"(?:за)?блокировать {_ATTACKS} величиной (?P<most>\d)": _response(
            moment.LANDING, act.BLOCK
        ),
        rf"блокирует первую за ход {_ATTACKS} по {_WHOM}": replace(_MUST_BLOCK, per_turn=1),
        rf"блокирует первые две {_ATTACKS} по {_WHOM} за бой": replace(_MUST_BLOCK, per_battle=2),
        rf"когда сражаются два открытых существа,? {_RESULT}": _DECIDE,
        rf"сражаясь {{strike}} с открытым существом противника,? может {_RESULT}": replace(
            _DECIDE, other=ITSELF
        ),
        rf"\+{_AMOUNT} или -(?P=amount) к броску кубика,? или перебросить кубик": _response(
            moment.ROLLED, act.CHANGE_DIE, act.RAISE, act.LOWER, act.REROLL
        ),
        rf"уменьшить {_ROLL} на {_AMOUNT}": _response(moment.ROLLED, act.CHANGE_DIE, act.LOWER),
        rf"свести {_ROLL} к {_AMOUNT}": _response(moment.ROLLED, act.CHANGE_DIE, act.SET),
        r"перевернуть кубик на противоположную грань": _response(
            moment.ROLLED, act.CHANGE_DIE, act.FLIP
        ),
        rf"уменьшить величину {_AT} на {_AMOUNT}": _EASE,
        rf"уменьшить на {_AMOUNT} величину {_AT}": _EASE,
        rf"свести {_ATTACKS} к сильно(?:му|й)": _response(moment.LANDING, act.STRENGTHEN),
        rf"когда {_WHOM} получает раны от {_ATTACKS} {_MAY}перераспределить (?:их|эти раны) "
        rf"на {_SECOND}": _DIVERT,
        rf"при {_ATTACKS} по {_WHOM} (?:воздействие(?: \w+){{0,2}} )?можете перераспределить "
        rf"полученные раны между {_SECOND}": _DIVERT,
    }.items()
]
_TITLED = pattern(r"(воздействие|заклинание):? (.+)")
_ANY_ONE = pattern(r"(?:выбранн|люб)\w+ ")


def read_response(text: str) -> Ability | None:
    """Without its cost. A spell or an impact may have a name of a few words."""
    titled = _TITLED.fullmatch(text)
    bodies = [titled[2], *(rest for _, rest in list(cuts(titled[2]))[:2])] if titled else [text]
    for body in bodies:
        for words, ability in _RESPONSES:
            if (match := words.fullmatch(body)) and (found := _filled(ability, match.groupdict())):
                spell = titled is not None and titled[1] == "заклинание"
                return replace(found, effects=(replace(found.effects[0], spell=spell),))
    return None


def _filled(ability: Ability, said: dict[str, str | None]) -> Ability | None:
    effect, natures, source = ability.effects[0], act.ATTACKS, said.get("source")
    if attacks := said.get("attacks"):
        if not (named := _read_attacks_of(attacks)):
            return None
        natures, source = named
    whom, second, other = (
        read_party(words) if words else usual
        for words, usual in (
            (said.get("whom"), ANY_CARD),
            (said.get("second"), ANY_CARD),
            (source, ability.other),
        )
    )
    if not whom or not second or not other:
        return None
    if effect.kind in (act.REDIRECT, act.BLOCK):  # An answer is not declared, and has no chain.
        natures &= ~act.ANSWER
    result = said.get("result")
    power = flat(_STRENGTHS[result] if result else int(said.get("amount") or 0))
    effect = replace(effect, power=power, whom=whom, second=second, most=int(said.get("most") or 0))
    return replace(ability, effects=(effect,), natures=natures, other=other)


def _read_attacks_of(text: str) -> tuple[int, str] | None:
    """«выстрел или метание карты противника», as their natures and the words for their source."""
    if any_one := _ANY_ONE.match(text):
        text = text[any_one.end() :]
    for words, source in [(text, ""), *reversed(list(cuts(text)))]:
        if (attacks := read_attacks(words)) and attacks[1] == act.HITS:
            return attacks[0], source
    return None
