"""Combat's keywords, restrictions and requirements, and the events of attacking and blocking."""

from simulator.core.codes import Role
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Ability, Watch, Watches, Written
from simulator.effects.tree import ALWAYS, Amount, Effect, Group, Test, w
from simulator.effects.words.abilities import static_rule
from simulator.games.mtg.codes import Act, Step
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.rules.combat.strikes import QUICK

# Each is a bit that combat reads, by the word for it.
KEYWORD_BITS = {
    name.replace(" ", "_"): bit for name, bit in kw.KEYWORDS.items() if "protection" not in name
}
RULE_BITS = {
    "cant_attack": kw.CANT_ATTACK,
    "cant_block": kw.CANT_BLOCK,
    "cant_attack_alone": kw.CANT_ATTACK_ALONE,
    "cant_block_alone": kw.CANT_BLOCK_ALONE,
    "cant_be_blocked": kw.UNBLOCKABLE,
    "cant_be_blocked_by_several": kw.ONE_BLOCKER,
    "blocks_only_flyers": kw.BLOCKS_ONLY_FLYERS,
    "blocks_another": kw.BLOCKS_TWO,
    "blocks_any_number": kw.BLOCKS_ANY_NUMBER,
    "attacks_despite_defender": kw.IGNORES_DEFENDER,
    "assigns_no_damage": kw.ASSIGNS_NO_DAMAGE,
    "must_attack": kw.MUST_ATTACK,
    "must_block": kw.MUST_BLOCK,
    "must_be_blocked": kw.MUST_BE_BLOCKED,
    "lures": kw.LURE,
}
_EVERY_TARGET = w.together(w.players, w.attackable)


def _declare_keyword(name: str, bit: int) -> None:
    def keyword() -> Abilities:
        return (Ability(keywords=bit),)

    keyword.__name__ = name
    macro(keyword)


def _declare_rule(name: str, bit: int) -> None:
    def rule(what: Test = w.self, while_: Test = ALWAYS) -> Abilities:
        """Of this creature or of those that pass a filter, while a test holds."""
        if (what, while_) == (w.same(w.self), ALWAYS):
            return (Ability(keywords=bit),)
        return static_rule(Act.FIGHTS_AS, what & while_, bit)

    rule.__name__ = name
    macro(rule)


for _name, _bit in KEYWORD_BITS.items():
    _declare_keyword(_name, _bit)
for _name, _bit in RULE_BITS.items():
    _declare_rule(_name, _bit)


@macro
def toxic(count: int) -> Abilities:
    return static_rule(Act.TOXIC, w.self, count)


@macro
def cant_be_blocked_by(blockers: Test, what: Test = w.self) -> Abilities:
    """The attacker is the `subject`."""
    return static_rule(Act.EVADES, what & w.is_(w.other_party, blockers))


@macro
def cant_be_blocked_by_fewer(count: int, what: Test = w.self) -> Abilities:
    count = max(0, min(count, 30))  # it is kept as so many bits, so that the greatest holds
    return static_rule(Act.FEWEST_BLOCKERS, what, (1 << count) - 1)


@macro
def cant_be_attacked(whom: Test, by: Test = ALWAYS) -> Abilities:
    """Such players or permanents, by such creatures."""
    return static_rule(Act.SPARES, by & w.is_(w.other_party, whom))


@macro
def attack_tax(mana: Amount, whom: Test = w.you, by: Test = ALWAYS) -> Abilities:
    """So much generic mana for each creature that attacks them."""
    test = by & w.is_(w.other_party, whom)
    return static_rule(Act.ATTACK_TAX, test, mana)


@macro
def most_attackers(count: int, whom: Test = ALWAYS) -> Written:
    """No more than so many creatures can attack them each combat."""
    return w.cant_be_attacked(whom, w.count(w.is_(w.attacked_by(w.it), whom)) >= count)


@macro
def goaded(what: Test = w.self) -> Written:
    """By you: it attacks if able, and another player than you if there is one (CR 701.15b)."""
    spared = w.yours | ~w.player
    return [w.must_attack(what), w.cant_be_attacked(spared, what & (w.count(w.players) > 2))]


@macro
def goad(creatures: Group) -> Effect:
    goading = w.lasting(w.goaded(w.those("goaded")), w.next_turn)
    return w.do(w.remember("goaded", w.now(creatures)), goading)


def _between(event: Act, what: Test, other: Test) -> Watches:
    return (Watch(event, what if other == ALWAYS else what & w.is_(w.other_party, other)),)


@macro
def attacks(what: Test = w.self, whom: Test = ALWAYS) -> Watches:
    """What it attacks is the `other_party`."""
    return _between(Act.ATTACKS, what, whom)


@macro
def blocks(what: Test = w.self) -> Watches:
    return (Watch(Act.BLOCKS, w.detail & what),)


@macro
def blocks_one(attacker: Test, what: Test = w.self) -> Watches:
    """Once for each attacker, which is the `other_party`."""
    return _between(Act.BLOCKS, what, attacker)


@macro
def becomes_blocked(what: Test = w.self) -> Watches:
    return (Watch(Act.BECOMES_BLOCKED, w.detail & what),)


@macro
def becomes_blocked_by(blocker: Test, what: Test = w.self) -> Watches:
    """Once for each blocker, which is the `other_party`."""
    return _between(Act.BECOMES_BLOCKED, what, blocker)


@macro
def goes_unblocked(what: Test = w.self) -> Watches:
    """It attacks and is not blocked."""
    return (Watch(Act.GOES_UNBLOCKED, what),)


@macro
def as_attacks(effect: Effect) -> Abilities:
    """An optional cost of attacking (CR 508.1g)."""
    return (Ability(topic=Role.REPLACE + Act.JOINS_ATTACK, test=w.self, effect=effect),)


@macro
def join_attack(creatures: Group, among: Group = _EVERY_TARGET) -> Effect:
    """For what enters attacking: you choose what each attacks (CR 508.4)."""
    choice = w.choose("attacked", w.where(among, w.attackable))
    joining = w.send_against(w.those("joining"), w.those("attacked"))
    return w.for_each("joining", creatures, w.do(choice, joining))


@macro
def combat_phase(blocks: Effect = w.choose_blockers, damage: Effect = w.strike) -> Effect:
    blocking = w.do(blocks, w.order_foes, w.announce_blocks)
    fighting = w.do(
        w.take_step(Step.DECLARE_BLOCKERS, blocking),
        w.if_(w.anyone_fights(QUICK), w.take_step(Step.COMBAT_DAMAGE, w.strike(True))),
        w.take_step(Step.COMBAT_DAMAGE, damage),
    )
    return w.do(
        w.take_step(Step.BEGINNING_OF_COMBAT),
        w.take_step(Step.DECLARE_ATTACKERS, w.declare_attackers),
        w.if_(w.anyone_fights, fighting),
        w.take_step(Step.END_OF_COMBAT),
        w.end_combat,
    )
