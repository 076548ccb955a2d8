"""What a user's script may not do, and that it is told on which line."""

import pytest

from base.errors import UserError
from simulator.core import evaluating
from simulator.core.codes import Capacity
from simulator.effects.printing import script_of
from simulator.engine.plan import PlanCard
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.own_scripts import check, help_for
from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg.cards import real_card
from tests.simulator.games.mtg.positions import Position


def line(script):
    return PlanCard(real_card("Grizzly Bears"), 1, as_text=script)


def nested(opening, times):
    return opening * times + "draw" + ")" * times


MISTAKES = {
    "a procedure": ("when(enters): draw; give_priority", "no word “give_priority”"),
    "a macro of the rules": ("take_turn", "no word “take_turn”"),
    "a part of a macro": ("may(branch(always, draw, draw, nothing))", "no word “branch”"),
    "within a mana ability": ("mana_ability(tap_self): pay_bill", "no word “pay_bill”"),
    "a number for a zone": ("put(self, 99)", "“99” cannot stand here, where one of"),
    "a number for a macro's zone": ("search(zone=2)", "“2” cannot stand here, where one of"),
    "a number among flags": ("destroy(of_color(red or 64))", "“64” cannot stand here"),
    "a misspelt variable": (
        'choose("victim", creature); destroy(those("victm"))',
        "“victm”. Did you mean “victim”",
    ),
    "an unfilled variable": ('draw(number(name="q"))', "Nothing fills the variable “q”. Use"),
    "nesting": (nested("may(", 2000), "nested"),
    "brackets": (f"gains({'[' * 2000}flying{']' * 2000})", "nested"),
    "a long sum": (f"draw({' + '.join(['x'] * 2000)})", "nested"),
    "a long sequence": (f"when(enters): {'; '.join(['draw'] * 2000)}", "joined"),
    "doubling": (nested('may_pay(mana("{1}"), nothing, ', 20), "too large"),
}


@pytest.mark.parametrize(("script", "told"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_told_with_its_line(script, told):
    with pytest.raises(UserError, match=f"^Line 2: .*{told}"):
        check(line(f"flying\n{script}"))


def test_the_largest_of_words_is_within_the_limits():
    card = read_card(real_card("Grizzly Bears"), "when([enters, attacks]): take_initiative")
    assert card.gaps == ()


def test_a_card_that_is_sent_to_no_zone_stays_where_it_is():
    bears = read_card(real_card("Grizzly Bears"), "modify(would_go(hand), 99)").definition
    game = Position(battlefield=[bears], hand=["Unsummon"], mana=1)
    game.play("Unsummon")
    assert game.size("Grizzly Bears") == (2, 2)


def test_the_page_lists_only_the_words_that_scripts_may_use():
    (words,) = (each for each in help_for(line(None)) if each.key == "words")
    listed = {row[0].split()[0].partition("(")[0] for row in words.table.rows}
    assert {"draw", "when", "target"} <= listed
    assert not {"give_priority", "resolve", "branch", "set_definition", "pay_bill"} & listed


def test_all_that_is_reserved_is_there():
    modules = {word.function.__module__ for word in LEXICON.words.values()}
    stale = LEXICON.reserved - LEXICON.words.keys()
    assert [name for name in stale if not any(each.endswith(name) for each in modules)] == []


@pytest.mark.parametrize("name", ["Kozilek's Command", "Eldrazi Temple", "Urza's Saga"])
def test_what_the_page_shows_of_a_card_is_accepted_as_its_script(name):
    card = real_card(name)
    script = "\n".join(map(script_of, read_card(card).definition.abilities[1:]))
    assert read_card(card, script).gaps == ()
    check(PlanCard(card, 1, as_text=script))


@pytest.mark.parametrize(
    "script",
    [
        'pay_any_energy; draw(number("energy"))',
        'tap(target(creature, "it")); destroy(those("it"))',
        'batched(when(enters(creature), destroy(those("subjects"))))',
        '"Kicker {1}"\ndraw(number("kicker"))',
    ],
)
def test_a_variable_may_be_filled_by_a_word_the_rules_or_a_quoted_line(script):
    check(line(script))


def test_a_step_that_searches_too_many_groups_ends_the_game(monkeypatch):
    monkeypatch.setattr(evaluating, "MOST_SEARCHES", 1_000)
    crowded = "count(creature and " * 8 + "creature" + ") >= 1" * 8
    bears = read_card(real_card("Grizzly Bears"), f"if({crowded}, draw)").definition
    game = Position(hand=[bears], battlefield=["Serra Angel"] * 3, mana=2)
    game.answer("Grizzly Bears")
    game.pass_priority()
    assert (game.game.now.outgrown, game.game.now.turn) == (Capacity.STEPS, 1)


def test_a_rule_that_asks_itself_ends_the_game():
    bears = read_card(real_card("Grizzly Bears"), "as_though_no_hexproof(targetable)").definition
    game = Position(hand=["Shock"], their_battlefield=[bears], battlefield=[bears], mana=1)
    assert (game.game.now.outgrown, game.game.nested) == (Capacity.FRAMES, 0)
