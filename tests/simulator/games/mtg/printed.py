"""Cards made up for a test, with text to be read, and decks of them."""

from cards.facts import Face
from cards.games.mtg import MagicCard
from cards.sources.mtg.symbols import colors_in, mana_value
from simulator.engine.plan import Plan, PlanCard
from simulator.games.mtg.simulation import Magic

MAGIC = Magic()


def card(name, type_line, cost="", text="", body="/"):
    types, _, subtypes = type_line.partition(" — ")
    power, toughness = body.split("/")
    face = Face(
        name=name,
        types=tuple(types.split()),
        subtypes=tuple(subtypes.split()),
        text=text,
        colors=colors_in(cost),
        mana_cost=cost,
        power=power,
        toughness=toughness,
    )
    return MagicCard(
        key=name,
        name=name,
        faces=(face,),
        layout="normal",
        mana_value=mana_value(cost),
        identity=colors_in(cost),
    )


def creature(name, cost, body, text=""):
    return card(name, "Creature — Elk", cost, text, body)


def sorcery(name, cost, text):
    return card(name, "Sorcery", cost, text)


def instant(name, cost, text):
    return card(name, "Instant", cost, text)


ISLAND, MOUNTAIN, FOREST = (
    card(name, f"Basic Land — {name}") for name in ("Island", "Mountain", "Forest")
)
BEAR = creature("Bear", "{1}{G}", "2/2")
BOLT = instant("Bolt", "{R}", "Bolt deals 3 damage to any target.")
BLANK = creature("Blank", "{99}", "1/1")


def plan_of(*lines, format="mtg-casual", **settings):
    """Each line is (card, copies)."""
    cards = tuple(PlanCard(each, count) for each, count in lines)
    return Plan(deck="Test", cards=cards, format=format, **settings)
