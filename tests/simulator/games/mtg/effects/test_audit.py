import pytest

from cards.facts import Face
from simulator.effects.resolving import Resolver
from simulator.effects.tree import w
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.text.audit import Read, omissions
from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg.cards import real_card

DESTROY = w.destroy(w.target(w.creature))


def lacking(text, *abilities):
    face = Face(name="Blue Moon", text=text)
    read = [Read(line, node, Resolver(LEXICON).abilities(node)) for line, node in abilities]
    return [line for line, _lack, _own in omissions(face, read)]


@pytest.mark.parametrize(
    ("text", "misread", "read"),
    [
        ("Draw a card, then discard a card.", w.draw, w.do(w.draw, w.discard)),
        ("Destroy target creature.", w.destroy(w.creature), DESTROY),
        ("If it's your turn, draw a card.", w.draw, w.if_(w.your_turn, w.draw)),
        ("Draw five cards.", w.draw, w.draw(5)),
        (
            "Destroy all red creatures.",
            w.destroy(w.creature),
            w.destroy(w.creature & w.of_color(w.red)),
        ),
    ],
)
def test_a_clause_that_the_lowered_form_lacks_is_found(text, misread, read):
    assert lacking(text, (text, w.spell(misread))) == [text]
    assert lacking(text, (text, w.spell(read))) == []


def test_a_cards_name_and_its_reminder_text_ask_for_nothing():
    text = "Blue Moon deals 2 damage to you. (If you have no life, discard this game.)"
    assert lacking(text, (text, w.spell(w.damage(w.you, 2)))) == []


def test_one_line_does_not_answer_for_another():
    first, second = "When ~ enters, draw a card.", "When ~ dies, draw a card and gain 2 life."
    abilities = (first, w.when(w.enters, w.draw)), (second, w.when(w.dies, w.gain_life(2)))
    assert lacking(f"{first}\n{second}", *abilities) == [second]


def test_a_spell_that_phase_misreads_without_a_warning_is_not_played():
    read = read_card(real_card("Trial // Error"))
    assert any("blocked by target creature" in gap.text for gap in read.gaps)
    assert "bounce" not in repr(read.definition)
