"""Reading abilities: a cost or a moment, and then what happens."""

import re
from dataclasses import replace

from simulator.games.berserk.cards import MOST_EFFECTS, NO_LIMIT
from simulator.games.berserk.codes import act, moment, place, tag
from simulator.games.berserk.designs import ANY_CARD, Ability, Condition, Effect
from simulator.games.berserk.reading.conditions import both, read_condition
from simulator.games.berserk.reading.effects import read_effects
from simulator.games.berserk.reading.nouns import read_attacks, read_cards
from simulator.games.berserk.reading.responses import read_response
from simulator.games.berserk.reading.splitting import cuts, pattern

_STRIKE = 1 << act.STRIKE
_OWN = r"(?: вашего| своего)?"
_WHOSE = r".*\b(?:существа|карты)\b.*"
_MISSING = r"(?:при )?промахе(?: в нападении)?(?: {strike})?"
_MOMENTS = [
    (pattern(words), ability)
    for words, ability in {
        r"в начале боя": Ability(moment.BATTLE_START),
        r"до начала вашего хода": Ability(moment.BEFORE_TURN),
        rf"в начале{_OWN} хода": Ability(moment.TURN_START),
        r"в начале хода противника": Ability(moment.FOES_TURN_START),
        rf"в ?конце{_OWN} хода": Ability(moment.TURN_END),
        r"в конце хода противника": Ability(moment.FOES_TURN_END),
        r"вальхалла": Ability(moment.VALHALLA),
        **{
            rf"бешенство {most}": Ability(
                moment.FRENZY, natures=act.ATTACKS & ~act.ANSWER, blows=(2 << most) - 1
            )
            for most in range(1, 7)
        },
        r"концентрация": Ability(moment.FOES_TURN_END, condition=Condition(tag.SPARED_THIS_TURN)),
        r"при нападении(?: {strike})?": Ability(moment.ATTACKS, natures=_STRIKE, blows=15),
        rf"при (?:{{strike}}|ударе) или {_MISSING}": Ability(
            moment.ATTACKS, natures=act.STRIKES, blows=15
        ),
        _MISSING: Ability(moment.ATTACKS, blows=1 << act.MISS),
        r"при атаке": Ability(moment.ATTACKS, natures=act.ATTACKS & ~act.ANSWER),
        r"когда (?:~ )?(?:выступает|становится) защитником": Ability(moment.DEFENDS),
        r"когда (?:~ )?получает раны": Ability(moment.WOUNDED),
        r"при гибели(?: ~)?": Ability(moment.DIES),
        r"при (?:пере)?движении": Ability(moment.MOVES, natures=act.WALK),
        r"при перемещении": Ability(moment.MOVES),
        r"при перемещении на соседнюю клетку": Ability(moment.MOVES, natures=act.WALK | act.DASH),
        r"при трупоедстве": Ability(moment.EATS),
        r"при инкарнации": Ability(moment.INCARNATES),
        r"при рывке": Ability(moment.MOVES, natures=act.DASH),
        r"при (?:прыжке|телепортации)": Ability(moment.MOVES, natures=act.JUMP),
    }.items()
]
# These name attacks, cards, or both.
_EVENTS = [
    (pattern(words), when)
    for words, when in {
        r"при (?P<attacks>.+?) по (?:~|себе)": moment.ATTACKED,
        r"при (?P<attacks>.+?)(?: по (?P<cards>.+))?": moment.ATTACKS,
        r"при гибели(?: ~)? от (?P<attacks>.+?)(?: (?P<cards>(?:карты|существа) .+))?": moment.DIES,
        # Nobody attacks a friend, so an attack that kills is always the other side's.
        rf"при гибели (?P<cards>{_WHOSE}?)(?: от (?P<attacks>\w+)(?: карты противника)?)?": (
            moment.ANY_DEATH
        ),
        rf"при перемещении (?P<cards>{_WHOSE})": moment.ANY_MOVE,
        rf"при инкарнации (?P<cards>{_WHOSE})": moment.ANY_INCARNATION,
        rf"при (?P<attacks>.+?) (?P<cards>(?:другого )?ваш{_WHOSE})": moment.ANY_ATTACK,
        r"когда (?:~ )?получает раны от (?P<attacks>.+)": moment.WOUNDED,
        r"(?:когда|после того,? как) (?:~ )?уничтожает (?P<cards>.+?)"
        r"(?: (?P<attacks>{strike}|выстрелом|метанием|разрядом))?": moment.KILLS,
    }.items()
]
_ARRIVES = pattern(r"(при \w+) на клетку,? (?:рядом с которой (.+)|(рядом с .+))")
_COST = pattern(r"(?:(\d|[xх]) )?({counter} )?{tap}: (.+)")
_INSTANT = pattern(r"{instant}(?: (?:(\d) )?({counter}))?( {tap})?: (.+)")
_PER_SPENT = pattern(r"(.+), \+# к \w+ за каждую потраченную {counter}")
_LIMIT = pattern(r"(.+?),? ?\((?:не более )?(\d|один|два) раза? за (ход|бой)\)")
_IF_AFTER = pattern(r"([^,;]+), (если [^,;]+)")
_IF = pattern(r"если (.+)")
_ROLLED = (moment.ATTACKS, moment.ATTACKED, moment.ANY_ATTACK)
_WITH_ANOTHER = (
    *_ROLLED, moment.FRENZY, moment.DEFENDS, moment.DIES, moment.WOUNDED, moment.ANY_MOVE,
)  # fmt: skip
_OTHERS = (place.OTHER, place.BY_OTHER)
_THAT_TURN = (act.THIS_TURN, act.FOES_TURN)


def read_ability(text: str) -> Ability | None:
    if limit := _LIMIT.fullmatch(text):
        times = {"один": 1, "два": 2}.get(limit[2]) or int(limit[2])
        ability = read_ability(limit[1])
        turn, battle = (times, NO_LIMIT) if limit[3] == "ход" else (NO_LIMIT, times)
        return ability and replace(ability, per_turn=turn, per_battle=battle)
    if cost := _COST.fullmatch(text):
        return _read_action(cost[1], bool(cost[2]), cost[3])
    if cost := _INSTANT.fullmatch(text):
        return _read_instant(int(cost[1] or 1) if cost[2] else 0, bool(cost[3]), cost[4])
    return _read_responding(text) or _read_triggered(text)


def _read_triggered(text: str) -> Ability | None:
    for opening, body in cuts(text):
        ability = _read_moment(opening)
        if ability and (ability := _read_conditional(ability, body)):
            return ability
    return None


def _read_instant(needs: int, closes: bool, body: str) -> Ability | None:
    """It alters an attack, or waits for an event, or is an action that either turn allows."""
    if response := _read_responding(body):
        return replace(response, needs=needs, spends=needs, closes=closes)
    if not closes:
        return None
    if waiting := _read_triggered(body):
        first, *rest = waiting.effects
        effects = (replace(first, optional=True), *rest)
        return replace(waiting, effects=effects, needs=needs, spends=needs, closes=True)
    return _doing(Ability(needs=needs, spends=needs, instant=True), body)


def _read_responding(text: str) -> Ability | None:
    """What else a response does is done once the attack is over."""
    first, _, more = text.partition(", при этом ")
    if not (response := read_response(first)) or not more:
        return response
    rest = read_effects(more)
    if not rest or len(rest) >= MOST_EFFECTS or any(it.whom.place in _OTHERS for it in rest):
        return None
    return replace(response, effects=(*response.effects, *rest))


def _read_action(count: str | None, costs_counters: bool, body: str) -> Ability | None:
    if count and not count.isdecimal():
        scaled = _PER_SPENT.fullmatch(body)
        ability = scaled and _doing(Ability(needs=1, spends=NO_LIMIT), scaled[1])
        if not scaled or not ability:
            return None
        first = replace(ability.effects[0], per_counter=int(scaled[2]))
        return replace(ability, effects=(first, *ability.effects[1:]))
    needs = int(count or 1) if costs_counters else 0
    return (
        None if count and not costs_counters else _doing(Ability(needs=needs, spends=needs), body)
    )


def _read_moment(text: str) -> Ability | None:
    if arrives := _ARRIVES.fullmatch(text):
        ability = _read_moment(arrives[1])
        condition = read_condition(arrives[3] or f"рядом {arrives[2]}")
        return replace(ability, condition=condition) if ability and condition else None
    for words, ability in _MOMENTS:
        if words.fullmatch(text):
            return ability
    for words, when in _EVENTS:
        if not (match := words.fullmatch(text)):
            continue
        said = match.groupdict()
        attacks = read_attacks(said["attacks"]) if said.get("attacks") else (act.ANY, act.HITS)
        cards = read_cards(said["cards"]) if said.get("cards") else ANY_CARD
        if not attacks or not cards:
            continue
        if not attacks[0] & ~act.ATTACKS if when in _ROLLED else attacks[1] == act.HITS:
            return Ability(when, natures=attacks[0], blows=attacks[1], other=cards)
    return None


def _read_conditional(ability: Ability, body: str) -> Ability | None:
    if not (match := _IF.fullmatch(body)):
        # The condition may also come last.
        last = _IF_AFTER.fullmatch(body)
        return _read_conditional(ability, f"{last[2]} {last[1]}") if last else _doing(ability, body)
    for words, rest in cuts(match[1]):
        condition = read_condition(words)
        condition = condition and both(ability.condition, condition)
        if condition and (found := _doing(replace(ability, condition=condition), rest)):
            return found
    return None


def _doing(ability: Ability, body: str) -> Ability | None:
    effects = read_effects(body)
    wrong_party = "атакованн" if ability.moment == moment.ATTACKED else "атаковавш"
    if not effects or (ability.moment != moment.DIES and wrong_party in body):
        return None
    first = effects[0]
    if not all(_has_its_card(ability, effects, index) for index in range(len(effects))):
        return None
    if ability.moment == moment.FOES_TURN_END and any(it.until in _THAT_TURN for it in effects):
        return None  # The gift would end as it began, and the text names no later turn.
    if ability.moment == moment.VALHALLA and first.whom.place != place.ANYWHERE:
        return None  # A card in the graveyard stands nowhere.
    if first.kind == act.COUNTERS and first.power[0] == -1 and first.optional:
        ability = replace(ability, needs=1)
    priced = first.optional and bool(re.match(r"подлость|может ранить", body)) and len(effects) > 1
    return replace(ability, effects=tuple(effects), priced=priced)


def _has_its_card(ability: Ability, effects: list[Effect], index: int) -> bool:
    """«Оно» is the second card of the event, or the target of the first effect."""
    if effects[index].whom.place not in _OTHERS:
        return True
    if index and effects[0].whom.place != place.ITSELF and not effects[0].optional:
        return index == 1 or effects[index - 1].whom.place in (place.ITSELF, place.OTHER)
    return ability.moment in _WITH_ANOTHER
