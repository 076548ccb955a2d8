"""How a format sets up a game: the numbers that squad checks and simulators start from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Purse:
    gold: int
    silver: int


@dataclass(frozen=True, kw_only=True)
class Crystals:
    """What a Berserk player has to recruit a squad with."""

    first: Purse
    second: Purse
    free_elements: int = 1  # each element after these costs 1 gold
    single_element_bonus: int = 0  # gold for a squad of exactly one element
    mulligan_cost: int = 1  # in gold

    def purse(self, second: bool) -> Purse:
        return self.second if second else self.first

    def gold_for_elements(self, elements: int) -> int:
        """The gold that a squad of so many elements gains, or loses. Neutral is no element."""
        if elements == 1:
            return self.single_element_bonus
        return -max(0, elements - self.free_elements)


@dataclass(frozen=True, kw_only=True)
class MagicSetup:
    life: int = 20
    commander: bool = False  # a command zone, its tax and commander damage
    free_mulligan: bool = False  # the first one costs no card
    first_player_draws: bool = False  # on turn 1, as at a table of three or more


Setup = Crystals | MagicSetup
