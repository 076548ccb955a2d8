"""The `deckwright` command."""

import os
import sys

import typer

from deckwright.cli import accounts, advisor, backups, cards, collection, decks, running, simulator
from deckwright.errors import UserError

app = typer.Typer(
    help="Build, validate and simulate decks of Duel Masters, Berserk, Berserk: Heroes and Magic.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(running.commands)
app.add_typer(cards.commands, name="cards")
app.add_typer(cards.ban_commands, name="bans")
app.add_typer(collection.commands, name="collection")
app.add_typer(decks.commands)
app.add_typer(simulator.commands)
app.add_typer(advisor.commands)
app.add_typer(accounts.commands, name="accounts")
app.add_typer(backups.commands)


def main() -> None:
    """Exits with 0 for done, 1 for done with the answer no, and 2 for could not be done."""
    try:
        status = app(sys.argv[1:] or ["--help"], prog_name="deckwright", standalone_mode=False)
        sys.stdout.flush()
    except UserError as error:
        status = _refuse(str(error))
    except typer.TyperException as error:
        status = _refuse(error.format_message())
    except UnicodeEncodeError as error:  # Python reads a byte that is not UTF-8 as half a character
        if not any(error.object[error.start] in argument for argument in sys.argv):
            raise
        status = _refuse("An argument has a byte that is not UTF-8, or cannot be printed here.")
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    except Exception as error:
        from deckwright import outages  # it loads Django, which `--help` does without

        if not (reason := outages.reason_for(error)):
            raise
        status = _refuse(reason)
    sys.exit(status or 0)


def _refuse(reason: str) -> int:
    typer.echo(" ".join(reason.splitlines()), err=True)
    return 2
