"""Running the `deckwright` command, and turning its errors into a sentence and an exit code."""

import atexit
import gc
import os
import sys

import typer

from base.errors import UserError

# At Python's usual 700, the collector keeps looking through modules that are only being imported.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    """Exits with 0 for done, 1 for done with the answer no, and 2 for could not be done."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(_leave_quickly)
    try:
        from deckwright.cli import app  # here, because importing it reads the limits' settings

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
        from base import outages  # it loads Django, which `--help` does without

        if not (reason := outages.reason_for(error)):
            raise
        status = _refuse(reason)
    sys.exit(status or 0)


def _leave_quickly() -> None:
    """Taking every object apart at the end would be a quarter of a short command's time."""
    if database := sys.modules.get("django.db"):
        database.connections.close_all()  # which is when SQLite folds its log into its file
    gc.freeze()


def _refuse(reason: str) -> int:
    typer.echo(" ".join(reason.splitlines()), err=True)
    return 2


if __name__ == "__main__":
    main()
