"""A study's JSON as sentences and tables that a player understands."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from base.words import _
from decks.decklist import DeckList, Zone
from decks.formats.verdicts import Caution
from simulator.advisor.goals import MEASURES, Measure
from simulator.advisor.mana_balances import STEPS
from simulator.engine import trust
from simulator.engine.estimates import Json
from simulator.engine.players import played_by
from simulator.engine.reports import win_turn_section
from simulator.engine.sections import Figure, Section, Table, show
from simulator.engine.state import MOST_TURNS

_FEW_LANDS = 0.75  # of the usual number


@dataclass(frozen=True)
class Proposal:
    label: str
    effect: str
    changes: dict[str, int]  # copies, by the card's key
    legal: bool = True  # false for a deck that is still short of cards after it
    caveats: tuple[str, ...] = ()


def summary(answer: Json) -> str:
    measure = MEASURES[answer["goal"]]
    match answer["study"]:
        case "improve" | "compare" | "worth" | "mana" if not answer["trusted"]:
            return _("These games cannot be relied on, so the advisor draws no conclusion.")
        case "improve":
            return " ".join([_swaps_found(answer), *_mostly_locked(answer)])
        case "compare":
            return _difference(answer, measure)
        case "worth":
            return _("What each card does for the deck. A positive figure is better for the goal.")
        case "mana" if not answer["curves"]:
            return _("This deck has no balance to tune: its cards are all of one kind.")
        case "mana":
            return " ".join(_best_mix(curve, measure) for curve in answer["curves"])
    if answer["legal"] is None:
        return _(
            "These cards of your collection fill the deck, but it cannot be confirmed as legal."
        )
    if answer["legal"]:
        return _("These cards of your collection make the deck legal.")
    return _("Your collection cannot fill this deck. Cards still missing: {missing}.").format(
        **answer
    )


def players(answer: Json) -> str:
    return played_by(*(answer.get(key, "quick") for key in ("player", "opponent_player")))


def few_lands(deck: DeckList, usual_share: float) -> Iterator[Caution]:
    """A deck that a collection without lands has filled is legal, and cannot be played."""
    main = deck.within(Zone.MAIN)
    lands = sum(entry.count for entry in main if entry.card and not entry.card.on_curve)
    if lands < (usual := round(deck.size(Zone.MAIN) * usual_share)) * _FEW_LANDS:
        message = _("Lands: only {lands}, where about {usual} are usual. Add some to your cards.")
        yield Caution("few-lands", message.format(lands=lands, usual=usual))


def proposals(answer: Json) -> list[Proposal]:
    if answer.get("added"):
        cards = "; ".join("{count} {name}".format(**each) for each in answer["added"])
        is_whole = answer["legal"] is not False
        return [Proposal(_("Complete from the collection"), cards, answer["changes"], is_whole)]
    measure = MEASURES[answer["goal"]]
    # xgettext: no-python-format
    effect = _("The deck {gain} (95% interval: {interval}).")
    unseen = _("The gain leaves out this text of {name}: {text}")
    return [
        Proposal(
            "−{count} {out}, +{count} {in}".format(**swap),
            effect.format(gain=measure.said(swap["gain"]), interval=_interval(swap, measure)),
            swap["changes"],
            caveats=tuple(unseen.format(**card) for card in swap["unseen"]),
        )
        for swap in answer.get("swaps", ())
        if answer["trusted"]
    ]


def sections(answer: Json) -> list[Section]:
    """All but the summary, the proposals and the curves."""
    measure = MEASURES[answer["goal"]]
    found = _values(answer, measure)
    if "cards" in answer:
        found.append(_worth(answer, measure))
    found = [replace(each, doubts=trust.reasons(answer)) for each in found]
    if answer.get("locked"):
        rows = tuple((card["name"], card["reason"]) for card in answer["locked"])
        table = Table((_("Card"), _("Why")), rows)
        found.append(Section(key="locked", title=_("Cards that were not cut"), table=table))
    if answer["unmodelled"]:
        note = _("Some text is not played: {cards}.").format(cards="; ".join(answer["unmodelled"]))
        found.append(Section(key="coverage", title=_("Coverage"), note=note, warning=True))
    return found


def curve_table(curve: Json, goal: str) -> Table:
    measure = MEASURES[goal]
    rows = ((str(point["count"]), _gain(point, measure)) for point in curve["points"])
    return Table((curve["label"], _(measure.heading)), tuple(rows))


def _swaps_found(answer: Json) -> str:
    if answer["swaps"]:
        return _(
            "These swaps are clearly better. Each was measured alone, so gains may not add up."
        )
    if not answer["candidates"]["fit"]:
        return _(
            "There is no card to try: none fits your search, price or collection. Widen them and "
            "ask again."
        )
    if not answer["candidates"]["cuts"]:
        return _("Every card is locked, so there is nothing to swap. Unlock some and ask again.")
    if not answer["candidates"]["tried"]:
        return _(
            "No card that the simulator fully models fits your limits. Widen them and ask again."
        )
    return _("No swap that was tried is clearly better than the deck as it is.")


def _mostly_locked(answer: Json) -> Iterator[str]:
    if 0 < answer["candidates"]["cuts"] < len(answer["locked"]):
        yield _("Most cards were locked; unlock some to have them judged too.")


def _difference(answer: Json, measure: Measure) -> str:
    low, high = answer["interval"]
    if low <= 0 <= high:
        sentence = _(
            # xgettext: no-python-format
            "Neither deck is clearly better: on the same shuffles, “{better}” {gain}, "
            "which is within chance (95% interval: {interval})."
        )
    else:
        sentence = _(
            # xgettext: no-python-format
            "“{better}” is better than “{worse}”: on the same shuffles, it {gain} "
            "(95% interval: {interval})."
        )
    if answer["same_result"] == 1:
        sentence = _("The two decks did exactly as well in every game.")
    sign = 1 if answer["gain"] >= 0 else -1
    worse, better = (answer["deck"], answer["other"])[::sign]
    ends = {"interval": sorted(sign * end for end in (low, high))}
    gain = measure.said(abs(answer["gain"]))
    return sentence.format(better=better, worse=worse, gain=gain, interval=_interval(ends, measure))


def _best_mix(curve: Json, measure: Measure) -> str:
    if curve["best"] == curve["now"]:
        return _("{label}: no other count is clearly better than {now}.").format(**curve)
    gain = next(point["gain"] for point in curve["points"] if point["count"] == curve["best"])
    sentences = [_("{label}: with {best} rather than {now}, the deck {gain}.")]
    if 0 < curve["best"] == curve["points"][0]["count"] or curve["best"] - curve["now"] == STEPS:
        sentences.append(_("That is the furthest count tried, so the best may lie beyond it."))
    if cards := "; ".join(curve["undervalued"]):
        sentences.append(
            _("Beware: that cuts cards whose use this goal cannot fully see: {cards}.")
        )
    return " ".join(sentences).format(gain=measure.said(gain), cards=cards, **curve)


def _values(answer: Json, measure: Measure) -> list[Section]:
    """How the deck does, and the one that it is compared with."""
    names = {"baseline": answer["deck"], "others": answer.get("other", "")}
    values = {key: answer[key] for key in names if answer.get(key)}
    if not values:
        return []
    if "win_turn" not in answer["baseline"]:
        figures = tuple(_value(names[key], value, measure) for key, value in values.items())
        return [Section(key="value", title=_(measure.label), note=_method(answer), figures=figures)]
    found: list[Section] = []
    for key, value in values.items():
        section = win_turn_section(answer | value, "" if found else _method(answer))
        found.append(replace(section, key=key, title=f"{section.title}: {names[key]}"))
    return found


def _method(answer: Json) -> str:
    if turn := answer["baseline"].get("unwon_turn"):
        unwon = _("In gains, a game that is lost, or not won sooner, counts as turn {turn}.")
    else:  # an answer that was stored with no shares won by each turn
        turn, unwon = MOST_TURNS + 1, _("A game that is never won counts as turn {turn}.")
    mirror = _(
        "Each squad fights one from the unchanged deck, so about half is par. For other "
        "opponents, ask to beat other decks."
    )
    notes = {"speed": [unwon.format(turn=turn)], "squad": [mirror]}.get(answer["goal"], [])
    if "games" in answer:
        notes.append(_("Games on fresh shuffles: {games}.").format(games=show(answer["games"])))
    if answer.get("cut_short"):
        notes.append(
            _("Fewer games than usual fitted the time, so the same seed may give another answer.")
        )
    if "candidates" in answer:
        tried = _(
            "Cards tried: {tried} of the {fit} within your limits; a query points the search."
        )
        notes.append(tried.format(**answer["candidates"]))
    return " ".join(notes)


def _worth(answer: Json, measure: Measure) -> Section:
    parts = ("opening", "one_more", "one_fewer")
    notes = [
        _(
            "“In the opening hand” compares the games that began with the card and those that did "
            "not. One copy more or fewer trades it with an average card of the deck, legal or not."
        )
    ]
    if any(card["caveat"] for card in answer["cards"]):
        notes.append(_("A card with * may be worth more: this goal cannot fully see its use."))
    return Section(
        key="worth",
        title=_(measure.heading),
        note=" ".join(notes),
        table=Table(
            (_("Card"), _("Copies"), _("In the opening hand"), _("One more"), _("One fewer")),
            tuple(
                (
                    card["name"] + " *" * bool(card["caveat"]),
                    str(card["count"]),
                    *(_gain(card[part], measure) for part in parts),
                )
                for card in answer["cards"]
            ),
        ),
    )


def _value(label: str, value: Json, measure: Measure) -> Figure:
    low, high = value["interval"]
    return Figure(label, value["value"], measure.unit, (low, high))


def _gain(gain: Json | None, measure: Measure) -> str:
    if gain is None:
        return show(None)
    reach = (gain["interval"][1] - gain["interval"][0]) / 2
    return f"{measure.amount(gain['gain'], signed=True)} ± {measure.amount(reach)}"


def _interval(gain: Json, measure: Measure) -> str:
    low, high = map(measure.amount, gain["interval"])
    return _("{low} to {high}").format(low=low, high=high)
