"""A line's words against what it was lowered to: phase drops some clauses without a warning.

Each check names something that the text says, and the words of which one must then be there.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum

from rapidfuzz import fuzz

from cards.facts import Face
from simulator.core.codes import Role
from simulator.effects.parts import Abilities, Ability
from simulator.effects.tree import Node, nodes_in, w
from simulator.games.mtg.codes import Act
from simulator.games.mtg.combat.keywords import KEYWORDS
from simulator.games.mtg.text.nouns.terms import NUMBERS
from simulator.games.mtg.text.trees import own_names

_SAME = 80  # of 100: phase writes "~" for a card's own name

# A phrase, and a pattern that some word, name or zone of the lowered form must have.
_NEEDS = {
    r"\bdiscards?\b": "discard",
    r"\bdraws?\b(?! step)": "draw",
    r"\bdestroy\b": "destroy",
    r"\bexiles?\b": "exil",
    r"\bsacrifices?\b": "sacrific",
    r"\bshuffles?\b": "shuffle",
    r"\bmills?\b": "mill",
    r"\bscr(y|ies)\b": "scr[yi]",
    r"\bcreates?\b": "creates?$|create_copy",
    r"\buntaps?\b(?! step)": "untap|freeze|stays_tapped",
    r"\bdeals? [^.]*damage": "damage|fight|prevent",
    r"\b(gains?|loses?|pay) (\w+ )?life\b": "life",
    r"\bgraveyards?\b": "graveyard|turn_away",
    r"outside the game": "outside",
    r"\bcounters? on\b": "counter",
    r"(?<!look at a card )at random|random order": "random",
    r"at the beginning of (the|your|their|that \S+) next": "create_effect",
    r"(?<=[.,] )when (you|they)\b": "trigger_now|create_effect|joins_attack",
    r"mana value|converted mana cost": "mana_value",
    r"\b(greatest|highest|least|lowest)\b(?<!at least)": "greatest|least",
    r"\b(lesser|greater) (power|toughness)": "power|toughness",
    r"\b(power|toughness) (\d+|X) or": "power|toughness",
    r"that (player|opponent) controls": "controlled|as_player|attacked_by",
    r"\bwith (power|toughness) (equal|less|greater)": "power|toughness",
    r"\bthey control\b": "yours|opponents|controlled|attack_tax",
    r"\byou control\b": "^you|controlled",
    r"opponents? controls?\b|you don't control": "opponent|controlled|yours",
    r"\b(?!planes)\w+walk\b": "walk",
    r"(?<=[.,] )when (you|they) [^,.]* this way": "trigger_now",
    r"\bemblem with": "emblem",
    r"\bcast (the|that|any number of the) cop(y|ies)": "copy_card",
    r"\bchoose a color\.": "name_one",
    r"\battach\b": "attach",
    r"\bmay exert\b": "joins_attack",
    r"\bexiled\b": "exil|linked|paid",
    r"for each target\b(?! beyond)": "targets_of",
    r"(?<!you may )\breveals their hand": "reveal",
    r"causes a triggered ability": "triggers_again|doesnt_trigger",
    r"target (player|opponent) who\b": "at_least|equal|controlled",
    r"\bdamage to you\b": "^you",
    r"\b(ward|protection)\b": "ward|protection",
    r"(?<!~ )becomes an? (land|enchantment)\b(?![^.]*(in addition|creature))": "remove_types",
    r"\byou may (play|cast)\b(?! [\w ]*additional land)": "permits|play_by|playable|as_flash",
    r"your choice of": "choose|name_one",
    r"able to block \S+ do so": "lures",
    r"(?<=[a-z~] )when [^.,]*(leaves|lose control)": "leaves|state",
    r"has an adventure": "other_face_is",
    r"the targets? of (non)?(white|blue|black|red|green)": "shielded",
    r"(creature|permanent) you cast this turn": "was_cast|is_spell",
    r"could produce": "made_by",
    r"with an activated ability": "has_activated_ability",
    r"\bchosen\b": "chos|choose|aim",
    r"\bnamed\b|same name": "name|create",
    r"\b(and|that's|that are|is|are) attacking|\battacking (creature|\w+ you)": "attack",
    r"\btapped\b(?! for mana| and attacking)": "tap",
    r"\bfor each\b|\bequal to\b": (
        "count|total|of$|times|repeat|for_each|number|that_much|among|equal|at_least|devotion|^x$"
        "|label_of|power|toughness|mana_value|life|greatest|spent|choose"
    ),
    **{
        rf"\b(non)?{each}\b": f"{each}|color|create|protect|has_bits|devotion"
        for each in ("white", "blue", "black", "red", "green")
    },
    **{
        rf"\b(non)?{each}s?\b(?<!this {each})": f"{each}|create|of_type|attacked_by"
        for each in ("artifact", "enchantment", "planeswalker", "instant", "legendary")
    },
    **{
        rf"\b{each}\b": each.replace(" ", "_") + f"|{each}|create|blocks_only_flyers"
        for each in (*KEYWORDS, "hexproof", "shroud")
        if "protection" not in each
    },
    r", (is|are) (white|blue|black|red|green)\b": "set_colors",
    r"\bgets? [+-]": "add_size",
    r"\bbase (power|toughness)": "set_power|set_toughness",
    r"\bloses? all (other )?abilities": "remove_abilities",
    r"\bprotection from": "protection",
    r"\bcan't (attack|block|be blocked)|can block|can attack": "cant_|block|attack|menace",
    r"\buntapped\b": "tap",
    r"\bblocking\b": "block",
    r"\bnon(land|creature|token|basic)": "^not$",
    r"\banother (?!spell)[a-z]": "^not$|another|create|minus",
    r"\bother (target|creature|permanent|nonland|artifact|land)s?\b(?! type)": "^not$|create|minus",
    r"\beach (opponent|player) who\b": "^if$|at_least|equal|controlled",
}
# phase has no node for these, and leaves them out.
_LOST = (
    r"either of them|created with|with a cycling ability|chosen this way"
    r"|who didn't|(nonattacking|nonblocking) |previously dealt|another target for each"
    r"|mana of the chosen color, |an? [\w ]*card from its owner's graveyard"
    r"|less to cast if [^.]* and \{|each player who owns|when that creature dies, if"
    r"|target [^.]*, and (up to one )?target [^.]*\. (they|those)\b|would [^.,]* while it has"
    r"|other than your first spell|it has \S+ other abilities"
)
_TARGET = (
    r"(?<!the )(?<!new )(?<!single )(?<!that )(?<!could )(?<!can't )(?<!you control )(?<!each )"
    r"\btarget\b(?! (of|it|you|only)\b)"
)
# An "if" that is no test of its own: it belongs to a choice, a replacement or a cost.
_CONDITION = (
    r"(?<!as )\b(if|unless)\b(?! able| [^,.]*\bwould\b| you (win|lose) the flip| you (search|pay)"
    r"| (you|they|th\w+ player|a player) (do|does|don't|doesn't)\b| [^,.]*countered this way"
    r"| a player is dealt damage this way, they can't| this card is)"
)
# These phrases have words of their own, in which what they mention does not appear.
_IDIOMS = r"instead of (putting it )?into [\w ']+ graveyard|you could cast an instant|^Gift a .*"
_REPLACING = {
    *("instead", "modify", "divert", "prevent", "depending", "counter", "then_exiled"),
    *("as_enters", "flip_coin", "mana_ability"),
}
_CONDITIONAL = {
    *("if", "if_announced", "may_pay", "provided", "as_long_as", "only_if", "depending", "mode"),
    *("either", "while", "only_when", "triggers_again", "attack_tax", "would_target"),
}


@dataclass(frozen=True)
class Read:
    """One ability of a face."""

    text: str  # as phase words it; or a label, or the whole face
    written: Node
    resolved: Abilities


def omissions(face: Face, abilities: Sequence[Read]) -> Iterator[tuple[str, str, list[Read]]]:
    """Each line of a face that is not all there, what it lacks, and the abilities that are its."""
    lines = face.text.splitlines()
    homes = [_line_of(each, lines) for each in abilities]
    for line in lines:
        own = [each for each, home in zip(abilities, homes, strict=True) if home == line]
        loose = [each for each, home in zip(abilities, homes, strict=True) if home is None]
        if lacking := _omission(
            face, re.sub(rf"\b({own_names(face)})\b", "~", line), own + loose if own else abilities
        ):
            yield line, lacking, own or [each for each in loose if each.written.word == "spell"]


def _line_of(ability: Read, lines: list[str]) -> str | None:
    """None, unless it is surely of one line alone."""
    if "\n" in ability.text or ability.written.word in ("spell", "abilities"):
        return None
    close = [each for each in lines if fuzz.ratio(_bare(each), ability.text) >= _SAME]
    return close[0] if len(close) == 1 else None


def _bare(line: str) -> str:
    """Without its reminder text and its ability word."""
    return re.sub(r" ?\([^)]*\)|^[^.—•]*(?<!one) — ", "", line)


def _omission(face: Face, line: str, abilities: Sequence[Read]) -> str | None:
    text = re.sub(_IDIOMS, "", _bare(line))
    if lost := re.search(_LOST, text, re.IGNORECASE):
        return lost[0]
    own = Counter(_words(tuple(each.written for each in abilities)))
    kernels = Counter(_words(tuple(each.resolved for each in abilities)))
    everything = "\n".join(own | kernels).lower()
    for phrase, needed in _NEEDS.items():
        said = re.search(phrase, text, re.IGNORECASE)
        if said and not re.search(needed, everything, re.MULTILINE):
            return said[0]
    if len(re.findall(_TARGET, text, re.IGNORECASE)) > kernels["aim"]:
        return "a target"
    if re.search(r"\binstead\b", text) and not _has_alternative(abilities, kernels):
        return "instead"
    if own["bounce"] and "hand" not in face.text:
        return "where a card goes"
    if any(map(_has_dead_branch, nodes_in(tuple(each.written for each in abilities)))):
        return "what is done otherwise"
    if any(map(_changes_itself, abilities)):
        return "what a spell changes"
    if _has_idle_target(tuple(each.written for each in abilities)):
        return "what is done to a target"
    numbers = {n for word in re.findall(r"\w+", text.lower()) if (n := NUMBERS.get(word, 0)) > 2}
    if any(not {str(n - 1), str(n), str(n + 1)} & (own | kernels).keys() for n in numbers):
        return "a number"
    text = re.sub(
        r"(?<=can't) [^.]*|less to cast [^.]*", "", text
    )  # conditions that are in filters
    if len(re.findall(_CONDITION, text, re.IGNORECASE)) > sum(own[each] for each in _CONDITIONAL):
        return "a condition"
    return None


def _has_alternative(abilities: Sequence[Read], kernels: Counter[str]) -> bool:
    """Something is replaced, or one of two things is done; and each search has its shuffle."""
    nodes = nodes_in(tuple(each.written for each in abilities))
    forks = ("if", "if_announced", "may_pay")
    return kernels["SEARCHES"] <= kernels["shuffle"] and any(
        each.word in _REPLACING or (each.word in forks and len(each.arguments) > 2)
        for each in nodes
    )


def _has_dead_branch(fork: Node) -> bool:
    """It can never be taken, as when a cost that is known to be paid is asked about again."""
    if fork.word == "if" and fork.arguments[0] == ~w.always:
        return True
    if fork.word != "if" or "'paid'" not in repr(fork.arguments[0]):
        return False
    inner = (each for each in nodes_in(fork.arguments[1]) if each.word == "if")
    return any(each.arguments[0] == fork.arguments[0] and each.arguments[2:] for each in inner)


def _changes_itself(ability: Read) -> bool:
    """A pronoun that has lost its meaning stands for the spell itself."""
    verbs = ("affect", "put_counters", "tap", "untap", "destroy", "sacrifice", "regenerate")
    later = (
        each for each in nodes_in(ability.written) if each.word in ("gains", "create", "emblem")
    )
    quoted = {id(each) for grant in later for each in nodes_in(grant)}
    return ability.written.word == "spell" and any(
        each.word in verbs and each.arguments[:1] == (w.self,) and id(each) not in quoted
        for each in nodes_in(ability.written)
    )


def _has_idle_target(written: tuple[Node, ...]) -> bool:
    """An object is chosen as a target, and never spoken of again."""
    nodes = list(nodes_in(written))
    chosen = (each.arguments[0] for each in nodes if each.word == "targeting")
    names = (each.arguments[1] for each in chosen if isinstance(each, Node) and each.arguments[1:])
    uses = Counter(a for each in nodes for a in each.arguments if isinstance(a, str))
    return any(uses[name] == 1 for name in map(str, names) if "player" not in name)


def _words(tree: object) -> Iterator[str]:
    if isinstance(tree, Node):
        yield tree.word
        if tree.word in ("when", "continuous") and len(tree.arguments) > 2:
            yield "if"
        yield from _words((tree.arguments, tree.named))
    elif isinstance(tree, Enum):
        yield str(tree.name)
    elif isinstance(tree, str | int):
        yield str(tree)
    elif isinstance(tree, tuple):
        for each in tree:
            yield from _words(each)
    elif is_dataclass(tree):
        if isinstance(tree, Ability) and tree.topic % Role.REPLACE in list(Act):
            yield Act(tree.topic % Role.REPLACE).name
        yield from _words(tuple(getattr(tree, each.name) for each in fields(tree)))
