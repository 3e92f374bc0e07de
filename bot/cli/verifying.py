"""`lastgasp verify`: checks a record, and prints what it proves. Text from the file is escaped before printing."""

from collections.abc import Iterator
from itertools import permutations
from pathlib import Path

import typer

from bot.cli.common import InputError, fail
from bot.cli.files import read_text
from bot.render.text.terminal import one_line, quoted, shown
from bot.service.records import record
from bot.service.records.json_text import UnreadableError
from bot.service.settings import library
from engine.reading.naming.lookalikes import look_alike
from engine.reading.naming.seat_names import LONGEST_NAME


def verify_file(file: Path, posted_hash: str | None) -> None:
    name = one_line(str(file))
    try:
        if file.is_char_device() or file.is_block_device():
            fail(f"{name} is a device, not a file")
        checked = record.verify(read_text(file, record.LARGEST_RECORD), posted_hash)
    except OSError as error:
        fail(f"cannot read {name}: {error.strerror}")
    except InputError as error:
        fail(one_line(str(error)))
    except UnreadableError as error:
        fail(f"{name} is not a game's record: {error}")
    except record.DifferenceError as error:
        fail(f"the record does not hold: {error}")
    except record.OtherVersionError as error:
        fail(f"this record is from another version of the rules, so it cannot be checked here: {error}", status=3)
    for line in _findings(checked):
        typer.echo(line)
    if posted_hash is None:
        typer.echo(f"Compare the seats, and this hash, with the post made before the draw: {checked.seed_hash}")


def _findings(checked: record.Verified) -> Iterator[str]:
    steps = f"{'the facts of ' if checked.unchecked_reasons else ''}all {len(checked.steps)} steps"
    yield f"{shown(checked.game)}: the deal and {steps} follow from the seed and the rules."
    if checked.unchecked_reasons:
        yield (
            "The wording of the reasons was not checked, so do not rely on it. It differs from this version's "
            f"in {len(checked.unchecked_reasons)} of them, first at {checked.unchecked_reasons[0]}."
        )
    yield f"Seats: {', '.join(map(shown, checked.seats))}"
    pairs = permutations(enumerate(name[:LONGEST_NAME] for name in checked.seats), 2)
    alike = {seat for (seat, name), (_, other) in pairs if look_alike(name, other)}
    if alike:
        yield f"Some names look alike, so go by their seats' numbers, from 0: {', '.join(map(str, sorted(alike)))}"
    shipped = library.is_shipped(checked.setup)
    yield f"Setup: {'as in the library' if shipped else 'not from the library, so read it in the record'}"
    yield f"House rules: {', '.join(map(shown, checked.house_rules)) or 'none'}. Settings: {quoted(checked.changes)}"
    if checked.is_closed:
        yield "This was a closed game, and the hash covers its setup and settings too."
    if checked.hosts_changes:
        yield "These were a host's own doing. The rules did not decide them, and all the rest follows:"
        yield from (f"  {line}" for line in checked.hosts_changes)
    if checked.steps[0].command.get("wish"):
        yield "A seat chose its card in this practice game, so the deal was not a fair one."
