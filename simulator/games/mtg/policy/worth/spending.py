"""How much of their mana the thinker could put to use: what lands and rituals are judged by."""

from simulator.core.codes import NONE, Kind, Role, Zone
from simulator.core.evaluating import find
from simulator.core.events import is_heard, listeners
from simulator.core.memory import recall
from simulator.core.objects import add, is_active, is_there, pile_of
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Step, Type
from simulator.games.mtg.policy.mind import MANA, MOST_MANA, Use
from simulator.games.mtg.policy.worth.survey import is_before_attack
from simulator.games.mtg.prices import group_of, groups_in, mana_in, symbols_of
from simulator.games.mtg.purse import BY_LIFE, MANA_KINDS, Help
from simulator.games.mtg.rules.casting.terms import COMMANDER_CASTS, COMMANDER_TAX
from simulator.games.mtg.rules.mana.bills import begin_bill, total_bill
from simulator.games.mtg.rules.mana.matching import mana_owed
from simulator.games.mtg.rules.mana.paying import can_afford, with_one_spent
from simulator.games.mtg.rules.mana.sources import mana_at_hand
from simulator.games.mtg.rules.mana.taps import kinds_from, mana_from
from simulator.games.mtg.state import Table
from simulator.players.weighing import suppose

_ANIMATED = Type.LAND | Type.CREATURE
_PERMITS, _COSTS, _OWN_COST = (Role.RULE + act for act in (Act.PERMITS, Act.COSTS, Act.OWN_COST))


@kernel
def count_mana(game: Table) -> None:
    mind, me = game.mind, game.thought.me
    if mind.is_counted:
        return
    mind.is_counted, mind.mana, mind.wish_count = True, mana_at_hand(game, me), -1
    for kind in range(MANA_KINDS):
        mind.sources[kind] = 0
    mind.has_dorks = False
    mind.cheap_mana, last, is_early = mind.mana, NONE, is_before_attack(game, me)
    for index in range(game.purse.tap_count):
        tap = game.purse.taps[index]
        kinds, count, traits = kinds_from(tap), mana_from(tap), game.objects[tap.thing].traits
        for kind in range(MANA_KINDS):
            mind.sources[kind] += count * (kinds >> kind & 1)
        mind.has_dorks |= is_early and traits.types & Type.CREATURE != 0 and traits.power > 0
        if tap.thing == last:  # its first ability is taken to be the usual one
            continue
        last, is_animated = tap.thing, traits.types & _ANIMATED == _ANIMATED and traits.power > 1
        mind.mana -= is_animated and is_early
        mind.cheap_mana -= count if tap.uses_up or tap.life or (is_animated and is_early) else 0


@kernel
def mana_to_cast(game: Table, it: int, way: int) -> int:
    """With what raises or lowers its cost, and less what may help to pay."""
    thing, me, mana = game.objects[it], game.thought.me, game.mind.plays[way].mana
    tax = (
        COMMANDER_TAX * recall(game, me, COMMANDER_CASTS - thing.card)
        if thing.zone == Zone.COMMAND
        else 0
    )
    if not is_heard(game, _COSTS) and thing.traits.hears & game.program.topic_bits[_OWN_COST] == 0:
        return mana + tax
    begin_bill(game, game.purse.bill, game.program.abilities[way].price, way, tax)
    helps = total_bill(game, me, it)
    helpers = pile_of(game, Zone.GRAVEYARD, me).count if helps & Help.DELVE else 0
    helpers += game.mind.sides[me].blockers if helps & (Help.CONVOKE | Help.IMPROVISE) else 0
    return (
        max(min(1, mana), mana_owed(game.purse.bill) - helpers)
        if helps
        else mana_owed(game.purse.bill)
    )


@kernel
def is_in_reach(game: Table, it: int) -> bool:
    """Whether the card would be of use, and could be cast after the play that is being weighed."""
    count_mana(game)
    mind, hint = game.mind, game.mind.cards[game.objects[it].card]
    is_wanted = hint.uses & uses_at_hand(game) != 0
    return is_wanted and mana_to_cast(game, it, hint.way) <= mind.mana - mind.paying


@kernel
def could_pay(game: Table, price: int) -> bool:
    """After the play that is being weighed."""
    count_mana(game)
    return mana_in(price) <= game.mind.mana - game.mind.paying and _has_colors(game, price, 0, 0)


@kernel
def suppose_payment(game: Table, spell: int, mana: int) -> None:
    """For a text that asks what was spent. The default payment spreads it over the kinds."""
    way = game.objects[spell].ability
    if game.mind.plays[way].spent == NONE:
        return
    count_mana(game)
    price, record = game.program.abilities[way].price, 0
    for taken in range(min(mana, MOST_MANA)):
        for is_asked in (True, False):
            for kind in range(MANA_KINDS):
                is_left = mana > 0 and game.mind.sources[kind] > taken
                is_named = symbols_of(price, 1 << kind) > 0
                if is_left and is_named == is_asked:
                    record, mana = with_one_spent(record, kind), mana - 1
    suppose(game, spell, game.mind.plays[way].spent, NONE, record)


@kernel
def _list_wishes(game: Table) -> None:
    mind, me = game.mind, game.thought.me
    mind.wish_count = mind.ritual_mana = 0
    for zone in (Zone.HAND, Zone.COMMAND):
        pile = pile_of(game, zone, me)
        for place in range(pile.count):
            _wish_for(game, pile.things[place])
    first, end = listeners(game, _PERMITS, me)
    for pair in range(first, end, 2):
        permit = game.program.abilities[game.found[pair + 1]]
        start, stop = find(game, game.found[pair], NONE, permit.group)
        for place in range(start, stop):
            if game.objects[game.found[place]].zone > Zone.HAND:
                _wish_for(game, game.found[place])
    game.found_count = first


@kernel
def _wish_for(game: Table, it: int) -> None:
    mind, thing = game.mind, game.objects[it]
    hint = mind.cards[thing.card]
    is_own_card = thing.kind == Kind.CARD and thing.owner == game.thought.me and is_there(thing)
    if not is_own_card or hint.way == NONE or thing.traits.types & Type.LAND:
        return
    mana, play = mana_to_cast(game, it, hint.way), mind.plays[hint.way]
    if play.uses == Use.MAKES_MANA:
        mind.ritual_mana += max(0, play.makes - mana)
    elif play.uses & uses_at_hand(game) and mind.wish_count < len(mind.wishes):
        wish = mind.wishes[mind.wish_count]
        wish.card, wish.mana, wish.price = it, mana, game.program.abilities[hint.way].price
        mind.wish_count += 1


@kernel
def uses_at_hand(game: Table) -> int:
    """Those for which the table has an occasion."""
    mind = game.mind
    uses = Use.DRAWS | Use.DEVELOPS | Use.BUILDS | Use.MAKES_MANA
    uses |= Use.HURTS if mind.is_alone or mind.styles[game.thought.me].zeal > 0 else 0
    uses |= Use.TRICKS if mind.sides[game.thought.me].creatures else 0
    uses |= Use.REMOVES if mind.sides[mind.foe].creatures else 0
    return uses if mind.is_alone else uses | Use.COUNTERS | Use.DISRUPTS


@kernel
def _most_spent(game: Table, more: int, kinds: int) -> int:
    """With so much more mana of some kinds, or less. Each card's colours are checked alone."""
    mind, sums = game.mind, 1
    mana = max(0, min(MOST_MANA, mind.mana + more))
    for index in range(mind.wish_count):
        wish = mind.wishes[index]
        if (
            wish.card != mind.playing
            and wish.mana <= mana
            and _has_colors(game, wish.price, more, kinds)
        ):
            sums = (sums | sums << wish.mana) & (2 << mana) - 1
    return sums.bit_length() - 1


@kernel
def _has_colors(game: Table, price: int, more: int, kinds: int) -> bool:
    for place in range(groups_in(price)):
        wanted, count = group_of(price, place)
        held = more if wanted & kinds else 0
        for kind in range(MANA_KINDS):
            held += game.mind.sources[kind] * (wanted >> kind & 1)
        if held < count and wanted & BY_LIFE == 0:
            return False
    return True


@kernel
def worth_of_mana(game: Table, more: int, kinds: int, is_ritual: bool = False) -> int:
    """Of having so much more in this main phase, or less. A ritual counts on the others in hand."""
    mind = game.mind
    if not is_active(game, game.thought.me) or game.now.phase > Step.SECOND_MAIN:
        return 0
    count_mana(game)
    if mind.wish_count < 0:
        _list_wishes(game)
    if is_ritual:
        more = max(more - mind.paying, mind.ritual_mana if more > mind.paying else 0)
    return MANA * (_most_spent(game, more, kinds) - _most_spent(game, 0, 0))


@kernel
def try_land(game: Table, it: int) -> tuple[int, int]:
    """By the rules: the mana that an imagined land adds, and how much more could be spent."""
    battlefield, me = game.piles[Zone.BATTLEFIELD], game.thought.me
    count_mana(game)
    if game.mind.wish_count < 0:
        _list_wishes(game)
    count, had = battlefield.count, mana_at_hand(game, me)
    spent = _most_afforded(game, had)
    add(battlefield, it)
    mana = mana_at_hand(game, me)
    more = _most_afforded(game, mana) - spent
    battlefield.count = count
    return mana - had, more


@kernel
def _most_afforded(game: Table, mana: int) -> int:
    mind, sums, mana = game.mind, 1, min(MOST_MANA, mana)
    for index in range(mind.wish_count):
        wish = mind.wishes[index]
        way = mind.cards[game.objects[wish.card].card].way
        if wish.mana <= mana and can_afford(game, game.thought.me, wish.price, wish.card, way):
            sums = (sums | sums << wish.mana) & (2 << mana) - 1
    return sums.bit_length() - 1
