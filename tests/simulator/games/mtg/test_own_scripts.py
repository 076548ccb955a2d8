"""Users' own scripts: writing them, and what becomes of the effects that they wrote in English."""

import importlib

import pytest
from django.apps import apps
from msgspec.structs import replace

from base.jobs.models import Job
from cards.models import Card
from decks.models import Deck
from decks.samples import give_samples
from simulator.core.codes import Zone
from simulator.games.mtg.own_scripts import PHRASES, printed_text
from simulator.games.mtg.simulation import Magic
from simulator.games.mtg.text.cards import read_card
from simulator.runs import jobs
from simulator.runs.options import Options
from tests.simulator.games.mtg.cards import real_card
from tests.simulator.games.mtg.positions import THEM, Position

migration = importlib.import_module("simulator.migrations.0006_magic_scripts")


def scripted(name, script):
    read = read_card(real_card(name), script)
    assert not read.gaps
    return read.definition


def test_a_script_replaces_all_of_the_printed_text():
    angel = scripted("Serra Angel", 'haste\n"When ~ enters, you gain 3 life."\ndraw(2)')
    game = Position(hand=[angel], mana=5)
    game.play("Serra Angel")
    assert (game.life(), game.names(Zone.HAND)) == (23, ["Filler", "Filler"])
    haste = Position(battlefield=[scripted("Grizzly Bears", "haste")])["Grizzly Bears"]
    assert game["Serra Angel"].traits.keywords == haste.traits.keywords


@pytest.mark.parametrize("between", ["; ", "\r\n"])
def test_a_spell_does_each_of_its_effects(between):
    script = between.join(["damage(target(anything), 3)", "gain_life(2)", "draw"])
    game = Position(hand=[scripted("Shock", script)], mana=1)
    game.play("Shock", "them")
    assert (game.life(), game.life(THEM), game.names(Zone.HAND)) == (22, 17, ["Filler"])


@pytest.mark.parametrize("name", ["Serra Angel", "Fable of the Mirror-Breaker", "Brainstorm"])
def test_the_text_that_the_form_starts_with_changes_nothing(name):
    card = real_card(name)
    assert read_card(card, printed_text(card)) == read_card(card)


@pytest.mark.parametrize("phrase", PHRASES, ids=lambda phrase: phrase.label)
def test_each_ready_line_gives_an_ability(phrase):
    card = scripted("Grizzly Bears", phrase.sentence.replace("{n}", "2"))
    assert len(card.abilities) == len(scripted("Grizzly Bears", "").abilities) + 1


def test_a_stored_script_with_a_mistake_leaves_its_card_unplayed():
    (gap,) = read_card(real_card("Shock"), "drow(1)").gaps
    assert gap.text == "drow(1)"


def test_a_script_of_ours_lapses_when_the_text_changes(monkeypatch):
    from simulator.effects.scripts import digest_of, read_card_scripts
    from simulator.games.mtg.text import scripts

    card = real_card("Serra Angel")
    text = f'card "Old Angel" {digest_of(card.front.text)} lines 1 haste'
    monkeypatch.setattr(scripts, "our_scripts", lambda: {"Old Angel": read_card_scripts(text)[0]})
    face = replace(card.front, name="Old Angel")
    assert [node.word for node in scripts.by_our_script(face).abilities] == ["haste"]
    lapsed = scripts.by_our_script(replace(face, text="Flying"))
    assert (lapsed.abilities, [gap.text for gap in lapsed.gaps]) == ((), ["Flying"])


@pytest.fixture
def deck(owner, practice_cards):
    give_samples(owner)
    return Deck.objects.filter(game="mtg", format="mtg-casual").first()


def test_a_mistake_is_refused_with_its_line_and_the_likely_word(client, deck):
    page = f"/decks/{deck.id}/effects/{deck.entries.first().card_id}/"
    revision = client.get(page).context["form"]["revision"].value()
    answer = client.post(page, {"text": "flying\nwhen(enters): drow(2)", "revision": revision})
    assert "Line 2: There is no word “drow”. Did you mean “draw”?" in answer.text
    assert "when(enters): drow(2)" in answer.text
    assert not deck.owner.effects.exists()


def test_english_effects_become_scripts_that_play_the_same():
    old = (
        'Flying\r\n\nYou gain 4 life.\nEach opponent loses 2 life.\nOther Elves have "{T}: Scry 1."'
    )
    script = migration.as_script(old)
    assert script.splitlines()[:2] == ['"Flying"', "gain_life(4)"]
    game = Position(hand=[scripted("Grizzly Bears", script)], mana=2)
    game.play("Grizzly Bears")
    assert (game.life(), game.life(THEM)) == (24, 18)


@pytest.mark.parametrize("sentence", migration._LISTED)
def test_each_sentence_of_the_old_form_is_still_played(sentence):
    assert scripted("Grizzly Bears", migration.as_script(sentence.replace("{n}", "3")))


def test_stored_effects_and_waiting_jobs_are_migrated_for_magic_alone(owner, deck):
    for card in (deck.entries.first().card, Card.objects.filter(game="dm").first()):
        owner.effects.create(card=card, text="Draw 2 cards.")
    job = jobs.simulate_decks([deck], owner, Options(games=20), ())
    migration.rewrite(apps, None)
    assert dict(owner.effects.values_list("card__game", "text")) == {
        "mtg": "draw(2)",
        "dm": "Draw 2 cards.",
    }
    lines = Job.objects.get(id=job.id).order["decks"][0]["plan"]["cards"]
    assert {line.get("as_text") for line in lines} == {None, "draw(2)"}


@pytest.mark.parametrize("fault", [IndexError, RecursionError])
def test_a_job_whose_entry_faults_fails_and_says_why(owner, deck, work, monkeypatch, fault):
    def play(*_):
        raise fault("in a kernel")

    monkeypatch.setattr(Magic, "play", play)
    job = jobs.simulate_decks([deck], owner, Options(games=20), ())
    work()
    job.refresh_from_db()
    assert (job.state, job.chunks.count()) == ("failed", 0)
    assert fault.__name__ in job.error
