"""The Horde, which reveals its cards and has no life, and the survivors' shared life."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.streams import below
from simulator.games.old_mtg.rules.amounts import is_creature
from simulator.games.old_mtg.rules.board import enter, mill, put_away
from simulator.games.old_mtg.rules.stack import open_play
from simulator.games.old_mtg.state import FINDS, FROM_HAND, HORDE, NOWHERE, REVEALS, Seat, Table
from simulator.games.old_mtg.vocabulary import Place, When

# What it loses of this is milled and given back. The policy takes it for a healthy player's.
HORDE_LIFE = 60


@kernel
def gather(table: Table, horde: Seat, game: int) -> None:
    """Shuffle, and set aside at random the cards that so few survivors do not face."""
    zones.reset(horde.deck, table.seed, game, horde.number)
    while horde.deck.count > table.horde.cards:
        zones.add(horde.exile, zones.draw(horde.deck))
    horde.life, table.horde.shared_life = HORDE_LIFE, table.starting_life


@kernel
def settle_life(table: Table) -> None:
    """Damage to the Horde mills it, and what one survivor gains or loses, all do."""
    horde, before = table.seats[HORDE], table.horde.shared_life
    damage, horde.life, horde.poison = HORDE_LIFE - horde.life + horde.poison, HORDE_LIFE, 0
    for seat in range(HORDE + 1, table.players):
        table.horde.shared_life += table.seats[seat].life - before
    for seat in range(HORDE + 1, table.players):
        table.seats[seat].life = table.horde.shared_life
    mill(table, horde, damage)


@kernel
def reveal(table: Table, horde: Seat) -> None:
    """In place of its draw. What was returned to its hand is cast again with the rest."""
    waves = table.horde.waves
    while waves > 0 and horde.deck.count > 0:
        card = zones.draw(horde.deck)
        zones.add(horde.hand, card)
        note(table.log, REVEALS, card, 0, horde.number)
        waves -= not horde.book.faces[card].is_token
    horde.to_cast = horde.hand.count


@kernel
def choose_cast(table: Table, horde: Seat) -> bool:
    """Put in `thoughts.choice` one of the ways to cast a card in hand, all equally likely.

    A land is put onto the battlefield, and a card that cannot be cast into the graveyard.
    """
    while horde.to_cast > 0 and horde.hand.count > 0:
        horde.to_cast -= 1
        horde.foe = HORDE + 1 + below(horde.dice, table.players - 1)
        card, ways = horde.hand.cards[0], 0
        face = horde.book.faces[card]
        for row in range(face.first_ability, face.end_ability):
            ability = horde.book.abilities[row]
            if ability.when == When.CAST and not (ability.kicked or ability.answers):
                ways += 1
                if below(horde.dice, ways) == 0:
                    open_play(horde.thoughts.choice, horde, row, FROM_HAND, card, NOWHERE)
        if ways:
            return True
        zones.take(horde.hand, 0)
        place = Place.BATTLEFIELD.value if face.is_land else Place.GRAVEYARD.value
        if face.is_land:
            enter(table, horde, card, card, False, 0)
        else:
            put_away(horde, card, place)
        note(table.log, FINDS, card, place, horde.number)
    return False


@kernel
def is_spent(table: Table, horde: Seat) -> bool:
    if horde.deck.count + horde.hand.count + table.waiting > 0:
        return False
    creatures = 0
    for slot in range(horde.slots):
        creatures += is_creature(horde, horde.board[slot])
    return creatures == 0
