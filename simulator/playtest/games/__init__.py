"""Each game's dealer."""

from decks.formats import Format
from simulator.playtest.dealer import Dealer
from simulator.playtest.games.berserk import BerserkDealer
from simulator.playtest.games.dm import DmDealer
from simulator.playtest.games.heroes import HeroesDealer
from simulator.playtest.games.mtg import HordeDealer, MagicDealer

_BY_GAME: dict[str, type[Dealer]] = {
    "dm": DmDealer,
    "berserk": BerserkDealer,
    "heroes": HeroesDealer,
    "mtg": MagicDealer,
}
_BY_FORMAT: dict[str, type[Dealer]] = {"mtg-horde": HordeDealer}


def dealer_for(format: Format) -> type[Dealer]:
    return _BY_FORMAT.get(format.base_id, _BY_GAME[format.game.id])
