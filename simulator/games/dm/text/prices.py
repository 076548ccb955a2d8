"""Text that changes what a card costs, or forbids playing it."""

from dataclasses import replace

from simulator.games.dm import codes
from simulator.games.dm.text.conditions import CONDITIONS, COUNTS
from simulator.games.dm.text.grammar import Found, Patterns, creatures, noun, number, part
from simulator.games.dm.text.meaning import ALWAYS, Ability, Condition, Effect

PRICES: Patterns[Ability] = Patterns()

_FLOOR = r"(?:\. (?:they|it) can't cost (?:less than (?P<floor>\d)|(?P<zero>0) or less))?"
_CHANGE = r"(?:may )?(?:each )?costs? <n> (?P<way>less|more) to (?:summon|cast|generate|use)"
_SIDES = {"you": codes.MINE, "your opponent": codes.THEIRS, "players": codes.BOTH}


def _discount(found: Found) -> Effect:
    amount = number(found["n"]) * (1 if found["way"].lower() == "less" else -1)
    floor = 1 if part(found, "zero") else int(part(found, "floor") or 0)
    return Effect(does=codes.DISCOUNT, amount=amount, floor=floor)


@PRICES.on(
    rf"(?:if (?P<if>[^,]+), )?this (?:creature|spell) {_CHANGE}"
    rf"(?: for each (?P<per>[^.]+))?{_FLOOR}"
)
def _own_discount(found: Found) -> Ability:
    condition = CONDITIONS.read(found["if"]) if found["if"] else ALWAYS
    effect = replace(_discount(found), per=COUNTS.read(found["per"]) if found["per"] else ALWAYS)
    return Ability(when=codes.OWN_PRICE, condition=condition, effects=(effect,))


@PRICES.on(r"sympathy: <noun>")
def _sympathy(found: Found) -> Ability:
    per = Condition(codes.BATTLE, creatures(found["noun"]))
    return Ability(when=codes.OWN_PRICE, effects=(Effect(does=codes.DISCOUNT, floor=1, per=per),))


@PRICES.on(r"if (?P<if>[^,]+), you may (?:summon this creature|cast this spell) for no cost")
def _gravity_zero(found: Found) -> Ability:
    condition, effects = CONDITIONS.read(found["if"]), (Effect(does=codes.WAIVE),)
    return Ability(when=codes.OWN_PRICE, condition=condition, effects=effects)


@PRICES.on(rf"(?:each of )?your (?P<foe>opponent's )?<noun> {_CHANGE}{_FLOOR}")
def _prices(found: Found) -> Ability:
    cards = noun(found["noun"])
    for verb, kind in (("summon", "creature"), ("cast", "spell")):
        if f"to {verb}" in found[0]:
            cards = cards.of_type(kind)
    side = codes.THEIRS if found["foe"] else codes.MINE
    return Ability(when=codes.PRICES, side=side, noun=cards, effects=(_discount(found),))


@PRICES.on(
    rf"each (?P<noun>\w+) creature {_CHANGE}, "
    r"and each (?P=noun) spell costs (?P=n) (?P=way) to cast"
)
def _everyones_prices(found: Found) -> Ability:
    cards = noun(f"{found['noun']} creature or a {found['noun']} spell")
    return Ability(when=codes.PRICES, side=codes.BOTH, noun=cards, effects=(_discount(found),))


@PRICES.on(
    rf"(?P<who>{'|'.join(_SIDES)}) can't (?:cast|summon) <noun>",
    rf"(?P<who>{'|'.join(_SIDES)}) can't cast spells other than (?P<civ>\w+) spells",
)
def _forbid(found: Found) -> Ability:
    cards = noun(part(found, "noun") or f"non-{found['civ']} spells")
    side, effects = _SIDES[found["who"].lower()], (Effect(does=codes.FORBID),)
    return Ability(when=codes.PRICES, side=side, noun=cards, effects=effects)
