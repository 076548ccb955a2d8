"""Which creatures a phrase means, and whose."""

from simulator.games.dm import codes
from simulator.games.dm.state import EVERY
from simulator.games.dm.text.grammar import Found, Patterns, creatures, number, part
from simulator.games.dm.text.meaning import Effect

_SUBJECTS: Patterns[Effect] = Patterns()
_YOUR = r"(?P<your>your (?P<foe>opponent's )?)(?P<other>other )?"


def read_subject(text: str) -> Effect:
    """An effect that has only its scope, side, noun and amount."""
    return _SUBJECTS.read(text.replace(" in the battle zone", ""))


def _side(found: Found) -> int:
    if not part(found, "your"):
        return codes.BOTH
    return codes.THEIRS if found["foe"] else codes.MINE


@_SUBJECTS.on(r"<this>")
def _itself(found: Found) -> Effect:
    return Effect(scope=codes.SELF)


@_SUBJECTS.on(r"<host>")
def _host(found: Found) -> Effect:
    return Effect(scope=codes.HOST)


@_SUBJECTS.on(
    rf"(?:(?:each|all) (?:of )?)?{_YOUR}<noun>",
    r"(?:each|all) (?P<other>other )?<noun>",
    r"(?=(?:light|water|darkness|fire|nature|creatures)\b)<noun>",
)
def _every(found: Found) -> Effect:
    scope = codes.OTHERS if part(found, "other") else codes.ALL
    return Effect(scope=scope, side=_side(found), noun=creatures(found["noun"]), amount=EVERY)


@_SUBJECTS.on(
    rf"(?P<up_to>up to )?<n> of {_YOUR}<noun>",
    r"(?P<up_to>up to )?<n> (?P<other>other )?(?=.*\bcreature)<noun>",
)
def _chosen(found: Found) -> Effect:
    return Effect(
        scope=codes.OTHERS if found["other"] else codes.CHOSEN,
        side=_side(found),
        noun=creatures(found["noun"]),
        amount=min(number(found["n"]), EVERY - 1),
        optional=bool(found["up_to"]),
    )
