"""Wordings that the simulator plays, but not quite by the rules. Reports name their cards."""

import re
from collections.abc import Iterator

from cards.facts import Face
from simulator.games.mtg.text.casting.faces import Gap
from simulator.games.mtg.text.trees import own_names

# Each, and how it is played.
_WORDINGS = {
    r"you (gain )?control (of )?target (player|opponent) during": "at random for that player",
    r"(\{\w\}|(white|blue|black|red|green|same color)( mana)?) was(n't)? spent": (
        "with the colours that the default payment happens to spend"
    ),
    r"^cumulative upkeep(?! \{\d+\}$)": "a counter at a time, so that a part may be paid in vain",
    r"^(\w+ — )?whenever (?!~ (?!or))(?![^,]*\blife\b)[^,]* for the first time each turn": (
        "as once each turn, though the first time was before it came"
    ),
    r"prevent that damage(\.| and) remove a \S+ counter": "with a counter for each source",
    r"tapped and attacking that player": "against any opponents",
    r"one mana of any color for each": "with one colour for all",
    r"^you may cast (?![^.]*\bfrom\b)[^.]*spells[^.]* without paying": (
        "only from the hand and the command zone"
    ),
    r"can't cause you to sacrifice": "by letting them be picked, and then stay",
    r"to gain a class level": "for any ability of a Class",
    r"mana value of a commander": "with the greater of two",
}


def approximations(face: Face) -> Iterator[Gap]:
    for line in face.text.splitlines():
        text = re.sub(
            rf"\b({own_names(face)}|this creature)\b", "~", re.sub(r" ?\([^)]*\)", "", line)
        )
        for wording, manner in _WORDINGS.items():
            if re.search(wording, text, re.IGNORECASE):
                yield Gap(line, f"it is played {manner}", is_played=True)
