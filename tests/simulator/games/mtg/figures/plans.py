"""Small decks of real cards and made-up spells."""

from cards.facts import Face
from cards.games.mtg import MagicCard
from cards.sources.mtg.symbols import colors_in, mana_value
from decks.decklist import Zone
from simulator.engine.plan import Plan, PlanCard
from simulator.games.mtg.simulation import Magic
from tests.simulator.games.mtg.cards import real_card

MAGIC = Magic()


def beast(name, cost, power=1):
    colors = colors_in(cost)
    face = Face(
        name=name,
        types=("Creature",),
        subtypes=("Elk",),
        colors=colors,
        mana_cost=cost,
        power=str(power),
        toughness="1",
    )
    return MagicCard(
        key=name,
        name=name,
        faces=(face,),
        layout="normal",
        mana_value=mana_value(cost),
        identity=colors,
    )


BEAR, BLANK = beast("Bear", "{1}{G}"), beast("Blank", "{99}")


def plan_of(*lines, commander=None, **settings):
    """Each line is a card, or a real one's name, and its copies."""
    cards = [PlanCard(real_card(c) if isinstance(c, str) else c, count) for c, count in lines]
    cards += [PlanCard(commander, 1, Zone.COMMANDER)] if commander else []
    settings.setdefault("format", "mtg-commander" if commander else "mtg-casual")
    return Plan(deck="Test", cards=tuple(cards), **settings)
