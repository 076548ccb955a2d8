"""The policy's judgement of each face, made once for a deck."""

from dataclasses import dataclass

from simulator.games.dm import codes
from simulator.games.dm.policy.worth import Valuer, granted
from simulator.games.dm.text.meaning import CompiledFace, Effect

_BASE_USED_UP = 4  # an evolution attacks at once, but it takes the place of a creature
_CHARGER = 4
_MOST_FOR_A_TRICK = 80  # a plain attacker is kept at 100
_BREAKS_NO_MORE = 40  # an evolution that attacks as well as its base did


@dataclass(frozen=True)
class Judgement:
    """Most of a `state.Opinion`, which says what each field means."""

    worth: int
    keep: int
    early: int
    boosts: int
    digs: int
    tap_worth: int
    body: int
    attack_worth: int
    frail: bool
    sudden: bool
    trick: bool


def judge(face: CompiledFace, valuer: Valuer) -> Judgement:
    abilities, traits = face.meaning.abilities, face.meaning.traits

    def worth_at(*moments: int) -> int:
        return sum(valuer.ability(ability) for ability in abilities if ability.when in moments)

    body = valuer.body(face)
    worth = body + worth_at(codes.PLAYED) + _CHARGER * bool(traits & codes.CHARGER)
    worth -= _BASE_USED_UP * bool(traits & codes.EVOLUTION)
    worth = 0 if face.kind == codes.UNKNOWN else max(0, worth)
    boosts = granted(e for a in abilities if a.when != codes.TAP_ABILITY for e in a.effects)
    trick = bool(boosts) and face.kind == codes.SPELL
    hasty = traits & (codes.SPEED_ATTACKER | codes.EVOLUTION) and not traits & codes.HELD_BACK
    played = effects_at(face, codes.PLAYED)
    # What counts is the worth for the cost. In a race, though, a cheap card is just a body.
    keep = 60 + 4 * worth - 8 * max(0, face.cost - (0 if valuer.duel else 3))
    keep = keep if valuer.duel else _keep_in_a_race(face, valuer, keep, worth, trick=trick)
    return Judgement(
        worth=worth,
        keep=max(keep, 1) if worth else 0,
        early=0 if trick or traits & codes.EVOLUTION else _earliness(face),
        boosts=boosts,
        digs=sum(e.amount for e in played if e.source == codes.TOP and not e.optional),
        tap_worth=max(0, worth_at(codes.TAP_ABILITY)),
        body=max(0, body),
        attack_worth=worth_at(codes.ATTACKS, codes.UNBLOCKED),
        frail=any(
            effect.does == codes.MOVE and effect.scope == codes.SELF and not effect.optional
            for effect in effects_at(face, codes.WINS_BATTLE, codes.AFTER_BATTLE)
        ),
        sudden=bool(hasty or trick),
        trick=trick,
    )


def _keep_in_a_race(
    face: CompiledFace, valuer: Valuer, keep: int, worth: int, *, trick: bool
) -> int:
    """What waits for other cards to make it useful is charged before an attacker is."""
    traits, bases = face.meaning.traits, face.meaning.bases
    if traits & codes.HELD_BACK:
        return keep // 3
    if face.kind == codes.SPELL:
        return 1 if worth <= 1 else min(keep, _MOST_FOR_A_TRICK) if trick else keep
    if bases and traits & codes.EVOLUTION and not traits & codes.BREAKERS:
        walls = (other for other in valuer.deck if other.meaning.traits & codes.HELD_BACK)
        return keep - _BREAKS_NO_MORE * (not any(map(bases.fits, walls)))
    return keep


def effects_at(face: CompiledFace, *moments: int) -> list[Effect]:
    abilities = face.meaning.abilities
    return [
        effect for ability in abilities if ability.when in moments for effect in ability.effects
    ]


def _earliness(face: CompiledFace) -> int:
    """What makes mana or helps later plays goes first, and then what draws."""
    played = effects_at(face, codes.PLAYED)
    ramps = face.meaning.traits & codes.CHARGER or any(e.target == codes.MANA for e in played)
    if ramps or effects_at(face, codes.PRICES, codes.ENTERS):
        return 3
    return 2 if any(effect.source == codes.TOP for effect in played) else 1
