"""Judging a squad, and finding the best one in a deal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from base.errors import UserError
from base.words import _
from cards.games.berserk import BerserkCard
from cards.lookup import Catalogue
from decks.decklist import DeckList, Entry, Zone
from decks.formats import Format
from decks.formats.setups import Crystals
from decks.formats.verdicts import Caution, Violation
from decks.squads import rules
from decks.squads.bills import CrystalSums, bill_for, elements_of
from decks.squads.cautions import cautions
from decks.squads.recruits import Recruit
from decks.squads.search import best_of
from decks.squads.terms import DEAL, Terms

# A few cards add to a deal. Each card more doubles the search, so a whole deck is refused.
MOST_DEALT = 20
MOST_CHECKED = 250


@dataclass(frozen=True, kw_only=True)
class SquadVerdict:
    squad: tuple[Entry, ...]
    left_out: tuple[Entry, ...]  # the rest of the deal
    gold: CrystalSums
    silver: CrystalSums
    elements: tuple[str, ...]
    score: int
    violations: tuple[Violation, ...]
    warnings: tuple[Caution, ...]

    @property
    def legal(self) -> bool:
        return not self.violations

    @property
    def crystals(self) -> int:
        return self.gold.spent + self.silver.spent

    def as_json(self) -> dict[str, Any]:
        return {
            "legal": self.legal,
            "squad": [{"name": each.name, "count": each.count} for each in self.squad],
            "left_out": [{"name": each.name, "count": each.count} for each in self.left_out],
            "crystals": self.crystals,
            "gold": _sums_json(self.gold),
            "silver": _sums_json(self.silver),
            "elements": list(self.elements),
            "score": self.score,
            "violations": [
                {**_remark_json(each), "suggestions": list(each.suggestions)}
                for each in self.violations
            ],
            "warnings": [_remark_json(each) for each in self.warnings],
        }


def has_squads(format: Format) -> bool:
    return isinstance(format.setup, Crystals)


def check_squad(cards: DeckList, terms: Terms, catalogue: Catalogue | None = None) -> SquadVerdict:
    """Judge the cards as a squad. With a catalogue, an unknown name gets suggestions."""
    size = cards.size(Zone.MAIN)
    if size > MOST_CHECKED:
        message = _("The list has {size} cards; up to {most} are checked as a squad.")
        raise UserError(message.format(size=size, most=MOST_CHECKED))
    squad = _recruits(cards)
    faults = (*_unknown(cards, catalogue), *rules.squad_size(size))
    return _verdict(squad, squad, terms, faults, tuple(_set_aside(cards)))


def best_squad(dealt: DeckList, terms: Terms, catalogue: Catalogue | None = None) -> SquadVerdict:
    """The legal squad that spends the most crystals. An unknown card is a violation, left out."""
    size = dealt.size(Zone.MAIN)
    if size > MOST_DEALT:
        message = _(
            "A deal is {deal} cards, and this list has {size}: give the cards that were dealt "
            "(at most {most}), or simulate the deck to see its squads."
        )
        raise UserError(message.format(deal=DEAL, size=size, most=MOST_DEALT))
    remarks = list(_set_aside(dealt))
    if size != DEAL:
        message = _("A deal is {deal} cards, and this one has {size}.")
        remarks.append(Caution("deal-size", message.format(deal=DEAL, size=size)))
    offered = _recruits(dealt)
    faults = tuple(_unknown(dealt, catalogue))
    return _verdict(best_of(offered, terms), offered, terms, faults, tuple(remarks))


def _verdict(
    squad: Sequence[Recruit],
    offered: Sequence[Recruit],
    terms: Terms,
    faults: tuple[Violation, ...],
    remarks: tuple[Caution, ...],
) -> SquadVerdict:
    bill = bill_for(squad, terms)
    cards = {recruit.card.key: recruit.card for recruit in offered}
    taken = Counter(recruit.card.key for recruit in squad)
    left = Counter(recruit.card.key for recruit in offered) - taken
    # A name that is not known may be the creature, and is reported already.
    lifeless = () if faults else tuple(rules.some_creature(squad))
    return SquadVerdict(
        squad=tuple(Entry.of(card, taken[key]) for key, card in cards.items() if taken[key]),
        left_out=tuple(Entry.of(card, left[key]) for key, card in cards.items() if left[key]),
        gold=bill.gold,
        silver=bill.silver,
        elements=tuple(sorted(elements_of(squad))),
        score=sum(recruit.worth for recruit in squad),
        violations=(*faults, *lifeless, *rules.crystals(squad, bill), *rules.make_up(squad)),
        warnings=(*remarks, *cautions(squad, offered)),
    )


def _recruits(cards: DeckList) -> list[Recruit]:
    recruits = []
    for entry in cards.within(Zone.MAIN):
        if isinstance(entry.card, BerserkCard):
            recruits += [Recruit.of(entry.card)] * entry.count
        elif entry.card is not None:
            raise UserError(_("“{card}” is not a Berserk card.").format(card=entry.name))
    return recruits


def _unknown(cards: DeckList, catalogue: Catalogue | None) -> Iterator[Violation]:
    for name in dict.fromkeys(each.name for each in cards.within(Zone.MAIN) if each.card is None):
        likely = catalogue.suggestions(name) if catalogue else ()
        fault = _("No card is called “{name}”, so the sums leave it out.").format(name=name)
        mend = _("Check its spelling, or import it.")
        if likely:
            mend = _("Did you mean “{name}”?").format(name=likely[0])
        yield Violation("unknown-card", f"{fault} {mend}", (name,), likely)


def _set_aside(cards: DeckList) -> Iterator[Caution]:
    if aside := tuple(dict.fromkeys(each.name for each in cards.entries if each.zone != Zone.MAIN)):
        message = _("Cards outside the main list are not counted: {cards}.")
        yield Caution("not-counted", message.format(cards=", ".join(aside)), aside)


def _sums_json(sums: CrystalSums) -> dict[str, Any]:
    return {
        "budget": sums.budget,
        "spent": sums.spent,
        "income": [asdict(line) for line in sums.income],
        "payments": [asdict(line) for line in sums.payments],
    }


def _remark_json(remark: Violation | Caution) -> dict[str, Any]:
    return {"code": remark.code, "message": remark.message, "cards": list(remark.cards)}
