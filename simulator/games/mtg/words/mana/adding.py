"""Adding mana, and asking what was spent."""

import re
from collections import Counter
from functools import reduce

from base.errors import UserError
from base.words import _
from simulator.core.codes import Role
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Ability, Watch, Watches
from simulator.effects.tree import ALWAYS, NOTHING, Amount, Effect, Group, Test, w
from simulator.effects.words.abilities import static_rule
from simulator.games.mtg.codes import Act, Color, Tally
from simulator.games.mtg.prices import KINDS_BY_LETTER
from simulator.games.mtg.purse import ANY_KIND, COLORS, Lasts, Mix

_SPENT, _HELPERS = "mana spent", "helped to pay"


@macro
def add_mana(
    symbols: str,
    count: Amount = 1,
    only_for: Test = ALWAYS,
    rider: Effect = NOTHING,
    lasts: Lasts = Lasts.STEP,
) -> Effect:
    """`"{B}{B}"`, so many times. `"{R/G}"` is of either, and `"{R/G}{R/G}"` in any combination.

    It pays only for what passes `only_for`, which is then the `subject` of the rider.
    """
    if not re.fullmatch(r"(\{[WUBRGC](/[WUBRGC])*\})+", symbols.upper()):
        raise UserError(_("“{symbols}” is not mana that can be added.").format(symbols=symbols))
    parts: Counter[tuple[int, Mix]] = Counter()
    for symbol, times in Counter(re.findall(r"\{(.*?)\}", symbols.upper())).items():
        kinds = sum({KINDS_BY_LETTER[letter] for letter in symbol.split("/")})
        if kinds.bit_count() == 1:
            parts[times, Mix.OF_EACH] |= kinds
        else:
            parts[times, Mix.ANY_COMBINATION if times > 1 else Mix.ONE_KIND] |= kinds
    return w.do(
        *(
            w.make_mana(kinds, count if times == 1 else times * count, mix, only_for, rider, lasts)
            for (times, mix), kinds in parts.items()
        )
    )


@macro
def add_any_color(
    count: Amount = 1,
    among: Amount = COLORS,
    mix: Mix = Mix.ONE_KIND,
    only_for: Test = ALWAYS,
    rider: Effect = NOTHING,
    lasts: Lasts = Lasts.STEP,
) -> Effect:
    """`among` is such as `chosen_color`, `commander_colors` or `colors_made_by(...)`."""
    return w.make_mana(among, count, mix, only_for, rider, lasts)


@macro
def colors_made_by(group: Group) -> Amount:
    """Those that they could produce. `kinds_made_by` counts colourless too."""
    kinds = w.kinds_made_by(group)
    return w.depending(kinds > COLORS, kinds - int(Color.COLORLESS), kinds)


@macro
def opponents_colors() -> Amount:
    """Of their lands. A goldfish stands for a player with lands, but of no colour that helps."""
    real = w.colors_made_by(w.land & w.opponents)
    return w.depending(w.exists(w.players(w.idle)), int(Color.COLORLESS), real)


@macro
def colors_of_any(group: Group) -> Amount:
    """The colours that any of them has, to add mana of."""
    each = (w.exists(w.where(group, w.of_color(color))) * int(color) for color in Color(COLORS))
    return reduce(w.plus, each)


@macro
def casting(spell: Test = ALWAYS) -> Test:
    """For `only_for`: to cast such a spell."""
    return w.paying_to(True) & spell


@macro
def activating(source: Test = ALWAYS) -> Test:
    """For `only_for`: to activate an ability of such a source."""
    return w.paying_to(False) & source


@macro
def extra_mana(source: Test, mana: Effect) -> Abilities:
    """Whenever such a permanent is tapped for mana, its controller does an `add_mana` too."""
    added = w.as_mana(mana)
    return (Ability(topic=Role.RULE + Act.ADDS_MANA, test=source, amount=0, effect=added),)


@macro
def more_of_the_same_mana(source: Test, count: Amount = 1) -> Abilities:
    """Such a permanent makes so much more when it is tapped. `that_much` doubles it."""
    return static_rule(Act.ADDS_MANA, source, count)


@macro
def tapped_for_mana(source: Test = w.self) -> Watches:
    """The `other_party` is the player."""
    return (Watch(Act.MAKES_MANA, source),)


@macro
def keeps_mana(player: Test = w.you) -> Abilities:
    """They do not lose unspent mana as steps and phases end."""
    return static_rule(Act.KEEPS_MANA, player)


@macro
def pay_bill() -> Effect:
    return w.settle_bill(_SPENT, _HELPERS)


@macro
def mana_spent() -> Amount:
    """To cast `it`, which is a spell or the permanent that it became."""
    return w.spent_on(_SPENT, ANY_KIND)


@macro
def mana_spent_of(kind: Color) -> Amount:
    """One kind, to cast `it`."""
    return w.spent_on(_SPENT, kind)


@macro
def colors_spent() -> Amount:
    """How many."""
    return reduce(w.plus, (w.mana_spent_of(color) >= 1 for color in Color(COLORS)))


@macro
def helped_to_pay() -> Group:
    """What convoked this card, or was exiled for its delve."""
    return w.linked(_HELPERS)


@macro
def expend(total: int) -> Watches:
    """You spend your so-manieth mana on spells this turn (CR 700.14)."""
    now = w.of(w.other_party, w.this_turn(Tally.MANA_ON_SPELLS))
    crossing = (now >= total) & (now - w.that_much < total)
    return (Watch(Act.SPENDS_MANA, w.yours & w.detail & crossing),)


@macro
def as_it_enters(effect: Effect) -> Effect:
    """For a rider: do this as the spell becomes a permanent, which is then the `subject`."""
    resolved = w.successor(w.those("paid for"))
    waiting = w.lasting(w.once(w.as_enters(effect, resolved)), w.end_of_turn)
    return w.do(w.remember("paid for", w.subject), waiting)
