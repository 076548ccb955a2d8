"""A compiled card, as the kernels read it. `designs` has the same shapes, and explains them."""

from typing import Annotated

from simulator.engine.records import Array, Record

MOST_ABILITIES = 6  # of one card, its simple strike among them
MOST_EFFECTS = 3  # of one ability
MOST_MODIFIERS = 10
NO_LIMIT = 999

CREATURE, FLYER, COMPANION, PARASITE, ARTIFACT, TERRAIN, EQUIPMENT = range(7)


class Which(Record):
    narrows: bool
    place: int
    sides: int
    tags: int
    any_tags: int
    least_cost: int
    most_cost: int


class Condition(Record):
    narrows: bool
    own_tags: int
    counted: Which
    least: int
    most: int


class Modifier(Record):
    trait: int
    amount: int
    named: bool
    granted: bool
    natures: int
    blows: int
    scale: int
    cap: int
    gives_tag: int
    against: Which
    audience: Which
    condition: Condition


class Effect(Record):
    kind: int
    nature: int
    power: Annotated[Array[int], 3]
    per_counter: int
    most: int
    reach: int
    each: bool
    optional: bool
    times: int
    gift_bits: int
    named_gifts: int
    until: int
    worth: int
    whom: Which
    second: Which
    ways: int
    lands: int
    enters_closed: bool


class Ability(Record):
    moment: int
    natures: int
    blows: int
    needs: int
    spends: int
    per_turn: int
    per_battle: int
    priced: bool
    hostile: bool
    instant: bool
    closes: bool
    price: int  # what the policy wants for using it as a response
    other: Which
    condition: Condition
    effect_count: int
    effects: Annotated[Array[Effect], MOST_EFFECTS]


class Card(Record):
    kind: int
    cost: int
    life: int
    moves: int
    tags: int
    moments: int
    slots: int
    has_aura: bool
    responds: bool
    telling: bool
    stealthy: bool
    incarnation: int
    most_incarnations: int
    most_counters: int
    most_life: int
    menace: int
    vigil: int  # what staying open for its responses is worth
    front: int
    hangs_back: bool
    has_errands: bool  # an action that is not aimed at a foe
    counter_worth: int
    counters_wanted: int
    action_count: int
    ability_count: int
    modifier_count: int
    abilities: Annotated[Array[Ability], MOST_ABILITIES]  # strike, attacks, errands, the rest
    modifiers: Annotated[Array[Modifier], MOST_MODIFIERS]
