import pytest

from simulator.core.codes import Zone
from simulator.effects.lexicon import Lexicon
from simulator.effects.mistakes import TreeError
from simulator.effects.printing import script_of
from simulator.effects.resolving import Resolver
from simulator.effects.scripts import digest_of, read_card_scripts, read_script
from simulator.effects.tree import w

SHARED_WORDS = Lexicon(99)


def resolved(text):
    return Resolver(SHARED_WORDS).abilities(read_script(text).abilities)


def test_what_follows_a_colon_is_the_last_argument():
    script = read_script(
        "when(enters):\n  tap(self);\n  untap(you)  # a remark\nwhen(dies, nothing)"
    )
    assert script.abilities == (
        w.when(w.enters, w.do(w.tap(w.self), w.untap(w.you))),
        w.when(w.dies, w.nothing),
    )


def test_effects_on_their_own_may_be_joined_and_a_number_signed():
    assert read_script("a(+2, -2); b\nc, d").abilities == (w.do(w.a(2, -2), w.b), w.c, w.d)


def test_operators_bind_as_in_arithmetic():
    (node,) = read_script("f(not a and b or 1 + 2 * c >= -3)").abilities
    assert node == w.f((~w.a & w.b) | (1 + w.times(2, w.c) >= -3))


@pytest.mark.parametrize(
    "text", ['"It has \\"haste\\"."', '“It has "haste".”', '«It has "haste".»']
)
def test_a_quoted_statement_is_card_text(text):
    assert read_script(text).wording == ('It has "haste".',)


@pytest.mark.parametrize(
    "effect",
    [
        w.put(w.each(~(w.yours | w.self) & (w.power - (w.x - 1) > 2), zone=Zone.HAND), Zone.EXILE),
        w.may(w.do(w.let("a \\ b", -w.x * (w.x + 1)), w.tap(w.self)), otherwise=w.shuffle(w.you)),
    ],
)
def test_a_printed_tree_reads_back_as_the_same_ability(effect):
    ability = w.when([w.enters, w.dies], effect)
    assert resolved(script_of(ability)) == Resolver(SHARED_WORDS).abilities(ability)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("when(enters): tap(self)\nwhen(dies):\n  shufle(you)", 3, "Did you mean “shuffle”?"),
        ("\nwhen(enters): tap", 2, "“tap” is written as tap(it)."),
        ("\n\nwhen(enters): tap(3)", 3, "“3” cannot stand here, where a group is needed."),
        ("when(enters): put(self, grave)", 1, "one of these is needed: nowhere, library, hand"),
        ("when(tap(self)): nothing", 1, "where an event is needed"),
        ("when(enters): tap(self\n", 1, "is a bracket left open?"),
        ("\nDraw a card.", 2, "goes in quotation marks"),
        ("First strike", 1, "“First strike” cannot stand here. Card text in English goes in"),
        ('"Flying\nHaste"', 1, "A quotation mark is left open."),
        ('"Haste"\n"Flying”', 2, "A quotation mark is left open."),
        ("when(dies): tap(self);\n", 1, "An effect must follow “;”."),
        ("when(dies):\n  tap(self)\n  shuffle(you)", 3, "Put “;” before “shuffle”"),
        ("when(dies): tap(self), shuffle(you)", 1, "Put “;” before “shuffle”"),
    ],
)
def test_a_mistake_is_told_with_its_line(text, line, said):
    with pytest.raises(TreeError) as raised:
        resolved(text)
    assert raised.value.line == line
    assert said in str(raised.value)


def test_a_file_has_a_script_for_each_card():
    one, other = read_card_scripts('card "A" 00000001 lines 1 3 a b card "B" 12345e78 "Haste"')
    assert (one.name, one.digest, one.lines) == ("A", "00000001", (1, 3))
    assert (one.script.abilities, other.lines, other.script.wording) == ((w.a, w.b), (), ("Haste",))


def test_a_digest_follows_the_rules_text_but_not_its_reminders():
    assert (
        digest_of("Flying (It soars.)\nHaste") == digest_of("Flying\nHaste") != digest_of("Haste")
    )
