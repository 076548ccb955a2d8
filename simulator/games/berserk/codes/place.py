"""Where the cards that some text speaks of are, as seen from the card that has the text."""

# OTHER is the second card of an event, or the target of the effect before; BY_OTHER is beside it.
(
    ANYWHERE, ITSELF, OTHER, BY_OTHER, ELSEWHERE, HOST, NEAR, AHEAD, FLANK, PARTNER, DIAGONAL,
) = range(11)  # fmt: skip
FRIENDS, FOES, BOTH = 1, 2, 3

# Where a card that is summoned or revived is put.
NEXT_CELL, SAME_CELL, OWN_HALF = range(3)
