"""Static abilities about what may be cast, activated or countered."""

from simulator.core.codes import Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Ability, Written
from simulator.effects.tree import ALWAYS, Amount, Test, w
from simulator.effects.words.abilities import static_rule
from simulator.games.mtg.codes import Act, Feature


@macro
def flash() -> Abilities:
    return (Ability(features=Feature.FLASH),)


@macro
def cant_be_countered() -> Abilities:
    return (Ability(features=Feature.CANT_BE_COUNTERED),)


@macro
def uncounterable(spells: Test) -> Abilities:
    """Such spells cannot be countered. For this spell itself, say `cant_be_countered`."""
    return static_rule(Act.UNCOUNTERABLE, spells)


@macro
def as_though_flash(spells: Test) -> Abilities:
    return static_rule(Act.AS_FLASH, spells)


@macro
def loyal_any_time(what: Test = w.self) -> Abilities:
    """Its loyalty abilities may be activated whenever an instant could be cast."""
    return static_rule(Act.LOYAL_ANY_TIME, what)


@macro
def cant_cast(spells: Test = ALWAYS) -> Abilities:
    """The card is looked at where it is, as its caster's: `cant_cast(opponents & your_turn)`."""
    return static_rule(Act.CANT_CAST, spells)


@macro
def cant_activate(sources: Test = ALWAYS, but_for_mana: bool = False) -> Abilities:
    """The abilities of such sources; with `but_for_mana`, only those that make no mana."""
    return static_rule(Act.CANT_ACTIVATE, ~w.detail & sources if but_for_mana else sources)


@macro
def split_second() -> Written:
    return w.from_zone(Zone.STACK, [w.cant_cast, w.cant_activate(ALWAYS, True)])


@macro
def more_lands(count: Amount = 1, who: Test = w.you) -> Abilities:
    """That a player may play on each of their turns."""
    return static_rule(Act.MORE_LANDS, who, count)
