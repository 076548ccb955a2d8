"""Much-played cards whose trees mislead, each standing for a kind that the readers now mend."""
# fmt: off
# ruff: noqa: C408

import pytest

from simulator.games.mtg.codes import Step
from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg.cards import real_card, unscripted
from tests.simulator.games.mtg.positions import ME, THEM
from tests.simulator.games.mtg.scripts.scenes import NO, YES, do, scene, they_cast, to_end_step

BEARS, GIANT = "Grizzly Bears", "Hill Giant"
TO_MY_UPKEEP = do.pass_until(Step.UPKEEP, THEM), do.pass_until(Step.UPKEEP, ME)

SCENES = [
    scene("Prized Amalgam", dict(graveyard="~", hand=BEARS, mana=2),
          do.play(BEARS), to_end_step(), battlefield=BEARS),
    scene("Shark Typhoon", dict(hand="~", mana=5),
          do.play("Shark Typhoon", 3), size={"Shark": (3, 3)}),
    scene("Deep-Cavern Bat", dict(hand="~", mana=2, their_hand=GIANT, their_battlefield=BEARS),
          do.play("Deep-Cavern Bat", GIANT), their_exile=GIANT, their_battlefield=BEARS),
    scene("Sword of the Meek", dict(graveyard="~", hand="Memnite"),
          do.play("Memnite", YES), size={"Memnite": (2, 3)}),
    scene("Gift of Immortality", dict(hand="~; Shock", mana=4, battlefield=f"{GIANT}; {BEARS}"),
          do.play("Gift of Immortality", BEARS), do.play("Shock", BEARS), to_end_step(),
          battlefield=f"{GIANT}; {BEARS}; ~"),
    scene("Primal Amulet", dict(battlefield="~", hand=["Shock"] * 4, mana=4),
          *[do.play("Shock", "them")] * 3, do.play("Shock", "them", YES),
          battlefield="Primal Wellspring"),
    scene("Myr Retriever", dict(battlefield="~", hand="Shock", mana=1),
          do.play("Shock", "Myr Retriever"), hand=""),
    scene("Martial Coup", dict(hand="~", mana=7, battlefield=BEARS),
          do.play("Martial Coup", 5), battlefield=["Soldier"] * 5),
    scene("Alhammarret's Archive", dict(battlefield="~"),
          *TO_MY_UPKEEP, do.pass_until(Step.FIRST_MAIN), hand="Filler"),
    scene("Sword of the Paruns", dict(battlefield=f"~; {BEARS}", mana=6),
          do.play(("Sword of the Paruns", 1)), do.play("Sword of the Paruns", YES, 1),
          size={BEARS: (4, 2)}),
    scene("Cavalier of Thorns", dict(hand="~", mana=5, library="Island"),
          do.play("Cavalier of Thorns"), battlefield="~; Island"),
    scene("Rhystic Study", dict(battlefield="~", their_hand="Shock", their_mana=2),
          do.answer(None, "Shock", "me"), do.resolve(NO, YES), hand="Filler"),
    scene("Summoner's Pact", dict(hand="~", mana=3),
          do.play("Summoner's Pact"), *TO_MY_UPKEEP, do.resolve(), lost=True),
    scene("Hyena Umbra", dict(hand="~; Murder", mana=4, battlefield=BEARS),
          do.play("Hyena Umbra"), do.play("Murder"), battlefield=BEARS),
    scene("Stubborn Denial",
          dict(hand="~", mana=1, battlefield="Craw Wurm", their_hand="Shock", their_mana=2),
          they_cast("Shock", "me"), do.play("Stubborn Denial"), life=20),
    scene("Vein Ripper", dict(their_battlefield="~", hand="Murder", mana=3),
          do.play("Murder"), their_battlefield="~"),
    scene("Omnath, Locus of Creation",
          dict(battlefield="~", hand="Evolving Wilds", library="Island"),
          do.play("Evolving Wilds"), do.play("Evolving Wilds", "Island"), life=24, mana=4),
    scene("Might of Old Krosa", dict(hand="~", mana=1, battlefield=BEARS),
          do.play("Might of Old Krosa"), size={BEARS: (6, 6)}),
    scene("Hollow One", dict(hand="~; Street Wraith", mana=3),
          do.play("Street Wraith"), do.play("Hollow One"), battlefield="~", mana=0),
    scene("Teysa Karlov", dict(battlefield="~; Doomed Traveler", hand="Shock", mana=1),
          do.play("Shock", "Doomed Traveler"), battlefield="~; Spirit; Spirit"),
    scene("Sidisi, Undead Vizier", dict(hand="~", mana=5, library=GIANT),
          do.play("Sidisi, Undead Vizier", YES, YES, GIANT), hand=GIANT),
    scene("Muddle the Mixture", dict(hand="~", mana=3, library=f"{GIANT}; {BEARS}"),
          do.play("Muddle the Mixture", BEARS), hand=BEARS),
    scene("Baral, Chief of Compliance",
          dict(battlefield="~", hand="Counterspell", mana=2, their_hand="Shock", their_mana=1),
          they_cast("Shock", "me"), do.play("Counterspell", YES), graveyard="Counterspell; Filler"),
    scene("Sunspine Lynx", dict(battlefield="~; Solitary Confinement", hand="Flame Rift", mana=2),
          do.play("Flame Rift"), life=16),
    scene("Mortis Dogs", dict(battlefield="~", hand="Shock", mana=1),
          do.play("Shock", "Mortis Dogs", "them"), their_life=18),
    scene("Slithermuse", dict(battlefield="~", hand="Unsummon", mana=1, their_hand=["Island"] * 2),
          do.play("Unsummon"), hand="~; Filler"),
    scene("Ordeal of Purphoros", dict(battlefield=BEARS, hand="~; Dragonscale Boon", mana=6),
          do.play("Ordeal of Purphoros"), do.play("Dragonscale Boon"), do.attack(BEARS),
          do.resolve("them"), their_life=17),
    scene("Risen Reef", dict(hand="~", mana=3, library=BEARS), do.play("Risen Reef"), hand=BEARS),
    scene("Peregrination", dict(hand="~", mana=4, library="Island; Forest"),
          do.play("Peregrination", "Island", "Forest", "Island", None), hand="Forest"),
    scene("Bloodbraid Marauder",
          dict(hand="~", mana=2, library="Memnite", graveyard="Ornithopter; Shock; Island"),
          do.play("Bloodbraid Marauder", "Memnite"), battlefield="Memnite; ~"),
    scene("Lurrus of the Dream-Den", dict(battlefield="~", graveyard=BEARS, mana=2),
          do.play(BEARS), battlefield=f"~; {BEARS}"),
]


@pytest.mark.parametrize("row", SCENES, ids=lambda row: row.card)
def test_a_card_does_what_it_says(row):
    assert row.seen() == row.expected


@pytest.mark.parametrize("name", [
    "Astral Cornucopia", "Coat of Arms", "Comet Storm", "Gauntlet of Power", "Grow from the Ashes",
    "Increasing Ambition", "Isochron Scepter", "Living End", "Ob Nixilis Reignited",
    "Pride of Conquerors", "Reincarnation", "Sunforger", "Assassin's Ink", "Oathsworn Knight",
    "Resolute Survivors", "Relive the Past", "Spirit Water Revival", "Thieving Amalgam",
    "The Sound of Drums", "Shifting Shadow", "Strict Proctor", "Fire and Brimstone", "Seraph",
    "Stangg", "Gift of the Deity", "Display of Dominance", "Fractured Loyalty", "Cycle of Life",
    "Worlds Within Worlds", "Mercurial Transformation", "Case of the Locked Hothouse",
])
def test_a_card_whose_tree_says_something_else_is_named(name):
    assert read_card(unscripted(name)).left_out


def test_a_companion_in_the_deck_is_played_in_full():
    assert not read_card(real_card("Kaheera, the Orphanguard")).gaps
