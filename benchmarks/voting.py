"""Casts votes over the bridge, and times them from Discord's side."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tests.support.bridge import Bridge, User
from tests.support.bridge.waiting import PATIENCE


@dataclass
class Town:
    channel: int
    players: list[User]
    votes: int = 0

    def next_vote(self) -> tuple[User, User]:
        """Each one changes a vote, and no wagon grows past two, so the day never ends."""
        size = len(self.players)
        lap, place = divmod(self.votes, size)
        self.votes += 1
        return self.players[place], self.players[(place + 1 + lap % (size - 1)) % size]


@dataclass(frozen=True, slots=True)
class Timing:
    """Seconds from the vote being sent."""

    first_response: float
    receipt: float
    """Until both the private answer and the public receipt have arrived."""


class Voting:
    def __init__(self, bridge: Bridge) -> None:
        self._receipts: dict[str, deque[asyncio.Future[None]]] = defaultdict(deque)
        self._acknowledged: dict[str, float] = {}
        bridge.rest.listeners.append(self._note)

    def _note(self, effect: Any) -> None:
        match effect.method, effect.path.split("/")[1:]:
            case "POST", ["interactions", interaction, *_]:
                self._acknowledged[interaction] = time.perf_counter()
            case "POST", ["channels", channel, "messages"] if " votes " in (effect.body.get("content") or ""):
                if self._receipts[channel]:
                    self._receipts[channel].popleft().set_result(None)

    async def vote(self, town: Town) -> Timing:
        voter, target = town.next_vote()
        self._receipts[str(town.channel)].append(receipt := asyncio.Future[None]())
        sent = time.perf_counter()
        ask = voter.slash(town.channel, "vote", player=target.name)
        if "✅" not in (answer := await ask).text:
            raise RuntimeError(f"a vote was refused: {answer.text}")
        await asyncio.wait_for(receipt, PATIENCE)
        return Timing(self._acknowledged.pop(str(ask.id)) - sent, time.perf_counter() - sent)

    async def flat_out(self, towns: Sequence[Town], votes: int, at_once: int) -> None:
        """The towns with the fewest votes go first, and each has one in flight at most."""
        idle, left = deque(sorted(towns, key=lambda town: town.votes)), iter(range(votes))

        async def voter() -> None:
            for _ in left:
                await self.vote(town := idle.popleft())
                idle.append(town)

        await asyncio.gather(*(voter() for _ in range(at_once)))

    async def steadily(self, towns: Sequence[Town], per_second: int, seconds: float) -> list[Timing]:
        """Each vote goes on time, however late the earlier ones are. If the sender is late, that counts too."""
        began = time.perf_counter()

        async def vote(town: Town, due: float) -> Timing:
            late = time.perf_counter() - due
            timing = await self.vote(town)
            return Timing(timing.first_response + late, timing.receipt + late)

        votes = []
        for number in range(round(per_second * seconds)):
            due = began + number / per_second
            await asyncio.sleep(due - time.perf_counter())
            votes.append(asyncio.create_task(vote(towns[number % len(towns)], due)))
        return await asyncio.gather(*votes)
