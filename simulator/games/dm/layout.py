"""Laying a deck out as the records that the kernels play on."""

from decks.lists import Zone
from deckwright.errors import UserError
from simulator.engine.loading import load_deck, once_per_plan
from simulator.engine.plan import Plan
from simulator.engine.records import fill, new
from simulator.engine.state import MOST_TURNS
from simulator.games.dm import codes, state
from simulator.games.dm.opinions import is_welcome
from simulator.games.dm.roster import Roster, Row, roster_of
from simulator.games.dm.state import Seat, Table
from simulator.games.dm.text.meaning import EVERY, Ability

_FEWEST_CARDS = state.OPENING_SHIELDS + state.OPENING_HAND + 1


def check_fits(roster: Roster) -> None:
    """Raise UserError unless the kernels can deal this deck and its records can hold it."""
    size = sum(count for _, count in roster.copies(Zone.MAIN))
    if size < _FEWEST_CARDS:
        raise UserError(
            f"A deck needs at least {_FEWEST_CARDS} cards to deal shields and a hand and not lose "
            f"at once; this one has {size}."
        )
    if len(roster.rows) > state.SET_SIZE:
        raise UserError(
            f"The simulator plays up to {state.SET_SIZE} different cards, counting each side or "
            f"half of a card; this deck has {len(roster.rows)}."
        )
    abilities = [ability for row in roster.rows for ability in row.face.meaning.abilities]
    effects = sum(len(ability.effects) for ability in abilities)
    if len(abilities) > state.MOST_ABILITIES or effects > state.MOST_EFFECTS:
        raise UserError(
            f"The simulator plays up to {state.MOST_ABILITIES} different abilities with "
            f"{state.MOST_EFFECTS} effects; this deck has {len(abilities)} with {effects}."
        )


@once_per_plan
def goldfish_table(plan: Plan) -> Table:
    table = new(Table)
    table.seed = plan.seed
    table.first_seat = int(plan.on_the_draw)
    seat_deck(table.seats[0], roster_of(plan.cards))
    table.seats[1].passive = True
    table.seats[1].number = 1
    return table


def seat_deck(seat: Seat, roster: Roster) -> None:
    check_fits(roster)
    seat.passive = False
    load_deck(seat.deck, roster.copies(Zone.MAIN))
    beside = [row for row, count in roster.copies(Zone.HYPERSPATIAL) for _ in range(count)]
    fill(seat.listed_hyperspatial.cards, beside)
    seat.listed_hyperspatial.count = len(beside)
    seat.battle.pieces[state.NOBODY].host = state.NOBODY
    _write_index(seat.index, roster)
    abilities = effects = 0
    for number, row in enumerate(roster.rows):
        face = seat.faces[number]
        _write_face(face, number, roster)
        _write_opinion(face.opinion, row, roster)
        face.first_ability = abilities
        for ability in row.face.meaning.abilities:
            _write_ability(seat.abilities[abilities], ability, effects, roster)
            _write_effects(seat, ability, effects, roster)
            abilities += 1
            effects += len(ability.effects)
        face.end_ability = abilities


def price(row: Row) -> int:
    """A card is paid for with at least one mana of each of its civilizations."""
    return max(row.face.cost, row.face.civs.bit_count())


def _write_face(face: state.Face, number: int, roster: Roster) -> None:
    row = roster.rows[number]
    meaning, sides = row.face.meaning, len(row.card.faces)
    face.kind = row.face.kind
    face.card = row.front
    face.sides = ((1 << sides) - 1) << row.front
    face.cost = price(row)
    face.civs = row.face.civs
    for half in row.halves:
        face.mana_civs |= half.civs
    face.traits = meaning.traits
    face.bases = roster.faces(meaning.bases) if meaning.bases and face.kind == codes.CREATURE else 0
    face.base_of = roster.where(
        lambda other: other.face.meaning.bases and other.face.meaning.bases.fits(row.face)
    )
    face.refuge = codes.GRAVEYARD if meaning.refuge is None else meaning.refuge
    face.flips_to = min(number + 1, row.front + sides - 1)
    face.moments = sum({1 << ability.when for ability in meaning.abilities})


def _write_opinion(opinion: state.Opinion, row: Row, roster: Roster) -> None:
    judgement = row.judgement
    opinion.worth = judgement.worth
    opinion.keep = max(each.judgement.keep for each in roster.rows if each.line is row.line)
    opinion.early = judgement.early
    opinion.boosts = judgement.boosts
    opinion.digs = judgement.digs
    opinion.tap_worth = judgement.tap_worth
    opinion.sweeps = _swept(row, roster)


def _swept(row: Row, roster: Roster) -> int:
    swept = 0
    for ability in row.face.meaning.abilities:
        for effect in ability.effects if ability.when == codes.PLAYED else ():
            clears = effect.does == codes.MOVE and effect.source == codes.BATTLE
            if clears and effect.amount == EVERY and not effect.optional:
                swept |= roster.faces(effect.noun)
    return swept


def _write_ability(record: state.Ability, ability: Ability, first: int, roster: Roster) -> None:
    condition = ability.condition
    record.when = ability.when
    record.scope = ability.scope
    record.faces = roster.faces(ability.noun)
    record.scaled = ability.scaled
    record.first_effect = first
    record.end_effect = first + len(ability.effects)
    pick = roster.faces if condition.counts == codes.BATTLE else roster.cards
    record.condition.counts = condition.counts
    record.condition.faces = pick(condition.noun)
    record.condition.at_least = condition.at_least
    record.condition.at_most = condition.at_most


def _write_effects(seat: Seat, ability: Ability, first: int, roster: Roster) -> None:
    deck = [row.face for row in roster.rows]
    for index, effect in enumerate(ability.effects):
        record = seat.effects[first + index]
        pick = roster.faces if codes.BATTLE in (effect.source, effect.target) else roster.cards
        record.does = effect.does
        record.scope = effect.scope
        record.faces = pick(effect.noun)
        record.amount = effect.amount
        record.source = effect.source
        record.target = effect.target
        record.traits = effect.traits
        record.floor = effect.floor
        record.optional = effect.optional
        record.chained = effect.chained
        record.welcome = is_welcome(ability.effects[index:], deck)


def _write_index(index: state.Index, roster: Roster) -> None:
    def costing(most: int) -> int:
        return roster.where(lambda row: price(row) <= most)

    def within(civs: int) -> int:
        return roster.where(lambda row: not row.face.civs & ~civs)

    def due(turn: int) -> int:
        return roster.where(lambda row: max(price(row), 1) == turn)

    fill(index.costing, [costing(most) for most in range(len(index.costing))])
    fill(index.within, [within(civs) for civs in range(len(index.within))])
    fill(index.due, [due(turn) for turn in range(MOST_TURNS + 1)])
    index.rows = len(roster.rows)
    index.twinpacts = roster.where(lambda row: row.card.twinpact and row.face is row.halves[0])
    index.permanents = roster.where(lambda row: row.face.kind not in (codes.SPELL, codes.UNKNOWN))
    index.evolutions = roster.where(lambda row: row.face.meaning.traits & codes.EVOLUTION)
    index.fussy = roster.where(
        lambda row: row.face.civs.bit_count() > 1 or row.face.kind in (codes.CASTLE, codes.UNKNOWN)
    )
    index.self_priced = roster.where(
        lambda row: any(each.when == codes.OWN_PRICE for each in row.face.meaning.abilities)
    )
    index.useful = roster.where(lambda row: row.judgement.worth)
    index.sudden = roster.where(lambda row: row.judgement.sudden)
    index.situational = roster.where(
        lambda row: row.judgement.digs or row.judgement.boosts or _swept(row, roster)
    )
