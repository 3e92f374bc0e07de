"""Pins the release that was exported to EXPORT: PYTHONPATH=EXPORT:. python -P -m tests.support.release.pin FOLDER"""

import asyncio
import json
import lzma
import sys
from pathlib import Path

import engine
from bot.service import library
from tests.support.release import drawing, recording, surface
from tests.support.roles import EVERY_ROLE


def _write_surface(file, entries):
    """One entry on each line, so that it can be searched."""
    lines = (f"{json.dumps(name)}: {json.dumps(parameters)}" for name, parameters in entries.items())
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main(folder):
    if Path(engine.__file__).parents[1] == Path(__file__).parents[3]:
        sys.exit("This would pin the working tree. Put an export of the release first on PYTHONPATH, and give -P.")
    folder.mkdir(exist_ok=True)
    _write_surface(folder / "python-api.json", surface.python_api(surface.engine_names()))
    _write_surface(folder / "command-line.json", surface.command_line())
    _write_surface(folder / "config.json", surface.config())
    _write_surface(folder / "slash-commands.json", surface.slash_commands())
    names, texts = list(library.sources()), library.sources() | {"every-role": EVERY_ROLE}
    packed = {
        "setups": texts,
        "games": drawing.games(names, texts),
        "nights": drawing.nights(names, texts),
        "records": asyncio.run(recording.records(texts)),
    }
    for name, data in packed.items():
        text = json.dumps(data, separators=(",", ":"))
        (folder / f"{name}.json.xz").write_bytes(lzma.compress(text.encode(), preset=9 | lzma.PRESET_EXTREME))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
