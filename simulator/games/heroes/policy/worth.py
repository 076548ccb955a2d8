"""What cards and wounds are worth in a duel. A wound to a healthy hero is 2."""

from simulator.engine.kernels import kernel
from simulator.engine.streams import below
from simulator.games.heroes import state
from simulator.games.heroes.board import attack_of
from simulator.games.heroes.state import CREATURE, Card, InPlay, Seat

CARD = 6
GAME = 1_000_000
_LOTS = 1 << 20


@kernel
def rate(me: Seat, value: int) -> int:
    """The random player puts a lot in the place of every value, and so picks any choice alike."""
    return below(me.lots, _LOTS) + 1 if me.at_random else value


@kernel
def of_creature(card: Card, attack: int, life: int) -> int:
    abilities = 2 * (card.armour + card.vampirism) + 4 * card.anthem
    abilities += 4 if card.moments & ~(1 << state.PLAYED | 1 << state.DYING) else 0
    return 3 + 3 * attack + 2 * life + abilities


@kernel
def in_play(me: Seat, held: InPlay) -> int:
    card = me.cards[held.card]
    if card.kind == CREATURE:
        return of_creature(card, attack_of(me, held), held.life)
    return CARD + 3 * card.cost


@kernel
def loss(me: Seat, held: InPlay, wounds: int) -> int:
    """What so many wounds cost the card's player. A hero's last lives are its dearest."""
    if wounds <= 0:
        return 0
    if me.cards[held.card].kind == CREATURE:
        return in_play(me, held) if wounds >= held.life else wounds + wounds // 2
    if wounds >= held.life:
        return GAME
    return _of_life(held.life) - _of_life(held.life - wounds)


@kernel
def _of_life(life: int) -> int:
    return 2 * life + 2 * min(life, 12) + 3 * min(life, 6)
