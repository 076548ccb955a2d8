"""One deck's compiled cards as records: `abilities.py` again, in the shape that kernels read.

A field named for an amount, a condition or a kind holds its row in the rulebook.
"""

from typing import Annotated

from simulator.engine.records import Array, Record
from simulator.engine.state import MOST_CARDS
from simulator.games.old_mtg.vocabulary import MOST_PIP_KINDS

MOST_FACES = 512  # backs and tokens too
MOST_ABILITIES = 1024
MOST_EFFECTS = 1024
MOST_AMOUNTS = 256
MOST_KINDS = 320  # at the whole table: every seat numbers them alike
KINDS_A_WORD = 32
MOST_MADE = 5  # different mana that one ability makes

ANY_CARD = 0  # the first row of the kinds
NO_AMOUNT, ALWAYS = range(2)  # the first rows of the amounts


class KindRow(Record):
    """What a description asks of a permanent beyond its face."""

    other: bool
    asks_more: bool  # than `other`
    states: int
    least_power: int
    most_power: int
    least_toughness: int
    most_toughness: int


class AmountRow(Record):
    fixed: int
    times: int
    count: int
    kind: int
    side: int
    low: int
    high: int
    across: int  # what the other seats add to the count, as of the last `refresh`


class CostRow(Record):
    generic: int
    pips: int
    pip_groups: int
    pip_kinds: Annotated[Array[int], MOST_PIP_KINDS]
    pip_counts: Annotated[Array[int], MOST_PIP_KINDS]
    xs: int
    tap: bool
    sacrifice_self: bool
    life: int
    energy: int
    counters: int
    charges: int
    discards: int
    crew: int
    pitches: int
    sacrifices: int
    fodder: int


class EffectRow(Record):
    op: int
    amount: int
    second: int
    who: int
    kind: int
    bits: int
    place: int
    face: int
    condition: int
    side: int
    player: int
    by: int
    or_player: bool
    divided: bool
    optional: bool


class AbilityRow(Record):
    when: int
    face: int
    first_effect: int
    end_effect: int
    cost: CostRow
    who: int
    side: int
    kind: int
    condition: int
    discount: int
    afterwards: int
    bit: int  # in a permanent's `used` and `spent`; loyalty abilities share one
    has_cost: bool
    keeps_source: bool  # the source is not to be tapped for this ability's own mana
    unless_paid: bool
    once_a_turn: bool
    once_only: bool
    kicked: bool
    is_instant: bool
    answers: bool  # it counters a spell
    reacts: bool  # it can change a combat
    animates: bool  # it makes a creature of its source
    waits: bool  # it is removal, a trick or a counterspell, which may do more later
    sweeps: bool


class SourceRow(Record):
    """A mana ability."""

    made: int
    kinds: Annotated[Array[int], MOST_MADE]
    times: int
    condition: int
    life: int
    energy: int
    charges: int
    tap: bool
    sacrifice: bool
    signet: bool
    one_color: bool
    depletes: bool


class LandRow(Record):
    """A card seen as a land, with both its faces and whatever it fetches taken together."""

    playable: bool
    kinds: int  # 0 if it gives no mana
    mana: int  # on the turn that it enters untapped
    untapped_if: int
    from_turn: int  # the first on which it can give mana
    lands_needed: int  # already in play, or it would be lost


class FaceRow(Record):
    """The first rows are the deck's cards, each by its front."""

    name: int  # the same for faces that the legend rule takes as one
    back: int
    rests_as: int  # itself, unless it is a creature only until end of turn
    commander: int  # from 1; 0 for any other card
    is_land: bool
    is_creature: bool
    is_permanent: bool
    is_planeswalker: bool
    is_legendary: bool
    is_token: bool
    needs_host: bool
    traits: int  # as combat and protection see them
    land_types: int  # the basic ones, as their colours
    kinds: Annotated[Array[int], MOST_KINDS // KINDS_A_WORD]  # a bit for each kind that it fits
    mana_value: int
    power: int
    toughness: int
    keywords: int
    toxic: int
    untapped_if: int
    life_to_untap: int
    counters: int
    charges: int
    sources: int
    plain_mana: int  # the kinds of its one mana, if that takes only tapping and is all it makes
    source: Annotated[Array[SourceRow], 2]
    first_ability: int
    end_ability: int
    whens: int  # a bit for each `When` among its abilities
    # What a player sees at a glance:
    land: LandRow
    colors_wanted: int
    role: int
    earns_keep: bool  # in play it is sure to be of use, whatever it does as it enters
    attack_bonus: int
    grants: int  # keywords, to what it is attached to
    demand: int  # its row among the demands, or -1


class Demand(Record):
    """A mana cost, to be met by lands alone on its turn."""

    turn: int
    cost: CostRow


class Rulebook(Record):
    whens: int  # of all its faces
    whens_across: int  # those that other players set off too
    minds_combat: bool  # some count or description changes as creatures attack
    has_instants: bool
    has_answers: bool
    colors_wanted: int
    faces: Annotated[Array[FaceRow], MOST_FACES]
    abilities: Annotated[Array[AbilityRow], MOST_ABILITIES]
    effects: Annotated[Array[EffectRow], MOST_EFFECTS]
    amounts: Annotated[Array[AmountRow], MOST_AMOUNTS]
    amounts_used: int
    kinds: Annotated[Array[KindRow], MOST_KINDS]
    curve_turns: int
    demands: int  # in the order of their turns
    demand: Annotated[Array[Demand], MOST_CARDS]
