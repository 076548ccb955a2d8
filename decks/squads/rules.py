"""The rules of a squad, each a function from the squad to its violations."""

from collections.abc import Iterable, Iterator, Sequence

from decks.squads.bills import Bill
from decks.squads.recruits import Recruit
from decks.squads.terms import MOST_FLYER_COST, MOST_RECRUITS, MOST_TERRAINS
from decks.verdicts import Violation


def squad_size(cards: int) -> Iterator[Violation]:
    if cards > MOST_RECRUITS:
        yield Violation(
            "squad-size",
            f"The squad has {cards} cards and may have {MOST_RECRUITS}: "
            f"take out {cards - MOST_RECRUITS}.",
        )


def crystals(squad: Sequence[Recruit], bill: Bill) -> Iterator[Violation]:
    if not bill.shortfall:
        return
    if bill.silver.spent < bill.silver.budget:
        at_fault = [recruit for recruit in squad if recruit.needs_gold]
        mend = f"take out {bill.shortfall} or more in elite cards, which silver cannot pay for"
    else:
        at_fault = list(squad)
        mend = f"the silver is spent too, so take out {bill.shortfall} or more in cards"
    yield Violation(
        "crystals",
        f"The squad needs {bill.gold.spent} gold and has {bill.gold.budget}: {mend}.",
        names(at_fault),
    )


def flyers(squad: Sequence[Recruit]) -> Iterator[Violation]:
    flying = [recruit for recruit in squad if recruit.flyer]
    if (cost := sum(recruit.cost for recruit in flying)) > MOST_FLYER_COST:
        yield Violation(
            "flyers",
            f"The flyers cost {cost} crystals together and may cost {MOST_FLYER_COST}: "
            f"take out {cost - MOST_FLYER_COST} or more in flyers.",
            names(flying),
        )


def terrain(squad: Sequence[Recruit]) -> Iterator[Violation]:
    terrains = [recruit for recruit in squad if recruit.terrain]
    if len(terrains) > MOST_TERRAINS:
        yield Violation(
            "terrain",
            f"The squad has {len(terrains)} terrains and may have {MOST_TERRAINS}: "
            f"take out {len(terrains) - MOST_TERRAINS}.",
            names(terrains),
        )


def unique(squad: Sequence[Recruit]) -> Iterator[Violation]:
    for copies in repeated_names(squad):
        if any(recruit.card.unique for recruit in copies):
            yield Violation(
                "unique",
                f"“{copies[0].card.name}” is unique, and the squad has {len(copies)}: "
                f"take out {len(copies) - 1}.",
                names(copies),
            )


def refusals(squad: Sequence[Recruit]) -> Iterator[Violation]:
    reported = set()
    for place, recruit in enumerate(squad):
        refusal = recruit.perks.refusal
        if refusal is None or recruit.card.key in reported:
            continue
        others = (*squad[:place], *squad[place + 1 :])
        refused = [other for other in others if other.falls_under(refusal)]
        if len(refused) > refusal.tolerates:
            reported.add(recruit.card.key)
            yield Violation(
                "recruiting",
                f"“{recruit.card.name}” says «{refusal.text.rstrip('.')}»: take it out, "
                f"or {len(refused) - refusal.tolerates} of {', '.join(names(refused))}.",
                names([recruit, *refused]),
            )


def make_up(squad: Sequence[Recruit]) -> Iterator[Violation]:
    """The rules on what may stand together. No card added to a squad can mend one of them."""
    for rule in (flyers, terrain, unique, refusals):
        yield from rule(squad)


def repeated_names(squad: Sequence[Recruit]) -> list[list[Recruit]]:
    by_name: dict[str, list[Recruit]] = {}
    for recruit in squad:
        by_name.setdefault(recruit.name_key, []).append(recruit)
    return [copies for copies in by_name.values() if len(copies) > 1]


def names(recruits: Iterable[Recruit]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(recruit.card.name for recruit in recruits))
