"""The mana and the casts of watched games, as JSON and as sections."""

from itertools import accumulate

from base.words import _, later
from decks.decklist import Zone
from simulator.engine.estimates import Json, figure, mean_of, share_of
from simulator.engine.plan import Plan
from simulator.engine.sections import Section, Table, show
from simulator.engine.tally import Tally
from simulator.games.mtg.figures.cards import curve_mana
from simulator.games.mtg.figures.records import MANA_TURNS
from simulator.games.mtg.running.seating import lines_of, resolved

_TURNS = range(1, MANA_TURNS + 1)
_AS_PLAYED = later(
    "With ramp, card draw, fetch lands and discounts, in games that go on after they would have "
    "been won. Games: {games:,}."
)


def by_turn(plan: Plan, tally: Tally) -> Json:
    """Nothing, if no game was watched."""
    if not tally.at("watched"):
        return {}
    mana = [{"turn": n, **mean_of(dict(enumerate(tally.row(f"mana_on.{n}"))))} for n in _TURNS]
    return {
        "mana_games": tally.at("watched"),
        "mana_by_turn": mana,
        "cast_by_turn": _casts(plan, tally),
    }


def _casts(plan: Plan, tally: Tally) -> list[Json]:
    """The commanders, and then the cheapest first. `share` is of all games."""
    cards = []
    for row, line in enumerate(lines_of(plan)):
        if (mana := curve_mana(resolved(line))) is None:
            continue
        held, castable = (
            accumulate([tally.at(f"{name}.{row}", turn) for turn in _TURNS])
            for name in ("held_on", "castable_on")
        )
        turns = [
            {"turn": turn, **share_of(hits, tally.at("watched")), "if_drawn": share_of(hits, games)}
            for turn, hits, games in zip(_TURNS, castable, held, strict=True)
        ]
        leads, card = line.zone == Zone.COMMANDER, line.card
        entry = {"name": card.name, "cost": card.front.mana_cost, "commander": leads}
        cards.append(((not leads, mana, card.name), entry | {"turns": turns}))
    return [card for _order, card in sorted(cards, key=lambda each: each[0])]


def sections(report: Json) -> list[Section]:
    """A report of an older engine has none."""
    if "mana_by_turn" not in report:
        return []
    how = _(_AS_PLAYED).format(games=report["mana_games"])
    cards = report["cast_by_turn"]
    mana = Section(
        key="mana-by-turn",
        title=_("Mana by turn"),
        note=_("The mean mana that could be made on each turn.") + f" {how}",
        bars=tuple(figure(str(each["turn"]), each) for each in report["mana_by_turn"]),
    )
    leaders = [
        Section(
            key=f"commander-{number}",
            title=_("Casting {card}").format(card=card["name"]),
            note=_("The chance that the commander could be cast by each turn.") + f" {how}",
            bars=tuple(figure(str(each["turn"]), each) for each in card["turns"]),
        )
        for number, card in enumerate((card for card in cards if card["commander"]), start=1)
    ]
    rows = tuple(
        (card["name"], *(show(e["share"], "share") for e in card["turns"])) for card in cards
    )
    casts = Section(
        key="cast-by-turn",
        title=_("Castable by turn"),
        note=_("The chance that a card was drawn and could be paid for by each turn.") + f" {how}",
        table=Table((_("Card"), *map(str, _TURNS)), rows),
    )
    return [mana, *leaders, casts]
