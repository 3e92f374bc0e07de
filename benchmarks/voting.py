"""Casts votes over the bridge, and times them from Discord's side."""

import asyncio
import re
import time
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

from tests.support.bridge import Bridge, User
from tests.support.bridge.waiting import PATIENCE

_RECEIPT = re.compile(r"^🗳️ \*\*(.+?)\*\* votes \*\*(.+?)\*\*", re.MULTILINE)


def receipts_in(content: str) -> list[tuple[str, str]]:
    """Each voter and target. Receipts that had to wait share a message, which may be the result's."""
    return _RECEIPT.findall(content)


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


Ballot = tuple[Town, User, User]
"""Where, by whom, and on whom."""


@dataclass(frozen=True, slots=True)
class Timing:
    """When a vote was sent, by `time.perf_counter`, and the seconds from then."""

    sent: float
    first_response: float
    receipt: float
    """Until both the private answer and the public receipt have arrived."""


class Voting:
    def __init__(self, bridge: Bridge) -> None:
        self._receipts: dict[tuple[int, str, str], deque[asyncio.Future[None]]] = defaultdict(deque)
        self._acknowledged: dict[str, float] = {}
        bridge.rest.listeners.append(self._note)

    def _note(self, effect: Any) -> None:
        match effect.method, effect.path.split("/")[1:]:
            case "POST", ["interactions", interaction, *_]:
                self._acknowledged[interaction] = time.perf_counter()
            case "POST", ["channels", channel, "messages"]:
                for voter, target in receipts_in(effect.body.get("content") or ""):
                    if (waiting := self._receipts.get((int(channel), voter, target))) and not waiting[0].done():
                        waiting.popleft().set_result(None)

    async def vote(self, town: Town) -> Timing:
        return await self.cast(town, *town.next_vote())

    async def cast(self, town: Town, voter: User, target: User) -> Timing:
        self._receipts[town.channel, voter.name, target.name].append(receipt := asyncio.Future[None]())
        sent = time.perf_counter()
        ask = voter.slash(town.channel, "vote", player=target.name)
        if "✅" not in (answer := await ask).text:
            raise RuntimeError(f"a vote was refused: {answer.text}")
        await asyncio.wait_for(receipt, PATIENCE)
        return Timing(sent, self._acknowledged.pop(str(ask.id)) - sent, time.perf_counter() - sent)

    async def flat_out(self, towns: Sequence[Town], votes: int, at_once: int) -> None:
        """The towns with the fewest votes go first, and each has one in flight at most."""
        idle, left = deque(sorted(towns, key=lambda town: town.votes)), iter(range(votes))

        async def voter() -> None:
            for _ in left:
                await self.vote(town := idle.popleft())
                idle.append(town)

        await asyncio.gather(*(voter() for _ in range(at_once)))

    async def steadily(self, towns: Sequence[Town], per_second: int, seconds: float) -> list[Timing]:
        in_turn = islice(cycle(towns), round(per_second * seconds))
        return await self.on_time([(town, *town.next_vote()) for town in in_turn], per_second)

    async def on_time(self, ballots: Sequence[Ballot], per_second: float) -> list[Timing]:
        """Each vote goes on time, however late the earlier ones are. If the sender is late, that counts too."""
        began = time.perf_counter()

        async def vote(ballot: Ballot, due: float) -> Timing:
            late = time.perf_counter() - due
            timing = await self.cast(*ballot)
            return Timing(due, timing.first_response + late, timing.receipt + late)

        votes = []
        for number, ballot in enumerate(ballots):
            due = began + number / per_second
            await asyncio.sleep(due - time.perf_counter())
            votes.append(asyncio.create_task(vote(ballot, due)))
        return await asyncio.gather(*votes)
