"""A card as the compiler understands it: faces with costs, abilities and effects."""

from dataclasses import dataclass

from simulator.games.old_mtg.vocabulary import MANY, Count, Op, Place, Player, Side, When, Who

PERMANENT_TYPES = frozenset(
    {"artifact", "battle", "creature", "enchantment", "land", "planeswalker"}
)
ANY_SIZE = (-MANY * MANY, MANY * MANY)


@dataclass(frozen=True)
class Kind:
    """A description such as "other red creatures". A card fits by any one of the alternatives."""

    alternatives: tuple[frozenset[str], ...] = (frozenset(),)
    other: bool = False
    mana_value: tuple[int, int] = (0, MANY)
    side: Side = Side.EITHER
    # Only a permanent is asked these:
    states: int = 0
    power: tuple[int, int] = ANY_SIZE
    toughness: tuple[int, int] = ANY_SIZE

    @classmethod
    def of(cls, *words: str) -> "Kind":
        return cls((frozenset(words),))

    def fits(self, face: "CompiledFace") -> bool:
        low, high = self.mana_value
        return low <= face.mana_value <= high and any(
            all(face.is_a(word) for word in words) for words in self.alternatives
        )


ANYTHING = Kind()
CREATURE = Kind.of("creature")
LAND = Kind.of("land")


@dataclass(frozen=True)
class Amount:
    """`base + times × count` while the count is from `low` to `high`, and otherwise nothing.

    A condition is an amount too: it holds when it is not zero.
    """

    base: int = 0
    times: int = 0
    count: Count = Count.NOTHING
    kind: Kind = ANYTHING
    low: int = 0
    high: int = MANY


ZERO = Amount()
ONE = ALWAYS = Amount(1)
NEVER = ZERO
X = Amount(times=1, count=Count.X)


@dataclass(frozen=True)
class Cost:
    generic: int = 0
    pips: tuple[int, ...] = ()  # for each symbol, the kinds of mana that pay it
    xs: int = 0
    tap: bool = False
    life: int = 0
    energy: int = 0
    counters: int = 0  # +1/+1 counters to remove
    charges: int = 0  # other counters to remove; a planeswalker's plus is negative
    discards: int = 0
    crew: int = 0
    pitches: int = 0  # cards of the fodder's kind to exile from the hand
    sacrifice_self: bool = False
    sacrifices: int = 0
    fodder: Kind = ANYTHING

    @property
    def mana(self) -> int:
        return self.generic + len(self.pips)


FREE = Cost()


@dataclass(frozen=True)
class Effect:
    op: Op
    amount: Amount = ONE  # for a pump, the power
    second: Amount = ZERO  # for a pump, the toughness; for a dig, the cards looked at
    who: Who = Who.NOBODY
    kind: Kind = ANYTHING
    bits: int = 0  # the keywords given, or the kinds of mana added
    place: Place = Place.HAND
    face: "CompiledFace | None" = None  # the token, or what a permanent becomes
    condition: Amount = ALWAYS
    player: Player = Player.YOU
    by: Who = Who.SELF  # the creature that bites or fights
    or_player: bool = False  # burn that may be aimed at the opponent instead
    divided: bool = False
    optional: bool = False  # "may" or "up to": it needs no target


@dataclass(frozen=True)
class Ability:
    when: When
    effects: tuple[Effect, ...] = ()
    cost: Cost = FREE
    who: Who = Who.NOBODY  # whose event sets off a trigger
    side: Side = Side.YOURS
    kind: Kind = ANYTHING
    condition: Amount = ALWAYS
    discount: Amount = ZERO
    unless_paid: bool = False  # the effects are the penalty for not paying
    once_a_turn: bool = False
    once_only: bool = False
    kicked: bool = False
    as_sorcery: bool = False  # of an activated ability
    afterwards: Place = Place.GRAVEYARD  # where an instant or sorcery goes


@dataclass(frozen=True)
class ManaAbility:
    makes: tuple[int, ...]  # for each mana, the kinds that it can be
    cost: Cost
    times: Amount = ONE
    condition: Amount = ALWAYS
    one_color: bool = False  # all of it must be the same colour
    depletes: bool = False  # the source is sacrificed with its last counter


@dataclass(frozen=True)
class CompiledFace:
    name: str
    traits: frozenset[str]  # types, subtypes, colours, "flying", "token": all in lower case
    mana_value: int = 0
    costs: tuple[Cost, ...] = ()  # the ways to pay its mana cost
    power: int = 0
    toughness: int = 0
    keywords: int = 0
    toxic: int = 0
    untapped_if: Amount = ALWAYS
    life_to_untap: int = 0
    counters: Amount = ZERO  # that it enters with
    charges: Amount = ZERO
    mana: tuple[ManaAbility, ...] = ()  # at most two, the cheaper first
    abilities: tuple[Ability, ...] = ()
    for_duel: bool = False  # read for a game in which the opponent plays too

    def is_a(self, word: str) -> bool:
        if word.startswith("non"):
            return not self.is_a(word.removeprefix("non").lstrip("-"))
        if word == "permanent":
            return bool(self.traits & PERMANENT_TYPES)
        if word.startswith("subtype:") and "changeling" in self.traits:
            return word not in NOT_CREATURE_TYPES
        return word in self.traits


NOT_CREATURE_TYPES = frozenset(
    f"subtype:{name}"
    for name in (
        *("plains", "island", "swamp", "mountain", "forest", "desert", "gate", "cave", "locus"),
        *("aura", "curse", "saga", "shrine", "equipment", "vehicle", "treasure", "clue", "food"),
        *("arcane", "lesson", "trap", "adventure"),
    )
)


@dataclass(frozen=True)
class CompiledCard:
    faces: tuple[CompiledFace, ...]  # those that can be played from the hand, the front first
    ignored: tuple[str, ...]  # text that can matter and is not played out
    irrelevant: tuple[str, ...]  # text that was understood and cannot matter in this kind of game
