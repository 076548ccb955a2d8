"""What continuous effects say: "gets", "gains", "becomes" (CR 611-613)."""

from dataclasses import replace

from base.errors import UserError
from base.words import _
from simulator.core.codes import Event, Layer, Status, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import (
    Abilities,
    Ability,
    Alteration,
    Alterations,
    Watch,
    Watches,
    Written,
)
from simulator.effects.tree import ALWAYS, Amount, Effect, Group, Node, One, Test, w
from simulator.games.mtg.codes import Act, Color, Feature, Type
from simulator.games.mtg.purse import COLORS
from simulator.games.mtg.rules.nouns.qualities import CARD_TYPES
from simulator.games.mtg.subtypes import BASIC_LAND_TYPES, Family

_AFFECTED = w.those("affected")
# The changes whose arguments are all amounts, which a resolving effect works out once.
_NUMBERED = ("add_size", "set_power", "set_toughness", "set_definition", "add_ability_set")


@macro
def gets(power: Amount, toughness: Amount) -> Alterations:
    """Such as +2/+0: `gets(2, 0)`."""
    return (Alteration(Layer.ADD_SIZE, w.add_size(power, toughness)),)


@macro
def base_power(power: Amount) -> Alterations:
    return (Alteration(Layer.SET_SIZE, w.set_power(power)),)


@macro
def base_toughness(toughness: Amount) -> Alterations:
    return (Alteration(Layer.SET_SIZE, w.set_toughness(toughness)),)


@macro
def base_size(power: Amount, toughness: Amount) -> Alterations:
    """Its base power and toughness."""
    return base_power(power) + base_toughness(toughness)


@macro
def switched() -> Alterations:
    """Its power and toughness."""
    return (Alteration(Layer.SWITCH_SIZE, w.switch_size),)


@macro
def defined_by(changes: Alterations) -> Written:
    """A `*` in this card's power or toughness (CR 604.3)."""
    own = w.continuous(w.self, [replace(each, layer=Layer.DEFINE_SIZE) for each in changes])
    return [own, w.from_zone(Zone.GRAVEYARD, own)]


@macro
def gains(abilities: Abilities) -> Alterations:
    """Abilities: `gains([flying, haste])`."""
    if not any(each.topic or each.keywords or each.features for each in abilities):
        raise UserError(_("The simulator cannot give this ability to another card."))
    is_changeling = any(each.features & Feature.CHANGELING for each in abilities)
    gained = (Alteration(Layer.ABILITY, w.add_abilities(abilities)),)
    return gained + every_creature_type() if is_changeling else gained


@macro
def gains_protection(colors: Amount = w.chosen_color) -> Alterations:
    """From colours; unless they are given, from the chosen one."""
    return (Alteration(Layer.ABILITY, w.add_protection(colors)),)


@macro
def loses(keywords: Abilities) -> Alterations:
    """Keywords: `loses(flying)`."""
    if not keywords or any(each.topic for each in keywords):
        raise UserError(_("The simulator cannot tell which cards have this ability."))
    return (Alteration(Layer.ABILITY, w.remove_keywords(keywords)),)


@macro
def loses_all_abilities() -> Alterations:
    return (Alteration(Layer.ABILITY, w.remove_abilities, silences=True),)


@macro
def changeling() -> Abilities:
    return (Ability(features=Feature.CHANGELING),)


@macro
def devoid() -> Abilities:
    return (Ability(features=Feature.DEVOID),)


@macro
def is_also(types: Type) -> Alterations:
    """Card types, in addition to its others: `is_also(artifact or creature)`."""
    return (Alteration(Layer.TYPE, w.add_types(types)),)


@macro
def is_only(types: Type) -> Alterations:
    """It loses its other card types."""
    return (Alteration(Layer.TYPE, w.remove_types(CARD_TYPES, types)),)


@macro
def is_not(types: Type) -> Alterations:
    """It loses these types."""
    return (Alteration(Layer.TYPE, w.remove_types(types)),)


def _land_type(name: str, test: Node) -> Alteration:
    """It brings its mana ability (CR 305.6)."""
    tapping = w.mana_ability(w.tap_self, w.add_mana(BASIC_LAND_TYPES[name]))
    change = w.both(w.add_subtype(name), w.add_abilities(tapping))
    return Alteration(Layer.TYPE, w.only_if(test & ~w.subtype(name), change))


@macro
def is_a(subtypes: str) -> Alterations:
    """In addition to its other subtypes: `is_a("Elf Druid")`."""
    return tuple(
        _land_type(name, w.land)
        if name in BASIC_LAND_TYPES
        else Alteration(Layer.TYPE, w.add_subtype(name))
        for name in subtypes.split()
    )


@macro
def is_chosen_type() -> Alterations:
    return (Alteration(Layer.TYPE, w.add_chosen_subtype(w.chosen_bit("creature type"))),)


@macro
def is_chosen_land_type() -> Alterations:
    return tuple(
        _land_type(name, w.equal(w.chosen("land type"), place))
        for place, name in enumerate(BASIC_LAND_TYPES, start=1)
    )


@macro
def every_creature_type() -> Alterations:
    return (Alteration(Layer.TYPE, w.add_family(Family.CREATURE)),)


@macro
def every_nonbasic_land_type() -> Alterations:
    return (Alteration(Layer.TYPE, w.add_family(Family.LAND, but=COLORS)),)


@macro
def loses_subtypes(family: Family = Family.CREATURE) -> Alterations:
    """All of one family, such as its creature types."""
    return (Alteration(Layer.TYPE, w.remove_family(family)),)


@macro
def is_plain_land(types: Alterations) -> Alterations:
    """It has only these basic land types, and none of its printed abilities (CR 305.7)."""
    silencing = Alteration(Layer.TYPE, w.remove_abilities, silences=True)
    return (*loses_subtypes(Family.LAND), silencing, *types)


@macro
def is_colored(colors: Color, also: bool = False) -> Alterations:
    """In place of its own colours, unless `also`."""
    return (Alteration(Layer.COLOR, w.set_colors(colors & ~Color.COLORLESS, also)),)


@macro
def is_chosen_color(also: bool = False) -> Alterations:
    return (Alteration(Layer.COLOR, w.set_colors(w.chosen_color, also)),)


@macro
def is_named(name: str) -> Alterations:
    return (Alteration(Layer.CONTROL, w.set_name(name)),)  # text changes come next (CR 613.1c)


@macro
def has_no_cost() -> Alterations:
    """No mana cost, as of an embalmed token."""
    return (Alteration(Layer.COPY, w.set_cost(0)),)


@macro
def is_yours() -> Alterations:
    """You control it."""
    return (Alteration(Layer.CONTROL, w.set_controller(w.you)),)


@macro
def keeps_abilities() -> Alterations:
    """For a copy: it has the abilities that were gained together with the one that is resolving."""
    return (Alteration(Layer.COPY, w.add_ability_set(w.own_ability_set)),)


@macro
def affect(
    group: Group, changes: Alterations, until: Watches = (), while_: Test = ALWAYS
) -> Effect:
    """A continuous effect from a resolving spell or ability.

    What it affects and its numbers are settled now (CR 611.2c, 608.2h).
    """
    names: dict[Node, str] = {}

    def settled(amount: object) -> object:
        if not isinstance(amount, Node) or amount.word == "fixed":
            return amount
        return w.share(names.setdefault(amount, f"amount {len(names) + 1}"))

    changes = tuple(
        replace(each, change=each.change(*map(settled, each.change.arguments)))
        if each.change.word in _NUMBERED
        else each
        for each in changes
    )
    if Watch(Act.TURN_ENDS) not in until:
        all_gone = ~w.exists(w.where(_AFFECTED, w.still_there))
        until = (*until, Watch(Event.MOVES, _AFFECTED & all_gone))
    making = w.do(
        *(w.settle(name, _AFFECTED, amount) for amount, name in names.items()),
        w.lasting(w.continuous(_AFFECTED, changes, while_), until),
    )
    return w.do(w.remember("affected", w.now(group)), w.if_(w.exists(_AFFECTED), making))


@macro
def pump(group: Group, power: Amount, toughness: Amount) -> Effect:
    """Until end of turn."""
    return w.affect(group, gets(power, toughness), w.end_of_turn)


@macro
def gain_control(group: Group, until: Watches = ()) -> Effect:
    return w.affect(group, is_yours(), until)


@macro
def exchange_control(one: One, other: One) -> Effect:
    """Nothing happens unless both can change hands (CR 701.12a)."""
    are_there = w.exists(w.now(one)) & w.exists(w.now(other))
    exchanging = w.do(
        w.remember("former controller", w.controller(one)),
        w.as_player(w.controller(other), w.gain_control(one)),
        w.as_player(w.those("former controller"), w.gain_control(other)),
    )
    return w.if_(are_there, exchanging)


@macro
def become_copy(
    original: One, but: Alterations = (), until: Watches = (), what: Group = w.self
) -> Effect:
    """`but` are the exceptions (CR 707.9)."""
    copying = Alteration(Layer.COPY, w.set_definition(w.of(original, w.copiable_values)))
    as_copied = tuple(replace(each, layer=Layer.COPY) for each in but)
    steps = [w.affect(what, (copying, *as_copied), until)]
    if not until:  # its own exceptions apply after those of the original
        steps = [w.affect(what, copying), w.inherit(_AFFECTED, original)]
        steps += [w.affect(_AFFECTED, as_copied)] if but else []
    entering = w.enter_anew(w.where(_AFFECTED, w.with_status(Status.ARRIVING)))
    return w.if_(w.exists(original), w.do(*steps, entering))
