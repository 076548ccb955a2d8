"""The clauses that deal damage, remove or hinder permanents, and counter spells."""

import re
from dataclasses import replace

from simulator.games.old_mtg.abilities import ONE, ZERO, Amount, Effect, Kind
from simulator.games.old_mtg.compiler.effects import AMOUNT, PLAYER, Scope, clauses
from simulator.games.old_mtg.compiler.kinds import read_count, read_kind, times
from simulator.games.old_mtg.compiler.permanent_clauses import read_who
from simulator.games.old_mtg.compiler.wording import NUMBER, UnreadError, match, number
from simulator.games.old_mtg.vocabulary import Op, Place, Player, Side, Who

Found = re.Match[str]

_MOST_TARGETS = 6
_DEALS = r"(?:have )?(?:~|it|he|she) deals?"
_BESIDES_A_PLAYER = {
    r"any target|target creature or player": read_kind("creature or planeswalker"),
    r"target (?:player|opponent) or planeswalker": Kind.of("planeswalker"),
}
_PLACES = {"top": Place.TOP, "the bottom": Place.BOTTOM}


def _harm(effect: Effect, victims: str, scope: Scope) -> list[Effect]:
    """The effect once for each target, or once for all that a description takes in."""
    many = 1
    if found := match(rf"up to ({NUMBER}) (target .+)", victims):
        many, victims, effect = number(found[1]), found[2], replace(effect, optional=True)
    who, kind = read_who(victims, scope)
    if who == Who.EACH and kind.side == Side.THEIRS and not scope.duel:
        return []
    if not (scope.duel or who == Who.SELF) or many > (
        1 if effect.op in (Op.BURN, Op.WILT) else _MOST_TARGETS
    ):
        raise UnreadError  # in a goldfish, the only victims would be the player's own
    scope.has_victim = scope.it == Who.THAT
    return [replace(effect, who=who, kind=kind)] * many


def _damage_to(victims: str, amount: Amount, scope: Scope) -> list[Effect]:
    for pattern, kind in _BESIDES_A_PLAYER.items():
        if match(pattern, victims):
            scope.that_player = Player.CONTROLLER
            return [Effect(Op.BURN, amount, who=Who.TARGET, kind=kind, or_player=True)]
    if match(PLAYER, victims):
        return [Effect(Op.DAMAGE, amount, player=scope.player(victims))]
    victims = re.sub(
        r"that player or that planeswalker's controller controls", "they control", victims
    )
    return _harm(Effect(Op.BURN, amount), victims, scope)


@clauses.reads(rf"(?:{_DEALS} )?({AMOUNT}|that much) damage to (.+)")
def damage(found: Found, scope: Scope) -> list[Effect]:
    amount, parts = scope.amount(found[1]), re.split(r" and (?=each )", found[2])
    if match(r"(?:.+ and )?each (?!opponent|player)\w+ and each \w+ .*controls?", found[2]):
        raise UnreadError  # "they control" may speak of both
    return [effect for part in parts for effect in _damage_to(part, amount, scope)]


@clauses.reads(
    rf"{_DEALS} ({AMOUNT}) damage divided as you choose among "
    r"(?:any number of|one or two|one, two, or three) (targets|target .+)"
)
def divided_damage(found: Found, scope: Scope) -> list[Effect]:
    victims = "any target" if found[2] == "targets" else found[2]
    return [replace(e, divided=True) for e in _damage_to(victims, scope.amount(found[1]), scope)]


@clauses.reads(r"(?:have )?(.+?) (fights?|deals damage equal to its power to) ((?:\w+ )*target .+)")
def fight(found: Found, scope: Scope) -> list[Effect]:
    who, kind = read_who(found[1], scope)
    if who not in (Who.SELF, Who.TARGET, Who.THAT):
        raise UnreadError
    choice = [Effect(Op.PUMP, ZERO, who=who, kind=kind)] if who == Who.TARGET else []
    op = Op.FIGHT if found[2].startswith("fight") else Op.BITE
    by = Who.SELF if who == Who.SELF else Who.THAT
    return choice + _harm(Effect(op, by=by), found[3], scope)


@clauses.reads(r"destroy (.+)")
def destroy(found: Found, scope: Scope) -> list[Effect]:
    return _harm(Effect(Op.DESTROY), found[1], scope)


@clauses.reads(r"exile (target .+) until ~ leaves the battlefield")
def jail(found: Found, scope: Scope) -> list[Effect]:
    return _harm(Effect(Op.JAIL), found[1], scope)


@clauses.reads(r"exile (.+)")
def exile(found: Found, scope: Scope) -> list[Effect]:
    return _banish(found[1], Place.EXILE, scope)


@clauses.reads(r"return (.+) to (?:its|their) owner(?:'s|s') hands?")
def bounce(found: Found, scope: Scope) -> list[Effect]:
    return _banish(found[1], Place.HAND, scope)


@clauses.reads(r"put (.+) on (top|the bottom) of (?:its|their) owner(?:'s|s') librar(?:y|ies)")
def tuck(found: Found, scope: Scope) -> list[Effect]:
    return _banish(found[1], _PLACES[found[2].lower()], scope)


def _banish(victims: str, place: Place, scope: Scope) -> list[Effect]:
    if not match(r"(?!.*\b(?:card|spell)s?\b)(?:.*target|all|each|enchanted) .+", victims):
        raise UnreadError
    return _harm(Effect(Op.BANISH, place=place), victims, scope)


@clauses.reads(r"tap (.+)")
def tap(found: Found, scope: Scope) -> list[Effect]:
    return _harm(Effect(Op.TAP), found[1], scope)


@clauses.reads(r"(.+) doesn't untap during (?:its controller's|your) next untap step")
def freeze(found: Found, scope: Scope) -> list[Effect]:
    return _harm(Effect(Op.FREEZE), found[1], scope)


@clauses.reads(rf"put ({AMOUNT}) -1/-1 counters? on (.+)")
def wilt(found: Found, scope: Scope) -> list[Effect]:
    return _harm(Effect(Op.WILT, scope.amount(found[1])), found[2], scope)


@clauses.reads(r"prevent all combat damage that would be dealt this turn")
def fog(found: Found, scope: Scope) -> list[Effect]:
    return [Effect(Op.FOG)]


@clauses.reads(
    r"counter target ((?:[\w, ]+ )?spell(?: with mana value \w+ or \w+)?)"
    rf"(?: unless its controller pays \{{({AMOUNT})\}}(?: for each (.+))?)?"
)
def counter(found: Found, scope: Scope) -> list[Effect]:
    tax = scope.amount(found[2]) if found[2] else ZERO
    if found[3]:
        tax = times(tax, read_count(found[3]))
    scope.it, scope.has_victim = Who.THAT, False
    return [Effect(Op.COUNTER, tax, ONE if found[2] else ZERO, kind=read_kind(found[1]))]
