"""What the advisor needs to know of a deck's lands: their colours, and the balances to tune."""

from base.words import _
from cards.games.mtg import MAGIC, MagicCard
from decks.decklist import Zone
from simulator.engine.plan import Plan
from simulator.engine.simulation import Mix
from simulator.games.old_mtg import card_summary
from simulator.games.old_mtg.compiler import compile_card
from simulator.games.old_mtg.layout import compiled
from simulator.games.old_mtg.vocabulary import ANY_COLOR, COLORS


def colors_of(card: MagicCard) -> tuple[str, ...]:
    """A land that makes any colour suits every deck."""
    made = card_summary.as_land(compile_card(card).faces[0], ()).kinds & ANY_COLOR
    made = 0 if made == ANY_COLOR else made
    return tuple(color for color, bit in COLORS.items() if color in card.identity or made & bit)


def mixes(plan: Plan) -> list[Mix]:
    fronts = {line.card.key: compiled(line).faces[0] for line in plan.within(Zone.MAIN)}
    made = {
        key: card_summary.as_land(face, ()).kinds & ANY_COLOR
        for key, face in fronts.items()
        if face.is_a("land")
    }
    found = [Mix(_("Lands"), frozenset(made), frozenset(fronts.keys() - made))]
    plain = frozenset(key for key, kinds in made.items() if kinds.bit_count() == 1)
    for color in MAGIC.colors:
        these = frozenset(key for key in plain if made[key] == COLORS[color.id])
        label = _("Lands of one colour: {color}").format(color=_(color.name))
        found.append(Mix(label, these, plain - these))
    return [mix for mix in found if mix.these and mix.those]
