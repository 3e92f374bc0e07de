"""Pins the release that was exported to EXPORT: PYTHONPATH=EXPORT:. python -P -m tests.support.release.pin FOLDER"""

import json
import lzma
import sys
from pathlib import Path

import engine
from bot.service import library
from tests.support.release import drawing
from tests.support.roles import EVERY_ROLE


def main(folder):
    if Path(engine.__file__).parents[1] == Path(__file__).parents[3]:
        sys.exit("This would pin the working tree. Put an export of the release first on PYTHONPATH, and give -P.")
    names, texts = list(library.sources()), library.sources() | {"every-role": EVERY_ROLE}
    packed = {"setups": texts, "games": drawing.games(names, texts), "nights": drawing.nights(names, texts)}
    folder.mkdir(exist_ok=True)
    for name, data in packed.items():
        text = json.dumps(data, separators=(",", ":"))
        (folder / f"{name}.json.xz").write_bytes(lzma.compress(text.encode(), preset=9 | lzma.PRESET_EXTREME))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
