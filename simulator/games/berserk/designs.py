"""What a card's text is compiled to: modifiers that stand, and abilities that are used."""

from dataclasses import dataclass, field

from simulator.engine.coverage import Unplayed
from simulator.games.berserk.cards import NO_LIMIT
from simulator.games.berserk.codes import act, moment, place
from simulator.games.berserk.codes.place import ANYWHERE, BOTH
from simulator.games.berserk.codes.trait import ONCE


@dataclass(frozen=True)
class Which:
    """The cards that some words name."""

    place: int = ANYWHERE
    sides: int = BOTH
    tags: int = 0  # all of these
    any_tags: int = 0  # and one of these, if there are any
    least_cost: int = 0
    most_cost: int = NO_LIMIT

    @property
    def narrows(self) -> bool:
        return self != ANY_CARD


ANY_CARD = Which()
ITSELF = Which(place.ITSELF)
OTHER = Which(place.OTHER)


@dataclass(frozen=True)
class Condition:
    """The card has these tags, and there are from `least` to `most` of the counted cards."""

    own_tags: int = 0
    counted: Which = ANY_CARD
    least: int = 0
    most: int = NO_LIMIT

    @property
    def narrows(self) -> bool:
        return self != ALWAYS


ALWAYS = Condition()


@dataclass(frozen=True)
class Modifier:
    trait: int
    amount: int = 1
    natures: int = act.ANY  # of the attacks that it applies to
    blows: int = act.HITS
    against: Which = ANY_CARD  # the other card in those attacks
    audience: Which = ITSELF  # the cards that have it
    condition: Condition = ALWAYS
    named: bool = False  # of several such, only the highest counts (line 644)
    granted: bool = False  # only an effect gives it
    scale: int = ONCE  # PER_CARD is for each that its condition counts
    cap: int = NO_LIMIT  # on an amount that is scaled, or given again and again
    gives_tag: int = 0


@dataclass(frozen=True)
class Effect:
    kind: int
    power: tuple[int, int, int] = (0, 0, 0)  # weak, medium, strong
    whom: Which = ITSELF  # one of these is chosen
    each: bool = False  # all of them instead
    times: int = 1  # or up to so many different ones
    reach: int = 0  # 0 for any distance
    spell: bool = False
    optional: bool = False
    per_counter: int = 0  # added to its power
    most: int = 0  # poison adds to what a card has up to so much; a block stops so many wounds
    gifts: tuple[Modifier, ...] = ()
    until: int = act.BATTLE
    second: Which = ANY_CARD  # those that take over an attack or wounds, or are brought into play
    ways: int = 0  # a bit for each way in which it may change a die
    lands: int = place.NEXT_CELL
    enters_closed: bool = False

    @property
    def nature(self) -> int:
        if self.kind <= act.LUNGE:
            return 1 << self.kind
        finishing = act.FINISHING if self.kind == act.FINISH else 0
        return finishing | (act.SPELL if self.spell else act.IMPACT)


@dataclass(frozen=True)
class Ability:
    moment: int = moment.ACTION
    effects: tuple[Effect, ...] = ()  # if the first is optional, so is the whole
    natures: int = act.ANY  # of the events that set it off
    blows: int = act.HITS  # for frenzy, the faces of the die
    other: Which = ANY_CARD  # the second card in those events; for a response, the attacker
    condition: Condition = ALWAYS
    needs: int = 0  # counters
    spends: int = 0
    per_turn: int = NO_LIMIT
    per_battle: int = NO_LIMIT
    priced: bool = False  # nothing more happens if the first effect finds no target
    instant: bool = False  # an action that may be taken in the opponent's turn too
    closes: bool = False  # it is no action, and yet its card closes for it

    @property
    def is_response(self) -> bool:
        return self.instant or self.moment >= moment.TARGETING


@dataclass
class Design:
    """A card as the battle will play it."""

    kind: int
    cost: int = 0
    life: int = 1
    moves: int = 0
    tags: int = 0
    slots: int = 0  # a bit for each place that it takes on a host
    stealthy: bool = False
    fearsome: bool = False
    gathers: bool = True  # may close for a counter, if an ability costs any
    incarnation: int = 0
    most_incarnations: int = 1
    most_counters: int = NO_LIMIT
    most_life: int = NO_LIMIT
    modifiers: list[Modifier] = field(default_factory=list)
    abilities: list[Ability] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)  # in any game
    in_duels: list[str] = field(default_factory=list)  # left out, but idle against the standard
    defensive: list[str] = field(default_factory=list)  # played, but of little use against it
    duels_only: list[str] = field(default_factory=list)  # responses that a goldfish would gain by

    @property
    def gifts(self) -> list[Modifier]:
        effects = (effect for ability in self.abilities for effect in ability.effects)
        return list(dict.fromkeys(gift for effect in effects for gift in effect.gifts))

    def unplayed(self, duel: bool) -> Unplayed:
        if duel:
            return Unplayed((*self.ignored, *self.in_duels))
        return Unplayed((*self.ignored, *self.duels_only), (*self.in_duels, *self.defensive))


def flat(power: int) -> tuple[int, int, int]:
    return power, power, power
