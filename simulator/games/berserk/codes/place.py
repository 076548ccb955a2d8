"""Where the cards that some text speaks of are, as seen from the card that has the text."""

# OTHER is the second card of an event, or the target of the effect before.
ANYWHERE, ITSELF, OTHER, ELSEWHERE, HOST, NEAR, AHEAD, FLANK, PARTNER, DIAGONAL = range(10)
FRIENDS, FOES, BOTH = 1, 2, 3
