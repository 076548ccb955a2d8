"""The log's events, in a player's words."""

from simulator.engine.replays import Event
from simulator.engine.state import NO_CARD
from simulator.games.dm import codes
from simulator.games.dm.roster import Roster
from simulator.games.dm.text.traits import KEYWORDS

_SENTENCES = {
    codes.DRAWS: "Draws {card}.",
    codes.CHARGES: "Charges {card} as mana.",
    codes.PLAYS: "{verb} {face} for {amount} mana.",
    codes.EVOLVES: "{face} evolves from {other}.",
    codes.CROSSES: "Crosses {face} with {other}.",
    codes.WINS: "{face} attacks with no shields left, and wins.",
    codes.TAPS: "Taps {face} to use its ability.",
    codes.FLIPS: "A card flips, and is now {face}.",
    codes.DECKS_OUT: "The deck is empty, and the game is lost.",
}
_VERBS = {codes.CREATURE: "Summons", codes.SPELL: "Casts", codes.CROSS_GEAR: "Generates"}
_ZONES = {
    codes.TOP: "the top of the deck",
    codes.DECK: "the deck",
    codes.BOTTOM: "the bottom of the deck",
    codes.SHOWN: "the cards being looked at",
    codes.HAND: "the hand",
    codes.MANA: "the mana zone",
    codes.TAPPED_MANA: "the mana zone, tapped",
    codes.GRAVEYARD: "the graveyard",
    codes.SHIELDS: "the shields",
    codes.BATTLE: "the battle zone",
    codes.HYPERSPATIAL: "the hyperspatial zone",
}
_TRAITS = {trait: name for name, trait in reversed(KEYWORDS.items())} | {
    codes.ONE_MORE_SHIELD: "one more break",
    codes.SPARES_PLAYERS: "“can't attack players”",
    codes.CANNOT_ATTACK: "“can't attack”",
}


def sentence(roster: Roster, event: Event) -> str:
    row, amount = roster.rows[event.card], int(event.amount)
    if event.what == codes.BREAKS:
        shields = f"{amount} shield{'' if amount == 1 else 's'}"
        if event.card == NO_CARD:
            return f"An ability breaks {shields}."
        return f"{row.face.name} attacks and breaks {shields}."
    if event.what == codes.GAINS:
        gained = " and ".join(name for trait, name in _TRAITS.items() if amount & trait)
        return f"{row.face.name} gets {gained} for the turn."
    if event.what == codes.MOVES:
        source, target = divmod(amount, 1 << codes.ZONE_BITS)
        name = row.face.name if codes.BATTLE in (source, target) else row.line.card.name
        if source == codes.TOP and target in (codes.HAND, codes.SHOWN):
            return f"{'Draws' if target == codes.HAND else 'Looks at'} {name}."
        return f"{name} goes from {_ZONES[source]} to {_ZONES[target]}."
    return _SENTENCES[event.what].format(
        card=row.line.card.name,
        face=row.face.name,
        amount=amount,
        verb=_VERBS.get(row.face.kind, "Plays"),
        other=roster.rows[amount].face.name if amount < len(roster.rows) else "",
    )
