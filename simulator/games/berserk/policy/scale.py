"""The units in which the policy values things."""

POINT = 16  # the usual weight of one wound
ROLLS = 36  # values are summed over so many rolls
WOUND = ROLLS * POINT
