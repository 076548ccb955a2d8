"""The numbers by which the core names zones, objects, events and questions."""

from enum import IntEnum, IntFlag, auto

NONE = 0  # the blank object, which is in no zone; and the effect that does nothing
EVERYONE = -1  # as bits for players
PREVENTED = -1  # what a replacement makes of an event that is not to happen


class Zone(IntEnum):
    NOWHERE = 0
    # Each player has one of these:
    LIBRARY = auto()
    HAND = auto()
    GRAVEYARD = auto()
    # These are shared:
    BATTLEFIELD = auto()
    STACK = auto()
    EXILE = auto()
    COMMAND = auto()
    OUTSIDE = auto()  # the game: a sideboard
    PLAYERS = auto()
    WAITING = auto()  # abilities that have triggered, and are not on the stack yet
    EFFECTS = auto()  # emblems, delayed triggers, and all else that outlasts its spell
    PAST = auto()  # what has left a zone this turn, as it last was there


class Kind(IntEnum):
    CARD = 0
    TOKEN = auto()
    COPY = auto()  # of a card or a spell
    ABILITY = auto()
    EFFECT = auto()
    PLAYER = auto()


class Status(IntFlag):
    """A game numbers its own from `1 << 8`."""

    TAPPED = 1
    SICK = 2  # not its controller's since their turn began
    ARRIVING = 4  # on the battlefield, but its entering is not complete
    ALTERED = 8  # its traits are not the printed ones


class Role(IntEnum):
    """What an ability does about its event. A topic is `role + event`."""

    TRIGGER = 0
    REPLACE = 128
    RULE = 256  # it answers a question that the rules ask, or is found by them


TOPICS = 384


class Event(IntEnum):
    """A game numbers its own from `GAMES_OWN`, up to 127."""

    UNHEARD = 0
    # The subject is the object as it was, and the detail where it went. To replace it, the amount
    # is where it goes; `other` is then what moves it, and afterwards what it has become.
    MOVES = auto()
    ENTERS = auto()  # the battlefield; its replacements run "as it enters"
    TAPS = auto()
    UNTAPS = auto()
    GETS_COUNTERS = auto()  # the detail is their kind, and `other` who puts them
    LOSES_COUNTERS = auto()
    SHUFFLES = auto()
    TARGETS = auto()  # the subject is the target, and `other` the spell or ability
    CHANGES_HANDS = auto()  # for a replay alone; `other` is its new controller
    # Likewise, what the subject thinks of: a NUDGES for each part of a line, and then its fate.
    NUDGES = auto()  # `other` is a definition, or minus a player; the detail a question and a way
    WEIGHS = auto()  # the amount is its gain, in `other` playouts
    PREFERS = auto()  # likewise
    # Rules:
    CHANGES = auto()  # a continuous effect
    REPEATS_TRIGGER = auto()  # further times that the subject's ability triggers; `other` caused it
    GAMES_OWN = 16


class Layer(IntEnum):
    """The order in which continuous effects apply."""

    COPY = 0
    CONTROL = auto()
    TYPE = auto()
    COLOR = auto()
    ABILITY = auto()
    DEFINE_SIZE = auto()
    SET_SIZE = auto()
    ADD_SIZE = auto()  # counters too
    SWITCH_SIZE = auto()


class Mark(IntFlag):
    """Of an ability. A game numbers its own from `1 << 8`."""

    BATCHED = auto()  # "one or more": it triggers once for all that happens at one moment
    LAST = auto()  # the effect that holds it ends when it triggers or replaces
    AT_ONCE = auto()  # its effect does not wait for the stack
    ONCE_A_TURN = auto()  # it triggers only once each turn
    SEQUEL = auto()  # a later layer of the continuous effect in the row before it
    SILENCES = auto()  # a continuous effect that takes away abilities
    BY_SUBJECT = auto()  # of a batched trigger: each subject of its events has a batch of its own
    BY_OTHER = auto()  # likewise, each other party


class Ask(IntEnum):
    """The kinds of question. A game numbers its own from `GAMES_OWN`."""

    NOTHING = 0
    ACT = auto()  # play an option's `ability` of its `thing`; a blank option passes
    PICK = auto()  # an option's `thing`; a blank option picks no more
    TARGET = auto()  # likewise
    WHETHER = auto()  # `number` is 1 for yes
    BRANCH = auto()  # `number` is the effect to choose; a blank option chooses no more
    NUMBER = auto()
    GAMES_OWN = 16


class Capacity(IntEnum):
    """What a game had too many of. It ends there, and is counted apart."""

    ENOUGH = 0
    OBJECTS = auto()
    MEMOS = auto()
    FRAMES = auto()
    OPTIONS = auto()
    COUNTERS = auto()
    ABILITIES = auto()
    STEPS = auto()
