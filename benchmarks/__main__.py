"""Measures speed and memory against their targets, all on loopback, and exits with 1 if any is missed."""

import argparse
import asyncio
import gc
import sys

try:
    from benchmarks.figures import Figure
    from benchmarks.report import report
    from benchmarks.suite import BENCHMARKS, PARTS
except ModuleNotFoundError as error:
    sys.exit(f"The benchmarks need '{error.name}'. Install with: pip install -c constraints.txt -e '.[benchmarks]'")

NAMED = BENCHMARKS | PARTS


async def measure(names: list[str]) -> list[Figure]:
    figures = []
    for name in names:
        sys.stderr.write(f"Measuring: {name}\n")
        # This process plays Discord, and its own pauses would be counted against the bot.
        gc.collect()
        if name != "engine":
            gc.disable()
        figures += await NAMED[name]()
        gc.enable()
    return figures


parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMED)}; all by default")
chosen = parser.parse_args().names or list(BENCHMARKS)
if unknown := [name for name in chosen if name not in NAMED]:
    parser.error(f"there is no benchmark '{unknown[0]}'; choose from {', '.join(NAMED)}")
sys.exit(report(asyncio.run(measure(chosen))))
