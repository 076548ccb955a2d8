from simulator.core.codes import Zone
from tests.simulator.games.mtg.policy.seats import Quick


def test_a_tapped_land_is_played_on_a_turn_with_nothing_to_cast():
    game = Quick(hand=["Mountain", "Thundering Falls", "Slickshot Show-Off"])
    assert game.think_until() == ["Thundering Falls"]


def test_an_untapped_land_is_played_when_it_casts_something():
    game = Quick(hand=["Thundering Falls", "Mountain", "Jackal Pup"])
    assert game.think_until() == ["Mountain", "Jackal Pup"]


def test_the_land_of_the_colour_that_casts_something_is_played():
    game = Quick(hand=["Island", "Mountain", "Jackal Pup"])
    assert game.think_until() == ["Mountain", "Jackal Pup"]


def test_life_is_paid_for_a_land_only_to_use_its_mana():
    idle = Quick(hand=["Steam Vents", "Slickshot Show-Off"])
    idle.think_until()
    busy = Quick(hand=["Steam Vents", "Jackal Pup"])
    busy.think_until()
    assert (idle.life(), busy.life()) == (20, 18)


def test_a_fetch_finds_the_colour_that_the_hand_needs():
    game = Quick(
        hand=["Polluted Delta", "Psychatog"], battlefield=["Island"], library=["Island", "Swamp"]
    )
    game.think_until()
    assert game.names(Zone.BATTLEFIELD) == ["Island", "Swamp"]


def test_the_last_life_is_not_paid_for_a_fetch():
    game = Quick(life=1, battlefield=["Polluted Delta"], library=["Island"])
    assert game.think_until() == []


def test_a_ritual_is_cast_only_if_it_buys_something():
    assert Quick(hand=["Dark Ritual"], battlefield=["Swamp"]).think_until() == []
    game = Quick(hand=["Dark Ritual", "Hypnotic Specter"], battlefield=["Swamp"])
    assert game.think_until() == ["Dark Ritual", "Hypnotic Specter"]


def test_a_land_is_sought_by_cycling_when_the_hand_has_none():
    game = Quick(hand=["Lórien Revealed"], battlefield=["Island"], library=["Island"])
    assert game.think_until() == ["Lórien Revealed", "Island"]
