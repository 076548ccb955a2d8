"""The commands that ask the advisor."""

from typing import Annotated, Any

import typer

from deckwright import api
from deckwright.cli.options import AsJson, Draw, File, FormatId, deck_source
from deckwright.cli.output import no_unless, print_json, print_table, progress_bar, say, warn
from deckwright.cli.simulator import (
    OpponentPlayer,
    Player,
    Seed,
    Untrusted,
    print_doubts,
    print_sections,
)

commands = typer.Typer()

Goal = Annotated[
    str, typer.Option(help="speed, curve, squad, assemble or gauntlet; default: the game's own.")
]
Wants = Annotated[list[str] | None, typer.Option(help="To assemble, as in 't:dragon>=1'.")]
Turn = Annotated[int, typer.Option(help="The turn to assemble the wants by.")]
Against = Annotated[list[str] | None, typer.Option(metavar="FILE", help="A deck to beat.")]
Seconds = Annotated[float, typer.Option(help="The time to spend, on an idle machine.")]


@commands.command()
def advise(
    file: File,
    format: FormatId,
    study: Annotated[
        str,
        typer.Option(help="improve: swaps; worth: of each card; mana; complete: from your cards."),
    ] = "improve",
    goal: Goal = "",
    want: Wants = None,
    turn: Turn = 4,
    against: Against = None,
    query: Annotated[str, typer.Option(help="Finds the candidates.")] = "",
    owned: Annotated[bool, typer.Option("--owned", help="Only cards that you own.")] = False,
    price: Annotated[float | None, typer.Option(help="The most for a copy, in dollars.")] = None,
    lock: Annotated[list[str] | None, typer.Option(help="A card that must not be cut.")] = None,
    unlock: Annotated[list[str] | None, typer.Option(help="A card that may be; * for all.")] = None,
    swaps: Annotated[int, typer.Option(help="The most to propose.")] = 3,
    seconds: Seconds = 25,
    seed: Seed = 1,
    draw: Draw = False,
    player: Player = "quick",
    opponent_player: OpponentPlayer = None,
    untrusted: Untrusted = False,
    as_json: AsJson = False,
) -> None:
    """Play games to find the swaps that make a deck better."""
    limits = {"query": query, "owned": owned, "price": price, "swaps": swaps}
    locks = {"lock": lock or (), "unlock": unlock or ()}
    aim = _aim(goal, want, turn, against, seconds, seed, draw)
    aim |= {"player": player, "opponent_player": opponent_player}
    answer = _ask(file, format, as_json, untrusted, {"study": study, **aim, **limits, **locks})
    no_unless(answer.get("legal", True))


@commands.command()
def compare(
    file: File,
    other: File,
    format: FormatId,
    goal: Goal = "",
    want: Wants = None,
    turn: Turn = 4,
    against: Against = None,
    seconds: Seconds = 25,
    seed: Seed = 1,
    draw: Draw = False,
    player: Player = "quick",
    opponent_player: OpponentPlayer = None,
    untrusted: Untrusted = False,
    as_json: AsJson = False,
) -> None:
    """Play two decks on the same shuffles, and say which is better."""
    aim = _aim(goal, want, turn, against, seconds, seed, draw)
    aim |= {"player": player, "opponent_player": opponent_player}
    _ask(file, format, as_json, untrusted, {"study": "compare", "other": deck_source(other), **aim})


def _aim(
    goal: str,
    wants: list[str] | None,
    turn: int,
    against: list[str] | None,
    seconds: float,
    seed: int,
    draw: bool,
) -> dict[str, Any]:
    decks = [deck_source(file) for file in against or ()]
    games = {"seconds": seconds, "seed": seed, "draw": draw}
    return {"goal": goal, "wants": wants or (), "turn": turn, "against": decks, **games}


def _ask(
    file: str, format_id: str, as_json: bool, untrusted: bool, choices: dict[str, Any]
) -> api.Json:
    with progress_bar() as progress:
        answer = api.advise(deck_source(file), format_id, progress=progress, **choices)
    if as_json:
        print_json(answer)
    else:
        _print_answer(answer, untrusted)
    warn(answer["warnings"])
    return answer


def _print_answer(answer: api.Json, untrusted: bool) -> None:
    from simulator.runs.studies import wording

    say(answer["summary"])
    for proposal in wording.proposals(answer):
        say("\n  ".join([f"\n{proposal.label}", proposal.effect, *proposal.caveats]))
    if answer.get("baseline"):
        say(f"\n{wording.players(answer)}")
        print_doubts([answer], untrusted)
    for curve in answer.get("curves", ()) if answer["trusted"] or untrusted else ():
        table = wording.curve_table(curve, answer["goal"])
        say()
        print_table(table.columns, table.rows)
    print_sections(wording.sections(answer), untrusted)
