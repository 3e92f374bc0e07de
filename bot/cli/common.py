"""What the commands share."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

ConfigFile = Annotated[
    Path | None, typer.Option("--config", help="A TOML file. Without it, config.toml here is read if there is one.")
]
SETUP_HELP = "A setup's name, or the path of a .toml file."


def fail(message: str, status: int = 1) -> NoReturn:
    typer.echo(f"lastgasp: {message}", err=True)
    raise typer.Exit(status)


def write_file(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        fail(f"cannot write {path}: {error.strerror}")
    typer.echo(f"Wrote {path}")


def find_setup(word: str, config_file: Path | None) -> str:
    """The text of a setup."""
    from bot.cli.finding import Finder
    from engine.setup.loading import SetupError

    try:
        return Finder(config_file).source(word)
    except SetupError as error:
        fail(str(error))
