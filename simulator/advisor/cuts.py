"""Which cards a deck would miss least, by playing it with blanks in their place."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from base.words import _
from cards.facts import Face
from cards.games.berserk import BerserkCard
from simulator.advisor.bench import Bench
from simulator.advisor.gains import Differences
from simulator.advisor.racing import Entrant, games_for, play_round
from simulator.advisor.swaps import MOST_COPIES
from simulator.engine.estimates import share_of
from simulator.engine.plan import PlanCard

_UNPAYABLE = 30
_HELPS_AT_LEAST = 2 / 3  # of the games that it changes, if the goldfish knows what a card is for


@dataclass(frozen=True)
class Weighed:
    line: PlanCard
    blanked: Differences  # how the deck does with blanks in place of `copies` of it
    copies: int

    @property
    def worth_at_most(self) -> float:
        """Of one copy. Of cards that the games cannot tell apart, it is least for the one that
        does least; and none is worth less than a blank, as a player need not play it."""
        gain = self.blanked.gain
        return (max(0, -gain.mean) + gain.error) / self.copies

    @property
    def is_misplayed(self) -> bool:
        """Whether its text changes games, and for the worse about as often as for the better."""
        changed = self.blanked.better + self.blanked.worse
        if not (changed and self.line.card.on_curve and self.line.text):
            return False
        return bool(share_of(self.blanked.worse, changed)["interval"][1] < _HELPS_AT_LEAST)


def weakest_first(
    bench: Bench, lines: Sequence[PlanCard], span: tuple[float, float]
) -> list[Weighed]:
    dealt = [line for line in lines if line.card.key in bench.listed]
    blanked = {
        Entrant((line.card.key,) * min(line.count, MOST_COPIES), _blank(line)): line
        for line in dealt
    }
    games = games_for(bench, len(blanked), span[1] - span[0])
    played = play_round(bench, list(blanked), games, _("Weighing each card"), span)
    weighed = (Weighed(blanked[each], played[each], len(each.leaving)) for each in played)
    return sorted(weighed, key=lambda each: (each.worth_at_most, -(each.line.card.cost or 0)))


def _blank(line: PlanCard) -> PlanCard:
    """A card that is never played. It keeps the colours, for games in which any card is mana."""
    colors = line.card.colors
    name = " ".join(["blank", *colors])
    face = Face(
        name=name, types=("Spell",), colors=colors, cost=_UNPAYABLE, mana_cost=f"{{{_UNPAYABLE}}}"
    )
    card = type(line.card)(key=name, name=name, faces=(face,))
    # Gold and silver together could pay for a common.
    return PlanCard(replace(card, elite=True) if isinstance(card, BerserkCard) else card, 1)
