"""Writes the hints of one ability or one face."""

from typing import Any

from simulator.core.codes import Event, Role, Zone
from simulator.effects.parts import Ability, Definition
from simulator.effects.tree import NOTHING, Node
from simulator.games.mtg.codes import PERMANENT, Act, Feature, Step, Timing, Type
from simulator.games.mtg.figures.cards import kinds_made, land_faces
from simulator.games.mtg.policy.judges import moves, permanents, players
from simulator.games.mtg.policy.mind import CARD, CardHint, PlayHint, Rank, Use
from simulator.games.mtg.policy.study import cards
from simulator.games.mtg.policy.study.cards import MANA_ABILITY, PLAYABLE, abilities_of
from simulator.games.mtg.policy.study.filters import are_lands, mentions
from simulator.games.mtg.policy.study.hindrances import is_hindrance
from simulator.games.mtg.policy.study.lasting import CHANGES
from simulator.games.mtg.policy.study.uses import (
    blow_of,
    burn_of,
    mana_of,
    targets_in,
    uses_of,
    uses_of_spell,
)
from simulator.games.mtg.policy.study.verbs import SELF
from simulator.games.mtg.prices import mana_in
from simulator.games.mtg.rules.course.stops import Moment
from simulator.games.mtg.rules.mana.taps import COUNT, ONLY_FOR
from simulator.players.foreseeing import Outlook, deeds_in
from simulator.players.variables import parts_of, says

_WAITING = Use.COUNTERS | Use.REMOVES | Use.TRICKS | Use.RESCUES | Use.HURTS | Use.DISRUPTS
_PATIENCE, _PATIENCE_A_MANA = 50, 22
_MOST = 100  # of a number that is kept in a byte


def note_ability(hint: PlayHint, ability: Ability, outlook: Outlook) -> None:
    uses = uses_of_spell(outlook) if ability.marks & Timing.CASTS else uses_of(outlook)
    hint.uses = uses | (Use.BUILDS if uses == 0 or ability.marks & Timing.LOYALTY else 0)
    hint.burn, hint.blow = min(_MOST, burn_of(outlook)), min(_MOST, blow_of(outlook))
    hint.mana, hint.makes = min(_MOST, mana_in(ability.price)), min(_MOST, mana_of(outlook))
    finds_land = any(each.judge == players.ramps for each in deeds_in(outlook))
    hint.rank = Rank.MANA if hint.makes or (finds_land and not ability.price) else Rank.USUAL
    hint.ward = _ward_of(ability)
    hint.names_own = any(
        each.word == "cards" and each.arguments[:2] == (Node("you"), Zone.HAND)
        for each in parts_of(ability.effect)
    )
    hint.is_limited = mentions(ability.test, "your_turn", "during")
    taps = ability.marks & Timing.TAPS != 0
    hint.is_free = not (ability.price or taps or ability.marks & Timing.CASTS) and not mentions(
        ability.cost, "sacrifice", "put", "discard_these", "remove_counters", "lose_life"
    )
    hint.needs_source = taps or mentions(ability.effect, "add_types")


def note_way(hint: PlayHint, way: Ability, face: Definition, outlook: Outlook) -> None:
    note_ability(hint, way, outlook)
    heard = {each.topic for each in abilities_of(face) if Zone.BATTLEFIELD in each.zones}
    if face.types & PERMANENT:
        hint.uses |= Use.BUILDS
        hint.makes = max(hint.makes, 0 if face.types & Type.CREATURE else _mana_each_turn(face))
        is_engine = heard & {Act.CASTS, Role.RULE + Act.COSTS, Role.RULE + Act.MORE_LANDS}
        hint.rank = Rank.MANA if hint.makes else Rank.ENGINE if is_engine else Rank.USUAL
        hint.loves_lands = not face.types & Type.LAND and any(
            are_lands((each.test,)) for each in abilities_of(face, Event.ENTERS)
        )
        hint.patience = CARD // 2 if way.marks & Timing.ALTERNATIVE else 0
        if hint.uses & Use.REMOVES and _is_spent_on_entering(face):
            hint.patience = _PATIENCE + _PATIENCE_A_MANA * min(hint.mana, 2)
    elif hint.uses == Use.MAKES_MANA:
        hint.patience = _PATIENCE
    elif hint.uses & _WAITING or any(each.judge == moves.arrives for each in deeds_in(outlook)):
        hint.patience = _PATIENCE + _PATIENCE_A_MANA * min(hint.mana, 5)
    else:
        hint.only_draws = hint.uses & Use.DRAWS != 0 and not any(
            each.judge == moves.created for each in deeds_in(outlook)
        )
    if way.marks & Timing.ALTERNATIVE and Zone.HAND in way.zones and hint.only_draws:
        hint.patience = CARD
    if mentions(face, "spells_before"):
        hint.rank, hint.patience = Rank.LAST, 2 * CARD


def _is_spent_on_entering(face: Definition) -> bool:
    """Whether the permanent is of no further use."""
    later = abilities_of(face, PLAYABLE, MANA_ABILITY, Role.RULE + Act.CHAPTER)
    return not (
        face.types & (Type.CREATURE | Type.LAND)
        or any(Zone.BATTLEFIELD in each.zones for each in later)
        or any(map(_is_ongoing, abilities_of(face)))
    )


def _mana_abilities(face: Definition) -> list[Ability]:
    """Those that can be used turn after turn."""
    own = abilities_of(face, MANA_ABILITY, Role.RULE + Act.ADDS_MANA)
    return [
        each for each in own if not each.marks & Timing.USES_UP and Zone.BATTLEFIELD in each.zones
    ]


def _mana_each_turn(face: Definition) -> int:
    made = [
        (each.effect.arguments[1], each.price)
        for each in _mana_abilities(face)
        if each.effect != NOTHING
    ]
    return max([0, *((n if isinstance(n, int) else 1) - mana_in(price) for n, price in made)])


def note_face(hint: CardHint, face: Definition, enters: Outlook, borne: Outlook) -> None:
    lands = land_faces(face)
    hint.is_land, hint.makes = bool(lands), min(_MOST, _mana_each_turn(face))
    hint.kinds = kinds_made(lands[0] if lands else face) if hint.makes or lands else 0
    hint.is_source = hint.makes > 0
    if (
        face.types & Type.LAND and not hint.makes and mentions(face, "make_mana")
    ):  # it will gain some
        hint.is_source, hint.makes = True, 1
    made = [each.effect for each in _mana_abilities(face) if each.effect != NOTHING]
    hint.is_choosy = any(isinstance(each.arguments[ONLY_FOR], Node) for each in made)
    hint.is_growing = bool(made) and all(isinstance(each.arguments[COUNT], Node) for each in made)
    hint.is_slow = any(each.judge == permanents.tapped for each in deeds_in(enters))
    hint.is_held = face.types & Type.INSTANT != 0 or any(
        each.features & Feature.FLASH for each in abilities_of(face)
    )
    is_sized = any(each.topic == CHANGES for each in abilities_of(face))
    hint.is_bodiless = face.types & Type.CREATURE != 0 and face.toughness <= 0 and not is_sized
    hint.is_curse = uses_of(borne) & (Use.REMOVES | Use.DISRUPTS) != 0
    hint.text = _worth_of_text(face)
    ongoing = list(filter(_is_ongoing, abilities_of(face)))
    is_plain = (
        not face.types & (Type.CREATURE | Type.LAND)
        and not hint.makes
        and (face.cost > 1 or not face.types & Type.ARTIFACT)
    )
    hint.is_hate = is_plain and bool(ongoing) and all(map(is_hindrance, ongoing))
    from_graveyard = [
        each
        for each in abilities_of(face)
        if Zone.GRAVEYARD in each.zones and each.topic != CHANGES
    ]
    hint.buried = 2 * CARD // 3 if from_graveyard else 0
    madness = parts_of(tuple(abilities_of(face, Role.REPLACE + Act.DISCARDS)))
    permits: list[Any] = [each.arguments[1] for each in madness if each.word == "play_by"]
    hint.has_madness, hint.madness = bool(permits), permits[0][0].price if permits else 0
    from_hand = (each.effect for each in abilities_of(face, PLAYABLE) if Zone.HAND in each.zones)
    hint.ambushes = mentions(tuple(from_hand), "send_against")
    skips = abilities_of(face, Role.REPLACE + Act.STEP_BEGINS)
    hint.is_lock = any(each.test == Node("equal", (Node("detail"), Step.UNTAP)) for each in skips)
    upkeeps = parts_of(tuple(abilities_of(face, Act.STEP_BEGINS)))
    blows = parts_of(tuple(each.arguments[1] for each in upkeeps if each.word == "damage_from"))
    hint.taxes_hand = any(each.word == "cards" and Zone.HAND is each.arguments[1] for each in blows)
    hint.text += CARD * hint.taxes_hand
    hint.least = CARD // 4


def _worth_of_text(face: Definition) -> int:
    """Its designers have put that in its cost."""
    lasting = min(3, sum(map(_is_ongoing, abilities_of(face))))
    if face.types & Type.CREATURE:
        return 15 + 12 * lasting + 12 * face.cost if lasting else 5 * face.cost
    if face.types & Type.LAND:
        return 10 + 15 * min(1, lasting)
    is_bare = not lasting and not abilities_of(face, Role.RULE + Act.CHAPTER)
    return 0 if _mana_each_turn(face) and is_bare else CARD // 3 if is_bare else 50 + 40 * face.cost


def _is_ongoing(ability: Ability) -> bool:
    """Whether it goes on working while its permanent stays."""
    if not ability.topic or Zone.BATTLEFIELD not in ability.zones:
        return False
    if (
        ability.topic in (MANA_ABILITY, Role.RULE + Act.ADDS_MANA)
        or ability.marks & Timing.MAKES_MANA
    ):
        return False
    if ability.topic == PLAYABLE:
        gone = (each for each in parts_of(ability.cost) if each.word in ("sacrifice", "put"))
        return not any(each.arguments[0] == SELF for each in gone)
    if ability.topic == Act.STEP_BEGINS and Node("sacrifice", (SELF, False)) in parts_of(
        ability.effect
    ):
        return False
    is_once = ability.topic % Role.REPLACE in (Event.ENTERS, Event.MOVES, Act.SACRIFICES)
    return not (is_once and cards.is_about_itself(ability))


def _ward_of(ability: Ability) -> int:
    """A toll that is not mana counts as 1."""
    if ability.topic != Event.TARGETS or not mentions(ability.effect, "counter"):
        return 0
    owed: list[Any] = [each.arguments[0] for each in parts_of(ability.effect) if each.word == "owe"]
    return max([1, *map(mana_in, owed)])


def moments_of(hint: PlayHint, outlook: Outlook) -> Moment:
    """When it is worth a look."""
    moments = Moment.MAIN | Moment.THEIR_END
    if hint.uses & ~(Use.COUNTERS | Use.RESCUES) == 0 and hint.uses & Use.COUNTERS:
        moments = Moment(0)
    if hint.uses & Use.COUNTERS:
        on_stack = (each for each in targets_in(outlook) if each.zone == Zone.STACK)
        takes_abilities = not all(says(each.tests, Node("is_spell")) for each in on_stack)
        moments |= Moment.THEIR_SPELL | (Moment.OWN_ABILITY if takes_abilities else 0)
    if hint.uses & (Use.TRICKS | Use.RESCUES):
        moments |= Moment.BLOCKS | Moment.TARGETED
    return moments | Moment.THEIR_ATTACK if hint.uses & Use.REMOVES else moments
