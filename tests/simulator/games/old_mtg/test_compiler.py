"""What the compiler reads, and what it owns up to leaving out."""

import pytest

from simulator.engine.plan import PlanCard
from simulator.games.old_mtg.compiler import compile_card
from simulator.games.old_mtg.compiler.kinds import read_kind
from simulator.games.old_mtg.vocabulary import When
from tests.simulator.games.old_mtg.real import playable_cards, published_plans
from tests.simulator.games.old_mtg.table import (
    BEAR,
    FOREST,
    MAGIC,
    MOUNTAIN,
    card,
    card_of,
    creature,
    face,
    land,
    plan_of,
    sorcery,
)


def unplayed(each, duel=False, as_text=None):
    return MAGIC.unplayed(PlanCard(each, 1, as_text=as_text), duel=duel)


@pytest.mark.parametrize("duel", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "Take an extra turn after this one.",
        "Draw a card, then do a little dance.",
        "Each player shuffles their hand into their library.",
        "Spell deals 2 damage to each of up to three targets.",
    ],
)
def test_text_that_is_not_played_is_named_whole(text, duel):
    assert unplayed(sorcery("Spell", "{R}", f"Draw a card.\n{text}"), duel).ignored == (text,)


@pytest.mark.parametrize(
    ("text", "in_a_duel"),
    [
        ("Flying", ()),
        ("When this creature enters, destroy target creature an opponent controls.", ()),
        ("Banding", ("Banding",)),
        ("Ward {2}", ("Ward {2}",)),
        (
            "Creatures can't attack you unless you nod.",
            ("Creatures can't attack you unless you nod.",),
        ),
    ],
)
def test_what_a_goldfish_cannot_feel_must_be_played_to_count_in_a_duel(text, in_a_duel):
    elk = creature("Elk", "{G}", "1/1", text)
    assert (unplayed(elk).ignored, unplayed(elk).irrelevant) == ((), (text,))
    assert (unplayed(elk, duel=True).ignored, unplayed(elk, duel=True).irrelevant) == (
        in_a_duel,
        (),
    )


def test_the_idle_part_of_a_line_that_a_goldfish_plays_is_listed():
    spell = sorcery(
        "Spell", "{G}", "Target creature gets +1/+1 and gains flying until end of turn."
    )
    assert unplayed(spell).irrelevant == ("flying",)


@pytest.mark.parametrize(
    "text",
    [
        "Creature spells you control can't be countered.",
        "Red instant and sorcery spells you control have lifelink.",
        "{G}: Put target land card from a graveyard onto the battlefield under your control.",
    ],
)
def test_what_a_duel_plays_only_in_part_is_not_counted(text):
    assert unplayed(creature("Elk", "{G}", "1/1", text), duel=True).ignored == (text,)


def test_a_discard_is_harmless_only_when_it_is_the_goldfishs():
    own = "Target player draws three cards. That player discards two cards unless they sing."
    theirs = "Target opponent reveals their hand. That player discards two cards."
    assert [unplayed(sorcery("Spell", "{U}", text)).ignored for text in (own, theirs)] == [
        (own,),
        (),
    ]


@pytest.mark.parametrize(
    ("text", "alternatives"),
    [
        ("green or white creatures", "green creature, white creature"),
        ("red instant or sorcery spell", "red instant, red sorcery"),
        (
            "white or blue instant or sorcery spell",
            "white instant, white sorcery, blue instant, blue sorcery",
        ),
        ("nontoken artifact or creature", "nontoken artifact, nontoken creature"),
        ("land or nonblack creature", "land, nonblack creature"),
        ("red creature or blue artifact", "red creature, blue artifact"),
        ("red creature card or land card", "red creature, land"),
        ("red or green creature with flying", "red creature flying, green creature flying"),
    ],
)
def test_a_list_shares_its_adjectives(text, alternatives):
    expected = {frozenset(each.split()) for each in alternatives.split(", ")}
    assert set(read_kind(text).alternatives) == expected


def test_a_card_whose_price_is_unread_is_not_cast_for_less():
    spell = sorcery(
        "Spell", "{B}", "As an additional cost to cast this spell, sing.\nDraw two cards."
    )
    assert compile_card(spell).faces[0].abilities == ()


def test_an_unread_drawback_does_not_leave_a_lasting_gift():
    text = "Put three +1/+1 counters on target creature. Remove them at dawn."
    (cast,) = compile_card(sorcery("Spell", "{G}", text), duel=True).faces[0].abilities
    assert (cast.when, cast.effects) == (When.CAST, ())


def test_a_back_face_that_is_never_reached_is_named():
    werewolf = card_of(
        face("Day", "Creature", "{G}", body="1/1"), face("Night", "Creature"), layout="transform"
    )
    assert unplayed(werewolf).ignored == ("// Night",)


def test_the_name_plays_no_part():
    first, second = (
        compile_card(sorcery(name, "{R}", f"{name} deals 2 damage to any target."))
        for name in ("Shock", "Anything Else")
    )
    assert first.faces[0].abilities == second.faces[0].abilities


@pytest.mark.parametrize("duel", [False, True])
@pytest.mark.parametrize("phrase", MAGIC.phrases, ids=lambda phrase: phrase.label)
def test_every_phrase_of_the_form_is_read(phrase, duel):
    odd = creature("Odd", "{G}", "1/1", "Do a little dance.")
    assert unplayed(odd, duel, phrase.sentence.format(n=2)).ignored == ()


def test_seven_in_ten_copies_of_the_published_decks_are_modelled():
    coverages = [MAGIC.coverage(plan) for plan in published_plans().values()]
    assert sum(each.modelled for each in coverages) >= 0.7 * sum(each.total for each in coverages)


def test_real_cards_compile_and_fit_a_rulebook():
    cards = playable_cards()[::150]
    plan = plan_of(*((each, 1) for each in cards[:100]))
    MAGIC.check(plan_of(*((each, 1) for each in cards[100:]), against=(plan,)))
    assert 0 < MAGIC.coverage(plan, duel=True).modelled < MAGIC.coverage(plan).total


def test_the_advisors_mixes_and_colours():
    dual, any_color = (
        land("Dual", "{T}: Add {R} or {G}."),
        land("City", "{T}: Add one mana of any color."),
    )
    rock = card("Rock", "Artifact", "{1}")
    mixes = MAGIC.mixes(plan_of((FOREST, 9), (MOUNTAIN, 9), (dual, 4), (BEAR, 30), (rock, 8)))
    assert [(sorted(mix.these), sorted(mix.those)) for mix in mixes] == [
        (["Dual", "Forest", "Mountain"], ["Bear", "Rock"]),
        (["Mountain"], ["Forest"]),
        (["Forest"], ["Mountain"]),
    ]
    colors = [MAGIC.colors_of(each) for each in (dual, any_color, BEAR, rock)]
    assert colors == [("red", "green"), (), ("green",), ()]
