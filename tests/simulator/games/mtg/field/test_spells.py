import pytest

from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.field.state import Stance
from tests.simulator.games.mtg.field.battles import Battle
from tests.simulator.games.mtg.positions import ME, THEM
from tests.simulator.games.mtg.printed import (
    BEAR,
    FOREST,
    ISLAND,
    card,
    creature,
    instant,
    sorcery,
)

ANTHEM = "Creatures you control get +1/+0."
BANNER, SHRINE = (
    card("Banner", "Artifact", "{1}", ANTHEM),
    card("Shrine", "Enchantment", "{4}{W}", ANTHEM),
)
TRINKET = card("Trinket", "Artifact", "{1}")
OX = creature("Ox", "{W}", "1/5")


def breaks(permanent, text, **cells):
    battle = Battle([FOREST, BEAR], [permanent], hand=[sorcery("Break", "{G}", text)])
    return battle.move_piece(THEM, "J1").put(**cells).cast("Break").board(THEM) == []


def test_an_enchantment_stays_where_it_was_cast():  # line 67
    assert Battle([SHRINE]).move_piece(ME, "E5").where("Shrine") == "A1"


@pytest.mark.parametrize("text", ["Destroy target enchantment.", "Destroy all enchantments."])
def test_an_enchantment_is_destroyed_only_from_next_to_it(text):  # line 73
    assert not breaks(SHRINE, text, Bear="H10")
    assert breaks(SHRINE, text, Bear="I10")


def test_an_artifact_is_destroyed_only_from_next_to_its_carrier():  # line 73
    assert not breaks(BANNER, "Destroy target artifact.", Bear="I10")
    assert breaks(BANNER, "Destroy target artifact.", Bear="I1")


def test_a_world_enchantment_is_destroyed_from_anywhere():  # lines 59 and 71
    assert breaks(card("Realm", "World Enchantment", "{W}", ANTHEM), "Destroy target enchantment.")


def test_an_aura_goes_where_its_creature_goes():  # line 61
    aura = card(
        "Might", "Enchantment — Aura", "{G}", "Enchant creature\nEnchanted creature gets +2/+2."
    )
    battle = Battle([FOREST, BEAR], hand=[aura]).cast("Might")
    assert (battle.put(Bear="E5").where("Might"), battle["Bear"].traits.power) == ("E5", 4)


@pytest.mark.parametrize(
    ("piece", "ox", "tapped", "countered", "ox_after"),
    [  # line 75; the caster's piece is on A1
        ("E5", "B3", False, True, "untapped"),
        ("F5", "D3", False, False, "untapped"),
        ("F5", "C3", False, True, "tapped"),
        ("F5", "C3", True, True, "gone"),
    ],
)
def test_a_counterspell_needs_the_piece_or_a_creature_near(piece, ox, tapped, countered, ox_after):
    wurm, no = creature("Wurm", "{G}", "6/6"), instant("No", "{U}", "Counter target spell.")
    battle = Battle([FOREST], [ISLAND, OX], [wurm], [no], cells=("A1", piece)).put(Ox=ox)
    battle.tap(*["Ox"] * tapped).cast("Wurm", "No")
    assert ("Wurm" not in battle.board(), battle.unasked) == (
        countered,
        [] if countered else ["No"],
    )
    is_there = "Ox" in battle.board(THEM)
    assert ox_after == (
        ("tapped" if battle.is_tapped("Ox") else "untapped") if is_there else "gone"
    )


def test_an_artifact_is_handed_along_a_chain_of_neighbours():  # lines 81 and 83
    stray = creature("Stray", "{G}", "1/9")
    battle = Battle([BEAR, OX, stray], hand=[TRINKET] * 28)
    battle.put(Bear="B2", Ox="C3", Stray="E3")
    for _ in range(28):
        battle.enter("Trinket")
    pieces = [piece for cell in battle.picture().cells for piece in cell.pieces]
    loads = {piece.name: len(piece.attached) for piece in pieces if piece.attached}
    assert loads == {"Player's piece": 20, "Bear": 2, "Ox": 5}
    assert [piece.note for piece in pieces if piece.name == "Trinket"] == ["dropped"]


def laden():
    """A bear that carries a banner, which gives the ox +1/+0."""
    battle = Battle([BEAR, OX, BANNER, TRINKET])
    battle.spot("Banner").carrier = battle.spot("Trinket").carrier = battle.find("Bear")
    return battle.put(Bear="E5")


def test_artifacts_die_with_their_carrier():  # line 85
    battle = laden().remove("Bear", Zone.GRAVEYARD)
    assert sorted(battle.names(Zone.GRAVEYARD)) == ["Banner", "Bear", "Trinket"]


@pytest.mark.parametrize("place", [Zone.EXILE, Zone.HAND])
def test_a_dropped_artifact_does_nothing_until_it_is_picked_up(place):  # lines 83, 85 and 87
    battle = laden().remove("Bear", place)
    assert (battle.where("Banner"), battle["Ox"].traits.power) == ("E5", 1)
    battle.put(Ox="E5").put(Ox="G7")
    assert (battle.where("Banner"), battle["Ox"].traits.power) == ("G7", 2)


def test_a_shrunken_carrier_drops_what_is_too_much():  # line 83
    battle = laden().do(w.put_counters(w.named("Bear"), "-1/-1")).settle()
    stances = {battle.spot(name).stance for name in ("Banner", "Trinket")}
    assert stances == {Stance.CARRIED, Stance.DROPPED}


def test_an_artifact_creature_walks_like_any_other():  # line 79
    golem = card("Golem", "Artifact Creature", "{1}", "", "1/1")
    assert len(Battle([golem]).put(Golem="E5").reachable("Golem")) == 9
