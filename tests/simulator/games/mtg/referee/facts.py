"""The words in which both engines describe a table, so that the descriptions can be compared."""

from tests.simulator.games.mtg.referee.trials import BASICS, KEEP

KEYWORDS = (
    *("flying", "reach", "first strike", "double strike", "trample", "deathtouch", "lifelink"),
    *("vigilance", "menace", "indestructible", "haste", "defender", "infect"),
)
_PAYERS = {each.name for each in (*BASICS, KEEP)}


class Names:
    """The card on trial goes by the name of its front, whichever face is up."""

    def __init__(self, subject):
        self.front = subject.front.name
        self._own = {subject.name, *(face.name for face in subject.faces)}

    def card(self, name):
        return self.front if name in self._own else name.removesuffix(" Role")


def permanent_facts(it, *, types, colors, size, damage, is_tapped, counters, keywords, host):
    yield f"{it} on the battlefield: {' '.join([*sorted(colors), *sorted(types)])}"
    if is_tapped:  # which lands pay is each engine's own choice
        owner, _, name = it.partition(" ")
        yield f"{owner} basic land is tapped" if name in _PAYERS else f"{it} is tapped"
    if "creature" in types:
        yield f"{it} is {size[0]}/{size[1]} with {damage} damage"
        yield from (f"{it} has {keyword}" for keyword in keywords)
    yield from (f"{it} has {count} {kind} counters" for kind, count in counters.items() if count)
    if host:
        yield f"{it} is attached to {host}"
