"""What players and the game itself can be or have: the monarch, the initiative, speed, night.

Each is a label on players. The abilities that come with it are emblems, given at its first use.
"""

from collections.abc import Sequence

from base.words import later
from simulator.core.codes import Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Ability, Definition, Written
from simulator.effects.tree import NOTHING, Amount, Effect, Node, Test, w
from simulator.games.mtg.codes import Act, Color, Feature, Step, Tally, Type

MAX_SPEED = 4
CITY_SIZE = 10

_TITLES = {
    "monarch": later("The monarch's ability"),
    "initiative": later("The initiative"),
    "speed": later("Speed"),
    "day": later("Day and night"),
}


@macro
def emblem(abilities: Abilities) -> Effect:
    return _emblem("", abilities)


def _emblem(name: str, abilities: object) -> Node:
    """A replay calls one that has no name after the card that made it."""
    return w.create_emblem(Definition(name=name, abilities=(w.from_zone(Zone.EFFECTS, abilities),)))


def _has(name: str) -> Node:
    return w.label_of(w.controller(w.it), name) >= 1


def _come_into_play(name: str, abilities: Sequence[Node], players: Node = w.players) -> Node:
    rules = f"rules of {name}"
    own = _emblem(_TITLES[name], abilities)
    giving = w.do(w.each_does(players, own), w.label(w.players, rules))
    return w.if_(~w.label_of(w.you, rules), giving)


def _take(name: str) -> Node:
    return w.do(w.label(w.players, name, 0), w.label(w.you, name))


def _passes_on(taking: Node, batched: bool) -> list[Node]:
    """To whoever deals combat damage to its holder, or takes over from one who has lost."""
    hit = w.when(w.combat_damaged(w.you, w.creature), w.as_player(w.other_party, taking))
    leaving = w.when(w.act(Act.LOSES_GAME, w.you), w.as_player(w.players, taking))
    return [w.batched(hit) if batched else hit, w.at_once(leaving)]


@macro
def monarch() -> Test:
    """It is the monarch, or is theirs."""
    return _has("monarch")


@macro
def become_monarch() -> Effect:
    """CR 724"""
    drawing = w.when(w.beginning_of(Step.END, w.your_turn), w.draw)
    taking = w.do(_take("monarch"), w.signal(Act.BECOMES_MONARCH, w.you))
    rules = w.as_long_as(w.is_(w.you, w.monarch), [drawing, *_passes_on(taking, False)])
    return w.do(_come_into_play("monarch", [rules]), taking)


@macro
def has_initiative() -> Test:
    return _has("initiative")


@macro
def take_initiative() -> Effect:
    """CR 725"""
    taking = w.do(_take("initiative"), w.signal(Act.TAKES_INITIATIVE, w.you))
    venturing = w.when(
        [w.your_upkeep, w.act(Act.TAKES_INITIATIVE, w.you)], w.venture_into_undercity
    )
    rules = w.as_long_as(w.is_(w.you, w.has_initiative), [venturing, *_passes_on(taking, True)])
    return w.do(_come_into_play("initiative", [rules]), taking)


@macro
def venture_into_undercity() -> Effect:
    """CR 701.49. Each room is given with those that lead to it, counted from 1."""
    found = w.those("enthroned")
    crowning = w.do(
        w.put_counters(found, "+1/+1", 3), w.affect(found, w.gains(w.hexproof), w.next_turn)
    )
    throne = w.do(
        w.reveal(w.top(w.you, 10)),
        w.choose("enthroned", w.where(w.top(w.you, 10), w.creature)),
        w.entering(w.do(w.put_onto_battlefield(found), crowning)),
        w.shuffle(w.you),
    )
    rooms = [
        ((0, 9), w.search(w.basic & w.land)),
        ((1,), w.put_counters(w.target(w.creature), "+1/+1", 2)),
        ((1,), w.scry(2)),
        ((2,), w.as_player(w.target(w.players), w.lose_life(5))),
        ((2, 3), w.goad(w.target(w.creature))),
        ((3,), w.create(w.treasure)),
        ((4, 5), w.draw),
        ((5, 6), w.create(w.creature_token("Skeleton", 4, 1, Color.BLACK, abilities=w.menace))),
        ((7, 8), throne),
    ]
    doors = NOTHING
    for room, (before, effect) in reversed(list(enumerate(rooms, start=1))):
        is_next = w.any_of(*(w.equal(w.label_of(w.you, "room"), each) for each in before))
        entering = w.do(w.label(w.you, "room", room), w.reflexively(effect))
        doors = w.branch(is_next, entering, w.reflexively(effect), doors)
    return w.choose_branches(doors)


@macro
def city_blessing() -> Test:
    """You have it."""
    return w.label_of(w.you, "city's blessing") >= 1


@macro
def ascend() -> Written:
    """Of a permanent (CR 702.131b)."""
    return w.at_once(w.when(w.state(~w.city_blessing), w.ascend_now, w.count(w.yours) >= CITY_SIZE))


@macro
def ascend_now() -> Effect:
    """You get the city's blessing if you control ten permanents, as a spell's ascend does."""
    return w.if_(w.count(w.yours) >= CITY_SIZE, w.label(w.you, "city's blessing"))


@macro
def speed() -> Amount:
    return w.label_of(w.controller(w.it), "speed")


@macro
def start_your_engines() -> Written:
    """CR 702.179"""
    own = w.of(w.you, w.speed)
    pressed = w.provided(w.loses_life(w.opponents), w.your_turn)
    rising = w.when(pressed, w.label(w.you, "speed", own + 1), own < MAX_SPEED)
    rules = _emblem(_TITLES["speed"], w.triggers_once_a_turn(rising))
    starting = w.do(w.label(w.you, "speed"), rules)
    return w.at_once(w.when(w.state(~own), w.if_(~own, starting)))


@macro
def day() -> Test:
    return w.label_of(w.you, "day") >= 1


@macro
def night() -> Test:
    return w.label_of(w.you, "night") >= 1


def _dawn_or_dusk(is_day: bool) -> Node:
    turning = w.has_bits(0, Feature.NIGHTBOUND if is_day else Feature.DAYBOUND)
    setting = w.label(w.players, "day", int(is_day)), w.label(w.players, "night", int(not is_day))
    return w.do(*setting, w.transform(turning, True))


@macro
def become_day(is_day: bool = True) -> Effect:
    """Or else night (CR 730)."""
    spells = w.of(w.active_player, w.this_turn(Tally.SPELLS_CAST))
    last = w.label_of(w.self, "spells")
    change = w.if_(
        w.night & (last >= 2), _dawn_or_dusk(True), w.if_(w.day & ~last, _dawn_or_dusk(False))
    )
    noting = w.at_once(w.when(w.end_of_turn, w.label(w.self, "spells", spells)))
    changing = w.modify(w.beginning_of(Step.UNTAP), 1, change)
    return w.do(_come_into_play("day", [noting, changing], w.you), _dawn_or_dusk(is_day))


@macro
def daybound() -> Written:
    """CR 702.145"""
    neither = ~w.day & ~w.night
    return [
        Ability(features=Feature.DAYBOUND),
        w.as_enters(w.if_(w.night, w.transform(w.self, True))),
        w.at_once(w.when(w.state(neither), w.become_day)),
    ]


@macro
def nightbound() -> Written:
    neither = ~w.day & ~w.night & ~w.exists(w.has_bits(0, Feature.DAYBOUND))
    dusk = w.at_once(w.when(w.state(neither), w.become_day(False)))
    return [Ability(features=Feature.NIGHTBOUND), dusk]


@macro
def ring_tempts_you() -> Effect:
    """CR 701.54"""
    tempted = w.label_of(w.you, "temptations")
    bearer = w.yours & (w.label_of(w.it, "ring-bearer") >= 1)
    doomed = w.as_player(w.those("blocker"), w.sacrifice(w.those("blocker")))
    dooming = w.do(w.remember("blocker", w.other_party), w.at_next(Step.END_OF_COMBAT, doomed))
    ring = [
        w.continuous(bearer, w.is_also(Type.LEGENDARY)),
        w.cant_be_blocked_by(w.power > w.of(w.subject, w.power), bearer),
        w.as_long_as(tempted >= 2, w.when(w.attacks(bearer), w.do(w.draw, w.discard))),
        w.as_long_as(tempted >= 3, w.when(w.becomes_blocked_by(w.creature, bearer), dooming)),
        w.as_long_as(
            tempted >= 4,
            w.when(w.hits(w.player, bearer), w.each_does(w.each_opponent, w.lose_life(3))),
        ),
    ]
    return w.do(
        w.if_(~tempted, w.emblem(ring)),
        w.label(w.you, "temptations", tempted + 1),
        w.choose("bearer", w.creature & w.yours),
        w.label(bearer, "ring-bearer", 0),
        w.label(w.those("bearer"), "ring-bearer"),
    )
