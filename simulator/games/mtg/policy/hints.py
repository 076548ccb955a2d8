"""Studies a table's cards once, for `quick`."""

from simulator.core.codes import Role, Zone
from simulator.effects.linking import Linker
from simulator.games.mtg.codes import Act, Timing, Type
from simulator.games.mtg.lexicon import RULES
from simulator.games.mtg.policy.judges import changes, moves, permanents, players, spells
from simulator.games.mtg.policy.study import cards
from simulator.games.mtg.policy.study.cards import abilities_of
from simulator.games.mtg.policy.study.decks import note_deck
from simulator.games.mtg.policy.study.lasting import CHANGES
from simulator.games.mtg.policy.study.notes import moments_of, note_ability, note_face, note_way
from simulator.games.mtg.policy.study.uses import Target, targets_in
from simulator.games.mtg.policy.study.verbs import MagicSeer
from simulator.games.mtg.state import Table
from simulator.players.foreseeing import Outlook
from simulator.players.notebook import Notebook, judges_in, procedures_of
from simulator.players.prospects import JUDGES

JUDGES.cases[RULES] = judges_in(changes, moves, permanents, players, spells)


def write_hints(table: Table, linker: Linker) -> None:
    """Once all cards are linked and `table.setup` has the decks, and before `finish`."""
    seer, book, mind = (
        MagicSeer(linker.lexicon, linker.abilities),
        Notebook(table, linker),
        table.mind,
    )
    deeds = {
        row: _write_face(table, linker, seer, book, row) for row in range(len(linker.definitions))
    }
    for row, ability in enumerate(list(linker.abilities)):
        if not ability.marks & Timing.CASTS and ability.topic not in (CHANGES, cards.MANA_ABILITY):
            outlook = cards.outlook_of(seer, ability)
            note_ability(mind.plays[row], ability, outlook)
            _write_stops(table, row, outlook)
            mind.plays[row].whole = book.write(outlook)
            mind.plays[row].rest = book.write(seer.foresee([ability.effect], is_own=False))
    for procedure in procedures_of(linker):
        seer.foresee([procedure])
    book.write_stakes(seer)
    for player in range(1, len(mind.styles)):
        lists = (table.setup.decks[player], table.setup.commanders[player])
        rows = [int(each.cards[place]) for each in lists for place in range(each.count)]
        note_deck(mind, mind.styles[player], rows, linker.definitions, deeds)


def _write_stops(table: Table, row: int, outlook: Outlook) -> None:
    if table.program.abilities[row].topic == cards.PLAYABLE:
        table.stops.moments[row] = moments_of(table.mind.plays[row], outlook)
        table.stops.any_moments |= table.stops.moments[row]


def _write_face(
    table: Table, linker: Linker, seer: MagicSeer, book: Notebook, row: int
) -> list[Target]:
    """Gives all that it may do."""
    face, mind, hint = linker.definitions[row], table.mind, table.mind.cards[row]
    own = table.program.sets[table.program.definitions[row].traits.sets[0]]
    rows = {id(linker.abilities[each]): each for each in range(own.first, own.end)}
    outlooks = []
    for way, shown in cards.ways_of(face):
        play, outlook = mind.plays[rows[id(way)]], cards.casting(seer, way, shown)
        note_way(play, way, shown, outlook)
        play.spent = linker.variables.row_of(cards.record_of_payment(shown))
        _write_stops(table, rows[id(way)], outlook)
        play.whole, play.rest = book.write(outlook), book.write(cards.resolving(seer, shown))
        hint.way = hint.way or rows[id(way)]
        hint.uses |= 0 if shown.types & Type.LAND else play.uses
        if Zone.HAND in way.zones and not way.marks & Timing.UNPRICED:
            hint.discount = max(hint.discount, mind.plays[hint.way].mana - play.mana)
        outlooks.append(outlook)
    if abilities_of(face, Role.RULE + Act.OWN_COST):
        hint.discount = max(hint.discount, 2 * face.cost // 3)
    enters, borne = cards.entering(seer, face), cards.bearing(seer, face)
    note_face(hint, face, enters, borne)
    hint.enters, hint.borne = book.write(enters), book.write(borne)
    hint.leaves = book.write(cards.leaving(seer, face))
    activated = (
        each for each in abilities_of(face, cards.PLAYABLE) if not each.marks & Timing.CASTS
    )
    outlooks += [cards.outlook_of(seer, each) for each in activated]
    return [each for outlook in outlooks for each in targets_in(outlook)]
