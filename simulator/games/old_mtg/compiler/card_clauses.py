"""The clauses that change life, and move cards between zones."""

import re
from dataclasses import replace

from simulator.games.old_mtg.abilities import ANYTHING, LAND, ONE, Amount, Effect, Kind
from simulator.games.old_mtg.compiler.costs import symbols_of
from simulator.games.old_mtg.compiler.effects import AMOUNT, PLAYER, Scope, clauses
from simulator.games.old_mtg.compiler.kinds import read_kind
from simulator.games.old_mtg.compiler.wording import NUMBER, UnreadError, match, number
from simulator.games.old_mtg.vocabulary import MANY, MOST_LOOKED_AT, Op, Place, Player, Who

Found = re.Match[str]

_MUCH = rf"({AMOUNT}|that much|that many)"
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


def _moved(op: Op, many: Amount, kind: Kind, where: str) -> Effect:
    return Effect(op, many, kind=kind, place=_PLACES[where.lower()])


def _subject(words: str | None, ending: str, scope: Scope, target: Player) -> Player:
    """ "Draw" is said to you, and "draws" of whoever was last spoken of."""
    return scope.player(words, target) if words or ending else Player.YOU


@clauses.reads(rf"({PLAYER} )?(gain|lose)(s?) {_MUCH} life")
def life(found: Found, scope: Scope) -> list[Effect]:
    gains = found[2].lower() == "gain"
    player = _subject(found[1], found[3], scope, Player.YOU if gains else Player.OPPONENT)
    return [Effect(Op.GAIN_LIFE if gains else Op.LOSE_LIFE, scope.amount(found[4]), player=player)]


@clauses.reads(rf"({PLAYER}) gets ({AMOUNT}) poison counters?")
def poison(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.POISON, scope.amount(found[2]), player=scope.player(found[1]))]


@clauses.reads(r"you get ((?:\{E\})+)")
def energy(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.ENERGY, Amount(len(symbols_of(found[1]))))]


@clauses.reads(r"proliferate")
def proliferate(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.PROLIFERATE)]


@clauses.reads(rf"({PLAYER} )?(draw|discard|mill)(s?) {_MUCH} (?:additional )?cards?( at random)?")
def cards(found: Found, scope: Scope) -> list[Effect]:
    op = Op.DISCARD_AT_RANDOM if found[5] else Op[found[2].upper()]
    player = _subject(found[1], found[3], scope, Player.YOU if op == Op.DRAW else Player.OPPONENT)
    if op == Op.MILL and player != Player.YOU and not scope.duel:
        raise UnreadError  # a goldfish has no library
    return [Effect(op, scope.amount(found[4]), player=player)]


@clauses.reads(r"(?:(each player) discards their|discard your) hand(?:, then draws? (\w+) cards)?")
def wheel(found: Found, scope: Scope) -> list[Effect]:
    player = scope.player(found[1] or "you")
    draws = [Effect(Op.DRAW, scope.amount(found[2]), player=player)] if found[2] else []
    return [Effect(Op.DISCARD, Amount(MANY), player=player), *draws]


@clauses.reads(
    rf"({PLAYER}) reveals their hand; you choose an? (.*card.*?) from it(.*); "
    r"that player discards that card"
)
def strip(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.STRIP, kind=read_kind(found[2] + found[3]), player=scope.player(found[1]))]


@clauses.reads(rf"exile (?:all cards from )?({PLAYER})'s graveyard")
def empty_graveyard(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.EMPTY_GRAVEYARD, player=scope.player(found[1]))]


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


@clauses.reads(rf"({PLAYER}) may search their library for an? (.+ card), put {_THEM} {_PLACE}")
def their_search(found: Found, scope: Scope) -> list[Effect]:
    effect = _moved(Op.SEARCH, ONE, read_kind(found[2]), found[3])
    return [replace(effect, player=scope.player(found[1]))]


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
