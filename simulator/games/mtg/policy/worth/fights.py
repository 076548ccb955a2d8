"""How one creature's fight would go, once blocks are known, if it were other than it is."""

from simulator.core.codes import NONE, Zone
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Standing, Step
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.policy.mind import Boon
from simulator.games.mtg.policy.worth.cards import on_battlefield
from simulator.games.mtg.policy.worth.life import worth_of_hit
from simulator.games.mtg.policy.worth.survey import punch_of
from simulator.games.mtg.rules.combat.fighters import FOES
from simulator.games.mtg.state import Table
from simulator.players.weighing import side_of


@kernel
def is_fighting(game: Table, it: int) -> bool:
    fights = game.objects[it].status & (Standing.ATTACKING | Standing.BLOCKING) != 0
    return fights and game.now.phase == Step.DECLARE_BLOCKERS


@kernel
def worth_in_fight(game: Table, it: int, power: int, toughness: int, boons: int) -> int:
    """Of its having so much more."""
    traded, through = _outcome(game, it, power, toughness, boons)
    before, through_before = _outcome(game, it, 0, 0, 0)
    player = game.objects[it].controller
    worth = side_of(game, player) * (traded - before)
    return worth + worth_of_hit(game, player, through - through_before)


@kernel
def would_die(game: Table, it: int) -> bool:
    return is_fighting(game, it) and _suffered(game, it, 0, 0)


@kernel
def _outcome(game: Table, it: int, power: int, toughness: int, boons: int) -> tuple[int, int]:
    """The worth that it kills less its own if it dies, and the damage that gets through."""
    thing, slain = game.objects[it], 0
    keywords = thing.traits.keywords
    twice = 2 if keywords & kw.DOUBLE_STRIKE or boons & Boon.DOUBLE else 1
    left = max(0, thing.traits.power + power) * twice
    if thing.status & (Standing.ATTACKING | Standing.BLOCKED) == Standing.ATTACKING:
        return 0, left
    row, survivors = thing.memory, 0
    while row != NONE:
        memo, foe = game.memos[row], game.objects[game.memos[row].thing]
        if memo.name == FOES and foe.zone == Zone.BATTLEFIELD:
            needed = 1 if keywords & kw.DEATHTOUCH else foe.traits.toughness - foe.damage
            dies = needed <= left and foe.traits.keywords & kw.INDESTRUCTIBLE == 0
            slain += on_battlefield(game, memo.thing) if dies else 0
            left, survivors = max(0, left - needed), survivors + (not dies)
        row = memo.next
    strikes_first = keywords & (kw.FIRST_STRIKE | kw.DOUBLE_STRIKE) or boons & (
        Boon.EDGE | Boon.DOUBLE
    )
    if not (strikes_first and survivors == 0) and _suffered(game, it, toughness, boons):
        slain -= on_battlefield(game, it)
    tramples = keywords & kw.TRAMPLE or boons & Boon.TRAMPLE
    return slain, left if tramples and thing.status & Standing.ATTACKING else 0


@kernel
def _suffered(game: Table, it: int, toughness: int, boons: int) -> bool:
    """Whether its foes deal it lethal damage."""
    thing = game.objects[it]
    left, row = thing.traits.toughness + toughness - thing.damage, thing.memory
    while row != NONE:
        foe = game.objects[game.memos[row].thing]
        if game.memos[row].name == FOES and foe.zone == Zone.BATTLEFIELD and punch_of(foe) > 0:
            left = 0 if foe.traits.keywords & kw.DEATHTOUCH else left - punch_of(foe)
        row = game.memos[row].next
    return left <= 0 and not (thing.traits.keywords & kw.INDESTRUCTIBLE or boons & Boon.TOUGH)
