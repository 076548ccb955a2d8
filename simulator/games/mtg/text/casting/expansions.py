"""phase lists many keywords and also writes out what they do. Only one of the two is read."""

import re

from simulator.games.mtg.text.reading import Tree, kind_and_fields
from simulator.games.mtg.text.trees import kind_of, rewritten

# These are read as phase has written them out, or are only mentioned in the text.
WRITTEN_OUT = {
    *("Embalm", "Eternalize", "Unearth", "Outlast", "Transmute", "Scavenge", "Reinforce"),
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
    "Partner": "'SearchLibrary'.*'Named'.*'target_player'",
    "Plot": "'Plotted'.*'activation_zone': 'Hand'",
    "Replicate": "Replicate —",
    "Sunburst": "'event': 'Moved'.*'ManaSpentToCast'.*'DistinctColors'",
    "Suspend": r"CR 702\.62|'MatchesCardCastTiming'",
    "Typecycling": "'ability_tag': .*'Cycling'",
}
_OPTIONAL_COSTS = {"Bargain", "Buyback", "Casualty", "Conspire", "Gift", "Offspring", "Replicate"}
# "Costs less for each card exiled this way" counts an additional cost, not an effect's result.
_EXILED = {
    "type": "FilteredTrackedSetSize",
    "filter": {"type": "Typed", "type_filters": ["Card"], "controller": None, "properties": []},
    "caused_by": "Exiled",
}
_TIMES_PAID = {"type": "AdditionalCostPaymentCount"}
_SECTIONS = ("abilities", "triggers", "static_abilities", "replacements")


def said_once(face: Tree) -> Tree:
    listed = {kind_and_fields(each)[0] for each in face["keywords"]}
    extra = kind_of(face.get("additional_cost"))
    spare = WRITTEN_OUT | {"Kicker"} if extra == "Kicker" else WRITTEN_OUT
    face = face | {"keywords": [k for k in face["keywords"] if kind_and_fields(k)[0] not in spare]}
    for pattern in (EXPANSIONS[keyword] for keyword in listed & EXPANSIONS.keys()):
        for name in _SECTIONS:
            face[name] = [each for each in face[name] if not re.search(pattern, repr(each))]
    if extra == "Optional" and re.search("^As an additional", face["oracle_text"], re.MULTILINE):
        face["static_abilities"] = rewritten(face["static_abilities"], _EXILED, _TIMES_PAID)
    elif extra == "Optional" and listed & _OPTIONAL_COSTS:
        del face["additional_cost"]
    return face
