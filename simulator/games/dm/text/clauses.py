"""What a spell or a triggered ability does, sentence by sentence."""

import re
from dataclasses import replace

from simulator.games.dm import codes
from simulator.games.dm.text.conditions import ZONES
from simulator.games.dm.text.grammar import Found, Patterns, noun, number, part
from simulator.games.dm.text.idle import is_idle
from simulator.games.dm.text.meaning import EVERY, Effect, UnreadError
from simulator.games.dm.text.traits import PREDICATE, SUBJECTS, read_traits

Effects = tuple[Effect, ...]

CLAUSES: Patterns[Effects] = Patterns()

_JOINT = re.compile(r"\. (?:Then,? )?|,? (?:and )?then |, and | and (?=draw|discard|put the)")
_LONGEST_CLAUSE = 5  # joints
_TARGETS = {
    "hand": codes.HAND,
    "tapped": codes.TAPPED_MANA,
    "mana": codes.MANA,
    "graveyard": codes.GRAVEYARD,
    "shields": codes.SHIELDS,
    "battle": codes.BATTLE,
}
_SHOW = r"(?:,? (?:and )?(?:show|reveal) (?:that \w+|those \w+|it|them)(?: to your opponent)?)?"
_NO_TRIGGER = r"you can't use the \"shield trigger\" ability of that shield"
_TOP = r"the top (?:card|<n> cards) of your deck"


def read_effects(text: str) -> Effects:
    """Every clause must be understood. Each is the longest run of sentences that a pattern fits."""
    effects: list[Effect] = []
    last: Effects = ()
    while text:
        clause, text = _first_clause(text, after=last)
        effects += clause
        last = clause
    return tuple(effects)


def _first_clause(text: str, after: Effects) -> tuple[Effects, str]:
    joints = [(joint.start(), joint.end()) for joint in _JOINT.finditer(text)]
    for end, rest in reversed([*joints, (len(text), len(text))][:_LONGEST_CLAUSE]):
        try:
            clause = _clause(text[:end], after)
        except UnreadError:
            continue
        # “If you do, A and B” and “you may A, then B” leave in doubt how far the choice reaches.
        hinges = any(effect.chained for effect in clause) or text.lower().startswith("you may")
        if hinges and rest < len(text) and text[end] != ".":
            break
        return clause, text[rest:]
    raise UnreadError(text)


def _clause(text: str, after: Effects) -> Effects:
    if is_idle(text):
        return ()
    if found := re.fullmatch(r"if you do, (.+)", text, re.IGNORECASE):
        if len(after) != 1 or after[0].amount != 1:
            raise UnreadError(text)
        return tuple(replace(effect, chained=True) for effect in _clause(found[1], ()))
    if found := re.fullmatch(r"you may (.+)", text, re.IGNORECASE):
        effects = CLAUSES.read(found[1])
        if not effects:
            return ()
        first, *rest = effects
        # The kernels ask again for each card, which is right only for “up to” or a single one.
        if first.amount > 1 and not first.optional and first.source != codes.TOP:
            raise UnreadError(text)
        return (replace(first, optional=True), *(replace(each, chained=True) for each in rest))
    return CLAUSES.read(text)


def _target(found: Found) -> int:
    return next(zone for word, zone in _TARGETS.items() if word in found["to"].lower())


def _some(found: Found, source: int, target: int) -> Effect:
    """Moving as many cards as <some> says, of the kind that <noun> says."""
    words = found["some"].lower()
    unlimited = words in ("all", "each", "any number of")
    return Effect(
        source=source,
        target=target,
        noun=noun(found["noun"] or "card"),
        amount=EVERY if unlimited else number(words.removeprefix("up to ")),
        optional=words.startswith(("up to", "any")),
    )


@CLAUSES.on(r"draw (?P<up_to>up to )?<n> cards?")
def _draw(found: Found) -> Effects:
    amount, optional = number(found["n"]), bool(found["up_to"])
    return (Effect(source=codes.TOP, target=codes.HAND, amount=amount, optional=optional),)


@CLAUSES.on(rf"(?:put|add) {_TOP} <to>")
def _from_the_top(found: Found) -> Effects:
    if _target(found) == codes.BATTLE:
        raise UnreadError(found[0])
    return (Effect(source=codes.TOP, target=_target(found), amount=number(found["n"] or "1")),)


@CLAUSES.on(r"(?:put|return|add) <some> <noun> from your <zone> <to>")
def _between_zones(found: Found) -> Effects:
    source, target = ZONES[found["zone"].lower()], _target(found)
    if source == target or (source == codes.HYPERSPATIAL and target != codes.BATTLE):
        raise UnreadError(found[0])
    return (_some(found, source, target),)


@CLAUSES.on(r"put <some> <noun> from your hyperspatial zone")
def _from_hyperspace(found: Found) -> Effects:
    return (_some(found, codes.HYPERSPATIAL, codes.BATTLE),)


@CLAUSES.on(r"discard <some> <noun>(?: from your hand)?")
def _discard(found: Found) -> Effects:
    return (_some(found, codes.HAND, codes.GRAVEYARD),)


@CLAUSES.on(r"discard your (?:whole |entire )?hand")
def _discard_hand(found: Found) -> Effects:
    return (Effect(source=codes.HAND, amount=EVERY),)


@CLAUSES.on(
    r"each player chooses <some> <noun> in (?:his|their) mana zone and puts (?:it|them) "
    r"into (?:his|their) graveyard"
)
def _everyone_loses_mana(found: Found) -> Effects:
    return (_some(found, codes.MANA, codes.GRAVEYARD),)


@CLAUSES.on(
    rf"search your deck\. (?:you may )?(?:take|put) <some> <noun> from your deck{_SHOW},? "
    r"(?:and put (?:it|them) )?<to>(?:\.|,) (?:then|and) shuffle your deck"
)
def _search(found: Found) -> Effects:
    return (replace(_some(found, codes.DECK, _target(found)), optional=True),)


@CLAUSES.on(
    rf"(?:look at|reveal) {_TOP}\. (?:from among them, )?(?P<may>you may )?"
    r"(?:put|take|choose|reveal) <some> (?:of them|<noun>)"
    rf"(?: from (?:among them|them|the revealed cards))?{_SHOW},? (?:and put (?:it|them) )?<to>"
    r"(?:\.|,|,? and) (?:then |and )?(?:put )?the rest "
    r"(?:(?P<bottom>on the bottom of your deck(?: in any order)?)|into your graveyard)"
)
def _dig(found: Found) -> Effects:
    kept = _some(found, codes.SHOWN, _target(found))
    rest = codes.BOTTOM if found["bottom"] else codes.GRAVEYARD
    return (
        Effect(source=codes.TOP, target=codes.SHOWN, amount=number(found["n"] or "1")),
        replace(kept, optional=kept.optional or bool(found["may"])),
        Effect(source=codes.SHOWN, target=rest, amount=EVERY),
    )


@CLAUSES.on(
    rf"choose one of your shields(?: without looking)? and put it <to>(?P<no>\. {_NO_TRIGGER})?",
    rf"(?:put|add) one of your shields <to>(?P<no>\. {_NO_TRIGGER})?",
)
def _give_up_a_shield(found: Found) -> Effects:
    # A shield that reaches the hand could be a trigger, and triggers are not played.
    if _target(found) == codes.BATTLE or (_target(found) == codes.HAND and not found["no"]):
        raise UnreadError(found[0])
    return (Effect(source=codes.SHIELDS, target=_target(found)),)


@CLAUSES.on(
    r"destroy (?P<whom>.+)",
    r"choose (?P<whom>.+) and (?:return|put) (?:it|them) <to>",
    r"(?:return|put) (?P<whom>.+?)(?: from the battle zone)? <to>",
)
def _remove_creatures(found: Found) -> Effects:
    target = _target(found) if part(found, "to") else codes.GRAVEYARD
    whom = re.sub(r" in the battle zone(?= that| except)", "", found["whom"])
    if target == codes.BATTLE or re.search(r"(?<!this )\b(?:cards?|gear)\b", whom):
        raise UnreadError(found[0])
    return (replace(SUBJECTS.read(whom), target=target),)


@CLAUSES.on(
    rf"(?P<whom>[^.,]+?) {PREDICATE} (?:until the end of the turn|this turn)",
    rf"until the (?:end of the|start of your next) turn, (?P<whom>[^.,]+?) {PREDICATE}",
)
def _grant(found: Found) -> Effects:
    whom, traits = SUBJECTS.read(found["whom"]), read_traits(found["predicate"])
    return (replace(whom, does=codes.GRANT, traits=traits),) if traits else ()


@CLAUSES.on(
    r"this turn, ignore any effects that would prevent your creatures from attacking your opponent"
)
def _unleash(found: Found) -> Effects:
    return (Effect(does=codes.GRANT, scope=codes.PLAYER, traits=codes.UNLEASHED),)


@CLAUSES.on(r"(?:(?:this creature|it) )?breaks? <n> of your opponent's shields")
def _break(found: Found) -> Effects:
    return (Effect(does=codes.BREAK, amount=number(found["n"])),)


@CLAUSES.on(
    r"flip (?:<this>|this)(?: to (?:its|the) (?:higher cost|[\w ]*(?:creature|fortress)) side)?"
    r"(?P<untap> and untap it)?"
)
def _flip(found: Found) -> Effects:
    flip = Effect(does=codes.FLIP, scope=codes.SELF)
    untap = Effect(does=codes.UNTAP, scope=codes.SELF, chained=True)
    return (flip, untap) if found["untap"] else (flip,)


@CLAUSES.on(r"untap (?P<whom>.+)")
def _untap(found: Found) -> Effects:
    whom = SUBJECTS.read(found["whom"])
    if whom.scope == codes.CHOSEN or re.search(r"(?<!this )\bcards?\b", found["whom"]):
        raise UnreadError(found[0])
    return (replace(whom, does=codes.UNTAP),)
