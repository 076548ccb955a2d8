"""Studies a table's cards once, for `quick`; and tells the advisor what a goldfish cannot show."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from simulator.core.codes import Event, Role, Zone
from simulator.effects.linking import Linker
from simulator.effects.parts import Ability, Definition
from simulator.games.mtg.codes import Act, Feature, Timing, Type
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.lexicon import LEXICON, RULES
from simulator.games.mtg.policy.judges import changes, moves, permanents, players, spells
from simulator.games.mtg.policy.mind import Boon, Use
from simulator.games.mtg.policy.study import cards
from simulator.games.mtg.policy.study.cards import abilities_of
from simulator.games.mtg.policy.study.decks import note_deck
from simulator.games.mtg.policy.study.filters import mentions
from simulator.games.mtg.policy.study.lasting import CHANGES
from simulator.games.mtg.policy.study.notes import note_ability, note_face, note_way
from simulator.games.mtg.policy.study.uses import Target, targets_in, uses_of
from simulator.games.mtg.policy.study.verbs import MagicSeer
from simulator.games.mtg.state import Table
from simulator.players.foreseeing import Outlook
from simulator.players.notebook import Notebook, judges_in
from simulator.players.prospects import JUDGES

JUDGES.cases[RULES] = judges_in(changes, moves, permanents, players, spells)

_HOSTILE = Use.COUNTERS | Use.REMOVES | Use.DISRUPTS
_HATE = (
    *(
        Role.RULE + act
        for act in (Act.CANT_CAST, Act.CANT_ACTIVATE, Act.UNCOUNTERABLE, Act.SHIELDED)
    ),
    *(Role.RULE + act for act in (Act.SPARES, Act.ATTACK_TAX, Act.STAYS_TAPPED, Act.CANT_WIN)),
    Role.REPLACE + Act.PREVENTS,
    Role.REPLACE + Act.LOSES_GAME,
    Event.TARGETS,
    Act.BLOCKS,
)
_DEFENSIVE = (
    kw.LIFELINK | kw.DEATHTOUCH | kw.DEFENDER | kw.INDESTRUCTIBLE | kw.TRAITS << kw.PROTECTION
)


def write_hints(table: Table, linker: Linker) -> None:
    """Once all cards are linked and `table.setup` has the decks, and before `finish`."""
    has_wards = any(each.topic == Event.TARGETS for each in linker.abilities)
    seer, book, mind = MagicSeer(linker.lexicon, has_wards), Notebook(table, linker), table.mind
    deeds = {
        row: _write_face(table, linker, seer, book, row) for row in range(len(linker.definitions))
    }
    for row, ability in enumerate(list(linker.abilities)):
        if not ability.marks & Timing.CASTS and ability.topic not in (CHANGES, cards.MANA_ABILITY):
            outlook = _outlook_of(seer, ability)
            note_ability(mind.plays[row], ability, outlook)
            mind.plays[row].whole = book.write(outlook)
            mind.plays[row].rest = book.write(seer.foresee([ability.effect], is_own=False))
    for procedure in range(len(table.program.procedures)):
        seer.foresee([linker.nodes[table.program.procedures[procedure]]])
    book.write_stakes(seer)
    for player in range(1, len(mind.styles)):
        lists = (table.setup.decks[player], table.setup.commanders[player])
        rows = [int(each.cards[place]) for each in lists for place in range(each.count)]
        note_deck(mind, mind.styles[player], rows, linker.definitions, deeds)


def _outlook_of(seer: MagicSeer, ability: Ability) -> Outlook:
    is_played = ability.topic in (cards.PLAYABLE, Role.RULE + Act.PERMITS)
    return seer.foresee([ability.announce, ability.cost, ability.effect], is_own=is_played)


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
    outlooks += [_outlook_of(seer, each) for each in activated]
    return [each for outlook in outlooks for each in targets_in(outlook)]


def needs_opponent(definition: Definition) -> bool:
    """Whether a resolved card has text whose use a goldfish cannot show."""
    seer = MagicSeer(LEXICON)
    faces = [definition, *([definition.other_face] if definition.other_face else [])]
    abilities = [each for face in faces for each in abilities_of(face)]
    return any(_is_for_opponents(each) for each in abilities) or any(
        uses_of(outlook) & _HOSTILE or _only_defends(outlook) for outlook in _outlooks(seer, faces)
    )


def _outlooks(seer: MagicSeer, faces: list[Definition]) -> Iterator[Outlook]:
    for face in faces:
        yield cards.bearing(seer, face)
        yield from (cards.casting(seer, way, shown) for way, shown in cards.ways_of(face))
        yield from (_outlook_of(seer, each) for each in abilities_of(face) if each.topic != CHANGES)


def _only_defends(outlook: Outlook) -> bool:
    deeds = [each.deed for each in targets_in(outlook)]
    boons = reduce(or_, (each.terms[0] for each in deeds if each.judge == changes.gifted), 0)
    guards = (players.gains_life, players.fogs, permanents.phased)
    return bool(boons & (Boon.GUARD | Boon.TOUGH)) or any(each.judge in guards for each in deeds)


def _is_for_opponents(ability: Ability) -> bool:
    if ability.keywords & _DEFENSIVE or ability.features & (Feature.HEXPROOF | Feature.SHROUD):
        return True
    if (
        ability.topic in (Role.RULE + Act.COSTS, Role.REPLACE + Event.MOVES)
        and Zone.BATTLEFIELD in ability.zones
    ):
        return not mentions(ability.test, "yours", "self", "you")
    return ability.topic in _HATE or mentions((ability.test, ability.group), "opponents")
