"""Each kind of study, from its order to its JSON."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import cast

import numpy as np
from msgspec.structs import replace

from decks.lists import DeckList, Zone
from deckwright.errors import UserError
from deckwright.words import _, later
from simulator.advisor.filling import Filler, Filling
from simulator.advisor.gains import Gain
from simulator.advisor.locks import unseen_text, usual_locks
from simulator.advisor.mixes import curves
from simulator.advisor.racing import race
from simulator.advisor.swaps import Swap, advise
from simulator.advisor.worth import worth_of_cards
from simulator.engine.estimates import Json
from simulator.engine.plan import plan_cards
from simulator.planning import Prepared, own_effects
from simulator.studies.applying import changed
from simulator.studies.asking import keys_named
from simulator.studies.pool import pool_of
from simulator.studies.study import Study
from simulator.studies.telling import few_lands, low_coverage, summary

_MOST_COMPARED = 2_000_000  # games; past that, no player could feel the difference


def answer(study: Study) -> Json:
    """The kind's own keys, and those that all share."""
    order, started = study.order, time.perf_counter()
    kind = KINDS[order.kind]
    kind.check(study)
    own = kind.answer(study)
    seats = [order.deck, *order.against, *([order.other] if order.other else [])]
    coverages = [each.simulation.coverage(each.plan, duel=bool(order.against)) for each in seats]
    shared = {
        "study": order.kind,
        "deck": order.deck.plan.deck,
        "goal": order.asked.goal,
        "seed": order.asked.seed,
        "unmodelled": sorted({card.name for each in coverages for card in each.unmodelled}),
        "seconds": round(time.perf_counter() - started, 2),
    }
    low = low_coverage([each.plan.deck for each in seats], coverages)
    # That a deck to be completed is short of cards needs no saying.
    warnings = () if order.kind == "complete" else (*low, *order.deck.warnings)
    warned = replace(order.deck, warnings=warnings)
    found = warned.warned_of(seats[1:]).with_warnings(shared | own)
    return found | {"summary": summary(found)}


def _playable(study: Study) -> None:
    order = study.order
    if order.kind != "improve":  # there, a want may be of cards that the deck has yet to gain
        study.goal(order.other.plan.cards if order.other else ())
    for deck in filter(None, (order.deck, order.other)):
        for table in [[each] for each in order.against] or [[]]:
            deck.facing(table)


def _legal(study: Study) -> None:
    _playable(study)
    _locks(study)
    for violation in study.judge.verdict(study.deck, study.format).violations:
        message = _("The advisor proposes only legal decks, so mend this one first. {fault}")
        raise UserError(message.format(fault=violation.message))


def _locks(study: Study) -> dict[str, str]:
    deck, asked = study.order.deck, study.order.asked
    usual = usual_locks(deck.simulation, deck.plan, duel=bool(study.order.against))
    freed = keys_named(asked.unlock, deck.plan)
    own = dict.fromkeys(keys_named(asked.lock, deck.plan), _("You locked it."))
    return {key: reason for key, reason in (own | usual).items() if key in own or key not in freed}


def _improve(study: Study) -> Json:
    asked, locks = study.order.asked, _locks(study)
    study.progress(_("Gathering the candidates"))
    pool = pool_of(study, owned_only=asked.owned, any_color=bool(asked.query.strip()))

    def is_legal(swap: Swap) -> bool:
        changes = [(swap.out.card, -swap.count), (swap.into.card, swap.count)]
        return study.judge.verdict(changed(study.deck, changes), study.format).legal

    def unseen(swap: Swap) -> list[Json]:
        texts = (
            (line.card.name, unseen_text(bench.simulation, line, bench.goal))
            for line in (swap.out, swap.into)
        )
        return [{"name": name, "text": text} for name, text in texts if text]

    bench = study.bench(pool)
    advice = advise(bench, pool, locks, is_legal, asked.swaps)
    return {
        "swaps": [
            {
                "out": swap.out.card.name,
                "in": swap.into.card.name,
                "count": swap.count,
                **gain.as_json(),
                "unseen": unseen(swap),
                "changes": {swap.out.card.key: -swap.count, swap.into.card.key: swap.count},
            }
            for swap, gain in advice.swaps
        ],
        "baseline": advice.baseline.as_value(bench.goal.measure),
        "games": advice.games,
        "candidates": {"fit": len(pool), "tried": advice.tried, "cuts": advice.cuts},
        "locked": [
            {"name": line.card.name, "reason": locks[line.card.key]}
            for line in bench.plan.within(Zone.MAIN)
            if line.card.key in locks
        ],
    }


def _compare(study: Study) -> Json:
    other = cast(Prepared, study.order.other).plan
    bench = study.bench(other.cards)
    games = min(bench.share(1, 2), _MOST_COMPARED)
    mine, theirs = bench.fresh_scores([bench.plan, other], games, (0, 1))
    return {
        "other": other.deck,
        **Gain.of(theirs - mine).as_json(),
        "baseline": Gain.of(mine).as_value(bench.goal.measure),
        "others": Gain.of(theirs).as_value(bench.goal.measure),
        "games": games,
        "same_result": round(float(np.mean(mine == theirs)), 6),
    }


def _worth(study: Study) -> Json:
    bench = study.bench()
    baseline, cards = worth_of_cards(bench)
    return {
        "baseline": baseline.as_value(bench.goal.measure),
        "cards": [
            {
                "name": each.line.card.name,
                "count": each.line.count,
                "opening": each.opening and each.opening.as_json(),
                "one_more": each.one_more and each.one_more.as_json(),
                "one_fewer": each.one_fewer and each.one_fewer.as_json(),
            }
            for each in cards
        ],
    }


def _mana(study: Study) -> Json:
    bench = study.bench()
    baseline, found = curves(bench)
    return {
        "baseline": baseline.as_value(bench.goal.measure),
        "curves": [
            {
                "label": curve.label,
                "now": curve.now,
                "best": curve.best,
                "points": [{"count": n, **gain.as_json()} for n, gain in curve.gains.items()],
            }
            for curve in found
        ],
    }


def _shortfall(study: Study) -> int:
    """The copies that the deck lacks, if that is all that is wrong with it."""
    for violation in study.judge.verdict(study.deck, study.format).violations:
        if violation.code != "deck-size":
            message = _("More cards cannot mend this, so mend it first. {fault}")
            raise UserError(message.format(fault=violation.message))
    if (wanted := study.format.main_size - study.deck.size(Zone.MAIN, Zone.COMMANDER)) <= 0:
        raise UserError(_("The deck has all the cards that its format asks for."))
    return wanted


def _complete(study: Study) -> Json:
    own, wanted = study.order.deck, _shortfall(study)
    study.progress(_("Gathering the candidates"))
    stock = {line.card.key: line for line in pool_of(study, owned_only=True, any_color=True)}
    texts = own_effects(study.owner, study.format)

    def filled(filling: Filling) -> DeckList:
        return changed(study.deck, ((stock[key].card, n) for key, n in filling.items()))

    def allows(filling: Filling) -> bool:
        violations = study.judge.verdict(filled(filling), study.format).violations
        return all(violation.code == "deck-size" for violation in violations)

    fillings = Filler(own.simulation, own.plan, list(stock.values()), wanted, allows).fillings()
    best, outcome = fillings[0], {}
    if legal := study.judge.verdict(filled(best), study.format).legal:
        plans = [replace(own.plan, cards=plan_cards(filled(each), texts)) for each in fillings]
        bench = study.bench(stock.values(), plans[0])
        [place] = race(bench, list(enumerate(plans)), keep=1, span=(0, 0.3))
        [scores] = bench.fresh_scores([plans[place]], bench.share(0.05), (0.3, 1))
        best = fillings[place]
        coverage = own.simulation.coverage(plans[place], duel=bool(study.order.against))
        outcome = {
            "baseline": Gain.of(scores).as_value(bench.goal.measure),
            "unmodelled": [card.name for card in coverage.unmodelled],
        }
    return outcome | {
        "warnings": [asdict(each) for each in few_lands(filled(best), own.simulation.land_share)],
        "legal": legal,
        "added": [{"name": stock[key].card.name, "count": count} for key, count in best.items()],
        "missing": wanted - sum(best.values()),
        "changes": best,
    }


@dataclass(frozen=True)
class Kind:
    label: str
    title: str  # of its job
    check: Callable[[Study], object]  # quick; raises UserError for what cannot be answered
    answer: Callable[[Study], Json]


KINDS = {
    "improve": Kind(later("Find swaps"), later("Swaps for {deck}"), _legal, _improve),
    "worth": Kind(
        later("Each card's worth"), later("Each card's worth in {deck}"), _playable, _worth
    ),
    "mana": Kind(later("Mana"), later("The mana of {deck}"), _playable, _mana),
    "compare": Kind(later("Compare"), later("{deck} compared with {other}"), _playable, _compare),
    "complete": Kind(later("Complete my deck"), later("Completing {deck}"), _shortfall, _complete),
}
