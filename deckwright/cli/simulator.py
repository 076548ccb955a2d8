"""The commands that work out odds and play games."""

from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from deckwright import api
from deckwright.cli.options import AsJson, Draw, File, Files, FormatId, deck_source
from deckwright.cli.output import print_json, print_table, progress_bar, say, warn
from deckwright.start import start

if TYPE_CHECKING:
    from simulator.engine.sections import Section

commands = typer.Typer()

Seed = Annotated[int, typer.Option(help="The same seed deals the same games.")]
Keep = Annotated[
    list[str] | None, typer.Option(help="A want that an opening hand must meet to be kept.")
]


@commands.command()
def odds(
    file: File,
    format: FormatId,
    want: Annotated[list[str], typer.Option(help="A query and a count, as in 't:land>=3'.")],
    turn: Annotated[int, typer.Option(help="0 is the opening hand.")],
    draw: Draw = False,
    as_json: AsJson = False,
) -> None:
    """The exact chance of holding all that is wanted by a turn."""
    from simulator.engine.sections import Section, show

    answer = api.odds(deck_source(file), format, want, turn, draw=draw)
    if as_json:
        print_json(answer)
    else:
        rows = (
            (t["turn"], t["cards_seen"], show(t["probability"], "share")) for t in answer["by_turn"]
        )
        print_table(["Turn", "Cards seen", "Chance"], rows)
        _print_sections(msgspec.convert(answer["extra"], list[Section]))
    warn(answer["warnings"])


@commands.command()
def simulate(
    files: Files,
    format: FormatId,
    games: Annotated[int, typer.Option(help="For each deck.")] = 100_000,
    seed: Seed = 1,
    draw: Draw = False,
    keep: Keep = None,
    workers: Annotated[int | None, typer.Option(help="Threads; default: one a core.")] = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print every figure as CSV.")] = False,
) -> None:
    """Play decks against an opponent who does nothing; with several, compare them."""
    decks = [deck_source(file) for file in files]
    with progress_bar() as progress:
        answer = api.simulate(
            decks,
            format,
            games=games,
            seed=seed,
            draw=draw,
            keep=keep or (),
            workers=workers,
            progress=progress,
        )
    if as_json:
        print_json(answer)
    else:
        _print_reports(answer["results"], format, as_csv)
    for report in answer["results"]:
        warn(report["warnings"], about=f"{report['deck']}: ")


@commands.command()
def replay(
    file: File,
    format: FormatId,
    game: Annotated[int, typer.Option(help="The game's number, from 0.")],
    seed: Seed = 1,
    draw: Draw = False,
    keep: Keep = None,
    as_json: AsJson = False,
) -> None:
    """Print one game of a simulation, turn by turn."""
    played = api.replay(deck_source(file), format, game, seed=seed, draw=draw, keep=keep or ())
    if as_json:
        return print_json(played)
    from simulator.engine.replays import Replay

    game_again = msgspec.convert(played, Replay)
    for turn in game_again.turns:
        say("\n  ".join([turn.heading, *turn.lines]))
    return say(game_again.ending)


def _print_reports(reports: list[api.Json], format_id: str, as_csv: bool) -> None:
    from decks.choosing import format_named
    from simulator import tables
    from simulator.games import simulation_of

    simulation = simulation_of(format_named(format_id, start()).game)
    if as_csv:
        typer.echo(tables.as_csv((r["deck"], simulation.sections(r)) for r in reports), nl=False)
    elif len(reports) == 1:
        say("{deck}: {games:,} games with seed {seed}, in {seconds:.2f} s.".format(**reports[0]))
        _print_sections(simulation.sections(reports[0]))
        examples = (f"{kind} {each['game']}" for kind, each in reports[0]["examples"].items())
        say(f"\nGames to see with `deckwright replay --game N`: {', '.join(examples)}.")
    else:
        table = tables.side_by_side(reports)
        print_table(table.columns, table.rows)
        for report in reports:
            if names := [card["name"] for card in report["coverage"]["unmodelled"]]:
                say(f"Not modelled in {report['deck']}: {'; '.join(names)}.")


def _print_sections(sections: list["Section"]) -> None:
    for section in sections:
        say(f"\n{section.title.upper()}")
        if section.note:
            say(section.note)
        if figures := (*section.figures, *section.bars):
            rows = ((each.label, each.text, each.interval_text) for each in figures)
            print_table(["", "Value", "95% interval"], rows)
        if section.table:
            print_table(section.table.columns, section.table.rows)
