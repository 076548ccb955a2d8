"""The commands that work out odds and play games."""

import re
from typing import Annotated

import msgspec
import typer

from base.errors import UserError
from deckwright import api
from deckwright.cli.options import AsJson, Draw, File, Files, FormatId, deck_source
from deckwright.cli.output import print_json, print_table, progress_bar, say, warn
from deckwright.start import start
from simulator.engine import trust
from simulator.engine.players import played_by, players_of
from simulator.engine.sections import Section, show

commands = typer.Typer()

_LONGEST_BAR = 20  # characters

Seed = Annotated[int, typer.Option(help="The same seed deals the same games.")]
Keep = Annotated[
    list[str] | None, typer.Option(help="A want that an opening hand must meet to be kept.")
]
Workers = Annotated[int | None, typer.Option(help="Threads; default: one a core.")]
Against = Annotated[
    list[str] | None,
    typer.Option(metavar="FILE", help="An opposing deck; repeat it where a format seats more."),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=N", help="A number or switch of the format's duels."),
]
Player = Annotated[
    str, typer.Option(metavar="quick|deep|random", help="deep looks ahead, and only plays Magic.")
]
OpponentPlayer = Annotated[
    str | None, typer.Option(metavar="quick|deep|random", help="Default: the same as --player.")
]
BestOf = Annotated[
    int, typer.Option(metavar="1|3", help="3 plays matches with sideboards, and counts those.")
]
Swaps = Annotated[
    list[str] | None,
    typer.Option(
        "--swap",
        metavar="CARD=N",
        help="Sideboard N copies in, or -N out. Default: a plan is found by playing games.",
    ),
]
Pod = Annotated[
    bool, typer.Option("--pod", help="Commander: one table with two or three --against decks.")
]
Untrusted = Annotated[
    bool, typer.Option("--untrusted", help="Also print the figures that should not be relied on.")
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
    answer = api.odds(deck_source(file), format, want, turn, draw=draw)
    if as_json:
        print_json(answer)
    else:
        rows = (
            (t["turn"], t["cards_seen"], show(t["probability"], "share")) for t in answer["by_turn"]
        )
        print_table(["Turn", "Cards seen", "Chance"], rows)
        print_sections(msgspec.convert(answer["extra"], list[Section]))
    warn(answer["warnings"])


@commands.command()
def simulate(
    files: Files,
    format: FormatId,
    games: Annotated[
        int | None,
        typer.Option(help="For each deck; default: 100,000, 400 with deep, fewer in a pod."),
    ] = None,
    seed: Seed = 1,
    draw: Draw = False,
    keep: Keep = None,
    against: Against = None,
    pod: Pod = False,
    swaps: Swaps = None,
    settings: Settings = None,
    player: Player = "quick",
    opponent_player: OpponentPlayer = None,
    best_of: BestOf = 1,
    workers: Workers = None,
    untrusted: Untrusted = False,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print every figure as CSV.")] = False,
) -> None:
    """Play decks against an opponent who does nothing, or --against another deck."""
    decks = [deck_source(file) for file in files]
    with progress_bar() as progress:
        answer = api.simulate(
            decks,
            format,
            games=games,
            seed=seed,
            draw=draw,
            keep=keep or (),
            against=[deck_source(file) for file in against or ()],
            settings=_settings(settings),
            player=player,
            opponent_player=opponent_player,
            best_of=best_of,
            pod=pod,
            swaps=_swaps(swaps),
            workers=workers,
            progress=progress,
        )
    if as_json:
        print_json(answer)
    else:
        _print_reports(answer["results"], format, as_csv, untrusted)
    for report in answer["results"]:
        warn(report["warnings"], about=f"{report['deck']}: ")


@commands.command()
def gauntlet(
    files: Files,
    format: FormatId,
    games: Annotated[
        int | None, typer.Option(help="For each pair; default: 10,000, or 100 with deep.")
    ] = None,
    seed: Seed = 1,
    settings: Settings = None,
    player: Player = "quick",
    opponent_player: OpponentPlayer = None,
    best_of: BestOf = 1,
    workers: Workers = None,
    untrusted: Untrusted = False,
    as_json: AsJson = False,
) -> None:
    """Play every deck against every other."""
    decks, chosen = [deck_source(file) for file in files], _settings(settings)
    with progress_bar() as bar:
        answer = api.gauntlet(
            decks,
            format,
            games=games,
            seed=seed,
            settings=chosen,
            player=player,
            opponent_player=opponent_player,
            best_of=best_of,
            workers=workers,
            progress=bar,
        )
    if as_json:
        warn({"message": reason} for reason in trust.reasons(*answer["results"]))
        return print_json(answer)
    from simulator.runs.gauntlets import as_table

    say(played_by(*players_of(answer["results"][0])))
    print_doubts(answer["results"], untrusted)
    for seat, title in {"": "Win rate", "first": "Going first", "second": "Going second"}.items():
        table = as_table(answer["standings"], seat, untrusted=untrusted)
        print_sections([Section(key=seat, title=title, table=table)])
    return say("\n`deckwright simulate --against` names each deck's faults and unmodelled cards.")


@commands.command()
def replay(
    file: File,
    format: FormatId,
    game: Annotated[int, typer.Option(help="The game's number, from 0.")],
    seed: Seed = 1,
    draw: Draw = False,
    keep: Keep = None,
    against: Against = None,
    pod: Pod = False,
    swaps: Swaps = None,
    settings: Settings = None,
    player: Player = "quick",
    opponent_player: OpponentPlayer = None,
    best_of: BestOf = 1,
    as_json: AsJson = False,
) -> None:
    """Print one game of a simulation, turn by turn."""
    played = api.replay(
        deck_source(file),
        format,
        game,
        seed=seed,
        draw=draw,
        keep=keep or (),
        against=[deck_source(each) for each in against or ()],
        settings=_settings(settings),
        player=player,
        opponent_player=opponent_player,
        best_of=best_of,
        pod=pod,
        swaps=_swaps(swaps),
    )
    if as_json:
        return print_json(played)
    from simulator.engine.replays import Replay

    game_again = msgspec.convert(played, Replay)
    for turn in game_again.turns:
        say("\n  ".join([turn.heading, *turn.lines]))
    return say(game_again.ending)


def _settings(given: list[str] | None) -> dict[str, int]:
    return _numbers(given, "--set takes a key and a whole number, as in life=20")


def _swaps(given: list[str] | None) -> dict[str, int] | None:
    usage = "--swap takes a card and its copies, as in Duress=2 or Shock=-2"
    return _numbers(given, usage) if given else None


def _numbers(given: list[str] | None, usage: str) -> dict[str, int]:
    chosen = {}
    for text in given or ():
        if not (setting := re.fullmatch(r"\s*(.+?)\s*=\s*(-?[0-9]{1,9})\s*", text)):
            raise UserError(f"{usage}, not “{text}”.")
        chosen[setting[1]] = int(setting[2])
    return chosen


def _print_reports(reports: list[api.Json], format_id: str, as_csv: bool, untrusted: bool) -> None:
    from decks.user_formats import format_named
    from simulator.games import simulation_of
    from simulator.runs import tables

    simulation = simulation_of(format_named(format_id, start()).game)
    if as_csv:
        typer.echo(tables.as_csv((r["deck"], simulation.sections(r)) for r in reports), nl=False)
    elif len(reports) == 1:
        heading = "{deck}: {games:,} {unit} with seed {seed}, in {seconds:.2f} s."
        say(heading.format(**reports[0], unit="matches" if "match" in reports[0] else "games"))
        say(played_by(*players_of(reports[0])))
        print_doubts(reports, untrusted)
        print_sections(simulation.sections(reports[0]), untrusted)
        examples = (f"{kind} {each['game']}" for kind, each in reports[0]["examples"].items())
        say(f"\nGames to see with `deckwright replay --game N`: {', '.join(examples)}.")
    else:
        say(played_by(*players_of(reports[0])))
        print_doubts(reports, untrusted)
        table = tables.side_by_side(reports, untrusted=untrusted)
        print_table(table.columns, table.rows)
        for report in reports:
            if names := [card["name"] for card in report["coverage"]["unmodelled"]]:
                say(f"Not modelled in {report['deck']}: {'; '.join(names)}.")


def print_doubts(reports: list[api.Json], untrusted: bool) -> None:
    if reasons := trust.reasons(*reports):
        held_back = "Win turns and win rates are held back; --untrusted prints them anyway."
        heading = "Do not rely on the win turns and win rates below." if untrusted else held_back
        say("\n  ".join([heading, *reasons]))


def print_sections(sections: list[Section], untrusted: bool = False) -> None:
    for section in sections:
        if section.doubts and not untrusted:
            continue
        say(f"\n{section.title.upper()}")
        if section.note:
            say(section.note)
        if section.figures:
            rows = ((each.label, each.text, each.interval_text) for each in section.figures)
            print_table(["", "Value", "95% interval"], rows)
        if section.bars:
            step = (max(each.value or 0 for each in section.bars) or 1) / _LONGEST_BAR
            bars = (
                (each.label, "█" * round((each.value or 0) / step), each.text, each.interval_text)
                for each in section.bars
            )
            print_table(["", "", "Value", "95% interval"], bars)
        if section.table:
            print_table(section.table.columns, section.table.rows)
