"""The windows within an attack, in which either player may respond (lines 461 to 467)."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.berserk.battle import clashes, dice, field, reach, units, wounds
from simulator.games.berserk.battle.triggers import count_use, declare, tell
from simulator.games.berserk.cards import Effect
from simulator.games.berserk.codes import act, event
from simulator.games.berserk.policy import responding
from simulator.games.berserk.state import NOBODY, NOTHING, Table, Unit


@kernel
def open_window(table: Table, when: int, attack: Effect) -> None:
    """The active player has priority first, and again after each response (line 433)."""
    left = table.responders & table.alive if table.moments >> when & 1 else 0
    active, asking = units.side(units.whose_turn(table)), left
    while asking and not table.clash.blows[0].blocked:
        unit = table.units[field.lowest(asking & active or asking)]
        asking &= ~(1 << unit.index)
        if unit.moments >> when & 1 and _responds(table, unit, when, attack):
            left &= ~(1 << unit.index)  # A card speaks once in a window (line 634).
            asking = left


@kernel
def roll(table: Table) -> None:
    """Roll each die that the attack lacks, the attacker's first (line 463)."""
    blow, answer = table.clash.blows[0], table.clash.blows[1]
    blow.die = blow.die or dice.roll(table, table.units[blow.source])
    if answer.strength == act.MISS:
        note(table.log, event.ROLLS, blow.source, blow.die + blow.edge)
        return
    answer.die = answer.die or dice.roll(table, table.units[answer.source])
    note(table.log, event.ROLL_OFF, blow.source, blow.die + blow.edge, answer.die + answer.edge)


@kernel
def _responds(table: Table, unit: Unit, when: int, attack: Effect) -> bool:
    card = units.card_of(table, unit)
    for index in range(card.action_count, card.ability_count):
        ability = card.abilities[index]
        if ability.moment != when or not reach.may_respond(table, unit, index):
            continue
        choice = responding.choice(table, unit, ability, attack)
        if choice == NOTHING:
            continue
        effect = ability.effects[0]
        clashes.alter(table, table.clash, effect, attack, choice)
        _tell_of(table, unit, effect.kind, choice)
        if effect.kind == act.CHANGE_DIE and choice >> 1 == act.REROLL:
            roll(table)
        count_use(table, unit, index)
        wounds.change_counters(table, unit, -ability.spends)
        unit.closed = unit.closed or ability.closes
        if ability.effect_count > 1:
            declare(table, unit, index, NOBODY, act.ANY)
        return True
    return False


@kernel
def _tell_of(table: Table, unit: Unit, kind: int, choice: int) -> None:
    blow = table.clash.blows[choice & 1]
    if kind == act.REDIRECT or kind == act.REDISTRIBUTE:
        tell(table, event.REDIRECTS if kind == act.REDIRECT else event.DIVERTS, unit, choice >> 1)
    elif kind == act.CHANGE_DIE:
        what = event.CHANGES_DIE if blow.die else event.REROLLS
        note(table.log, what, unit.index, blow.source, blow.die + blow.edge)
    elif kind == act.EASE:
        note(table.log, event.EASES, unit.index, blow.source, blow.eased)
    elif kind == act.DECIDE:
        tell(table, event.DECIDES, unit, 0)
    else:
        tell(table, event.BLOCKS if kind == act.BLOCK else event.STRENGTHENS, unit, blow.source)
