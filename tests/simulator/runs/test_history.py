"""A deck's history and the reports that it leads to: whose result, of how many games, of what."""

import json
import re
import uuid

import pytest
from django.utils import translation

from base.jobs import queue
from base.jobs.models import Job
from base.jobs.worker import leases
from base.jobs.worker.running import run_chunk
from cards.models import Card
from decks.models import Deck
from decks.samples import give_samples
from decks.stored.folders_and_bin import put_in_bin
from simulator.engine.sections import show
from simulator.games import SIMULATIONS
from simulator.runs import jobs
from simulator.runs.options import Options

SHOWN = {"untrusted": 1}


@pytest.fixture
def decks(owner, practice_cards):
    give_samples(owner)
    return lambda game: list(Deck.objects.filter(game=game).order_by("id"))


@pytest.fixture
def played(owner, work):
    def play(deck, *against, **options):
        job = jobs.simulate_decks([deck], owner, Options(games=20, **options), against)
        work()
        return Job.objects.get(id=job.id)

    return play


@pytest.fixture
def history(client):
    return lambda deck: client.get(f"/decks/{deck.id}/simulations/", SHOWN).context["history"]


def duel_of(job, position=0):
    return job.result["results"][position]["duel"]


def test_an_opponent_has_the_duel_in_its_history_with_its_own_rate(decks, played, history):
    one, other = decks("dm")
    duel = duel_of(played(one, other))
    [first], [second] = history(one), history(other)
    assert duel["wins"] != duel["losses"]
    assert (first.opponents, first.result.value) == ([other.name], duel["wins"] / 20)
    assert (second.opponents, second.result.value) == ([one.name], duel["losses"] / 20)


def test_a_horde_and_its_survivors_each_have_their_own_rate(decks, played, history):
    survivor, _other, horde = decks("mtg")
    duel = duel_of(played(horde, survivor))
    [its], [theirs] = history(horde), history(survivor)
    assert duel["wins"] != duel["losses"]
    assert (its.result.label, its.result.value) == ("The Horde's win rate", duel["losses"] / 20)
    assert theirs.result.value == duel["wins"] / 20


def test_at_a_table_of_three_the_rate_says_whose_it_is(decks, played, history):
    one, other, _horde = decks("mtg")
    job = played(one, other)
    job.result["results"][0]["against"] *= 2
    job.save()
    assert history(other)[0].result.label == f"Win rate of {one.name}"


def test_a_horde_is_offered_a_duel_and_no_goldfish(client, decks):
    horde = decks("mtg")[2]
    assert 'name="games"' not in client.get(f"/decks/{horde.id}/simulations/").text
    assert client.post(f"/decks/{horde.id}/simulate/").url == f"/decks/{horde.id}/duel/"


def test_each_square_of_a_gauntlet_opens_its_own_rate(client, owner, decks, work, history):
    one, other = decks("dm")
    job = jobs.start_gauntlet([one, other], owner, Options(games=20))
    work()
    rows = client.get(f"/gauntlets/{job.id}/", SHOWN).context["rows"]
    squares = [rows[0][1][2], rows[1][1][1]]
    assert squares[0].rate.value != squares[1].rate.value
    for deck, square in zip((one, other), squares, strict=True):
        page = client.get(square.link + ("&" if "?" in square.link else "?") + "untrusted=1")
        [result] = [each for each in page.context["sections"] if each.key == "duel"]
        assert result.figures[0].value == square.rate.value == history(deck)[0].result.value
        assert f"<b>{deck.name} against" in page.text
        assert show(square.rate.value, "share") in page.text


def give_effects(deck):
    deck.owner.effects.create(card=deck.entries.first().card, text="Blocker")


def correct_a_card(deck):
    card = deck.entries.first().card
    corrected = json.dumps(card.records).replace('"cost": ', '"cost": 1')
    Card.objects.filter(id=card.id).update(records=json.loads(corrected))


def cut_a_card(deck):
    deck.entries.first().delete()


@pytest.mark.parametrize("change", [give_effects, correct_a_card, cut_a_card])
def test_a_result_is_outdated_by_a_change_on_either_side(decks, played, history, change):
    one, other = decks("dm")
    played(one, other)
    assert history(one)[0].outdated == history(other)[0].outdated == ""
    change(one)
    assert history(one)[0].outdated == "Changed since"
    assert history(other)[0].outdated == "An opponent has changed since"


def test_a_name_or_a_tag_outdates_only_a_result_whose_keep_rule_reads_it(decks, played, history):
    deck = decks("mtg")[0]
    deck.entries.filter(position=0).update(tags=["key"])
    played(deck)
    played(deck, keep=("tag:key>=1",))
    assert [each.outdated for each in history(deck)] == ["", ""]
    Deck.objects.filter(id=deck.id).update(name="Renamed")
    deck.entries.filter(position=1).update(tags=["key"])
    assert [each.outdated for each in history(deck)] == ["Changed since", ""]


def test_another_simulators_result_says_so_and_offers_no_replay(client, decks, played, history):
    deck = decks("dm")[0]
    job = played(deck)
    assert "/replay/" in client.get(f"/simulations/{job.id}/", SHOWN).text
    Job.objects.update(version="older")
    assert history(deck)[0].outdated == "Another version of the simulator"
    assert "/replay/" not in client.get(f"/simulations/{job.id}/", SHOWN).text


def test_a_cancelled_run_lists_the_games_that_were_played(owner, decks, history, monkeypatch):
    monkeypatch.setattr(type(SIMULATIONS["dm"]), "chunk_games", 7)
    deck = decks("dm")[0]
    job = jobs.simulate_decks([deck], owner, Options(games=70))
    assert history(deck)[0].games == 0
    leases.renew(worker := uuid.uuid4())
    run_chunk(leases.claim(worker))
    queue.cancel(job)
    assert history(deck)[0].games == 7


@pytest.mark.parametrize("remove", [put_in_bin, Deck.delete])
def test_every_link_of_a_deleted_decks_report_opens(client, decks, played, remove):
    deck = decks("dm")[0]
    deck.owner.effects.create(card=deck.entries.first().card, text="Not understood.")
    job = played(deck)
    remove(deck)
    page = client.get(f"/simulations/{job.id}/", SHOWN).text
    links = set(re.findall(r'<a [^>]*href="(/[^"]*)"', page[page.index('id="job"') :]))
    assert len(links) > 2
    assert {client.get(link).status_code for link in links} == {200}


def test_a_reports_warnings_follow_the_reader(decks, played):
    deck = decks("mtg")[0]
    with translation.override("ru"):
        job = played(deck, keep=("t:planeswalker<=7",))
    [report] = Job.objects.get(id=job.id).result["results"]
    said = [each["message"] for each in report["warnings"] if each["code"] == "empty-want"]
    assert said == ["No card of the deck fits the want “t:planeswalker<=7”."]


def test_a_goldfish_starts_from_the_last_goldfishs_options_and_not_a_duels(client, decks, played):
    one, other = decks("dm")
    played(one, seed=5)
    played(one, other, seed=6)
    assert client.get(f"/decks/{one.id}/simulations/").context["form"]["seed"].value() == 5
