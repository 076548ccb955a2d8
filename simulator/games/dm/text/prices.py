"""Text that changes what a card costs, or forbids playing it."""

from simulator.games.dm import codes
from simulator.games.dm.text.conditions import CONDITIONS, zone_counted
from simulator.games.dm.text.grammar import Found, Patterns, noun, number, part
from simulator.games.dm.text.meaning import ALWAYS, Ability, Condition, Effect

PRICES: Patterns[Ability] = Patterns()

_FLOOR = r"(?:\. (?:they|it) can't cost (?:less than (?P<floor>\d)|(?P<zero>0) or less))?"
_CHANGE = r"(?:may )?(?:each )?costs? <n> (?P<way>less|more) to (?:summon|cast|generate|use)"


def _discount(found: Found) -> Effect:
    amount = number(found["n"]) * (1 if found["way"].lower() == "less" else -1)
    floor = 1 if part(found, "zero") else int(part(found, "floor") or 0)
    return Effect(does=codes.DISCOUNT, amount=amount, floor=floor)


@PRICES.on(
    rf"(?:if (?P<if>[^,]+), )?this (?:creature|spell) {_CHANGE}{_FLOOR}",
    rf"this (?:creature|spell) {_CHANGE} for each (?:of your )?<noun> "
    rf"(?:you have )?in (?:your <zone>|the battle zone){_FLOOR}",
)
def _own_discount(found: Found) -> Ability:
    scaled = bool(part(found, "noun"))
    if scaled:
        condition = Condition(zone_counted(found), noun(found["noun"]))
    else:
        condition = CONDITIONS.read(found["if"]) if found["if"] else ALWAYS
    effects = (_discount(found),)
    return Ability(when=codes.OWN_PRICE, condition=condition, scaled=scaled, effects=effects)


@PRICES.on(r"sympathy: <noun>")
def _sympathy(found: Found) -> Ability:
    return Ability(
        when=codes.OWN_PRICE,
        condition=Condition(codes.BATTLE, noun(found["noun"])),
        scaled=True,
        effects=(Effect(does=codes.DISCOUNT, floor=1),),
    )


@PRICES.on(r"if (?P<if>[^,]+), you may (?:summon this creature|cast this spell) for no cost")
def _gravity_zero(found: Found) -> Ability:
    condition, effects = CONDITIONS.read(found["if"]), (Effect(does=codes.WAIVE),)
    return Ability(when=codes.OWN_PRICE, condition=condition, effects=effects)


@PRICES.on(
    rf"(?:each of )?your <noun> {_CHANGE}{_FLOOR}",
    rf"each (?P<noun>\w+) creature {_CHANGE}, "
    r"and each (?P=noun) spell costs (?P=n) (?P=way) to cast",
)
def _prices(found: Found) -> Ability:
    paired = ", and each" in found[0]
    cards = noun(
        f"{found['noun']} creature or a {found['noun']} spell" if paired else found["noun"]
    )
    for verb, kind in (("summon", "creature"), ("cast", "spell")):
        if f"to {verb}" in found[0] and not paired:
            cards = cards.of_type(kind)
    return Ability(when=codes.PRICES, noun=cards, effects=(_discount(found),))


@PRICES.on(
    r"(?:players|you) can't (?:cast|summon) <noun>",
    r"(?:players|you) can't cast spells other than (?P<civ>\w+) spells",
)
def _forbid(found: Found) -> Ability:
    cards = noun(part(found, "noun") or f"non-{found['civ']} spells")
    effects = (Effect(does=codes.FORBID),)
    return Ability(when=codes.PRICES, noun=cards, effects=effects)
