"""When an ability is used."""

(
    ACTION,  # its player closes the card for it
    BATTLE_START, VANGUARD, BEFORE_TURN, TURN_START, FOES_TURN_START, TURN_END, FOES_TURN_END,
    VALHALLA, ATTACKS, FRENZY, ATTACKED, WOUNDED, DEFENDS, MOVES, KILLS, EATS, DIES, INCARNATES,
    ANY_ATTACK, ANY_MOVE, ANY_DEATH, ANY_INCARNATION,  # of a card that fits `Ability.other`
    TARGETING, ROLLED, LANDING,  # the windows for responses within an attack (lines 461 to 467)
) = range(26)  # fmt: skip

# These would show a face-down card before its player's first turn.
TELLING = sum(
    1 << each
    for each in (
        BATTLE_START, VANGUARD, FOES_TURN_START, FOES_TURN_END, ANY_ATTACK, ANY_MOVE, ANY_DEATH,
    )
)  # fmt: skip
