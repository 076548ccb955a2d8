"""The commands of the collection."""

import typer

commands = typer.Typer(help="What you own.")
