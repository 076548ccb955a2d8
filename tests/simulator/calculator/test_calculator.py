from itertools import product

import pytest

from simulator.calculator.shapes import MOST_LISTED

CARDS = """
name,type,cost,power,toughness,text
"Ysolde, Night's Shadow",Legendary Creature — Angel,3WW,4,4,"Flying, ward {2}
Protection from red and from blue
Ysolde can't block.
When Ysolde enters, creatures you control gain trample."
Moss Heap,Creature — Plant,1G,*,*,Toxic 2 (It poisons.)
Spark,Instant,R,,,Spark deals 2 damage to any target.
"""
DOUBLE_BLOCK = {
    "attackers": ["5/6"],
    "blockers": ["0/3", "1/1"],
    "blocks": {"B1": ["A1"], "B2": ["A1"]},
}


@pytest.fixture
def ask(api, add_cards):
    add_cards("mtg", CARDS)

    def post(status=200, **question):
        response = api.post("/api/combat/", question)
        assert response.status_code == status, response.content
        return response.json()

    return post


def splits(answer):
    return {tuple(each.values()) for each in answer["steps"][0]["choices"][0]["legal"]}


@pytest.mark.parametrize(
    ("guardian", "legal"),
    [
        ("0/3", {(3, 2), (4, 1), (5, 0)}),
        ("0/3, +3/+3", {(5, 0)}),
        ("0/3 prevent 4", {(3, 2), (4, 1), (5, 0)}),
    ],
)
def test_the_rule_books_double_blocks(ask, guardian, legal):
    assert splits(ask(**DOUBLE_BLOCK | {"blockers": [guardian, "1/1"]}, ordered=True)) == legal


def test_the_order_can_be_changed_or_dropped(ask):
    turned = ask(**DOUBLE_BLOCK, ordered=True, orders={"A1": ["B2", "B1"]})
    assert splits(turned) == {(n, 5 - n) for n in range(1, 6)}
    assert splits(ask(**DOUBLE_BLOCK)) == {(n, 5 - n) for n in range(6)}


def test_a_trampler_lists_every_free_split_and_the_few_that_go_over(ask):
    answer = ask(**DOUBLE_BLOCK | {"attackers": ["6/6 trample"]})
    every = (each for each in product(range(7), repeat=3) if sum(each) == 6)
    assert splits(answer) == {(a, b, c) for a, b, c in every if not c or (a >= 3 and b >= 1)}


def test_a_huge_creatures_assignments_are_cut_short_and_say_so(ask):
    blocks = {f"B{n}": ["A1"] for n in range(1, 13)}
    answer = ask(attackers=["999/999 trample"], blockers=["12x 1/1"], blocks=blocks)
    choice = answer["steps"][0]["choices"][0]
    assert (len(choice["legal"]), choice["more"], choice["chosen"]["player"]) == (
        MOST_LISTED,
        True,
        987,
    )


def test_the_outcome_is_that_of_the_chosen_assignment(ask):
    answer = ask(**DOUBLE_BLOCK, assignments={"regular": {"A1": {"B1": 2, "B2": 3}}})
    assert [(each["dead"], each["damage"]) for each in answer["outcome"]["creatures"]] == [
        (False, 1),
        (False, 2),
        (True, 3),
    ]


def test_an_illegal_assignment_is_named_and_has_no_outcome(ask):
    answer = ask(**DOUBLE_BLOCK, ordered=True, assignments={"regular": {"A1": {"B1": 2, "B2": 3}}})
    assert ([each["code"] for each in answer["violations"]], answer["outcome"]) == (
        ["out-of-order"],
        None,
    )


def test_every_fault_is_reported_at_once(ask):
    answer = ask(
        attackers=["Drake 2/2 flying", "3/3 menace", "0/4 defender", "1/1 forestwalk", "1/1 lure"],
        blockers=["Bear 2/2", "1/1", "1/1"],
        blocks={"B1": ["A1"], "B2": ["A2"], "B3": ["A4"]},
        lands=["Forest"],
    )
    found = {each["code"]: each["message"] for each in answer["violations"]}
    assert set(found) == {"defender", "flying", "menace", "landwalk", "requirements"}
    assert found["flying"] == "Drake (A1) has flying, and Bear (B1) has neither flying nor reach."
    assert "These meet 0, and 3 can be met" in found["requirements"]


def test_without_blocks_the_policy_chooses_them(ask):
    assert ask(attackers=["2/2"], blockers=["1/1", "3/3"])["blocks"] == {"B2": ["A1"]}


def test_a_player_who_falls_to_first_strike_gains_no_life_afterwards(ask):
    answer = ask(
        attackers=["3/1 first strike", "1/1", "2/2 planeswalker 1"],
        blockers=["5/5 lifelink"],
        blocks={"B1": ["A2"]},
        life=3,
        planeswalkers=[4],
    )
    outcome = answer["outcome"]
    assert (outcome["life"], outcome["defender_loses"], outcome["planeswalkers"]) == (0, True, [4])


def test_a_card_brings_its_keywords_and_names_the_text_that_is_left_out(ask):
    (angel,) = ask(attackers=["ysolde, night’s shadow, +1/+1 lifelink"])["attackers"]
    assert (angel["name"], angel["power"]) == ("Ysolde, Night's Shadow", 5)
    assert angel["abilities"] == [
        *("white", "flying", "lifelink", "protection from blue", "protection from red"),
        "can't block",
    ]
    assert angel["ignored"] == [
        "Ward {2}",
        "When Ysolde enters, creatures you control gain trample.",
    ]


def test_a_size_after_a_cards_name_replaces_the_printed_one(ask):
    outcome = ask(attackers=["Moss Heap 3/4"])["outcome"]
    assert (outcome["life"], outcome["poison"]) == (17, 2)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"attackers": []}, "at least one attacker"),
        ({"attackers": ["Mos Heap"]}, "Did you mean: Moss Heap"),
        ({"attackers": ["Moss Heap"]}, "no fixed power"),
        ({"attackers": ["Moss Heap, flyng"]}, "does not understand “flyng”"),
        ({"attackers": ["Spark"]}, "not a creature"),
        ({"attackers": ["2/2 flying, banding"]}, "does not understand “banding”"),
        ({"attackers": ["2/2 damage"]}, "does not understand “damage”"),
        ({"attackers": ["2/2 damage 2"]}, "dead before combat"),
        ({"attackers": ["2/2 planeswalker 1"]}, "give that one's loyalty"),
        ({"attackers": ["13x 1/1"]}, "up to 12 creatures"),
        ({"attackers": ["1000x 1/1"]}, "up to 12 creatures"),
        ({"attackers": ["0x 1/1"]}, "counts no creature"),
        ({"attackers": ["2/2"], "blocks": {"B1": ["A1"]}}, "“B1” is none of these"),
        (DOUBLE_BLOCK | {"orders": {"A1": ["B1"]}}, "each of these once: B1, B2"),
        (DOUBLE_BLOCK | {"assignments": {"regular": {"A1": {"player": 5}}}}, "cannot assign"),
        (DOUBLE_BLOCK | {"assignments": {"first": {"A1": {"B1": 5}}}}, "cannot assign"),
    ],
)
def test_bad_input_gets_its_cause(ask, question, cause):
    assert cause in ask(400, **question)["detail"]


def test_the_page_drops_choices_that_no_longer_fit_and_keeps_text_as_text(client, db):
    query = "attackers=<i>Ox</i> 2/2&block=B7-A1&block=x&order=A1-B9&order=&regular-A1=B1-9"
    page = client.get(f"/combat/?{query}").content.decode()
    assert "The attack and the blocks are legal." in page
    assert "<i>" not in page
