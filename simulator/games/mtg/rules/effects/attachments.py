"""Auras and Equipment (CR 301.5, 303.4, 701.3)."""

from simulator.core.codes import NONE, Role, Status, Zone
from simulator.core.evaluating import holds, value
from simulator.core.events import collect_abilities, happened
from simulator.core.frames import report
from simulator.core.moving import move
from simulator.core.objects import is_player, is_there, present
from simulator.core.state import Frame
from simulator.core.vocabulary import Each, One, condition, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, KnownSubtype, Type
from simulator.games.mtg.rules.nouns.filters import ATTACHING, is_shielded
from simulator.games.mtg.state import Table


@condition
def can_bear(game: Table, scope: int, it: int, attachment: One) -> bool:
    """Whether an Aura could enchant it, or an Equipment equip it."""
    return _fits(game, value(game, scope, it, attachment), it)


@kernel
def _fits(game: Table, it: int, bearer: int) -> bool:
    traits, host = game.objects[it].traits, game.objects[bearer]
    if it == bearer or not is_there(host) or traits.types & Type.BATTLE:
        return False
    if is_player(host) and game.now.seats[bearer].lost:
        return False
    if traits.subtypes & KnownSubtype.AURA:
        fits = traits.types & Type.CREATURE == 0 and _may_enchant(game, it, bearer)
    else:
        is_creature = host.zone == Zone.BATTLEFIELD and host.traits.types & Type.CREATURE != 0
        fits = is_creature and traits.subtypes & KnownSubtype.EQUIPMENT != 0
        fits = fits and (traits.types & Type.CREATURE == 0 or _may_enchant(game, it, bearer))
    return fits and not is_shielded(game, bearer, it, ATTACHING)


@kernel
def lacks_bearer(game: Table, it: int) -> bool:
    """It is an Aura card with nothing to enchant, and so cannot enter (CR 303.4g)."""
    if game.objects[it].traits.subtypes & KnownSubtype.AURA == 0:
        return False
    for bearer in range(1, game.now.made):
        if game.objects[bearer].status & Status.ARRIVING == 0 and _fits(game, it, bearer):
            return False
    return True


@kernel
def _may_enchant(game: Table, it: int, bearer: int) -> bool:
    """It has "enchant" or reconfigure, and all of those allow it (CR 702.5c)."""
    first = game.found_count
    collect_abilities(game, it, Role.RULE + Act.ENCHANTS, 0)
    end = game.found_count
    allowed = end > first
    for place in range(first, end, 2):
        test = game.program.abilities[game.found[place + 1]].test
        allowed = allowed and holds(game, it, bearer, test)
    game.found_count = first
    return allowed


@verb
def attach(game: Table, frame: Frame, it: Each, to: One) -> None:
    """It stays where it is if it cannot be attached there."""
    thing, bearer = game.objects[it], present(game, frame.scope, value(game, frame.scope, it, to))
    if thing.zone != Zone.BATTLEFIELD or thing.host == bearer or not _fits(game, it, bearer):
        return
    thing.host = bearer
    if thing.status & Status.ARRIVING == 0:
        thing.stamp = game.now.moment  # CR 613.7e
    happened(game, Act.ATTACHES, it, bearer, 1, 0)
    report(game, frame, it, 1)


@verb
def unattach(game: Table, frame: Frame, it: Each) -> None:
    _unattach(game, it)


@kernel
def _unattach(game: Table, it: int) -> None:
    game.objects[it].host = NONE
    game.now.stale = game.now.unchecked = True


@kernel
def check_attachment(game: Table, it: int) -> None:
    """The state-based actions of CR 704.5m, 704.5n and 704.5p, for one permanent."""
    thing = game.objects[it]
    is_aura = thing.traits.subtypes & KnownSubtype.AURA != 0
    if (thing.host == NONE and not is_aura) or _fits(game, it, thing.host):
        return
    printed = game.program.definitions[thing.traits.copied].traits
    is_bestowed = printed.types & Type.CREATURE != 0 and thing.host != NONE  # CR 702.103f
    if is_aura and not is_bestowed:
        move(game, it, Zone.GRAVEYARD, NONE)
    else:
        _unattach(game, it)
