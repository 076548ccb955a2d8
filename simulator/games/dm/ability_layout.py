"""Laying abilities out as records, with each phrase turned into sets of both decks' faces."""

from simulator.games.dm import codes, state
from simulator.games.dm.roster import Roster
from simulator.games.dm.state import Seat
from simulator.games.dm.text.meaning import ALWAYS, Ability, Condition, Effects
from simulator.games.dm.text.nouns import Noun

_COPIED = (
    *("does", "scope", "side", "amount", "source", "target", "traits", "power", "stance"),
    *("floor", "seals", "optional", "chained", "by_foe", "at_random", "lasting"),
)


def write_abilities(seat: Seat, roster: Roster, other: Roster) -> None:
    abilities = effects = 0
    for number, row in enumerate(roster.rows):
        seat.faces[number].first_ability = abilities
        for ability in row.face.meaning.abilities:
            _write_ability(seat.abilities[abilities], ability, effects, roster, other)
            for index in range(len(ability.effects)):
                _write_effect(seat.effects[effects], ability.effects[index:], roster, other)
                effects += 1
            abilities += 1
        seat.faces[number].end_ability = abilities


def _write_ability(
    record: state.Ability, ability: Ability, first: int, roster: Roster, other: Roster
) -> None:
    record.when = ability.when
    record.scope = ability.scope
    record.side = ability.side
    record.at_player = ability.at_player
    record.first_effect = first
    record.end_effect = first + len(ability.effects)
    record.picks.faces = roster.faces(ability.noun)
    record.picks.foe_faces = other.faces(ability.noun)
    _write_condition(record.condition, ability.condition, roster, other)


def _write_condition(
    record: state.Condition, condition: Condition, roster: Roster, other: Roster
) -> None:
    record.counts = condition.counts
    if condition == ALWAYS:
        return
    record.side = condition.side
    record.others = condition.others
    record.at_least = condition.at_least
    record.at_most = condition.at_most
    pick = Roster.faces if condition.counts == codes.BATTLE else Roster.cards
    record.picks.faces = pick(roster, condition.noun)
    record.picks.foe_faces = pick(other, condition.noun)
    record.picks.tapped = condition.noun.state.tapped


def _write_effect(record: state.Effect, effects: Effects, roster: Roster, other: Roster) -> None:
    """The first of `effects`; the others are what follows it."""
    effect = effects[0]
    for name in _COPIED:
        setattr(record, name, getattr(effect, name))
    record.welcome = roster.valuer.is_welcome(effects)
    record.worth = roster.valuer.each_card(effect)
    _write_condition(record.per, effect.per, roster, other)
    if effect.by_foe:
        roster, other = other, roster
    noun = effect.against or effect.noun
    if effect.source == codes.BATTLE:
        _write_creatures(record.picks, noun, roster, other)
    else:
        pick = Roster.faces if effect.target == codes.BATTLE else Roster.cards
        record.picks.faces, record.picks.foe_faces = pick(roster, noun), pick(other, noun)


def _write_creatures(sort: state.Sort, noun: Noun, roster: Roster, other: Roster) -> None:
    sort.faces, sort.foe_faces = roster.in_play(noun), other.in_play(noun)
    sort.tapped = noun.state.tapped
    sort.picky = noun.changeable
    sort.blocker = noun.state.blocker
    least, sort.most_power = noun.state.power
    sort.least_power = least
