"""Reads text files of a bounded size, and the operator's folder of setups."""

import os
import sys
from pathlib import Path

from bot.cli.common import InputError
from bot.service.settings import library
from engine.files.decoding import EncodingError, decode
from engine.files.toml_text import LARGEST_FILE
from engine.setup.loading import SetupError


def read_text(file: Path, largest: int = LARGEST_FILE) -> str:
    try:
        with open(file, "rb", opener=_open_at_once) as stream:
            data = stream.read(largest + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {file}: {getattr(error, 'strerror', error)}") from None
    if len(data) > largest:
        raise InputError(f"{file} is larger than {largest:,} bytes, which is the most")
    try:
        return decode(data)
    except EncodingError as error:
        raise InputError(f"cannot read {file}: {error}") from None


def _open_at_once(path: str, flags: int) -> int:
    """Opens without blocking, because a plain open waits for ever on a pipe that nobody writes to."""
    if sys.platform == "win32":
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor


def read_setup(file: Path, beside: tuple[str, ...] = ()) -> str:
    text = read_text(file)
    try:
        library.admit(text, beside)
    except SetupError as error:
        raise InputError(f"{file} is not a valid setup:\n{error}") from None
    return text


def read_folder(folder: Path) -> tuple[str, ...]:
    try:
        files = sorted(folder.iterdir())
    except OSError as error:
        raise InputError(f"setups_folder: cannot read {folder}: {error.strerror}") from None
    texts: tuple[str, ...] = ()
    for file in files:
        # Editors and macOS leave backups and metadata files with these prefixes.
        if file.suffix.lower() == ".toml" and not file.name.startswith((".", "~")):
            texts += (read_setup(file, (*library.sources().values(), *texts)),)
    return texts
