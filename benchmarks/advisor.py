"""Whether the advisor can be believed, on real decks.

- Planted: in ten legal decks of each game, four cards give way to the dearest creature without
  text, of a colour that the deck lacks if there is one. Is it the first cut of a short run?
- Equal: the candidates are renamed copies of the one card that may be cut, and each plays its own
  shuffles, so that there is all the noise of independent games and no gain at all.
- Intervals: many short paired runs of one swap, against its gain in a long run.
- Shuffles: the games that independent shuffles need for an interval as narrow as common ones give.
- Time: a default run, from the command's start to its end.

`--part` and `--game` run some of it.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from itertools import islice
from pathlib import Path
from zlib import crc32

from msgspec.structs import replace

import simulator
from benchmarks.real_decks import plans_of, spread
from decks.formats import FORMATS, Context, validate
from decks.lists import DeckList, Entry, Zone
from simulator.advisor.bench import Bench, Trial
from simulator.advisor.gains import Gain
from simulator.advisor.goals import Goal
from simulator.advisor.swaps import Swap, advise
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.sources import cache_folder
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

_SCRATCH = tempfile.TemporaryDirectory()


def as_text(plan: Plan) -> str:
    return "".join(
        f"{'COMMANDER: ' if line.zone is Zone.COMMANDER else ''}{line.count} {line.card.name}\n"
        for line in plan.cards
    )


def is_legal(plan: Plan) -> bool:
    deck_format = FORMATS[plan.format]
    catalogue = real_catalogue(deck_format.game.id)
    context = Context(catalogue, catalogue.ban_list, date(2026, 9, 1), lambda *_: frozenset())
    entries = (
        Entry(name=line.card.name, count=line.count, zone=line.zone, card=line.card)
        for line in plan.cards
    )
    return validate(DeckList(entries=tuple(entries)), deck_format, context).legal


def legal_plans(game: str) -> Iterator[Plan]:
    plans = (plan for plan in plans_of(game) if not plan.within(Zone.COMMANDER))
    return iter(spread(tuple(filter(is_legal, plans)), DECKS))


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


def planted(game: str) -> str:
    home, plans, found = filled_home(game), list(legal_plans(game)), 0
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


def default_seconds(game: str, plan: Plan) -> float:
    home = filled_home(game)
    started = time.perf_counter()
    home.ask("advise", "-", "--format", plan.format, stdin=as_text(plan))
    return time.perf_counter() - started


@cache
def filled_home(game: str) -> Home:
    """A data folder with the game's real cards, and the kernels that this process uses."""
    kernels = cache_folder(Path(simulator.__file__).parent).parent
    home = Home(Path(_SCRATCH.name, game), DECKWRIGHT_KERNEL_CACHE=str(kernels))
    home.ask("cards", "import", game, *(shared(f"data/{name}") for name in REAL_FILES[game]))
    SIMULATIONS[game].play(plans_of(game)[0], 0, 1)  # compiles, if that is yet to be done
    return home


def show_planted(game: str) -> None:
    if game != "berserk":  # It has only two real decks.
        print(f"{game}: planted cards cut first in {planted(game)} (target 9 of 10)")


def show_equal(game: str) -> None:
    if game == "dm":  # The proof is the same in every game, and this one is the quickest.
        print(f"{game}: equal candidates, a gain claimed in {false_claims()} (target at most 5)")


def show_intervals(game: str) -> None:
    if game != "berserk":
        covered, ratio = pairing(game)
        print(f"{game}: intervals cover the long run in {covered} (target about 95%)")
        print(f"{game}: independent shuffles need {ratio:.1f} times the games (median)")


def show_time(game: str) -> None:
    commanders = [plan for plan in plans_of(game) if plan.within(Zone.COMMANDER)]
    for plan in (next(legal_plans(game)), *islice(filter(is_legal, commanders), 1)):
        print(f"{plan.format}: a default run takes {default_seconds(game, plan):.1f} s (target 30)")


PARTS = {
    "planted": show_planted,
    "equal": show_equal,
    "intervals": show_intervals,
    "time": show_time,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Checks of the advisor.")
    parser.add_argument("--part", choices=PARTS, action="append", help="default: all")
    parser.add_argument("--game", choices=REAL_FILES, action="append", help="default: all")
    asked = parser.parse_args()
    with _SCRATCH:
        for part in asked.part or PARTS:
            for game in asked.game or REAL_FILES:
                PARTS[part](game)


if __name__ == "__main__":
    main()
