"""Keeps one courier on each lane that this process is delivering."""

import asyncio
import logging

from bot.service.courier import Courier
from bot.service.platform import Platform
from bot.service.turn import Options
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.lanes import LaneHeldError
from bot.storage.news import Lane
from bot.units import MINUTE, SECOND

log = logging.getLogger(__name__)

_LOOKS, _SECONDS_BETWEEN = 50, 0.2


class Couriers:
    def __init__(self, database: Database, platform: Platform, options: Options) -> None:
        self._database = database
        self._platform = platform
        self._options = options
        self._running: dict[Lane, tuple[Courier, asyncio.Task[bool]]] = {}
        self._resting: dict[Lane, int] = {}
        """Until when each lane whose courier failed is left alone, unless it gets more work."""
        self._bulk_turn = asyncio.Lock()
        self._stopping = False

    def __len__(self) -> int:
        return len(self._running)

    def wake(self, lane: Lane, *, urgent: bool) -> asyncio.Task[bool]:
        """For a lane that was just given work. The task ends with False if another process has the lane."""
        if lane not in self._running:
            courier = Courier(self._database, self._platform, self._options, lane, self._bulk_turn)
            courier.stopping = self._stopping
            self._running[lane] = (courier, asyncio.create_task(self._carry(lane, courier)))
        courier, task = self._running[lane]
        courier.wake(urgent=urgent)
        return task

    def take_up(self, due: list[Lane]) -> int | None:
        """Returns when the first resting lane may be tried again."""
        now = self._platform.now()
        self._resting = {lane: until for lane, until in self._resting.items() if until > now}
        for lane in due:
            if lane not in self._running and lane not in self._resting:
                self.wake(lane, urgent=False)
        return min(self._resting.values(), default=None)

    async def deliver(self, lane: Lane) -> None:
        """Returns when all that can go now has gone, or another process has been at it for ten seconds."""
        for _ in range(_LOOKS):
            if await asyncio.shield(self.wake(lane, urgent=True)):
                return
            await asyncio.sleep(_SECONDS_BETWEEN)

    def stop(self) -> list[asyncio.Task[bool]]:
        """Each finishes the message in its hands."""
        self._stopping = True
        for courier, _ in self._running.values():
            courier.stopping = True
        return [task for _, task in self._running.values()]

    async def _carry(self, lane: Lane, courier: Courier) -> bool:
        try:
            await courier.run()
        except LaneHeldError:
            return False
        except StorageError as error:
            log.warning("Deliveries are held up", extra={"game": lane.game_id, "cause": error})
            self._rest(lane, 2 * SECOND)
        except Exception:
            log.exception("A courier failed", extra={"game": lane.game_id})
            self._rest(lane, MINUTE)
        finally:
            del self._running[lane]
        return True

    def _rest(self, lane: Lane, length: int) -> None:
        self._resting[lane] = self._platform.now() + length
        self._platform.wake()
