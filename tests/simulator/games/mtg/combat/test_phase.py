"""The combat phase in a game: what is asked, what is offered, and what comes of it."""

import random

import pytest

from simulator.core.codes import Ask, Zone
from simulator.core.interpreter import apply
from simulator.effects.parts import Watch
from simulator.effects.tree import w
from simulator.games.mtg.codes import Act, Step, Type
from simulator.games.mtg.combat import attacking, blocking, requirements
from simulator.games.mtg.combat.state import NOBODY
from simulator.games.mtg.policy.combat.answers import answer_combat, is_combat_question
from simulator.games.mtg.rules.combat.muster import muster, muster_evasion
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEAR, ELF, WALL = creature("Bear", 2, 2), creature("Elf", 1, 1), creature("Wall", 0, 3)
WALKER = made_up("Walker", types=Type.PLANESWALKER, toughness=3)


def fight(attacker, *blockers):
    """Up to the priority after blocks."""
    game = Position(battlefield=[attacker], their_battlefield=blockers)
    game.attack(attacker.name)
    if blockers:
        game.block(*(each.name for each in blockers))
    return game


def dead(game):
    return game.names(Zone.GRAVEYARD) + game.names(Zone.GRAVEYARD, THEM)


def play_quickly(game):
    now = game.game.now
    while not now.over and now.phase != Step.SECOND_MAIN:
        if is_combat_question(now.question):
            apply(game.game, answer_combat(game.game))
        else:
            game.answer(None)


def test_attackers_tap_unless_they_have_vigilance():
    game = Position(battlefield=[BEAR, creature("Knight", 3, 3, w.vigilance), ELF])
    game.attack("Bear", "Knight")
    game.finish_combat()
    assert game.life(THEM) == 15
    assert [game.is_tapped(name) for name in ("Bear", "Knight", "Elf")] == [True, False, False]


def test_only_creatures_that_can_attack_are_offered():
    others = [creature("Fence", 2, 2, w.defender), creature("Monk", 2, 2, w.cant_attack)]
    game = Position(hand=[ELF, creature("Raider", 1, 1, w.haste)], battlefield=[BEAR, *others])
    game.play("Elf")
    game.play("Raider")
    game.pass_priority()
    assert game.options == ["Bear", "Raider", None]


def test_each_opponent_and_planeswalker_is_asked_about_in_turn():
    game = Position(players=3, battlefield=[BEAR, ELF, BEAR], their_battlefield=[WALKER])
    game.attack("Elf", None, "Bear", None, "Bear")
    game.finish_combat()
    assert (game.life(THEM), game.life(3), game.counters("Walker", "loyalty")) == (19, 18, 1)


def test_a_creature_that_must_attack_leaves_no_blank_at_its_last_chance():
    game = Position(
        battlefield=[creature("Brute", 3, 1, w.must_attack), ELF], their_battlefield=[WALKER]
    )
    game.pass_priority()
    game.answer(None)
    assert game.options == ["Brute", "Elf"]


def test_a_creature_that_cannot_attack_alone_brings_another():
    game = Position(battlefield=[creature("Dog", 3, 3, w.cant_attack_alone), ELF, BEAR])
    game.pass_priority()
    game.answer("Dog")
    assert game.options == ["Elf", "Bear"]


def test_a_tax_that_cannot_be_paid_keeps_home_even_those_that_must_attack():
    prison = made_up("Prison", w.attack_tax(2), types=Type.ENCHANTMENT)
    game = Position(
        battlefield=[creature("Brute", 3, 1, w.must_attack)], their_battlefield=[prison]
    )
    game.finish_combat()
    assert game.life(THEM) == 20


@pytest.mark.parametrize(
    ("evasion", "able"),
    [
        (w.flying, ["Spider"]),
        (w.cant_be_blocked_by(w.power <= 1), ["Bear", "Spider"]),
        (w.cant_block(w.opponents & (w.toughness >= 2)), ["Elf"]),
    ],
)
def test_evasion_leaves_blockers_out(evasion, able):
    spider = creature("Spider", 2, 4, w.reach)
    game = Position(
        battlefield=[creature("Rogue", 2, 2, evasion)], their_battlefield=[ELF, BEAR, spider]
    )
    game.attack("Rogue")
    game.pass_priority()
    assert game.options == [*able, None]


@pytest.mark.parametrize(("menace", "fewest"), [(w.menace, 2), (w.cant_be_blocked_by_fewer(3), 3)])
def test_a_block_with_too_few_is_neither_begun_nor_left_unfinished(menace, fewest):
    thug = creature("Thug", 3, 3, menace)
    game = Position(battlefield=[thug], their_battlefield=[ELF] * (fewest - 1))
    game.attack("Thug")
    game.pass_until(Step.COMBAT_DAMAGE, ME, "Elf")
    assert game.life(THEM) == 17
    game = Position(battlefield=[thug], their_battlefield=[ELF] * (fewest + 1))
    game.attack("Thug")
    game.pass_priority()
    game.answer(*["Elf"] * (fewest - 1))
    assert game.options == ["Elf", "Elf"]


def test_the_only_creature_that_can_meet_a_requirement_is_kept_for_it():
    bait = creature("Bait", 1, 1, w.flying, w.must_be_blocked)
    spider = creature("Spider", 2, 4, w.reach)
    game = Position(battlefield=[BEAR, bait], their_battlefield=[ELF, spider])
    game.attack("Bear", "Bait")
    game.pass_priority()
    assert game.options == ["Elf", None]
    game.answer(None)
    game.finish_combat()
    assert (dead(game), game.life(THEM)) == (["Bait"], 18)


def test_first_strike_kills_before_the_other_strikes_and_double_strike_strikes_twice():
    game = fight(creature("Knight", 2, 2, w.first_strike), BEAR)
    game.finish_combat()
    assert dead(game) == ["Bear"]
    game = fight(creature("Fencer", 3, 1, w.double_strike, w.trample), BEAR)
    game.finish_combat(2)
    assert (dead(game), game.life(THEM)) == (["Bear"], 16)


def test_once_blocked_always_blocked():
    shock = made_up("Shock", w.spell(w.damage(w.each(w.blocking), 2)), types=Type.INSTANT)
    game = Position(hand=[shock], battlefield=[BEAR], their_battlefield=[ELF])
    game.attack("Bear")
    game.block("Elf")
    game.play("Shock")
    game.finish_combat()
    assert (game.life(THEM), dead(game)) == (20, ["Shock", "Elf"])


@pytest.mark.parametrize(("ordered", "amounts"), [(False, [0, 1, 2, 3, 4, 5]), (True, [3, 4, 5])])
def test_the_old_order_gives_each_blocker_lethal_damage_first(ordered, amounts):
    game = Position(battlefield=[creature("Wurm", 5, 6)], their_battlefield=[ELF, WALL])
    game.game.combat.ordered = ordered
    game.attack("Wurm")
    game.block("Elf", "Wall", "Wall") if ordered else game.block("Wall", "Elf")
    game.pass_priority()
    assert game.options == amounts
    game.answer(3)
    assert dead(game) == ["Elf", "Wall"]


def test_trample_with_deathtouch_needs_one_damage_and_lifelink_gains_once():
    priest = creature("Priest", 0, 1, w.when(Watch(Act.GAINS_LIFE), w.draw))
    beast = creature("Beast", 6, 6, w.trample, w.deathtouch, w.lifelink)
    game = Position(battlefield=[beast, priest], their_battlefield=[WALL])
    game.attack("Beast")
    game.block("Wall")
    game.finish_combat(1)
    assert (game.life(), game.life(THEM), dead(game)) == (26, 15, ["Wall"])
    assert len(game.names(Zone.HAND)) == 1


def test_infect_gives_counters_and_toxic_adds_poison():
    game = fight(creature("Stalker", 3, 3, w.infect, w.trample, w.toxic(2)), creature("Ox", 0, 2))
    game.finish_combat(2)
    poison = game.game.objects[THEM].counters[0]
    assert (game.life(THEM), poison, dead(game)) == (20, 3, ["Ox"])


def test_a_shield_is_used_up_and_prevention_comes_before_doubling():
    healer = made_up("Salve", w.spell(w.prevent_next(3, w.each_opponent)))
    furnace = creature("Furnace", 0, 1, w.modify(w.damaged(w.player), w.that_much * 2))
    game = Position(hand=[healer], battlefield=[BEAR, BEAR, furnace])
    game.play("Salve")
    game.attack("Bear", "Bear")
    game.finish_combat()
    assert game.life(THEM) == 18


def test_regeneration_saves_once_and_removes_from_combat():
    charm = made_up("Charm", w.spell(w.regenerate(w.each(w.yours & w.creature))))
    knight = creature("Knight", 2, 2, w.double_strike)
    game = Position(hand=[charm], battlefield=[BEAR], their_battlefield=[knight])
    game.play("Charm")
    game.attack("Bear")
    game.block("Knight")
    game.finish_combat()
    assert (dead(game), game["Bear"].damage) == (["Charm"], 0)


def test_the_quick_player_blocks_to_kill_and_divides_its_damage():
    game = Position(
        battlefield=[creature("Wurm", 3, 3, w.lures)], their_battlefield=[WALL, BEAR, ELF]
    )
    game.attack("Wurm")
    play_quickly(game)
    assert dead(game) == ["Wurm", "Bear", "Elf"]


def test_the_quick_player_attacks_with_what_survives():
    game = Position(
        battlefield=[ELF, creature("Bird", 2, 1, w.flying)],
        their_battlefield=[creature("Ox", 2, 4)],
    )
    play_quickly(game)
    assert (game.life(THEM), dead(game), game.is_tapped("Elf")) == (18, [], False)


RULES = [
    *(w.flying, w.reach, w.menace, w.trample, w.first_strike, w.lures, w.must_be_blocked),
    *(w.must_attack, w.must_block, w.cant_attack_alone, w.cant_block_alone, w.blocks_another),
    *(
        w.cant_be_blocked_by_fewer(3),
        w.cant_be_blocked_by_several,
        w.cant_be_blocked_by(w.power >= 3),
    ),
]


@pytest.mark.parametrize("seed", range(25))
def test_whatever_is_chosen_is_legal(seed):
    dice = random.Random(seed)
    army = [
        creature(str(n), dice.randint(1, 4), dice.randint(1, 4), *dice.sample(RULES, 2))
        for n in range(8)
    ]
    game = Position(battlefield=army[:4], their_battlefield=army[4:])
    table, now = game.game, game.game.now
    table.combat.ordered = seed % 2 == 0
    while now.phase != Step.SECOND_MAIN:
        if now.question == Ask.ACT and now.phase in (Step.DECLARE_ATTACKERS, Step.DECLARE_BLOCKERS):
            assert_legal(table)
        is_quick = seed % 3 == 0 and is_combat_question(now.question)
        apply(table, answer_combat(table) if is_quick else dice.randrange(now.option_count))


def assert_legal(table):
    combat = table.combat
    muster(table, THEM)
    muster_evasion(table)
    assert attacking.lone_attacker(combat) == NOBODY
    for index in range(combat.count):
        assert combat.fighters[index].target != NOBODY or not attacking.is_forced(combat, index)
    if table.now.phase == Step.DECLARE_BLOCKERS:
        assert blocking.numbers_hold(combat)
        assert requirements.requirements_met(combat) == requirements.block_as_required(combat)
