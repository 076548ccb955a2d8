from simulator.engine.plan import Plan
from simulator.engine.tally import Tally
from simulator.games.berserk import layout, rules
from tests.decks.squads.cards import BERSERK, card, real_decks
from tests.simulator.games.berserk.battles import Battle


def guarded(attacker, guard_at="B4", passive=False):
    return Battle({"C3": attacker}, {"C4": card(life=3), guard_at: card()}, passive=passive)


def test_an_open_neighbour_of_both_steps_in_and_closes():
    battle = guarded(card())
    battle.attack("C3", "C4", 6, 1)
    assert (battle["C4"].life, battle["B4"].life, battle["B4"].closed) == (3, 5, True)


def test_nobody_steps_in_from_behind_against_a_direct_strike_or_in_the_standard_squad():
    battles = guarded(card(), "C5"), guarded(card(text="{direct}")), guarded(card(), passive=True)
    for battle in battles:
        battle.attack("C3", "C4", 6, 1)
        assert not battle["C4"].alive


def test_against_flyers_alone_a_creature_closes_one_turn_to_strike_the_next():
    battle = Battle({"C3": card()}, {"owl": card(kind="Flyer")})
    battle.turn()
    battle.turn(seat=1)
    battle.turn(6, 1)
    assert battle["owl"].life == 5


def test_a_deck_wins_about_half_its_games_against_itself():
    plan = Plan.of(real_decks()[0], BERSERK, keep=())
    wins = 0
    for first_seat in range(2):
        table = layout.goldfish_table(plan)
        table.first_seat, table.seats[1].passive = first_seat, False
        for seat in range(2):
            layout.seat_deck(table.seats[seat], plan, second=seat != first_seat)
        rules.play_games(table, 0, 1000)
        wins += 1000 - Tally.of(table.counts).at("results", 0)
    assert 900 < wins < 1060
