"""A few players vote as fast as they are allowed, and faster, by command and by typing in turn."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from benchmarks.voting import Town
from benchmarks.world import World
from bot.render.catalogue import say
from bot.service.dispatch.request import Options
from tests.support.bridge import Ask, User

ALLOWANCE = Options().inputs_per_minute
PACES = (1.1, 1.5, 3)
"""Each player's, as a multiple of the allowance. They differ, so that some votes count while others are refused."""
_TOO_FAST = say("too-fast", limit=ALLOWANCE)


@dataclass(frozen=True, slots=True)
class Flood:
    sent: int
    commands: list[list[Ask]]
    """Each player's."""

    async def check(self, world: World, town: Town, counted: int) -> None:
        """`counted` is how many of its votes the game has on record."""
        answers = [[(await ask).text for ask in own] for own in self.commands]
        if not all(any(_TOO_FAST in text for text in own) for own in answers):
            raise RuntimeError("a player in the flood never went past their allowance")
        if not 0 < sum("✅" in text for own in answers for text in own) < counted:
            raise RuntimeError("the flood's votes did not count both by command and by typing")
        if not any(_TOO_FAST in seen.text for seen in world.bridge.messages(town.channel)):
            raise RuntimeError("no typed vote in the flood was refused")


async def flood(town: Town, players: Sequence[User], targets: Sequence[User], seconds: float) -> Flood:
    """Returns as soon as the time is up, whatever the bot has yet to answer or post."""
    began = time.perf_counter()
    counts = [round(seconds * pace * ALLOWANCE / 60) for pace in PACES]

    async def keep_voting(player: User, votes: int) -> list[Ask]:
        commands = []
        for number, target in zip(range(1, votes + 1), cycle(targets)):
            await asyncio.sleep(began + seconds * number / votes - time.perf_counter())
            if number % 2:
                commands.append(player.slash(town.channel, "vote", player=target.name))
            else:
                player.say(town.channel, f"VOTE: {target.name}")
        return commands

    return Flood(sum(counts), await asyncio.gather(*(keep_voting(*own) for own in zip(players, counts, strict=True))))
