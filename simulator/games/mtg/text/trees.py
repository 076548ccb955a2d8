"""Looking ahead in phase's trees, and in the words that they were made from."""

import re
from collections.abc import Iterator

from cards.facts import Face
from simulator.games.mtg.text.reading import Line, Tree, UnreadError

SELF, THAT = {"type": "SelfRef"}, {"type": "ParentTarget"}


def kind_of(tree: Tree) -> str:
    if isinstance(tree, dict):
        return str(tree.get("type", ""))
    return "" if tree is None else str(tree)


def parts(tree: Tree) -> Iterator[Tree]:
    """The tree, and all that is in it."""
    yield tree
    if isinstance(tree, dict | list):
        for each in tree.values() if isinstance(tree, dict) else tree:
            yield from parts(each)


def mentions(tree: Tree, *kinds: str) -> bool:
    return any(isinstance(each, str) and each in kinds for each in parts(tree))


def rewritten(tree: Tree, old: Tree, new: Tree) -> Tree:
    if tree == old:
        return new
    if isinstance(tree, dict):
        return {name: rewritten(each, old, new) for name, each in tree.items()}
    return [rewritten(each, old, new) for each in tree] if isinstance(tree, list) else tree


def given(tree: Tree) -> dict[str, Tree]:
    """The fields that say something."""
    return {
        name: each
        for name, each in tree.items()
        if each is not None and each is not False and each != []
    }


def wording(line: Line) -> str:
    """The line without reminders; its whole face, where phase has only a label for it."""
    is_sentence = line.text.endswith((".", '."', ")")) or re.match("(When|At ).*, ", line.text)
    is_own = is_sentence and not line.text.startswith("CR ")
    return re.sub(r" ?\([^)]*\)", "", line.text if is_own else line.face.text)


def says(line: Line, pattern: str) -> bool:
    return re.search(pattern, wording(line), re.IGNORECASE) is not None


def expect(what: str, found: Tree, *known: Tree) -> None:
    if found not in known:
        raise UnreadError(what if isinstance(found, bool) else f"{what}: {kind_of(found) or found}")


def is_spell(face: Face) -> bool:
    return bool({"Instant", "Sorcery"} & set(face.types))


def own_names(face: Face) -> str:
    """A pattern for what its text calls it: its name, or the part of that before a comma."""
    return "|".join(map(re.escape, (face.name, face.name.partition(",")[0])))
