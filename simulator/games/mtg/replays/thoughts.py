"""Puts into words the lines that `deep` has weighed."""

from dataclasses import dataclass, field

from base.words import _, later
from simulator.core.codes import NONE, Ask, Event
from simulator.engine import replays
from simulator.games.mtg.codes import Question
from simulator.games.mtg.replays.names import Names
from simulator.players.deep.records import SURE, Way

THOUGHTS = (Event.NUDGES, Event.WEIGHS, Event.PREFERS)

_VERDICTS: dict[int, str] = {
    Event.WEIGHS: later("Weighs {line} (score {gain}, trials: {trials})."),
    Event.PREFERS: later("Decides on {line} (score {gain}, trials: {trials})."),
}
_PLAYING = {
    Way.TAKES: later("playing {card}"),
    Way.REPEATS: later("playing {card} again and again"),
    Way.SHUNS: later("holding {card} back"),
    Way.GOES_ON: later("playing all that it can"),
}
_CHOOSING = {
    Way.TAKES: later("choosing {card}"),
    Way.REPEATS: later("choosing {card} each time"),
    Way.SHUNS: later("not choosing {card}"),
    Way.GOES_ON: later("choosing all that it can"),
}
_MOVES: dict[int, dict[Way, str]] = {
    Ask.ACT: _PLAYING,
    Question.CAST: _PLAYING,
    Question.ATTACK: {
        Way.TAKES: later("attacking with {card}"),
        Way.REPEATS: later("attacking with each {card}"),
        Way.SHUNS: later("keeping {card} home"),
        Way.GOES_ON: later("attacking with everything"),
    },
    Question.BLOCK: {
        Way.TAKES: later("blocking with {card}"),
        Way.REPEATS: later("blocking with each {card}"),
        Way.SHUNS: later("not blocking with {card}"),
        Way.GOES_ON: later("blocking with everything"),
    },
}
# Of moves that are about no card:
_BARE: dict[int, str] = {
    Ask.ACT: later("passing"),
    Ask.BRANCH: later("another mode"),
    Ask.NUMBER: later("choosing {number}"),
    Question.CAST: later("declining"),
    Question.NAME: later("naming something else"),
    Question.ATTACK: later("a smaller attack"),
    Question.BLOCK: later("fewer blocks"),
}
_NO_OR_YES: dict[int, tuple[str, str]] = {
    Ask.WHETHER: (later("declining"), later("accepting")),
    Question.KEEP: (later("a mulligan"), later("keeping the hand")),
}


@dataclass
class Thoughts:
    """A score is what a line gains on the present one: 100 turns a lost game into a won one."""

    names: Names
    _nudges: list[str] = field(default_factory=list)

    def sentence(self, event: replays.Event) -> str:
        if event.what == Event.NUDGES:
            self._nudges.append(self._nudge(event))
            return ""
        nudges, self._nudges = self._nudges, []
        return _(_VERDICTS[event.what]).format(
            line=" → ".join(nudges) or _("dropping its plan"),
            gain=f"{50 * event.amount / SURE:+.1f}",
            trials=event.more[0],
        )

    def _nudge(self, event: replays.Event) -> str:
        card, (question, way) = event.more[0], divmod(event.more[1], len(Way))
        if card != NONE or way == Way.GOES_ON:
            return _(_MOVES.get(question, _CHOOSING)[Way(way)]).format(card=self._name(card))
        if question in _NO_OR_YES:
            return _(_NO_OR_YES[question][event.amount])
        return _(_BARE.get(question, later("choosing no more"))).format(number=event.amount)

    def _name(self, card: int) -> str:
        if card < 0:
            return self.names.of(-card)
        return self.names.linker.definitions[card].name or _("A face-down card")
