"""The commands that keep running: the server and the worker, and their health check."""

import os
from typing import Annotated

import typer

from deckwright.cli.output import no_unless, progress_bar, say
from deckwright.start import start

commands = typer.Typer()


@commands.command()
def serve(
    host: Annotated[
        str, typer.Option(help="Beyond loopback, it needs an account and DECKWRIGHT_URL.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    processes: Annotated[int, typer.Option(min=1, help="Web processes, of 8 threads each.")] = 2,
    worker: Annotated[bool, typer.Option(help="Without one, the web server runs alone.")] = True,
) -> None:
    """Run the web server and a worker together."""
    from deckwright import serving

    start()
    from base.accounts.local import check_exposure

    check_exposure(host)
    serving.serve(host, port, say, processes=processes, worker=worker)


@commands.command()
def worker(
    threads: Annotated[int | None, typer.Option(min=1, help="Default: the cores, plus 1.")] = None,
) -> None:
    """Run a worker alone."""
    start()
    from base.jobs.worker.celery_worker import default_threads, run_worker

    run_worker(threads or default_threads())


@commands.command()
def health(
    host: Annotated[str, typer.Option(help="The web server's.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535, help="The web server's.")] = 8000,
    worker: Annotated[
        bool, typer.Option("--worker", help="Check this data folder's worker instead.")
    ] = False,
) -> None:
    """Exit with 0 if the web server answers, and with 1 if not: a check for containers."""
    from base.jobs.worker import heartbeat_file
    from deckwright import serving

    up = heartbeat_file.is_fresh() if worker else serving.is_alive(host, port)
    say(f"The {'worker' if worker else 'web server'} is {'up' if up else 'down'}.")
    no_unless(up)


@commands.command("compile")
def compile_simulators() -> None:
    """Compile the simulators now, rather than on first use. `serve` does it in the background."""
    from simulator.games import SIMULATIONS

    os.nice(10)
    if waiting := [each for each in SIMULATIONS.values() if not each.is_compiled()]:
        typer.echo("Compiling the simulators, once; everything else works meanwhile.", err=True)
        for simulation in waiting:
            with progress_bar() as progress, simulation.compiling(progress):
                simulation.warm_up()
        typer.echo("The simulators are compiled.", err=True)
