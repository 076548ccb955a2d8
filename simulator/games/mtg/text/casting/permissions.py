"""Effects and static abilities that let a card be played from elsewhere, or for less (CR 601.3)."""

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.text.casting.costs import joined
from simulator.games.mtg.text.casting.limits import spells_of
from simulator.games.mtg.text.effects.counts import count_of
from simulator.games.mtg.text.effects.descriptions import is_description
from simulator.games.mtg.text.effects.links import take_next
from simulator.games.mtg.text.effects.objects import acted_on
from simulator.games.mtg.text.effects.outcomes import tracked
from simulator.games.mtg.text.nouns.conditions import while_
from simulator.games.mtg.text.nouns.terms import compared
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    COSTS,
    DURATIONS,
    EFFECTS,
    STATICS,
    Line,
    Readers,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.trees import expect, kind_of, mentions, says

_PERMISSIONS = Readers[Node]("permission")
_EXILED_AFTER = r"would be put into (a|your|its owner's) graveyard( this turn)?, exile it instead"
_THIS_TURN = r"(this|until end of) turn, you may|may (cast|play) ((?!\bif\b)[^.])*this turn"
_SEVERAL = r"(cast|play) (any number of|those|them|(\w+ ){0,4}(spells|cards|lands))\b"


def _terms(*terms: Node | None) -> dict[str, Node]:
    given = [each for each in terms if each is not None]
    return {"terms": joined(*given)} if given else {}


def _lands(mode: str) -> Node | None:
    expect("playing", mode, "Cast", "Play")
    return w.lands_too if mode == "Play" else None


def _until(line: Line, duration: Tree) -> Node:
    """It ends by itself when the card leaves its zone."""
    duration = line.take("duration") or duration
    if says(line, r"as long as (it|that card|they|those cards) remains? exiled"):
        return w.forever
    if kind_of(duration) == "Permanent" and says(
        line, r"\buntil (?!you exile)|this turn|as long as"
    ):
        raise UnreadError("how long a card may be played")
    return DURATIONS(line, duration)


def _any_mana(line: Line, given: Tree) -> Node | None:
    is_said = says(line, "as though it were mana of any|mana of any (type|color) can be spent")
    if bool(given) != is_said:
        raise UnreadError("which mana may be spent")
    return w.with_any_mana if is_said else None


@EFFECTS.reads("GrantCastingPermission")
def _grant(line: Line, permission: Tree, target: Tree, grantee: Tree = None) -> Node:
    is_owners = kind_of(permission) in ("Plotted", "ExileWithAltCost")
    expect("who may cast", kind_of(grantee), *(("", "ObjectOwner") if is_owners else ("",)))
    line.take("optional")
    return _PERMISSIONS(line, permission, cards=acted_on(line, target))


@_PERMISSIONS.reads("PlayFromExile")
def _from_exile(
    line: Line,
    cards: Node,
    duration: Tree,
    granted_to: int,
    mode: str = "Play",
    mana_spend_permission: Tree = None,
) -> Node:
    if says(line, r"(play|cast) (one of|up to|an? [^.]* from among)|without paying|its owner may"):
        raise UnreadError("a limit on playing exiled cards")
    terms = _terms(_lands(mode), _any_mana(line, mana_spend_permission))
    return w.allow(cards, _until(line, duration), **terms)


@_PERMISSIONS.reads("Plotted")
def _plotted(line: Line, cards: Node, turn_plotted: int) -> Node:
    return w.make_plotted(cards)


@_PERMISSIONS.reads("ExileWithAltCost")
def _airbent(line: Line, cards: Node, cost: Tree) -> Node:
    if not says(line, "airbend"):
        raise UnreadError("another cost for an exiled card")
    return w.allow_owners(cards, joined(w.for_free, COSTS(line, cost)))


@_PERMISSIONS.reads("ExileWithEnergyCost")
def _for_energy(line: Line, cards: Node) -> Node:
    return w.cast_now(cards, joined(w.for_free, w.pay_energy(w.of(w.self, w.mana_value))))


@EFFECTS.reads("CastFromZone")
def _cast(
    line: Line,
    target: Tree,
    mode: str,
    without_paying_mana_cost: bool = False,
    duration: Tree = None,
    driver: Tree = None,
    constraint: Tree = None,
    mana_spend_permission: Tree = None,
) -> Node:
    if kind_of(target) == "Any" or without_paying_mana_cost != says(line, "without paying"):
        raise UnreadError("what may be cast, or for what")
    if says(line, r"(owner|controller|player|opponent|they) may (cast|play)|as though|rather than"):
        raise UnreadError("who may cast it, or how")
    free, spending = w.for_free if without_paying_mana_cost else None, mana_spend_permission
    terms = _terms(free, _lands(mode), _any_mana(line, spending), _exiled_after(line))
    if constraint:
        expect("limit on casting", kind_of(constraint), "ManaValue")
        limit = constraint["data"]
        terms["what"] = compared(w.mana_value, limit["comparator"], count_of(line, limit["value"]))
    is_aimed = is_description(target) and says(line, r"(cast|play) (up to one )?target")
    is_open = is_description(target) and not is_aimed
    is_placed = mentions(target, "InZone") and not says(line, "from among|exiled")
    if is_open and not (is_placed or mentions(target, "ExiledBySource", "TrackedSet")):
        raise UnreadError("where the card to cast is")
    cards = acted_on(line, target, every=is_open)
    line.take("optional")
    lasts = line.instruction.terms.get("duration") or duration
    if says(line, _THIS_TURN):
        lasts = lasts or "UntilEndOfTurn"
    is_several = says(line, _SEVERAL)
    if lasts:
        if (is_open or cards in line.several) and says(line, r"may (cast|play) (an?|one|up to) "):
            raise UnreadError("leave to cast only one of some cards")
        if is_open and not mentions(target, "ExiledBySource", "TrackedSet"):
            return w.lasting(w.may_cast(cards, **terms), _until(line, lasts))
        return w.allow(cards, _until(line, lasts), **terms)
    if says(
        line,
        r"as long as|(during|until) your next|may cast up to (?!one)|total mana value|wasn't cast",
    ):
        raise UnreadError("how long or how many cards may be cast")
    return tracked(line, (w.cast_any_now if is_several else w.cast_now)(cards, **terms), True)


def _exiled_after(line: Line) -> Node | None:
    if not says(line, _EXILED_AFTER):
        return None
    if take_next(line, "ChangeZone") is None and take_next(line, "AddTargetReplacement") is None:
        raise UnreadError("exiling a spell in place of the graveyard")
    return w.then_exiled(False)


@EFFECTS.reads("CastCopyOfCard")
def _cast_copies(line: Line, target: Tree, cost: Tree) -> Node:
    if cost["shards"] or cost["generic"] or not says(line, "may cast [^.]* without paying"):
        raise UnreadError("what a copy of a card costs")
    line.take("optional")
    return w.cast_copies(acted_on(line, target), w.for_free)


@EFFECTS.reads("Discover")
def _discover(line: Line, mana_value_limit: Tree) -> Node:
    return w.discover(AMOUNTS(line, mana_value_limit))


@STATICS.reads("CastFromHandFree")
def _free(line: Line, frequency: str, origin: str, affected: Tree, condition: Tree = None) -> Node:
    cards = w.cards(w.you, Zone.HAND)
    if origin != "Hand":
        cards = w.together(cards, w.each(w.yours, Zone.COMMAND))
    permission = _permission(line, cards, affected, frequency, w.for_free)
    return while_(line, condition, permission)


@STATICS.reads("GraveyardCastPermission")
def _from_graveyard(
    line: Line,
    frequency: str,
    play_mode: str,
    affected: Tree,
    extra_cost: Tree = None,
    condition: Tree = None,
    active_zones: Tree = (),
) -> Node:
    if says(line, "exile it instead|with a finality|it gains"):
        raise UnreadError("what becomes of a card that is cast from a graveyard")
    terms = [_lands(play_mode)]
    if extra_cost:
        expect("cost from a graveyard", extra_cost["mode"], "Additional")
        terms.append(COSTS(line, extra_cost["cost"]))
    if kind_of(affected) == "SelfRef":
        permission = _permission(line, w.self, None, frequency, *terms)
        return w.from_zone(Zone.GRAVEYARD, while_(line, condition, permission))
    cards = w.cards(w.you, Zone.GRAVEYARD)
    return while_(line, condition, _permission(line, cards, affected, frequency, *terms))


@STATICS.reads("TopOfLibraryCastPermission")
def _from_top(
    line: Line, frequency: str, play_mode: str, affected: Tree, condition: Tree = None
) -> Node:
    if says(line, "rather than|in addition|if you (cast|do)|by \\w+ing"):
        raise UnreadError("what it costs to cast the top card")
    permission = _permission(line, w.top(w.you), affected, frequency, _lands(play_mode))
    return while_(line, condition, permission)


def _permission(line: Line, cards: Node, what: Tree, frequency: str, *terms: Node | None) -> Node:
    expect("how often", frequency, "Unlimited", "OncePerTurn")
    named: dict[str, object] = {**_terms(*terms)}
    if what and (test := spells_of(line, what)) != ALWAYS:
        named["what"] = test
    if frequency == "OncePerTurn":
        named["once_a_turn"] = True
    return w.may_cast(cards, **named)
