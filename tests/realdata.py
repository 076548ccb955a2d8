"""The real and the practice catalogues, read once per process and held in memory."""

from functools import cache

from cards.games import GAMES
from cards.sources import practice, source_of
from cards.sources.batch import CardFile
from cards.sources.merging import merged_card, merged_printing, with_record
from tests.catalogue import MemoryCatalogue
from tests.shared import shared

REAL_FILES = {
    "dm": ("duel-masters/DuelMastersCards.json", "duel-masters/ocg-octgn.zip"),
    "berserk": ("berserk/cards.json",),
    "mtg": ("magic/catalogue.jsonl.gz",),
}


@cache
def real_catalogue(game_id):
    """Heroes has no published file: use its `practice_catalogue`."""
    game = GAMES[game_id]
    return catalogue_of(game, [real_batch(game, name) for name in REAL_FILES[game_id]])


@cache
def practice_catalogue(game_id):
    return catalogue_of(GAMES[game_id], [practice.read(GAMES[game_id])])


@cache
def real_batch(game, name):
    file = CardFile(game, name, shared(f"data/{name}"))
    return source_of(file).load(file)


def catalogue_of(game, batches):
    records, printings, ban_list = {}, {}, None
    for batch in batches:
        for key, card in batch.cards.items():
            records[key] = with_record(records.get(key, {}), batch.source, card)
        for key, (card_key, printing) in batch.printings.items():
            said = (batch.source, printing)
            if key in printings:
                said = merged_printing(*printings[key][1], *said)
            printings[key] = (card_key, said)
        ban_list = batch.ban_list or ban_list
    return MemoryCatalogue(
        game,
        [merged_card(each.values()) for each in records.values()],
        [(card_key, printing) for card_key, (_, printing) in printings.values()],
        ban_list,
    )
