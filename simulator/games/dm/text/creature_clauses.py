"""Clauses that do something to what is in the battle zone."""

from dataclasses import replace

from simulator.games.dm import codes
from simulator.games.dm.text.grammar import Found, Patterns, destination, number, part
from simulator.games.dm.text.meaning import DUEL_ONLY, Effect, Effects, UnreadError
from simulator.games.dm.text.subjects import read_subject
from simulator.games.dm.text.traits import PREDICATE, read_grants

CREATURE_CLAUSES: Patterns[Effects] = Patterns()

_IT = r"(?:it|they|that creature|(?:each of )?those creatures)"
_FOR_THE_TURN = r"(?:until the end of the turn|this turn|until the start of your next turn)"


@CREATURE_CLAUSES.on(
    r"destroy (?P<whom>.+)",
    r"choose (?P<whom>.+) and destroy (?:it|them)",
    r"choose (?P<whom>.+) and (?:return|put) (?:it|them) <to>",
    r"(?:return|put) (?P<whom>.+?)(?: from the battle zone)? <to>",
)
def _remove(found: Found) -> Effects:
    target = destination(found) if part(found, "to") else codes.GRAVEYARD
    if target == codes.BATTLE:
        raise UnreadError(found[0])
    return (replace(read_subject(found["whom"]), target=target),)


@CREATURE_CLAUSES.on(
    r"(?P<un>un)?tap (?P<whom>.+)", r"choose (?P<whom>.+) and (?P<un>un)?tap (?:it|them)"
)
def _tap(found: Found) -> Effects:
    return (replace(read_subject(found["whom"]), does=codes.UNTAP if found["un"] else codes.TAP),)


@CREATURE_CLAUSES.on(
    rf"(?P<whom>[^.,]+?) {PREDICATE} (?P<until>{_FOR_THE_TURN})",
    rf"(?P<until>{_FOR_THE_TURN}), (?P<whom>[^.,]+?) {PREDICATE}",
    rf"choose (?P<whom>[^.,]+)\. {_IT} {PREDICATE} (?P<until>{_FOR_THE_TURN})",
    rf"choose (?P<whom>[^.,]+)\. (?P<until>{_FOR_THE_TURN}), {_IT} {PREDICATE}",
)
def _grant(found: Found) -> Effects:
    """All that is granted becomes one effect, so that it goes to the same creatures."""
    lasting = "next turn" in found["until"]
    whole, left_out = replace(read_subject(found["whom"]), does=codes.GRANT, lasting=lasting), False
    for grant in read_grants(found["predicate"]):
        fleeting = not (whole.power or lasting or grant.stance == codes.BATTLING)
        if grant is DUEL_ONLY or grant.against or (grant.power and not fleeting):
            left_out = True
        elif grant.power:
            whole = replace(whole, power=grant.power, stance=grant.stance, per=grant.per)
        else:
            whole = replace(whole, traits=whole.traits | grant.traits)
    return (whole,) * bool(whole.traits or whole.power) + (DUEL_ONLY,) * left_out


@CREATURE_CLAUSES.on(
    r"this turn, ignore any effects that would prevent your creatures from attacking your opponent"
)
def _unleash(found: Found) -> Effects:
    return (Effect(does=codes.GRANT, scope=codes.PLAYER, traits=codes.UNLEASHED),)


@CREATURE_CLAUSES.on(
    r"choose (?P<whom>[^.]+)\. your creatures can attack it this turn as though it were tapped"
)
def _expose(found: Found) -> Effects:
    return (replace(read_subject(found["whom"]), does=codes.GRANT, traits=codes.EXPOSED),)


@CREATURE_CLAUSES.on(
    r"choose (?P<whom>[^.]+)\. this creature "
    r"(?:and that creature battle|battles that (?:chosen )?creature)",
    r"this creature battles (?P<whom>.+)",
)
def _fight(found: Found) -> Effects:
    whom = read_subject(found["whom"])
    if (whom.side, whom.amount) != (codes.THEIRS, 1):
        raise UnreadError(found[0])
    return (replace(whom, does=codes.FIGHT),)


@CREATURE_CLAUSES.on(
    r"flip (?:<this>|this|it)(?: to (?:its|the) (?:higher cost|[\w ]*(?:creature|fortress)) side)?"
    r"(?P<untap> and untap it)?"
)
def _flip(found: Found) -> Effects:
    flip = Effect(does=codes.FLIP, scope=codes.SELF)
    untap = Effect(does=codes.UNTAP, scope=codes.SELF, chained=True)
    return (flip, untap) if found["untap"] else (flip,)


@CREATURE_CLAUSES.on(r"put <n> seals? on (?P<whom>.+)")
def _seal(found: Found) -> Effects:
    return (replace(read_subject(found["whom"]), does=codes.SEAL, seals=number(found["n"])),)
