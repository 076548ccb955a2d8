"""Filters and targets, as cards say them."""

from base.errors import UserError
from base.words import _
from simulator.core.codes import Kind, Status, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities
from simulator.effects.tree import ALWAYS, Amount, Group, One, Test, w
from simulator.games.mtg.codes import PERMANENT, Standing, Step, Type
from simulator.games.mtg.prices import price_of
from simulator.games.mtg.rules.nouns.qualities import Quality


@macro
def creature() -> Test:
    return w.of_type(Type.CREATURE)


@macro
def land() -> Test:
    return w.of_type(Type.LAND)


@macro
def artifact() -> Test:
    return w.of_type(Type.ARTIFACT)


@macro
def enchantment() -> Test:
    return w.of_type(Type.ENCHANTMENT)


@macro
def planeswalker() -> Test:
    return w.of_type(Type.PLANESWALKER)


@macro
def battle() -> Test:
    return w.of_type(Type.BATTLE)


@macro
def instant() -> Test:
    return w.of_type(Type.INSTANT)


@macro
def sorcery() -> Test:
    return w.of_type(Type.SORCERY)


@macro
def kindred() -> Test:
    return w.of_type(Type.KINDRED)


@macro
def legendary() -> Test:
    return w.of_type(Type.LEGENDARY)


@macro
def basic() -> Test:
    return w.of_type(Type.BASIC)


@macro
def snow() -> Test:
    return w.of_type(Type.SNOW)


@macro
def permanent() -> Test:
    return w.of_type(PERMANENT)


@macro
def token() -> Test:
    return w.of_kind(Kind.TOKEN)


@macro
def player() -> Test:
    return w.of_kind(Kind.PLAYER)


@macro
def historic() -> Test:
    """CR 700.6."""
    return w.artifact | w.legendary | w.subtype("Saga")


@macro
def of_subtypes(subtypes: str) -> Test:
    """It has any of them: `of_subtypes("Elf Goblin")`."""
    return w.any_of(*map(w.subtype, subtypes.split()))


@macro
def outlaw() -> Test:
    """An Assassin, Mercenary, Pirate, Rogue or Warlock (CR 700.12)."""
    return w.of_subtypes("Assassin Mercenary Pirate Rogue Warlock")


@macro
def colorless() -> Test:
    return w.equal(w.color_count, 0)


@macro
def multicolored() -> Test:
    return w.color_count >= 2


@macro
def tapped() -> Test:
    return w.with_status(Status.TAPPED)


@macro
def overkilled() -> Test:
    """It has been dealt excess damage this turn."""
    return w.with_status(Standing.OVERKILLED)


@macro
def attacking() -> Test:
    return w.with_status(Standing.ATTACKING)


@macro
def blocking() -> Test:
    return w.with_status(Standing.BLOCKING)


@macro
def unblocked() -> Test:
    """Only once blockers have been declared (CR 509.1h)."""
    return w.attacking & ~w.with_status(Standing.BLOCKED) & ~w.during(Step.DECLARE_ATTACKERS)


@macro
def has(keyword: Abilities) -> Test:
    """A keyword: `has(flying)`."""
    keywords, features = sum({e.keywords for e in keyword}), sum({e.features for e in keyword})
    if not keywords | features:
        raise UserError(_("The simulator cannot tell which cards have this ability."))
    return w.has_bits(keywords, features)


@macro
def costs_exactly(symbols: str) -> Test:
    """It has that mana cost: `costs_exactly("{1}")`."""
    return w.has_price(price_of(symbols))


@macro
def controlled_by(player: One) -> Test:
    """It is that player, or they control it."""
    return w.is_(w.controller(w.it), w.controller(player))


@macro
def bearer() -> One:
    """What this is attached to: the enchanted or equipped permanent, or the enchanted player."""
    return w.host(w.self)


@macro
def attached_to(what: Test) -> Test:
    """It is an Aura or Equipment on such a thing."""
    return w.is_(w.host(w.it), what)


@macro
def equipped() -> Test:
    return w.exists(w.where(w.attachments(w.it), w.subtype("Equipment")))


@macro
def enchanted() -> Test:
    return w.exists(w.where(w.attachments(w.it), w.subtype("Aura")))


@macro
def modified() -> Test:
    """CR 700.9."""
    own_aura = w.equal(w.seat, w.of(w.host(w.it), w.seat))
    worn = w.where(w.attachments(w.it), w.subtype("Equipment") | own_aura)
    return (w.all_counters >= 1) | w.exists(worn)


@macro
def same_name(group: Group) -> Test:
    """As any member of a group."""
    return w.shares(Quality.NAME, group)


@macro
def entered_this_turn(what: Test = ALWAYS) -> Group:
    """Also those that have left again, as they last were."""
    entered = w.new_this_turn & what
    return w.together(w.each(entered), w.each(w.in_zone(Zone.BATTLEFIELD) & entered, Zone.PAST))


@macro
def cast_this_turn(what: Test = ALWAYS) -> Group:
    """The spells, as they last were on the stack."""
    cast = w.is_spell & w.of_kind(Kind.CARD) & ~w.being_played & what
    return w.together(w.each(cast, Zone.PAST), w.each(cast, Zone.STACK))


@macro
def target(group: Group, name: str = "", least: Amount = 1, most: Amount = 1) -> Group:
    """To speak of it again, repeat it or say `those(name)`. Two that are alike need two names."""
    fewest = w.targets_to_afford if least == 0 else least
    return w.aimed_at(name or repr(group), w.where(group, w.targetable), fewest, most)


@macro
def target_chosen_by(player: One, group: Group, name: str) -> Group:
    """A `target` that another player chooses. Within the group, say "you" in other words."""
    return w.aimed_at(name, w.where(group, w.targetable), 1, 1, player)


@macro
def anything() -> Group:
    """What "any target" may be."""
    return w.together(w.players, w.of_type(Type.CREATURE | Type.PLANESWALKER | Type.BATTLE))
