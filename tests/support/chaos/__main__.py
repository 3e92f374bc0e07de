"""The command line of scripts/chaos."""

import argparse
import asyncio
import secrets
import shutil
import sys
import tempfile
import time
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from bot.storage.maintenance.backups import back_up
from tests.support.chaos.mayhem import FAULTS_PER_KILL
from tests.support.chaos.run import run
from tests.support.postgres import Cluster

show = partial(print, flush=True)
parser = argparse.ArgumentParser(
    prog="scripts/chaos", description="Play games while the bot is killed and Discord misbehaves, all on loopback."
)
parser.add_argument(
    "--seed", type=int, default=secrets.randbelow(100_000), help="fixes the random choices, but not timing or deals"
)
parser.add_argument(
    "--kills", type=int, default=200, help=f"200 by default, with at least {FAULTS_PER_KILL} faults for each"
)
parser.add_argument("--postgres", action="store_true", help="two processes, on a PostgreSQL server that it starts")
arguments = parser.parse_args()
if arguments.kills < 1:
    parser.error("--kills must be at least 1")

folder, began = Path(tempfile.mkdtemp(prefix="lastgasp-chaos-")).resolve(), time.monotonic()
show(f"Seed {arguments.seed}. The database and the bot's log are in {folder}, and are kept if anything fails.")
with Cluster() if arguments.postgres else nullcontext() as cluster:
    url = cluster.new_database() if cluster else f"sqlite:///{folder / 'lastgasp.db'}"
    report = asyncio.run(run(folder, url, arguments.seed, arguments.kills, show))
    if cluster and report.failures:
        back_up(url, folder / "lastgasp.db")
for failure in report.failures:
    show(f"FAILED: {failure}")
if not report.failures:
    shutil.rmtree(folder)
show(f"chaos: {report}, {time.monotonic() - began:.0f} s")
sys.exit(bool(report.failures))
