"""What the advisor needs to know of a deck's lands: their colours, and the balances to tune."""

from base.words import _
from cards.games.mtg import MAGIC, MagicCard
from decks.decklist import Zone
from simulator.engine.plan import Plan
from simulator.engine.simulation import Mix
from simulator.games.mtg.codes import Color, Type
from simulator.games.mtg.figures.cards import kinds_made
from simulator.games.mtg.purse import COLORS
from simulator.games.mtg.running.seating import resolved


def colors_of(card: MagicCard) -> tuple[str, ...]:
    """Its colour identity has all that a land makes, unless that is any colour (CR 903.4)."""
    return tuple(color.id for color in MAGIC.colors if color.id in card.identity)


def mixes(plan: Plan) -> list[Mix]:
    fronts = {line.card.key: resolved(line) for line in plan.within(Zone.MAIN)}
    made = {
        key: kinds_made(face) & COLORS for key, face in fronts.items() if face.types & Type.LAND
    }
    found = [Mix(_("Lands"), frozenset(made), frozenset(fronts.keys() - made))]
    plain = frozenset(key for key, kinds in made.items() if kinds.bit_count() == 1)
    for color in MAGIC.colors:
        these = frozenset(key for key in plain if made[key] == Color[color.id.upper()])
        label = _("Lands of one colour: {color}").format(color=_(color.name))
        found.append(Mix(label, these, plain - these))
    return [mix for mix in found if mix.these and mix.those]
