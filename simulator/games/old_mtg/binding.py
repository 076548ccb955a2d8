"""Writes a deck's compiled cards into a rulebook, giving each part its row."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import TypeVar

from base.errors import UserError
from base.words import _
from simulator.engine.records import fill
from simulator.engine.state import NO_CARD
from simulator.games.old_mtg import card_summary, roles, rulebook
from simulator.games.old_mtg.abilities import (
    ALWAYS,
    ANY_SIZE,
    FREE,
    ZERO,
    Ability,
    Amount,
    CompiledCard,
    CompiledFace,
    Cost,
    Effect,
    Kind,
    ManaAbility,
)
from simulator.games.old_mtg.rulebook import (
    AbilityRow,
    CostRow,
    FaceRow,
    LandRow,
    Rulebook,
    SourceRow,
)
from simulator.games.old_mtg.state import CURVE_TURNS
from simulator.games.old_mtg.vocabulary import IDENTITY, Count, Op, Side, When, Who

T = TypeVar("T", bound=Hashable)

LAND_DROP_TURNS = 7  # the report follows land drops at least this far
_LAST_BIT = 62
_CHANGED_BY_COMBAT = (Count.ATTACKING, Count.ATTACKED, Count.UNTAPPED, Count.LIFE, Count.LIFE_TAKEN)


def curve_turn(cost: Cost) -> int:
    return max(1, cost.mana)


def demands_of(cards: Sequence[CompiledCard]) -> tuple[list[Cost], list[int]]:
    """The different costs in the order of their turns, and each card's place among them or -1."""
    costs = [card_summary.curve_cost(card.faces[0]) for card in cards]
    asked = dict.fromkeys(cost for cost in costs if cost and cost.mana <= CURVE_TURNS)
    demands = sorted(asked, key=curve_turn)
    return demands, [demands.index(cost) if cost and cost in asked else -1 for cost in costs]


def bind(
    books: Sequence[Rulebook], decks: Sequence[tuple[Sequence[CompiledCard], int]]
) -> list[list[CompiledFace]]:
    """Each deck is its cards and its colour identity; card n becomes row n of its book.

    Gives the face in each row of each book, backs and tokens included.
    """
    kinds: dict[Kind, int] = {}
    binders = [_bound(book, *deck, kinds) for book, deck in zip(books, decks, strict=True)]
    for binder in binders:
        binder.write_kinds()
    return [binder.faces for binder in binders]


def _bound(
    book: Rulebook, cards: Sequence[CompiledCard], identity: int, kinds: dict[Kind, int]
) -> "_Binder":
    binder = _Binder(book, [_with_identity(card.faces[0], identity) for card in cards], kinds)
    for row, card in enumerate(cards):
        binder.write_card(row, [_with_identity(face, identity) for face in card.faces])
    demands, places = demands_of(cards)
    for row, place in enumerate(places):
        book.faces[row].demand = place
    for place, cost in enumerate(demands):
        book.demand[place].turn = curve_turn(cost)
        binder.write_cost(book.demand[place].cost, cost)
    book.demands, book.amounts_used = len(demands), len(binder.amounts)
    book.curve_turns = max([LAND_DROP_TURNS, *map(curve_turn, demands)])
    return binder


def _with_identity(face: CompiledFace, identity: int) -> CompiledFace:
    """Without a commander, "your commander's colour identity" makes no mana at all."""

    def known(kinds: int) -> int:
        return kinds & ~IDENTITY | identity if kinds & IDENTITY else kinds

    mana = [each for each in face.mana if identity or each.makes != (IDENTITY,)]
    return replace(face, mana=tuple(replace(e, makes=tuple(map(known, e.makes))) for e in mana))


def _within(used: int, most: int) -> int:
    if used >= most:
        raise UserError(_("There are more different abilities than the simulator has room for."))
    return used


def _row_of(value: T, rows: dict[T, int], most: int) -> int:
    if value not in rows:
        rows[value] = _within(len(rows), most)
    return rows[value]


class _Binder:
    def __init__(
        self, book: Rulebook, fronts: Sequence[CompiledFace], kinds: dict[Kind, int]
    ) -> None:
        self.book = book
        self.fronts = fronts
        self.faces = list(fronts)
        self.tokens: dict[CompiledFace, int] = {}
        self.kinds = kinds
        self.amounts: dict[Amount, int] = {}
        self.names: dict[str, int] = {}
        self.abilities = self.effects = 0
        for first in (ZERO, ALWAYS):
            self.amount(first)

    def kind(self, kind: Kind) -> int:
        if kind.states:
            self.book.minds_combat = True
        return _row_of(replace(kind, side=Side.EITHER), self.kinds, rulebook.MOST_KINDS)

    def amount(self, amount: Amount) -> int:
        if amount not in self.amounts:
            row = self.book.amounts[_row_of(amount, self.amounts, rulebook.MOST_AMOUNTS)]
            row.fixed, row.times, row.count = amount.base, amount.times, amount.count
            row.kind, row.low, row.high = self.kind(amount.kind), amount.low, amount.high
            row.side = amount.kind.side
            self.book.minds_combat |= amount.count in _CHANGED_BY_COMBAT
        return self.amounts[amount]

    def write_kinds(self) -> None:
        for kind, index in self.kinds.items():
            asked = self.book.kinds[index]
            asked.other, asked.states = kind.other, kind.states
            asked.least_power, asked.most_power = kind.power
            asked.least_toughness, asked.most_toughness = kind.toughness
            asked.asks_more = bool(kind.states) or {kind.power, kind.toughness} != {ANY_SIZE}
        size = rulebook.KINDS_A_WORD
        for row, face in enumerate(self.faces):
            bits = sum(1 << index for kind, index in self.kinds.items() if kind.fits(face))
            words = [bits >> start & (1 << size) - 1 for start in range(0, len(self.kinds), size)]
            fill(self.book.faces[row].kinds, words)

    def write_card(self, row: int, faces: Sequence[CompiledFace]) -> None:
        self._write_face(row, faces[0])
        front = self.book.faces[row]
        if len(faces) > 1:
            front.back = self._new_face(faces[1])
            back = self.book.faces[front.back]
            front.role = max(front.role, back.role)
            front.colors_wanted |= back.colors_wanted
            if back.is_land:
                kinds = front.land.kinds | back.land.kinds
                if not front.is_land:
                    self._write_land(front.land, faces[1])
                front.land.kinds = kinds
        self.book.colors_wanted |= front.colors_wanted

    def _new_face(self, face: CompiledFace) -> int:
        row = _within(len(self.faces), rulebook.MOST_FACES - 1)  # the last row stays blank
        self.faces.append(face)
        self._write_face(row, face)
        return row

    def _write_face(self, index: int, face: CompiledFace) -> None:
        row = self.book.faces[index]
        row.name = self.names.setdefault(face.name, len(self.names))
        row.back, row.rests_as, row.demand = NO_CARD, index, -1
        row.is_land, row.is_creature = face.is_a("land"), face.is_a("creature")
        row.is_permanent, row.is_planeswalker = face.is_a("permanent"), face.is_a("planeswalker")
        row.is_legendary, row.needs_host = face.is_a("legendary"), face.is_a("needs host")
        row.is_token, row.traits = face.is_a("token"), card_summary.traits(face)
        row.land_types = card_summary.land_types(face)
        row.mana_value, row.power, row.toughness = face.mana_value, face.power, face.toughness
        row.keywords, row.toxic = face.keywords, face.toxic
        row.untapped_if, row.life_to_untap = self.amount(face.untapped_if), face.life_to_untap
        row.counters, row.charges = self.amount(face.counters), self.amount(face.charges)
        row.sources, row.plain_mana = len(face.mana), card_summary.plain_mana(face)
        for place, ability in enumerate(face.mana):
            self._write_source(row.source[place], ability, card_summary.always_made(face))
        self._write_land(row.land, face)
        row.role, row.earns_keep = roles.role_of(face), roles.earns_keep(face)
        row.grants = card_summary.keywords_granted(face)
        row.attack_bonus = card_summary.attack_bonus(face)
        row.colors_wanted = card_summary.colors_wanted(face)
        self._write_abilities(index, row, face)

    def _write_land(self, row: LandRow, face: CompiledFace) -> None:
        land = card_summary.as_land(face, self.fronts)
        row.playable, row.kinds, row.mana = face.is_a("land"), land.kinds, land.mana
        row.untapped_if = self.amount(land.untapped_if)
        row.from_turn, row.lands_needed = land.from_turn, land.lands_needed

    def _write_source(self, row: SourceRow, ability: ManaAbility, always: int) -> None:
        cost = ability.cost
        row.made = len(ability.makes)
        fill(row.kinds, [kinds | always for kinds in ability.makes])
        row.times, row.condition = self.amount(ability.times), self.amount(ability.condition)
        row.life, row.energy, row.charges = cost.life, cost.energy, cost.charges
        row.tap, row.sacrifice, row.signet = cost.tap, cost.sacrifice_self, cost.generic > 0
        row.one_color, row.depletes = ability.one_color, ability.depletes

    def _write_abilities(self, index: int, row: FaceRow, face: CompiledFace) -> None:
        # The rows are set aside first, since a token's own abilities are written on the way.
        row.first_ability = self.abilities
        self.abilities = _within(self.abilities + len(face.abilities), rulebook.MOST_ABILITIES)
        row.end_ability = self.abilities
        row.whens = card_summary.union([1 << ability.when for ability in face.abilities])
        self.book.whens |= row.whens
        for offset, ability in enumerate(face.abilities):
            self._write_ability(row.first_ability + offset, ability, index)
            loyalty = row.is_planeswalker and ability.when == When.ACTIVATE
            bit = 0 if loyalty else min(offset + 1, _LAST_BIT)
            self.book.abilities[row.first_ability + offset].bit = 1 << bit

    def _write_ability(self, index: int, ability: Ability, face: int) -> None:
        row = self.book.abilities[index]
        row.when, row.face, row.afterwards = ability.when, face, ability.afterwards
        row.who, row.kind = ability.who, self.kind(ability.kind)
        row.condition, row.discount = self.amount(ability.condition), self.amount(ability.discount)
        row.unless_paid, row.kicked = ability.unless_paid, ability.kicked
        row.once_a_turn, row.once_only = ability.once_a_turn, ability.once_only
        row.has_cost, row.side = ability.cost != FREE, ability.side
        self._write_timing(row, ability, self.faces[face])
        row.animates = any(effect.op == Op.ANIMATE for effect in ability.effects)
        gone = ability.cost.sacrifice_self and any(
            m.cost.sacrifice_self for m in self.faces[face].mana
        )
        row.keeps_source = ability.cost.tap or row.animates or gone
        self.write_cost(row.cost, ability.cost)
        row.first_effect = self.effects
        self.effects = _within(self.effects + len(ability.effects), rulebook.MOST_EFFECTS)
        row.end_effect = self.effects
        for offset, effect in enumerate(ability.effects):
            self._write_effect(row.first_effect + offset, effect, face)

    def _write_timing(self, row: AbilityRow, ability: Ability, face: CompiledFace) -> None:
        row.is_instant, row.reacts = (
            card_summary.is_instant(ability, face),
            card_summary.reacts(ability, face),
        )
        row.answers = any(effect.op == Op.COUNTER for effect in ability.effects)
        row.waits = any(map(card_summary.can_wait, ability.effects))
        row.sweeps = any(each.op >= Op.BURN and each.who == Who.EACH for each in ability.effects)
        self.book.has_instants |= row.is_instant
        self.book.has_answers |= row.answers
        if ability.side != Side.YOURS:
            self.book.whens_across |= 1 << ability.when

    def write_cost(self, row: CostRow, cost: Cost) -> None:
        groups = Counter(cost.pips)
        row.generic, row.pips, row.pip_groups = cost.generic, len(cost.pips), len(groups)
        fill(row.pip_kinds, list(groups))
        fill(row.pip_counts, list(groups.values()))
        row.xs, row.tap, row.sacrifice_self = cost.xs, cost.tap, cost.sacrifice_self
        row.life, row.energy, row.discards = cost.life, cost.energy, cost.discards
        row.counters, row.charges, row.crew = cost.counters, cost.charges, cost.crew
        row.pitches = cost.pitches
        row.sacrifices, row.fodder = cost.sacrifices, self.kind(cost.fodder)

    def _write_effect(self, index: int, effect: Effect, face: int) -> None:
        row = self.book.effects[index]
        row.op, row.who, row.bits, row.place = effect.op, effect.who, effect.bits, effect.place
        row.amount, row.second = self.amount(effect.amount), self.amount(effect.second)
        row.kind, row.condition = self.kind(effect.kind), self.amount(effect.condition)
        row.side, row.player, row.by = effect.kind.side, effect.player, effect.by
        row.or_player, row.divided, row.optional = effect.or_player, effect.divided, effect.optional
        if effect.face and effect.op == Op.ANIMATE:
            row.face = self._animated(effect.face, face)
        elif effect.face:
            if effect.face not in self.tokens:
                self.tokens[effect.face] = self._new_face(effect.face)
            row.face = self.tokens[effect.face]

    def _animated(self, body: CompiledFace, resting: int) -> int:
        """A creature's body over the resting face, whose abilities it shares."""
        face, rest = self.faces[resting], self.book.faces[resting]
        whole = replace(body, keywords=body.keywords | face.keywords, mana=face.mana, abilities=())
        index = self._new_face(whole)
        row = self.book.faces[index]
        row.rests_as, row.whens = resting, rest.whens
        row.first_ability, row.end_ability = rest.first_ability, rest.end_ability
        return index
