"""The keywords that trigger in combat, and those that are used as a creature attacks."""

from simulator.core.codes import Role, Status, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Ability, Written
from simulator.effects.tree import ALWAYS, Amount, Effect, Group, One, Test, w
from simulator.games.mtg.codes import Act, Color, Standing, Step
from simulator.games.mtg.combat.keywords import FLANKING

_FLANKS = Ability(keywords=FLANKING)


@macro
def attacked_this_turn(what: Test = ALWAYS) -> Group:
    """The creatures that were declared as attackers; those that have left, as they last were."""
    attacked = w.with_status(Standing.ATTACKED) & what
    return w.together(w.each(attacked), w.each(attacked, Zone.PAST))


@macro
def attacks_alone(what: Test = w.self) -> Test:
    """CR 506.5."""
    return what & w.equal(w.count(w.attacking), 1)


@macro
def flanking() -> Written:
    """CR 702.25a."""
    weakening = w.pump(w.other_party, -1, -1)
    return [_FLANKS, w.when(w.becomes_blocked_by(~w.has(_FLANKS)), weakening)]


@macro
def bushido(count: int) -> Written:
    """CR 702.45a."""
    growth = w.pump(w.self, count, count)
    return w.when([w.blocks, w.becomes_blocked], growth)


@macro
def rampage(count: int) -> Written:
    """CR 702.23a."""
    size = count * w.larger(w.count(w.in_combat_with(w.self)) - 1, 0)
    return w.when(w.becomes_blocked, w.pump(w.self, size, size))


@macro
def afflict(life: int) -> Written:
    """CR 702.130a."""
    return w.when(w.becomes_blocked, w.as_player(w.defending_player, w.lose_life(life)))


@macro
def exalted() -> Written:
    """CR 702.83a."""
    growth = w.pump(w.subject, 1, 1)
    return w.when(w.attacks(w.attacks_alone(w.yours)), growth)


@macro
def battle_cry() -> Written:
    """CR 702.91a."""
    return w.when(w.attacks, w.pump(w.attacking & w.another, 1, 0))


@macro
def mentor() -> Written:
    """CR 702.134a."""
    pupil = w.target(w.attacking & (w.power < w.of(w.self, w.power)), "pupil")
    return w.when(w.attacks, w.put_counters(pupil, "+1/+1"))


@macro
def dethrone() -> Written:
    """CR 702.105a."""
    leader = w.player & (w.life >= w.greatest(w.players, w.life))
    return w.when(w.attacks(w.self, leader), w.put_counters(w.self, "+1/+1"))


@macro
def annihilator(count: int) -> Written:
    """CR 702.86a."""
    return w.when(w.attacks, w.as_player(w.defending_player, w.sacrifice_a(ALWAYS, count)))


@macro
def poisonous(count: int) -> Written:
    """CR 702.70a."""
    return w.when(w.hits, w.put_counters(w.subject, "poison", count))


@macro
def mobilize(count: Amount) -> Written:
    """CR 702.181a."""
    warriors = w.those("entering")
    creating = w.create(w.creature_token("Warrior", 1, 1, Color.RED), count, tapped=True)
    ending = w.at_next(Step.END, w.sacrifice(warriors))
    return w.when(w.attacks, w.do(w.enter_with(creating, w.join_attack(warriors)), ending))


@macro
def myriad() -> Written:
    """CR 702.116a."""
    rival, copy = w.those("rival"), w.those("entering")
    theirs = w.together(rival, w.planeswalker & w.controlled_by(rival))
    creating = w.enter_with(w.create_copy(w.self, tapped=True), w.join_attack(copy, theirs))
    ending = w.at_next(Step.END_OF_COMBAT, w.exile(copy))
    rivals = w.players(w.opponents & ~w.defending_player)
    return w.when(w.attacks, w.for_each("rival", rivals, w.may(w.do(creating, ending))))


@macro
def exert(creature: One = w.self) -> Effect:
    """It does not untap in your next untap step (CR 701.43a)."""
    weary = Ability(topic=Role.RULE + Act.STAYS_TAPPED, test=w.those("exerted") & w.your_turn)
    resting = w.lasting(weary, w.your_upkeep)
    return w.do(w.remember("exerted", creature), resting, w.signal(Act.EXERTS, creature))


@macro
def enlist() -> Written:
    """CR 702.154a."""
    is_ready = ~w.with_status(Status.SICK) | w.has(w.haste)
    able = w.creature & w.yours & ~w.tapped & ~w.attacking & is_ready
    helper = w.those("enlisted")
    growth = w.pump(w.self, w.of(helper, w.power), 0)
    enlisting = w.do(w.tap(helper), w.signal(Act.ENLISTS, w.self), w.reflexively(growth))
    return w.as_attacks(w.do(w.choose("enlisted", able, 0, 1), w.if_(w.exists(helper), enlisting)))
