"""Whether our engine does with a card what phase's engine does."""

from dataclasses import dataclass, field
from heapq import heappop, heappush

from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg.referee.following import Follower
from tests.simulator.games.mtg.referee.leading import Leader, Stage, StuckError
from tests.simulator.games.mtg.referee.trials import Play, Refill, trials_of

MOST_GUESSES = 40  # at the answers that phase gave, in one step
KNOWN_DEPTH = 4  # of a library, to which its order is compared


@dataclass
class Verdict:
    plays: int = 0  # of the card itself, that came out alike
    steps: int = 0  # likewise, of any kind
    disagreements: list = field(default_factory=list)
    obstacles: list = field(default_factory=list)  # to comparing all of it

    def add(self, other):
        self.plays, self.steps = self.plays + other.plays, self.steps + other.steps
        self.disagreements += other.disagreements
        self.obstacles += other.obstacles

    @property
    def agrees(self):
        return not self.disagreements and not self.obstacles


def lead(subject, trial):
    try:
        return Leader(subject, trial).lead(trial.steps)
    except StuckError as error:
        return Stage(trial.steps[0], [], stuck=str(error))


def compare(subject, lead=lead):
    if read_card(subject).gaps:
        return Verdict(obstacles=["it is not played in full"])
    verdict = Verdict()
    for trial in trials_of(subject):
        verdict.add(_follow(Follower(subject, trial), lead(subject, trial), trial.name))
    if verdict.agrees and verdict.plays == 0:
        verdict.obstacles.append("no trial lets it be played")
    return verdict


def _follow(ours, stage, path):
    if stage is None:
        return Verdict()
    step = stage.step
    path += f" > {step.card if isinstance(step, Play) else type(step).__name__}"
    if stage.stuck:
        return Verdict(obstacles=[f"{path}: phase is stuck: {stage.stuck}"])
    if isinstance(step, Refill):
        ours.refill()
        return _follow(ours, stage.lines[0].then, path.rpartition(" > ")[0])
    plays = ours.plays(step) if isinstance(step, Play) else {None: ""}
    if isinstance(step, Play) and not stage.lines[0].play:
        if plays:
            return Verdict(disagreements=[f"{path}: only we can play {set(plays.values())}"])
        return _follow(ours, stage.lines[0].then, path)
    if not plays:
        ours.float_mana()
        plays = ours.plays(step)
    saved, verdict, unmatched = ours.save(), Verdict(), set(plays)
    for line in stage.lines:
        alike = [play for play, name in plays.items() if name == line.play]
        verdict.add(_follow_line(ours, saved, step, line, alike, unmatched, path))
    if verdict.agrees and getattr(step, "in_every_way", False):
        for play in unmatched:
            if all(_search(ours, saved, step, line, [play])[1] for line in stage.lines):
                ours.restore(saved)
                view, _ = ours.follow(step, play, stage.lines[0], {})
                fault = differences(view, stage.lines[0].view)
                verdict.disagreements.append(f"{path}: only we have a way that gives {fault}")
    return verdict


def _follow_line(ours, saved, step, line, plays, unmatched, path):
    """Two ways may look alike until a later step, so each that fits is followed."""
    path += f" {line.prompts}" * bool(line.prompts)
    if not plays:
        return Verdict(disagreements=[f"{path}: only phase can play {line.play}"])
    verdict = None
    while plays and not (verdict and not verdict.disagreements):
        play, fault = _search(ours, saved, step, line, plays)
        if fault:
            return verdict or Verdict(disagreements=[f"{path}: {fault}"])
        unmatched.discard(play)
        plays.remove(play)
        ours.stack_libraries(line.view)
        verdict = Verdict(plays=getattr(step, "in_every_way", False), steps=1)
        verdict.add(_follow(ours, line.then, path))
    return verdict


def _search(ours, saved, step, line, plays):
    """Try the likeliest answers first. Gives the play that fits, or else the least difference."""
    guesses, least = [(0, play or 0, (), play) for play in plays], None
    for _ in range(MOST_GUESSES):
        if not guesses:
            break
        _, order, ranks, play = heappop(guesses)
        ours.restore(saved)
        view, widths = ours.follow(step, play, line, dict(ranks))
        fault = differences(view, line.view)
        if not fault:
            return play, None
        if least is None or len(fault) < len(least[0]):
            least = fault, ours.answers
        for question in range(ranks[-1][0] + 1 if ranks else 0, len(widths)):
            for rank in range(1, widths[question]):
                more = len(fault) + rank
                heappush(guesses, (more, order, (*ranks, (question, rank)), play))
    return None, f"{least[0]} after our {least[1]}"


def differences(ours, phases):
    found = [f"+{fact}" for fact in (ours.facts - phases.facts).elements()]
    found += [f"-{fact}" for fact in (phases.facts - ours.facts).elements()]
    found = [fact for fact in found if "their mana" not in fact]  # what their own payment left over
    for player, order in phases.libraries.items():
        top = ours.libraries.get(player, [])[:KNOWN_DEPTH]
        if top != order[: len(top)]:
            found.append(f"library {player} begins {top}, not {order[: len(top)]}")
    return found + [f"phase picks among {sorted(p)}" for p in phases.picks if p not in ours.picks]
