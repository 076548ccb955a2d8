"""A deck after sideboarding, and finding its in-and-out plan by playing games."""

from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import TYPE_CHECKING, Any

import numpy as np
from msgspec import msgpack
from msgspec.structs import replace
from numpy.typing import NDArray

from decks.decklist import Zone
from simulator.engine.plan import MOST_GAMES, Plan, PlanCard, Swaps
from simulator.engine.runner import Runner
from simulator.engine.state import MOST_TURNS, ROWS_A_WORD

if TYPE_CHECKING:
    from simulator.engine.simulation import Simulation

# Numbers that no game of a match has, so that a plan is not fitted to the shuffles that judge it.
FIRST_TRIAL = 10 * MOST_GAMES

_MIXES, _GAMES_A_MIX = 100, 20
_GAMES_A_PLAN = 600
_PRIOR_HANDS = 50  # of no effect, so that a card that was seldom seen does not lead by luck
_PLANS_KEPT = 4096  # more than the largest gauntlet has

_found: dict[bytes, Swaps] = {}


def sided(seat: Plan, swaps: Swaps) -> Plan:
    """The cards that leave the main deck go to the sideboard."""
    main = seat.within(Zone.MAIN)
    beside = (line for line in seat.cards if line.zone != Zone.MAIN)
    lines = {line.card.key: line for line in (*seat.sideboard, *main)}
    in_main, in_side = _copies(main), _copies(seat.sideboard)
    in_main.update(swaps)
    in_side.subtract(swaps)
    return replace(
        seat,
        cards=(*_lines(lines, in_main, Zone.MAIN), *beside),
        sideboard=_lines(lines, in_side, Zone.SIDE),
    )


def in_main(line: PlanCard) -> PlanCard:
    return replace(line, zone=Zone.MAIN)


def _copies(lines: Iterable[PlanCard]) -> Counter[str]:
    return Counter({line.card.key: line.count for line in lines})


def _lines(lines: Mapping[str, PlanCard], copies: Counter[str], zone: Zone) -> tuple[PlanCard, ...]:
    return tuple(replace(lines[key], count=count, zone=zone) for key, count in (+copies).items())


def swaps_of(simulation: "Simulation", plan: Plan) -> tuple[Swaps, Swaps]:
    """Each seat's own plan, or else the one that `quick` finds against the other's main deck."""
    one, other = (
        replace(seat, against=(), swaps=None, best_of=1, games=1, player="quick")
        for seat in plan.seats
    )
    # The table's rules and seed are the first seat's.
    turned = replace(one, cards=other.cards, sideboard=other.sideboard, keep=other.keep)
    own, theirs = (
        _find_once(simulation, table) if seat.swaps is None else seat.swaps
        for seat, table in (
            (plan, replace(one, against=(other,))),
            (plan.against[0], replace(turned, against=(one,))),
        )
    )
    return own, theirs


def _find_once(simulation: "Simulation", table: Plan) -> Swaps:
    key = sha256(msgpack.encode(table)).digest()
    if (swaps := _found.get(key)) is None:
        if len(_found) >= _PLANS_KEPT:
            _found.clear()
        swaps = _found[key] = _find(simulation, table)
    return swaps


def _find(simulation: "Simulation", table: Plan) -> Swaps:
    """Spells are ranked by how hands with them fare. The best then take the places of the worst,
    if that wins more of the same shuffles. Lands stay, and so do cards not played in full.
    """

    def is_free(line: PlanCard) -> bool:
        return line.card.on_curve and not simulation.unplayed(in_main(line), duel=True).ignored

    main, side = (
        _copies(filter(is_free, each)) for each in (table.within(Zone.MAIN), table.sideboard)
    )
    if not main or not side:
        return {}
    runner = simulation.runner_for(sided(table, dict(side)))
    listed = list(_copies(table.within(Zone.MAIN)).elements())
    worth = _worth_in_hand(runner, listed, main + side, table.seed)
    best_first = sorted(side.elements(), key=lambda key: -worth[key])
    worst_first = sorted(main.elements(), key=lambda key: worth[key])
    pairs = [(a, b) for a, b in zip(best_first, worst_first, strict=False) if worth[a] > worth[b]]

    def wins_with(count: int) -> int:
        changed = list(listed)
        for coming, leaving in pairs[:count]:
            changed[changed.index(leaving)] = coming
        runner.relist(changed)
        return int(_won(runner.marks(FIRST_TRIAL + _MIXES * _GAMES_A_MIX, _GAMES_A_PLAN)).sum())

    chosen = pairs[: max(sorted({0, len(pairs) // 2, len(pairs)}), key=wins_with)]
    swaps = Counter(coming for coming, leaving in chosen)
    swaps.subtract(leaving for coming, leaving in chosen)
    return dict(swaps)


def _worth_in_hand(
    runner: Runner, listed: list[str], pool: Counter[str], seed: int
) -> dict[str, float]:
    """How much more often a hand with the card wins, in decks mixed at random from the pool."""
    fixed, free = [key for key in listed if key not in pool], list(pool.elements())
    chance, played = np.random.default_rng(seed), []
    for mix in range(_MIXES):
        picked = chance.permutation(len(free))[: len(listed) - len(fixed)]
        runner.relist([*fixed, *(free[place] for place in picked)])
        played.append(runner.marks(FIRST_TRIAL + mix * _GAMES_A_MIX, _GAMES_A_MIX))
    marks = np.concatenate(played)
    won, worth = _won(marks), {}
    for key in pool:
        row = runner.keys.index(key)
        held = (marks["opened"][:, row // ROWS_A_WORD] >> row % ROWS_A_WORD) & 1 == 1
        worth[key] = float(won[held].sum() - won.mean() * held.sum()) / (held.sum() + _PRIOR_HANDS)
    return worth


def _won(marks: NDArray[Any]) -> NDArray[np.bool_]:
    return np.asarray((marks["result"] >= 1) & (marks["result"] <= MOST_TURNS))
