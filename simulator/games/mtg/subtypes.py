"""Which card type each subtype belongs to (CR 205.3)."""

import re
from enum import IntEnum, auto


class Family(IntEnum):
    CREATURE = 0
    LAND = auto()
    ARTIFACT = auto()
    ENCHANTMENT = auto()
    OTHER = auto()  # of spells and battles


_LISTS = {
    Family.LAND: """Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet
        Power-Plant Sphere Swamp Tower Town Urza's""",
    Family.ARTIFACT: """Attraction Blood Bobblehead Book Clue Contraption Equipment Food
        Fortification Gold Incubator Infinity Junk Lander Map Mutagen Powerstone Spacecraft Stone
        Treasure Vehicle""",
    Family.ENCHANTMENT: """Aura Background Cartouche Case Class Curse Role Room Rune Saga Shard
        Shrine""",
    Family.OTHER: "Adventure Arcane Lesson Omen Siege Trap",
}
FAMILIES = {name: family for family, names in _LISTS.items() for name in names.split()}
BASIC_LAND_TYPES = {
    "Plains": "{W}",
    "Island": "{U}",
    "Swamp": "{B}",
    "Mountain": "{R}",
    "Forest": "{G}",
}


def is_subtype(name: str) -> bool:
    """Whether it is spelled like one. The rules' list of creature types grows with each set."""
    return name == "Time Lord" or bool(re.fullmatch(r"[A-Z][\w'-]+", name))
