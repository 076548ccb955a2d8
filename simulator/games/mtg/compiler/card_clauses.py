"""The clauses that deal damage, change life, and move cards between zones."""

import re
from dataclasses import replace

from simulator.games.mtg.abilities import ANYTHING, LAND, ONE, Amount, Effect, Kind
from simulator.games.mtg.compiler.costs import symbols_of
from simulator.games.mtg.compiler.effects import AMOUNT, Scope, clauses
from simulator.games.mtg.compiler.kinds import read_kind
from simulator.games.mtg.compiler.wording import NUMBER, UnreadError, match, number
from simulator.games.mtg.vocabulary import MANY, MOST_LOOKED_AT, Op, Place, Who

Found = re.Match[str]

_MUCH = rf"({AMOUNT}|that much|that many)"
_OPPONENT = (
    r"(?:any target|(?:target|each) (?:opponent|(?<=target )player)(?: or planeswalker)?"
    r"|defending player|that player|target creature or player)"
    r"(?: and each creature(?: and planeswalker)? (?:they control|that player[\w' ]* controls))?"
)
_YOU = r"(?:you |target player |each player |that player )?"
_PLACES = {
    "into your hand": Place.HAND,
    "to your hand": Place.HAND,
    "onto the battlefield": Place.BATTLEFIELD,
    "to the battlefield": Place.BATTLEFIELD,
    "onto the battlefield tapped": Place.TAPPED,
    "to the battlefield tapped": Place.TAPPED,
    "into your graveyard": Place.GRAVEYARD,
}
_PLACE = f"({'|'.join(_PLACES)})(?: under your control)?"
_THEM = r"(?:it|them|that card|those cards)"
_REST = (
    r"(?: and|; (?:then )?put) the (?:rest|other) "
    r"(into your graveyard|on the bottom(?: of your library)?(?: in (?:any|a random) order)?)"
)


def _opponent(text: str, scope: Scope) -> None:
    if text.lower().startswith("that player") and not scope.that_player:
        raise UnreadError


def _moved(op: Op, many: Amount, kind: Kind, where: str) -> Effect:
    return Effect(op, many, kind=kind, place=_PLACES[where.lower()])


@clauses.reads(rf"(?:have )?(?:~|it|he|she) deals? {_MUCH} damage to ({_OPPONENT})")
def damage(found: Found, scope: Scope) -> list[Effect]:
    _opponent(found[2], scope)
    return [Effect(Op.DAMAGE, scope.amount(found[1]), who=Who.SELF)]


@clauses.reads(rf"(?:~|it) deals {_MUCH} damage divided [\w, ]+ among [\w, ]+ targets")
def divided_damage(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.DAMAGE, scope.amount(found[1]), who=Who.SELF)]


@clauses.reads(rf"(?:(?:~|it) deals )?{_MUCH} damage to (you|each player)")
@clauses.reads(rf"(?:you )?lose {_MUCH} (life)")
def own_loss(found: Found, scope: Scope) -> list[Effect]:
    ops = (Op.LOSE_LIFE, Op.DAMAGE) if found[2] == "each player" else (Op.LOSE_LIFE,)
    return [Effect(op, scope.amount(found[1])) for op in ops]


@clauses.reads(rf"({_OPPONENT}|each player) loses {_MUCH} life")
def drain(found: Found, scope: Scope) -> list[Effect]:
    _opponent(found[1], scope)
    ops = (Op.LOSE_LIFE, Op.DAMAGE) if found[1].lower() == "each player" else (Op.DAMAGE,)
    return [Effect(op, scope.amount(found[2])) for op in ops]


@clauses.reads(rf"({_OPPONENT}) gets ({AMOUNT}) poison counters?")
def poison(found: Found, scope: Scope) -> list[Effect]:
    _opponent(found[1], scope)
    return [Effect(Op.POISON, scope.amount(found[2]))]


@clauses.reads(rf"(?:(?:you )?gain|target player gains) {_MUCH} life")
def gain_life(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.GAIN_LIFE, scope.amount(found[1]))]


@clauses.reads(r"you get ((?:\{E\})+)")
def energy(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.ENERGY, Amount(len(symbols_of(found[1]))))]


@clauses.reads(r"proliferate")
def proliferate(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.PROLIFERATE)]


@clauses.reads(rf"({_YOU})(draw|discard|mill)(s?) {_MUCH} (?:additional )?cards?")
def cards(found: Found, scope: Scope) -> list[Effect]:
    player, op = found[1].lower().strip(), Op[found[2].upper()]
    theirs = player == "that player" and (scope.that_player or "additional" not in found[0])
    if theirs or (player in ("target player", "each player") and op == Op.MILL):
        raise UnreadError  # the opponent's library is not played
    if found[3] and not player and not scope.target_is_you:
        raise UnreadError  # "..., then discards a card" goes on speaking of the opponent
    scope.target_is_you = True
    return [Effect(op, scope.amount(found[4]))]


@clauses.reads(r"(?:each player discards their|discard your) hand(?:, then draws? (\w+) cards)?")
def wheel(found: Found, scope: Scope) -> list[Effect]:
    draws = [Effect(Op.DRAW, scope.amount(found[1]))] if found[1] else []
    return [Effect(Op.DISCARD, Amount(MANY)), *draws]


@clauses.reads(rf"(?:you )?(scry|surveil) ({NUMBER})")
def scry(found: Found, scope: Scope) -> list[Effect]:
    place = Place.BOTTOM if found[1].lower() == "scry" else Place.GRAVEYARD
    return [Effect(Op.SCRY, _looked_at(found[2]), place=place)]


def _looked_at(word: str) -> Amount:
    if number(word) > MOST_LOOKED_AT:
        raise UnreadError
    return Amount(number(word))


@clauses.reads(
    rf"(?:look at|reveal) the top ({NUMBER}) cards of your library; (?:put ({NUMBER}) of "
    rf"(?:them|those cards)|you may (?:reveal|put) an? (.+) from among them(?: and put {_THEM})?)"
    rf" into your hand{_REST}"
)
def dig(found: Found, scope: Scope) -> list[Effect]:
    kind = read_kind(found[3]) if found[3] else ANYTHING
    rest = Place.GRAVEYARD if "graveyard" in found[4] else Place.BOTTOM
    taken = Amount(number(found[2] or "one"))
    return [Effect(Op.DIG, taken, _looked_at(found[1]), kind=kind, place=rest)]


@clauses.reads(r"(~|it) explores(?: again)?")
def explore(found: Found, scope: Scope) -> list[Effect]:
    if found[1] != "~" and scope.it != Who.SELF:
        raise UnreadError
    return [Effect(Op.EXPLORE, who=Who.SELF)]


@clauses.reads(
    rf"search your library for (?:up to )?({AMOUNT}) (.*?cards?(?: with [\w ]+)?),? "
    rf"(?:reveal {_THEM}, )?(?:and )?put {_THEM} {_PLACE}"
)
def search(found: Found, scope: Scope) -> list[Effect]:
    scope.it = Who.NOBODY
    return [
        _moved(Op.SEARCH, scope.amount(found[1]), read_kind(described), found[3])
        for described in re.split(r"(?<=card) and an? ", found[2])
    ]


@clauses.reads(
    rf"search your library for up to two (.+? cards), (?:reveal {_THEM}, )?(?:and )?"
    r"put one onto the battlefield tapped and the other into your hand"
)
def search_and_keep_one(found: Found, scope: Scope) -> list[Effect]:
    first = Effect(Op.SEARCH, kind=read_kind(found[1]), place=Place.TAPPED)
    return [first, replace(first, place=Place.HAND)]


@clauses.reads(
    rf"(?:return|put) (?:up to )?(?:({NUMBER}) )?(another )?(?:target )?"
    rf"(.*cards?(?: with [\w ]+)?) from (?:your|a) graveyard {_PLACE}"
)
def recover(found: Found, scope: Scope) -> list[Effect]:
    scope.it = Who.NOBODY
    kind = replace(read_kind(found[3]), other=bool(found[2]))
    return [_moved(Op.RECOVER, Amount(number(found[1] or "one")), kind, found[4])]


@clauses.reads(rf"put an? (.+ card) from your hand {_PLACE}")
def put_from_hand(found: Found, scope: Scope) -> list[Effect]:
    scope.it = Who.NOBODY
    return [_moved(Op.PUT_FROM_HAND, ONE, read_kind(found[1]), found[2])]


@clauses.reads(r"play an additional land this turn")
def extra_land(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.PUT_FROM_HAND, kind=LAND, place=Place.BATTLEFIELD)]


def search_for_cycling(text: str) -> Effect:
    """What "basic landcycling" or "Plainscycling" finds."""
    described = text.lower() if match("(basic )?land", text) else text.capitalize()
    return Effect(Op.SEARCH, kind=read_kind(described), place=Place.HAND)
