"""Banned cards, restricted cards and banned pairs, from a game's dated list or a house's own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from msgspec import structs
from rapidfuzz import fuzz, process

from cards.banlists import BanList, unknown_names
from cards.facts import CardFacts
from cards.lookup import Catalogue
from decks.formats import mends, wording
from decks.formats.context import Context
from decks.formats.format import Findings, Format, Rule
from decks.formats.review import Pile, Review, key_of, names_in, piles_of
from decks.formats.rules.copies import too_many
from decks.lists import Entry
from decks.verdicts import Caution, Violation

FRESH_FOR_MONTHS = 6
_ALIKE_SCORE = 80


@dataclass(frozen=True, kw_only=True)
class DatedBans(Rule):
    """The game's ban list, as the context has it."""

    own_section_only: bool = False  # what is banned from built decks may still be drafted

    def in_force(self, format: Format, context: Context) -> BanList | None:
        """The part of the list that applies to this format, or None if it has no such part."""
        whole = context.ban_list
        if whole is None:
            return None
        own = [
            names for to, names in whole.banned_in.items() if key_of(to) == key_of(format.base_id)
        ]
        extra = tuple(name for names in own for name in names)
        if self.own_section_only:
            return BanList(as_of=whole.as_of, banned=extra) if own else None
        return structs.replace(whole, banned=whole.banned + extra, banned_in={})

    def barred(self, format: Format, context: Context) -> frozenset[str]:
        bans = self.in_force(format, context)
        return _whole_names(bans.banned if bans else (), context.catalogue)

    def check(self, review: Review) -> Findings:
        bans = self.in_force(review.format, review.context)
        if bans is None:
            heading = (
                f", under “Banned in {review.format.base_id}:”" if self.own_section_only else ""
            )
            yield Caution(
                "ban-list-missing",
                f"No ban list is loaded for {review.format.name}, so banned cards were not "
                f"checked. Add one on the catalogue page{heading}.",
            )
            return
        source = f"the ban list of {bans.as_of.isoformat()}"
        yield from _check_list(bans, source, review)
        if _is_stale(bans.as_of, review.context.today):
            yield Caution(
                "ban-list-old",
                f"This verdict uses {source}, which is over {FRESH_FOR_MONTHS} months old. "
                "Check for a newer one, and replace it on the catalogue page.",
            )
        elif bans.as_of > review.context.today:
            yield Caution("ban-list-early", f"This verdict uses {source}, a day still to come.")


@dataclass(frozen=True)
class HouseBans(Rule):
    banned: tuple[str, ...]
    restricted: tuple[str, ...]

    def barred(self, format: Format, context: Context) -> frozenset[str]:
        return _whole_names(self.banned, context.catalogue)

    def check(self, review: Review) -> Findings:
        bans = BanList(as_of=review.context.today, banned=self.banned, restricted=self.restricted)
        return _check_list(bans, "the house list", review)


@dataclass(frozen=True, kw_only=True)
class PoolWithBans(Rule):
    """A pool whose cards carry their own bans, which a house format can lift and keep the pool."""

    bans: bool = True


def banned(entries: Iterable[Entry], where: str, review: Review) -> Findings:
    for pile in piles_of(entries):
        yield Violation(
            "banned",
            f"“{pile.name}” is banned {where}. Remove {wording.copies(pile.count)}.",
            cards=pile.names,
            mends=mends.remove(review.deck, pile.entries),
        )


def restricted(entries: Iterable[Entry], where: str, review: Review) -> Findings:
    for pile in piles_of(entries):
        if pile.count > 1:
            yield too_many("restricted", pile, 1, f"it is restricted {where} to", review)


class _DeckNames:
    """A deck's entries under every name that a list may call them by."""

    def __init__(self, review: Review) -> None:
        self._catalogue = review.context.catalogue
        self.by_key: dict[str, list[Entry]] = {}
        for entry in review.entries:
            faces = {key_of(face.name) for face in entry.card.faces} if entry.card else set()
            for key in faces | (_whole_keys(entry.card) if entry.card else {key_of(entry.name)}):
                self.by_key.setdefault(key, []).append(entry)

    def called(self, *names: str) -> list[Entry]:
        """The entries that these names mean, each once, though a list may name both its faces."""
        found = {
            id(entry): entry
            for key in map(key_of, names)
            for entry in self.by_key.get(key, ())
            if entry.card is None or _means(key, entry.card, self._catalogue)
        }
        return list(found.values())


def _check_list(bans: BanList, source: str, review: Review) -> Findings:
    deck = _DeckNames(review)
    forbidden = deck.called(*bans.banned)
    yield from banned(forbidden, f"by {source}", review)
    # A card on both lists has been moved up from restricted, and the old line left behind.
    limited = [entry for entry in deck.called(*bans.restricted) if entry not in forbidden]
    yield from restricted(limited, f"by {source}", review)
    for first, second in bans.pairs:
        one, other = Pile(tuple(deck.called(first))), Pile(tuple(deck.called(second)))
        if one.entries and other.entries and one != other:
            yield Violation(
                "banned-pair",
                f"“{one.name}” and “{other.name}” may not share a deck, by {source}. Remove "
                f"{wording.copies(one.count)} of the first or {other.count} of the second.",
                cards=one.names + other.names,
            )
    if unknown := unknown_names(bans, review.context.catalogue):
        yield _misspelt(unknown, source, deck)


def _misspelt(unknown: Sequence[str], source: str, deck: _DeckNames) -> Caution:
    """A listed name that is no card bans nothing, and the judge must know that it did not."""
    alike = names_in(
        entry
        for name in unknown
        for key, _, _ in process.extract(
            key_of(name), deck.by_key.keys(), scorer=fuzz.ratio, score_cutoff=_ALIKE_SCORE
        )
        for entry in deck.by_key[key]
    )
    suspects = f" It may mean {wording.named(alike)} in this deck." if alike else ""
    return Caution(
        "ban-list-spelling",
        f"{source.capitalize()} names {wording.named(unknown)}, which the catalogue does not "
        f"have, so a ban may have been missed.{suspects} Correct the list, or import the cards.",
        cards=alike,
    )


def _whole_keys(card: CardFacts) -> set[str]:
    return {key_of(name) for name in (card.name, *card.aliases)}


def _means(key: str, card: CardFacts, catalogue: Catalogue) -> bool:
    """A face's name means its card, unless it is the whole name of another real card."""
    return key in _whole_keys(card) or not any(
        other.playable and not other.practice and key in _whole_keys(other)
        for other in catalogue.cards_under(key)
    )


def _whole_names(listed: Iterable[str], catalogue: Catalogue) -> frozenset[str]:
    return frozenset(
        card.name
        for key in map(key_of, listed)
        for card in catalogue.cards_under(key)
        if _means(key, card, catalogue)
    )


def _is_stale(as_of: date, today: date) -> bool:
    months = (today.year - as_of.year) * 12 + today.month - as_of.month
    return (months, today.day) > (FRESH_FOR_MONTHS, as_of.day)
