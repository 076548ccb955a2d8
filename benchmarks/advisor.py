"""Whether the advisor can be believed, on real decks.

- Planted: in ten legal decks of each game, four cards give way to the dearest creature without
  text, of a colour that the deck lacks if there is one. Is it the first cut of a short run?
- Equal: the candidates are renamed copies of the one card that may be cut, and each plays its own
  shuffles, so that there is all the noise of independent games and no gain at all.
- Intervals: many short paired runs of one swap, against its gain in a long run.
- Shuffles: the games that independent shuffles need for an interval as narrow as common ones give.
- Time: a default run, from the command's start to its end.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from zlib import crc32

from msgspec.structs import replace

from benchmarks.real_decks import plans_of, spread
from decks.lists import Zone
from simulator.advisor.bench import Bench, Trial
from simulator.advisor.gains import Gain
from simulator.advisor.goals import Goal
from simulator.advisor.swaps import Swap, advise
from simulator.engine.plan import Plan, PlanCard
from simulator.games import SIMULATIONS
from tests.realdata import REAL_FILES, real_catalogue
from tests.shared import shared
from tests.site import Home

DECKS = 10
PLANTED = 4
SHORT_SECONDS = 6
EQUAL_RUNS = 100
SHORT_RUNS, SHORT_GAMES, LONG_GAMES = 100, 1000, 500_000
WORKERS = os.cpu_count() or 1


def as_text(plan: Plan) -> str:
    return "".join(
        f"{'COMMANDER: ' if line.zone is Zone.COMMANDER else ''}{line.count} {line.card.name}\n"
        for line in plan.cards
    )


def legal_plans(home: Home, game: str) -> Iterator[Plan]:
    plans = [plan for plan in plans_of(game) if not plan.within(Zone.COMMANDER)]
    for plan in spread(tuple(plans), DECKS * 3 // 2):
        if home.run("validate", "-", "--format", plan.format, stdin=as_text(plan)).returncode == 0:
            yield plan


def dead_card(game: str, plan: Plan) -> PlanCard:
    colors = {color for line in plan.cards for color in line.card.colors}
    held = {line.card.key for line in plan.cards}
    plain = (
        card
        for card in real_catalogue(game).cards.values()
        if card.kind == "Creature" and not card.text and card.key not in held and card.playable
        if card.front.types == ("Creature",) and card.colors
    )
    return PlanCard(
        max(plain, key=lambda card: (colors.isdisjoint(card.colors), card.cost or 0, card.key)),
        PLANTED,
    )


def spoilt(game: str, plan: Plan) -> Plan:
    """One copy each of four of the most numerous spells gives way."""
    dead, spells = dead_card(game, plan), [line for line in plan.cards if line.card.on_curve]
    for line in sorted(spells, key=lambda line: -line.count)[:PLANTED]:
        plan = Swap(line, dead, 1).applied(plan)
    return plan


def planted(home: Home, game: str) -> str:
    plans, found = list(legal_plans(home, game))[:DECKS], 0
    for plan in plans:
        options = "--format", plan.format, "--seconds", SHORT_SECONDS
        swaps = home.ask("advise", "-", *options, stdin=as_text(spoilt(game, plan)))["swaps"]
        first = swaps[0]["out"] if swaps else "nothing"
        found += first == dead_card(game, plan).card.name
        print(f"  {plan.deck}: planted {dead_card(game, plan).card.name}, first cut {first}")
    return f"{found} of {len(plans)}"


class Unpaired(Bench):
    def trial(self, plan: Plan, model: Sequence[str] = ()) -> Trial:
        own = crc32(" ".join(line.card.key for line in plan.cards).encode())
        return super().trial(replace(plan, seed=plan.seed * 2**32 + own), model)


def false_claims() -> str:
    simulation, claims = SIMULATIONS["dm"], 0
    for run in range(EQUAL_RUNS):
        plan = replace(spread(plans_of("dm"), DECKS)[run % DECKS], seed=run)
        outs = [line for line in plan.cards if not simulation.unplayed(line).ignored][:3]
        twins = {twin.card.key: out for out in outs for twin in _twins(out)}
        pool = [twin for out in outs for twin in _twins(out)]
        locked = {line.card.key for line in plan.cards if line not in outs}
        bench = Unpaired(simulation, plan, Goal(), seconds=0.3, workers=WORKERS)

        def is_like_for_like(swap: Swap, twins: dict[str, PlanCard] = twins) -> bool:
            return twins[swap.into.card.key] == swap.out

        claims += bool(advise(bench, pool, locked, is_like_for_like, 3).swaps)
    return f"{claims} of {EQUAL_RUNS}"


def _twins(line: PlanCard) -> Iterator[PlanCard]:
    """The unread `mana_cost` keeps the shortlist from seeing that they are alike."""
    for number in range(4):
        faces = tuple(replace(face, mana_cost=str(number)) for face in line.card.faces)
        yield replace(line, card=replace(line.card, key=f"{line.card.key} {number}", faces=faces))


def pairing(game: str) -> tuple[str, float]:
    covered, ratios, plans = 0, [], spread(plans_of(game), DECKS if game == "dm" else 3)
    long = LONG_GAMES if game == "dm" else LONG_GAMES // 5
    for plan in plans:
        bench = Bench(SIMULATIONS[game], plan, Goal(), seconds=1, workers=WORKERS)
        out = max((line for line in plan.cards if line.card.on_curve), key=lambda line: line.count)
        changed = Swap(out, dead_card(game, plan), min(out.count, PLANTED)).applied(plan)
        before, after = bench.fresh_scores([plan, changed], long, (0, 1))
        ratios.append((before.var() + after.var()) / (after - before).var())
        own, other = bench.trial(plan), bench.trial(changed)
        for first in range(0, SHORT_RUNS * SHORT_GAMES, SHORT_GAMES):
            low, high = Gain.of(
                other.scores(first, SHORT_GAMES) - own.scores(first, SHORT_GAMES)
            ).interval
            covered += low <= (after - before).mean() <= high
    return f"{covered / (SHORT_RUNS * len(plans)):.1%}", statistics.median(ratios)


def default_seconds(home: Home, plan: Plan) -> float:
    started = time.perf_counter()
    home.ask("advise", "-", "--format", plan.format, stdin=as_text(plan))
    return time.perf_counter() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        home = Home(Path(scratch, "home"))
        for game, files in REAL_FILES.items():
            home.ask("cards", "import", game, *(shared(f"data/{name}") for name in files))
        home.run("compile")
        for game in ("dm", "mtg"):
            print(f"{game}: planted cards cut first in {planted(home, game)} (target 9 of 10)")
            covered, ratio = pairing(game)
            print(f"{game}: intervals cover the long run in {covered} (target about 95%)")
            print(f"{game}: independent shuffles need {ratio:.1f} times the games (median)")
        print(f"equal candidates: a gain claimed in {false_claims()} (target at most 5)")
        commander = next(plan for plan in plans_of("mtg") if plan.within(Zone.COMMANDER))
        for plan in (*(next(legal_plans(home, game)) for game in REAL_FILES), commander):
            print(f"default run, {plan.format}: {default_seconds(home, plan):.1f} s (target 30)")


if __name__ == "__main__":
    main()
