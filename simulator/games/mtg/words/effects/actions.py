"""Common instructions, and keyword actions (CR 701)."""

from simulator.core.codes import Zone
from simulator.core.state import MOST_OBJECTS
from simulator.core.words.choices import MOST_NUMBERS
from simulator.effects.lexicon import macro
from simulator.effects.parts import Watches
from simulator.effects.tree import ALWAYS, NOTHING, Amount, Effect, Group, One, Test, w
from simulator.games.mtg.codes import Act, Color


@macro
def any_number() -> Amount:
    """As the most that may be chosen."""
    return MOST_OBJECTS


@macro
def damage(victims: Group, amount: Amount) -> Effect:
    """This deals so much to each: `damage(target(anything), 3)`."""
    return w.damage_from(victims, amount, w.self)


@macro
def discard(count: Amount = 1, what: Test = ALWAYS) -> Effect:
    """You choose so many cards of your hand that pass a filter, and discard them."""
    picking = w.choose("discarded", w.cards(w.you, Zone.HAND, what), count, count)
    return w.do(picking, w.discard_these(w.those("discarded")))


@macro
def discard_at_random(count: Amount = 1) -> Effect:
    picking = w.choose_at_random("discarded", w.cards(w.you, Zone.HAND), count)
    return w.do(picking, w.discard_these(w.those("discarded")))


@macro
def sacrifice_a(what: Test, count: Amount = 1) -> Effect:
    """You choose so many permanents of yours that pass a filter, and sacrifice them."""
    picking = w.choose("sacrificed", what & w.yours, count, count)
    return w.do(picking, w.sacrifice(w.those("sacrificed")))


@macro
def bounce(what: Group) -> Effect:
    """Return to its owner's hand."""
    return w.put(what, Zone.HAND)


@macro
def exile(what: Group) -> Effect:
    return w.put(what, Zone.EXILE)


@macro
def imprint(what: Group) -> Effect:
    """Exile, so that `linked("exiled")` has it among the cards "exiled with" this."""
    return w.do(w.noting("imprinted", w.exile(what)), w.link(w.those("imprinted"), "exiled"))


@macro
def exile_until(what: Group, until: Watches) -> Effect:
    """It comes back at once, to where it was. Nothing is exiled if this has left (CR 610.3)."""
    exiled = w.those("imprinted")
    to_hand = w.bounce(w.where(exiled, w.came_from(Zone.HAND)))
    to_graveyard = w.put(w.where(exiled, w.came_from(Zone.GRAVEYARD)), Zone.GRAVEYARD)
    to_battlefield = w.put_onto_battlefield(w.where(exiled, w.came_from(Zone.BATTLEFIELD)))
    returning = w.once(w.at_once(w.when(until, w.do(to_battlefield, to_hand, to_graveyard))))
    waiting = w.if_(w.exists(exiled), w.lasting(returning))
    return w.if_(w.is_(w.self, w.still_there), w.do(w.imprint(what), waiting))


@macro
def enter_with(effect: Effect, setting_up: Effect) -> Effect:
    """What the effect puts onto the battlefield is `those("entering")`, for the other to set up."""
    return w.entering(w.do(w.noting("entering", effect), w.noting("set up", setting_up, False)))


@macro
def set_life(total: Amount) -> Effect:
    """By gaining or losing the difference (CR 119.5)."""
    more = w.number("life")
    return w.do(w.let("life", total - w.of(w.you, w.life)), w.gain_life(more), w.lose_life(-more))


@macro
def get_energy(count: Amount) -> Effect:
    return w.put_counters(w.you, "energy", count)


@macro
def pay_any_energy() -> Effect:
    """Then `number("energy")` is how much."""
    choice = w.choose_number("energy", 0, w.of(w.you, w.counters("energy")))
    return w.do(choice, w.remove_counters(w.you, "energy", w.number("energy")))


@macro
def pay_any_mana() -> Effect:
    """For "pay {X}" as an effect resolves: `number("mana")` is then how much."""
    paid = w.number("mana")
    counting = w.while_(
        w.can_pay(w.generic_mana(paid + 1)) & (paid < MOST_NUMBERS), w.let("mana", paid + 1)
    )
    choice = w.do(w.let("mana", 0), counting, w.choose_number("mana", 0, paid))
    return w.do(choice, w.pay(w.generic_mana(paid)))


@macro
def flip_coin(won: Effect = NOTHING, lost: Effect = NOTHING) -> Effect:
    is_won = w.equal(w.number("coin"), 1)
    flip = w.do(w.roll("coin", 2), w.signal(Act.FLIPS_COIN, w.you, is_won))
    return w.do(flip, w.if_(is_won, won, lost))


@macro
def roll_die(name: str, sides: int) -> Effect:
    """The result goes into a variable, for `number` to read."""
    return w.do(w.roll(name, sides), w.signal(Act.ROLLS, w.you, w.number(name)))


@macro
def proliferate() -> Effect:
    holders = w.where(w.together(w.players, w.each(ALWAYS)), w.all_counters >= 1)
    choice = w.choose("proliferated", holders, 0, w.any_number)
    return w.do(choice, w.proliferate_on(w.those("proliferated")))


@macro
def populate() -> Effect:
    choice = w.choose("populated", w.creature & w.token & w.yours)
    return w.do(choice, w.create_copy(w.those("populated")))


@macro
def amass(subtype: str, count: Amount) -> Effect:
    """CR 701.47a."""
    armies, army = w.creature & w.subtype("Army") & w.yours, w.those("army")
    new = w.create(w.creature_token(f"{subtype} Army", 0, 0, Color.BLACK))
    growing = w.do(w.choose("army", armies), w.put_counters(army, "+1/+1", count))
    joining = w.affect(army, w.is_a(subtype))
    is_foreign = w.is_(army, ~w.subtype(subtype))
    return w.do(w.if_(~w.exists(armies), new), growing, w.if_(is_foreign, joining))


@macro
def adapt(count: Amount) -> Effect:
    return w.if_(w.of(w.self, w.counters("+1/+1")) <= 0, w.put_counters(w.self, "+1/+1", count))


@macro
def monstrous() -> Test:
    return w.label_of(w.it, "monstrous") >= 1


@macro
def monstrosity(count: Amount) -> Effect:
    """CR 701.37a."""
    growing = w.do(w.put_counters(w.self, "+1/+1", count), w.label(w.self, "monstrous"))
    becoming = w.do(growing, w.signal(Act.BECOMES_MONSTROUS, w.self, count))
    return w.if_(w.is_(w.self, w.still_there & ~w.monstrous), becoming)


@macro
def bolster(count: Amount) -> Effect:
    yours = w.creature & w.yours
    weakest = yours & w.equal(w.toughness, w.least(yours, w.toughness))
    return w.do(
        w.choose("bolstered", weakest), w.put_counters(w.those("bolstered"), "+1/+1", count)
    )


@macro
def explore(creature: One = w.self) -> Effect:
    """CR 701.44a."""
    card = w.top(w.you)
    growing = w.put_counters(w.where(creature, w.in_zone(Zone.BATTLEFIELD)), "+1/+1")
    binning = w.if_(w.exists(card), w.may(w.put(card, Zone.GRAVEYARD)))
    steps = w.do(w.reveal(card), w.if_(w.is_(card, w.land), w.bounce(card), w.do(growing, binning)))
    return w.as_player(w.controller(creature), w.do(steps, w.signal(Act.EXPLORES, creature)))


@macro
def connive(creature: One = w.self, count: Amount = 1) -> Effect:
    """CR 701.50a."""
    times, spells = w.number("connive"), w.count(w.where(w.those("discarded"), ~w.land))
    looting = w.do(w.let("connive", count), w.draw(times), w.discard(times))
    steps = w.do(looting, w.put_counters(w.where(creature, w.still_there), "+1/+1", spells))
    return w.as_player(w.controller(creature), w.do(steps, w.signal(Act.CONNIVES, creature)))


@macro
def endure(creature: One, count: Amount) -> Effect:
    """CR 701.63a."""
    size = w.number("endure")
    spirit = w.create(w.creature_token("Spirit", 0, 0, Color.WHITE))
    sizing = w.affect(w.those("entering"), w.as_printed(w.base_size(size, size)))
    growing = w.mode(w.put_counters(creature, "+1/+1", size), w.is_(creature, w.still_there))
    choice = w.as_player(w.controller(creature), w.either(growing, w.enter_with(spirit, sizing)))
    return w.do(w.let("endure", count), w.if_(size >= 1, choice))


@macro
def clash() -> Effect:
    """With an opponent (CR 701.30). `number("clash")` is then 1 if you have won."""
    own, theirs = w.top(w.you), w.top(w.those("opponent"))
    is_won = w.exists(own) & (
        ~w.exists(theirs) | (w.of(own, w.mana_value) > w.of(theirs, w.mana_value))
    )
    sinking = w.do(w.reveal(own), w.if_(w.exists(own), w.may(w.put_on_bottom(own))))
    both = w.each_does(w.players(w.any_of(w.you, w.those("opponent"))), sinking)
    return w.do(w.choose("opponent", w.each_opponent), w.let("clash", is_won), both)


@macro
def wish(what: Test = ALWAYS) -> Effect:
    """You may reveal a card that you own from outside the game, and put it into your hand."""
    choice = w.choose("found", w.each(w.yours & what, Zone.OUTSIDE), 0, 1)
    return w.do(choice, w.reveal(w.those("found")), w.bounce(w.those("found")))


@macro
def learn() -> Effect:
    """CR 701.48a."""
    lesson = w.wish(w.subtype("Lesson"))
    rummaging = w.may(w.do(w.discard, w.draw), lesson)
    return w.if_(w.exists(w.cards(w.you, Zone.HAND)), rummaging, lesson)
