"""Chooses the land for the turn: the one that casts the most now, then the one that helps later."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.old_mtg.policy.choices import (
    can_spare_life,
    has_lands_to_spare,
    new_colors_worth,
    rank_of,
)
from simulator.games.old_mtg.policy.planning import list_options, mana_to_plan_with, plan, size_up
from simulator.games.old_mtg.rulebook import FaceRow
from simulator.games.old_mtg.rules.amounts import amount_of
from simulator.games.old_mtg.rules.board import has_namesake
from simulator.games.old_mtg.rules.purse import add_mana, count_mana
from simulator.games.old_mtg.state import NOWHERE, Seat, Table
from simulator.games.old_mtg.vocabulary import UNFILTERED


@kernel
def land_to_play(table: Table, me: Seat) -> tuple[int, int, bool]:
    """Its place in the hand or -1, the face to play, and whether to let it enter tapped."""
    size_up(table, me)
    chosen, chosen_face, tapped, highest = -1, NO_CARD, False, -(1 << 30)
    without = -1
    for place in range(me.hand.count):
        card = me.hand.cards[place]
        if not me.book.faces[card].land.playable or zones.place_of(me.hand, card) < place:
            continue
        for row in (card, me.book.faces[card].back):
            if row == NO_CARD or not _is_worth_playing(me, row):
                continue
            face = me.book.faces[row]
            gain = 0
            if _gives_mana_now(me, face) and _has_a_choice(me, card, face):
                without = _best_turn(table, me, 0, 0) if without < 0 else without
                gain = _best_turn(table, me, _kinds_of(face), face.land.mana) - without
            worth = rank_of(me, 2 * gain + _worth_later(me, card, face))
            if worth > highest:
                chosen, chosen_face, highest = place, row, worth
                tapped = face.life_to_untap > 0 and gain <= 0
    return chosen, chosen_face, tapped


@kernel
def _is_worth_playing(me: Seat, row: int) -> bool:
    face = me.book.faces[row]
    if not face.is_land or not has_lands_to_spare(me, face):
        return False
    return not (face.is_legendary and has_namesake(me, row, NOWHERE))


@kernel
def _has_a_choice(me: Seat, card: int, face: FaceRow) -> bool:
    if face.life_to_untap or me.book.faces[card].back != NO_CARD:
        return True
    for place in range(me.hand.count):
        other = me.hand.cards[place]
        if other != card and me.book.faces[other].land.playable:
            return True
    return False


@kernel
def _gives_mana_now(me: Seat, face: FaceRow) -> bool:
    if me.thoughts.lands + 1 < face.land.from_turn or not can_spare_life(me, face.life_to_untap):
        return False
    return amount_of(me, face.land.untapped_if, NOWHERE, 0) != 0


@kernel
def _kinds_of(face: FaceRow) -> int:
    """This face's own colours: the glance at a card with two lands takes in both."""
    if face.back == NO_CARD or face.sources == 0:
        return face.land.kinds
    return face.source[0].kinds[0] | face.source[face.sources - 1].kinds[0]


@kernel
def _best_turn(table: Table, me: Seat, kinds: int, mana: int) -> int:
    count_mana(me)
    for _ in range(mana):
        add_mana(me.purse, kinds | UNFILTERED, kinds | UNFILTERED, NOWHERE)
    list_options(table, me)
    return plan(me.thoughts, mana_to_plan_with(me), False)


@kernel
def _worth_later(me: Seat, card: int, face: FaceRow) -> int:
    worth = 2 * new_colors_worth(me, _kinds_of(face))
    if face.land.kinds == 0 or me.thoughts.lands + 2 < face.land.from_turn:
        worth -= 30
    elif face.life_to_untap or not _gives_mana_now(me, face):
        worth += 20  # a turn with mana to spare is the time for a slow land
    if not me.book.faces[card].is_land:
        worth -= 60  # it could be a spell
    return worth
