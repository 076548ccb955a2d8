"""The sentence for each kind of event, and for each move between zones."""

from base.words import later
from simulator.core.codes import Event, Zone
from simulator.games.mtg.codes import Act, Step

# What a player does: its subject's controller.
DEEDS: dict[int, str] = {
    Act.MULLIGANS: later("Mulligans."),
    Act.DRAWS: later("Draws {card}."),
    Act.REVEALS: later("Reveals {card}."),
    Act.DISCARDS: later("Discards {card}."),
    Act.SACRIFICES: later("Sacrifices {card}."),
    Act.PLAYS_LAND: later("Plays {card}."),
    Act.CASTS: later("Casts {card}."),
    Act.COPIES_SPELL: later("Copies {card}."),
    Act.ACTIVATES: later("Activates {card}."),
    Act.CYCLES: later("Cycles {card}."),
    Act.EXERTS: later("Exerts {card}."),
    Act.ADDS_MANA: later("Adds {amount} mana with {card}."),
    Act.SEARCHES: later("Searches the library."),
    Act.SCRIES: later("Scries {amount}."),
    Act.SURVEILS: later("Surveils {amount}."),
    Act.ROLLS: later("Rolls {amount}."),
    Act.NAMES: later("Chooses {choice}."),
    Act.GAINS_LIFE: later("Gains {amount} life."),
    Act.LOSES_LIFE: later("Loses {amount} life."),
    Act.TAKES_INITIATIVE: later("Takes the initiative."),
    Act.BECOMES_MONARCH: later("Becomes the monarch."),
    Act.LOSES_GAME: later("Loses the game."),
}
# The same, where the sentence hangs on whether the event's amount or detail is 0.
FLIPS = later("Loses a coin flip."), later("Wins a coin flip.")
PHASES = later("{card} phases out."), later("{card} phases in.")
TURNS = "", later("Takes an extra turn.")

FACTS: dict[int, str] = {
    Event.TARGETS: later("{other} targets {card}."),
    Event.GETS_COUNTERS: later("{card} gets {amount} × {counter} counter."),
    Event.LOSES_COUNTERS: later("{card} loses {amount} × {counter} counter."),
    Event.CHANGES_HANDS: later("{other} gains control of {card}."),
    Act.TRIGGERS: later("{card} triggers."),
    Act.FIZZLES: later("{card} has lost its target."),
    Act.COUNTERS_SPELL: later("{other} counters {card}."),
    Act.UNLOCKS: later("{door} is unlocked."),
    Act.TURNS_FACE_UP: later("{card} is turned face up."),
    Act.TRANSFORMS: later("{back} transforms into {card}."),
    Act.LEVELS: later("{card} becomes level {amount}."),
    Act.BECOMES_MONSTROUS: later("{card} becomes monstrous."),
    Act.ATTACHES: later("{card} is attached to {other}."),
    Act.BLOCKS: later("{card} blocks {other}."),
    Act.DAMAGES: later("{other} deals {amount} to {card}."),
}
MOVES: dict[int, str] = {
    Zone.HAND: later("{card} goes to the hand."),
    Zone.GRAVEYARD: later("{card} goes to the graveyard."),
    Zone.EXILE: later("{card} is exiled."),
    Zone.LIBRARY: later("{card} goes to the library."),
    Zone.COMMAND: later("{card} goes to the command zone."),
}
ORIGINS: dict[int, str] = {
    Zone.HAND: later("from the hand"),
    Zone.LIBRARY: later("from the library"),
    Zone.GRAVEYARD: later("from the graveyard"),
    Zone.EXILE: later("from exile"),
    Zone.COMMAND: later("from the command zone"),
    Zone.OUTSIDE: later("from the sideboard"),
}
STEPS: dict[int, str] = {
    Step.UPKEEP: later("Upkeep"),
    Step.BEGINNING_OF_COMBAT: later("Beginning of combat"),
    Step.SECOND_MAIN: later("Second main phase"),
    Step.END: later("End step"),
}
