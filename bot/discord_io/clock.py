"""Discord's time. Inputs are judged by the time in their ids, so deadlines must be set by the same clock."""

import logging
import time

import discord

from bot.service.platform import id_time

log = logging.getLogger(__name__)

NOTABLE = 5
"""Seconds by which the machine's clock may be off before its operator is told."""


def _machine_time() -> float:
    return discord.utils.utcnow().timestamp()


class DiscordClock:
    """It runs on the monotonic clock, so setting the machine's own does not move it. Each answer corrects it."""

    def __init__(self) -> None:
        self._offset: float | None = None
        """Discord's time less the monotonic clock's. Until the first answer, the machine's time has to do."""
        self._skew = 0.0
        """How many seconds ahead of Discord the machine's clock was after its last jump."""

    def now(self) -> int:
        return round((_machine_time() if self._offset is None else time.monotonic() + self._offset) * 1000)

    def saw_date(self, date: float, asked_at: float) -> None:
        """An answer's Date header: the second that Discord was in at some moment since the monotonic `asked_at`."""
        answered_at = time.monotonic()
        guess = _machine_time() - answered_at if self._offset is None else self._offset
        self._offset = min(max(guess, date - answered_at), date + 1 - asked_at)
        if self.machine_has_jumped:
            self._skew = self._machine_lead()
            if abs(self._skew) > NOTABLE:
                log.warning(
                    "This machine's clock is wrong. Games go by Discord's, but turn on time synchronisation",
                    extra={"ahead_seconds": round(self._skew)},
                )
            else:
                log.info("This machine's clock is right again")

    def saw_id(self, snowflake: int) -> None:
        """Discord's time cannot be earlier than the time in an id that has just arrived."""
        if self._offset is not None:
            self._offset = max(self._offset, id_time(snowflake) / 1000 - time.monotonic())

    @property
    def machine_has_jumped(self) -> bool:
        """The machine's clock was set, or it slept, which stops the monotonic one. Discord's next answer tells."""
        return abs(self._machine_lead() - self._skew) > NOTABLE

    def _machine_lead(self) -> float:
        return _machine_time() - self.now() / 1000
