"""The standard positions in which a card is tried, and what is then done in each."""

import re
from collections import Counter
from dataclasses import dataclass, field

from msgspec.structs import replace

from tests.simulator.games.mtg.positions import ME, THEM
from tests.simulator.games.mtg.printed import card

PLAINS, ISLAND, SWAMP, MOUNTAIN, FOREST = BASICS = [
    card(name, f"Basic Land — {name}")
    for name in ("Plains", "Island", "Swamp", "Mountain", "Forest")
]
KEEP = card("Keep", "Land")
POOL = 4  # mana of each of the six kinds


def _creature(name, kinds, cost, body, keyword="", types="Creature"):
    made = card(name, f"{types} — {kinds}", cost, keyword, body)
    return replace(made, keywords=(keyword,) if keyword else ())


SPARK = card("Spark", "Instant", "{R}", "Spark deals 1 damage to any target.")
CUB = _creature("Cub", "Elf Druid", "{G}", "1/2")
PRISM = card("Prism", "Sorcery", "{W}{U}{B}{R}{G}", "You gain 1 life.")
DOOM = card("Doom", "Instant", "{0}", "Destroy target permanent.")
JOLT = card("Jolt", "Instant", "{U}{R}", "Jolt deals 1 damage to any target.")
AMBUSHER = _creature("Ambusher", "Golem", "{1}", "1/1", "Flash", "Artifact Creature")
RELIC = card("Relic", "Artifact", "{2}", "{1}, {T}: Relic deals 1 damage to any target.")
MUSING = card("Musing", "Sorcery", "{1}{B}", "Draw a card.")
PROBES = [
    _creature(f"Probe {cost}", "Elf", cost, "1/1")
    for cost in ("{W}", "{U}", "{B}", "{R}", "{G}", "{C}", "{2}", "{3}")
]

_LIBRARY = [
    _creature("Scout", "Goblin Scout", "{R}", "1/1"),
    FOREST,
    card("Trick", "Instant", "{1}{U}", "You gain 2 life."),
    card("Blade", "Artifact — Equipment", "{1}"),
    _creature("Wurm", "Wurm", "{4}{G}{G}", "6/6"),
    ISLAND,
    card("Rite", "Sorcery", "{2}{B}", "You gain 3 life."),
    card("Vow", "Enchantment", "{1}{W}"),
    MOUNTAIN,
    card("Ruin", "Land — Desert"),
    _creature("Squire", "Human Knight", "{1}{W}", "2/1", types="Legendary Creature"),
    PLAINS,
    SWAMP,
    *[_creature("Drone", "Eldrazi", "{7}", "5/5")] * 7,
]
_GRAVEYARD = [
    _creature("Ghoul", "Zombie", "{1}{B}", "2/1"),
    _creature("Drake", "Dragon", "{3}{U}{R}", "4/4"),
    card("Echo", "Instant", "{U}", "You gain 4 life."),
    card("Dirge", "Sorcery", "{2}{W}", "You gain 5 life."),
    card("Scrap", "Artifact", "{2}"),
    card("Waste", "Land"),
    card("Omen", "Enchantment", "{G}"),
]
_MY_SIDE = [
    _creature("Bear", "Elf Warrior", "{1}{G}", "2/2"),
    _creature("Mage", "Human Wizard", "{W}{U}", "1/1", "Flying", "Legendary Creature"),
    _creature("Myr", "Goblin Construct", "{3}", "1/4", types="Artifact Creature"),
    card("Idol", "Artifact", "{1}"),
    card("Shrine", "Enchantment", "{1}{B}"),
    *BASICS,
]
_THEIR_SIDE = [
    _creature("Brute", "Ogre Zombie", "{2}{B}{R}", "2/5"),
    _creature("Sprite", "Faerie", "{U}", "1/1", "Flying"),
    _creature("Guard", "Human Soldier", "{1}{W}", "1/3"),
    RELIC,
    card("Grove", "Enchantment", "{2}{G}"),
    KEEP,
    *BASICS,
]
_THEIR_HAND = [DOOM, JOLT, AMBUSHER, MUSING, SWAMP, _creature("Ox", "Ox", "{3}{G}", "3/3")]

_NEEDS_MORE = (
    r"(two|three) (\w+ )?(Plains|Islands|Swamps|Mountains|Forests)"
    r"|legendary creature card from your graveyard|(?P<pip>\{\w\})(?P=pip){4}"
)


@dataclass(frozen=True)
class Play:
    """Play a card or one of its abilities, and let all resolve."""

    card: str
    player: int = ME
    aim: str = ""  # the target that is preferred
    in_every_way: bool = False
    is_held: bool = False  # stop while it is on the stack and I have priority
    needs: str = ""  # a permanent without which this step is left out


@dataclass(frozen=True)
class Attack:
    """The active player attacks with everything. The card on trial blocks or is blocked."""


@dataclass(frozen=True)
class NextTurn:
    """Go on to the first main phase of the next turn."""


@dataclass(frozen=True)
class Refill:
    """Fill my mana pool."""


@dataclass(frozen=True)
class Trial:
    name: str
    zones: dict  # as `Position` takes them
    steps: tuple  # taken after the first way of each play; after any other way, only a turn passes


@dataclass
class View:
    """What is compared after a step."""

    facts: Counter = field(default_factory=Counter)
    libraries: dict = field(default_factory=dict)  # from the top, as far as they have an order
    picks: list = field(default_factory=list)  # the sets of cards that there were to pick from


def label(player, name):
    return f"{'my' if player == ME else 'their'} {name}"


def trials_of(subject):
    name, text = subject.front.name, " ".join(face.text for face in subject.faces)
    play = Play(name, in_every_way=True)
    libraries = {"library": _LIBRARY, "their_library": _LIBRARY}
    rich = libraries | {
        "hand": [subject, SPARK, CUB, PRISM, ISLAND, FOREST],
        "battlefield": _MY_SIDE,
        "graveyard": _GRAVEYARD,
        "their_hand": _THEIR_HAND,
        "their_battlefield": _THEIR_SIDE,
        "their_graveyard": _GRAVEYARD,
    }
    spells = (Play(SPARK.name, aim=label(THEM, "player")), Play(CUB.name), Play(FOREST.name))
    if {"Instant", "Sorcery"} & set(subject.front.types):
        steps = (play, *spells[:2], play, Attack(), NextTurn(), NextTurn())
    else:
        their_turn = (NextTurn(), Play(MUSING.name, THEM), NextTurn())
        kill = Play(DOOM.name, THEM, aim=label(ME, name), needs=name)
        steps = (play, *spells, *their_turn, Refill(), play, Attack(), kill, Refill(), play)
    yield Trial("a full table", rich, (Refill(), *steps))
    bare = libraries | {"hand": [subject], "their_battlefield": _THEIR_SIDE[:1]}
    yield Trial("a bare table", bare, (Refill(), play, NextTurn(), Attack()))
    if re.search(r"target[^.]* (spell|ability)", text):
        for spell in (JOLT, AMBUSHER, RELIC):
            threat = Play(spell.name, THEM, aim=label(ME, "Mage"), is_held=True)
            yield Trial(f"in answer to {spell.name}", rich, (Refill(), threat, play))
    if re.search(_NEEDS_MORE, f"{subject.front.mana_cost} {text}"):
        more = {"battlefield": BASICS * 3, "graveyard": _LIBRARY[:12]}
        yield Trial("with more lands", rich | more, (Refill(), play))
    if "Land" in subject.front.types or re.search(r": Add ", text):
        probe = Play("Probe", in_every_way=True)
        if "As this land enters, choose" in text:
            yield Trial("for mana", libraries | {"hand": [subject, *PROBES]}, (Play(name), probe))
        else:
            yield Trial(
                "for mana", libraries | {"hand": PROBES, "battlefield": [subject]}, (probe,)
            )
