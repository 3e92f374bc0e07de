"""The unmodified command line, as a process of its own."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

from tests.support import sql
from tests.support.bridge.bridge import TOKEN
from tests.support.bridge.waiting import until

ROOT = Path(__file__).resolve().parents[3]


class BotProcess:
    """It works in `folder`, where its database and its output are kept. It can be started again and again."""

    module = "bot"

    def __init__(self, bridge, folder, **settings):
        self._bridge = bridge
        self.folder = folder
        self.database = folder / "lastgasp.db"
        self.url = settings.get("database_url", f"sqlite:///{self.database}")
        self._log = folder / f"output-{len(list(folder.glob('output-*')))}.txt"
        self._log.touch()
        self._process = None
        self.shard = settings.get("shards", 0)
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().startswith(("LASTGASP_", "DISCORD_")) and not name.upper().endswith("_PROXY")
        }
        self.environment = {
            **inherited,
            "PYTHONPATH": str(ROOT),
            "PYTHONUNBUFFERED": "1",
            # Compiling the bot again at every start is slow.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONIOENCODING": "utf-8",
            "DISCORD_TOKEN": TOKEN,
            "LASTGASP_DISCORD_ADDRESS": bridge.address,
            **{f"LASTGASP_{name.upper()}": str(value) for name, value in settings.items()},
        }

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def launch(self, *arguments):
        if "DISCORD_TOKEN" in self.environment and not self.environment.get("LASTGASP_DISCORD_ADDRESS"):
            raise ValueError("a process with a token must be pointed at loopback, or it would dial Discord")
        self._process = self._spawn(arguments)

    def _spawn(self, arguments):
        with self._log.open("ab") as log:
            return subprocess.Popen(
                [sys.executable, "-m", self.module, *arguments],
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self):
        """Returns once it is on the gateway."""
        gateway = self._bridge.gateway
        before = gateway.identified[self.shard]
        self.launch("run")
        await until(lambda: gateway.identified[self.shard] > before or not self.running)
        if not self.running:
            raise RuntimeError(f"the bot did not start:\n{self.output[-2000:]}")

    async def command(self, *arguments):
        """Runs to its end, and returns the exit status."""
        self.launch(*arguments)
        return await self.exit_status()

    async def exit_status(self):
        await until(lambda: not self.running)
        return self._process.returncode

    def signal(self, number):
        self._process.send_signal(number)

    def strike(self):
        """`kill -9`, without waiting."""
        self._process.kill()

    async def kill(self):
        if self.running:
            self.strike()
            await asyncio.to_thread(self._process.wait)

    async def end(self):
        await self.kill()

    def query(self, statement, *values):
        return sql.query(self.url, statement, *values)
