"""What effects, abilities and bodies are worth as a rule, to one deck in one kind of game.

The figures are rough, and only their order matters much. A plain attacker is about 10.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from simulator.games.dm import codes
from simulator.games.dm.text.meaning import ALWAYS, Ability, CompiledFace, Effect

_BODY = 10
_BASE_FOR_EVOLUTION = 3
_MOST_CARDS_VALUED = 3
_MOST_POWER_VALUED = 12_000
_IN_A_RACE = {
    codes.SPEED_ATTACKER: 6,
    codes.DOUBLE_BREAKER: 7,
    codes.ONE_MORE_SHIELD: 7,
    codes.TRIPLE_BREAKER: 12,
    codes.QUADRUPLE_BREAKER: 14,
    codes.WORLD_BREAKER: 18,
    codes.UNLEASHED: 20,
}
_IN_A_DUEL = {
    **{trait: worth * 2 // 3 for trait, worth in _IN_A_RACE.items()},
    codes.SPEED_ATTACKER: 2,
    codes.BLOCKER: 3,
    codes.SLAYER: 4,
    codes.UNBLOCKABLE: 4,
    codes.UNCHOOSABLE: 4,
    codes.ATTACKS_UNTAPPED: 3,
    codes.EXPOSED: 8,
    codes.SAVED: 2,
    codes.MUST_ATTACK: -1,
    codes.SPARES_PLAYERS: -4,
    codes.CANNOT_ATTACK: -6,
}
# A move is worth the difference between where a card ends and where it was.
_RACE_ZONES = {codes.HAND: 2, codes.MANA: 3, codes.TAPPED_MANA: 3, codes.BATTLE: 11}
_DUEL_ZONES = {codes.HAND: 6, codes.MANA: 9, codes.TAPPED_MANA: 9, codes.BATTLE: 18}
_DUEL_ZONES |= {codes.SHIELDS: 10}
_FROM_MANA = 3  # by the time that a card is taken back, the mana is less missed
_ON_A_FOE = {codes.TAP: 6, codes.FIGHT: 8, codes.SEAL: 18, codes.UNTAP: -2}
_ON_MY_OWN = {codes.FLIP: 6, codes.UNTAP: 4, codes.TAP: -2, codes.SEAL: -4}


@dataclass(frozen=True)
class Valuer:
    deck: Sequence[CompiledFace]
    duel: bool

    def body(self, face: CompiledFace) -> int:
        """Of having a face in play: all but what it does on being played."""
        meaning = face.meaning
        worth = sum(self.ability(each) for each in meaning.abilities if each.when != codes.PLAYED)
        if face.kind != codes.CREATURE:
            return max(0, worth) if face.kind != codes.SPELL else 0
        bases = (other.meaning.bases for other in self.deck if other is not face)
        worth += _BASE_FOR_EVOLUTION * any(base and base.fits(face) for base in bases)
        if self.duel:
            power = min((face.power or 0) + meaning.attack_bonus // 2, _MOST_POWER_VALUED)
            return max(1, worth + 8 + power // 500 + self.traits(meaning.traits))
        if meaning.traits & codes.HELD_BACK:
            effects = (e for o in self.deck for a in o.meaning.abilities for e in a.effects)
            return worth + (_BODY // 2 if granted(effects) & codes.UNLEASHED else 0)
        return worth + _BODY + self.traits(meaning.traits)

    def ability(self, ability: Ability) -> int:
        condition = ability.condition
        if ability.when == codes.OWN_PRICE or not (self.duel or _comes_up_in_a_race(ability)):
            return 0
        if ability.when == codes.PRICES and ability.side == codes.THEIRS:
            return _BODY // 2
        if ability.when == codes.PRICES and not any(map(ability.noun.fits, self.deck)):
            return 0
        worth, taken = 0, True
        for index, effect in enumerate(ability.effects):
            if not effect.chained:
                taken = not effect.optional or self.is_welcome(ability.effects[index:])
            worth += self.effect(effect) if taken else 0
        if ability.when in (codes.AFTER_ATTACK, codes.WINS_BATTLE, codes.AFTER_BATTLE):
            return max(worth, -_BODY // 2)  # it has done its work once by then
        if ability.side == codes.THEIRS and ability.when in (codes.STATIC, codes.POWER):
            worth = -worth
        sure = condition == ALWAYS and not (self.duel and ability.when != codes.PLAYED)
        return worth if sure else int(worth * 2 / 3 if self.duel else worth / 2)

    def is_welcome(self, effects: Sequence[Effect]) -> bool:
        """Whether to take up the first of these effects, and so those that are chained to it."""
        first, *rest = effects
        chain = [first]
        for effect in rest:
            if not effect.chained:
                break
            chain.append(effect)
        worth = sum(map(self.effect, chain))
        # An even trade for a card in hand is a good one, since the policy offers a fitting card.
        return worth > 0 or (worth == 0 and first.source == codes.HAND and len(chain) > 1)

    def effect(self, effect: Effect) -> int:
        many = min(effect.amount, _MOST_CARDS_VALUED)
        if effect.does == codes.BREAK:
            return 8 * min(effect.amount, 5)
        if effect.does == codes.DISCOUNT:
            return 3 * max(-1, min(effect.amount, 2))
        if effect.does == codes.GRANT:
            return self._grant(effect) * min(many, 2)
        if effect.does == codes.MOVE and effect.source != codes.BATTLE:
            return self.each_card(effect) * many
        if self.duel and (effect.side & codes.THEIRS or effect.by_foe):
            return self._on_foes(effect) * (many + 1) // 2
        if effect.does != codes.MOVE:
            return _ON_MY_OWN.get(effect.does, 0)
        if effect.scope in (codes.ALL, codes.OTHERS) and effect.amount > 2:
            return -2  # what a sweep costs depends on the board, so the policy looks when it plays
        # A player gives up the least of their creatures.
        return self.each_card(effect) * many * (2 if self.duel else 3) // 3

    def each_card(self, effect: Effect) -> int:
        zones = _DUEL_ZONES if self.duel else _RACE_ZONES
        each = zones.get(effect.target, 0) - zones.get(effect.source, 0)
        if effect.side == codes.THEIRS or effect.by_foe:
            if effect.source == codes.SHIELDS:
                return 9
            return max(1, 2 - each) if self.duel else 0
        if not any(map(effect.noun.fits, self.deck)):
            return 0
        if self.duel and effect.source == codes.MANA:
            return each + _FROM_MANA * (1 if effect.target == codes.GRAVEYARD else 2)
        if effect.source == codes.GRAVEYARD and not self.duel:
            return min(each, 1)  # a goldfish's graveyard is mostly empty
        chosen = effect.source in (codes.DECK, codes.GRAVEYARD) and each > 0
        return each + chosen * (3 if self.duel else 1)

    def _on_foes(self, effect: Effect) -> int:
        if effect.does != codes.MOVE:
            return _ON_A_FOE.get(effect.does, 0)
        worth = 14 if effect.target == codes.HAND else 24
        limited = effect.by_foe or effect.noun.changeable or effect.side == codes.BOTH
        return worth * 2 // 3 if limited else worth

    def _grant(self, effect: Effect) -> int:
        if not self.duel:
            return self.traits(effect.traits) - (
                _BODY // 3 if effect.traits & codes.HELD_BACK else 0
            )
        power = max(-6000, min(effect.power, 6000)) // (1000 if effect.stance else 500)
        if effect.side == codes.THEIRS and effect.traits != codes.EXPOSED:
            return -self.traits(effect.traits) - power
        return self.traits(effect.traits) + power

    def traits(self, traits: int) -> int:
        table = _IN_A_DUEL if self.duel else _IN_A_RACE
        return sum(worth for trait, worth in table.items() if traits & trait)


def granted(effects: Iterable[Effect]) -> int:
    """The traits that these effects hand out to speed up an attack."""
    traits = 0
    for effect in effects:
        traits |= effect.traits
    return traits & codes.GOLDFISH_TRAITS & ~(codes.HELD_BACK | codes.SAVED)


def _comes_up_in_a_race(ability: Ability) -> bool:
    condition = ability.condition
    theirs = condition.side == codes.THEIRS and condition.counts != codes.SHIELDS
    behind = theirs or condition.counts in (codes.FOE_MANA_LEAD, codes.FOE_CREATURE_LEAD)
    return ability.when not in (codes.DESTROYED, codes.DIES) and not (behind and condition.at_least)
