import pytest

from cards.games import MAGIC
from tests.cards.samples import json_lines, read, saved, scryfall_card
from tests.realdata import catalogue_of, real_batch, real_catalogue


@pytest.fixture(scope="module")
def sample():
    return catalogue_of(MAGIC, [real_batch(MAGIC, "magic/scryfall-2024-sample.json")])


def cards_of(tmp_path, *records):
    return read("mtg", saved(tmp_path, json_lines(*records))).cards


@pytest.mark.parametrize(
    ("name", "printings"), [("catalogue.jsonl.gz", 59552), ("scryfall-2024-sample.json", 170)]
)
def test_both_forms_are_read_whole(name, printings):
    batch = real_batch(MAGIC, f"magic/{name}")
    assert (batch.skipped, batch.notes) == ([], [])
    assert len(batch.printings) == printings


def test_a_card_has_one_key_though_the_files_give_it_different_oracle_ids(sample):
    assembled = real_catalogue("mtg")
    shared = [card for card in sample.cards.values() if card.playable and assembled.find(card.name)]
    assert len(shared) > 50
    assert [card.key for card in shared if card.key not in assembled.cards] == []


def test_a_reversible_card_is_the_plain_card(sample):
    card = sample.find("Zndrsplt, Eye of Wisdom")
    assert (card.key, len(card.faces), card.cost) == ("zndrsplt, eye of wisdom", 1, 5)


def test_only_a_card_printed_on_both_sides_has_an_image_of_its_back(sample):
    names = ("Turntimber Symbiosis", "Tear")
    modal, split = (sample.printings(sample.find(name))[0] for name in names)
    assert ("/back/" in modal.back_image_url, split.back_image_url) == (True, "")


def test_faces(sample):
    split, modal = sample.find("Tear"), sample.find("Turntimber Symbiosis")
    assert (split.cost, split.colors, split.front.colors) == (3, ("red", "white"), ("red",))
    assert (modal.kind, modal.cost, modal.faces[1].types) == ("Sorcery", 7, ("Land",))
    assert {"dfc", "mdfc", "legal:modern", "ruled:standard"} <= modal.flags()


def test_a_meld_result_is_no_deck_card_but_its_parts_are():
    catalogue = real_catalogue("mtg")
    names = ["Brisela, Voice of Nightmares", "Bruna, the Fading Light", "Hanweir Battlements"]
    assert [catalogue.find(name).playable for name in names] == [False, True, True]


@pytest.mark.parametrize("layout", ["token", "art_series", "front_card", "emblem"])
def test_what_is_no_card_never_takes_a_real_cards_key(tmp_path, layout):
    cards = cards_of(tmp_path, scryfall_card(id="a", oracle_id="a", layout=layout), scryfall_card())
    assert {key: card.playable for key, card in cards.items() if card.playable} == {
        "kiln drake": True
    }
    assert sum("extra" in card.flags() for card in cards.values()) == 1


def test_the_tournament_card_keeps_a_name_that_an_older_playtest_card_shares(tmp_path):
    playtest = scryfall_card(id="p", oracle_id="p", released_at="2019-01-01", legalities={}, cmc=1)
    cards = cards_of(tmp_path, playtest, scryfall_card())
    assert {key: card.cost for key, card in cards.items()} == {"kiln drake": 5, "kiln drake#p": 1}


def test_a_card_is_legal_where_any_printing_is_unless_it_is_banned(tmp_path):
    first = scryfall_card(legalities={"oldschool": "not_legal", "modern": "legal"})
    second = scryfall_card(id="2", legalities={"oldschool": "legal", "modern": "banned"})
    for records in [(first, second), (second, first)]:
        [card] = cards_of(tmp_path, *records, scryfall_card(id="3", legalities={})).values()
        assert card.legalities == {"oldschool": "legal", "modern": "banned"}
        assert {flag for flag in card.flags() if ":" in flag and "id:" not in flag} == {
            "legal:oldschool",
            "banned:modern",
            "ruled:modern",
        }


def test_the_facts_that_other_features_need_are_kept(tmp_path):
    record = scryfall_card(
        produced_mana=["C", "R"],
        game_changer=True,
        all_parts=[
            {"component": "token", "name": "Ember", "id": "ember-1"},
            {"component": "combo_piece", "name": "X"},
        ],
        prices={"usd": "0.10", "eur": None},
        mtgo_id=11,
        arena_id=22,
        foil=True,
    )
    batch = read("mtg", saved(tmp_path, [record]))
    [card], [(_, printing)] = batch.cards.values(), batch.printings.values()
    assert (card.produces, card.game_changer, card.tokens) == (
        ("red", "colorless"),
        True,
        ("Ember",),
    )
    assert card.token_ids == ("ember-1",)
    assert (printing.prices, printing.finishes) == ({"usd": "0.10"}, ("foil",))
    assert printing.ids == {"scryfall": "id-Kiln Drake", "mtgo": "11", "arena": "22"}


def test_a_missing_identity_is_derived_without_reminder_text(tmp_path):
    record = scryfall_card(color_identity=None, oracle_text="{G/U}: Fly. (Pay {W}.)")
    [card] = cards_of(tmp_path, record).values()
    assert card.identity == ("blue", "red", "green")


def test_a_new_layout_is_read_and_named(tmp_path):
    batch = read("mtg", saved(tmp_path, [scryfall_card(layout="origami")]))
    assert batch.notes == ["cards has layouts that are new to us, read as plain cards: origami."]


def test_an_odd_line_is_named(tmp_path):
    lines = json_lines(scryfall_card(), {"name": "No Id"}, scryfall_card("Bare", type_line=None))
    assert [(each.where, each.reason) for each in read("mtg", saved(tmp_path, lines)).skipped] == [
        ("cards, line 2 (No Id)", "It has no “id”."),
        ("cards, line 3 (Bare)", "It has no “type_line”."),
    ]


def test_a_blank_in_a_name_must_be_typed(tmp_path):
    batch = read("mtg", saved(tmp_path, [scryfall_card("________ Drake")]))
    catalogue = catalogue_of(MAGIC, [batch])
    assert catalogue.find("Drake") is None
    assert catalogue.find("___ Drake").name == "________ Drake"
