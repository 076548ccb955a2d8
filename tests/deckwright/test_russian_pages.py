"""Every page reads in Russian, apart from cards, users' own words, names and search syntax."""

import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import get_resolver, reverse
from django.utils import translation

from base.accounts.models import Token, User
from base.jobs.models import Job
from cards import practice
from cards.bans.shipped import shipped_text
from cards.collection.models import Change, Holding, Import
from cards.games import GAMES
from cards.labels import rarity_label
from cards.models import Card
from cards.templatetags.cards import whole_type_line
from decks.formats import FORMATS
from decks.samples import SAMPLES, give_samples
from decks.sharing.models import Link
from simulator.games import SIMULATIONS
from tests.deckwright.russian_reader import Reader

NAMES = """
    Deckwright JSON, English, OCG, TCG, RU, EUR, USD, Letter, csv, txt, ID house, local, quick, deep
    Arena, Archidekt, Cockatrice, Deckbox, Dragon Shield, ManaBox, Moxfield, MTGGoldfish, MTGO dek
    ProBerserk, Shobu, Tabletop Simulator, TCGplayer, TopDecked, XMage
    berserk-nxt, berserkdeck ru, DuelMastersCards json, Duel Masters OCG for OCTGN
"""
SYNTAX = [
    "is",
    *(" ".join(game.flags) for game in GAMES.values()),
    *(f"Banned in {format_id}" for format_id in FORMATS),
]
HOME_MADE = {
    "dm": "Name,Type,Civilization,Cost,Power\nСамоделка,Creature,Fire,1,1000",
    "mtg": "Name,Type,Cost\nСамоделка,Sorcery,R",
    "berserk": "Name,Type,Cost\nСамоделка,Artifact,3",
    "heroes": "Name,Type,Cost\nСамоделка,Spell,3",
}
PUBLIC = {"visibility": "public"}
FEW_GAMES = {"games": 20, "seed": 1}

# These answer with a file, or with a way to a page that is read here.
NO_PAGE_OF_THEIR_OWN = {
    *(
        "health",
        "liveness",
        "set-language",
        "schema",
        "api-docs",
        "sync",
        "switch-images",
        "cancel-job",
    ),
    *("deck-proxies", "deck-sheet", "deck-image", "shared-image", "export-file", "import-findings"),
    *("dismiss-made-illegal", "empty-bin", "delete-deck", "discard-import", "simulate-again"),
    "account-export",
}


@pytest.fixture
def new_reader(owner, practice_cards, add_cards):
    for game, sheet in HOME_MADE.items():  # a collection is not imported on practice cards alone
        add_cards(game, sheet)
    sheets = Path(practice.__file__).parent.glob("*.csv")
    rows = [row for path in sheets for row in path.read_text("utf-8").splitlines()[1:]]
    titles = [path.read_text("utf-8").splitlines()[0] for path in SAMPLES]
    type_lines = [card.facts.type_line for card in Card.objects.all()]
    banned = [shipped_text(game) for game in GAMES.values()]
    give_samples(owner)
    yield lambda: Reader([*rows, *titles, *type_lines, *banned, NAMES, *SYNTAX])
    translation.deactivate()  # a request leaves its language active in the thread


def upload(name, text):
    return SimpleUploadedFile(name, text.encode())


def build(reader, deck, other):
    at, entry = f"/decks/{deck.id}", deck.entries.filter(zone="main").first()
    for copies in (9, -9):
        reader.post(f"{at}/edits/", action="add", card=entry.card_id, copies=copies)
    reader.post(f"{at}/history/1/name/", name="Турнирная")
    reader.post(f"{at}/history/1/restore/")
    reader.post(f"{at}/folder/", folder="Папка")
    reader.get(re.search(r"/shared/[\w-]+/", reader.post(f"{at}/share/", **PUBLIC).text)[0])
    reader.get(f"{at}/legal-in/")
    slot = re.search(r'data-slot="([^"]+)"', reader.get(f"{at}/").text)[1]
    reader.get(f"{at}/line/", slot=slot)
    reader.get(f"{at}/redraw/", seen=1)
    reader.get(f"/cards/{entry.card_id}/preview/")
    reader.get("/decks/compare/", before=deck.id, after=other.id)
    for query in ("", "cost<3", "ъъъъ", "(cost<3"):
        reader.get(f"{at}/search/", q=query)
    reader.get(f"{at}/guide/{other.id}/")
    reader.post(f"{at}/guide/{other.id}/", revision="")
    reader.get(f"{at}/guide/")
    reader.get(f"{at}/effects/")
    reader.get(f"{at}/effects/{entry.card_id}/")
    reader.get(reverse("deck-colour-proxies", args=[deck.id]))
    reader.get(f"{at}/playtest/")
    reader.post(f"{at}/playtest/moves/", do="new", seen=0)


def collect(reader, deck):
    at, name = f"/collection/{deck.game}", deck.entries.first().card.facts.name
    reader.get(f"{at}/")
    table = f'Название,Количество,Выпуск,Состояние\n"{name}",9,PRAC,ъ\nНеведомая,1,,\nСбитая,ъ,,\n'
    record = reader.post(f"{at}/import/", file=upload("карты.csv", table)).request["PATH_INFO"]
    reader.get(f"{record}columns/")
    reader.post(f"{record}confirm/")
    reader.get(f"{at}/add/picks/", line=name)
    reader.post(f"{at}/add/line/", line=f"2 {name}", binder="Альбом")
    reader.get(f"{at}/")
    reader.get(f"{at}/shopping/", deck=deck.id)
    reader.get(f"{at}/export/losses/", to="text")
    reader.post(f"/decks/{deck.id}/built/", built="on")


def simulate(reader, deck, other, work):
    SIMULATIONS[deck.game].warm_up()
    at = f"/decks/{deck.id}"
    reader.get(f"{at}/live/")
    reader.get(f"{at}/odds/", query="cost<3", operator=">=", count=1)
    reader.post(f"{at}/simulations/", **FEW_GAMES)
    reader.post(f"{at}/duel/", decks=other.id, **FEW_GAMES)
    reader.post(f"{at}/duel/", decks=other.id, best_of=3, refine=1, games=2, seed=1)
    read_jobs(reader, work)
    for run in deck.runs.all():
        reader.get(f"/runs/{run.id}/replay/", game=0)


def read_jobs(reader, work):
    waiting = list(Job.objects.filter(state="queued"))
    assert waiting
    work()
    for job in waiting:
        job.refresh_from_db()
        assert job.state == "done", job.error
        reader.get(job.get_absolute_url())
    return waiting


def study(reader, deck, other, work):
    both = {"decks": [deck.id, other.id], **FEW_GAMES}
    reader.post(f"/simulations/new/?game={deck.game}", **both)
    reader.post(f"/gauntlets/new/?game={deck.game}", **both)
    asked = {"seconds": 1, "seed": 1, "swaps": 1, "before": deck.id, "after": other.id}
    for kind in ("improve", "worth", "mana", "compare-play"):
        last = reader.post(f"/decks/{deck.id}/{kind}/", **asked).request["PATH_INFO"]
    read_jobs(reader, work)
    reader.post(f"{last}apply/9/")
    reader.get(f"/jobs/{Job.objects.first().id}/")


def keep_house(reader, owner, work):
    deck = owner.decks.filter(game="dm").first()
    name = deck.entries.first().card.facts.name
    reader.post("/catalogue/dm/ban-list/", text=f"Date: 2020-01-01\nBanned:\n{name}\nНеведомая")
    reader.post("/catalogue/dm/ban-list/confirm/")
    reader.post("/catalogue/dm/ban-list/drop/")
    sheet = "Name,Type,Civilization,Cost,Power\nШут,Creature,Fire,1,1000\nСбитая,Creature,Fire,ъ,1"
    reader.post("/catalogue/", game="dm", uploads=upload("свои.csv", sheet))
    read_jobs(reader, work)
    reader.post("/formats/dm-casual/derive/", name="Свой")
    house = owner.formats.get()
    reader.roam()
    reader.post(f"/formats/{house.slug}/delete/")
    files = [upload("Аня.txt", f"9 {name}"), upload("Боря.txt", "<")]
    reader.post("/tournament/", format="dm-casual", uploads=files)
    reader.post("/decks/notes/preview/", notes="# План")
    reader.post("/decks/folders/rename/", name="Папка", to="Полка")
    reader.post(f"/decks/{deck.id}/copy/")
    reader.post(f"/decks/{deck.id}/share/", visibility="private")
    reader.post(f"/decks/{deck.id}/bin/")
    reader.get("/decks/bin/")
    reader.post(f"/decks/bin/{deck.id}/restore/")


def tidy_collection(reader):
    holding = Holding.objects.filter(card__game="dm").first()
    at = f"/collection/holdings/{holding.id}"
    choice = reader.get(f"{at}/").context["picks"][0].choice
    reader.post(f"{at}/copies/", copies=1)
    reader.post(f"/collection/changes/{Change.objects.first().id}/take-back/")
    reader.post(f"{at}/", choice=choice, count=2, trade=0)
    reader.post(f"/collection/changes/{Change.objects.first().id}/undo/")
    reader.get("/collection/dm/history/")
    reader.post("/collection/dm/binders/rename/", old="Альбом", new="Коробка")
    reader.post(reverse("place-holdings", args=["dm"]))
    reader.post("/collection/dm/", **{"every": "on", "set-trade": "all"})
    last = Holding.objects.filter(collection__set_aside_by=None).last()
    reader.post(f"/collection/holdings/{last.id}/remove/")
    reader.post(f"/collection/imports/{Import.objects.first().id}/undo/")


def err(reader, owner):
    for format_id in FORMATS:
        text = "4 Неведомая\n9 Burrwood Cub\n9 Barley Downs\n9 Барон Огарок\n9 Ковыльный дозорный"
        reader.post("/decks/new/", format=format_id, text=f"{text}\n\nSideboard\n1 Другая\nъ ъ")
    for form in ("/decks/new/", "/tournament/", "/catalogue/", "/simulations/new/"):
        reader.post(form, seed="ъ")
    reader.get("/cards/", q="cost<ъ")
    reader.get("/combat/", attackers="Волк 2/2 полёт", blockers="Стена 0/4", block="B1-A1")
    reader.get("/combat/", attackers="Неведомая")
    reader.get("/decks/compare/", 400, after="ъ")
    reader.get("/decks/999999/", 404)


def run_a_club(reader):
    secret = "семь тихих выдр"
    twice = dict.fromkeys(("password1", "password2", "new_password1", "new_password2"), secret)
    reader.post("/account/first/", username="Аня", password1="123", password2="123")
    reader.post("/account/first/", username="Аня", **twice)
    reader.post("/account/", name="Скрипт")
    reader.post(f"/account/tokens/{Token.objects.get().id}/revoke/")
    reader.post("/account/password/", password=secret, **twice)
    reader.post("/members/sign-up/", open="on")
    reader.post("/members/", username="Боря")
    member = f"/members/{User.objects.get(username='Боря').id}"
    reader.post(f"{member}/", active="on")
    link = reader.get(f"{member}/link/").context["address"]
    reader.post(f"{Link.objects.first().get_absolute_url()}copy/")
    for page in ("/account/email/", "/account/delete/", link):
        reader.get(page)
    reader.post("/members/", username="Опечатка")
    reader.post(f"/members/{User.objects.get(username='Опечатка').id}/withdraw/")
    reader.post("/logout/")
    for page in ("/sign-up/", "/password/", "/public/"):
        reader.get(page)
    reader.post("/login/", username="Аня", password="не тот")


def named_routes(patterns):
    for each in patterns:
        if not hasattr(each, "url_patterns"):
            yield each.name
        elif each.namespace not in ("api", "admin"):
            yield from named_routes(each.url_patterns)


def test_every_page_is_in_russian(new_reader, owner, work):
    readers = []
    for game in GAMES:
        readers.append(reader := new_reader())
        deck, other = owner.decks.filter(game=game).exclude(format="mtg-horde")
        build(reader, deck, other)
        collect(reader, deck)
        simulate(reader, deck, other, work)
        reader.roam()
    study(reader, *owner.decks.filter(game="dm"), work)
    keep_house(reader, owner, work)
    tidy_collection(reader)
    err(reader, owner)
    reader.roam()
    run_a_club(reader)

    faults = [f"{path}: {text}" for each in readers for text, path in each.faults.items()]
    assert not faults, "\n".join(faults)
    read = set().union(*(each.routes for each in readers))
    assert set(named_routes(get_resolver().url_patterns)) - read - NO_PAGE_OF_THEIR_OWN == set()


def test_the_reader_tells_english_from_cards_and_names(new_reader):
    reader = new_reader()
    assert reader.english_in("Добавить: Burrwood Cub, CSV") == []
    assert reader.english_in("Name") == ["Name"]
    assert reader.english_in("Добавить: Burrwood Cub is not legal") == ["Burrwood Cub is not legal"]
    reader.client.cookies["django_language"] = "en"
    reader.get("/")
    assert "New deck" in reader.faults


def test_our_own_words_on_a_card_are_translated_and_printed_ones_are_not(practice_cards):
    cards = {card.facts.name: card.facts for card in Card.objects.all()}
    with translation.override("ru"):
        assert whole_type_line(cards["Ковыльный дозорный"]) == "Существо — Воин"
        assert whole_type_line(cards["Cinderstep Scout"]) == "Creature — Human"
        assert [*map(rarity_label, ["ultra rare", "Legend Card"])] == [
            "Ультраредкая",
            "Legend Card",
        ]
