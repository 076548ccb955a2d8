"""Whom to help, and what a pump, a new blocker, a fog or a counterspell is worth just now."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.blocking import keep_blocks
from simulator.games.mtg.combat.state import MOST_FIGHTERS, NOBODY, PLAYER, Combat
from simulator.games.mtg.combat.steps import enlist
from simulator.games.mtg.policy.combat.blocks import choose_blocks
from simulator.games.mtg.policy.combat.forecast import margin, outcome
from simulator.games.old_mtg.policy.choices import crew, rank_of, will_attack
from simulator.games.old_mtg.policy.rescues import rescue_worth
from simulator.games.old_mtg.rulebook import NO_AMOUNT, EffectRow, FaceRow
from simulator.games.old_mtg.rules.amounts import (
    KEPT_HOME,
    amount_of,
    can_attack,
    can_target,
    fits,
    is_a,
    strikes,
)
from simulator.games.old_mtg.rules.combat import catch_up, muster, tagged
from simulator.games.old_mtg.rules.purse import count_mana
from simulator.games.old_mtg.state import BLOCK, NOWHERE, Permanent, Play, Seat, Table
from simulator.games.old_mtg.vocabulary import REGENERATES, UNCOUNTERABLE, Op, Side

_COMBAT_POINT = 6  # in this policy's points
_SURVIVAL = 1000


@kernel
def target_for(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> int:
    """The player's own slot that gains most from a good effect, or NOWHERE."""
    keywords, source = effect.bits, me.book.faces[me.book.abilities[play.ability].face]
    keywords |= source.grants if effect.op == Op.ATTACH else 0
    chosen, highest = NOWHERE, -(1 << 60)
    for slot in range(0 if effect.side == Side.THEIRS else me.slots):
        it = me.board[slot]
        if not (fits(me, effect.kind, slot, play.slot) and can_target(me, source.traits, me, it)):
            continue
        hastened = keywords & kw.HASTE != 0 and it.sick and not it.tapped and not can_attack(me, it)
        worth = min(max(it.power, 0), 50) + 100 * strikes(it.keywords)
        worth += 400 * (it.attacking or will_attack(me, it)) + 500 * hastened
        worth += 1000 * (it.keywords & KEPT_HOME == 0) + 60 * (it.keywords & kw.INFECT != 0)
        worth += 2000 * (effect.op == Op.UNTAP and it.tapped)
        if me.step == BLOCK:
            worth += 100 * trick_worth(table, me, effect, amount, play, it)
            worth += 50 * will_attack(me, it)
        if table.duel and table.waiting:
            worth += _SURVIVAL * rescue_worth(table, me, effect, amount, play, slot)
        rank = rank_of(me, worth)
        if rank > highest:
            chosen, highest = slot, rank
    return chosen


@kernel
def trick_worth(
    table: Table, me: Seat, effect: EffectRow, amount: int, play: Play, it: Permanent
) -> int:
    """How much better the fight that this creature is in would go, once blocks are known."""
    if me.step != BLOCK or not (it.blocked or it.blocking) or effect.op > Op.SHIELD:
        return 0
    power = 0 if effect.op == Op.SHIELD else amount
    toughness = amount_of(me, effect.second, play.slot, play.x) if effect.op == Op.PUMP else amount
    fighter, before = table.combat.fighters[it.fighter], _attackers_score(table.combat)
    keywords = fighter.keywords
    fighter.power, fighter.toughness = fighter.power + power, fighter.toughness + toughness
    if effect.bits & REGENERATES and it.keywords & REGENERATES == 0:
        fighter.keywords |= kw.INDESTRUCTIBLE
    fighter.keywords |= effect.bits
    gained = _attackers_score(table.combat) - before
    fighter.power, fighter.toughness = fighter.power - power, fighter.toughness - toughness
    fighter.keywords = keywords
    return _COMBAT_POINT * (gained if me.is_active else -gained)


@kernel
def _attackers_score(combat: Combat) -> int:
    gain, life, poison = outcome(combat)
    return gain - life + (_SURVIVAL if margin(life, poison) <= 0 else 0)


@kernel
def blocker_worth(table: Table, me: Seat, play: Play, body: FaceRow) -> int:
    """Of making a creature of a Vehicle or a land, when its crew could have blocked instead."""
    combat, it = table.combat, me.board[play.slot]
    if table.no_blocks or combat.attackers == 0 or it.tapped:
        return 0
    muster(table)
    if combat.count == MOST_FIGHTERS:
        return 0
    catch_up(table)
    before = _score_of_best_blocks(combat)
    crew(me, play.slot, me.book.abilities[play.ability].cost.crew, True)
    for index in range(combat.count):  # the crew is to be tapped only in the forecast
        fighter = combat.fighters[index]
        if fighter.present:
            real = tagged(table, fighter.slot)
            fighter.tapped, real.tapped = real.tapped, fighter.tapped
    power, toughness = body.power + it.counters, body.toughness + it.counters
    enlist(combat, False, NOBODY, power, toughness, body.keywords, body.traits)
    after = _score_of_best_blocks(combat)
    combat.count, combat.defenders = combat.count - 1, combat.defenders - 1
    catch_up(table)
    return _COMBAT_POINT * (before - after)


@kernel
def _score_of_best_blocks(combat: Combat) -> int:
    choose_blocks(combat)
    score = _attackers_score(combat)
    keep_blocks(combat, 0)
    return score


@kernel
def fog_worth(table: Table, me: Seat) -> int:
    if me.is_active or me.step != BLOCK or table.fog:
        return 0
    _, life, poison = outcome(table.combat)
    return (
        _SURVIVAL if margin(life, poison) <= 0 else 2 * (table.combat.targets[PLAYER].life - life)
    )


@kernel
def can_counter(table: Table, effect: EffectRow) -> bool:
    spell = table.stack[table.waiting - 1]
    book = table.seats[spell.seat].book
    return is_a(book, book.abilities[spell.ability].face, effect.kind)


@kernel
def counter_worth(table: Table, effect: EffectRow, tax: int) -> int:
    """Of countering the top of the stack: nothing, if its caster has the mana for the tax."""
    spell = table.stack[table.waiting - 1]
    them = table.seats[spell.seat]
    face = them.book.faces[them.book.abilities[spell.ability].face]
    if effect.second != NO_AMOUNT:
        count_mana(them)
        if them.purse.count - them.purse.signets >= tax:
            return 0
    if face.keywords & UNCOUNTERABLE:
        return 0
    return 10 + 12 * (face.mana_value + spell.x) + 8 * max(face.power, 0)
