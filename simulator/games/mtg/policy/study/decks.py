"""What a deck as a whole is about, and what its cards are to one another."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_

from simulator.core.codes import Role, Zone
from simulator.effects.parts import Definition
from simulator.games.mtg.codes import Act, Type
from simulator.games.mtg.policy.judges import moves
from simulator.games.mtg.policy.mind import CARD, CardHint, Mind, Style, Use
from simulator.games.mtg.policy.study.cards import PLAYABLE, abilities_of
from simulator.games.mtg.policy.study.filters import may_pass, sources_of
from simulator.games.mtg.policy.study.uses import Target
from simulator.games.mtg.prices import symbols_of
from simulator.games.mtg.purse import MANA_KINDS, Help, Surcharge
from simulator.players.variables import parts_of

_FEWEST_LANDS, _MOST_LANDS = 3, 7
_BOMB = 6  # the least cost of a card that is worth cheating out
_ENOUGH = 3  # copies, for a deck to count on something


def note_deck(
    mind: Mind,
    style: Style,
    rows: Sequence[int],
    faces: Sequence[Definition],
    deeds: Mapping[int, list[Target]],
) -> None:
    """`rows` has a row for each copy, and `deeds` all that each card may do."""
    cheats = [each for row in rows for each in deeds[row] if each.deed.judge == moves.arrives]
    for row in set(rows):
        _note_bomb(mind.cards[row], faces[row], cheats)
        _note_fetch(mind, row, rows, faces)
    spells = [row for row in rows if not faces[row].types & Type.LAND]
    hints = [mind.cards[row] for row in spells]
    costs = sorted(mind.plays[n.way].mana - n.discount for n in hints if not n.is_bomb) or [0]
    style.lands = max(_FEWEST_LANDS, min(_MOST_LANDS, costs[9 * len(costs) // 10] + 1))
    prices = {faces[row].price for row in spells if not mind.cards[row].is_bomb}
    style.colors = sum(
        1 << n for n in range(MANA_KINDS) if any(symbols_of(p, 1 << n) for p in prices)
    )
    burn = sum(mind.plays[each.way].burn >= 2 and bool(each.uses & Use.HURTS) for each in hints)
    style.zeal = max(0, 30 * burn // max(1, len(spells)) - 3)
    style.fuel = 8 if sum(_counts_graveyard(faces[row]) for row in rows) >= _ENOUGH else 0
    style.milling = style.fuel + sum(mind.cards[row].buried for row in rows) // max(1, len(rows))


def _note_bomb(hint: CardHint, face: Definition, cheats: Sequence[Target]) -> None:
    if face.cost < _BOMB or face.types & (Type.INSTANT | Type.SORCERY):
        return
    zones = [each.zone for each in cheats if may_pass(each.tests, face)]
    if zones.count(Zone.GRAVEYARD) >= _ENOUGH:
        hint.is_bomb, hint.buried = True, max(hint.buried, 20 * min(face.cost, 9))
    if zones.count(Zone.HAND) >= _ENOUGH:
        hint.is_bomb, hint.least = True, CARD + 10


def _note_fetch(mind: Mind, row: int, rows: Sequence[int], faces: Sequence[Definition]) -> None:
    """A land that gives no mana of its own is known by those that it finds."""
    hint, face = mind.cards[row], faces[row]
    for ability in (
        abilities_of(face, PLAYABLE) if face.types & Type.LAND and not hint.is_source else ()
    ):
        parts = list(parts_of(ability.effect))
        sought = [each for part in parts if part.word == "cards" for each in sources_of(part)]
        puts = [part for part in parts if part.word == "put_onto_battlefield"]
        for _zone, tests in sought if puts else ():
            found = (
                each
                for each in set(rows)
                if mind.cards[each].is_source and may_pass(tests, faces[each])
            )
            hint.kinds = reduce(or_, (mind.cards[each].kinds for each in found), hint.kinds)
            hint.makes, hint.is_late = 1, bool(puts[0].arguments[1] or ability.price)
            hint.is_slow = hint.is_late


def _counts_graveyard(face: Definition) -> bool:
    """Whether it is the cheaper or the better for cards of any kind there."""
    own = abilities_of(face, Role.RULE + Act.OWN_COST)
    counts = (part for part in parts_of(face) if part.word in ("count", "variety"))
    return any(
        Zone.GRAVEYARD is n for each in counts for part in parts_of(each) for n in part.arguments
    ) or any(int(each.layer) == Surcharge.HELPED and each.amount == Help.DELVE for each in own)
