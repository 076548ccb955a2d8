"""The commands that keep running: the server and the worker."""

import os
from typing import Annotated

import typer

from deckwright.cli.output import say
from deckwright.start import start

commands = typer.Typer()


@commands.command()
def serve(
    host: Annotated[str, typer.Option(help="A loopback address.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
) -> None:
    """Run the web server and a worker together."""
    from deckwright import serving

    start()
    serving.serve(host, port, say)


@commands.command()
def worker(
    threads: Annotated[int | None, typer.Option(min=1, help="Default: the cores, plus 1.")] = None,
) -> None:
    """Run a worker alone."""
    start()
    from deckwright.jobs.worker import default_threads, run_worker

    run_worker(threads or default_threads())


@commands.command("compile")
def compile_simulators() -> None:
    """Compile the simulators now, rather than on first use. `serve` does it in the background."""
    from simulator.games import SIMULATIONS

    os.nice(10)
    if waiting := [each for each in SIMULATIONS.values() if not each.is_compiled()]:
        typer.echo("Compiling the simulators, once; everything else works meanwhile.", err=True)
        for simulation in waiting:
            simulation.warm_up()
        typer.echo("The simulators are compiled.", err=True)
