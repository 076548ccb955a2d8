"""Reads descriptions of cards ("other Goblin creatures"), and counts and conditions on them."""

import re
from dataclasses import replace

from simulator.games.old_mtg.abilities import (
    ALWAYS,
    ANY_SIZE,
    ANYTHING,
    NEVER,
    PERMANENT_TYPES,
    ZERO,
    Amount,
    Kind,
    X,
)
from simulator.games.old_mtg.compiler.wording import NUMBER, UnreadError, match, number
from simulator.games.old_mtg.vocabulary import (
    COLORS,
    IS_ATTACKING,
    IS_BLOCKING,
    IS_TAPPED,
    MANY,
    Count,
    Side,
)

_WORDS = PERMANENT_TYPES | {*COLORS, "colorless", "multicolored", "instant", "sorcery"}
_WORDS |= {"permanent", "basic", "legendary", "snow", "token", "commander"}
_ADJECTIVES = {*COLORS, "colorless", "multicolored", "legendary", "snow"}
# A subtype is known by its capital, but so are these at the start of a sentence.
_NOT_SUBTYPES = re.compile(
    r"attacking|blocking|(un)?(blocked|tapped)|enchanted|equipped|modified|historic|monocolored"
    r"|face-\w+|each|all|target|those|these|that|the|your|an?|another|other|outlaws?|then|if"
)
_ENDS_IN_S = {"plains", "fungus", "locus", "octopus", "pegasus", "homunculus", "cyclops"}
_PLURALS = {"mice": "mouse", "heroes": "hero", "oxen": "ox", "fungi": "fungus"}
_KEEPS_IE = {"zombies", "faeries"}

THEIRS = (
    r"(?:an opponent controls|you don't control|your opponents control|defending player controls"
    r"|(?:target|that) (?:player|opponent) controls|they control)"
)
_STATE_WORDS = {"attacking": IS_ATTACKING, "blocking": IS_BLOCKING, "tapped": IS_TAPPED}
_COUNTS = {
    r"cards? in your hand": Count.HAND,
    r"\+1/\+1 counters? on (?:~|it)": Count.COUNTERS,
    r"[a-z]+ counters? on (?:~|it)": Count.CHARGES,
    r"(?:(.+) )?cards? in (?:your graveyard|all graveyards)": Count.GRAVEYARD,
    rf"(.+ {THEIRS})": Count.BATTLEFIELD,
    r"(.+) cards you own in exile and in your graveyard": Count.GRAVEYARD_AND_EXILE,
    r"((?:other )?attacking .+)": Count.BATTLEFIELD,
    r"(.+ you control(?: with .+)?|.+(?= on the battlefield))(?: on the battlefield)?": (
        Count.BATTLEFIELD
    ),
}
_STATES = {
    r"~ is untapped": Amount(1, count=Count.UNTAPPED, low=1),
    r"(?:~ is|it's) attacking": Amount(1, count=Count.ATTACKING, low=1),
    r"(?:~|it) was kicked": Amount(1, count=Count.X, low=1),
    r"you(?:'ve)? attacked(?: with a creature)? this turn": Amount(1, count=Count.ATTACKED, low=1),
    r"an opponent (?:has )?lost life this turn": Amount(1, count=Count.LIFE_TAKEN, low=1),
    r"you have no cards in hand": Amount(1, count=Count.HAND, high=0),
    r"you have two or more opponents": NEVER,
    r"it's your turn": Amount(1, count=Count.OWN_TURN, low=1),
}
_HOW_MANY = rf"(?P<many>no|(?:at least |fewer than )?{NUMBER}(?: or (?:more|fewer|less))?)"


def singular(word: str) -> str:
    word = word.lower()
    if word in _ENDS_IN_S or word in _PLURALS:
        return _PLURALS.get(word, word)
    if word.endswith("ies") and word not in _KEEPS_IE:
        return word[:-3] + "y"
    return re.sub(r"(?<=[lr])ves$", "f", word) if word.endswith("ves") else _unpluralled(word)


def _unpluralled(word: str) -> str:
    return word[:-2] if word.endswith(("xes", "ches", "sses")) else re.sub(r"(?<!s)s$", "", word)


def subtype(word: str) -> str:
    return f"subtype:{singular(word)}"


def read_kind(text: str) -> Kind:
    if re.search(r"cards? and/or ", text):
        raise UnreadError  # one of each, which is not one of either
    kind = ANYTHING
    for pattern, side in ((r" you (?:control|cast)\b", Side.YOURS), (f" {THEIRS}", Side.THEIRS)):
        if re.search(pattern, text):
            text, kind = re.sub(pattern, "", text), replace(kind, side=side)
    if found := match(r"(.+) with mana value ([0-9]+) or (less|greater)", text):
        bound = number(found[2])
        text = found[1]
        kind = replace(kind, mana_value=(0, bound) if found[3] == "less" else (bound, MANY))
    if found := match(r"(?:an)?other (.+)", text):
        text, kind = found[1], replace(kind, other=True)
    shared: set[str] = set()
    flight = set()
    if found := match(r"(.+) with(out)? flying", text):
        text, flight = found[1], {"nonflying" if found[2] else "flying"}
    parts = re.split(r",? (?:and/or|or|and) |, (?!non)", text)
    alternatives = [_words(part) for part in parts]
    if "basic" in alternatives[0] and "land" not in alternatives[0]:
        shared.add("basic")  # "a basic Plains, Island, or Swamp card"
    last, alternatives = alternatives[-1], _with_words_shared(alternatives, parts)
    # "Artifact, enchantment, or creature with flying" asks it of the last noun alone.
    noun = last - _adjectives(last)
    alternatives = [words | flight if noun <= words else words for words in alternatives]
    return replace(kind, alternatives=tuple(words | shared for words in alternatives))


def _with_words_shared(listed: list[frozenset[str]], parts: list[str]) -> list[frozenset[str]]:
    """A list says its adjectives once, before its nouns: "white or blue instant or sorcery"."""
    if any(re.search(r"\b(?:card|spell)s?$", part) for part in parts[:-1]):
        return listed  # each is a description of its own
    first = next((at for at, words in enumerate(listed) if words != _adjectives(words)), None)
    if first is None:
        return listed
    adjectives = [*listed[:first], _adjectives(listed[first])]
    nouns = [listed[first] - adjectives[-1]]
    own: list[frozenset[str]] = []
    for words, part in zip(listed[first + 1 :], parts[first + 1 :], strict=True):
        stands_alone = _adjectives(words) or match(r"an? .+", part)
        (own if stands_alone else nouns).append(words)
    if first and not adjectives[-1]:
        return listed  # "white or artifact"
    return [each | noun for each in adjectives for noun in nouns] + own


def _adjectives(words: frozenset[str]) -> frozenset[str]:
    return frozenset(word for word in words if word in _ADJECTIVES or word.startswith("non"))


def read_permanents(text: str) -> Kind:
    """As `read_kind`, and also "attacking or blocking creature with power 3 or less"."""
    states, sizes = 0, {"power": ANY_SIZE, "toughness": ANY_SIZE}
    if found := match(r"(other )?((?:attacking|blocking|tapped)(?: or blocking)?) (.+)", text):
        states = sum({_STATE_WORDS[word] for word in found[2].lower().split(" or ")})
        text = (found[1] or "") + found[3]
    if found := match(r"(.+) with (power|toughness) ([0-9]+) or (less|greater)(.*)", text):
        bound, (least, most) = number(found[3]), ANY_SIZE
        sizes[found[2].lower()] = (least, bound) if found[4] == "less" else (bound, most)
        text = found[1] + found[5]
    kind = read_kind(text)
    if len(kind.alternatives) > 1 and (states or set(sizes.values()) != {ANY_SIZE}):
        raise UnreadError  # it may speak of only one of them
    return replace(kind, states=states, power=sizes["power"], toughness=sizes["toughness"])


def _words(text: str) -> frozenset[str]:
    words = re.sub(r"^an? ", "", text, flags=re.IGNORECASE).replace(",", "").split()
    return frozenset(_trait(word) for word in words if singular(word) not in ("card", "spell"))


def _trait(word: str) -> str:
    if found := match(r"non-?(.+)", word):
        return f"non{_trait(found[1])}"
    if singular(word) in _WORDS:
        return singular(word)
    if re.fullmatch(r"[A-Z][A-Za-z'-]+", word) and not _NOT_SUBTYPES.fullmatch(word.lower()):
        return subtype(word)
    raise UnreadError


def read_count(text: str) -> Amount:
    """What follows "for each" or "the number of"."""
    if match(
        rf".*\b(?:lands?|permanents?|plains|islands?|swamps?|mountains?|forests?) {THEIRS}", text
    ):
        raise UnreadError  # even an opponent who casts nothing would play lands
    for pattern, count in _COUNTS.items():
        if found := match(pattern, text):
            described = found[1] if found.re.groups else None
            kind = read_permanents(described) if described else ANYTHING
            if kind.side == Side.EITHER and not match(r".+ (?:all graveyards|battlefield)", text):
                kind = replace(kind, side=Side.YOURS)
            return Amount(times=1, count=count, kind=kind)
    raise UnreadError


def read_quantity(text: str, victim: bool = False) -> Amount:
    """What follows "equal to" or "where X is"."""
    if found := match(r"the (?:total )?number of (.+)", text):
        return read_count(found[1])
    if match(r"~'s power", text):
        return Amount(times=1, count=Count.POWER)
    if match(r"its power", text) and victim:
        return Amount(times=1, count=Count.VICTIMS_POWER)
    if match(r"your life total", text):
        return Amount(times=1, count=Count.LIFE)
    raise UnreadError


def read_amount(word: str, x: Amount | None) -> Amount:
    """A number with or without a sign, or X where the text has given X a meaning."""
    sign = -1 if word.startswith("-") else 1
    if word.lstrip("+-").upper() != "X":
        return Amount(sign * number(word.lstrip("+-")))
    if x is None:
        raise UnreadError
    return replace(x, base=sign * x.base, times=sign * x.times)


def times(amount: Amount, count: Amount) -> Amount:
    if amount.times:
        raise UnreadError
    return replace(count, times=amount.base * count.times) if amount.base else ZERO


def read_condition(text: str) -> Amount:
    for pattern, state in _STATES.items():
        if match(pattern, text):
            return state
    if found := match(r"you control (?:your|a) commander", text):
        return _within(read_count("commanders you control"), "a")
    if found := match(rf"you control (?:{_HOW_MANY} |(?=another))(?P<what>.+)", text):
        return _within(read_count(f"{found['what']} you control"), found["many"] or "a")
    if found := match(rf"there (?:are|is) {_HOW_MANY} (?P<what>.+)", text):
        return _within(read_count(found["what"]), found["many"])
    if found := match(rf"~ has {_HOW_MANY} (?P<what>\S+ counters? on it)", text):
        return _within(read_count(found["what"]), found["many"])
    if found := match(rf"you have {_HOW_MANY} (?P<what>life|cards in hand)", text):
        count = Count.LIFE if found["what"] == "life" else Count.HAND
        return _within(Amount(count=count), found["many"])
    if found := match(rf"you've cast {_HOW_MANY} spells this turn", text):
        return _within(Amount(count=Count.SPELLS_CAST), found["many"])
    if found := match(r"X is ([0-9]+ or more)", text):
        return _within(X, found[1])
    raise UnreadError


def _within(count: Amount, many: str) -> Amount:
    words = many.lower().split()
    if words == ["no"]:
        low, high = 0, 0
    elif words[0] == "fewer":
        low, high = 0, number(words[-1]) - 1
    elif words[-1] in ("fewer", "less"):
        low, high = 0, number(words[0])
    else:
        low, high = number(words[-1] if words[0] == "at" else words[0]), MANY
    return Amount(1, count=count.count, kind=count.kind, low=low, high=high)


def opposite(condition: Amount) -> Amount:
    if condition in (ALWAYS, NEVER):
        return NEVER if condition == ALWAYS else ALWAYS
    if condition.low:
        return replace(condition, low=0, high=condition.low - 1)
    return replace(condition, low=condition.high + 1, high=MANY)
