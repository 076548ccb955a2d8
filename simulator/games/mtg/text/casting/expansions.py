"""phase lists many keywords and also writes out what they do. Only one of the two is read."""

import re

from simulator.games.mtg.text.reading import Tree, kind_and_fields

# These are read as phase has written them out, or are only mentioned in the text.
WRITTEN_OUT = {
    *("Kicker", "Embalm", "Eternalize", "Unearth", "Outlast", "Transmute", "Scavenge", "Reinforce"),
    *("LevelUp", "Explore", "Waterbend"),
}
# These are read as keywords. Each has what the abilities that it was written out as look like.
EXPANSIONS = {
    "Casualty": "Casualty —",
    "Conspire": r"CR 702\.78",
    "Cycling": "'ability_tag': .*'Cycling'",
    "Encore": "'type': 'Encore'",
    "Evoke": r"CR 702\.74",
    "Impending": r"CR 702\.176",
    "Madness": r"CR 702\.35",
    "Megamorph": "'event': 'TurnFaceUp'.*'description': None",
    "Ninjutsu": "'handler': 'NinjutsuFamily'",
    "Plot": "'Plotted'.*'activation_zone': 'Hand'",
    "Replicate": "Replicate —",
    "Suspend": r"CR 702\.62|'MatchesCardCastTiming'",
    "Typecycling": "'ability_tag': .*'Cycling'",
}
_OPTIONAL_COSTS = {"Bargain", "Buyback", "Casualty", "Conspire", "Gift", "Offspring", "Replicate"}
_SECTIONS = ("abilities", "triggers", "static_abilities", "replacements")


def said_once(face: Tree) -> Tree:
    listed = {kind_and_fields(each)[0] for each in face["keywords"]}
    face = face | {
        "keywords": [
            each for each in face["keywords"] if kind_and_fields(each)[0] not in WRITTEN_OUT
        ]
    }
    for keyword in listed & EXPANSIONS.keys():
        for name in _SECTIONS:
            face[name] = [
                each for each in face[name] if not re.search(EXPANSIONS[keyword], repr(each))
            ]
    is_optional = (face.get("additional_cost") or {}).get("type") == "Optional"
    if listed & _OPTIONAL_COSTS and is_optional and "\nAs an add" not in f"\n{face['oracle_text']}":
        del face["additional_cost"]
    return face
