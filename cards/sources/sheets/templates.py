"""A sheet to start from, for each game: its header and one example."""

from cards.games.berserk import BERSERK
from cards.games.dm import DM
from cards.games.game import Game
from cards.games.heroes import HEROES
from cards.games.mtg import MAGIC

_TEMPLATES = {
    DM: (
        "Name,Type,Race,Civilization,Cost,Power,Text,Formats,Set,Number,Rarity",
        "Kiln Drake,Creature,Armored Dragon,Fire,6,6000,Speed attacker | Double breaker,"
        "casual,HOME,1,Rare",
    ),
    BERSERK: (
        "Name,Type,Class,Element,Cost,Hit,Life,Move,Text,Traits,Icons,Set,Number,Rarity",
        "Страж брода,Creature,Гном,Mountain,5,2 3 4,10,1,{tap}: Выстрел на 1.,"
        "elite unique,armor 1,HOME,1,Rare",
    ),
    HEROES: (
        "Name,Type,Class,Element,Cost,Attack,Health,Text,Set,Number,Rarity",
        "Гонец заставы,Creature,Воин,Steppe,2,2,1,Рывок.,HOME,1,Common",
    ),
    MAGIC: (
        "Name,Type,Cost,Power,Toughness,Text,Formats,Set,Number,Rarity",
        "Kiln Drake,Creature — Drake,3RR,4,4,Flying | Haste,casual,HOME,1,Rare",
    ),
}


def template(game: Game) -> str:
    """CSV text. Send it as "utf-8-sig": without the mark, Excel misreads what is not ASCII."""
    return "".join(f"{line}\r\n" for line in _TEMPLATES[game])
