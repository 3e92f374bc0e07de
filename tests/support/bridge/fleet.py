"""One process for each shard, on one PostgreSQL database. To a test it is one bot, of which a part can be killed."""

import asyncio
import random

from tests.support.bridge.process import BotProcess
from tests.support.bridge.waiting import until


class Fleet:
    def __init__(self, bridge, folder, rng=None, **settings):
        self._bridge, self._rng = bridge, rng or random.Random(1)
        self.processes = [
            BotProcess(bridge, folder, shard_count=bridge.shard_count, shards=shard, **settings)
            for shard in range(bridge.shard_count)
        ]
        self.victim = self.processes[0]
        self.url, self.query = self.victim.url, self.victim.query

    def __getitem__(self, shard):
        return self.processes[shard]

    @property
    def pid(self):
        return [process.pid for process in self.processes]

    @property
    def shard(self):
        return self.victim.shard

    @property
    def running(self):
        return all(process.running for process in self.processes)

    @property
    def output(self):
        return "".join(process.output for process in self.processes)

    async def start(self):
        """Those that are down, all at once."""
        await asyncio.gather(*(process.start() for process in self.processes if not process.running))
        await until(lambda: self._bridge.gateway.connected or not self.running)
        self.victim = self._rng.choice(self.processes)

    def launch(self, *arguments):
        self.victim.launch(*arguments)

    def strike(self):
        self.victim.strike()

    async def kill(self):
        await self.victim.kill()

    async def end(self):
        for process in self.processes:
            await process.kill()
